#include "games/tactics/analysis/computer.h"

#include "games/tactics/analysis/evaluate.h"
#include "games/tactics/analysis/plan.h"
#include "games/tactics/rules/stalling.h"

enum {
    MAX_PLANS_OF_A_UNIT = 8, /* Quick skills and refreshes could otherwise go on for ever. */
    MAX_CARDS_IN_A_ROW = 20,
    MAX_STYLES = 40,
    TURNS_LOOKED_AHEAD = 3,
    SEEDED_NOISE = 60,
    AGGRESSION_PER_STALLED_TURN = 2,
    WORK_PER_BUDGET_NODE = 110,
};

/*
 * The first limit takes some seconds. Only armies of thousands reach it, and their last units then
 * stand still. Recorded solutions depend on both limits.
 */
static const gint64 max_work_per_turn = G_GINT64_CONSTANT(20000000000);
static const gint64 work_for_hard = 1200000000;

static const QpPlayStyle easy_style = {.caution = 0, .step_value = 25, .noise = 700};
static const QpPlayStyle normal_style = {.caution = 25, .step_value = 25};

typedef struct {
    QpPlanner planner;
    const QpBudget *budget;
    QpState *state;
    int side;
    GArray *actions; /* or NULL */

    bool could_advance; /* Some unit had somewhere to go. */
    gint64 advance;     /* the total distance that the units moved toward their goals */
    bool made_progress; /* It pushed a crate or played a card. */
} Turn;

static bool is_spent(gconstpointer budget)
{
    return qp_budget_is_spent(*(const QpBudget *)budget);
}

static bool goes_on(const Turn *turn)
{
    return turn->state->status == QP_STATUS_PLAYING && turn->state->turn == turn->side;
}

static bool take(Turn *turn, QpAction action)
{
    if (!goes_on(turn) || !qp_state_apply(turn->state, action, NULL, NULL))
        return false;
    if (turn->actions != NULL)
        g_array_append_val(turn->actions, action);
    turn->made_progress |= action.verb == QP_TACTICS_PUSH || action.verb == QP_TACTICS_PLACE ||
                           action.verb == QP_TACTICS_CAST;
    return true;
}

/*
 * Plans and acts for a unit, or for the hand if `unit` is -1. Returns whether it did more than
 * move.
 */
static bool plan_and_take(Turn *turn, int unit)
{
    if (!goes_on(turn) || turn->planner.work > max_work_per_turn ||
        qp_interrupt_is_due(turn->planner.influence.interrupt))
        return false;

    g_autoptr(QpState) imagined = qp_state_determinize(turn->state);
    gint64 earlier_work = turn->planner.work;
    QpPlan plan = unit >= 0 ? qp_plan_unit(&turn->planner, imagined, unit)
                            : qp_plan_card(&turn->planner, imagined);
    qp_budget_count_nodes(*turn->budget,
                          (turn->planner.work - earlier_work) / WORK_PER_BUDGET_NODE);
    turn->could_advance |= plan.may_advance;
    turn->advance += plan.advance;
    for (int i = 0; i < plan.n_actions; i++) {
        if (!take(turn, plan.actions[i]))
            return false;
    }
    return plan.n_actions > 0 && plan.actions[plan.n_actions - 1].verb != QP_TACTICS_MOVE;
}

/* Plays cards while that gains anything. Returns whether any was played. */
static bool play_cards(Turn *turn)
{
    int played = 0;
    while (played < MAX_CARDS_IN_A_ROW &&
           qp_tactics_deck_state(turn->state, turn->side)->n_hand > 0 && plan_and_take(turn, -1))
        played++;
    return played > 0;
}

static bool can_act(const QpState *state, int piece)
{
    return qp_is_unit(state, piece) && qp_tactics_may_act(state, piece, NULL);
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer data)
{
    const Turn *turn = data;
    int lead = qp_influence_map_distance(&turn->planner.influence,
                                         turn->state->pieces[*(const int *)a].at) -
               qp_influence_map_distance(&turn->planner.influence,
                                         turn->state->pieces[*(const int *)b].at);
    return turn->planner.style.rear_first ? -lead : lead;
}

static void play_units(Turn *turn, bool only_ready)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
    for (int piece = 0; goes_on(turn) && piece < turn->state->n_pieces; piece++) {
        if (can_act(turn->state, piece) &&
            (!only_ready || qp_tactics_unit(turn->state, piece)->phase == QP_PHASE_READY))
            g_array_append_val(units, piece);
    }
    if (units->len == 0 || qp_interrupt_is_due(turn->planner.influence.interrupt))
        return;

    qp_influence_map_update(&turn->planner.influence, turn->state);
    g_array_sort_with_data(units, compare_distances, turn);
    for (guint i = 0; i < units->len; i++) {
        int unit = g_array_index(units, int, i);
        for (int plans = 0; plans < MAX_PLANS_OF_A_UNIT && can_act(turn->state, unit) &&
                            plan_and_take(turn, unit);)
            plans++;
    }
}

