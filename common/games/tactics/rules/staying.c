#include "games/tactics/rules/staying.h"

#include "games/tactics/rules/path.h"
#include "games/tactics/rules/private.h"

enum {
    MAX_OUTCOMES_OF_STAYING = 4,
};

static const QpSkillTraits *traits_of(const QpState *state)
{
    return &qp_tactics_setup(state)->traits;
}

static bool harms_area_on(const QpState *state, int skill, QpTrigger trigger)
{
    return traits_of(state)->harms_area[skill] &&
           qp_compiled_skill(state, skill)->record->on == (int)trigger;
}

const QpCompiledSkill *qp_area_skills_next(QpAreaSkills *self)
{
    const QpState *state = self->state;
    if (traits_of(state)->widest_harmful_area == 0)
        return NULL;

    const QpUnitState *unit_state = qp_unit_state(state, self->unit);
    const GArray *terrain_slots = qp_terrain_skill_slots(state, self->cell);
    while (self->position < unit_state->n_slots + (int)terrain_slots->len) {
        int i = self->position++;
        bool is_own = i < unit_state->n_slots;
        const QpSkillSlot *slot =
            is_own ? &unit_state->slots[i]
                   : &g_array_index(terrain_slots, QpSkillSlot, i - unit_state->n_slots);
        if (harms_area_on(state, slot->skill, self->trigger) &&
            (!is_own || qp_skill_slot_is_ready(state, self->unit, slot)))
            return qp_compiled_skill(state, slot->skill);
    }
    return NULL;
}

/* A unit, and a cell where it is assumed to stand. */
typedef struct {
    int unit;
    QpCell cell;
} Position;

static bool area_covers(const QpState *state, Position source, QpTrigger trigger, Position target)
{
    QpAreaSkills skills = {state, source.unit, source.cell, trigger};

    for (const QpCompiledSkill *skill; (skill = qp_area_skills_next(&skills)) != NULL;) {
        bool is_ally = qp_is_ally(state, target.unit, state->pieces[source.unit].side);
        if (skill->record->affects != (is_ally ? QP_AFFECTS_ENEMIES : QP_AFFECTS_ALLIES) &&
            qp_grid_distance(state->setup->grid.kind, source.cell, target.cell) <=
                skill->record->area)
            return true;
    }
    return false;
}

/* Returns whether an area skill of `source`, from its current cell, covers `target`. */
static bool reaches_from_its_cell(const QpState *state, int source, QpTrigger trigger,
                                  Position target)
{
    return area_covers(state, (Position){source, state->pieces[source].at}, trigger, target);
}

/*
 * Returns the other units whose areas cover a position, in the order in which their skills fire.
 * Returns NULL if there are none.
 */
static GArray *list_neighbours(const QpState *state, Position position)
{
    if (traits_of(state)->widest_harmful_area == 0)
        return NULL;

    GArray *units = NULL;
    QpNearbyIter nearby =
        qp_nearby_begin(state, position.cell, traits_of(state)->widest_harmful_area);
    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (piece == position.unit || !qp_is_unit(state, piece) ||
            !(reaches_from_its_cell(state, piece, QP_ON_TURN_START, position) ||
              reaches_from_its_cell(state, piece, QP_ON_TURN_END, position)))
            continue;
        units = units != NULL ? units : g_array_new(FALSE, FALSE, sizeof(int));
        g_array_append_val(units, piece);
    }
    if (units != NULL)
        qp_pieces_sort(state, units);
    return units;
}

guint qp_tactics_hash_areas_at(const QpState *state, int unit, QpCell cell)
{
    g_autoptr(GArray) neighbours = list_neighbours(state, (Position){unit, cell});
    guint hash = 0;

    for (guint i = 0; neighbours != NULL && i < neighbours->len; i++) {
        int source = g_array_index(neighbours, int, i);
        int distance = qp_grid_distance(state->setup->grid.kind, cell, state->pieces[source].at);
        hash = (hash * 65599 + (guint)source + 1) * 65599 + (guint)distance;
    }
    return hash;
}

