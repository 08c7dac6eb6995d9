#include "play/controller-private.h"

#include "analysis/solutions.h"
#include "base/error.h"
#include "base/i18n.h"
#include "play/captions.h"
#include "rules/story.h"

void qp_controller_pick_hinted_card(QpPlayController *self)
{
    if (qp_controller_hint_status(self) != QP_HINT_READY)
        return;

    int card = qp_hint_task_first_action(self->hint_task).ref;
    qp_controller_note_assistance(self, QP_ASSISTANCE_HINT);
    if (self->controls->has_default_card && card >= 0)
        self->intent = (QpIntent){-1, QP_NO_CELL, QP_NO_CELL, QP_OFFER_CARD, card};
}

/* Shows the result of a job, unless an animation is running, at whose end it will show anyway. */
static void refresh_when_idle(void *data)
{
    QpPlayController *self = data;

    qp_controller_pick_hinted_card(self);
    if (!self->is_animating)
        qp_controller_proceed(self);
}

QpPlayController *qp_controller_new(void)
{
    QpPlayController *self = g_rc_box_new0(QpPlayController);

    self->hint_task = qp_hint_task_new(refresh_when_idle, self);
    self->subscribers = g_array_new(FALSE, FALSE, sizeof(QpSubscriber));
    self->queued = qp_actions_new();
    self->lines = qp_events_new();
    self->intent = QP_NO_INTENT;
    return self;
}

static void clear_controller(gpointer data)
{
    QpPlayController *self = data;

    g_clear_pointer(&self->match, qp_match_free);
    g_clear_pointer(&self->suspended, qp_match_free);
    g_clear_pointer(&self->solution_setup, qp_setup_unref);
    g_clear_pointer(&self->eligibility.owned_cards, g_hash_table_unref);
    g_array_unref(self->subscribers);
    g_array_unref(self->queued);
    g_array_unref(self->lines);
    qp_hint_task_free(self->hint_task);
    g_free(self->refusal);
}

QpPlayController *qp_controller_ref(QpPlayController *self)
{
    return g_rc_box_acquire(self);
}

void qp_controller_unref(QpPlayController *self)
{
    g_rc_box_release_full(self, clear_controller);
}

void qp_controller_add_listener(QpPlayController *self, const QpControllerListener *listener,
                                void *data)
{
    g_array_append_vals(self->subscribers, &(QpSubscriber){listener, data}, 1);
}

void qp_controller_remove_listener(QpPlayController *self, void *data)
{
    for (guint i = self->subscribers->len; i-- > 0;) {
        if (g_array_index(self->subscribers, QpSubscriber, i).data == data)
            g_array_remove_index(self->subscribers, i);
    }
}

const QpState *qp_controller_state(QpPlayController *self)
{
    return qp_match_state(self->match);
}

const QpControls *qp_controller_controls(QpPlayController *self)
{
    return self->controls;
}

const QpIntent *qp_controller_intent(QpPlayController *self)
{
    return &self->intent;
}

QpMatch *qp_controller_match(QpPlayController *self)
{
    return self->match;
}

int qp_controller_viewer(QpPlayController *self)
{
    return self->viewer;
}

bool qp_controller_takes_input(QpPlayController *self)
{
    return qp_controller_state(self)->status == QP_STATUS_PLAYING && self->suspended == NULL &&
           self->lines->len == 0 && qp_match_player_in_turn(self->match) == QP_PLAYER_LOCAL;
}

bool qp_controller_shows_result(QpPlayController *self)
{
    return qp_controller_state(self)->status != QP_STATUS_PLAYING && !self->is_animating &&
           self->lines->len == 0;
}

QpStatus qp_controller_own_status(QpPlayController *self)
{
    if (self->suspended != NULL)
        return qp_match_state(self->suspended)->status;
    return qp_controller_shows_result(self) ? qp_controller_state(self)->status : QP_STATUS_PLAYING;
}

QpRestrictions qp_controller_restrictions(QpPlayController *self)
{
    return self->restrictions;
}

void qp_controller_set_restrictions(QpPlayController *self, QpRestrictions restrictions)
{
    self->restrictions = restrictions;
}

