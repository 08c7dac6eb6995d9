/* `qipan format`: rewrites files as the editor would save them. */
#include "cli/command.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "cli/file-walk.h"
#include "formats/campaign-file.h"
#include "formats/format-detection.h"
#include "formats/level-file.h"
#include "formats/output.h"

typedef struct {
    bool only_checks;
    bool has_failed;
    QpOutput *output;
    GString *changed; /* the paths, one to a line */
} Job;

static void report_problems(const char *path, QpProblems *problems, gpointer job)
{
    qp_print_problems(stderr, problems, path);
    ((Job *)job)->has_failed |= problems->errors > 0;
    qp_problems_free(problems);
}

static QpLevel *read_level(const char *path, GBytes *bytes, QpProblems *problems)
{
    QpFormat format = qp_format_detect(path, bytes);

    if (format == QP_FORMAT_TEXT)
        format = qp_format_without_boards(path, bytes);
    if (format == QP_FORMAT_LEVEL || format == QP_FORMAT_CAMPAIGN || format == QP_FORMAT_TRUNCATED)
        return qp_level_or_campaign_read(bytes, problems);
    qp_problems_add(problems, &qp_not_a_level_check, 0,
                    _("only Qipan's own levels, libraries and games (.xml) can be formatted"));
    return NULL;
}

static void format_file(const char *path, gpointer data)
{
    Job *job = data;
    QpProblems *problems = qp_problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qp_file_read(path, &error);
    g_autoptr(QpLevel) level = bytes != NULL ? read_level(path, bytes, problems) : NULL;
    g_autoptr(GBytes) canonical = level != NULL ? qp_level_write(level) : NULL;
    g_autofree char *name = qp_text_printable(path);

    if (bytes == NULL)
        qp_problems_add_unreadable(problems, error);
    report_problems(path, problems, job);
    if (canonical == NULL || g_bytes_equal(bytes, canonical))
        return;

    job->has_failed |= job->only_checks;
    g_string_append_printf(job->changed, "%s\n", name);
    if (!job->only_checks)
        qp_output_add_update(job->output, path, bytes, canonical);
}

QpExitStatus qp_command_format(GStrv *arguments)
{
    g_auto(GStrv) paths = NULL;
    gboolean check = FALSE;
    const GOptionEntry options[] = {
        {"check", 0, 0, G_OPTION_ARG_NONE, &check,
         N_("Change nothing, and fail if a file would change")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths},
        G_OPTION_ENTRY_NULL,
    };

    if (!qp_parse_options(arguments, _("PATH..."),
                          _("Rewrites files canonically, and lists those that change."), options))
        return QP_EXIT_USAGE;
    if (paths == NULL)
        return qp_usage_error(_("name at least one file or folder"));

    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_UNAVAILABLE);
    g_autoptr(GString) changed = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    Job job = {check, .output = output, .changed = changed};
    for (char **path = paths; *path != NULL; path++)
        qp_file_walk(&(QpFileWalk){false, format_file, report_problems, &job}, *path);
    if (!qp_output_write(output, &error)) {
        qp_print_write_error(qp_output_failed_path(output), error);
        return QP_EXIT_BAD_INPUT;
    }
    fputs(changed->str, stdout);
    return job.has_failed ? QP_EXIT_BAD_INPUT : QP_EXIT_SUCCESS;
}
