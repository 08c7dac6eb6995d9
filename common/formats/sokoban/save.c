#include "formats/sokoban/save.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "formats/output.h"
#include "formats/sokoban/edit.h"
#include "formats/sokoban/file.h"
#include "formats/sokoban/rows.h"
#include "formats/sokoban/saved-games.h"
#include "model/theme.h"

static QpSokobanFile *read_again(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = qp_file_read(path, error);
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpSokobanFile *file = bytes != NULL ? qp_sokoban_file_read(bytes, problems) : NULL;

    if (bytes != NULL && file == NULL)
        qp_refuse(error, _("it has changed, and cannot be read now: line %d: %s"),
                  qp_problems_get(problems, 0)->line, qp_problems_get(problems, 0)->message);
    return file;
}

static void clear_edit(gpointer data)
{
    QpPuzzleEdit *edit = data;

    g_clear_pointer(&edit->rows, g_array_unref);
    g_ptr_array_unref(edit->removed);
    g_ptr_array_unref(edit->added);
}

static GArray *new_edits(void)
{
    GArray *edits = g_array_new(FALSE, FALSE, sizeof(QpPuzzleEdit));
    g_array_set_clear_func(edits, clear_edit);
    return edits;
}

static QpPuzzleEdit *add_edit(GArray *edits, guint index)
{
    QpPuzzleEdit edit = {index, .removed = g_ptr_array_new(), .added = g_ptr_array_new()};

    g_array_append_val(edits, edit);
    return &g_array_index(edits, QpPuzzleEdit, edits->len - 1);
}

static bool same_moves(const QpSavedGame *game, const QpSavedGame *other)
{
    g_autofree char *actions = qp_saved_game_actions(game);
    g_autofree char *other_actions = qp_saved_game_actions(other);

    return qp_sokoban_same_text(actions, other_actions);
}

static guint count_copies(const QpPuzzle *puzzle, guint end, const QpSavedGame *game)
{
    guint count = 0;

    for (guint i = 0; i < MIN(end, puzzle->saved_games->len); i++)
        count += same_moves(puzzle->saved_games->pdata[i], game);
    return count;
}

static bool has_solution(const QpPuzzle *puzzle, const QpSavedGame *game)
{
    for (guint i = 0; i < puzzle->saved_games->len; i++) {
        const QpSavedGame *own = puzzle->saved_games->pdata[i];
        if (own->claims_to_win && same_moves(own, game))
            return true;
    }
    return false;
}

/*
 * Plans which saved games to add and remove. It removes only solutions that the designer deleted,
 * so any that another program has added meanwhile are kept.
 */
static void plan_saved_games(QpPuzzleEdit *edit, const QpPuzzle *in_file, const QpPuzzle *before,
                             const QpPuzzle *after)
{
    for (guint i = 0; i < in_file->saved_games->len; i++) {
        QpSavedGame *game = in_file->saved_games->pdata[i];
        guint copy = count_copies(in_file, i, game);
        if (has_solution(before, game) && copy < count_copies(before, G_MAXUINT, game) &&
            copy >= count_copies(after, G_MAXUINT, game))
            g_ptr_array_add(edit->removed, game);
    }
    for (guint i = 0; i < after->saved_games->len; i++) {
        QpSavedGame *game = after->saved_games->pdata[i];
        if (count_copies(after, i, game) >= count_copies(in_file, G_MAXUINT, game))
            g_ptr_array_add(edit->added, game);
    }
}

static const char *changed_text(const char *before, const char *after)
{
    if (g_strcmp0(before, after) == 0)
        return NULL;
    return after != NULL ? after : "";
}

static bool plan_edit(QpPuzzleEdit *edit, const QpPuzzle *in_file, const QpPuzzle *before,
                      const QpPuzzle *after, GError **error)
{
    if (!qp_lines_equal(before->rows, after->rows)) {
        g_autoptr(QpProblems) problems = qp_problems_new();
        g_autoptr(GArray) rows = qp_rows_expand(after->rows, problems);
        if (rows == NULL)
            return qp_refuse(error, "%s", qp_problems_get(problems, 0)->message);
        edit->rows = qp_rows_restyle(rows, in_file->rows);
    }
    edit->title = changed_text(before->title, after->title);
    edit->author = changed_text(before->author, after->author);
    edit->notes = !qp_lines_equal(before->notes, after->notes) ? after->notes : NULL;
    plan_saved_games(edit, in_file, before, after);
    return true;
}

static QpLevel *open_level(const QpPuzzleSet *set, guint index)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    return qp_puzzle_to_level(set->puzzles->pdata[index], set->author, ignored);
}

