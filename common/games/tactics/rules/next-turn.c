#include "games/tactics/rules/next-turn.h"

#include "base/destroy.h"
#include "games/tactics/rules/danger.h"
#include "games/tactics/rules/private.h"

enum {
    MAX_STARTS = 4,
    MAX_QUICK_SKILLS = 3, /* in a row */
    WORK_PER_MOVE = 200,  /* in the unit of the setup's `node_weight` */
    MAX_WORK = 500000000,
};

void qp_tactics_try_turn_start(QpState *state, int side)
{
    QpSkillRunner runner = {state, &qp_tactics_effect_table};
    int turn = state->turn;

    qp_level_events_mute(state);
    state->turn = side;
    qp_tactics_fire_turn_start(&runner);
    state->turn = turn;
    g_clear_error(&runner.runaway);
}

static void start_turn(QpState *copy, GArray *events, gconstpointer side)
{
    qp_tactics_try_turn_start(copy, *(const int *)side);
}

QpNextTurn qp_next_turn_of(const QpState *state, int side)
{
    bool has_effect =
        side != state->turn && qp_tactics_setup(state)->traits.turn_start_changes_units;
    return (QpNextTurn){
        state, has_effect ? qp_outcomes_new_limited(state, start_turn, &side, MAX_STARTS) : NULL,
        MAX_WORK};
}

void qp_next_turn_clear(QpNextTurn *self)
{
    g_clear_pointer(&self->starts, qp_outcomes_free);
}

QpReach *qp_next_turn_reach(const QpNextTurn *self, int unit)
{
    const QpState *start =
        self->starts != NULL ? qp_outcomes_get(self->starts, 0)->after : self->now;
    return qp_reach_new_expected(qp_is_unit(start, unit) ? start : self->now, unit);
}

/* A search through the sequences of one unit's quick skills. */
typedef struct {
    int unit;
    gint64 *work_left;
    GHashTable *tried; /* the GBytes of each Use */
    GArray *danger;
} Search;

/* One use of a quick skill. Equal uses have the same result, whichever cell they are made from. */
typedef struct {
    guint earlier; /* a hash of the skills that were used before */
    int has_moved;
    int skill;
    QpCell aim;
} Use;

static void explore(Search *search, const QpState *state, guint earlier, int depth);

/* Returns whether a skill moves or refreshes a unit, so that it matters where it is used. */
static bool extends_a_move(const QpCompiledSkill *skill)
{
    return qp_skill_has_effect(skill, 1U << QP_EFFECT_MOVE | 1U << QP_EFFECT_REFRESH);
}

static bool has_work_left(const Search *search)
{
    return *search->work_left > 0;
}

static GArray *list_aims(const QpState *state, const QpCompiledSkill *skill, QpCell from)
{
    GArray *own = g_array_append_val(qp_cells_new(), from);
    if (!extends_a_move(skill) || skill->record->range == 0)
        return own;

    g_autoptr(GArray) origins = own;
    return qp_range_list_covered(state, qp_range_of_skill(skill->record), origins,
                                 (QpInterrupt){0});
}

/* Returns the state after the unit has moved to a cell and used a skill, or NULL if it cannot. */
static QpState *try_use(Search *search, QpReach *reach, QpCell acting_cell, Use use)
{
    const QpState *state = reach->walker.state;
    g_autoptr(QpState) copy = qp_state_copy(state);

    *search->work_left -= state->setup->node_weight;
    copy->turn = state->pieces[search->unit].side;
    copy->random = (QpRandom){0};
    qp_level_events_mute(copy);
    if (!qp_cell_equal(acting_cell, state->pieces[search->unit].at) &&
        !qp_state_apply(copy, qp_reach_move(reach, acting_cell), NULL, NULL))
        return NULL;
    return qp_state_apply(copy, (QpAction){QP_TACTICS_USE, acting_cell, use.aim, use.skill}, NULL,
                          NULL) &&
                   qp_is_unit(copy, search->unit)
               ? g_steal_pointer(&copy)
               : NULL;
}

static void try_from(Search *search, QpReach *reach, QpCell acting_cell, Use use, int depth)
{
    const QpState *state = reach->walker.state;
    g_autoptr(GArray) aims = list_aims(state, qp_compiled_skill(state, use.skill), acting_cell);

    for (guint i = 0; i < aims->len && has_work_left(search); i++) {
        use.aim = g_array_index(aims, QpCell, i);
        g_autoptr(GBytes) key = g_bytes_new(&use, sizeof use);
        g_autoptr(QpState) after = g_hash_table_contains(search->tried, key)
                                       ? NULL
                                       : try_use(search, reach, acting_cell, use);
        if (after == NULL)
            continue;
        g_hash_table_add(search->tried, g_steal_pointer(&key));
        explore(search, after, use.earlier * 4099 + (guint)use.skill + 1, depth + 1);
    }
}

static void explore(Search *search, const QpState *state, guint earlier, int depth)
{
    int unit = search->unit;
    const QpUnitState *unit_state = qp_unit_state(state, unit);
    g_autoptr(QpReach) reach = qp_reach_new_expected(state, unit);
    g_autoptr(GArray) cells = qp_reach_danger(reach);
    bool had_moved = qp_tactics_unit(state, unit)->phase != QP_PHASE_READY;

    g_array_append_vals(search->danger, cells->data, cells->len);
    *search->work_left -= depth > 0 ? (gint64)WORK_PER_MOVE * reach->moves->len : 0;
    for (int i = 0; i < unit_state->n_slots && depth < MAX_QUICK_SKILLS; i++) {
        const QpCompiledSkill *skill = qp_compiled_skill(state, unit_state->slots[i].skill);
        if (skill->record->on != QP_ON_USE || !skill->record->quick ||
            !qp_skill_slot_is_ready(state, unit, &unit_state->slots[i]) ||
            (extends_a_move(skill) && qp_tactics_holds_position(state, unit)))
            continue;

        Use use = {earlier, had_moved, unit_state->slots[i].skill};
        try_from(search, reach, state->pieces[unit].at, use, depth);
        use.has_moved = true;
        for (guint move = 0;
             extends_a_move(skill) && move < reach->moves->len && has_work_left(search); move++)
            try_from(search, reach, g_array_index(reach->moves, QpCell, move), use, depth);
    }
}

GArray *qp_next_turn_danger(QpNextTurn *self, int unit)
{
    g_autoptr(QpReach) here = qp_reach_new_expected(self->now, unit);
    g_autoptr(GHashTable) tried =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, qp_destroy_bytes, NULL);
    Search search = {unit, &self->work_left, tried,
                     qp_reach_harmful_areas(here, QP_ON_TURN_START, NULL)};

    if (self->starts == NULL)
        explore(&search, self->now, 0, 0);
    for (guint i = 0; self->starts != NULL && i < self->starts->list->len; i++) {
        const QpState *start = qp_outcomes_get(self->starts, i)->after;
        g_hash_table_remove_all(tried);
        if (qp_is_unit(start, unit))
            explore(&search, start, 0, 0);
    }

    /* A trial may have moved the unit, but no enemy can be on the cell where it really stands. */
    for (guint i = search.danger->len; i-- > 0;) {
        if (qp_cell_equal(g_array_index(search.danger, QpCell, i), self->now->pieces[unit].at))
            g_array_remove_index_fast(search.danger, i);
    }
    return qp_cells_sort_unique(search.danger);
}
