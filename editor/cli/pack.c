/* `qipan pack`: validates a game, then writes it as a web page or a pack. */
#include "cli/command.h"

#include "analysis/unwinnable-proofs.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "cli/check-paths.h"
#include "document/export.h"

static bool passes(const char *path, bool strict)
{
    g_autoptr(QpValidationReport) report = qp_report_new(strict);

    qp_check_paths((const char *[]){path, NULL}, (QpValidateOptions){true, true}, 0, report);
    qp_report_print_text(report);
    return qp_report_passes(report);
}

/* Reports each file that is used from outside the source's folder. Returns whether there is any. */
static bool report_outside_files(const QpCollection *source)
{
    g_auto(GStrv) paths = qp_pack_list_outside_files(source);

    for (char **path = paths; *path != NULL; path++) {
        g_autofree char *name = qp_text_printable(*path);
        fprintf(
            stderr,
            qp_collection_kind(source) == QP_COLLECTION_CAMPAIGN
                ? _("%s: error: the game uses this file from outside its folder; move it in, or "
                    "give --include-outside\n")
                : _("%s: error: the level uses this file from outside its own folder; give "
                    "--include-outside to put it in the page\n"),
            name);
    }
    return paths[0] != NULL;
}

static void print_build_step(QpBuildStep step, gpointer unused)
{
    fprintf(stderr, _("Building the web player: [%u/%u] %s\n"), step.number, step.count, step.name);
}

static QpExitStatus export(const QpCollection *source, const char *out, QpPackOptions options)
{
    g_autoptr(GError) error = NULL;
    QpExportResult result =
        qp_export(source, options, out, (QpBuildWatcher){print_build_step}, &error);

    if (result == QP_EXPORT_NO_RUNTIME)
        fprintf(stderr, _("qipan pack: error: %s\n"), error->message);
    else if (result == QP_EXPORT_NOT_WRITTEN)
        qp_print_write_error(out, error);
    return result == QP_EXPORT_DONE ? QP_EXIT_SUCCESS : QP_EXIT_BAD_INPUT;
}

static QpExitStatus pack(const char *path, const char *out, bool strict, QpPackOptions options)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) source = qp_collection_load(path, problems);
    g_autoptr(GError) refusal = NULL;

    if (source != NULL && !qp_export_accepts(source, qp_export_kind_for(out), &refusal))
        qp_problems_add(problems, &qp_not_a_level_check, 0, "%s", refusal->message);
    qp_print_problems(stderr, problems, path);
    if (problems->errors > 0 || !passes(qp_collection_path(source), strict) ||
        (!options.includes_outside && report_outside_files(source))) {
        fputs(_("qipan pack: nothing is written\n"), stderr);
        return QP_EXIT_BAD_INPUT;
    }
    return export(source, out, options);
}

QpExitStatus qp_command_pack(GStrv *arguments)
{
    g_auto(GStrv) sources = NULL;
    g_autofree char *out = NULL;
    gboolean strict = FALSE;
    gboolean omits_solutions = FALSE;
    gboolean includes_outside = FALSE;
    gboolean force = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &out,
         N_("The web page (.html), zipped web page (.zip) or pack (.qipan) to write"), "OUT"},
        {"no-solutions", 0, 0, G_OPTION_ARG_NONE, &omits_solutions,
         N_("Leave the recorded solutions out")},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Fail on warnings too")},
        {"include-outside", 0, 0, G_OPTION_ARG_NONE, &includes_outside,
         N_("Take files from outside the game's folder too")},
        {"force", 0, 0, G_OPTION_ARG_NONE, &force,
         N_("Replace OUT even if it is another kind of file")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &sources},
        G_OPTION_ENTRY_NULL,
    };

    if (!qp_parse_options(arguments, _("GAME -o OUT"),
                          _("Validates a game, then writes it as one file: a web page or a pack.\n"
                            "For a web page, GAME may also be a level or a Sokoban collection."),
                          options))
        return QP_EXIT_USAGE;
    if (sources == NULL || sources[1] != NULL)
        return qp_usage_error(_("name one game, level or collection"));
    if (out == NULL)
        return qp_usage_error(_("name the file to write with -o, such as game.html"));
    qp_file_start_read_log();
    qp_use_stored_unwinnable_proofs();
    return pack(
        sources[0], out, strict,
        (QpPackOptions){!omits_solutions, includes_outside, force ? QP_FORCE_ON : QP_FORCE_OFF});
}
