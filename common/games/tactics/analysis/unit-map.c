#include "games/tactics/analysis/unit-map.h"

#include "base/destroy.h"
#include "games/tactics/rules/harm.h"
#include "games/tactics/rules/staying.h"
#include "rules/skills/level-events.h"

typedef struct {
    int entry_damage, stay_damage;
} Hazard;

QpUnitMap qp_unit_map_of(const QpState *state, int unit, QpGoalArea goal_area)
{
    QpState *copy = qp_state_copy(state);
    QpUnitMap self = {copy,
                      qp_walker_of(copy, unit),
                      qp_unit_state(copy, unit)->stats[QP_STAT_HP],
                      goal_area,
                      NULL,
                      g_hash_table_new_full(NULL, NULL, NULL, g_free),
                      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, qp_destroy_bytes, NULL)};
    return self;
}

void qp_unit_map_clear(QpUnitMap *self)
{
    qp_state_free(self->state);
    g_clear_pointer(&self->near_targets, qp_distances_free);
    g_hash_table_unref(self->hazards);
    g_hash_table_unref(self->attack_results);
}

/* Moves the unit to a cell if that is free. Returns whether the unit is there. */
static bool put_unit(QpUnitMap *self, QpCell cell)
{
    if (qp_state_is_free(self->state, cell))
        qp_state_move_piece(self->state, self->walker.unit, cell);
    return qp_cell_equal(self->state->pieces[self->walker.unit].at, cell);
}

/* Counts a lasting loss of speed or attack as the loss of the same share of HP. */
static int damage_of_lost_stats(const QpUnitState *before, const QpUnitState *after)
{
    static const QpStat needed[] = {QP_STAT_SPEED, QP_STAT_ATTACK};
    gint64 hp = before->stats[QP_STAT_HP];
    gint64 damage = after->stats[QP_STAT_STUN] > before->stats[QP_STAT_STUN] ? hp : 0;

    for (gsize i = 0; i < G_N_ELEMENTS(needed); i++) {
        int had = before->stats[needed[i]];
        int lost = had - MAX(after->stats[needed[i]], 0);
        if (lost > 0)
            damage = MAX(damage, (hp * lost + had - 1) / had);
    }
    return (int)damage;
}

/*
 * Returns the worst damage among some outcomes, and frees them. They are NULL if nothing happens.
 */
static int worst_damage(const QpUnitMap *self, QpOutcomes *taken)
{
    g_autoptr(QpOutcomes) outcomes = taken;
    int unit = self->walker.unit;
    int worst = qp_tactics_worst_damage(self->state, unit, outcomes);

    for (guint i = 0; outcomes != NULL && i < outcomes->list->len; i++) {
        const QpState *after = qp_outcomes_get(outcomes, i)->after;
        bool is_converted = !qp_is_ally(after, unit, self->state->pieces[unit].side);
        worst = MAX(worst, is_converted ? self->hp
                                        : damage_of_lost_stats(qp_unit_state(self->state, unit),
                                                               qp_unit_state(after, unit)));
    }
    return worst;
}

/* A bad status counts as one point of damage, so that a detour weighs it against a longer walk. */
static int damage_of_staying(const QpUnitMap *self, QpCell cell)
{
    int unit = self->walker.unit;
    QpOutcomes *outcomes = qp_tactics_try_staying(self->state, unit, cell, QP_STAY_ALL);
    bool is_set_back = false;

    for (guint i = 0; outcomes != NULL && i < outcomes->list->len; i++)
        is_set_back |=
            qp_tactics_count_setbacks(self->state, qp_outcomes_get(outcomes, i)->after, unit) > 0;

    int damage = worst_damage(self, outcomes);
    return MAX(damage, is_set_back && self->hp > 1);
}

