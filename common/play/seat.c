#include "play/seat.h"

#include "analysis/solutions.h"
#include "base/i18n.h"
#include "play/captions.h"

struct _QpSeat {
    GObject parent;
    QpMatch *match;
    const QpControls *controls;
    QpIntent intent;
    QpAdviser *adviser;
    int viewer;
    char *refusal; /* of the last action asked for, or NULL */
    bool has_warned;
    GArray *queued; /* the QpAction of a click that takes several */
    guint n_dequeued;
    QpMatch *own; /* the game that waits while a solution is watched, or NULL */
    bool is_paused;
    bool varies_seed;
    gint64 best;
    bool is_ahead; /* of the view, which is still showing the last action */
};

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

static void show_news(gpointer seat)
{
    if (!QP_SEAT(seat)->is_ahead)
        qp_seat_proceed(seat);
}

static void qp_seat_init(QpSeat *self)
{
    self->adviser = qp_adviser_new(show_news, self);
    self->queued = qp_actions_new();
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
           !qp_match_is_computers_turn(self->match);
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
    if (self->own != NULL || qp_match_is_computer(self->match, 0) ||
        (state->status != QP_STATUS_WON && !state->setup->is_endless))
        return;

    gint64 score = ruleset->score(state);
    bool is_better =
        self->best < 0 || (ruleset->high_score_is_best ? score > self->best : score < self->best);
    self->best = is_better ? score : self->best;
    if (is_better || state->status == QP_STATUS_WON)
        g_signal_emit(self, signals[ACHIEVED], 0);
}

static void announce(QpSeat *self, const GArray *events)
{
    QpAction action = qp_history_last_action(qp_match_history(self->match));

    self->is_ahead = true;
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

    if (qp_match_act(self->match, g_array_index(self->queued, QpAction, self->n_dequeued++), events,
                     &error)) {
        announce(self, events);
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
    if (has_queue(self)) {
        act_on_queue(self);
    } else if (self->own != NULL && !qp_seat_is_paused(self)) {
        qp_match_redo(self->match, events);
        announce(self, events);
    } else if (self->own == NULL && qp_match_step(self->match, events)) {
        announce(self, events);
    }
}

/* Input never waits for an animation, and is never lost to one. */
static void take_input(QpSeat *self)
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

/* For a command that is not about the selection. It stops a walk where it is. */
static void interrupt(QpSeat *self)
{
    self->intent = QP_NO_INTENT;
    clear_queue(self);
    qp_adviser_dismiss(self->adviser);
    take_input(self);
}

/* Takes the match. */
static void sit_down_at(QpSeat *self, QpMatch *match)
{
    g_autoptr(QpMatch) old = self->match;

    if (old != NULL)
        g_signal_handlers_disconnect_by_data(old, self);
    self->match = match;
    self->controls = qp_controls_for(qp_seat_state(self)->setup->ruleset);
    self->viewer = MAX(qp_match_first_person(match), 0);
    self->is_ahead = self->is_paused = false;
    g_signal_connect_object(match, "ready", G_CALLBACK(show_news), self, G_CONNECT_SWAPPED);
    interrupt(self);
    g_signal_emit(self, signals[STARTED], 0);
    g_signal_emit(self, signals[REWOUND], 0, qp_seat_state(self));
    qp_seat_proceed(self);
}

void qp_seat_start(QpSeat *self, const QpSetup *setup, guint32 seed)
{
    QpMatch *match = qp_match_new(setup, seed);

    if (self->match != NULL)
        qp_match_take_players(match, self->own != NULL ? self->own : self->match);
    if (self->match == NULL || qp_seat_state(self)->setup != setup)
        self->best = -1;
    g_clear_object(&self->own);
    sit_down_at(self, match);
}

void qp_seat_set_best(QpSeat *self, gint64 best)
{
    self->best = best;
    show_news(self);
}

void qp_seat_watch(QpSeat *self, const QpSolution *solution)
{
    if (self->own == NULL)
        self->own = g_object_ref(self->match);
    sit_down_at(self, qp_match_new_replay(qp_seat_state(self)->setup, solution));
}

void qp_seat_set_watching(QpSeat *self, bool is_watching)
{
    if (is_watching && self->own == NULL)
        qp_seat_watch(self, qp_best_solution(qp_seat_state(self)->setup));
    else if (!is_watching && self->own != NULL)
        sit_down_at(self, g_steal_pointer(&self->own));
}

void qp_seat_go_on_from(QpSeat *self, const QpSolution *solution)
{
    QpMatch *match = qp_match_new_after(qp_seat_state(self)->setup, solution);

    g_clear_object(&self->own);
    sit_down_at(self, match);
}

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
    interrupt(self);
    g_array_append_vals(self->queued, actions->data, actions->len);
    if (stage != QP_ADVICE_READY && qp_seat_takes_input(self))
        qp_adviser_ask(self->adviser, qp_seat_state(self));
    qp_seat_proceed(self);
}

