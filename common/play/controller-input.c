/* What clicks and keys come to. */
#include "play/controller-private.h"

QpAdviceStage qp_seat_hint_stage(QpSeat *self)
{
    return qp_adviser_stage(self->adviser, qp_seat_state(self));
}

void qp_seat_hint(QpSeat *self)
{
    g_autoptr(GArray) marks = qp_marks_new();
    g_autoptr(GArray) actions = qp_actions_new();
    QpAdviceStage stage = qp_seat_hint_stage(self);
    if (stage == QP_ADVICE_COMING)
        return;

    if (stage == QP_ADVICE_READY)
        g_free(qp_adviser_present(self->adviser, marks, actions));
    qp_seat_interrupt(self);
    g_array_append_vals(self->queued, actions->data, actions->len);
    if (stage != QP_ADVICE_READY && qp_seat_takes_input(self))
        qp_adviser_ask(self->adviser, qp_seat_state(self));
    qp_seat_take_advised_card(self);
    qp_seat_proceed(self);
}

void qp_seat_read_on(QpSeat *self)
{
    if (qp_seat_line(self) != NULL)
        g_array_remove_index(self->lines, 0);
    qp_seat_proceed(self);
}

bool qp_seat_choose(QpSeat *self, QpCell cell)
{
    if (qp_seat_line(self) != NULL) {
        qp_seat_read_on(self);
        return false;
    }
    qp_seat_catch_up(self);
    bool looks = qp_seat_takes_input(self) &&
                 self->controls->choose(qp_seat_state(self), &self->intent, cell, self->queued) ==
                     QP_CHOICE_LOOKS;
    qp_seat_proceed(self);
    return looks;
}

void qp_seat_toggle_waypoint(QpSeat *self, QpCell cell)
{
    qp_seat_catch_up(self);
    if (qp_seat_takes_input(self) && self->controls->toggle_waypoint != NULL &&
        self->controls->toggle_waypoint(qp_seat_state(self), &self->intent, cell))
        qp_seat_proceed(self);
    else
        qp_seat_choose(self, cell);
}

void qp_seat_drop(QpSeat *self, QpCell cell)
{
    if (self->controls->drop == NULL || self->is_ahead || !qp_seat_takes_input(self))
        return;
    qp_seat_catch_up(self);
    self->controls->drop(qp_seat_state(self), &self->intent, cell, self->queued);
    qp_seat_proceed(self);
}

void qp_seat_steer(QpSeat *self, int direction)
{
    qp_seat_catch_up(self);
    if (qp_seat_takes_input(self))
        self->controls->steer(qp_seat_state(self), &self->intent, direction, self->queued);
    qp_seat_proceed(self);
}

void qp_seat_deselect(QpSeat *self)
{
    if (qp_seat_line(self) != NULL)
        g_array_set_size(self->lines, 0);
    qp_seat_interrupt(self);
    qp_seat_proceed(self);
}

void qp_seat_select_next(QpSeat *self)
{
    qp_seat_catch_up(self);
    int piece = self->controls->next_piece(qp_seat_state(self), self->intent.piece);
    self->intent = (QpIntent){piece, QP_NO_CELL, QP_NO_CELL};
    qp_seat_proceed(self);
}

void qp_seat_take(QpSeat *self, QpOfferKind kind, int ref)
{
    qp_seat_catch_up(self);
    g_autoptr(GArray) offers = qp_seat_offers(self, kind, self->intent.piece, NULL);
    int piece = kind == QP_OFFER_CARD ? -1 : self->intent.piece;

    self->intent = (QpIntent){piece, QP_NO_CELL, QP_NO_CELL,
                              qp_offers_have(offers, ref) ? kind : QP_OFFER_NONE, ref};
    qp_seat_proceed(self);
}

void qp_seat_take_next(QpSeat *self, QpOfferKind kind)
{
    qp_seat_catch_up(self);
    g_autoptr(GArray) offers = qp_seat_offers(self, kind, self->intent.piece, NULL);
    int next = qp_offers_next(offers, self->intent.offer == kind ? self->intent.ref : -1);

    if (next >= 0)
        qp_seat_take(self, kind, next);
    else
        qp_seat_proceed(self);
}

void qp_seat_pass(QpSeat *self, bool warns)
{
    g_autoptr(GArray) marks = qp_marks_new();
    g_autofree char *warning = warns && !self->has_warned
                                   ? self->controls->warn_of_pass(qp_seat_state(self), marks)
                                   : NULL;

    qp_seat_interrupt(self);
    self->has_warned = warning != NULL;
    if (!self->has_warned)
        g_array_append_val(self->queued, self->controls->pass);
    qp_seat_proceed(self);
}
