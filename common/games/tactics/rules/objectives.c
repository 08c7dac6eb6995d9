/* Compiles the objectives of a Tactics level, and tests whether they are met. */
#include "games/crates/pieces.h"

#include "base/destroy.h"
#include "games/tactics/rules/private.h"

static void add_objective(const QpSetup *setup, const QpObjective *objective_record,
                          QpCompiledObjective whole, GArray *objectives)
{
    const QpRecord *record = &objective_record->named.record;
    QpObjectiveKind kind = (QpObjectiveKind)objective_record->type;
    const QpUnit *unit =
        qp_as_unit(qp_index_look_up(setup->index, &qp_unit_type, objective_record->unit));
    guint position = objectives->len;
    QpCompiledObjective objective = {
        kind,
        whole.side,
        unit != NULL ? qp_level_piece_at(setup->level, unit->placed.at) : -1,
        kind == QP_OBJECTIVE_FILL_GOALS ? setup->goals
                                        : qp_setup_zone_named(setup, objective_record->zone),
        objective_record,
        whole.role};

    g_array_append_val(objectives, objective);
    for (guint i = 0; qp_objective_has_parts(kind) && i < qp_record_n_children(record); i++)
        add_objective(setup, record->children->pdata[i], whole, objectives);
    g_array_index(objectives, QpCompiledObjective, position).n_descendants =
        (int)(objectives->len - position - 1);
}

/* Returns each QpCompiledObjective, by side. A team without a winning objective gets a rout. */
GArray *qp_tactics_compile_objectives(const QpSetup *setup)
{
    GArray *objectives = g_array_new(FALSE, FALSE, sizeof(QpCompiledObjective));
    g_autofree bool *can_win = g_new0(bool, setup->n_sides);
    g_autoptr(GPtrArray) by_side = g_ptr_array_new_with_free_func(qp_destroy_ptr_array);

    for (int side = 0; side < setup->n_sides; side++)
        g_ptr_array_add(by_side, g_ptr_array_new());
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_SCENARIO); i++) {
        const QpObjective *objective_record =
            qp_as_objective(qp_level_get(setup->level, QP_SECTION_SCENARIO, i));
        if (objective_record == NULL)
            continue;
        int side = MAX(qp_index_find(setup->index, &qp_side_type, objective_record->side), 0);
        g_ptr_array_add(by_side->pdata[side], (gpointer)objective_record);
        can_win[setup->teams[side]] |= objective_record->role == QP_ROLE_WIN;
    }
    for (int side = 0; side < setup->n_sides; side++) {
        const GPtrArray *own = by_side->pdata[side];
        if (setup->teams[side] == side && !can_win[side])
            g_array_append_vals(objectives, &(QpCompiledObjective){QP_OBJECTIVE_ROUT, side, -1}, 1);
        for (guint i = 0; i < own->len; i++)
            add_objective(setup, own->pdata[i],
                          (QpCompiledObjective){.side = side,
                                                .role = ((const QpObjective *)own->pdata[i])->role},
                          objectives);
    }
    return objectives;
}

static bool has_unit_card(const QpState *state, const int *cards, int count)
{
    for (int i = 0; i < count; i++) {
        if (cards[i] >= 0 && qp_setup_card(state->setup, cards[i])->casts == NULL)
            return true;
    }
    return false;
}

static bool withdraws(const QpState *state, const QpCompiledObjective *objective)
{
    return objective->role == QP_ROLE_LOSE && objective->side > 0 &&
           qp_objective_progress(state, objective)->has_lost;
}

bool qp_tactics_has_withdrawn(const QpState *state, int side)
{
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
         objective < qp_tactics_objectives_end(state);
         objective = qp_objective_next_sibling(objective)) {
        if (objective->side == side && withdraws(state, objective))
            return true;
    }
    return false;
}

QpSurvivors qp_survivors_find(const QpState *state)
{
    const QpSetup *setup = state->setup;
    bool *sides = g_new0(bool, 2 * (gsize)setup->n_sides);
    QpSurvivors self = {sides, sides + setup->n_sides};

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece))
            sides[state->pieces[piece].side] = true;
    }
    for (int side = 0; side < setup->n_sides; side++) {
        const QpDeckState *deck_state = qp_tactics_deck_state(state, side);
        sides[side] =
            sides[side] || has_unit_card(state, deck_state->cards, deck_state->n_pile) ||
            has_unit_card(
                state, qp_deck_state_hand(deck_state, &qp_tactics_setup(state)->sides[side].deck),
                deck_state->n_hand);
    }
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
         objective < qp_tactics_objectives_end(state);
         objective = qp_objective_next_sibling(objective))
        sides[objective->side] &= !withdraws(state, objective);
    for (int side = 0; side < setup->n_sides; side++) {
        self.n_teams += sides[side] && !self.teams[setup->teams[side]];
        self.teams[setup->teams[side]] |= sides[side];
    }
    return self;
}