bool qp_tactics_staying_hits_others(const QpState *state, int unit, QpCell cell)
{
    if (qp_area_skills_next(&(QpAreaSkills){state, unit, cell, QP_ON_TURN_END}) == NULL)
        return false;

    QpNearbyIter nearby = qp_nearby_begin(state, cell, traits_of(state)->widest_harmful_area);
    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (piece != unit && qp_is_unit(state, piece) &&
            area_covers(state, (Position){unit, cell}, QP_ON_TURN_END,
                        (Position){piece, state->pieces[piece].at}))
            return true;
    }
    return false;
}

static bool terrain_harms(const QpState *state, QpCell cell)
{
    const GArray *terrain_slots =
        traits_of(state)->staying_harms ? qp_terrain_skill_slots(state, cell) : NULL;

    for (guint i = 0; terrain_slots != NULL && i < terrain_slots->len; i++) {
        int skill = g_array_index(terrain_slots, QpSkillSlot, i).skill;
        if (traits_of(state)->harms_bearer[skill] &&
            qp_skill_fires_each_turn(qp_compiled_skill(state, skill)->record))
            return true;
    }
    return false;
}

static bool own_cell_harms(const QpState *state, int unit, QpCell cell)
{
    return terrain_harms(state, cell) || qp_tactics_staying_hits_others(state, unit, cell);
}

bool qp_tactics_staying_harms(const QpState *state, int unit, QpCell cell)
{
    g_autoptr(GArray) neighbours = list_neighbours(state, (Position){unit, cell});
    return neighbours != NULL || own_cell_harms(state, unit, cell);
}

typedef struct {
    Position position;
    bool counts_own_cell;
    const GArray *neighbours; /* from list_neighbours() */
} Stay;

/*
 * Disables the unit's own turn-start and turn-end skills, such as a poison, since they would fire
 * on any cell. With `keeps_areas`, its harmful turn-end areas stay.
 */
static void hold_back_own_skills(QpState *state, int unit, bool keeps_areas)
{
    QpUnitState *unit_state = qp_unit_state(state, unit);

    for (QpSkillSlot *slot = unit_state->slots; slot < unit_state->slots + unit_state->n_slots;
         slot++)
        slot->wait += qp_skill_fires_each_turn(qp_compiled_skill(state, slot->skill)->record) &&
                      !(keeps_areas && harms_area_on(state, slot->skill, QP_ON_TURN_END));
}

/*
 * Fires a trigger for the staying unit and the neighbours on its side, or else for the other
 * neighbours.
 */
static void fire_around(QpSkillRunner *runner, const Stay *stay, QpTrigger trigger,
                        bool is_own_side)
{
    const QpState *state = runner->state;
    int unit = stay->position.unit;
    if (is_own_side && stay->counts_own_cell)
        qp_skills_fire(runner, trigger, qp_trigger_context_of(state, unit, -1));

    /* What the neighbours do to other units does not depend on where this one stays. */
    runner->sole_target = &stay->position.unit;
    for (guint i = 0; stay->neighbours != NULL && i < stay->neighbours->len; i++) {
        int other = g_array_index(stay->neighbours, int, i);
        if (qp_is_unit(state, other) && qp_is_unit(state, unit) &&
            (state->pieces[other].side == state->pieces[unit].side) == is_own_side &&
            reaches_from_its_cell(state, other, trigger, stay->position))
            qp_skills_fire(runner, trigger, qp_trigger_context_of(state, other, -1));
    }
    runner->sole_target = NULL;
}

static void pass_a_round(QpState *copy, GArray *events, gconstpointer data)
{
    const Stay *stay = data;
    int unit = stay->position.unit;
    bool hits_others =
        stay->counts_own_cell && qp_tactics_staying_hits_others(copy, unit, stay->position.cell);
    QpSkillRunner runner = {copy, &qp_tactics_effect_table};

    hold_back_own_skills(copy, unit, hits_others);
    qp_level_events_mute(copy);
    qp_state_move_piece(copy, unit, stay->position.cell);
    fire_around(&runner, stay, QP_ON_TURN_END, true);
    fire_around(&runner, stay, QP_ON_TURN_START, false);
    fire_around(&runner, stay, QP_ON_TURN_END, false);
    fire_around(&runner, stay, QP_ON_TURN_START, true);
    if (hits_others || !qp_is_unit(copy, unit))
        qp_tactics_resolve_endings(&runner);
    g_clear_error(&runner.runaway);
}

