/*
 * Plays the games of a simulation. Only sums and sets are kept, so the order of the games has no
 * effect.
 */
#include "analysis/balance.h"

#include "analysis/computer.h"
#include "base/parallel.h"

typedef struct {
    QpSimulateOptions options;
    QpBalance *balance;
    GArray *digests; /* gint64: a hash of each game's actions */
    GMutex lock;
} Simulation;

static QpBalance *new_balance(const QpSetup *setup, guint n_games)
{
    QpBalance *self = g_new0(QpBalance, 1);

    self->setup = qp_setup_ref(setup);
    self->n_games = n_games;
    self->is_endless = setup->is_endless;
    self->wins = g_new0(guint, setup->n_sides);
    self->lengths = g_array_new(FALSE, FALSE, sizeof(gint64));
    self->scores = g_array_new(FALSE, FALSE, sizeof(gint64));
    self->cards = g_new0(QpUsage, qp_index_count(setup->index, &qp_card_type));
    self->skills = g_new0(QpUsage, qp_index_count(setup->index, &qp_skill_type));
    self->visits = g_new0(guint, qp_grid_area(setup->grid));
    self->deaths = g_new0(guint, qp_grid_area(setup->grid));
    return self;
}

void qp_balance_free(QpBalance *self)
{
    qp_setup_unref(self->setup);
    g_free(self->wins);
    g_array_unref(self->lengths);
    g_array_unref(self->scores);
    g_free(self->cards);
    g_free(self->skills);
    g_free(self->visits);
    g_free(self->deaths);
    g_free(self);
}

static void count_card(QpBalance *self, int card, QpUsage more)
{
    if (card < 0)
        return;
    self->cards[card].uses += more.uses;
    self->cards[card].damage += more.damage;
    self->cards[card].deaths += more.deaths;
}

/* The context for counting the events of one action. */
typedef struct {
    int *cards;          /* each piece's card, or -1 */
    int cast;            /* the card that the action has cast, or -1 */
    GHashTable *visited; /* gint64: each pair of a piece and a cell that it has been on */
} EventTally;

static void count_event(QpBalance *self, const QpEvent *event, EventTally *tally, QpAction action)
{
    int *cards = tally->cards;
    int cell = qp_grid_contains(self->setup->grid, event->at)
                   ? qp_grid_index(self->setup->grid, event->at)
                   : 0;

    switch (event->kind) {
    case QP_EVENT_PLACED:
    case QP_EVENT_APPEARED:
        count_card(self, cards[event->piece], (QpUsage){.uses = 1});
        self->visits[cell]++;
        break;
    case QP_EVENT_MOVED:
        /*
         * A piece counts once per cell, or units that pace in a stand-off would dominate the map.
         */
        self->visits[cell] += (guint)g_hash_table_add(
            tally->visited,
            g_memdup2(&(gint64){(gint64)event->piece << 32 | cell}, sizeof(gint64)));
        break;
    case QP_EVENT_REMOVED:
    case QP_EVENT_CLEARED:
    case QP_EVENT_FLIPPED:
        count_card(self, cards[event->piece], (QpUsage){.deaths = 1});
        cards[event->piece] = -1;
        self->deaths[cell]++;
        break;
    case QP_EVENT_SKILL_USED:
        tally->cast = event->piece < 0 ? action.ref : tally->cast;
        count_card(self, tally->cast, (QpUsage){.uses = 1});
        self->skills[event->use.skill].uses++;
        break;
    case QP_EVENT_SKILL_TRIGGERED:
        self->skills[event->triggered_skill].uses++;
        break;
    case QP_EVENT_DAMAGED:
        count_card(self, event->damage.source_card >= 0 ? event->damage.source_card : tally->cast,
                   (QpUsage){.damage = event->damage.amount});
        if (event->damage.skill >= 0)
            self->skills[event->damage.skill].damage += event->damage.amount;
        break;
    default:
        break;
    }
}

/* Replays a game to count its events, which is cheap compared with choosing its actions. */
static void count_events(QpBalance *self, const QpState *start, const GArray *actions)
{
    g_autoptr(QpState) state = qp_state_copy(start);
    g_autoptr(GArray) events = qp_events_new();
    g_autoptr(GHashTable) visited =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autofree int *cards = g_new(int, start->setup->piece_capacity);

    for (int piece = 0; piece < state->n_pieces; piece++) {
        cards[piece] = state->pieces[piece].card;
        count_card(self, cards[piece], (QpUsage){.uses = 1});
    }
    for (guint i = 0; i < actions->len; i++) {
        QpAction action = g_array_index(actions, QpAction, i);
        EventTally tally = {cards, -1, visited};
        qp_state_apply(state, action, g_array_set_size(events, 0), NULL);
        for (guint j = 0; j < events->len; j++) {
            const QpEvent *event = &g_array_index(events, QpEvent, j);
            if (event->kind == QP_EVENT_PLACED || event->kind == QP_EVENT_APPEARED)
                cards[event->piece] = state->pieces[event->piece].card;
            count_event(self, event, &tally, action);
        }
    }
}

