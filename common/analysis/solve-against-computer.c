/*
 * The opponent always answers a position in the same way, so a win is one line of play. This plays
 * whole games, each branching off the most promising so far, until one is won.
 */
#include "analysis/solve-against-computer.h"

#include "analysis/computer.h"
#include "analysis/game-ai.h"

enum {
    MOST_STRAY_ACTIONS = 3,
    MOST_GAMES_FOR_HASTE = 150,
    FIRST_PATIENCE = 40,     /* games without progress, before it starts afresh */
    MOST_TURNS_EVER = 64000, /* of the first side, in one game */
};

typedef struct {
    GArray *actions;
    GArray *forks; /* guint: how many actions come before each turn of the first side */
    gint64 promise;
    bool is_won;
} Line;

static void clear_line(Line *line)
{
    g_array_unref(line->actions);
    g_array_unref(line->forks);
}

static Line empty_line(void)
{
    return (Line){qp_actions_new(), g_array_new(FALSE, FALSE, sizeof(guint)), G_MININT64};
}

/* What no sensible player would do may be just what a puzzle asks for. */
static void stray(QpState *state, QpRandom *random, GArray *actions)
{
    for (int left = 1 + qp_random_below(random, MOST_STRAY_ACTIONS); left > 0; left--) {
        g_autoptr(GArray) legal = qp_state_legal_actions(state);
        if (legal->len == 0 || state->turn != 0)
            return;

        /* A verb is chosen first, or the many moves would crowd out the one push. */
        guint verbs = 0;
        for (guint i = 0; i < legal->len; i++)
            verbs |= 1U << g_array_index(legal, QpAction, i).verb;
        for (int skipped = qp_random_below(random, __builtin_popcount(verbs)); skipped > 0;
             skipped--)
            verbs &= verbs - 1;

        QpAction action;
        do {
            action = g_array_index(legal, QpAction, qp_random_below(random, (int)legal->len));
        } while (action.verb != __builtin_ctz(verbs));
        if (qp_state_apply(state, action, NULL, NULL))
            g_array_append_val(actions, action);
    }
}

/* Sets `state` to some turn of `best`, and returns that much of it. */
static Line branch_off(const Line *best, QpState *state, QpRandom *random)
{
    Line line = empty_line();
    if (best->forks->len == 0)
        return line;

    guint n_forks = (guint)qp_random_below(random, (int)best->forks->len);
    g_array_append_vals(line.forks, best->forks->data, n_forks);
    g_array_append_vals(line.actions, best->actions->data,
                        g_array_index(best->forks, guint, n_forks));
    for (guint i = 0; i < line.actions->len; i++)
        qp_state_apply(state, g_array_index(line.actions, QpAction, i), NULL, NULL);
    return line;
}

static Line play_variation(const QpState *start, const Line *best, QpQuest quest, guint most_turns,
                           QpRandom *random)
{
    const QpExpert *expert = qp_expert_for(start->setup);
    g_autoptr(QpState) state = qp_state_copy(start);
    Line line = branch_off(best, state, random);
    bool strays = best->forks->len > 0 && qp_random_chance(random, 50);
    guint32 fancy = (guint32)qp_random_next(random) | 1;

    while (state->status == QP_STATUS_PLAYING && line.forks->len < most_turns &&
           (quest.most_rounds == 0 || state->round <= quest.most_rounds) &&
           !qp_budget_is_spent(quest.budget)) {
        bool is_ours = state->turn == 0;
        if (is_ours) {
            line.promise = expert->promise(state);
            g_array_append_val(line.forks, line.actions->len);
        }
        if (is_ours && strays) {
            stray(state, random, line.actions);
            strays = qp_random_chance(random, 25);
        }
        if (state->status == QP_STATUS_PLAYING && is_ours == (state->turn == 0) &&
            !qp_computer_take_turn(state, is_ours ? QP_STRENGTH_NORMAL : quest.opponent,
                                   is_ours ? fancy : 0, quest.budget, line.actions))
            break;
    }
    line.is_won = state->status == QP_STATUS_WON;
    return line;
}

QpVerdict qp_outplay(const QpState *state, QpQuest quest, GArray *actions)
{
    QpRandom random = {state->seed};
    Line best = empty_line();
    int patience = FIRST_PATIENCE;
    int n_idle = 0;
    guint most_turns = QP_LONGEST_GAME / 2;

    for (int n_games = 0; !best.is_won && !qp_budget_is_spent(quest.budget) &&
                          (quest.most_rounds == 0 || n_games < MOST_GAMES_FOR_HASTE);
         n_games++) {
        if (n_idle++ == patience) {
            /* The best game was stopped unfinished, so a win may take longer. */
            if (best.forks->len == most_turns)
                most_turns = MIN(2 * most_turns, MOST_TURNS_EVER);
            clear_line(&best);
            best = empty_line();
            patience += patience / 4;
        }

        Line line = play_variation(state, &best, quest, most_turns, &random);
        bool is_kept = line.is_won || line.promise >= best.promise;
        n_idle = line.promise > best.promise ? 0 : n_idle;
        clear_line(is_kept ? &best : &line);
        best = is_kept ? line : best;
        qp_budget_count_step(quest.budget);
    }
    if (best.is_won)
        g_array_append_vals(actions, best.actions->data, best.actions->len);
    clear_line(&best);
    return best.is_won ? QP_VERDICT_SOLVED : QP_VERDICT_UNKNOWN;
}
