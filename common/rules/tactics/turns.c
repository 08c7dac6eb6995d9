/* Whose turn it is, and whether the battle is over. */
#include "rules/tactics/private.h"

static bool has_unit_card(const QpState *state, const int *cards, int count)
{
    for (int i = 0; i < count; i++) {
        if (cards[i] >= 0 && qp_setup_card(state->setup, cards[i])->casts == NULL)
            return true;
    }
    return false;
}

/* For each side, whether it is not routed. */
static bool *find_standing(const QpState *state)
{
    bool *standing = g_new0(bool, state->setup->n_sides);

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece))
            standing[state->pieces[piece].side] = true;
    }
    for (int side = 0; side < state->setup->n_sides; side++) {
        const QpHolding *holding = qp_tactics_holding(state, side);
        standing[side] =
            standing[side] || has_unit_card(state, holding->cards, holding->n_pile) ||
            has_unit_card(state, qp_holding_hand(holding, &qp_battle(state)->camps[side].deck),
                          holding->n_hand);
    }
    return standing;
}

static GArray *units_to_play(const QpState *state)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(int));
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece) && state->pieces[piece].side == state->turn)
            g_array_append_val(units, piece);
    }
    qp_pieces_sort(state, units);
    return units;
}

void qp_tactics_begin_turn(QpRun *run)
{
    QpState *state = run->state;
    const QpCamp *camp = &qp_battle(state)->camps[state->turn];
    g_autoptr(GArray) units = units_to_play(state);

    *qp_tactics_energy(state) = camp->record->energy;
    qp_holding_draw_up_to(qp_tactics_holding(state, state->turn), &camp->deck, &state->random,
                          camp->record->hand);
    for (guint i = 0; i < units->len; i++)
        qp_skills_fire(run, QP_ON_TURN_START,
                       qp_occasion_of(state, g_array_index(units, int, i), -1));
}

static bool is_out_of_time(const QpState *state)
{
    return qp_battle(state)->options->rounds > 0 &&
           state->round > qp_battle(state)->options->rounds;
}

void qp_tactics_end_turn(QpRun *run)
{
    QpState *state = run->state;
    g_autoptr(GArray) units = units_to_play(state);

    for (guint i = 0; i < units->len; i++) {
        qp_skills_end_turn(run, g_array_index(units, int, i));
        qp_tactics_fighter(state, g_array_index(units, int, i))->phase = QP_PHASE_READY;
    }

    /* The first side is never skipped: when it is routed, the battle is over. */
    g_autofree bool *standing = find_standing(state);
    do {
        state->turn = (state->turn + 1) % state->setup->n_sides;
    } while (state->turn > 0 && !standing[state->turn]);
    state->round += state->turn == 0;
    if (!is_out_of_time(state))
        qp_tactics_begin_turn(run);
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

static bool is_met(const QpState *state, const QpAim *aim, const bool *standing, int n_standing)
{
    switch (aim->kind) {
    case QP_OBJECTIVE_ROUT:
        return standing[aim->side] && n_standing == 1;
    case QP_OBJECTIVE_DEFEAT:
        return !qp_is_unit(state, aim->unit);
    case QP_OBJECTIVE_REACH:
        return has_reached(state, aim);
    case QP_OBJECTIVE_SURVIVE:
        return standing[aim->side] && state->round > aim->record->amount;
    case QP_OBJECTIVE_CRATES:
        return goals_are_covered(state, aim->cells);
    default:
        g_return_val_if_reached(false);
    }
}

/* Returns whether the side to play still stands. */
static bool check_ending(QpState *state)
{
    const QpBattle *battle = qp_battle(state);
    g_autofree bool *standing = find_standing(state);
    int n_standing = 0;
    for (int side = 0; side < state->setup->n_sides; side++)
        n_standing += standing[side];

    for (guint i = 0; i < battle->aims->len && state->winner < 0; i++) {
        const QpAim *aim = &g_array_index(battle->aims, QpAim, i);
        state->winner = is_met(state, aim, standing, n_standing) ? aim->side : -1;
    }
    if (state->winner >= 0)
        qp_state_finish(state, state->winner);
    else if (!standing[0])
        state->status =
            n_standing == 0 && state->setup->n_sides > 1 ? QP_STATUS_DRAW : QP_STATUS_LOST;
    else if (is_out_of_time(state))
        state->status =
            battle->options->timeout == QP_TIMEOUT_DRAW ? QP_STATUS_DRAW : QP_STATUS_LOST;
    return standing[state->turn];
}

void qp_tactics_settle(QpRun *run)
{
    while (!check_ending(run->state) && run->state->status == QP_STATUS_PLAYING)
        qp_tactics_end_turn(run);
}
