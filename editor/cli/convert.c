/* `qipan convert`: between levels, games and Sokoban collections. */
#include "cli/command.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/import.h"
#include "formats/collection.h"
#include "formats/game-file.h"
#include "formats/pack.h"
#include "formats/sokoban/slc.h"
#include "formats/sokoban/text.h"
#include "formats/tiled/tmx.h"
#include "formats/zip.h"
#include "rules/ruleset.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const char *in, *out;
    QpCollection *source;
    guint first, end;
    const QpRuleset *ruleset; /* that the levels must have, or NULL */
    bool is_forced;
    QpProblems *problems;
} Job;

/* What is skipped is reported, and the rest is converted all the same. */
static QpLevel *open_level(Job *job, guint index)
{
    g_autoptr(QpLevel) level = qp_collection_open(job->source, index, job->problems);

    if (level == NULL || job->ruleset == NULL || qp_ruleset_of(level) == job->ruleset)
        return g_steal_pointer(&level);
    qp_problems_add(job->problems, QP_CHECK_WRONG_GAME, 0,
                    _("level %u does not have the %s rules, and converting cannot change that"),
                    index + 1, job->ruleset->id);
    return NULL;
}

static GBytes *level_bytes(const Job *job, guint index, const QpLevel *level, const char *folder)
{
    const char *origin = qp_collection_path_of(job->source, index);
    if (qp_level_names_files(level) && qp_file_is_zip(job->in)) {
        qp_problems_add(job->problems, QP_CHECK_BAD_PACK, 0,
                        _("level %u needs other files of the pack; convert all of it to a folder"),
                        index + 1);
        return NULL;
    }

    g_autofree char *home = origin != NULL ? g_path_get_dirname(origin) : g_strdup(folder);
    g_autoptr(QpLevel) moved = qp_level_rebased(level, home, folder);
    return qp_level_write(moved);
}

static bool check_is_one(const Job *job, GError **error)
{
    return job->end - job->first == 1 ||
           qp_refuse(error,
                     _("it can hold one level, not %u; name a folder, ending in \"/\", or choose "
                       "one with --level"),
                     job->end - job->first);
}

static bool to_map(Job *job, GError **error)
{
    g_autoptr(QpLevel) level = check_is_one(job, error) ? open_level(job, job->first) : NULL;

    if (level != NULL && !qp_level_has_board(level))
        return qp_refuse(error, _("a library has no board to make a map of"));
    return level != NULL && qp_tmx_save(level, job->out, error);
}

static bool to_level(Job *job, GError **error)
{
    if (!check_is_one(job, error))
        return false;

    g_autofree char *folder = g_path_get_dirname(job->out);
    g_autoptr(QpLevel) level = open_level(job, job->first);
    g_autoptr(GBytes) bytes = level != NULL ? level_bytes(job, job->first, level, folder) : NULL;
    return bytes == NULL || qp_file_replace(job->out, bytes, error);
}

static bool add_chapter(Job *job, QpGame *game, guint index, GError **error)
{
    g_autoptr(QpLevel) level = open_level(job, index);
    if (level == NULL)
        return true;

    bool is_game = qp_collection_kind(job->source) == QP_COLLECTION_GAME;
    g_autofree char *number = g_strdup_printf("%0*u", snprintf(NULL, 0, "%u", job->end), index + 1);
    g_autofree char *id = is_game ? qp_collection_key_of(job->source, index) : g_strdup(number);
    g_autofree char *name = g_strconcat(number, ".level.xml", NULL);
    g_autofree char *path = g_build_filename(job->out, name, NULL);
    g_autoptr(GBytes) bytes = level_bytes(job, index, level, job->out);

    if (bytes == NULL)
        return true;
    QpChapter *chapter = qp_game_insert(game, qp_record_n_children(&game->record), id, name);
    if (qp_collection_kind(job->source) == QP_COLLECTION_GAME) {
        const QpChapter *old = qp_collection_about(job->source)->record.children->pdata[index];
        qp_record_set_string(&chapter->briefing, old->briefing);
        if (old->record.translations != NULL)
            chapter->record.translations = g_ptr_array_ref(old->record.translations);
    }
    if (!job->is_forced && g_file_test(path, G_FILE_TEST_EXISTS))
        return qp_refuse(error, _("it holds %s already; --force replaces it"), name);
    return qp_file_replace(path, bytes, error);
}

static QpGame *new_game(const Job *job)
{
    QpGame *game = (QpGame *)qp_record_copy(&qp_collection_about(job->source)->record);
    g_autofree char *name = g_filename_display_basename(job->in);

    name[strcspn(name, ".")] = '\0';
    if (game->title == NULL)
        qp_record_set_plain_text(&game->record, "title", name);
    if (game->id == NULL) {
        g_autofree char *id = qp_text_slug(game->title != NULL ? game->title : "", "game");
        qp_record_set_string(&game->id, id);
    }
    g_autofree char *cover = qp_collection_cover(job->source);
    if (cover != NULL) {
        g_autofree char *folder = g_canonicalize_filename(job->out, NULL);
        g_autofree char *target = g_canonicalize_filename(cover, NULL);
        g_autofree char *relative = qp_file_relative_path(folder, target);
        qp_record_set_string(&game->cover, qp_file_is_zip(job->in) ? NULL : relative);
    }
    g_clear_pointer(&game->record.children, g_ptr_array_unref);
    return game;
}

