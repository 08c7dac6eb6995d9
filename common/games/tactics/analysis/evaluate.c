#include "games/tactics/analysis/evaluate.h"
#include "games/crates/pieces.h"
#include "games/tactics/analysis/goals.h"

/*
 * The FOR_ weights are percentages of a unit's material value, in which a point of attack counts 4.
 * The PER_ weights are absolute.
 */
enum {
    FOR_LIVING = 45,
    FOR_HEALTH = 55,
    FOR_BEING_READY = 10,
    FOR_A_STUNNED_TURN = 22,
    FOR_A_CARD_IN_HAND = 60,
    PER_MP = 12,
    PER_ACTION_CARD = 120,
    PER_PART_MET = 1500,
    PER_CRATE_STEP = 600,
    TURNS_AHEAD = 3,
    UNITS_FOR_A_RISKED_GAME = 4, /* caps a chance outcome, or no risk would ever be taken */
};

static const gint64 win_value = G_GINT64_CONSTANT(1) << 50;

static gint64 material_of(int attack, int hp, int range, int n_skills)
{
    return 4 + 4 * (gint64)attack + hp + MIN(range, 5) + 2 * (gint64)n_skills;
}

static gint64 unit_material(const QpState *state, int unit)
{
    const int *stats = qp_unit_state(state, unit)->stats;
    const GArray *objectives = qp_tactics_setup(state)->objectives;
    gint64 material =
        material_of(stats[QP_STAT_ATTACK], stats[QP_STAT_MAX_HP], stats[QP_STAT_RANGE],
                    (int)qp_record_count_children_of(&qp_tactics_card(state, unit)->named.record,
                                                     &qp_knows_type));

    for (guint i = 0; i < objectives->len; i++) {
        if (g_array_index(objectives, QpCompiledObjective, i).unit == unit)
            return 4 * material;
    }
    return material;
}

gint64 qp_tactics_loss(const QpState *state, int unit, int damage)
{
    const int *stats = qp_unit_state(state, unit)->stats;
    gint64 share = (gint64)FOR_HEALTH * MIN(damage, stats[QP_STAT_HP]) / stats[QP_STAT_MAX_HP];
    return unit_material(state, unit) * (share + (damage >= stats[QP_STAT_HP] ? FOR_LIVING : 0));
}

/* Returns the HP that a status gives its unit each turn, which is negative for damage. */
static int health_per_turn(const QpState *state, int unit, const QpCompiledSkill *skill)
{
    QpTriggerContext context = qp_trigger_context_of(state, unit, -1);
    int health = 0;

    context.skill = skill;
    if (skill->record->on != QP_ON_TURN_START && skill->record->on != QP_ON_TURN_END)
        return 0;
    for (int i = 0; i < skill->body.n_children && qp_trigger_context_covers(state, &context, unit);
         i++) {
        const QpCompiledClause *compiled = &skill->body.children[i];
        QpClauseKind kind = qp_clause_kind(compiled->clause);
        if (kind == QP_EFFECT_DAMAGE || kind == QP_EFFECT_HEAL)
            health += (kind == QP_EFFECT_HEAL ? 1 : -1) *
                      qp_clause_evaluate_amount(state, compiled, &context, unit);
    }
    return health;
}

static int change_in(const QpState *state, int unit, QpStat stat)
{
    return qp_stat(state, unit, stat) - qp_unit_state(state, unit)->stats[stat];
}

/* Returns the value of a unit's statuses, as a percentage of its material value. */
static gint64 value_of_statuses(const QpState *state, int unit)
{
    const QpUnitState *body = qp_unit_state(state, unit);
    gint64 health = 0;
    int turns = 0;

    for (const QpSkillSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        if (slot->turns > 0) {
            turns = MAX(turns, MIN(slot->turns, TURNS_AHEAD));
            health += (gint64)MIN(slot->turns, TURNS_AHEAD) *
                      health_per_turn(state, unit, qp_compiled_skill(state, slot->skill));
        }
    }
    if (turns == 0)
        return 0;

    int hp = body->stats[QP_STAT_HP];
    gint64 each_turn =
        4 * (gint64)change_in(state, unit, QP_STAT_ATTACK) + change_in(state, unit, QP_STAT_RANGE) +
        (gint64)3 * change_in(state, unit, QP_STAT_SPEED) / MAX(body->stats[QP_STAT_SPEED], 1) +
        8 * (gint64)change_in(state, unit, QP_STAT_STRIKES) -
        (qp_stat(state, unit, QP_STAT_STUN) > 0 ? FOR_A_STUNNED_TURN : 0);
    return turns * each_turn + FOR_HEALTH * CLAMP(health, -hp, body->stats[QP_STAT_MAX_HP] - hp) *
                                   3 / 4 / body->stats[QP_STAT_MAX_HP];
}

