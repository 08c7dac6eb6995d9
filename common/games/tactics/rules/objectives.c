/* Objectives: compiling them, and whether one is met. */
#include "games/tactics/rules/private.h"

static void add_aim(const QpSetup *setup, const QpObjective *objective, QpAim whole, GArray *aims)
{
    const QpRecord *record = &objective->named.record;
    QpObjectiveKind kind = (QpObjectiveKind)objective->type;
    const QpUnit *unit = qp_as_unit(qp_index_look_up(setup->index, &qp_unit_type, objective->unit));
    guint position = aims->len;
    QpAim aim = {kind,
                 whole.side,
                 unit != NULL ? qp_level_piece_at(setup->level, unit->placed.at) : -1,
                 kind == QP_OBJECTIVE_CRATES ? setup->goals
                                             : qp_setup_zone_named(setup, objective->zone),
                 objective,
                 whole.role};

    g_array_append_val(aims, aim);
    for (guint i = 0; qp_objective_has_parts(kind) && i < qp_record_n_children(record); i++)
        add_aim(setup, record->children->pdata[i], whole, aims);
    g_array_index(aims, QpAim, position).n_below = (int)(aims->len - position - 1);
}

/* A team with no way to win of its own is out to rout. */
GArray *qp_tactics_compile_aims(const QpSetup *setup)
{
    GArray *aims = g_array_new(FALSE, FALSE, sizeof(QpAim));
    g_autofree bool *can_win = g_new0(bool, setup->n_sides);
    g_autoptr(GPtrArray) by_side =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

    for (int side = 0; side < setup->n_sides; side++)
        g_ptr_array_add(by_side, g_ptr_array_new());
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_AIMS); i++) {
        const QpObjective *objective =
            qp_as_objective(qp_level_get(setup->level, QP_SECTION_AIMS, i));
        if (objective == NULL)
            continue;
        int side = MAX(qp_index_find(setup->index, &qp_side_type, objective->side), 0);
        g_ptr_array_add(by_side->pdata[side], (gpointer)objective);
        can_win[setup->teams[side]] |= objective->role == QP_ROLE_WIN;
    }
    for (int side = 0; side < setup->n_sides; side++) {
        const GPtrArray *own = by_side->pdata[side];
        if (setup->teams[side] == side && !can_win[side])
            g_array_append_vals(aims, &(QpAim){QP_OBJECTIVE_ROUT, side, -1}, 1);
        for (guint i = 0; i < own->len; i++)
            add_aim(setup, own->pdata[i],
                    (QpAim){.side = side, .role = ((const QpObjective *)own->pdata[i])->role},
                    aims);
    }
    return aims;
}

static bool has_unit_card(const QpState *state, const int *cards, int count)
{
    for (int i = 0; i < count; i++) {
        if (cards[i] >= 0 && qp_setup_card(state->setup, cards[i])->casts == NULL)
            return true;
    }
    return false;
}

static bool withdraws(const QpState *state, const QpAim *aim)
{
    return aim->role == QP_ROLE_LOSE && aim->side > 0 && qp_aim_progress(state, aim)->has_lost;
}

bool qp_tactics_has_withdrawn(const QpState *state, int side)
{
    for (const QpAim *aim = qp_tactics_first_aim(state); aim < qp_tactics_end_of_aims(state);
         aim = qp_aim_next(aim)) {
        if (aim->side == side && withdraws(state, aim))
            return true;
    }
    return false;
}

QpMuster qp_muster_take(const QpState *state)
{
    const QpSetup *setup = state->setup;
    bool *sides = g_new0(bool, 2 * (gsize)setup->n_sides);
    QpMuster self = {sides, sides + setup->n_sides};

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece))
            sides[state->pieces[piece].side] = true;
    }
    for (int side = 0; side < setup->n_sides; side++) {
        const QpHolding *holding = qp_tactics_holding(state, side);
        sides[side] =
            sides[side] || has_unit_card(state, holding->cards, holding->n_pile) ||
            has_unit_card(state, qp_holding_hand(holding, &qp_battle(state)->camps[side].deck),
                          holding->n_hand);
    }
    for (const QpAim *aim = qp_tactics_first_aim(state); aim < qp_tactics_end_of_aims(state);
         aim = qp_aim_next(aim))
        sides[aim->side] &= !withdraws(state, aim);
    for (int side = 0; side < setup->n_sides; side++) {
        self.n_teams += sides[side] && !self.teams[setup->teams[side]];
        self.teams[setup->teams[side]] |= sides[side];
    }
    return self;
}