/* Returns whether the walls, the pieces and the floor that the pusher can reach are the same. */
static bool same_board(const QpLevel *level, const QpLevel *other)
{
    g_autoptr(QpPuzzle) puzzle = qp_puzzle_from_level(level, QP_EXPORT_NORMALIZED, NULL);
    g_autoptr(QpPuzzle) other_puzzle = qp_puzzle_from_level(other, QP_EXPORT_NORMALIZED, NULL);

    return puzzle != NULL && other_puzzle != NULL && puzzle->is_hex == other_puzzle->is_hex &&
           qp_lines_equal(puzzle->rows, other_puzzle->rows);
}

static bool is_level_at(const QpPuzzleSet *set, guint index, const QpLevel *wanted)
{
    g_autoptr(QpLevel) level = index < set->puzzles->len ? open_level(set, index) : NULL;
    if (level == NULL)
        return false;

    const QpLevelAttributes *attributes = qp_level_attributes(level);
    const QpLevelAttributes *other = qp_level_attributes(wanted);
    return qp_sokoban_same_text(attributes->title, other->title) &&
           qp_sokoban_same_text(attributes->author, other->author) &&
           qp_sokoban_same_text(attributes->notes, other->notes) && same_board(level, wanted);
}

/* Searches outward from `index`, so that it finds the nearer of two equal levels. */
bool qp_puzzle_set_find_level(const QpPuzzleSet *set, const QpLevel *wanted, guint *index)
{
    for (guint distance = 0; distance <= MAX(*index, set->puzzles->len); distance++) {
        bool is_later = is_level_at(set, *index + distance, wanted);
        if (is_later ||
            (distance > 0 && distance <= *index && is_level_at(set, *index - distance, wanted))) {
            *index = is_later ? *index + distance : *index - distance;
            return true;
        }
    }
    return false;
}

/*
 * Returns whether `usual`, a level that was read from a Sokoban file, has a record equal to this
 * one.
 */
static bool is_usual_record(const QpRecord *record, const QpLevel *usual)
{
    QpSection section = qp_section_of(record->type);

    for (guint i = 0; i < qp_level_count(usual, section); i++) {
        if (qp_record_equal(record, qp_level_get(usual, section, i)))
            return qp_record_n_children(record) == 0 && record->translations == NULL;
    }
    return false;
}

static bool check_attributes(const QpRecord *attributes, const QpRecord *usual, GError **error)
{
    static const char *const kept[] = {"title", "author", "notes", NULL};

    for (const QpField *field = attributes->type->fields; field->name != NULL; field++) {
        g_autoptr(GString) value = g_string_new(NULL);
        g_autoptr(GString) usual_value = g_string_new(NULL);
        if (g_strv_contains(kept, field->name))
            continue;
        qp_record_format(attributes, field, value);
        qp_record_format(usual, field, usual_value);
        if (!g_string_equal(value, usual_value))
            return qp_refuse(error, _("a Sokoban file has no place for the level's \"%s\""),
                             field->name);
    }
    return attributes->translations == NULL ||
           qp_refuse(error, _("a Sokoban file has no place for translations"));
}

/* Refuses what a Sokoban file cannot hold. `usual` is any level that was read from one. */
static bool check_fits(const QpLevel *level, const QpLevel *usual, GError **error)
{
    static const QpSection sections[] = {QP_SECTION_INCLUDES, QP_SECTION_DEFINITIONS,
                                         QP_SECTION_SIDES, QP_SECTION_SCENARIO};

    for (gsize s = 0; s < G_N_ELEMENTS(sections); s++) {
        for (guint i = 0; i < qp_level_count(level, sections[s]); i++) {
            const QpRecord *record = qp_level_get(level, sections[s], i);
            if (qp_as_goal(record) != NULL || is_usual_record(record, usual))
                continue;
            if (qp_as_terrain(record) != NULL)
                return qp_refuse(
                    error,
                    _("a Sokoban file has only plain floor and walls, and no place for "
                      "the terrain \"%s\""),
                    qp_record_id(record));
            return qp_refuse(error, _("a Sokoban file has no place for the level's %s"),
                             record->type->element);
        }
    }
    if (qp_theme_in(qp_level_attributes(level)) != NULL)
        return qp_refuse(error, _("a Sokoban file has no place for the level's %s"),
                         qp_theme_type.element);
    return check_attributes(&qp_level_attributes(level)->record,
                            &qp_level_attributes(usual)->record, error);
}

