#include "rules/tactics/staying.h"

#include "rules/tactics/private.h"
#include "rules/tactics/reach.h"

static const QpTraits *traits_of(const QpState *state)
{
    return &qp_battle(state)->traits;
}

static bool harms_area_on(const QpState *state, int skill, QpTrigger trigger)
{
    return traits_of(state)->harms_area[skill] &&
           qp_skill_entry(state, skill)->record->on == (int)trigger;
}

GArray *qp_tactics_list_area_skills(const QpState *state, int unit, QpCell cell, QpTrigger trigger)
{
    if (traits_of(state)->widest_harmful_area == 0)
        return NULL;

    const QpBody *body = qp_body(state, unit);
    const GArray *ground = qp_body_ground_slots(state, cell);
    GArray *skills = NULL;
    for (int i = 0; i < body->n_slots + (int)ground->len; i++) {
        bool is_own = i < body->n_slots;
        const QpSlot *slot =
            is_own ? &body->slots[i] : &g_array_index(ground, QpSlot, i - body->n_slots);
        if (!harms_area_on(state, slot->skill, trigger) ||
            (is_own && !qp_slot_is_ready(state, unit, slot)))
            continue;
        skills = skills != NULL ? skills : g_array_new(FALSE, FALSE, sizeof(int));
        g_array_append_val(skills, slot->skill);
    }
    return skills;
}

/* A unit, and the cell where it is imagined to stand. */
typedef struct {
    int unit;
    QpCell cell;
} Position;

static bool area_covers(const QpState *state, Position source, QpTrigger trigger, Position target)
{
    g_autoptr(GArray) skills =
        qp_tactics_list_area_skills(state, source.unit, source.cell, trigger);
    bool is_ally = qp_is_ally(state, target.unit, state->pieces[source.unit].side);
    int distance = qp_grid_distance(state->setup->grid.kind, source.cell, target.cell);

    for (guint i = 0; skills != NULL && i < skills->len; i++) {
        const QpSkill *skill = qp_skill_entry(state, g_array_index(skills, int, i))->record;
        if (distance <= skill->area &&
            skill->affects != (is_ally ? QP_AFFECTS_ENEMIES : QP_AFFECTS_ALLIES))
            return true;
    }
    return false;
}

/* Whether the area of one unit fires where it stands now, and covers the other. */
static bool is_sure_to_cover(const QpState *state, int source, QpTrigger trigger, Position target)
{
    bool may_move_first = trigger == QP_ON_TURN_END &&
                          state->pieces[source].side != state->pieces[target.unit].side &&
                          !qp_tactics_stays_put(state, source) &&
                          qp_tactics_speed(state, source) > 0;

    return !may_move_first &&
           area_covers(state, (Position){source, state->pieces[source].at}, trigger, target);
}

/* The other units that an area could join to a position, in the order in which triggers run. */
static GArray *list_neighbours(const QpState *state, Position position)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(int));
    QpNearby nearby = qp_nearby_begin(state, position.cell, traits_of(state)->widest_harmful_area);

    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (piece != position.unit && qp_is_unit(state, piece))
            g_array_append_val(units, piece);
    }
    qp_pieces_sort(state, units);
    return units;
}

static bool is_in_area_of_neighbour(const QpState *state, Position position)
{
    if (traits_of(state)->widest_harmful_area == 0)
        return false;

    g_autoptr(GArray) neighbours = list_neighbours(state, position);
    for (guint i = 0; i < neighbours->len; i++) {
        int other = g_array_index(neighbours, int, i);
        if (is_sure_to_cover(state, other, QP_ON_TURN_START, position) ||
            is_sure_to_cover(state, other, QP_ON_TURN_END, position))
            return true;
    }
    return false;
}

bool qp_tactics_staying_hits_others(const QpState *state, int unit, QpCell cell)
{
    g_autoptr(GArray) skills = qp_tactics_list_area_skills(state, unit, cell, QP_ON_TURN_END);
    if (skills == NULL)
        return false;

    Position own = {unit, cell};
    g_autoptr(GArray) neighbours = list_neighbours(state, own);
    for (guint i = 0; i < neighbours->len; i++) {
        int other = g_array_index(neighbours, int, i);
        if (area_covers(state, own, QP_ON_TURN_END, (Position){other, state->pieces[other].at}))
            return true;
    }
    return false;
}

