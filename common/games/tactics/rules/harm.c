#include "games/tactics/rules/harm.h"

#include "games/tactics/rules/private.h"

/* The weights of the kinds of harm, and the limits of measuring it. */
enum {
    PER_HP = 1,
    PER_STAT_OR_STATUS = 2,
    FOR_BEING_STOPPED = 1000,
    FOR_FALLING = 2000000, /* more than any loss of HP */
    MAX_OUTCOMES_PER_WALK = 16,
    STEPS_OF_PROBABILITY = 10000,
};

void qp_tactics_mute_hidden_events(QpState *state)
{
    const GArray *traps = qp_tactics_setup(state)->traits.zone_traps;

    qp_level_events_mute(state);
    for (guint i = 0; i < traps->len; i++) {
        QpLevelEventProgress *trap = qp_level_event_progress(state, g_array_index(traps, int, i));
        trap->has_run = trap->is_noted = false;
    }
}

static bool fire_on_entering(const QpState *state, const QpSkillSlot *slots, int count)
{
    for (int i = 0; i < count; i++) {
        if (qp_compiled_skill(state, slots[i].skill)->record->on == QP_ON_ENTERED)
            return true;
    }
    return false;
}

bool qp_tactics_has_entering_skill(const QpState *state, int unit)
{
    return fire_on_entering(state, qp_unit_state(state, unit)->slots,
                            qp_unit_state(state, unit)->n_slots);
}

bool qp_tactics_entering_may_trigger(const QpState *state, int unit, QpCell cell)
{
    const GArray *traps = qp_tactics_setup(state)->traits.zone_traps;
    const GArray *terrain_slots = qp_terrain_skill_slots(state, cell);

    if (!qp_state_is_free(state, cell) && qp_state_piece_at(state, cell) != unit)
        return false;
    for (guint i = 0; i < traps->len; i++) {
        int zone = qp_compiled_level_event(state->setup, g_array_index(traps, int, i))->body.zone;
        if (qp_cells_contain(qp_setup_zone(state->setup, zone), cell))
            return true;
    }
    return fire_on_entering(state, (const QpSkillSlot *)terrain_slots->data,
                            (int)terrain_slots->len) ||
           qp_tactics_has_entering_skill(state, unit);
}

bool qp_tactics_path_may_trigger(const QpState *state, int unit, const GArray *path)
{
    for (guint i = 1; i < path->len; i++) {
        if (qp_tactics_entering_may_trigger(state, unit, g_array_index(path, QpCell, i)))
            return true;
    }
    return false;
}

typedef struct {
    int unit;
    const GArray *path;
} Walk;

static void walk(QpState *copy, GArray *events, gconstpointer data)
{
    const Walk *self = data;
    QpSkillRunner runner = {copy, &qp_tactics_effect_table};

    qp_tactics_mute_hidden_events(copy);
    qp_tactics_walk_along(&runner, self->unit, self->path);
    qp_level_events_run(&runner);
    g_clear_error(&runner.runaway);
}

QpOutcomes *qp_tactics_try_walk(const QpState *state, int unit, const GArray *path)
{
    return qp_outcomes_new_limited(state, walk, &(Walk){unit, path}, MAX_OUTCOMES_PER_WALK);
}

QpOutcomes *qp_tactics_try_entering(const QpState *state, int unit, QpCell cell)
{
    if (!qp_tactics_entering_may_trigger(state, unit, cell))
        return NULL;

    /* To enter its own cell, the unit has to leave it first. */
    g_autoptr(QpState) start = qp_state_copy(state);
    if (qp_cell_equal(cell, state->pieces[unit].at))
        qp_state_move_piece(start, unit, QP_NO_CELL);

    g_autoptr(GArray) path =
        g_array_append_vals(qp_cells_new(), (QpCell[]){start->pieces[unit].at, cell}, 2);
    return qp_tactics_try_walk(start, unit, path);
}

void qp_tactics_try_fight(QpState *state, int attacker, int defender)
{
    QpSkillRunner runner = {state, &qp_tactics_effect_table};

    qp_tactics_fight(&runner, attacker, defender);
    g_clear_error(&runner.runaway);
}

int qp_tactics_worst_damage(const QpState *before, int unit, const QpOutcomes *outcomes)
{
    int hp = qp_unit_state(before, unit)->stats[QP_STAT_HP];
    int worst = 0;

    for (guint i = 0; outcomes != NULL && i < outcomes->list->len; i++) {
        const QpState *after = qp_outcomes_get(outcomes, i)->after;
        int left = qp_is_unit(after, unit) ? qp_unit_state(after, unit)->stats[QP_STAT_HP] : 0;
        worst = MAX(worst, hp - left);
    }
    return worst;
}

int qp_tactics_count_setbacks(const QpState *before, const QpState *after, int unit)
{
    const bool *is_bad = qp_tactics_setup(before)->traits.harms_bearer;
    const QpUnitState *old = qp_unit_state(before, unit);
    const QpUnitState *new = qp_unit_state(after, unit);
    int count = 0;

    for (QpStat stat = QP_STAT_MAX_HP; stat < QP_N_KEPT_STATS; stat++)
        count += qp_stat_is_bad(stat) ? new->stats[stat] > old->stats[stat]
                                      : new->stats[stat] < old->stats[stat];
    for (const QpSkillSlot *slot = new->slots; slot < new->slots + new->n_slots; slot++) {
        const QpSkillSlot *earlier = qp_unit_find_skill(before, unit, slot->skill);
        count += is_bad[slot->skill] && (earlier == NULL || earlier->turns < slot->turns);
    }
    for (const QpSkillSlot *slot = old->slots; slot < old->slots + old->n_slots; slot++)
        count += !is_bad[slot->skill] && qp_unit_find_skill(after, unit, slot->skill) == NULL;
    return count;
}

static gint64 harm_to(const QpState *before, const QpState *after, int unit)
{
    if (!qp_is_unit(after, unit) || !qp_is_ally(after, unit, before->pieces[unit].side))
        return FOR_FALLING;

    int lost = qp_unit_state(before, unit)->stats[QP_STAT_HP] -
               qp_unit_state(after, unit)->stats[QP_STAT_HP];
    return (gint64)PER_HP * MAX(lost, 0) +
           (gint64)PER_STAT_OR_STATUS * qp_tactics_count_setbacks(before, after, unit);
}

static gint64 harm_of_step(const QpState *before, const QpState *after, int unit, QpCell cell)
{
    gint64 harm = qp_cell_equal(after->pieces[unit].at, cell) ? 0 : FOR_BEING_STOPPED;

    for (int piece = 0; piece < before->n_pieces; piece++) {
        if (qp_is_unit(before, piece) && qp_is_ally(before, piece, before->pieces[unit].side))
            harm += harm_to(before, after, piece);
    }
    return MIN(harm, (gint64)2 * FOR_FALLING);
}

gint64 qp_tactics_harm_at(const QpState *state, int unit, QpCell cell)
{
    g_autoptr(QpOutcomes) outcomes = qp_tactics_try_entering(state, unit, cell);
    gint64 harm = 0;
    for (guint i = 0; outcomes != NULL && i < outcomes->list->len; i++) {
        const QpOutcome *outcome = qp_outcomes_get(outcomes, i);
        harm += harm_of_step(state, outcome->after, unit, cell) *
                MAX(outcome->probability / (QP_CERTAIN / STEPS_OF_PROBABILITY), 1);
    }
    return harm;
}