static bool to_game(Job *job, GError **error)
{
    g_autofree char *path = g_build_filename(job->out, QP_GAME_FILE, NULL);
    g_autoptr(QpRecord) game = &new_game(job)->record;

    if (!job->is_forced && g_file_test(path, G_FILE_TEST_EXISTS))
        return qp_refuse(error, _("it holds %s already; --force replaces it"), QP_GAME_FILE);
    if (g_mkdir_with_parents(job->out, 0777) != 0)
        return qp_refuse(error, "%s", g_strerror(errno));
    for (guint i = job->first; i < job->end; i++) {
        if (!add_chapter(job, (QpGame *)game, i, error))
            return false;
    }

    g_autoptr(GBytes) bytes = qp_game_write((QpGame *)game);
    return qp_record_n_children(game) == 0 || qp_file_replace(path, bytes, error);
}

static bool has_ending(const char *path, const char *ending)
{
    return strlen(path) >= strlen(ending) &&
           g_ascii_strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}

static bool add_puzzle(const Job *job, QpPuzzleSet *set, const QpLevel *level, GError **error)
{
    bool is_hex = qp_level_grid(level).kind == QP_GRID_HEX;

    if (has_ending(job->out, is_hex ? ".xsb" : ".hsb"))
        return qp_refuse(error, "%s",
                         is_hex ? _("it is on hexes; write it as .hsb")
                                : _("it is on squares; write it as .xsb"));
    if (has_ending(job->out, ".slc") && set->puzzles->len > 0 &&
        ((QpPuzzle *)set->puzzles->pdata[0])->is_hex != is_hex)
        return qp_refuse(error, _("an SLC file cannot mix squares and hexes"));
    return qp_puzzle_set_add_level(set, level, error);
}

static bool to_sokoban(Job *job, GError **error)
{
    const QpGame *about = qp_collection_about(job->source);
    g_autoptr(QpPuzzleSet) set = qp_puzzle_set_new();

    set->title = g_strdup(about->title);
    set->author = g_strdup(about->author);
    g_string_assign(set->notes, about->notes != NULL ? about->notes : "");
    for (guint i = job->first; i < job->end; i++) {
        g_autoptr(QpLevel) level = open_level(job, i);
        g_autoptr(GError) refusal = NULL;
        if (level != NULL && !add_puzzle(job, set, level, &refusal))
            qp_problems_add(job->problems, QP_CHECK_BAD_BOARD, 0, _("level %u is left out: %s"),
                            i + 1, refusal->message);
    }

    char *text =
        has_ending(job->out, ".slc") ? qp_sokoban_write_slc(set) : qp_sokoban_write_text(set);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return set->puzzles->len == 0 || qp_file_replace(job->out, bytes, error);
}

typedef bool (*Converter)(Job *job, GError **error);

static Converter converter_for(const char *out)
{
    static const char *const sokoban_endings[] = {".xsb", ".sok", ".txt", ".hsb", ".slc"};

    if (has_ending(out, "/") || g_file_test(out, G_FILE_TEST_IS_DIR))
        return to_game;
    for (gsize i = 0; i < G_N_ELEMENTS(sokoban_endings); i++) {
        if (has_ending(out, sokoban_endings[i]))
            return to_sokoban;
    }
    if (has_ending(out, ".tmx"))
        return to_map;
    return has_ending(out, ".xml") ? to_level : NULL;
}

/* A map's art goes beside what is written, unless that has no use for art. */
static QpCollection *import_map(const Job *job, QpProblems *problems)
{
    Converter converter = converter_for(job->out);
    g_autofree char *destination =
        converter == to_game ? g_build_filename(job->out, QP_GAME_FILE, NULL) : g_strdup(job->out);
    QpLevel *level = qp_import_map(job->in, converter == to_sokoban ? NULL : destination,
                                   job->ruleset != NULL ? job->ruleset->id : NULL, problems);

    return level != NULL ? qp_collection_for_level(level, destination) : NULL;
}

/* `number` is 0 for every level. */
static QpExitStatus convert(Job job, guint64 number)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) source = qp_file_is_tiled_map(job.in)
                                         ? import_map(&job, problems)
                                         : qp_collection_load(job.in, problems);
    g_autoptr(QpLevel) chosen =
        source != NULL && number > 0 ? qp_collection_open_numbered(source, number, problems) : NULL;
    g_autoptr(GError) error = NULL;

    if (problems->errors == 0 && !job.is_forced &&
        (qp_collection_count(source) > 1 || qp_file_is_tiled_map(job.in)) &&
        g_file_test(job.in, G_FILE_TEST_IS_REGULAR) && qp_file_is_same(job.in, job.out)) {
        qp_refuse(&error, _("it is the file that is being read; --force replaces it"));
    } else if (problems->errors == 0 && number == 0 && converter_for(job.out) == to_game &&
               qp_file_is_zip(job.in)) {
        qp_pack_unpack(job.in, job.out, &error);
    } else if (problems->errors == 0) {
        job.source = source;
        job.problems = problems;
        job.first = number > 0 ? (guint)number - 1 : 0;
        job.end = chosen != NULL ? (guint)number : qp_collection_count(source);
        converter_for(job.out)(&job, &error);
    }
    qp_print_problems(stderr, problems, job.in);
    if (error != NULL)
        qp_print_write_error(job.out, error);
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
         N_("Replace a game in the folder, or IN itself")},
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

    Job job = {files[0], files[1], .ruleset = rules != NULL ? qp_ruleset_find(rules, &error) : NULL,
               .is_forced = force};
    return error != NULL ? qp_usage_error("%s", error->message) : convert(job, number);
}