void qp_muster_clear(QpMuster *self)
{
    g_free(self->sides);
}

static bool has_reached(const QpState *state, const QpAim *aim)
{
    for (int piece = 0; piece < state->n_pieces; piece++) {
        bool counts = aim->unit >= 0 ? piece == aim->unit : state->pieces[piece].side == aim->side;
        if (counts && qp_is_unit(state, piece) &&
            qp_cells_contain(aim->cells, state->pieces[piece].at))
            return true;
    }
    return false;
}

static bool goals_are_covered(const QpState *state, const GArray *goals)
{
    for (guint i = 0; i < goals->len; i++) {
        int piece = qp_state_piece_at(state, g_array_index(goals, QpCell, i));
        if (piece < 0 || state->pieces[piece].kind != QP_PIECE_CRATE)
            return false;
    }
    return true;
}

static bool has_part_that(const QpState *state, const QpAim *aim, const QpMuster *muster,
                          bool holds)
{
    for (const QpAim *part = aim + 1; part < qp_aim_next(aim); part = qp_aim_next(part)) {
        if (qp_aim_holds(state, part, muster) == holds)
            return true;
    }
    return false;
}

bool qp_aim_holds(const QpState *state, const QpAim *aim, const QpMuster *muster)
{
    bool stands = muster->teams[state->setup->teams[aim->side]];
    if (qp_aim_progress(state, aim)->stays_met)
        return true;

    switch (aim->kind) {
    case QP_OBJECTIVE_ROUT:
        return stands && muster->n_teams == 1;
    case QP_OBJECTIVE_DEFEAT:
        return !qp_is_unit(state, aim->unit);
    case QP_OBJECTIVE_PROTECT:
        return qp_is_unit(state, aim->unit);
    case QP_OBJECTIVE_REACH:
        return has_reached(state, aim);
    case QP_OBJECTIVE_SURVIVE:
        return stands && state->round > aim->record->amount;
    case QP_OBJECTIVE_WITHIN:
        return state->round <= aim->record->amount;
    case QP_OBJECTIVE_CRATES:
        return goals_are_covered(state, aim->cells);
    case QP_OBJECTIVE_ALL:
        return !has_part_that(state, aim, muster, false);
    case QP_OBJECTIVE_ANY:
        return has_part_that(state, aim, muster, true);
    default:
        g_return_val_if_reached(false);
    }
}

/* A unit that has fallen and a round that has passed do not come back. */
static bool is_forfeit(const QpState *state, const QpAim *aim, const QpMuster *muster)
{
    if (aim->kind == QP_OBJECTIVE_PROTECT || aim->kind == QP_OBJECTIVE_WITHIN)
        return !qp_aim_holds(state, aim, muster);
    if (aim->n_below == 0 || qp_aim_progress(state, aim)->stays_met)
        return false;

    bool needs_all = aim->kind == QP_OBJECTIVE_ALL;
    for (const QpAim *part = aim + 1; part < qp_aim_next(aim); part = qp_aim_next(part)) {
        if (is_forfeit(state, part, muster) == needs_all)
            return needs_all;
    }
    return !needs_all;
}

bool qp_tactics_may_yet_win(const QpState *state, const QpMuster *muster)
{
    for (const QpAim *aim = qp_tactics_first_aim(state); aim < qp_tactics_end_of_aims(state);
         aim = qp_aim_next(aim)) {
        if (aim->role == QP_ROLE_WIN && qp_setup_allied(state->setup, aim->side, 0) &&
            !is_forfeit(state, aim, muster))
            return true;
    }
    return false;
}

bool qp_aim_is_met(const QpState *state, const QpAim *aim)
{
    g_auto(QpMuster) muster = qp_muster_take(state);
    return qp_aim_holds(state, aim, &muster);
}

bool qp_tactics_has_met(const QpState *state, const QpObjective *objective)
{
    for (const QpAim *aim = qp_tactics_first_aim(state); aim < qp_tactics_end_of_aims(state);
         aim = qp_aim_next(aim)) {
        if (aim->record == objective)
            return qp_aim_progress(state, aim)->is_active && qp_aim_is_met(state, aim);
    }
    return false;
}