static gint64 digest_of(const GArray *actions)
{
    QpRandom mixer = {0};

    for (gsize i = 0; i < actions->len * sizeof(QpAction) / sizeof(int); i++)
        mixer.state = qp_random_next(&mixer) + (guint)g_array_index(actions, int, i);
    return (gint64)qp_random_next(&mixer);
}

/*
 * Counts how a game ended. `n_rounds` excludes a round in which nobody played, as at a round limit.
 */
static void count_ending(Simulation *self, const QpState *end, const GArray *actions, int n_rounds)
{
    QpBalance *balance = self->balance;
    gint64 length =
        qp_game_has(end->setup->game_type, QP_FEATURE_OPPONENTS) ? n_rounds : (gint64)actions->len;

    for (int side = 0; side < end->setup->n_sides; side++)
        balance->wins[side] += end->setup->teams[side] == end->winner;
    balance->n_draws += end->status == QP_STATUS_DRAW;
    balance->n_lost += end->status == QP_STATUS_LOST && end->winner < 0;
    balance->n_unfinished += end->status == QP_STATUS_PLAYING;
    g_array_append_val(balance->lengths, length);
    g_array_append_vals(balance->scores, (gint64[]){end->setup->game_type->rules->score(end)}, 1);
    g_array_append_vals(self->digests, (gint64[]){digest_of(actions)}, 1);
}

static void play_game(guint number, gpointer data)
{
    Simulation *self = data;
    QpBalance *balance = self->balance;
    if (qp_cancel_flag_is_set(self->options.cancel))
        return;

    bool is_second_first = number >= balance->n_games;
    guint32 seed = self->options.seed + number % balance->n_games;
    g_autoptr(QpState) start = qp_state_new_with_first_side(balance->setup, seed, is_second_first);
    g_autoptr(QpState) state = qp_state_copy(start);
    g_autoptr(GArray) actions = qp_actions_new();
    guint32 noise_seed = (guint32)qp_random_next(&(QpRandom){seed}) | 1;
    QpBudget budget = qp_budget_until_cancelled(self->options.cancel);

    int n_rounds = state->round;
    for (int turn = 0; turn < QP_MAX_COMPUTER_TURNS && state->status == QP_STATUS_PLAYING; turn++) {
        n_rounds = state->round;
        if (!qp_computer_apply_turn(state, self->options.strength, noise_seed, budget, actions))
            break;
    }

    g_mutex_lock(&self->lock);
    if (is_second_first) {
        balance->n_second_first++;
        balance->n_won_second_first += state->status == QP_STATUS_WON;
        balance->n_unfinished_second_first += state->status == QP_STATUS_PLAYING;
    } else {
        count_ending(self, state, actions, n_rounds);
        count_events(balance, start, actions);
    }
    g_mutex_unlock(&self->lock);
    if (self->options.n_played != NULL)
        g_atomic_int_inc(self->options.n_played);
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

guint qp_simulate_count_games(const QpSetup *setup, QpSimulateOptions options)
{
    return options.n_games + (options.measures_first_move && qp_setup_has_other_sides(setup)
                                  ? (options.n_games + 1) / 2
                                  : 0);
}

QpBalance *qp_balance_simulate(const QpSetup *setup, QpSimulateOptions options)
{
    g_autoptr(QpBalance) balance = new_balance(setup, options.n_games);
    g_autoptr(GArray) digests = g_array_new(FALSE, FALSE, sizeof(gint64));
    Simulation self = {options, balance, digests};

    g_mutex_init(&self.lock);
    qp_parallel_for(qp_simulate_count_games(setup, options), options.n_jobs, play_game, &self);
    g_mutex_clear(&self.lock);
    if (qp_cancel_flag_is_set(options.cancel))
        return NULL;

    g_array_sort(balance->lengths, compare_numbers);
    g_array_sort(balance->scores, compare_numbers);
    g_array_sort(digests, compare_numbers);
    for (guint i = 0; i < digests->len; i++)
        balance->n_distinct +=
            i == 0 || g_array_index(digests, gint64, i) != g_array_index(digests, gint64, i - 1);
    return g_steal_pointer(&balance);
}
