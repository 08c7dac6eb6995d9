#include "play/tactics/path-preview.h"

#include "play/tactics/forecast.h"
#include "render/marks.h"
#include "rules/tactics/harm.h"

void qp_tactics_mark_path(const QpState *state, QpAction move, QpWaypoints flagged, GArray *marks)
{
    int unit = qp_state_piece_at(state, move.from);
    g_autoptr(GArray) path = qp_move_path(state, move);
    g_autoptr(GArray) waypoints = qp_cells_tidy(qp_waypoints_cells(flagged));
    guint first = marks->len;

    qp_marks_add_path(marks, state->setup->grid.kind, path);
    for (guint i = first; i < marks->len; i++) {
        QpMark *step = &g_array_index(marks, QpMark, i);
        step->links |= qp_cells_contain(waypoints, step->cell) ? QP_MARK_IS_WAYPOINT : 0;
        step->links |= qp_tactics_harm_at(state, unit, step->cell) > 0 ? QP_MARK_IS_DANGEROUS : 0;

        /* A path may cross itself, and only the last mark on a cell is drawn. */
        for (const QpMark *earlier = &g_array_index(marks, QpMark, first); earlier < step;
             earlier++)
            step->links |= qp_cell_equal(earlier->cell, step->cell) ? earlier->links : 0;
    }
}

char *qp_tactics_describe_path(const QpState *state, QpAction move, const char *words)
{
    g_autofree char *forecast = qp_tactics_forecast(state, move);
    return g_strconcat(forecast, *forecast != '\0' ? " " : "", words, NULL);
}
