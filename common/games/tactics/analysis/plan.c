#include "games/tactics/analysis/plan.h"

#include "games/crates/pieces.h"
#include "games/tactics/analysis/plan-search.h"

enum {
    ATTACK_BONUS_PER_IMPATIENCE = 200, /* added to an attack's score */
};

static const QpRange any_range = {0, G_MAXINT, true};

static void try_act(QpPlanSearch *search, const QpScoredCell *scored, QpAction act)
{
    if (scored == NULL || qp_plan_search_is_interrupted(search))
        return;

    QpState *trial = search->trial;
    act.from = scored->acting.cell;
    if (!scored->acting.may_trigger_effects)
        qp_state_move_piece(qp_plan_search_fresh_trial(search), search->unit, act.from);
    else if (!qp_plan_search_try_move(search, act.from))
        return;
    if (!qp_state_apply(trial, act, NULL, NULL) ||
        (qp_is_unit(trial, search->unit) &&
         !qp_plan_search_may_stand(search, trial->pieces[search->unit].at)))
        return;

    gint64 gain = qp_plan_search_gain_of(search, trial) -
                  (scored->acting.may_trigger_effects ? scored->walk_gain : 0);
    gint64 score =
        scored->score + gain +
        (gain <= 0 && search->planner->style.skips_useless_actions ? 0
                                                                   : qp_plan_search_noise(search));
    if (act.verb == QP_TACTICS_ATTACK)
        score += (gint64)ATTACK_BONUS_PER_IMPATIENCE * qp_plan_search_impatience(search);
    if (qp_is_unit(trial, search->unit)) {
        score +=
            qp_plan_search_cell_score(search, trial, search->unit, trial->pieces[search->unit].at) -
            qp_plan_search_cell_score(search, search->state, search->unit, act.from);
    }
    qp_plan_search_consider(search, act.from, &act, score);
}

static void try_pushes(QpPlanSearch *search, QpCell crate)
{
    QpGridKind kind = search->state->setup->grid.kind;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++)
        try_act(search,
                qp_plan_search_best_cell(search, NULL, qp_grid_step(kind, crate, direction),
                                         (QpRange){0}),
                (QpAction){QP_TACTICS_PUSH, .to = crate});
}

/*
 * Tries attacking from beyond the enemy's range, from within it, and from inside its minimum range.
 */
static void try_attacks(QpPlanSearch *search, const QpActingCell *like, int enemy)
{
    QpCell at = search->state->pieces[enemy].at;
    QpRange own = qp_reach_range_at(search->reach, like);
    QpRange reach = qp_range_of_unit(search->state, enemy);
    const QpRange bands[] = {
        {reach.most + 1, own.most}, {MAX(reach.least, 1), reach.most}, {1, reach.least - 1}};

    for (gsize i = 0; i < G_N_ELEMENTS(bands) && qp_acting_cell_can_attack(like); i++) {
        QpRange band = {MAX(bands[i].least, own.least), MIN(bands[i].most, own.most)};
        if (band.least <= band.most)
            try_act(search, qp_plan_search_best_cell(search, like, at, band),
                    (QpAction){QP_TACTICS_ATTACK, .to = at});
    }
}

static void try_on_pieces(QpPlanSearch *search, int farthest)
{
    const QpState *state = search->state;
    const QpActingCell *distinct_cells = (const QpActingCell *)search->distinct_cells->data;
    int range = 1;

    for (guint i = 0; i < search->distinct_cells->len; i++)
        range =
            MAX(range, qp_acting_cell_can_attack(&distinct_cells[i]) ? distinct_cells[i].range : 0);

    QpNearbyIter nearby = qp_nearby_begin(state, state->pieces[search->unit].at, farthest + range);
    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (state->pieces[piece].type == &qp_crate_piece)
            try_pushes(search, state->pieces[piece].at);
        for (guint i = 0; i < search->distinct_cells->len && qp_is_enemy(state, piece, state->turn);
             i++)
            try_attacks(search, &distinct_cells[i], piece);
    }
}