void qp_controller_set_solution_setup(QpPlayController *self, const QpSetup *setup)
{
    G_GNUC_UNUSED g_autoptr(QpSetup) old = self->solution_setup;
    self->solution_setup = setup != NULL ? qp_setup_ref(setup) : NULL;
}

const QpEvent *qp_controller_dialogue_line(QpPlayController *self)
{
    return self->lines->len > 0 && !self->is_animating ? &g_array_index(self->lines, QpEvent, 0)
                                                       : NULL;
}

guint qp_controller_count_lines(QpPlayController *self)
{
    return self->lines->len;
}

void qp_controller_set_varies_seed(QpPlayController *self, bool varies)
{
    self->varies_seed = varies;
}

gint64 qp_controller_best(QpPlayController *self)
{
    return self->best;
}

bool qp_controller_is_watching(QpPlayController *self)
{
    return self->suspended != NULL;
}

bool qp_controller_is_paused(QpPlayController *self)
{
    return self->is_paused || !qp_history_can_redo(qp_match_history(self->match));
}

bool qp_controller_has_warned(QpPlayController *self)
{
    return self->has_warned;
}

static char *describe_wait(QpPlayController *self)
{
    const QpState *state = qp_controller_state(self);
    if (state->status != QP_STATUS_PLAYING)
        return g_strdup("");
    if (qp_match_has_search_failed(self->match))
        return g_strdup(_("The computer stopped with an error. Click the board to try again."));
    if (qp_match_player_in_turn(self->match) != QP_PLAYER_REMOTE)
        return g_strdup(_("The computer is playing."));

    g_autofree char *side = qp_caption_for_side(state->setup, state->turn);
    return g_strdup_printf(_("%s to play"), side);
}

char *qp_controller_present(QpPlayController *self, GArray *marks)
{
    const QpState *state = qp_controller_state(self);

    if (self->suspended != NULL)
        return g_strdup(_("This is the recorded solution. Undo and redo step through it."));
    if (qp_controller_dialogue_line(self) != NULL) {
        qp_marks_add(marks, qp_controller_dialogue_line(self)->at, QP_MARK_SELECTED);
        return g_strdup(self->is_touch_screen
                            ? _("Tap to go on.")
                            : _("Click, or press Enter, to go on. Escape skips."));
    }
    if (!qp_controller_takes_input(self))
        return describe_wait(self);
    if (self->has_warned)
        return self->controls->warn_of_end_turn(state, self->is_touch_screen, marks);

    g_autoptr(GArray) advised = qp_actions_new();
    QpHintStatus status = qp_controller_hint_status(self);
    if (status != QP_HINT_NONE && self->intent.piece < 0)
        return qp_hint_task_present(self->hint_task, marks, advised);

    g_autofree char *hint =
        self->controls->present(state, &self->intent, self->is_touch_screen, marks);
    return self->refusal != NULL ? g_strconcat(self->refusal, ".", NULL) : g_steal_pointer(&hint);
}

GArray *qp_controller_offers(QpPlayController *self, QpOfferKind kind, int piece, char **caption)
{
    const QpState *state = qp_controller_state(self);
    GArray *offers = qp_offers_new();

    if (kind == QP_OFFER_SKILL && piece >= 0 && self->controls->has_skills)
        self->controls->list_skills(state, piece, offers);
    g_autofree char *words = kind == QP_OFFER_CARD && self->controls->hand_style != QP_HAND_NONE
                                 ? self->controls->list_hand(state, self->viewer, offers)
                                 : NULL;
    for (guint i = 0; i < offers->len; i++)
        g_array_index(offers, QpOffer, i).is_available &= qp_controller_takes_input(self);
    if (caption != NULL)
        *caption = g_steal_pointer(&words);
    return offers;
}

static void show(QpPlayController *self)
{
    const QpState *state = qp_controller_state(self);

    if (qp_controller_takes_input(self))
        self->viewer = state->turn;
    if (self->intent.piece >= 0 && !qp_cell_is_set(state->pieces[self->intent.piece].at))
        self->intent = QP_NO_INTENT;
    self->is_animating = false;
    QP_CONTROLLER_NOTIFY(self, changed);
}

void qp_controller_set_touch_screen(QpPlayController *self, bool is_touch_screen)
{
    self->is_touch_screen = is_touch_screen;
    if (self->match != NULL && !self->is_animating)
        show(self);
}

