/* The play controller's handling of clicks, keys and hints. */
#include "play/controller-private.h"

QpHintStatus qp_controller_hint_status(QpPlayController *self)
{
    return qp_hint_task_status(self->hint_task, qp_controller_state(self));
}

void qp_controller_hint(QpPlayController *self)
{
    g_autoptr(GArray) marks = qp_marks_new();
    g_autoptr(GArray) actions = qp_actions_new();
    QpHintStatus status = qp_controller_hint_status(self);
    if (status == QP_HINT_SEARCHING)
        return;

    if (status == QP_HINT_READY)
        g_free(qp_hint_task_present(self->hint_task, marks, actions));
    qp_controller_interrupt(self);
    g_array_append_vals(self->queued, actions->data, actions->len);
    if (status != QP_HINT_READY && qp_controller_takes_input(self))
        qp_hint_task_ask(self->hint_task, qp_controller_state(self));
    qp_controller_pick_hinted_card(self);
    qp_controller_proceed(self);
}

void qp_controller_next_line(QpPlayController *self)
{
    if (qp_controller_dialogue_line(self) != NULL)
        g_array_remove_index(self->lines, 0);
    qp_controller_proceed(self);
}

bool qp_controller_click(QpPlayController *self, QpCell cell)
{
    if (qp_controller_dialogue_line(self) != NULL) {
        qp_controller_next_line(self);
        return false;
    }
    qp_controller_catch_up(self);
    qp_match_retry_search(self->match);
    bool looks = qp_controller_takes_input(self) &&
                 self->controls->choose(qp_controller_state(self), &self->intent, cell,
                                        self->queued) == QP_CHOICE_LOOKS;
    qp_controller_proceed(self);
    return looks;
}

static bool toggle_waypoint(QpPlayController *self, QpCell cell)
{
    qp_controller_catch_up(self);
    return qp_controller_takes_input(self) && self->controls->has_waypoints &&
           self->controls->toggle_waypoint(qp_controller_state(self), &self->intent, cell);
}

void qp_controller_toggle_waypoint(QpPlayController *self, QpCell cell)
{
    if (toggle_waypoint(self, cell))
        qp_controller_proceed(self);
    else
        qp_controller_click(self, cell);
}

void qp_controller_try_waypoint(QpPlayController *self, QpCell cell)
{
    toggle_waypoint(self, cell);
    qp_controller_proceed(self);
}

/* A piece can be dragged if a click on it, with nothing selected, would select it. */
bool qp_controller_pick_up(QpPlayController *self, QpCell cell)
{
    if (!self->controls->has_piece_drag || !qp_controller_takes_input(self))
        return false;

    g_autoptr(GArray) unplayed = qp_actions_new();
    QpIntent intent = QP_NO_INTENT;

    qp_controller_catch_up(self);
    if (qp_controller_takes_input(self) && qp_state_piece_at(qp_controller_state(self), cell) >= 0)
        self->controls->choose(qp_controller_state(self), &intent, cell, unplayed);
    if (intent.piece >= 0)
        self->intent = intent;
    qp_controller_proceed(self);
    return intent.piece >= 0;
}

void qp_controller_drop(QpPlayController *self, QpCell cell)
{
    if (!self->controls->has_piece_drag || self->is_animating || !qp_controller_takes_input(self))
        return;
    qp_controller_catch_up(self);
    self->controls->drop(qp_controller_state(self), &self->intent, cell, self->queued);
    qp_controller_proceed(self);
}

void qp_controller_step(QpPlayController *self, int direction)
{
    qp_controller_catch_up(self);
    if (qp_controller_takes_input(self))
        self->controls->take_step(qp_controller_state(self), &self->intent, direction,
                                  self->queued);
    qp_controller_proceed(self);
}

void qp_controller_deselect(QpPlayController *self)
{
    if (qp_controller_dialogue_line(self) != NULL)
        g_array_set_size(self->lines, 0);
    qp_controller_interrupt(self);
    qp_controller_proceed(self);
}

void qp_controller_select_next(QpPlayController *self)
{
    qp_controller_catch_up(self);
    int piece = self->controls->next_piece(qp_controller_state(self), self->intent.piece);
    self->intent = (QpIntent){piece, QP_NO_CELL, QP_NO_CELL};
    qp_controller_proceed(self);
}

void qp_controller_pick_offer(QpPlayController *self, QpOfferKind kind, int ref)
{
    qp_controller_catch_up(self);
    g_autoptr(GArray) offers = qp_controller_offers(self, kind, self->intent.piece, NULL);
    int piece = kind == QP_OFFER_CARD ? -1 : self->intent.piece;

    self->intent = (QpIntent){piece, QP_NO_CELL, QP_NO_CELL,
                              qp_offers_have(offers, ref) ? kind : QP_OFFER_NONE, ref};
    qp_controller_proceed(self);
}

void qp_controller_pick_next_offer(QpPlayController *self, QpOfferKind kind)
{
    qp_controller_catch_up(self);
    g_autoptr(GArray) offers = qp_controller_offers(self, kind, self->intent.piece, NULL);
    int next = qp_offers_next(offers, self->intent.offer == kind ? self->intent.ref : -1);

    if (next >= 0)
        qp_controller_pick_offer(self, kind, next);
    else
        qp_controller_proceed(self);
}

void qp_controller_end_turn(QpPlayController *self, bool warns)
{
    g_autoptr(GArray) marks = qp_marks_new();
    g_autofree char *warning = warns && !self->has_warned
                                   ? self->controls->warn_of_end_turn(qp_controller_state(self),
                                                                      self->is_touch_screen, marks)
                                   : NULL;

    qp_controller_interrupt(self);
    self->has_warned = warning != NULL;
    if (!self->has_warned)
        g_array_append_val(self->queued, self->controls->end_turn);
    qp_controller_proceed(self);
}