/* Returns the free cell within `range` that is nearest to the goal, or QP_NO_CELL. */
static QpCell free_cell_nearest_goal(const QpPlanSearch *search, QpCell centre, int range)
{
    const QpState *state = search->state;
    QpBox box = qp_grid_grow(state->setup->grid, (QpBox){centre, centre}, range);
    QpCell best = QP_NO_CELL;
    int least = G_MAXINT;

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            int distance = qp_plan_search_distance_from(search, cell);
            if (distance < least &&
                qp_grid_distance(state->setup->grid.kind, centre, cell) <= range &&
                qp_state_is_free(state, cell)) {
                best = cell;
                least = distance;
            }
        }
    }
    return best;
}

/*
 * Lists the cells worth aiming a skill at: units, cells beside enemies for an area, and one free
 * cell.
 */
static GArray *list_aims(const QpPlanSearch *search, const QpSkill *skill, QpCell centre, int range)
{
    const QpState *state = search->state;
    QpGridKind kind = state->setup->grid.kind;
    GArray *aim_cells = qp_cells_new();
    QpNearbyIter nearby = qp_nearby_begin(state, centre, range + skill->area);

    for (int piece; skill->aim != QP_AIM_FREE && (piece = qp_nearby_next(&nearby)) >= 0;) {
        bool is_ally = !qp_is_enemy(state, piece, state->turn);
        if (!qp_is_unit(state, piece) || piece == search->unit ||
            skill->affects == (is_ally ? QP_AFFECTS_ENEMIES : QP_AFFECTS_ALLIES))
            continue;
        g_array_append_val(aim_cells, state->pieces[piece].at);
        for (int direction = 0; !is_ally && skill->area > 0 && direction < qp_grid_directions(kind);
             direction++)
            g_array_append_vals(
                aim_cells, (QpCell[]){qp_grid_step(kind, state->pieces[piece].at, direction)}, 1);
    }
    QpCell open =
        skill->aim != QP_AIM_UNIT
            ? free_cell_nearest_goal(search, centre, search->unit >= 0 ? skill->range : range)
            : QP_NO_CELL;
    if (qp_cell_is_set(open))
        g_array_append_val(aim_cells, open);
    return aim_cells;
}

static void try_skill(QpPlanSearch *search, const QpActingCell *like, int skill,
                      const GArray *aim_cells)
{
    QpRange range = qp_range_of_skill(qp_compiled_skill(search->state, skill)->record);
    const QpScoredCell *anywhere =
        qp_plan_search_best_cell(search, like, search->state->pieces[search->unit].at, any_range);

    if (anywhere != NULL)
        try_act(search, anywhere, (QpAction){QP_TACTICS_USE, .to = anywhere->acting.cell, skill});
    for (guint i = 0; i < aim_cells->len; i++) {
        QpCell aim = g_array_index(aim_cells, QpCell, i);
        try_act(search, qp_plan_search_best_cell(search, like, aim, range),
                (QpAction){QP_TACTICS_USE, .to = aim, skill});
    }
}

static void try_skills(QpPlanSearch *search, bool quick, int speed)
{
    const QpState *state = search->state;
    const QpUnitState *unit_state = qp_unit_state(state, search->unit);
    QpCell at = state->pieces[search->unit].at;

    for (const QpSkillSlot *slot = unit_state->slots;
         slot < unit_state->slots + unit_state->n_slots; slot++) {
        const QpSkill *skill = qp_compiled_skill(state, slot->skill)->record;
        if (skill->quick != quick || !qp_tactics_may_use(state, search->unit, slot->skill, NULL))
            continue;

        g_autoptr(GArray) aim_cells = list_aims(search, skill, at, speed + skill->range);
        for (guint i = 0; i < search->distinct_cells->len; i++)
            try_skill(search, &g_array_index(search->distinct_cells, QpActingCell, i), slot->skill,
                      aim_cells);
    }
}