bool qp_controller_is_touch_screen(QpPlayController *self)
{
    return self->is_touch_screen;
}

static void note_achievement(QpPlayController *self)
{
    const QpState *state = qp_controller_state(self);
    const QpGameType *game_type = state->setup->game_type;
    if (self->suspended != NULL)
        return;

    if (!qp_history_can_redo(qp_match_history(self->match)))
        self->redo_assistance = QP_ASSISTANCE_NONE;
    qp_controller_update_eligibility(self);
    if (!self->eligibility.is_earned ||
        (state->status != QP_STATUS_WON && !state->setup->is_endless))
        return;

    gint64 score = game_type->rules->score(state);
    bool is_better =
        self->eligibility.assistance == QP_ASSISTANCE_NONE &&
        (self->best < 0 ||
         (game_type->rules->high_score_is_best ? score > self->best : score < self->best));
    self->best = is_better ? score : self->best;
    if (is_better || state->status == QP_STATUS_WON)
        QP_CONTROLLER_NOTIFY(self, achieved);
}

/* Queues the lines of dialogue among some events. A watched solution shows none. */
static void note_lines(QpPlayController *self, const GArray *events)
{
    for (guint i = 0; i < events->len && self->suspended == NULL; i++) {
        if (g_array_index(events, QpEvent, i).kind == QP_EVENT_LINE_SPOKEN)
            g_array_append_val(self->lines, g_array_index(events, QpEvent, i));
    }
}

void qp_controller_queue_opening_lines(QpPlayController *self)
{
    const QpState *state = qp_controller_state(self);

    g_array_set_size(self->lines, 0);
    if (state->n_actions == 0) {
        g_autoptr(GArray) events = qp_story_opening_events(state->setup, state->seed);
        note_lines(self, events);
    }
}

/* Raises the undo floor when a turn ends. In a solitaire game each action is a turn. */
static void note_turn(QpPlayController *self)
{
    const QpState *state = qp_controller_state(self);

    if (self->suspended != NULL)
        return;
    if (!qp_game_has(state->setup->game_type, QP_FEATURE_OPPONENTS))
        self->undo_floor = MAX(self->undo_floor, state->n_actions - 1);
    else if (state->turn != self->turn || state->round != self->round)
        self->undo_floor = state->n_actions;
    self->turn = state->turn;
    self->round = state->round;
}

void qp_controller_announce(QpPlayController *self, const GArray *events)
{
    QpAction action = qp_history_last_action(qp_match_history(self->match));

    self->is_animating = true;
    note_turn(self);
    note_lines(self, events);
    note_achievement(self);
    QP_CONTROLLER_NOTIFY(self, played, qp_controller_state(self), action, events);
}

static bool has_queue(QpPlayController *self)
{
    return self->n_dequeued < self->queued->len && qp_controller_takes_input(self);
}

static void clear_queue(QpPlayController *self)
{
    g_array_set_size(self->queued, 0);
    self->n_dequeued = 0;
}

static void act_on_queue(QpPlayController *self)
{
    g_autoptr(GArray) events = qp_events_new();
    g_autoptr(GError) error = NULL;
    int side = qp_controller_state(self)->turn;

    if (qp_match_act(self->match, g_array_index(self->queued, QpAction, self->n_dequeued++), events,
                     &error)) {
        qp_controller_note_actor(self, side, false);
        qp_controller_announce(self, events);
        return;
    }
    clear_queue(self);
    self->refusal = qp_caption_capitalised(qp_error_for_player(error));
    show(self);
}

void qp_controller_proceed(QpPlayController *self)
{
    g_autoptr(GArray) events = qp_events_new();

    show(self);
    if (self->lines->len > 0)
        return;

    int side = qp_controller_state(self)->turn;
    if (has_queue(self)) {
        act_on_queue(self);
    } else if (self->suspended != NULL && !qp_controller_is_paused(self)) {
        qp_match_redo(self->match, events);
        qp_controller_announce(self, events);
    } else if (self->suspended == NULL && qp_match_step(self->match, events)) {
        qp_controller_note_actor(self, side, true);
        qp_controller_announce(self, events);
    }
}

void qp_controller_catch_up(QpPlayController *self)
{
    while (self->is_animating) {
        show(self);
        if (has_queue(self))
            act_on_queue(self);
    }
    clear_queue(self);
    g_clear_pointer(&self->refusal, g_free);
    self->has_warned = false;
}

