#include "play/controller-private.h"

#include "analysis/solutions.h"
#include "base/i18n.h"
#include "play/captions.h"
#include "rules/story.h"

G_DEFINE_FINAL_TYPE(QpSeat, qp_seat, G_TYPE_OBJECT)

enum {
    STARTED,
    CHANGED,
    PLAYED,
    REWOUND,
    ACHIEVED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void finalize(GObject *object)
{
    g_clear_object(&QP_SEAT(object)->match);
    g_free(QP_SEAT(object)->refusal);
    g_clear_object(&QP_SEAT(object)->own);
    g_array_unref(QP_SEAT(object)->queued);
    g_array_unref(QP_SEAT(object)->lines);
    g_clear_pointer(&QP_SEAT(object)->proved, qp_setup_unref);
    g_clear_pointer(&QP_SEAT(object)->credit.owned_cards, g_hash_table_unref);
    qp_adviser_free(QP_SEAT(object)->adviser);
    G_OBJECT_CLASS(qp_seat_parent_class)->finalize(object);
}

static void qp_seat_class_init(QpSeatClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    signals[STARTED] = g_signal_new("started", QP_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 0);
    signals[CHANGED] = g_signal_new("changed", QP_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 0);
    signals[ACHIEVED] = g_signal_new("achieved", QP_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
    signals[PLAYED] = g_signal_new("played", QP_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER);
    signals[REWOUND] = g_signal_new("rewound", QP_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_POINTER);
}

void qp_seat_take_advised_card(QpSeat *self)
{
    if (qp_seat_hint_stage(self) != QP_ADVICE_READY)
        return;

    int card = qp_adviser_first_action(self->adviser).ref;
    qp_seat_note_assistance(self, QP_ASSISTANCE_HINT);
    if (self->controls->card_at_hand != NULL && card >= 0)
        self->intent = (QpIntent){-1, QP_NO_CELL, QP_NO_CELL, QP_OFFER_CARD, card};
}

static void show_news(gpointer seat)
{
    qp_seat_take_advised_card(seat);
    if (!QP_SEAT(seat)->is_ahead)
        qp_seat_proceed(seat);
}

static void qp_seat_init(QpSeat *self)
{
    self->adviser = qp_adviser_new(show_news, self);
    self->queued = qp_actions_new();
    self->lines = qp_events_new();
    self->intent = QP_NO_INTENT;
}

QpSeat *qp_seat_new(void)
{
    return g_object_new(QP_TYPE_SEAT, NULL);
}

const QpState *qp_seat_state(QpSeat *self)
{
    return qp_match_state(self->match);
}

const QpControls *qp_seat_controls(QpSeat *self)
{
    return self->controls;
}

const QpIntent *qp_seat_intent(QpSeat *self)
{
    return &self->intent;
}

QpMatch *qp_seat_match(QpSeat *self)
{
    return self->match;
}

int qp_seat_viewer(QpSeat *self)
{
    return self->viewer;
}

bool qp_seat_takes_input(QpSeat *self)
{
    return qp_seat_state(self)->status == QP_STATUS_PLAYING && self->own == NULL &&
           self->lines->len == 0 && !qp_match_is_computers_turn(self->match);
}

QpTerms qp_seat_terms(QpSeat *self)
{
    return self->terms;
}

void qp_seat_set_terms(QpSeat *self, QpTerms terms)
{
    self->terms = terms;
}

void qp_seat_set_proved(QpSeat *self, const QpSetup *setup)
{
    G_GNUC_UNUSED g_autoptr(QpSetup) old = self->proved;
    self->proved = setup != NULL ? qp_setup_ref(setup) : NULL;
}

const QpEvent *qp_seat_line(QpSeat *self)
{
    return self->lines->len > 0 && !self->is_ahead ? &g_array_index(self->lines, QpEvent, 0) : NULL;
}

guint qp_seat_count_lines(QpSeat *self)
{
    return self->lines->len;
}

void qp_seat_set_varies_seed(QpSeat *self, bool varies)
{
    self->varies_seed = varies;
}

gint64 qp_seat_best(QpSeat *self)
{
    return self->best;
}

bool qp_seat_is_watching(QpSeat *self)
{
    return self->own != NULL;
}

bool qp_seat_is_paused(QpSeat *self)
{
    return self->is_paused || !qp_history_can_redo(qp_match_history(self->match));
}

bool qp_seat_has_warned(QpSeat *self)
{
    return self->has_warned;
}

char *qp_seat_present(QpSeat *self, GArray *marks)
{
    const QpState *state = qp_seat_state(self);

    if (self->own != NULL)
        return g_strdup(_("This is the recorded solution. Undo and redo step through it."));
    if (qp_seat_line(self) != NULL) {
        qp_marks_add(marks, qp_seat_line(self)->to, QP_MARK_SELECTED);
        return g_strdup(_("Click, or press Enter, to go on. Escape skips."));
    }
    if (!qp_seat_takes_input(self))
        return g_strdup(state->status == QP_STATUS_PLAYING ? _("The computer is playing.") : "");
    if (self->has_warned)
        return self->controls->warn_of_pass(state, marks);

    g_autoptr(GArray) advised = qp_actions_new();
    QpAdviceStage stage = qp_seat_hint_stage(self);
    if (stage != QP_ADVICE_NONE && self->intent.piece < 0)
        return qp_adviser_present(self->adviser, marks, advised);

    g_autofree char *hint = self->controls->present(state, &self->intent, marks);
    return self->refusal != NULL ? g_strconcat(self->refusal, ".", NULL) : g_steal_pointer(&hint);
}

GArray *qp_seat_offers(QpSeat *self, QpOfferKind kind, int piece, char **caption)
{
    const QpState *state = qp_seat_state(self);
    GArray *offers = qp_offers_new();

    if (kind == QP_OFFER_SKILL && piece >= 0 && self->controls->list_skills != NULL)
        self->controls->list_skills(state, piece, offers);
    g_autofree char *words = kind == QP_OFFER_CARD && self->controls->list_hand != NULL
                                 ? self->controls->list_hand(state, self->viewer, offers)
                                 : NULL;
    for (guint i = 0; i < offers->len; i++)
        g_array_index(offers, QpOffer, i).is_available &= qp_seat_takes_input(self);
    if (caption != NULL)
        *caption = g_steal_pointer(&words);
    return offers;
}

static void show(QpSeat *self)
{
    const QpState *state = qp_seat_state(self);

    if (qp_seat_takes_input(self))
        self->viewer = state->turn;
    if (self->intent.piece >= 0 && !qp_cell_is_set(state->pieces[self->intent.piece].at))
        self->intent = QP_NO_INTENT;
    self->is_ahead = false;
    g_signal_emit(self, signals[CHANGED], 0);
}

static void note_achievement(QpSeat *self)
{
    const QpState *state = qp_seat_state(self);
    const QpRuleset *ruleset = state->setup->ruleset;
    if (self->own != NULL)
        return;

    if (!qp_history_can_redo(qp_match_history(self->match)))
        self->redo_assistance = QP_ASSISTANCE_NONE;
    qp_seat_settle_credit(self);
    if (!self->credit.is_earned || (state->status != QP_STATUS_WON && !state->setup->is_endless))
        return;

    gint64 score = ruleset->score(state);
    bool is_better =
        self->credit.assistance == QP_ASSISTANCE_NONE &&
        (self->best < 0 || (ruleset->high_score_is_best ? score > self->best : score < self->best));
    self->best = is_better ? score : self->best;
    if (is_better || state->status == QP_STATUS_WON)
        g_signal_emit(self, signals[ACHIEVED], 0);
}

/* A solution that is being watched stops for nobody's words. */
static void note_lines(QpSeat *self, const GArray *events)
{
    for (guint i = 0; i < events->len && self->own == NULL; i++) {
        if (g_array_index(events, QpEvent, i).kind == QP_EVENT_SAID)
            g_array_append_val(self->lines, g_array_index(events, QpEvent, i));
    }
}

void qp_seat_note_opening(QpSeat *self)
{
    const QpState *state = qp_seat_state(self);

    g_array_set_size(self->lines, 0);
    if (state->n_actions == 0) {
        g_autoptr(GArray) events = qp_story_opening(state->setup, state->seed);
        note_lines(self, events);
    }
}

/* With one side, a turn is one action. */
static void note_turn(QpSeat *self)
{
    const QpState *state = qp_seat_state(self);

    if (self->own != NULL)
        return;
    if (state->setup->n_sides == 1 && self->controls->warn_of_pass == NULL)
        self->undo_floor = MAX(self->undo_floor, state->n_actions - 1);
    else if (state->turn != self->turn || state->round != self->round)
        self->undo_floor = state->n_actions;
    self->turn = state->turn;
    self->round = state->round;
}

void qp_seat_announce(QpSeat *self, const GArray *events)
{
    QpAction action = qp_history_last_action(qp_match_history(self->match));

    self->is_ahead = true;
    note_turn(self);
    note_lines(self, events);
    note_achievement(self);
    g_signal_emit(self, signals[PLAYED], 0, qp_seat_state(self), &action, events);
}

static bool has_queue(QpSeat *self)
{
    return self->n_dequeued < self->queued->len && qp_seat_takes_input(self);
}

static void clear_queue(QpSeat *self)
{
    g_array_set_size(self->queued, 0);
    self->n_dequeued = 0;
}

static void act_on_queue(QpSeat *self)
{
    g_autoptr(GArray) events = qp_events_new();
    g_autoptr(GError) error = NULL;
    int side = qp_seat_state(self)->turn;

    if (qp_match_act(self->match, g_array_index(self->queued, QpAction, self->n_dequeued++), events,
                     &error)) {
        qp_seat_note_actor(self, side, false);
        qp_seat_announce(self, events);
        return;
    }
    clear_queue(self);
    self->refusal = qp_caption_capitalised(error->message);
    show(self);
}

void qp_seat_proceed(QpSeat *self)
{
    g_autoptr(GArray) events = qp_events_new();

    show(self);
    if (self->lines->len > 0)
        return;

    int side = qp_seat_state(self)->turn;
    if (has_queue(self)) {
        act_on_queue(self);
    } else if (self->own != NULL && !qp_seat_is_paused(self)) {
        qp_match_redo(self->match, events);
        qp_seat_announce(self, events);
    } else if (self->own == NULL && qp_match_step(self->match, events)) {
        qp_seat_note_actor(self, side, true);
        qp_seat_announce(self, events);
    }
}

void qp_seat_catch_up(QpSeat *self)
{
    while (self->is_ahead) {
        show(self);
        if (has_queue(self))
            act_on_queue(self);
    }
    clear_queue(self);
    g_clear_pointer(&self->refusal, g_free);
    self->has_warned = false;
}

void qp_seat_interrupt(QpSeat *self)
{
    self->intent = QP_NO_INTENT;
    clear_queue(self);
    qp_adviser_dismiss(self->adviser);
    qp_seat_catch_up(self);
}

/* Takes the match. */
static void sit_down_at(QpSeat *self, QpMatch *match, bool tells_opening)
{
    g_autoptr(QpMatch) old = self->match;

    if (old != NULL)
        g_signal_handlers_disconnect_by_data(old, self);
    self->match = match;
    self->controls = qp_controls_for(qp_seat_state(self)->setup->ruleset);
    self->viewer = MAX(qp_match_first_person(match), 0);
    self->is_ahead = self->is_paused = false;
    g_signal_connect_object(match, "ready", G_CALLBACK(show_news), self, G_CONNECT_SWAPPED);
    qp_seat_interrupt(self);
    g_array_set_size(self->lines, 0);
    if (tells_opening)
        qp_seat_note_opening(self);
    g_signal_emit(self, signals[STARTED], 0);
    g_signal_emit(self, signals[REWOUND], 0, qp_seat_state(self));
    qp_seat_proceed(self);
}

void qp_seat_start(QpSeat *self, const QpSetup *setup, guint32 seed)
{
    QpMatch *match = qp_match_new(setup, seed);

    if (self->match != NULL)
        qp_match_take_players(match, self->own != NULL ? self->own : self->match);
    if (self->match == NULL || qp_seat_state(self)->setup != setup) {
        self->best = -1;
        qp_seat_set_proved(self, NULL);
    }
    self->assistance = self->redo_assistance = QP_ASSISTANCE_NONE;
    self->credit = (QpCredit){.owned_cards = self->credit.owned_cards};
    self->undo_floor = 0;
    self->turn = qp_match_state(match)->turn;
    self->round = qp_match_state(match)->round;
    g_clear_object(&self->own);
    sit_down_at(self, match, true);
}

void qp_seat_set_best(QpSeat *self, gint64 best)
{
    self->best = best;
    show_news(self);
}

const QpSetup *qp_seat_proved_setup(QpSeat *self)
{
    return self->proved != NULL ? self->proved : qp_seat_state(self)->setup;
}

void qp_seat_watch(QpSeat *self, const QpSolution *solution)
{
    if (self->own == NULL)
        self->own = g_object_ref(self->match);
    qp_seat_note_assistance(self, QP_ASSISTANCE_SOLUTION);
    sit_down_at(self, qp_match_new_replay(qp_seat_proved_setup(self), solution), false);
}

static void watch_best_solution(QpSeat *self)
{
    const QpSolution *solution = qp_best_solution(qp_seat_proved_setup(self));
    if (solution != NULL) {
        qp_seat_watch(self, solution);
        return;
    }
    g_free(self->refusal);
    self->refusal = g_strdup(_("This level’s solutions pass the limit on the time to replay them"));
    show(self);
}

void qp_seat_set_watching(QpSeat *self, bool is_watching)
{
    if (is_watching && self->own == NULL)
        watch_best_solution(self);
    else if (!is_watching && self->own != NULL)
        sit_down_at(self, g_steal_pointer(&self->own), false);
}

void qp_seat_go_on_from(QpSeat *self, const QpSolution *solution)
{
    QpMatch *match = qp_match_new_after(qp_seat_state(self)->setup, solution);

    self->assistance = self->credit.assistance = QP_ASSISTANCE_SOLUTION;
    self->credit.is_earned = true;
    self->undo_floor = qp_match_state(match)->n_actions;
    self->turn = qp_match_state(match)->turn;
    self->round = qp_match_state(match)->round;
    g_clear_object(&self->own);
    sit_down_at(self, match, false);
}

void qp_seat_set_paused(QpSeat *self, bool is_paused)
{
    qp_seat_interrupt(self);
    self->is_paused = is_paused;
    qp_seat_proceed(self);
}