/* Returns a hash that is equal for cells with the same terrain, trap zones and area skills. */
static guint kind_of_cell(const QpState *state, int unit, QpCell cell)
{
    const GArray *traps = qp_tactics_setup(state)->traits.zone_traps;
    guint kind = (guint)qp_state_terrain(state, cell);

    for (guint i = 0; i < traps->len; i++) {
        int zone = qp_compiled_level_event(state->setup, g_array_index(traps, int, i))->body.zone;
        if (qp_cells_contain(qp_setup_zone(state->setup, zone), cell))
            kind = kind * 65599 + ((i + 1) << 16);
    }
    return kind * 4099 + qp_tactics_hash_areas_at(state, unit, cell) * 65599;
}

static Hazard hazard_at(QpUnitMap *self, QpCell cell)
{
    gpointer kind = GUINT_TO_POINTER(kind_of_cell(self->state, self->walker.unit, cell));
    Hazard *hazard = g_hash_table_lookup(self->hazards, kind);
    int unit = self->walker.unit;

    if (hazard == NULL && put_unit(self, cell)) {
        hazard = g_new(Hazard, 1);
        hazard->entry_damage = worst_damage(self, qp_tactics_try_entering(self->state, unit, cell));
        hazard->stay_damage = damage_of_staying(self, cell);
        g_hash_table_insert(self->hazards, kind, hazard);
    }
    return hazard != NULL ? *hazard : (Hazard){0};
}

QpCellFacts qp_unit_map_facts(QpUnitMap *self, QpCell cell)
{
    const QpState *state = self->state;
    const QpSkillTraits *traits = &qp_tactics_setup(state)->traits;
    int terrain_cost = qp_state_step_cost(state, cell);
    int piece = qp_state_piece_at(state, cell);
    bool flies = self->walker.flight > 0;
    QpCellFacts facts = {flies ? qp_walker_step_cost(cell, &self->walker) : terrain_cost,
                         .speed = self->walker.speed, .can_land = terrain_cost != QP_BLOCKED};

    if (piece >= 0 && piece != self->walker.unit) {
        facts.is_taken = true;
        facts.is_taken_for_good = qp_tactics_never_moves(state, piece);
        facts.is_passage_barred =
            facts.is_taken_for_good && qp_walker_step_cost(cell, &self->walker) == QP_BLOCKED;
    }
    if (facts.can_land && qp_skill_traits_has_hazards(traits)) {
        Hazard hazard = hazard_at(self, cell);
        facts.entry_damage = facts.is_taken_for_good ? 0 : hazard.entry_damage;
        facts.stay_damage = hazard.stay_damage;
    }
    if (traits->terrain_changes_speed && put_unit(self, cell))
        facts.speed = qp_tactics_speed(state, self->walker.unit);
    return facts;
}

typedef struct {
    int attacker, target;
} Attack;

static void try_attack(QpState *copy, GArray *events, gconstpointer data)
{
    const Attack *attack = data;
    qp_tactics_try_fight(copy, attack->attacker, attack->target);
}

/* Whether an attack does damage. It is really tried, so armour, cover and skills all count. */
static bool attack_hurts(QpUnitMap *self, const QpState *state, int target)
{
    int unit = self->walker.unit;
    QpCell from = state->pieces[unit].at;
    const int facts[] = {target, qp_stat(state, unit, QP_STAT_ATTACK),
                         qp_state_terrain(state, from),
                         qp_grid_distance(state->setup->grid.kind, from, state->pieces[target].at)};
    g_autoptr(GBytes) key = g_bytes_new(facts, sizeof facts);
    gpointer hurts;

    if (!g_hash_table_lookup_extended(self->attack_results, key, NULL, &hurts)) {
        g_autoptr(QpOutcomes) outcomes =
            qp_outcomes_new(state, try_attack, &(Attack){unit, target});
        hurts = GINT_TO_POINTER(qp_tactics_worst_damage(state, target, outcomes) > 0);
        g_hash_table_insert(self->attack_results, g_steal_pointer(&key), hurts);
    }
    return hurts != NULL;
}