static gint64 unit_value(const QpState *state, int unit, bool counts_readiness)
{
    const int *stats = qp_unit_state(state, unit)->stats;
    const QpTacticsUnit *tactics_unit = qp_tactics_unit(state, unit);
    gint64 share = FOR_LIVING + (gint64)FOR_HEALTH * stats[QP_STAT_HP] / stats[QP_STAT_MAX_HP] +
                   value_of_statuses(state, unit);

    if (counts_readiness && tactics_unit->phase != QP_PHASE_DONE)
        share += FOR_BEING_READY;
    /* A converted unit counts for little, since it may well change back. */
    if (tactics_unit->owner != state->pieces[unit].side)
        share = -share / 2;
    return unit_material(state, unit) * share + (gint64)PER_MP * stats[QP_STAT_MP];
}

static gint64 hand_value(const QpState *state, int side)
{
    const QpDeckState *deck_state = qp_tactics_deck_state(state, side);
    const int *hand = qp_deck_state_hand(deck_state, &qp_tactics_setup(state)->sides[side].deck);
    gint64 value = 0;

    for (int i = 0; i < deck_state->n_hand && hand[i] >= 0; i++) {
        const QpCard *card = qp_setup_card(state->setup, hand[i]);
        value += card->casts != NULL
                     ? PER_ACTION_CARD
                     : FOR_A_CARD_IN_HAND * material_of(card->attack, card->hp, card->range, 0);
    }
    return value;
}

int qp_tactics_steps_to_goal(const QpState *state, const QpCompiledObjective *objective,
                             QpCell from)
{
    int least = state->setup->grid.width + state->setup->grid.height;

    for (guint i = 0; i < objective->cells->len; i++) {
        QpCell goal = g_array_index(objective->cells, QpCell, i);
        int piece = qp_state_piece_at(state, goal);
        if (piece < 0 || state->pieces[piece].type != &qp_crate_piece || qp_cell_equal(goal, from))
            least = MIN(least, qp_grid_distance(state->setup->grid.kind, from, goal));
    }
    return least;
}

/* Sums, over the goals, the distance to the nearest crate that is not on another goal. */
static gint64 crate_steps(const QpState *state, const QpCompiledObjective *objective)
{
    gint64 steps = 0;

    for (guint i = 0; i < objective->cells->len; i++) {
        QpCell goal = g_array_index(objective->cells, QpCell, i);
        int least = state->setup->grid.width + state->setup->grid.height;
        for (int piece = 0; piece < state->n_pieces; piece++) {
            QpCell at = state->pieces[piece].at;
            if (state->pieces[piece].type == &qp_crate_piece &&
                (qp_cell_equal(at, goal) || !qp_cells_contain(objective->cells, at)))
                least = MIN(least, qp_grid_distance(state->setup->grid.kind, at, goal));
        }
        steps += least;
    }
    return steps;
}

/*
 * Returns a side's progress toward its objectives. Events that open gates count for the first
 * side's whole team, so that allies do not push those crates away.
 */
