/* `qipan pack`: validates a campaign, then writes it as one file. */
#include "cli/command.h"

#include "analysis/unwinnable-proofs.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "cli/check-paths.h"
#include "formats/collection.h"
#include "formats/pack.h"

static bool passes(const char *campaign, bool strict)
{
    g_autoptr(QpValidationReport) report = qp_report_new(strict);

    qp_check_paths((const char *[]){campaign, NULL}, (QpValidateOptions){true, true}, 0, report);
    qp_report_print_text(report);
    return qp_report_passes(report);
}

/* Reports each file that a campaign uses from outside its folder. Returns whether there is any. */
static bool report_outside_files(const char *campaign)
{
    g_auto(GStrv) paths = qp_pack_list_outside_files(campaign);

    for (char **path = paths; *path != NULL; path++) {
        g_autofree char *name = qp_text_printable(*path);
        fprintf(stderr,
                _("%s: error: the game uses this file from outside its folder; move it in, or "
                  "give --include-outside\n"),
                name);
    }
    return paths[0] != NULL;
}

static QpExitStatus pack(const char *source, const char *out, bool strict, QpPackOptions options)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) campaign = qp_collection_load(source, problems);
    g_autoptr(GError) error = NULL;

    if (campaign != NULL && qp_collection_kind(campaign) != QP_COLLECTION_CAMPAIGN)
        qp_problems_add(problems, &qp_not_a_level_check, 0,
                        _("only a game can be packed; \"qipan convert FILE FOLDER/\" makes one"));
    qp_print_problems(stderr, problems, source);
    if (problems->errors > 0 || !passes(qp_collection_path(campaign), strict) ||
        (!options.includes_outside && report_outside_files(qp_collection_path(campaign)))) {
        fputs(_("qipan pack: nothing is written\n"), stderr);
        return QP_EXIT_BAD_INPUT;
    }
    if (qp_pack_save(qp_collection_path(campaign), options, out, &error))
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
    gboolean includes_outside = FALSE;
    gboolean force = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &out, N_("The pack to write"), "OUT.qipan"},
        {"no-solutions", 0, 0, G_OPTION_ARG_NONE, &omits_solutions,
         N_("Leave the recorded solutions out")},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Fail on warnings too")},
        {"include-outside", 0, 0, G_OPTION_ARG_NONE, &includes_outside,
         N_("Take files from outside the game's folder too")},
        {"force", 0, 0, G_OPTION_ARG_NONE, &force, N_("Replace OUT even if it is not a pack")},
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
    qp_file_start_read_log();
    qp_use_stored_unwinnable_proofs();
    return pack(
        folders[0], out, strict,
        (QpPackOptions){!omits_solutions, includes_outside, force ? QP_FORCE_ON : QP_FORCE_OFF});
}
