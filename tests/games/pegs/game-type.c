/* The game type of Pegs, with its piece, its template and its solver. */
#include "games/pegs/pegs.h"

#include "analysis/breadth-first.h"
#include "analysis/game-analysis.h"
#include "analysis/solutions.h"
#include "games/editing.h"
#include "render/piece-look.h"

extern const QpEmbeddedFile qp_pegs_files[];

static const QpRecordType peg_type = {"peg", sizeof(QpPlaced), qp_placed_fields,
                                      .quota = &qp_piece_quota};

static const QpPieceLook peg_look = {
    .build = qp_figure_build_counter,
    .colour = 0xd9534f,
    .icon = {{QP_ICON_BALL}},
};

const QpPieceType pegs_piece = {
    .record = &peg_type,
    .name = "Peg",
    .description = "Jumps over a neighbour",
    .symbol = 'o',
    .symbol_key = "o peg",
    .look = &peg_look,
};

static void place_two_pegs(QpLevel *level)
{
    qp_template_place(level, &peg_type, NULL, NULL, (QpCell){0, 0});
    qp_template_place(level, &peg_type, NULL, NULL, (QpCell){1, 0});
}

static const QpTemplate templates[] = {
    {"Pegs", "/org/qipan/pegs/pegs.level.xml", {QP_GRID_SQUARE, 5, 3}, place_two_pegs},
    {NULL},
};

static const QpGameEditing editing = {.templates = templates};

static const QpGameAnalysis analysis = {
    .solve = qp_solve_breadth_first,
    .proves_unwinnable = true,
    .summarise = qp_summarise_moves,
};

static const QpPieceType *const pieces[] = {&pegs_piece, NULL};

const QpGameType qp_pegs_game_type = {
    .id = "pegs",
    .name = "Pegs",
    .n_sides = 1,
    .pieces = pieces,
    .files = qp_pegs_files,
    .rules = &pegs_ruleset,
    .analysis = &analysis,
    .controls = &pegs_controls,
    .editing = &editing,
};