/* Whether a target is in range. If `is_attack`, the attack must also hurt it. */
static bool has_target_in(QpUnitMap *self, const QpState *state, QpRange range, bool is_attack)
{
    const GArray *targets = self->goal_area.cells;
    QpCell from = state->pieces[self->walker.unit].at;
    QpNearbyIter nearby = qp_nearby_begin(state, from, range.most);

    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        QpCell at = state->pieces[piece].at;
        if (qp_cells_contain(targets, at) && qp_range_covers(state, range, from, at) &&
            (!is_attack || attack_hurts(self, state, piece)))
            return true;
    }
    return false;
}

static bool can_hurt_target(QpUnitMap *self, const QpState *state)
{
    int unit = self->walker.unit;
    const QpUnitState *body = qp_unit_state(state, unit);

    if (!qp_is_unit(state, unit) || qp_stat(state, unit, QP_STAT_STUN) > 0)
        return false;
    if (qp_stat(state, unit, QP_STAT_ATTACK) > 0 &&
        has_target_in(self, state, qp_range_of_unit(state, unit), true))
        return true;
    for (int i = 0; i < body->n_slots; i++) {
        const QpCompiledSkill *skill = qp_compiled_skill(state, body->slots[i].skill);
        QpSkillSlot reloaded = body->slots[i];
        QpRange range = qp_range_of_skill(skill->record);

        reloaded.wait = 0;
        range.most = range.most > 0 ? range.most : skill->record->area;
        if (qp_skill_damages_target(skill) && qp_skill_slot_is_ready(state, unit, &reloaded) &&
            has_target_in(self, state, range, false))
            return true;
    }

    QpAreaSkills areas = {state, unit, state->pieces[unit].at, QP_ON_TURN_END};
    for (const QpCompiledSkill *skill; (skill = qp_area_skills_next(&areas)) != NULL;) {
        if (skill->record->affects != QP_AFFECTS_ALLIES &&
            has_target_in(self, state, (QpRange){1, skill->record->area, true}, false))
            return true;
    }
    return false;
}

/* A quick test that rules out most cells, unless the unit's range depends on where it stands. */
static bool may_have_target_in_range(QpUnitMap *self, QpCell cell)
{
    const QpSkillTraits *traits = &qp_tactics_setup(self->state)->traits;
    const QpUnitState *body = qp_unit_state(self->state, self->walker.unit);

    if (traits->stats_depend_on_place || traits->entering_changes_stats)
        return true;
    if (self->near_targets == NULL) {
        int most = MAX(qp_stat(self->state, self->walker.unit, QP_STAT_RANGE),
                       traits->widest_harmful_area);
        for (int i = 0; i < body->n_slots; i++) {
            const QpSkill *skill = qp_compiled_skill(self->state, body->slots[i].skill)->record;
            most = MAX(most, MAX(skill->range, skill->area));
        }
        self->near_targets =
            qp_range_distances(self->state->setup->grid, self->goal_area.cells, most);
    }
    return qp_distances_get(self->near_targets, cell) != QP_UNREACHED;
}

bool qp_unit_map_is_goal(QpUnitMap *self, QpCell cell)
{
    if (!self->goal_area.is_enemies)
        return qp_cells_contain(self->goal_area.cells, cell);
    if (!may_have_target_in_range(self, cell) || !put_unit(self, cell))
        return false;
    if (can_hurt_target(self, self->state))
        return true;

    g_autoptr(QpOutcomes) entered =
        qp_tactics_setup(self->state)->traits.entering_changes_stats
            ? qp_tactics_try_entering(self->state, self->walker.unit, cell)
            : NULL;
    for (guint i = 0; entered != NULL && i < entered->list->len; i++) {
        if (can_hurt_target(self, qp_outcomes_get(entered, i)->after))
            return true;
    }
    return false;
}