static gint64 progress_of(const QpState *state, int side)
{
    QpCompiledObjective objective = qp_goal_of_side(state, side);
    gint64 value = objective.kind == QP_OBJECTIVE_FILL_GOALS
                       ? -PER_CRATE_STEP * crate_steps(state, &objective)
                       : 0;

    for (int level_event = 0; level_event < state->setup->skills->n_level_events &&
                              qp_setup_allied(state->setup, side, 0);
         level_event++) {
        if (qp_goal_of_level_event(state, level_event, &objective))
            value -= PER_PART_MET + (objective.kind == QP_OBJECTIVE_FILL_GOALS
                                         ? PER_CRATE_STEP * crate_steps(state, &objective)
                                         : 0);
    }
    for (const QpCompiledObjective *part = qp_tactics_objectives_begin(state);
         part < qp_tactics_objectives_end(state); part++) {
        if (part->role == QP_ROLE_WIN && qp_objective_progress(state, part)->stays_met)
            value += qp_setup_allied(state->setup, part->side, side) ? PER_PART_MET : -PER_PART_MET;
    }
    return value;
}

gint64 qp_tactics_evaluate(const QpState *state, int side, int actor)
{
    if (state->status != QP_STATUS_PLAYING && state->status != QP_STATUS_DRAW)
        return state->winner == state->setup->teams[side] ? win_value - state->round
                                                          : state->round - win_value;

    gint64 value = hand_value(state, side) + progress_of(state, side);
    for (int piece = 0; piece < state->n_pieces; piece++) {
        bool is_to_play = state->pieces[piece].side == side && state->turn == side;
        if (qp_is_unit(state, piece))
            value += (qp_is_ally(state, piece, side) ? 1 : -1) *
                     unit_value(state, piece, is_to_play && piece != actor);
    }
    return value;
}

static bool is_still_on_side(const QpState *state, int unit, int side)
{
    return qp_is_unit(state, unit) && qp_is_ally(state, unit, side);
}

/*
 * Returns what a unit's side loses by an outcome. For a neighbour's area skill, only the harm to
 * this unit counts.
 */
static gint64 loss_by(const QpState *before, const QpState *after, int unit, QpStaySources source)
{
    int side = before->pieces[unit].side;

    if (source == QP_STAY_OWN_CELL || after->status != QP_STATUS_PLAYING)
        return qp_tactics_evaluate(before, side, unit) - qp_tactics_evaluate(after, side, unit);
    return unit_value(before, unit, false) -
           (is_still_on_side(after, unit, side) ? unit_value(after, unit, false) : 0);
}

static QpStayCost cost_of_source(const QpState *state, int unit, QpCell cell, QpStaySources source)
{
    g_autoptr(QpOutcomes) outcomes = qp_tactics_try_staying(state, unit, cell, source);
    if (outcomes == NULL)
        return (QpStayCost){0};

    bool may_gain = source == QP_STAY_OWN_CELL && qp_tactics_staying_hits_others(state, unit, cell);
    gint64 most = UNITS_FOR_A_RISKED_GAME *
                  qp_tactics_loss(state, unit, qp_unit_state(state, unit)->stats[QP_STAT_HP]);
    QpStayCost cost = {.is_final = true};
    for (guint i = 0; i < outcomes->list->len; i++) {
        const QpOutcome *outcome = qp_outcomes_get(outcomes, i);
        gint64 loss = loss_by(state, outcome->after, unit, source);
        gint64 thousandths = outcome->probability / (QP_CERTAIN / 1000);

        loss = may_gain ? loss : MAX(loss, 0);
        cost.loss +=
            outcomes->list->len == 1 ? loss : CLAMP(loss, -most, most) * thousandths / 1000;
        cost.is_final &= !is_still_on_side(outcome->after, unit, state->pieces[unit].side);
    }
    return cost;
}

QpStayCost qp_tactics_cost_of_staying(const QpState *state, int unit, QpCell cell,
                                      QpStaySources sources)
{
    if (!qp_skill_traits_has_harm_between_turns(&qp_tactics_setup(state)->traits))
        return (QpStayCost){0};

    /* The unit's own area skill may win the match before a neighbour's fires. */
    QpStayCost own = cost_of_source(state, unit, cell, QP_STAY_OWN_CELL);
    if ((sources & QP_STAY_NEIGHBOURS) == 0 || own.is_final || own.loss < -win_value / 2)
        return own;

    QpStayCost near = cost_of_source(state, unit, cell, QP_STAY_NEIGHBOURS);
    return (QpStayCost){own.loss + near.loss, near.is_final};
}
