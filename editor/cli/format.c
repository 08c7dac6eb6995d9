/* `qipan format`: rewrites files as the editor would save them. */
#include "cli/command.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "cli/walk.h"
#include "formats/game-file.h"
#include "formats/level-file.h"
#include "formats/xml-stream.h"

typedef struct {
    bool only_checks;
    bool has_failed;
} Job;

static void complain(const char *path, QpProblems *problems, gpointer job)
{
    qp_print_problems(stderr, problems, path);
    ((Job *)job)->has_failed |= problems->errors > 0;
    qp_problems_free(problems);
}

static GBytes *canonical_form(GBytes *bytes, QpProblems *problems)
{
    g_autofree char *root = qp_xml_root_name(bytes);

    if (g_strcmp0(root, qp_game_type.element) == 0) {
        g_autoptr(QpRecord) game = (QpRecord *)qp_game_read(bytes, problems);
        return game != NULL ? qp_game_write((const QpGame *)game) : NULL;
    }

    g_autoptr(QpLevel) level = qp_level_read(bytes, problems);
    return level != NULL ? qp_level_write(level) : NULL;
}

static void format_file(const char *path, gpointer data)
{
    Job *job = data;
    QpProblems *problems = qp_problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qp_file_read(path, &error);
    g_autoptr(GBytes) canonical = bytes != NULL ? canonical_form(bytes, problems) : NULL;
    g_autofree char *name = qp_text_printable(path);

    if (bytes == NULL)
        qp_problems_add_unreadable(problems, error);
    complain(path, problems, job);
    if (canonical == NULL || g_bytes_equal(bytes, canonical))
        return;

    job->has_failed |= job->only_checks;
    if (job->only_checks || qp_file_replace(path, canonical, &error)) {
        printf("%s\n", name);
    } else {
        qp_print_write_error(path, error);
        job->has_failed = true;
    }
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

    Job job = {check};
    for (char **path = paths; *path != NULL; path++)
        qp_walk(&(QpWalk){false, format_file, complain, &job}, *path);
    return job.has_failed ? QP_EXIT_BAD_INPUT : QP_EXIT_SUCCESS;
}
