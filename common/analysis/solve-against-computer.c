/*
 * The computer is deterministic, so a win against it is a single line of play. This search climbs
 * hills over whole games: each game branches off the best one so far, until one is won. It restarts
 * when it stops improving.
 */
#include "analysis/solve-against-computer.h"

#include "analysis/computer.h"
#include "analysis/game-analysis.h"
#include "analysis/solutions.h"
#include "base/i18n.h"

enum {
    MAX_RANDOM_ACTIONS = 3,
    MAX_GAMES_WITH_ROUND_LIMIT = 150,
    FIRST_PATIENCE = 40,         /* games without progress before the first restart */
    MAX_TURNS_IN_A_GAME = 64000, /* of the first side */
    MIN_ROUNDS_TO_SHORTEN = 6,
    NODES_PER_ACTION = 20,
};

typedef struct {
    GArray *actions;
    GArray *turn_starts; /* guint: how many actions come before each turn of the first side */
    gint64 value;
    bool is_won;
} Line;

static void clear_line(Line *line)
{
    g_array_unref(line->actions);
    g_array_unref(line->turn_starts);
}

static Line empty_line(void)
{
    return (Line){qp_actions_new(), g_array_new(FALSE, FALSE, sizeof(guint)), G_MININT64};
}

/*
 * Plays a few random actions, since a level may need a move that the computer would never choose.
 */
static void play_random_actions(QpState *state, QpRandom *random, GArray *actions)
{
    for (int left = 1 + qp_random_below(random, MAX_RANDOM_ACTIONS); left > 0; left--) {
        g_autoptr(GArray) legal = qp_state_legal_actions(state);
        if (legal->len == 0 || state->turn != 0)
            return;

        /* Pick a verb first, so that a verb with few actions is as likely as one with many. */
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

/* Advances `state` to a random turn of `best`, and returns the line up to there. */
static Line branch_off(const Line *best, QpState *state, QpRandom *random)
{
    Line line = empty_line();
    if (best->turn_starts->len == 0)
        return line;

    guint n_turns_kept = (guint)qp_random_below(random, (int)best->turn_starts->len);
    g_array_append_vals(line.turn_starts, best->turn_starts->data, n_turns_kept);
    g_array_append_vals(line.actions, best->actions->data,
                        g_array_index(best->turn_starts, guint, n_turns_kept));
    for (guint i = 0; i < line.actions->len; i++)
        qp_state_apply(state, g_array_index(line.actions, QpAction, i), NULL, NULL);
    return line;
}

static Line play_variation(const QpState *start, const Line *best, QpSolveOptions options,
                           guint max_turns, QpRandom *random)
{
    const QpGameAnalysis *analysis = qp_game_analysis_for(start->setup);
    g_autoptr(QpState) state = qp_state_copy(start);
    Line line = branch_off(best, state, random);
    bool explores = best->turn_starts->len > 0 && qp_random_chance(random, 50);
    guint32 noise_seed = (guint32)qp_random_next(random) | 1;

    while (state->status == QP_STATUS_PLAYING && line.turn_starts->len < max_turns &&
           (options.max_rounds == 0 || state->round <= options.max_rounds) &&
           !qp_budget_is_spent(options.budget)) {
        bool is_ours = state->turn == 0;
        if (is_ours) {
            line.value = analysis->evaluate(state);
            g_array_append_val(line.turn_starts, line.actions->len);
        }
        if (is_ours && explores) {
            play_random_actions(state, random, line.actions);
            explores = qp_random_chance(random, 25);
        }
        if (state->status == QP_STATUS_PLAYING && is_ours == (state->turn == 0) &&
            !qp_computer_apply_turn(state, is_ours ? QP_STRENGTH_NORMAL : options.opponent,
                                    is_ours ? noise_seed : 0, options.budget, line.actions))
            break;
    }
    line.is_won = state->status == QP_STATUS_WON;
    return line;
}

QpVerdict qp_solve_against_computer(const QpState *state, QpSolveOptions options, GArray *actions)
{
    QpRandom random = {state->seed};
    Line best = empty_line();
    int patience = FIRST_PATIENCE;
    int n_stagnant = 0;
    guint max_turns = QP_MAX_COMPUTER_TURNS / 2;

    for (int n_games = 0; !best.is_won && !qp_budget_is_spent(options.budget) &&
                          (options.max_rounds == 0 || n_games < MAX_GAMES_WITH_ROUND_LIMIT);
         n_games++) {
        if (n_stagnant++ == patience) {
            /* If the best game hit the turn limit, raise the limit: a win may take longer. */
            if (best.turn_starts->len == max_turns)
                max_turns = MIN(2 * max_turns, MAX_TURNS_IN_A_GAME);
            clear_line(&best);
            best = empty_line();
            patience += patience / 4;
        }

        Line line = play_variation(state, &best, options, max_turns, &random);
        qp_budget_count_nodes(options.budget, NODES_PER_ACTION * ((gint64)line.actions->len + 1));
        bool is_kept = line.is_won || line.value >= best.value;
        n_stagnant = line.value > best.value ? 0 : n_stagnant;
        clear_line(is_kept ? &best : &line);
        best = is_kept ? line : best;
        qp_budget_count_position(options.budget);
    }
    if (best.is_won)
        g_array_append_vals(actions, best.actions->data, best.actions->len);
    clear_line(&best);
    return best.is_won ? QP_VERDICT_SOLVED : QP_VERDICT_UNKNOWN;
}

static int round_of_win(const QpState *start, const GArray *actions)
{
    g_autoptr(QpState) end = qp_state_after(start, actions);
    return end->round;
}

void qp_shorten_against_computer(const QpState *state, QpSolveOptions options, gint64 nodes,
                                 GArray *actions)
{
    if (!qp_setup_has_other_sides(state->setup))
        return;

    while ((options.max_rounds = round_of_win(state, actions) - 1) >= MIN_ROUNDS_TO_SHORTEN) {
        g_autoptr(GArray) shorter = qp_actions_new();
        if (qp_solve_within(state, options, &nodes, shorter) != QP_VERDICT_SOLVED ||
            round_of_win(state, shorter) > options.max_rounds)
            break;
        g_array_append_vals(g_array_set_size(actions, 0), shorter->data, shorter->len);
    }
}

char *qp_summarise_rounds(const QpState *end)
{
    return g_strdup_printf(ngettext("%d round", "%d rounds", (gulong)end->round), end->round);
}