void qp_survivors_clear(QpSurvivors *self)
{
    g_free(self->sides);
}

static bool has_reached(const QpState *state, const QpCompiledObjective *objective)
{
    for (int piece = 0; piece < state->n_pieces; piece++) {
        bool counts = objective->unit >= 0 ? piece == objective->unit
                                           : state->pieces[piece].side == objective->side;
        if (counts && qp_is_unit(state, piece) &&
            qp_cells_contain(objective->cells, state->pieces[piece].at))
            return true;
    }
    return false;
}

static bool goals_are_covered(const QpState *state, const GArray *goals)
{
    for (guint i = 0; i < goals->len; i++) {
        int piece = qp_state_piece_at(state, g_array_index(goals, QpCell, i));
        if (piece < 0 || state->pieces[piece].type != &qp_crate_piece)
            return false;
    }
    return true;
}

static bool has_part_that(const QpState *state, const QpCompiledObjective *objective,
                          const QpSurvivors *survivors, bool holds)
{
    for (const QpCompiledObjective *part = objective + 1;
         part < qp_objective_next_sibling(objective); part = qp_objective_next_sibling(part)) {
        if (qp_objective_holds(state, part, survivors) == holds)
            return true;
    }
    return false;
}

bool qp_objective_holds(const QpState *state, const QpCompiledObjective *objective,
                        const QpSurvivors *survivors)
{
    bool stands = survivors->teams[state->setup->teams[objective->side]];
    if (qp_objective_progress(state, objective)->stays_met)
        return true;

    switch (objective->kind) {
    case QP_OBJECTIVE_ROUT:
        return stands && survivors->n_teams == 1;
    case QP_OBJECTIVE_DEFEAT:
        return !qp_is_unit(state, objective->unit);
    case QP_OBJECTIVE_PROTECT:
        return qp_is_unit(state, objective->unit);
    case QP_OBJECTIVE_REACH:
        return has_reached(state, objective);
    case QP_OBJECTIVE_SURVIVE:
        return stands && state->round > objective->record->amount;
    case QP_OBJECTIVE_WITHIN:
        return state->round <= objective->record->amount;
    case QP_OBJECTIVE_FILL_GOALS:
        return goals_are_covered(state, objective->cells);
    case QP_OBJECTIVE_ALL:
        return !has_part_that(state, objective, survivors, false);
    case QP_OBJECTIVE_ANY:
        return has_part_that(state, objective, survivors, true);
    default:
        g_return_val_if_reached(false);
    }
}

/* Returns whether an objective can never be met, because a unit has died or a round has passed. */
static bool is_impossible(const QpState *state, const QpCompiledObjective *objective,
                          const QpSurvivors *survivors)
{
    if (objective->kind == QP_OBJECTIVE_PROTECT || objective->kind == QP_OBJECTIVE_WITHIN)
        return !qp_objective_holds(state, objective, survivors);
    if (objective->n_descendants == 0 || qp_objective_progress(state, objective)->stays_met)
        return false;

    bool needs_all = objective->kind == QP_OBJECTIVE_ALL;
    for (const QpCompiledObjective *part = objective + 1;
         part < qp_objective_next_sibling(objective); part = qp_objective_next_sibling(part)) {
        if (is_impossible(state, part, survivors) == needs_all)
            return needs_all;
    }
    return !needs_all;
}

bool qp_tactics_can_still_win(const QpState *state, const QpSurvivors *survivors)
{
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
         objective < qp_tactics_objectives_end(state);
         objective = qp_objective_next_sibling(objective)) {
        if (objective->role == QP_ROLE_WIN && qp_setup_allied(state->setup, objective->side, 0) &&
            !is_impossible(state, objective, survivors))
            return true;
    }
    return false;
}

bool qp_objective_is_met(const QpState *state, const QpCompiledObjective *objective)
{
    g_auto(QpSurvivors) survivors = qp_survivors_find(state);
    return qp_objective_holds(state, objective, &survivors);
}

bool qp_tactics_has_met(const QpState *state, const QpObjective *objective_record)
{
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
         objective < qp_tactics_objectives_end(state);
         objective = qp_objective_next_sibling(objective)) {
        if (objective->record == objective_record)
            return qp_objective_progress(state, objective)->is_active &&
                   qp_objective_is_met(state, objective);
    }
    return false;
}