static bool check_board(GBytes *bytes, guint index, const QpLevel *edited, GError **error)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpSokobanFile) file = qp_sokoban_file_read(bytes, ignored);
    g_autoptr(QpLevel) level = open_level(file->set, index);

    if (level != NULL && same_board(level, edited))
        return true;
    if (level == NULL || qp_level_grid(level).kind != qp_level_grid(edited).kind)
        return qp_refuse(error, _("in this file, the board would not read back on the same grid"));
    return qp_refuse(error, _("a Sokoban file cannot hold a gap that the pusher can walk up to; "
                              "put walls all around the floor"));
}

static int count_cells(const QpLevel *level)
{
    QpGrid grid = qp_level_grid(level);
    int count = 0;

    for (int i = 0; i < qp_grid_area(grid); i++)
        count += qp_board_get(qp_level_board(level), qp_grid_cell(grid, i)) != QP_NO_TERRAIN;
    return count;
}

bool qp_level_has_outside_floor(const QpLevel *level)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpPuzzle) puzzle = qp_puzzle_from_level(level, QP_EXPORT_AS_DRAWN, NULL);
    g_autoptr(QpLevel) kept = puzzle != NULL ? qp_puzzle_to_level(puzzle, NULL, ignored) : NULL;

    return kept != NULL && count_cells(kept) < count_cells(level);
}

bool qp_collection_save_level(const char *path, guint index, const QpLevel *as_read,
                              const QpLevel *edited, GError **error)
{
    g_autoptr(QpSokobanFile) file = read_again(path, error);
    if (file == NULL)
        return false;
    if (!is_level_at(file->set, index, as_read))
        return qp_refuse(error,
                         _("this level has been changed or removed in the file since it was read"));

    g_autoptr(QpLevel) in_file = open_level(file->set, index);
    g_autoptr(QpPuzzle) before = qp_puzzle_from_level(as_read, QP_EXPORT_AS_DRAWN, error);
    g_autoptr(QpPuzzle) after =
        before != NULL ? qp_puzzle_from_level(edited, QP_EXPORT_AS_DRAWN, error) : NULL;
    g_autoptr(GArray) edits = new_edits();
    if (after == NULL || !check_fits(edited, in_file, error) ||
        !plan_edit(add_edit(edits, index), file->set->puzzles->pdata[index], before, after, error))
        return false;

    g_autoptr(GBytes) bytes = qp_sokoban_file_edit(file, edits, error);
    return bytes != NULL && check_board(bytes, index, edited, error) &&
           (g_bytes_equal(bytes, file->bytes) || qp_output_update(path, file->bytes, bytes, error));
}

/*
 * Returns a unique key for each board, made of its rows and the number of equal boards before it.
 */
static GPtrArray *name_boards(const QpPuzzleSet *set)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < set->puzzles->len; i++) {
        const QpPuzzle *puzzle = set->puzzles->pdata[i];
        char *rows = qp_lines_join(puzzle->rows);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, rows));
        g_ptr_array_add(names, g_strdup_printf("%u %d %s", count, puzzle->is_hex, rows));
        g_hash_table_insert(counts, rows, GUINT_TO_POINTER(count + 1));
    }
    return names;
}

int qp_sokoban_add_solutions(const char *path, const QpPuzzleSet *solved, GArray *solutions,
                             GError **error)
{
    g_autoptr(QpSokobanFile) file = read_again(path, error);
    if (file == NULL)
        return -1;

    g_autoptr(GPtrArray) old_names = name_boards(solved);
    g_autoptr(GPtrArray) names = name_boards(file->set);
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(QpPuzzle) holder = qp_puzzle_new(); /* owns the new saved games */
    g_autoptr(GArray) edits = new_edits();

    for (guint i = 0; i < names->len; i++)
        g_hash_table_insert(numbers, names->pdata[i], GUINT_TO_POINTER(i + 1));
    for (guint i = 0; i < solutions->len; i++) {
        QpNewSolution *solution = &g_array_index(solutions, QpNewSolution, i);
        guint number =
            GPOINTER_TO_UINT(g_hash_table_lookup(numbers, old_names->pdata[solution->index]));
        QpSavedGame *game = qp_puzzle_add_saved_game(holder);
        game->claims_to_win = true;
        g_string_assign(game->moves, solution->moves);
        solution->is_orphaned = number == 0;
        if (number > 0 && count_copies(file->set->puzzles->pdata[number - 1], G_MAXUINT, game) == 0)
            g_ptr_array_add(add_edit(edits, number - 1)->added, game);
    }
    if (edits->len == 0)
        return 0;

    g_autoptr(GBytes) bytes = qp_sokoban_file_edit(file, edits, error);
    return bytes != NULL && qp_output_update(path, file->bytes, bytes, error) ? (int)edits->len
                                                                              : -1;
}
