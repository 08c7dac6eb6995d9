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

/* Returns the selected unit if the marks offer it a move, or -1. */
static int piece_that_may_move(QpPlayController *controller, const GArray *marks)
{
    for (guint i = 0; i < marks->len; i++) {
        QpMarkKind kind = g_array_index(marks, QpMark, i).kind;
        if (kind == QP_MARK_MOVE || kind == QP_MARK_PATH)
            return qp_controller_intent(controller)->piece;
    }
    return -1;
}

/* A unit that moves no longer blocks its old cell, so enemies may get further than they can now. */
static void list_cells(QpThreatOverlay *self, QpPlayController *controller, int lifted)
{
    g_autoptr(QpState) state = qp_state_copy(qp_controller_state(controller));

    if (lifted >= 0)
        qp_state_move_piece(state, lifted, QP_NO_CELL);
    self->cells = qp_controller_controls(controller)->list_threatened(state, state->turn);
    self->n_actions = state->n_actions;
    self->lifted = lifted;
}

void qp_threat_overlay_apply(QpThreatOverlay *self, QpPlayController *controller, GArray *marks)
{
    if (self->n_actions != qp_controller_state(controller)->n_actions)
        qp_threat_overlay_clear(self);
    if (!self->is_shown || !applies(controller))
        return;

    int lifted = piece_that_may_move(controller, marks);
    if (lifted != self->lifted)
        qp_threat_overlay_clear(self);
    if (self->cells == NULL)
        list_cells(self, controller, lifted);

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
