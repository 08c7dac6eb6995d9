#include "formats/sokoban/file-limits.h"

#include "base/i18n.h"
#include "base/run-length.h"
#include "formats/sokoban/rows.h"
#include "formats/sokoban/saved-games.h"

#include <string.h>

/* A file may have this many cells and moves, plus PER_BYTE for each byte that encodes them. */
enum {
    FREE_CELLS = 500000, /* besides its largest board */
    FREE_MOVES = 3 * QP_MAX_ACTIONS,
    PER_BYTE = 16,
};

/* A board is as wide as its longest row. */
static gsize count_cells(const GArray *rows)
{
    gsize letters_seen = 0;
    gsize width = 0;
    gsize height = 0;

    for (guint i = 0; i < rows->len; i++) {
        g_autofree char *text =
            qp_run_length_expand(qp_lines_get(rows, i)->text, QP_SOKOBAN_MAX_LETTERS, NULL);
        letters_seen += text != NULL ? strlen(text) : 0;
        for (const char *at = text; at != NULL && *at != '\0' && height <= QP_MAX_BOARD_SIDE;
             height++) {
            gsize length = strcspn(at, "|");
            width = MAX(width, length);
            at += length + (at[length] == '|');
        }
        if (text == NULL || width > QP_SOKOBAN_MAX_COLUMNS || height > QP_MAX_BOARD_SIDE)
            return MIN(letters_seen, QP_SOKOBAN_MAX_LETTERS);
    }
    return width * height;
}

bool qp_puzzle_totals_add(QpPuzzleTotals *self, const GArray *rows, QpProblems *problems)
{
    int line = qp_lines_get(rows, 0)->line;
    gsize cells = count_cells(rows);

    self->cells += cells;
    self->largest_board = MAX(self->largest_board, cells);
    for (guint i = 0; i < rows->len; i++)
        self->bytes += strlen(qp_lines_get(rows, i)->text);

    if (++self->levels > QP_MAX_LEVELS)
        qp_problems_add(problems, &qp_limit_check, line,
                        _("the file has more than the limit of %d levels"), QP_MAX_LEVELS);
    else if (self->cells > QP_MAX_COLLECTION_CELLS)
        qp_problems_add(problems, &qp_limit_check, line,
                        _("with this board, the file has more than the limit of %d cells"),
                        QP_MAX_COLLECTION_CELLS);
    else if (self->cells - self->largest_board > FREE_CELLS + PER_BYTE * self->bytes)
        qp_problems_add(problems, &qp_limit_check, line,
                        _("with this board, the file has more than the limit of %d cells besides "
                          "its largest board, and %d for each byte of its rows"),
                        FREE_CELLS, PER_BYTE);
    else
        return true;
    self->is_past_limit = true;
    return false;
}

bool qp_puzzle_set_check_moves(const QpPuzzleSet *set, QpProblems *problems)
{
    gsize allowed = FREE_MOVES;
    gsize moves = 0;

    for (guint i = 0; i < set->puzzles->len; i++) {
        const GPtrArray *games = ((const QpPuzzle *)set->puzzles->pdata[i])->saved_games;
        for (guint j = 0; j < games->len; j++) {
            const QpSavedGame *game = games->pdata[j];
            moves += qp_saved_game_count_moves(game);
            allowed += PER_BYTE * game->moves->len;
            if (moves <= allowed)
                continue;
            qp_problems_add(problems, &qp_limit_check, game->moves_line,
                            _("with this saved game, the file has more than the limit of %d moves, "
                              "and %d for each byte of its saved games"),
                            FREE_MOVES, PER_BYTE);
            return false;
        }
    }
    return true;
}