QpOutcomes *qp_tactics_try_staying(const QpState *state, int unit, QpCell cell,
                                   QpStaySources sources)
{
    int occupant = qp_state_piece_at(state, cell);
    if (occupant >= 0 && occupant != unit)
        return NULL;

    Position position = {unit, cell};
    g_autoptr(GArray) neighbours =
        (sources & QP_STAY_NEIGHBOURS) != 0 ? list_neighbours(state, position) : NULL;
    Stay stay = {position, (sources & QP_STAY_OWN_CELL) != 0, neighbours};
    return neighbours != NULL || (stay.counts_own_cell && own_cell_harms(state, unit, cell))
               ? qp_outcomes_new_limited(state, pass_a_round, &stay, MAX_OUTCOMES_OF_STAYING)
               : NULL;
}

int qp_tactics_speed_after_staying(const QpState *state, int unit, QpCell cell)
{
    g_autoptr(QpState) copy = qp_state_copy(state);
    QpSkillRunner runner = {copy, &qp_tactics_effect_table, .sole_target = &unit};

    qp_level_events_mute(copy);
    qp_state_move_piece(copy, unit, cell);
    qp_skills_fire(&runner, QP_ON_ENTERED, qp_trigger_context_of(copy, unit, -1));
    qp_skills_end_turn(&runner, unit);
    qp_skills_fire(&runner, QP_ON_TURN_START, qp_trigger_context_of(copy, unit, -1));
    g_clear_error(&runner.runaway);
    return qp_is_unit(copy, unit) ? qp_tactics_speed(copy, unit) : 0;
}

typedef struct {
    Position position;
    int damage;
} Hit;

static void take_hit(QpState *copy, GArray *events, gconstpointer data)
{
    const Hit *hit = data;
    int unit = hit->position.unit;
    QpUnitState *unit_state = qp_unit_state(copy, unit);
    QpSkillRunner runner = {copy, &qp_tactics_effect_table, .sole_target = &unit};

    /* The unit's own skills would protect it on any cell, so they are disabled. */
    for (int i = 0; i < unit_state->n_slots; i++)
        unit_state->slots[i].wait++;
    qp_level_events_mute(copy);
    qp_state_move_piece(copy, unit, hit->position.cell);
    qp_tactics_damage(&runner, -1, unit, hit->damage, qp_tactics_attack_tags);
    qp_skills_fire(&runner, QP_ON_TURN_START, qp_trigger_context_of(copy, unit, -1));
    qp_skills_fire(&runner, QP_ON_TURN_END, qp_trigger_context_of(copy, unit, -1));
    g_clear_error(&runner.runaway);
}

int qp_tactics_damage_on_terrain(const QpState *state, int unit, QpCell cell, int damage)
{
    const GArray *terrain_slots = qp_terrain_skill_slots(state, cell);
    int occupant = qp_state_piece_at(state, cell);
    bool protects = false;

    for (guint i = 0; i < terrain_slots->len; i++)
        protects |= qp_skill_traits_may_protect(
            traits_of(state),
            qp_compiled_skill(state, g_array_index(terrain_slots, QpSkillSlot, i).skill));
    if (!protects || (occupant >= 0 && occupant != unit))
        return damage;

    g_autoptr(QpOutcomes) outcomes = qp_outcomes_new_limited(
        state, take_hit, &(Hit){{unit, cell}, damage}, MAX_OUTCOMES_OF_STAYING);
    int hp = qp_unit_state(state, unit)->stats[QP_STAT_HP];
    gint64 thousandths = 0;
    for (guint i = 0; i < outcomes->list->len; i++) {
        const QpOutcome *outcome = qp_outcomes_get(outcomes, i);
        int left = qp_is_unit(outcome->after, unit)
                       ? qp_unit_state(outcome->after, unit)->stats[QP_STAT_HP]
                       : 0;
        thousandths += (gint64)(hp - left) * (outcome->probability / (QP_CERTAIN / 1000));
    }
    return (int)CLAMP((thousandths + 500) / 1000, 0, damage);
}
