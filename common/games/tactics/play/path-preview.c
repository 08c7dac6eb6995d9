#include "games/tactics/play/path-preview.h"

#include "base/i18n.h"
#include "games/tactics/play/forecast.h"
#include "games/tactics/rules/harm.h"
#include "games/tactics/rules/staying.h"
#include "render/marks.h"

/* Returns the most HP that terrain and area skills take from a unit that stays at a move's end. */
static int damage_of_staying(const QpState *state, QpAction move)
{
    int unit = qp_state_piece_at(state, move.from);
    g_autoptr(QpOutcomes) outcomes = qp_tactics_try_staying(state, unit, move.to, QP_STAY_ALL);

    return qp_tactics_worst_damage(state, unit, outcomes);
}

void qp_tactics_mark_path(const QpState *state, QpAction move, QpWaypoints flagged, GArray *marks)
{
    int unit = qp_state_piece_at(state, move.from);
    g_autoptr(GArray) path = qp_move_path(state, move);
    g_autoptr(GArray) waypoints = qp_cells_sort_unique(qp_waypoints_cells(flagged));
    guint first = marks->len;

    qp_marks_add_path(marks, state->setup->grid.kind, path);
    for (guint i = first; i < marks->len; i++) {
        QpMark *step = &g_array_index(marks, QpMark, i);
        step->links |= qp_cells_contain(waypoints, step->cell) ? QP_MARK_IS_WAYPOINT : 0;
        step->links |= qp_tactics_harm_at(state, unit, step->cell) > 0 ? QP_MARK_IS_DANGEROUS : 0;
        if (qp_cell_equal(step->cell, move.to) && damage_of_staying(state, move) > 0)
            step->links |= QP_MARK_IS_DANGEROUS;

        /* A path may cross itself, and only the last mark on a cell is drawn. */
        for (const QpMark *earlier = &g_array_index(marks, QpMark, first); earlier < step;
             earlier++)
            step->links |= qp_cell_equal(earlier->cell, step->cell) ? earlier->links : 0;
    }
}

/* Returns the least HP that a unit can have at a move's end. */
static int hp_after_walk(const QpState *state, QpAction move)
{
    int unit = qp_state_piece_at(state, move.from);
    g_autoptr(GArray) path = qp_move_path(state, move);
    g_autoptr(QpOutcomes) walks = qp_tactics_try_walk(state, unit, path);

    return qp_unit_state(state, unit)->stats[QP_STAT_HP] -
           qp_tactics_worst_damage(state, unit, walks);
}

char *qp_tactics_describe_path(const QpState *state, QpAction move, const char *words)
{
    g_autofree char *forecast = qp_tactics_forecast(state, (QpPlan){move});
    GString *text = g_string_new(forecast);
    int damage = damage_of_staying(state, move);

    if (damage > 0 && text->len > 0)
        g_string_append_c(text, ' ');
    if (damage > 0 && damage >= hp_after_walk(state, move))
        g_string_append(text, _("Ending the turn there can kill it."));
    else if (damage > 0)
        g_string_append_printf(text, _("Ending the turn there costs up to %d HP."), damage);
    if (text->len > 0)
        g_string_append_c(text, ' ');
    return g_string_free(g_string_append(text, words), FALSE);
}
