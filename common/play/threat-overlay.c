#include "play/threat-overlay.h"

void qp_threat_overlay_clear(QpThreatOverlay *self)
{
    g_clear_pointer(&self->cells, g_array_unref);
}

/* The marks of another side's unit, and those for aiming a skill or a card, stay as they are. */
static bool applies(QpPlayController *controller)
{
    const QpState *state = qp_controller_state(controller);
    const QpIntent *intent = qp_controller_intent(controller);
    bool is_aiming =
        intent->offer == QP_OFFER_SKILL ||
        (intent->offer == QP_OFFER_CARD && qp_setup_card(state->setup, intent->ref)->casts != NULL);

    return qp_controller_controls(controller)->has_threats &&
           qp_controller_takes_input(controller) && !is_aiming &&
           (intent->piece < 0 || state->pieces[intent->piece].side == state->turn);
}

void qp_threat_overlay_apply(QpThreatOverlay *self, QpPlayController *controller, GArray *marks)
{
    const QpState *state = qp_controller_state(controller);

    if (self->n_actions != state->n_actions)
        qp_threat_overlay_clear(self);
    if (!self->is_shown || !applies(controller))
        return;
    if (self->cells == NULL) {
        self->cells = qp_controller_controls(controller)->list_threatened(state, state->turn);
        self->n_actions = state->n_actions;
    }

    g_autoptr(GArray) others = g_array_copy(marks);
    qp_marks_add_all(g_array_set_size(marks, 0), self->cells, QP_MARK_THREAT);
    for (guint i = 0; i < others->len; i++) {
        QpMark mark = g_array_index(others, QpMark, i);
        if ((mark.kind == QP_MARK_MOVE || mark.kind == QP_MARK_PATH) &&
            qp_cells_contain(self->cells, mark.cell))
            mark.links |= QP_MARK_IS_DANGEROUS;
        if (mark.kind != QP_MARK_THREAT)
            g_array_append_val(marks, mark);
    }
}