/* Plays one turn in a style, changing `state` itself. */
static Turn play(QpState *state, QpPlayStyle style, const QpBudget *budget, GArray *actions)
{
    QpRandom random = {((guint64)state->n_actions << 32 | state->seed) + style.noise_offset};
    Turn turn = {
        {style, {.interrupt = {is_spent, budget}}, random}, budget, state, state->turn, actions};

    /* The second pass is for units that a card has refreshed or a skill has converted. */
    play_cards(&turn);
    play_units(&turn, false);
    play_cards(&turn);
    play_units(&turn, true);
    take(&turn, (QpAction){QP_TACTICS_END});
    qp_influence_map_clear(&turn.planner.influence);
    return turn;
}

static QpPlayStyle style_number(guint32 number)
{
    static const int cautions[] = {25, 60, 0, 120, 12};
    static const int hastes[] = {25, 8, 50};
    static const int random[] = {0, 0, 60, 150};

    return (QpPlayStyle){cautions[number % 5], hastes[number % 3], random[number / 10 % 4],
                         number % 2 == 1, number};
}

static QpPlayStyle with_noise_seed(QpPlayStyle style, guint32 noise_seed)
{
    if (noise_seed != 0) {
        style.skips_useless_actions = style.noise < easy_style.noise;
        style.noise = MAX(style.noise, SEEDED_NOISE);
        style.noise_offset += noise_seed;
    }
    return style;
}

/*
 * Finds the best style by rollouts: each plays this turn in one style, and then a few normal turns.
 */
static QpPlayStyle find_best_style(const QpState *state, guint32 noise_seed, const QpBudget *budget)
{
    g_autoptr(QpState) imagined = qp_state_determinize(state);
    QpPlayStyle best = normal_style;
    gint64 best_value = G_MININT64;
    gint64 work = 0;

    for (guint32 number = 0; number < MAX_STYLES && work < work_for_hard && !is_spent(budget);
         number++) {
        g_autoptr(QpState) future = qp_state_copy(imagined);
        work += play(future, with_noise_seed(style_number(number), noise_seed), budget, NULL)
                    .planner.work;
        for (int i = 0; i < TURNS_LOOKED_AHEAD && future->status == QP_STATUS_PLAYING; i++)
            work += play(future, normal_style, budget, NULL).planner.work;

        gint64 value = qp_tactics_evaluate(future, state->turn, -1);
        if (value > best_value) {
            best_value = value;
            best = with_noise_seed(style_number(number), noise_seed);
        }
    }
    return best;
}

static gint64 enemy_health(const QpState *state, int side)
{
    gint64 health = 0;

    for (int piece = 0; piece < state->n_pieces; piece++)
        health +=
            qp_is_enemy(state, piece, side) ? qp_unit_state(state, piece)->stats[QP_STAT_HP] : 0;
    return health;
}

/* Whether a turn achieved nothing, although some unit had somewhere to go. */
static bool was_passive(const Turn *turn, const QpState *before)
{
    return turn->could_advance && turn->advance <= 0 && !turn->made_progress &&
           turn->state->status == QP_STATUS_PLAYING &&
           enemy_health(turn->state, turn->side) >= enemy_health(before, turn->side);
}

GArray *qp_tactics_choose_turn(const QpState *state, QpStrength strength, guint32 noise_seed,
                               QpBudget budget)
{
    GArray *actions = qp_actions_new();
    g_autoptr(QpState) copy = qp_state_copy(state);
    int stall = qp_stall_length(state, state->turn);
    QpPlayStyle style =
        strength == QP_STRENGTH_HARD
            ? find_best_style(state, noise_seed, &budget)
            : with_noise_seed(strength == QP_STRENGTH_EASY ? easy_style : normal_style, noise_seed);

    style.stall = stall;
    Turn turn = play(copy, style, &budget, actions);
    if (stall > 0 && was_passive(&turn, state)) {
        g_autoptr(QpState) again = qp_state_copy(state);
        style.aggression = AGGRESSION_PER_STALLED_TURN * stall;
        play(again, style, &budget, g_array_set_size(actions, 0));
    }
    return actions;
}

gint64 qp_tactics_evaluate_for_solver(const QpState *state)
{
    return qp_tactics_evaluate(state, 0, -1);
}
