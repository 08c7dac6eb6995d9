/* `qipan convert`: converts between levels, campaigns, Tiled maps and Sokoban files. */
#include "cli/command.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "cli/conversion.h"
#include "document/campaign-edits.h"
#include "document/tiled-import.h"
#include "formats/campaign-assets.h"
#include "formats/campaign-file.h"
#include "formats/collection.h"
#include "formats/pack.h"
#include "formats/sokoban/convert.h"
#include "formats/tiled/tmx.h"
#include "formats/zip.h"
#include "rules/ruleset.h"

static bool check_is_one(const QpConversion *job, GError **error)
{
    return job->end - job->first == 1 ||
           qp_refuse(error,
                     _("it can hold one level, not %u; name a folder, ending in \"/\", or choose "
                       "one with --level"),
                     job->end - job->first);
}

static bool to_map(const QpConversion *job, GError **error)
{
    g_autoptr(QpLevel) level =
        check_is_one(job, error) ? qp_conversion_open_level(job, job->first) : NULL;

    if (level != NULL && !qp_level_has_board(level))
        return qp_refuse(error, _("a library has no board to make a map of"));
    if (level == NULL)
        return false;

    g_autofree char *source = g_canonicalize_filename(qp_collection_path(job->source), NULL);
    g_autofree char *campaign = qp_campaign_file_near(source);
    qp_tmx_export(level, campaign, job->out, job->output, job->problems);
    return true;
}

static bool to_level(const QpConversion *job, GError **error)
{
    if (!check_is_one(job, error))
        return false;

    g_autofree char *folder = g_path_get_dirname(job->out);
    g_autoptr(QpLevel) level = qp_conversion_open_level(job, job->first);
    g_autoptr(GBytes) bytes =
        level != NULL ? qp_conversion_level_bytes(job, job->first, level, folder) : NULL;
    if (bytes != NULL)
        qp_output_add(job->output, job->out, bytes);
    return true;
}

static bool to_sokoban(const QpConversion *job, GError **error)
{
    if (!qp_sokoban_accepts(job->game_type, error))
        return false;

    g_autoptr(GBytes) bytes =
        qp_collection_to_sokoban(job->source, job->first, job->end, job->out, job->problems);
    if (bytes != NULL)
        qp_output_add(job->output, job->out, bytes);
    return true;
}

typedef bool (*Converter)(const QpConversion *job, GError **error);

static Converter converter_for(const char *out)
{
    if (g_str_has_suffix(out, "/") || g_file_test(out, G_FILE_TEST_IS_DIR))
        return qp_conversion_to_campaign;
    if (qp_text_has_any_suffix(out, (const char *[]){".xsb", ".sok", ".txt", ".hsb", ".slc", NULL}))
        return to_sokoban;
    if (qp_text_has_any_suffix(out, (const char *[]){".tmx", NULL}))
        return to_map;
    return qp_text_has_any_suffix(out, (const char *[]){".xml", NULL}) ? to_level : NULL;
}

/* Imports a Tiled map. Its images are written beside the output, unless that is a Sokoban file. */
static QpCollection *import_map(const QpConversion *job)
{
    Converter converter = converter_for(job->out);
    g_autofree char *destination = converter == qp_conversion_to_campaign
                                       ? g_build_filename(job->out, QP_CAMPAIGN_FILE, NULL)
                                       : g_strdup(job->out);
    QpLevel *level = qp_import_tiled_map(job->in, converter == to_sokoban ? NULL : destination,
                                         job->game_type != NULL ? job->game_type->id : NULL,
                                         job->output, job->problems);

    return level != NULL ? qp_collection_for_level(level, destination) : NULL;
}

/* Refuses to replace an existing file with an incomplete conversion, unless --force was given. */
static bool check_is_safe_to_write(const QpConversion *job, GError **error)
{
    return job->problems->errors == 0 || job->is_forced ||
           !g_file_test(job->out, G_FILE_TEST_IS_REGULAR) ||
           qp_refuse(error, _("it is left as it is, since some levels could not be converted; "
                              "--force replaces it"));
}

/* Converts the level at `number`, or every level for 0. */
static QpExitStatus convert(QpConversion job, guint64 number)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpOutput) output = qp_output_new(job.is_forced ? QP_FORCE_ON : QP_FORCE_OFF);
    job.problems = problems;
    job.output = output;

    g_autoptr(QpCollection) source =
        qp_file_is_tiled_map(job.in) ? import_map(&job) : qp_collection_load(job.in, problems);
    g_autoptr(QpLevel) chosen =
        source != NULL && number > 0 ? qp_collection_open_numbered(source, number, problems) : NULL;
    Converter converter = converter_for(job.out);
    g_autoptr(GError) error = NULL;
    const char *at_fault = job.out;

    qp_collection_print_note(source);
    if (problems->errors == 0 && number == 0 && converter == qp_conversion_to_campaign &&
        qp_file_is_zip(job.in)) {
        qp_pack_unpack(job.in, job.out, &error);
    } else if (problems->errors == 0) {
        job.source = source;
        job.first = number > 0 ? (guint)number - 1 : 0;
        job.end = chosen != NULL ? (guint)number : qp_collection_count(source);
        qp_campaign_assets_protect(source, output);
        if (number == 0 && qp_collection_first_comment_line(source) > 0)
            qp_problems_add(
                problems, &qp_left_out_check, qp_collection_first_comment_line(source),
                _("this comment and others like it are left out; titles and notes are kept"));
        if (converter(&job, &error) && check_is_safe_to_write(&job, &error) &&
            !qp_output_write(output, &error))
            at_fault = qp_output_failed_path(output);
    }
    qp_print_problems(stderr, problems, job.in);
    if (error != NULL)
        qp_print_write_error(at_fault, error);
    return error == NULL && problems->errors == 0 ? QP_EXIT_SUCCESS : QP_EXIT_BAD_INPUT;
}

QpExitStatus qp_command_convert(GStrv *arguments)
{
    g_autofree char *level = NULL;
    g_autofree char *rules = NULL;
    g_auto(GStrv) files = NULL;
    gboolean force = FALSE;
    const GOptionEntry options[] = {
        {"level", 0, 0, G_OPTION_ARG_STRING, &level, N_("Only this level, counted from 1"), "N"},
        {"rules", 0, 0, G_OPTION_ARG_STRING, &rules, N_("The rules that the levels are for"),
         N_("RULES")},
        {"force", 0, 0, G_OPTION_ARG_NONE, &force,
         N_("Replace files that would otherwise be refused")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    guint64 number = 0;

    if (!qp_parse_options(
            arguments, _("IN OUT"),
            _("Converts by the ending of OUT: .xml, .tmx, .xsb, .sok, .txt, .hsb, .slc, or "
              "/ for a game."),
            options) ||
        !qp_read_number("--level", level, 1, &number))
        return QP_EXIT_USAGE;
    if (files == NULL || g_strv_length(files) != 2)
        return qp_usage_error(_("name one file to read and one to write"));
    if (converter_for(files[1]) == NULL)
        return qp_usage_error(
            _("OUT must end in .xml, .tmx, .xsb, .sok, .txt, .hsb or .slc, or in / for a game"));

    QpConversion job = {files[0], files[1],
                        .game_type = rules != NULL ? qp_game_type_find(rules, &error) : NULL,
                        .is_forced = force};
    qp_file_start_read_log();
    return error != NULL ? qp_usage_error("%s", error->message) : convert(job, number);
}
