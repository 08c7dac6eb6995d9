#include "play/seat.h"

#include "base/i18n.h"

struct _QpSeat {
    GObject parent;
    QpMatch *match;
    const QpControls *controls;
    QpIntent intent;
    int viewer;
    char *refusal; /* of the last action asked for, or NULL */
    bool has_warned;
    bool is_ahead; /* of the view, which is still showing the last action */
};

G_DEFINE_FINAL_TYPE(QpSeat, qp_seat, G_TYPE_OBJECT)

enum {
    STARTED,
    CHANGED,
    PLAYED,
    REWOUND,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void finalize(GObject *object)
{
    g_clear_object(&QP_SEAT(object)->match);
    g_free(QP_SEAT(object)->refusal);
    G_OBJECT_CLASS(qp_seat_parent_class)->finalize(object);
}

static void qp_seat_class_init(QpSeatClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    signals[STARTED] = g_signal_new("started", QP_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 0);
    signals[CHANGED] = g_signal_new("changed", QP_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 0);
    signals[PLAYED] = g_signal_new("played", QP_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER);
    signals[REWOUND] = g_signal_new("rewound", QP_TYPE_SEAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void qp_seat_init(QpSeat *self)
{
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
    return qp_seat_state(self)->status == QP_STATUS_PLAYING &&
           !qp_match_is_computers_turn(self->match);
}

bool qp_seat_has_warned(QpSeat *self)
{
    return self->has_warned;
}

char *qp_seat_present(QpSeat *self, GArray *marks)
{
    const QpState *state = qp_seat_state(self);

    if (!qp_seat_takes_input(self))
        return g_strdup(state->status == QP_STATUS_PLAYING ? _("The computer is playing.") : "");
    if (self->has_warned)
        return self->controls->warn_of_pass(state, marks);

    g_autofree char *hint = self->controls->present(state, &self->intent, marks);
    return g_strdup(self->refusal != NULL ? self->refusal : hint);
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

static void announce(QpSeat *self, const GArray *events)
{
    QpAction action = qp_history_last_action(qp_match_history(self->match));
    self->is_ahead = true;
    g_signal_emit(self, signals[PLAYED], 0, qp_seat_state(self), &action, events);
}

void qp_seat_proceed(QpSeat *self)
{
    g_autoptr(GArray) events = qp_events_new();

    show(self);
    if (qp_match_step(self->match, events))
        announce(self, events);
}

static void on_computer_ready(QpSeat *self)
{
    if (!self->is_ahead)
        qp_seat_proceed(self);
}

/* Input never waits for an animation, and is never lost to one. */
static void take_input(QpSeat *self)
{
    g_clear_pointer(&self->refusal, g_free);
    self->has_warned = false;
    if (self->is_ahead)
        show(self);
}

/* For a command that is not about the selection. */
static void interrupt(QpSeat *self)
{
    self->intent = QP_NO_INTENT;
    take_input(self);
}

static void act(QpSeat *self, QpAction action)
{
    g_autoptr(GArray) events = qp_events_new();
    g_autoptr(GError) error = NULL;

    if (qp_match_act(self->match, action, events, &error)) {
        announce(self, events);
        return;
    }
    self->intent = QP_NO_INTENT;
    self->refusal = g_strdup(error->message);
    show(self);
}

void qp_seat_start(QpSeat *self, const QpSetup *setup, guint32 seed)
{
    g_autoptr(QpMatch) old = self->match;

    self->match = qp_match_new(setup, seed);
    if (old != NULL) {
        g_signal_handlers_disconnect_by_data(old, self);
        qp_match_take_players(self->match, old);
    }
    g_signal_connect_object(self->match, "ready", G_CALLBACK(on_computer_ready), self,
                            G_CONNECT_SWAPPED);
    self->controls = qp_controls_for(setup->ruleset);
    self->is_ahead = false;
    self->viewer = MAX(qp_match_first_person(self->match), 0);
    interrupt(self);
    g_signal_emit(self, signals[STARTED], 0);
    g_signal_emit(self, signals[REWOUND], 0, qp_seat_state(self));
    qp_seat_proceed(self);
}

bool qp_seat_choose(QpSeat *self, QpCell cell)
{
    QpAction action;

    take_input(self);
    QpChoice choice =
        qp_seat_takes_input(self)
            ? self->controls->choose(qp_seat_state(self), &self->intent, cell, &action)
            : QP_CHOICE_CHANGED_INTENT;
    if (choice == QP_CHOICE_ACTS)
        act(self, action);
    else
        qp_seat_proceed(self);
    return choice == QP_CHOICE_LOOKS;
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
    if (self->has_warned)
        show(self);
    else
        act(self, self->controls->pass);
}

static void rewind_with(QpSeat *self, void (*go_back)(QpMatch *match))
{
    interrupt(self);
    go_back(self->match);
    g_signal_emit(self, signals[REWOUND], 0, qp_seat_state(self));
    qp_seat_proceed(self);
}

void qp_seat_undo(QpSeat *self)
{
    rewind_with(self, qp_match_undo);
}

void qp_seat_restart(QpSeat *self)
{
    rewind_with(self, qp_match_restart);
}

void qp_seat_redo(QpSeat *self)
{
    g_autoptr(GArray) events = qp_events_new();

    interrupt(self);
    qp_match_redo(self->match, events);
    announce(self, events);
}