void qp_controller_interrupt(QpPlayController *self)
{
    self->intent = QP_NO_INTENT;
    clear_queue(self);
    qp_hint_task_dismiss(self->hint_task);
    qp_controller_catch_up(self);
}

/* Makes a match the current one, and takes ownership of it. */
static void attach_match(QpPlayController *self, QpMatch *match, bool tells_opening)
{
    /* The old match is freed last, since the board shows its level until the listeners have run. */
    G_GNUC_UNUSED g_autoptr(QpMatch) old = self->match;

    self->match = match;
    self->controls = qp_controller_state(self)->setup->game_type->controls;
    self->viewer = MAX(qp_match_first_local_side(match), 0);
    self->is_animating = self->is_paused = false;
    qp_match_set_listener(match, refresh_when_idle, self);
    qp_controller_interrupt(self);
    g_array_set_size(self->lines, 0);
    if (tells_opening)
        qp_controller_queue_opening_lines(self);
    QP_CONTROLLER_NOTIFY(self, started);
    QP_CONTROLLER_NOTIFY(self, rewound, qp_controller_state(self));
    qp_controller_proceed(self);
}

void qp_controller_start(QpPlayController *self, const QpSetup *setup, guint32 seed)
{
    QpMatch *match = qp_match_new(setup, seed);

    if (self->match != NULL)
        qp_match_copy_players(match, self->suspended != NULL ? self->suspended : self->match);
    if (self->match == NULL || qp_controller_state(self)->setup != setup) {
        self->best = -1;
        qp_controller_set_solution_setup(self, NULL);
    }
    self->assistance = self->redo_assistance = QP_ASSISTANCE_NONE;
    self->eligibility = (QpResultEligibility){.owned_cards = self->eligibility.owned_cards};
    self->undo_floor = 0;
    self->turn = qp_match_state(match)->turn;
    self->round = qp_match_state(match)->round;
    g_clear_pointer(&self->suspended, qp_match_free);
    attach_match(self, match, true);
}

void qp_controller_set_best(QpPlayController *self, gint64 best)
{
    self->best = best;
    refresh_when_idle(self);
}

const QpSetup *qp_controller_solution_setup(QpPlayController *self)
{
    return self->solution_setup != NULL ? self->solution_setup : qp_controller_state(self)->setup;
}

void qp_controller_watch(QpPlayController *self, const QpSolution *solution)
{
    QpMatch *replay = qp_match_new_replay(qp_controller_solution_setup(self), solution);

    if (self->suspended == NULL) {
        self->suspended = g_steal_pointer(&self->match);
        qp_match_set_listener(self->suspended, NULL, NULL);
    }
    qp_controller_note_assistance(self, QP_ASSISTANCE_SOLUTION);
    attach_match(self, replay, false);
}

static void watch_best_solution(QpPlayController *self)
{
    const QpSolution *solution = qp_best_solution(qp_controller_solution_setup(self));
    if (solution != NULL) {
        qp_controller_watch(self, solution);
        return;
    }
    g_free(self->refusal);
    self->refusal = g_strdup(_("This level’s solutions pass the limit on the time to replay them"));
    show(self);
}

void qp_controller_set_watching(QpPlayController *self, bool is_watching)
{
    if (is_watching && self->suspended == NULL)
        watch_best_solution(self);
    else if (!is_watching && self->suspended != NULL)
        attach_match(self, g_steal_pointer(&self->suspended), false);
}

void qp_controller_continue_from(QpPlayController *self, const QpSolution *solution)
{
    QpMatch *match = qp_match_new_after(qp_controller_state(self)->setup, solution);

    self->assistance = self->eligibility.assistance = QP_ASSISTANCE_SOLUTION;
    self->eligibility.is_earned = true;
    self->undo_floor = qp_match_state(match)->n_actions;
    self->turn = qp_match_state(match)->turn;
    self->round = qp_match_state(match)->round;
    g_clear_pointer(&self->suspended, qp_match_free);
    attach_match(self, match, false);
}

void qp_controller_set_paused(QpPlayController *self, bool is_paused)
{
    qp_controller_interrupt(self);
    self->is_paused = is_paused;
    qp_controller_proceed(self);
}