void qp_seat_set_paused(QpSeat *self, bool is_paused)
{
    interrupt(self);
    self->is_paused = is_paused;
    qp_seat_proceed(self);
}

bool qp_seat_choose(QpSeat *self, QpCell cell)
{
    take_input(self);
    bool looks = qp_seat_takes_input(self) &&
                 self->controls->choose(qp_seat_state(self), &self->intent, cell, self->queued) ==
                     QP_CHOICE_LOOKS;
    qp_seat_proceed(self);
    return looks;
}

void qp_seat_drop(QpSeat *self, QpCell cell)
{
    if (self->controls->drop == NULL || self->is_ahead || !qp_seat_takes_input(self))
        return;
    take_input(self);
    self->controls->drop(qp_seat_state(self), &self->intent, cell, self->queued);
    qp_seat_proceed(self);
}

void qp_seat_steer(QpSeat *self, int direction)
{
    take_input(self);
    if (qp_seat_takes_input(self))
        self->controls->steer(qp_seat_state(self), &self->intent, direction, self->queued);
    qp_seat_proceed(self);
}

void qp_seat_deselect(QpSeat *self)
{
    interrupt(self);
    qp_seat_proceed(self);
}

void qp_seat_select_next(QpSeat *self)
{
    take_input(self);
    int piece = self->controls->next_piece(qp_seat_state(self), self->intent.piece);
    self->intent = (QpIntent){piece, QP_NO_CELL, QP_NO_CELL};
    qp_seat_proceed(self);
}

void qp_seat_take(QpSeat *self, QpOfferKind kind, int ref)
{
    take_input(self);
    g_autoptr(GArray) offers = qp_seat_offers(self, kind, self->intent.piece, NULL);
    int piece = kind == QP_OFFER_CARD ? -1 : self->intent.piece;

    self->intent = (QpIntent){piece, QP_NO_CELL, QP_NO_CELL,
                              qp_offers_have(offers, ref) ? kind : QP_OFFER_NONE, ref};
    qp_seat_proceed(self);
}

void qp_seat_take_next(QpSeat *self, QpOfferKind kind)
{
    take_input(self);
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

    interrupt(self);
    self->has_warned = warning != NULL;
    if (!self->has_warned)
        g_array_append_val(self->queued, self->controls->pass);
    qp_seat_proceed(self);
}

static void rewind_with(QpSeat *self, void (*go_back)(QpMatch *match))
{
    interrupt(self);
    self->is_paused = true;
    go_back(self->match);
    g_signal_emit(self, signals[REWOUND], 0, qp_seat_state(self));
    qp_seat_proceed(self);
}

void qp_seat_undo(QpSeat *self)
{
    rewind_with(self, qp_match_undo);
}

static void undo_to_milestone(QpMatch *match)
{
    const QpControls *controls = qp_controls_for(qp_match_state(match)->setup->ruleset);
    int count = controls->count_milestones(qp_match_state(match));

    while (qp_history_can_undo(qp_match_history(match)) &&
           controls->count_milestones(qp_match_state(match)) == count)
        qp_match_undo(match);
}

void qp_seat_undo_far(QpSeat *self)
{
    rewind_with(self, undo_to_milestone);
}

void qp_seat_restart(QpSeat *self)
{
    const QpSetup *setup = qp_seat_state(self)->setup;

    /* A game in progress is only rewound, so that a slip of the hand loses nothing. */
    bool is_under_way = qp_seat_state(self)->status == QP_STATUS_PLAYING &&
                        qp_history_can_undo(qp_match_history(self->match));
    if (setup->is_endless && self->varies_seed && self->own == NULL && !is_under_way)
        qp_seat_start(self, setup, g_random_int());
    else
        rewind_with(self, qp_match_restart);
}

void qp_seat_redo(QpSeat *self)
{
    g_autoptr(GArray) events = qp_events_new();

    interrupt(self);
    self->is_paused = true;
    qp_match_redo(self->match, events);
    announce(self, events);
}
