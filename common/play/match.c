#include "play/match.h"

#include "analysis/solutions.h"
#include "play/search-task.h"

struct QpMatch {
    QpHistory *history;
    QpStrength strength;
    QpPlayerKind *players;  /* by side */
    GArray *planned;        /* the rest of the computer's turn, or NULL */
    guint next;             /* in `planned` */
    QpSearchTask *thinking; /* or NULL */
    bool has_search_failed;
    bool redoing;              /* The computer repeats its undone actions instead of thinking. */
    void (*ready)(void *data); /* or NULL */
    void *ready_data;
};

static void forget_plans(QpMatch *self)
{
    qp_search_task_cancel(&self->thinking);
    g_clear_pointer(&self->planned, g_array_unref);
    self->redoing = self->has_search_failed = false;
}

static void take_plan(gpointer match, const QpHint *found)
{
    QpMatch *self = match;

    self->has_search_failed = found == NULL;
    self->planned = found != NULL ? g_array_ref(found->actions) : NULL;
    self->next = 0;
    if (self->ready != NULL)
        self->ready(self->ready_data);
}

static void start_thinking(QpMatch *self)
{
    qp_search_task_start(&self->thinking,
                         qp_search_new(QP_SEARCH_TURN, qp_match_state(self), self->strength),
                         take_plan, self);
}

QpMatch *qp_match_new(const QpSetup *setup, guint32 seed)
{
    QpMatch *self = g_new0(QpMatch, 1);

    self->history = qp_history_new(setup, seed);
    self->strength = QP_STRENGTH_NORMAL;
    self->players = g_new0(QpPlayerKind, setup->n_sides);

    /* A lone side is always the person's. */
    for (int side = 0; setup->n_sides > 1 && side < setup->n_sides; side++) {
        if (qp_setup_side(setup, side)->control == QP_CONTROL_COMPUTER)
            self->players[side] = QP_PLAYER_COMPUTER;
    }
    return self;
}

void qp_match_free(QpMatch *self)
{
    forget_plans(self);
    qp_history_free(self->history);
    g_free(self->players);
    g_free(self);
}

void qp_match_set_listener(QpMatch *self, void (*ready)(void *data), void *data)
{
    self->ready = ready;
    self->ready_data = data;
}

QpMatch *qp_match_new_after(const QpSetup *setup, const QpSolution *solution)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpReplay) replay = qp_replay_new(setup, solution, ignored);
    QpMatch *self = qp_match_new(setup, replay->start->seed);

    for (guint i = 0; i < replay->actions->len; i++)
        qp_history_apply(self->history, g_array_index(replay->actions, QpAction, i), NULL, NULL);
    if (solution->against != QP_UNSET)
        self->strength = (QpStrength)solution->against;
    return self;
}

QpMatch *qp_match_new_replay(const QpSetup *setup, const QpSolution *solution)
{
    QpMatch *self = qp_match_new_after(setup, solution);

    qp_history_restart(self->history);
    for (int side = 0; side < setup->n_sides; side++)
        self->players[side] = QP_PLAYER_LOCAL;
    return self;
}

void qp_match_copy_players(QpMatch *self, QpMatch *earlier)
{
    const QpSetup *setup = qp_match_state(self)->setup;
    bool same_sides = qp_level_same_section(setup->level, qp_match_state(earlier)->setup->level,
                                            QP_SECTION_SIDES);

    self->strength = earlier->strength;
    for (int side = 0; same_sides && side < setup->n_sides; side++)
        self->players[side] = earlier->players[side];
}

QpStrength qp_match_strength(QpMatch *self)
{
    return self->strength;
}

void qp_match_set_strength(QpMatch *self, QpStrength strength)
{
    forget_plans(self);
    self->strength = strength;
}

QpPlayerKind qp_match_player(QpMatch *self, int side)
{
    return self->players[side];
}

void qp_match_set_player(QpMatch *self, int side, QpPlayerKind player)
{
    forget_plans(self);
    self->players[side] = player;
}

bool qp_match_is_computer(QpMatch *self, int side)
{
    return self->players[side] == QP_PLAYER_COMPUTER;
}

int qp_match_first_local_side(QpMatch *self)
{
    for (int side = 0; side < qp_match_state(self)->setup->n_sides; side++) {
        if (self->players[side] == QP_PLAYER_LOCAL)
            return side;
    }
    return -1;
}

const QpHistory *qp_match_history(QpMatch *self)
{
    return self->history;
}

const QpState *qp_match_state(QpMatch *self)
{
    return qp_history_state(self->history);
}

/* An empty plan means that even ending the turn is refused. A person can then try, and read why. */
QpPlayerKind qp_match_player_in_turn(QpMatch *self)
{
    bool is_stuck = self->planned != NULL && self->planned->len == 0;
    return is_stuck ? QP_PLAYER_LOCAL : self->players[qp_match_state(self)->turn];
}

static bool is_computers_turn(QpMatch *self)
{
    return qp_match_state(self)->status == QP_STATUS_PLAYING &&
           qp_match_player_in_turn(self) == QP_PLAYER_COMPUTER;
}

bool qp_match_act(QpMatch *self, QpAction action, GArray *events, GError **error)
{
    if (!qp_history_apply(self->history, action, events, error))
        return false;
    forget_plans(self);
    return true;
}

bool qp_match_step(QpMatch *self, GArray *events)
{
    if (!is_computers_turn(self) || self->thinking != NULL || self->has_search_failed)
        return false;
    if (self->redoing && qp_history_can_redo(self->history)) {
        qp_history_redo(self->history, events);
        return true;
    }
    if (self->planned == NULL) {
        start_thinking(self);
        return false;
    }

    QpAction action = g_array_index(self->planned, QpAction, self->next++);
    if (self->next == self->planned->len)
        forget_plans(self);
    return qp_history_apply(self->history, action, events, NULL);
}

bool qp_match_has_search_failed(QpMatch *self)
{
    return self->has_search_failed;
}

void qp_match_retry_search(QpMatch *self)
{
    self->has_search_failed = false;
}

void qp_match_undo(QpMatch *self)
{
    forget_plans(self);
    do {
        qp_history_undo(self->history);
    } while (is_computers_turn(self) && qp_history_can_undo(self->history));
    self->redoing = true;
}

void qp_match_redo(QpMatch *self, GArray *events)
{
    forget_plans(self);
    qp_history_redo(self->history, events);
    self->redoing = true;
}

void qp_match_restart(QpMatch *self)
{
    forget_plans(self);
    qp_history_restart(self->history);
}
