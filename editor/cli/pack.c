/* `qipan pack`: validates a game, then writes it as one file. */
#include "cli/command.h"

#include "base/i18n.h"
#include "cli/inspection.h"
#include "formats/collection.h"
#include "formats/pack.h"

static bool passes(const char *game, bool strict)
{
    g_autoptr(QpReport) report = qp_report_new(strict);

    qp_inspect_paths((const char *[]){game, NULL}, (QpReview){true, true}, 0, report);
    qp_report_print_text(report);
    return qp_report_passes(report);
}

static QpExitStatus pack(const char *source, const char *out, bool strict, bool has_solutions)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) game = qp_collection_load(source, problems);
    g_autoptr(GError) error = NULL;

    if (game != NULL && qp_collection_kind(game) != QP_COLLECTION_GAME)
        qp_problems_add(problems, QP_CHECK_NOT_A_LEVEL, 0,
                        _("only a game can be packed; \"qipan convert FILE FOLDER/\" makes one"));
    qp_print_problems(stderr, problems, source);
    if (problems->errors > 0 || !passes(qp_collection_path(game), strict)) {
        fputs(_("qipan pack: nothing is written\n"), stderr);
        return QP_EXIT_BAD_INPUT;
    }
    if (qp_pack_save(qp_collection_path(game), has_solutions, out, &error))
        return QP_EXIT_SUCCESS;
    qp_print_write_error(out, error);
    return QP_EXIT_BAD_INPUT;
}

QpExitStatus qp_command_pack(GStrv *arguments)
{
    g_auto(GStrv) folders = NULL;
    g_autofree char *out = NULL;
    gboolean strict = FALSE;
    gboolean omits_solutions = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &out, N_("The pack to write"), "OUT.qipan"},
        {"no-solutions", 0, 0, G_OPTION_ARG_NONE, &omits_solutions,
         N_("Leave the recorded solutions out")},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Fail on warnings too")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &folders},
        G_OPTION_ENTRY_NULL,
    };

    if (!qp_parse_options(arguments, _("FOLDER -o OUT.qipan"),
                          _("Validates a game, then packs it into one file."), options))
        return QP_EXIT_USAGE;
    if (folders == NULL || folders[1] != NULL)
        return qp_usage_error(_("name one game's folder"));
    if (out == NULL)
        return qp_usage_error(_("name the pack to write with -o"));
    return pack(folders[0], out, strict, !omits_solutions);
}
