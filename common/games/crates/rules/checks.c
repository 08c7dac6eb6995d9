/* Checks that a Crates level has one pusher, as many crates as goals, and a closed wall. */
#include "games/crates/rules/private.h"

#include "base/i18n.h"
#include "games/crates/pieces.h"

static const QpCheck pusher_count_check = {"pusher-count", QP_SEVERITY_ERROR};
static const QpCheck crate_count_check = {"crate-count", QP_SEVERITY_ERROR};
static const QpCheck open_wall_check = {"open-wall", QP_SEVERITY_WARNING};

static void check_counts(const QpLevel *level, guint n_crates, QpProblems *problems)
{
    const QpRecord *attributes = &qp_level_attributes(level)->record;
    g_autoptr(GArray) goals = qp_level_goals(level);

    for (guint i = 1; i < goals->len; i++) {
        QpCell cell = g_array_index(goals, QpCell, i);
        if (qp_cell_equal(cell, g_array_index(goals, QpCell, i - 1)))
            qp_problems_add_at(problems, &qp_overlap_check, attributes->line, cell,
                               _("there are two goals at %d,%d"), cell.x, cell.y);
    }
    if (n_crates != goals->len) {
        g_autofree char *crates =
            g_strdup_printf(ngettext("%u crate", "%u crates", n_crates), n_crates);
        qp_problems_add(
            problems, &crate_count_check, attributes->line,
            ngettext("the level has %s but %u goal", "the level has %s but %u goals", goals->len),
            crates, goals->len);
    } else if (n_crates == 0) {
        qp_problems_add(problems, &crate_count_check, attributes->line,
                        _("the level has no crate and no goal"));
    }
}

/*
 * Warns if the pusher can walk to the board's edge. A room with no wall at all is taken as
 * intended.
 */
static void check_walls(const QpLevel *level, const QpIndex *index, const QpPlaced *pusher,
                        QpProblems *problems)
{
    const QpBoard *board = qp_level_board(level);
    QpGrid grid = qp_level_grid(level);
    g_autoptr(GArray) room = qp_index_flood(index, board, pusher->at);
    QpCell gap = QP_NO_CELL;
    bool has_wall = false;

    for (guint i = 0; i < room->len; i++) {
        QpCell cell = g_array_index(room, QpCell, i);
        for (int direction = 0; direction < qp_grid_directions(grid.kind); direction++) {
            gunichar symbol = qp_board_get(board, qp_grid_step(grid.kind, cell, direction));
            if (symbol != QP_NO_TERRAIN)
                has_wall |= !qp_index_is_passable(index, symbol);
            else if (!qp_cell_is_set(gap))
                gap = cell;
        }
    }
    if (has_wall && qp_cell_is_set(gap))
        qp_problems_add_at(problems, &open_wall_check, qp_level_line_of_row(level, gap.y), gap,
                           _("the wall is open: the pusher can walk to the edge at %d,%d"), gap.x,
                           gap.y);
}

void qp_crates_check(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    const QpPlaced *pusher = NULL;
    guint n_crates = 0;

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++) {
        const QpRecord *record = qp_level_get(level, QP_SECTION_PIECES, i);
        const QpPlaced *another = qp_as_pusher(record);
        n_crates += qp_as_crate(record) != NULL;
        if (another != NULL && pusher != NULL)
            qp_problems_add_for(problems, &pusher_count_check, record,
                                _("there is a second pusher at %d,%d; a level has one"),
                                another->at.x, another->at.y);
        else if (another != NULL)
            pusher = another;
    }
    check_counts(level, n_crates, problems);
    if (pusher == NULL)
        qp_problems_add(problems, &pusher_count_check, qp_level_attributes(level)->record.line,
                        _("the level has no pusher"));
    else
        check_walls(level, index, pusher, problems);
}