static bool ground_harms(const QpState *state, QpCell cell)
{
    const GArray *ground =
        traits_of(state)->staying_harms ? qp_body_ground_slots(state, cell) : NULL;

    for (guint i = 0; ground != NULL && i < ground->len; i++) {
        int skill = g_array_index(ground, QpSlot, i).skill;
        if (traits_of(state)->harms_bearer[skill] &&
            qp_skill_fires_each_turn(qp_skill_entry(state, skill)->record))
            return true;
    }
    return false;
}

bool qp_tactics_staying_harms(const QpState *state, int unit, QpCell cell, QpStaySources sources)
{
    return ((sources & QP_STAY_OWN_CELL) != 0 &&
            (ground_harms(state, cell) || qp_tactics_staying_hits_others(state, unit, cell))) ||
           ((sources & QP_STAY_NEIGHBOURS) != 0 &&
            is_in_area_of_neighbour(state, (Position){unit, cell}));
}

typedef struct {
    Position position;
    QpStaySources sources;
} Stay;

/* The unit's other skills, such as a poison, would fire on any cell, so they are held back. */
static void hold_back_own_skills(QpState *state, int unit, bool keeps_areas)
{
    QpBody *body = qp_body(state, unit);

    for (QpSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++)
        slot->wait += qp_skill_fires_each_turn(qp_skill_entry(state, slot->skill)->record) &&
                      !(keeps_areas && harms_area_on(state, slot->skill, QP_ON_TURN_END));
}

/* Fires a trigger for the units around the one that stays: those of its side, or else the others.
 */
static void fire_around(QpRun *run, const Stay *stay, QpTrigger trigger, bool is_own_side)
{
    const QpState *state = run->state;
    int unit = stay->position.unit;
    if (is_own_side && (stay->sources & QP_STAY_OWN_CELL) != 0)
        qp_skills_fire(run, trigger, qp_occasion_of(state, unit, -1));
    if ((stay->sources & QP_STAY_NEIGHBOURS) == 0)
        return;

    g_autoptr(GArray) neighbours = list_neighbours(state, stay->position);
    for (guint i = 0; i < neighbours->len; i++) {
        int other = g_array_index(neighbours, int, i);
        if (qp_is_unit(state, other) && qp_is_unit(state, unit) &&
            (state->pieces[other].side == state->pieces[unit].side) == is_own_side &&
            is_sure_to_cover(state, other, trigger, stay->position))
            qp_skills_fire(run, trigger, qp_occasion_of(state, other, -1));
    }
}

static void pass_a_round(QpState *copy, GArray *events, gconstpointer data)
{
    const Stay *stay = data;
    int unit = stay->position.unit;
    bool hits_others = (stay->sources & QP_STAY_OWN_CELL) != 0 &&
                       qp_tactics_staying_hits_others(copy, unit, stay->position.cell);
    QpRun run = {copy, &qp_tactics_host};

    hold_back_own_skills(copy, unit, hits_others);
    qp_cues_mute(copy);
    qp_state_move_piece(copy, unit, stay->position.cell);
    fire_around(&run, stay, QP_ON_TURN_END, true);
    fire_around(&run, stay, QP_ON_TURN_START, false);
    fire_around(&run, stay, QP_ON_TURN_END, false);
    fire_around(&run, stay, QP_ON_TURN_START, true);
    if (hits_others || !qp_is_unit(copy, unit))
        qp_tactics_settle(&run);
    g_clear_error(&run.runaway);
}

QpOutcomes *qp_tactics_try_staying(const QpState *state, int unit, QpCell cell,
                                   QpStaySources sources)
{
    int occupant = qp_state_piece_at(state, cell);

    return (occupant < 0 || occupant == unit) &&
                   qp_tactics_staying_harms(state, unit, cell, sources)
               ? qp_outcomes_new(state, pass_a_round, &(Stay){{unit, cell}, sources})
               : NULL;
}
