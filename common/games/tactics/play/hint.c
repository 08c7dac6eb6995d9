#include "games/tactics/play/hint.h"

#include "base/i18n.h"
#include "games/tactics/play/path-preview.h"
#include "games/tactics/rules/tactics.h"
#include "play/captions.h"

static char *describe_act(const QpState *state, QpAction act, const char *unit)
{
    const QpIndex *index = state->setup->index;
    int target = qp_state_piece_at(state, act.to);
    g_autofree char *object = NULL;

    switch (act.verb) {
    case QP_TACTICS_ATTACK:
        object = qp_caption_for_piece(index, state->pieces[target]);
        return g_strdup_printf(_("Attack the marked %s with %s."), object, unit);
    case QP_TACTICS_PUSH:
        return g_strdup_printf(_("Push the marked crate with %s."), unit);
    case QP_TACTICS_USE:
        object = qp_caption_for(qp_index_get(index, &qp_skill_type, act.ref));
        return g_strdup_printf(_("Have %s use %s on the green cell."), unit, object);
    default:
        object = qp_caption_for(qp_index_get(index, &qp_card_type, act.ref));
        return g_strdup_printf(_("Play %s on the green cell."), object);
    }
}

char *qp_tactics_show_hint(const QpState *state, const GArray *line, GArray *marks, guint *count)
{
    const QpAction *action = (const QpAction *)line->data;
    if (action->verb == QP_TACTICS_END)
        return g_strdup(_("End the turn."));

    bool is_card = action->verb == QP_TACTICS_PLACE || action->verb == QP_TACTICS_CAST;
    int unit = is_card ? -1 : qp_state_piece_at(state, action->from);
    g_autofree char *name =
        is_card ? NULL : qp_caption_for_piece(state->setup->index, state->pieces[unit]);
    if (action->verb != QP_TACTICS_MOVE) {
        qp_marks_add(marks, is_card ? QP_NO_CELL : action->from, QP_MARK_SELECTED);
        qp_marks_add(marks, action->to, QP_MARK_HIT);
        return describe_act(state, *action, name);
    }

    qp_tactics_mark_path(state, *action, 0, marks);
    qp_marks_add(marks, action->from, QP_MARK_SELECTED);

    /* The hint includes the unit's next act, unless chance in the move could make that wrong. */
    g_autoptr(QpState) moved = qp_state_copy(state);
    bool acts_next =
        line->len > 1 && action[1].verb != QP_TACTICS_END && action[1].verb != QP_TACTICS_MOVE &&
        action[1].verb < QP_TACTICS_PLACE && qp_cell_equal(action[1].from, action->to) &&
        qp_state_apply(moved, *action, NULL, NULL) && moved->random.state == state->random.state;
    g_autofree char *act = acts_next ? describe_act(moved, action[1], name) : NULL;
    g_autofree char *words = acts_next ? g_strdup_printf(_("Take the yellow path. %s"), act)
                                       : g_strdup_printf(_("Move %s along the yellow path."), name);
    if (acts_next) {
        qp_marks_add(marks, action[1].to, QP_MARK_HIT);
        *count = 2;
    }
    return qp_tactics_describe_path(state, *action, words);
}