QpPlan qp_plan_unit(QpPlanner *self, const QpState *state, int unit)
{
    QpPlanSearch search = qp_plan_search_begin(self, state, unit);
    QpCell at = state->pieces[unit].at;

    /* A quick skill does not use up the unit's action, so it only has to beat doing nothing. */
    QpScoredCell here = {qp_reach_acting_cell_at(search.reach, at),
                         qp_plan_search_cell_score(&search, state, unit, at)};
    search.best.score = here.score + self->style.noise;
    g_array_append_val(search.cells, here);
    qp_plan_search_list_distinct_cells(&search);
    try_skills(&search, true, 0);
    if (search.best.n_actions > 0)
        return qp_plan_search_end(&search);

    qp_plan_search_list_cells(&search);
    qp_plan_search_drop_slow_cells(&search);
    qp_plan_search_list_distinct_cells(&search);
    const QpScoredCell *best = qp_plan_search_best_cell(&search, NULL, at, any_range);
    search.best.score = G_MININT64;
    qp_plan_search_consider(&search, best->acting.cell, NULL, best->score);

    int farthest = 0;
    for (guint i = 0; i < search.cells->len; i++)
        farthest = MAX(farthest,
                       qp_grid_distance(state->setup->grid.kind, at,
                                        g_array_index(search.cells, QpScoredCell, i).acting.cell));
    try_on_pieces(&search, farthest);
    try_skills(&search, false, farthest);
    return qp_plan_search_end(&search);
}

static void try_play(QpPlanSearch *search, QpAction action)
{
    if (!qp_plan_search_is_interrupted(search) &&
        qp_state_apply(qp_plan_search_fresh_trial(search), action, NULL, NULL))
        qp_plan_search_consider(search, QP_NO_CELL, &action,
                                qp_plan_search_gain_of(search, search->trial) +
                                    qp_plan_search_noise(search));
}

/*
 * Tries placing a card on the cell nearest to the goal, since it can act at once. Terrain with
 * skills is a last resort, since it may be a trap.
 */
static void try_placing(QpPlanSearch *search, int card)
{
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(QpAction));
    const QpAction *best = NULL;
    gint64 least = G_MAXINT64;

    qp_tactics_list_plays(search->state, card, actions);
    for (guint i = 0; i < actions->len; i++) {
        const QpAction *action = &g_array_index(actions, QpAction, i);
        gint64 distance = qp_influence_map_distance(&search->planner->influence, action->to);
        distance += qp_terrain_skill_slots(search->state, action->to)->len > 0 ? G_MAXINT : 0;
        best = distance < least ? action : best;
        least = MIN(least, distance);
    }
    if (best != NULL)
        try_play(search, *best);
}

QpPlan qp_plan_card(QpPlanner *self, const QpState *state)
{
    const QpDeckSetup *deck = &qp_tactics_setup(state)->sides[state->turn].deck;
    const QpDeckState *deck_state = qp_tactics_deck_state(state, state->turn);
    QpGrid grid = state->setup->grid;
    QpPlanSearch search = qp_plan_search_begin(self, state, -1);

    search.best.score = self->style.noise;
    for (int i = 0; i < deck_state->n_hand; i++) {
        int card = qp_deck_state_hand(deck_state, deck)[i];
        if (card < 0 || qp_deck_state_find_in_hand(deck_state, deck, card) != i ||
            qp_plan_search_is_interrupted(&search) || !qp_tactics_may_play(state, card, NULL))
            continue;

        int skill = qp_index_find(state->setup->index, &qp_skill_type,
                                  qp_setup_card(state->setup, card)->casts);
        if (skill < 0) {
            try_placing(&search, card);
            continue;
        }
        g_autoptr(GArray) aim_cells = list_aims(&search, qp_compiled_skill(state, skill)->record,
                                                (QpCell){0}, grid.width + grid.height);
        for (guint aim = 0; aim < aim_cells->len; aim++)
            try_play(&search, (QpAction){QP_TACTICS_CAST,
                                         .to = g_array_index(aim_cells, QpCell, aim), card});
    }
    return qp_plan_search_end(&search);
}
