/* Undo, redo and restart, within a campaign's restrictions. */
#include "play/controller-private.h"

static void rewind_with(QpPlayController *self, void (*go_back)(QpMatch *match))
{
    qp_controller_interrupt(self);
    self->is_paused = true;
    go_back(self->match);
    g_array_set_size(self->lines, 0);
    if (go_back == qp_match_restart && self->suspended == NULL) {
        self->redo_assistance = MAX(self->redo_assistance, self->assistance);
        self->assistance = QP_ASSISTANCE_NONE;
    }
    if (go_back == qp_match_restart)
        qp_controller_queue_opening_lines(self);
    QP_CONTROLLER_NOTIFY(self, rewound, qp_controller_state(self));
    qp_controller_proceed(self);
}

bool qp_controller_may_undo(QpPlayController *self)
{
    if (!qp_history_can_undo(qp_match_history(self->match)) ||
        qp_match_first_local_side(self->match) < 0)
        return false;
    return self->suspended != NULL || self->restrictions.undo == QP_UNDO_FREE ||
           (self->restrictions.undo == QP_UNDO_TURN &&
            qp_controller_state(self)->n_actions > self->undo_floor &&
            qp_match_player(self->match, qp_controller_state(self)->turn) == QP_PLAYER_LOCAL);
}

void qp_controller_undo(QpPlayController *self)
{
    rewind_with(self, qp_match_undo);
}

bool qp_controller_offers_milestone_undo(QpPlayController *self)
{
    return self->controls->has_milestones &&
           (self->restrictions.undo == QP_UNDO_FREE || self->suspended != NULL);
}

static void undo_to_milestone(QpMatch *match)
{
    const QpControls *controls = qp_match_state(match)->setup->game_type->controls;
    int count = controls->count_milestones(qp_match_state(match));

    while (qp_history_can_undo(qp_match_history(match)) &&
           controls->count_milestones(qp_match_state(match)) == count)
        qp_match_undo(match);
}

void qp_controller_undo_to_milestone(QpPlayController *self)
{
    rewind_with(self, undo_to_milestone);
}

void qp_controller_restart(QpPlayController *self)
{
    const QpSetup *setup = qp_controller_state(self)->setup;

    /* A match in progress is only rewound, so that redo can bring it back after a slip. */
    bool is_under_way = qp_controller_state(self)->status == QP_STATUS_PLAYING &&
                        qp_history_can_undo(qp_match_history(self->match));

    /* Where undo is limited, a new match is started, since redo would get round the limit. */
    if (setup->is_endless && self->varies_seed && self->suspended == NULL && !is_under_way)
        qp_controller_start(self, setup, g_random_int());
    else if (self->restrictions.undo != QP_UNDO_FREE && self->suspended == NULL)
        qp_controller_start(self, setup, qp_controller_state(self)->seed);
    else
        rewind_with(self, qp_match_restart);
}

void qp_controller_redo(QpPlayController *self)
{
    g_autoptr(GArray) events = qp_events_new();

    qp_controller_interrupt(self);
    self->is_paused = true;
    g_array_set_size(self->lines, 0);
    if (self->suspended == NULL)
        qp_controller_note_assistance(self, self->redo_assistance);
    qp_match_redo(self->match, events);
    qp_controller_announce(self, events);
}
