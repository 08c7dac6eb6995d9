#include "analysis/tactics/plan.h"

#include "analysis/tactics/firing.h"
#include "analysis/tactics/purpose.h"
#include "analysis/tactics/value.h"
#include "rules/tactics/stalling.h"

#include <string.h>

enum {
    ROUNDS_OF_PATIENCE = 30,
    LAST_CALM_ROUND = 12,
    PER_RESTLESS_ROUND = 200,  /* added to an attack */
    PATIENCE_LOST_A_ROUND = 2, /* more, once it is restless */
    FOR_HINDERING = 2000,
    WORK_OF_A_HEADER = 56,
    WAY_FROM_NOWHERE = 100000,
    STANDS_BETWEEN_INTERRUPTS = 64,
};

static const QpRange any_range = {0, G_MAXINT, true};

typedef struct {
    QpStand place;
    gint64 score;
    gint64 walk_gain; /* the part of the score that comes from what happens on the way */
} Stand;

/* The search for one plan. */
typedef struct {
    QpPlanner *planner;
    const QpState *state;
    QpState *trial;
    int unit;
    gint64 value;   /* of the state as it is */
    QpReach *reach; /* or NULL */
    GArray *stands;
    GArray *kinds;          /* QpStand: one of the stands for each set of stats */
    const GArray *zone;     /* that the unit is bound for, or NULL */
    const QpDistances *way; /* its own, or else its side's; or NULL */
    bool may_advance;
    int boldness;
    QpPlan best;
} Search;

/* Recorded wins depend on where the computer's effort runs out, so this measure must not change. */
static gint64 work_of_copying(const QpState *state)
{
    gsize uncounted = sizeof(QpState) + (gsize)state->setup->n_sides * sizeof(QpStall);
    return WORK_OF_A_HEADER + (gint64)(state->size - uncounted);
}

static int way_from(const Search *search, QpCell cell)
{
    int way = search->way != NULL ? qp_distances_get(search->way, cell) : 0;
    return way != QP_UNREACHED ? way : WAY_FROM_NOWHERE;
}

static void find_own_way(Search *search)
{
    QpPlanner *planner = search->planner;
    const QpState *state = search->state;
    QpStance stance = qp_tactics_fighter(state, search->unit)->stance;
    bool stays = stance == QP_STANCE_HOLD || stance == QP_STANCE_WAIT;

    search->zone = qp_purpose_of_unit(state, search->unit, &planner->survey.purpose);
    if (search->zone != NULL) {
        search->way = qp_survey_way_to(&planner->survey, state, search->zone);
    } else if (!stays &&
               (planner->style.has_stalled || qp_battle(state)->traits.ground_changes_stats)) {
        const QpDistances *way = qp_firing_way(&planner->survey, search->reach, &planner->work);
        search->way = way != NULL ? way : search->way;
    }
    search->may_advance =
        !stays && search->way != NULL &&
        (search->zone == NULL || way_from(search, state->pieces[search->unit].at) > 0);
    search->boldness = search->may_advance ? planner->style.boldness : 0;
}

static Search search_begin(QpPlanner *planner, const QpState *state, int unit)
{
    if (qp_survey_update(&planner->survey, state))
        planner->work += (gint64)qp_box_area(qp_grid_box(state->setup->grid)) * 100 +
                         (gint64)state->n_pieces * 10000;
    planner->work += work_of_copying(state);

    Search search = {planner,
                     state,
                     qp_state_copy(state),
                     unit,
                     qp_tactics_value(state, state->turn, unit),
                     .stands = g_array_new(FALSE, FALSE, sizeof(Stand)),
                     .kinds = g_array_new(FALSE, FALSE, sizeof(QpStand)),
                     .way = planner->survey.way};
    if (unit < 0)
        return search;

    search.reach = qp_reach_new(state, unit);
    search.reach->takes_detours = true;
    search.reach->interrupt = planner->survey.interrupt;
    find_own_way(&search);
    return search;
}

/* Only now is the path of the best move worked out. */
static QpPlan search_end(Search *search)
{
    QpPlan plan = search->best;

    plan.may_advance = search->may_advance;
    if (plan.n_actions > 0 && plan.actions[0].verb == QP_TACTICS_MOVE) {
        plan.actions[0] = qp_reach_move(search->reach, plan.actions[0].to);
        plan.advance =
            way_from(search, plan.actions[0].from) - way_from(search, plan.actions[0].to);
    }
    g_clear_pointer(&search->reach, qp_reach_free);
    qp_state_free(search->trial);
    g_array_unref(search->stands);
    g_array_unref(search->kinds);
    return plan;
}

static bool is_interrupted(const Search *search)
{
    return qp_interrupt_is_due(search->planner->survey.interrupt);
}

static QpState *fresh_trial(Search *search)
{
    search->planner->work += work_of_copying(search->state);
    return memcpy(search->trial, search->state, search->state->size);
}

static gint64 whim(Search *search)
{
    QpPlanner *planner = search->planner;
    return planner->style.whim > 0 ? qp_random_below(&planner->whims, planner->style.whim) : 0;
}

/* Whether its stance lets the unit end up on a cell. */
static bool may_stand(const Search *search, QpCell cell)
{
    QpStance stance = qp_tactics_fighter(search->state, search->unit)->stance;
    QpCell at = search->state->pieces[search->unit].at;

    if (stance == QP_STANCE_HOLD || stance == QP_STANCE_WAIT)
        return qp_cell_equal(cell, at);
    return !qp_stance_has_post(stance) || way_from(search, cell) <= way_from(search, at);
}

/* Caution wears off, and then even a fair trade will do, or two sides would watch each other for
 * ever. */
static int restlessness(const Search *search)
{
    return search->way != NULL ? MAX(search->state->round - LAST_CALM_ROUND, search->boldness) : 0;
}

static gint64 place_score(const Search *search, const QpState *state, int unit, QpCell cell)
{
    const QpPlanner *planner = search->planner;
    int danger = qp_survey_danger(&planner->survey, state, cell);
    gint64 score = -(gint64)planner->style.haste * (1 + search->boldness) * way_from(search, cell) -
                   (qp_purpose_is_hindered(state, unit, cell) ? FOR_HINDERING : 0);
    if (danger == 0 || search->boldness > 0)
        return score;

    danger = MAX(danger - qp_ground_record(state, cell)->defence, 0);
    int spent =
        search->way != NULL ? state->round + PATIENCE_LOST_A_ROUND * restlessness(search) : 0;
    int patience = MAX(ROUNDS_OF_PATIENCE - spent, 0);
    return score - qp_tactics_loss(state, unit, danger) * planner->style.caution * patience /
                       ROUNDS_OF_PATIENCE / 100;
}

static gint64 gain_of(const Search *search, const QpState *trial)
{
    return qp_tactics_value(trial, search->state->turn, search->unit) - search->value;
}

static void consider(Search *search, QpCell stand, const QpAction *act, gint64 score)
{
    if (score <= search->best.score)
        return;

    QpPlan plan = {.score = score};
    if (search->unit >= 0 && !qp_cell_equal(stand, search->state->pieces[search->unit].at))
        plan.actions[plan.n_actions++] =
            (QpAction){QP_TACTICS_MOVE, search->state->pieces[search->unit].at, stand};
    if (act != NULL)
        plan.actions[plan.n_actions++] = *act;
    search->best = plan;
}

/* A real move is dear, so it is tried only where it could do more than move. */
static bool may_do_more_than_move(const Search *search, const QpStand *place)
{
    const QpBattle *battle = qp_battle(search->state);
    const QpAim *aim = &search->planner->survey.purpose;
    bool is_known_to_be_uneventful = search->reach->routes != NULL && !battle->watches_zones;

    return place->is_eventful || (battle->traits.ground_has_skills && !is_known_to_be_uneventful) ||
           (aim->kind == QP_OBJECTIVE_REACH &&
            qp_cells_contain(search->zone != NULL ? search->zone : aim->cells, place->cell));
}

static bool try_move(Search *search, QpCell to)
{
    return !is_interrupted(search) &&
           qp_state_apply(fresh_trial(search), qp_reach_move(search->reach, to), NULL, NULL);
}

static void list_stands(Search *search)
{
    const GArray *places = qp_reach_stands(search->reach);

    for (guint i = 0; i < places->len; i++) {
        const QpStand *place = &g_array_index(places, QpStand, i);
        if (!may_stand(search, place->cell))
            continue;

        Stand stand = {*place, place_score(search, search->state, search->unit, place->cell) +
                                   whim(search)};
        if (i > 0 && may_do_more_than_move(search, place)) {
            if (!try_move(search, place->cell))
                continue;
            stand.walk_gain = gain_of(search, search->trial);
            stand.score += stand.walk_gain;
        }
        g_array_append_val(search->stands, stand);
    }
}

static void list_kinds_of_stand(Search *search)
{
    g_array_set_size(search->kinds, 0);
    for (guint i = 0; i < search->stands->len; i++)
        qp_stands_add_if_unlike(search->kinds, 0, &g_array_index(search->stands, Stand, i).place);
}

/* One that goes to its post makes all the haste it can. So does a guard, once that gets it there.
 */
static void keep_foremost_stands(Search *search)
{
    QpStance stance = qp_tactics_fighter(search->state, search->unit)->stance;
    const Stand *stands = (const Stand *)search->stands->data;
    int least = G_MAXINT;

    for (guint i = 0; i < search->stands->len; i++)
        least = MIN(least, way_from(search, stands[i].place.cell));
    for (guint i = search->stands->len;
         i-- > 0 && (stance == QP_STANCE_GO || (stance == QP_STANCE_GUARD && least == 0));) {
        if (way_from(search, stands[i].place.cell) > least)
            g_array_remove_index(search->stands, i);
    }
}

/* The best stand that has a cell in a range, and the stats of `kind` if that is given; or NULL. */
static const Stand *best_stand(const Search *search, const QpStand *kind, QpCell target,
                               QpRange range)
{
    const Stand *best = NULL;

    for (guint i = 0; i < search->stands->len; i++) {
        const Stand *stand = &g_array_index(search->stands, Stand, i);
        if ((best != NULL && stand->score <= best->score) ||
            (kind != NULL && !qp_stands_have_same_stats(&stand->place, kind)))
            continue;
        if (i % STANDS_BETWEEN_INTERRUPTS == STANDS_BETWEEN_INTERRUPTS - 1 &&
            is_interrupted(search))
            break;
        best = qp_range_covers(search->state, range, stand->place.cell, target) ? stand : best;
    }
    return best;
}

static void try_act(Search *search, const Stand *stand, QpAction act)
{
    if (stand == NULL || is_interrupted(search))
        return;

    QpState *trial = search->trial;
    act.from = stand->place.cell;
    if (!stand->place.is_eventful)
        qp_state_move_piece(fresh_trial(search), search->unit, act.from);
    else if (!try_move(search, act.from))
        return;
    if (!qp_state_apply(trial, act, NULL, NULL) ||
        (qp_is_unit(trial, search->unit) && !may_stand(search, trial->pieces[search->unit].at)))
        return;

    gint64 gain = gain_of(search, trial) - (stand->place.is_eventful ? stand->walk_gain : 0);
    gint64 score =
        stand->score + gain + (gain <= 0 && search->planner->style.is_frugal ? 0 : whim(search));
    if (act.verb == QP_TACTICS_ATTACK)
        score += (gint64)PER_RESTLESS_ROUND * restlessness(search);
    if (qp_is_unit(trial, search->unit)) {
        score += place_score(search, trial, search->unit, trial->pieces[search->unit].at) -
                 place_score(search, search->state, search->unit, act.from);
    }
    consider(search, act.from, &act, score);
}

static void try_pushes(Search *search, QpCell crate)
{
    QpGridKind kind = search->state->setup->grid.kind;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++)
        try_act(search,
                best_stand(search, NULL, qp_grid_step(kind, crate, direction), (QpRange){0}),
                (QpAction){QP_TACTICS_PUSH, .to = crate});
}

/* From beyond the enemy's reach, from within, and from too near for it. */
static void try_attacks(Search *search, const QpStand *kind, int enemy)
{
    QpCell at = search->state->pieces[enemy].at;
    QpRange own = qp_reach_range_at(search->reach, kind);
    QpRange reach = qp_range_of_unit(search->state, enemy);
    const QpRange bands[] = {
        {reach.most + 1, own.most}, {MAX(reach.least, 1), reach.most}, {1, reach.least - 1}};

    for (gsize i = 0; i < G_N_ELEMENTS(bands) && qp_stand_can_attack(kind); i++) {
        QpRange band = {MAX(bands[i].least, own.least), MIN(bands[i].most, own.most)};
        if (band.least <= band.most)
            try_act(search, best_stand(search, kind, at, band),
                    (QpAction){QP_TACTICS_ATTACK, .to = at});
    }
}

static void try_on_pieces(Search *search, int farthest)
{
    const QpState *state = search->state;
    const QpStand *kinds = (const QpStand *)search->kinds->data;
    int range = 1;

    for (guint i = 0; i < search->kinds->len; i++)
        range = MAX(range, qp_stand_can_attack(&kinds[i]) ? kinds[i].range : 0);

    QpNearby nearby = qp_nearby_begin(state, state->pieces[search->unit].at, farthest + range);
    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (state->pieces[piece].kind == QP_PIECE_CRATE)
            try_pushes(search, state->pieces[piece].at);
        for (guint i = 0; i < search->kinds->len && qp_is_enemy(state, piece, state->turn); i++)
            try_attacks(search, &kinds[i], piece);
    }
}

/* The free cell in a box that is nearest to the objective, or QP_NO_CELL. */
static QpCell foremost_free_cell(const Search *search, QpCell centre, int range)
{
    const QpState *state = search->state;
    QpBox box = qp_grid_grow(state->setup->grid, (QpBox){centre, centre}, range);
    QpCell best = QP_NO_CELL;
    int least = G_MAXINT;

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            int way = way_from(search, cell);
            if (way < least && qp_grid_distance(state->setup->grid.kind, centre, cell) <= range &&
                qp_state_is_free(state, cell)) {
                best = cell;
                least = way;
            }
        }
    }
    return best;
}

/* Appends the cells worth aiming a skill at: units, beside enemies for an area, and open ground. */
static GArray *list_aims(const Search *search, const QpSkill *skill, QpCell centre, int range)
{
    const QpState *state = search->state;
    QpGridKind kind = state->setup->grid.kind;
    GArray *aims = qp_cells_new();
    QpNearby nearby = qp_nearby_begin(state, centre, range + skill->area);

    for (int piece; skill->aim != QP_AIM_FREE && (piece = qp_nearby_next(&nearby)) >= 0;) {
        bool is_ally = !qp_is_enemy(state, piece, state->turn);
        if (!qp_is_unit(state, piece) || piece == search->unit ||
            skill->affects == (is_ally ? QP_AFFECTS_ENEMIES : QP_AFFECTS_ALLIES))
            continue;
        g_array_append_val(aims, state->pieces[piece].at);
        for (int direction = 0; !is_ally && skill->area > 0 && direction < qp_grid_directions(kind);
             direction++)
            g_array_append_vals(
                aims, (QpCell[]){qp_grid_step(kind, state->pieces[piece].at, direction)}, 1);
    }
    QpCell open = skill->aim != QP_AIM_UNIT
                      ? foremost_free_cell(search, centre, search->unit >= 0 ? skill->range : range)
                      : QP_NO_CELL;
    if (qp_cell_is_set(open))
        g_array_append_val(aims, open);
    return aims;
}

static void try_skill(Search *search, const QpStand *kind, int skill, const GArray *aims)
{
    QpRange range = qp_range_of_skill(qp_skill_entry(search->state, skill)->record);
    const Stand *anywhere =
        best_stand(search, kind, search->state->pieces[search->unit].at, any_range);

    if (anywhere != NULL)
        try_act(search, anywhere, (QpAction){QP_TACTICS_USE, .to = anywhere->place.cell, skill});
    for (guint i = 0; i < aims->len; i++) {
        QpCell aim = g_array_index(aims, QpCell, i);
        try_act(search, best_stand(search, kind, aim, range),
                (QpAction){QP_TACTICS_USE, .to = aim, skill});
    }
}

static void try_skills(Search *search, bool quick, int speed)
{
    const QpState *state = search->state;
    const QpBody *body = qp_body(state, search->unit);
    QpCell at = state->pieces[search->unit].at;

    for (const QpSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        const QpSkill *skill = qp_skill_entry(state, slot->skill)->record;
        if (skill->quick != quick || !qp_tactics_may_use(state, search->unit, slot->skill, NULL))
            continue;

        g_autoptr(GArray) aims = list_aims(search, skill, at, speed + skill->range);
        for (guint i = 0; i < search->kinds->len; i++)
            try_skill(search, &g_array_index(search->kinds, QpStand, i), slot->skill, aims);
    }
}

QpPlan qp_plan_unit(QpPlanner *self, const QpState *state, int unit)
{
    Search search = search_begin(self, state, unit);
    QpCell at = state->pieces[unit].at;

    /* A quick skill costs no act, so it has only to be better than nothing. */
    Stand here = {qp_reach_stand_at(search.reach, at), place_score(&search, state, unit, at)};
    search.best.score = here.score + self->style.whim;
    g_array_append_val(search.stands, here);
    list_kinds_of_stand(&search);
    try_skills(&search, true, 0);
    if (search.best.n_actions > 0)
        return search_end(&search);

    g_array_set_size(search.stands, 0);
    list_stands(&search);
    keep_foremost_stands(&search);
    list_kinds_of_stand(&search);
    const Stand *best = best_stand(&search, NULL, at, any_range);
    search.best.score = G_MININT64;
    consider(&search, best->place.cell, NULL, best->score);

    int farthest = 0;
    for (guint i = 0; i < search.stands->len; i++)
        farthest =
            MAX(farthest, qp_grid_distance(state->setup->grid.kind, at,
                                           g_array_index(search.stands, Stand, i).place.cell));
    try_on_pieces(&search, farthest);
    try_skills(&search, false, farthest);
    return search_end(&search);
}

static void try_play(Search *search, QpAction action)
{
    if (!is_interrupted(search) && qp_state_apply(fresh_trial(search), action, NULL, NULL))
        consider(search, QP_NO_CELL, &action, gain_of(search, search->trial) + whim(search));
}

/* A placed unit can act at once, so the front is the place for it; but not a trap at the front. */
static void try_placing(Search *search, int card)
{
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(QpAction));
    const QpAction *best = NULL;
    gint64 least = G_MAXINT64;

    qp_tactics_list_plays(search->state, card, actions);
    for (guint i = 0; i < actions->len; i++) {
        const QpAction *action = &g_array_index(actions, QpAction, i);
        gint64 way = qp_survey_way(&search->planner->survey, action->to);
        way += qp_body_ground_slots(search->state, action->to)->len > 0 ? G_MAXINT : 0;
        best = way < least ? action : best;
        least = MIN(least, way);
    }
    if (best != NULL)
        try_play(search, *best);
}

QpPlan qp_plan_card(QpPlanner *self, const QpState *state)
{
    const QpDeckPlan *deck = &qp_battle(state)->camps[state->turn].deck;
    const QpHolding *holding = qp_tactics_holding(state, state->turn);
    QpGrid grid = state->setup->grid;
    Search search = search_begin(self, state, -1);

    search.best.score = self->style.whim;
    for (int i = 0; i < holding->n_hand; i++) {
        int card = qp_holding_hand(holding, deck)[i];
        if (card < 0 || qp_holding_find(holding, deck, card) != i || is_interrupted(&search) ||
            !qp_tactics_may_play(state, card, NULL))
            continue;

        int skill = qp_index_find(state->setup->index, &qp_skill_type,
                                  qp_setup_card(state->setup, card)->casts);
        if (skill < 0) {
            try_placing(&search, card);
            continue;
        }
        g_autoptr(GArray) aims = list_aims(&search, qp_skill_entry(state, skill)->record,
                                           (QpCell){0}, grid.width + grid.height);
        for (guint aim = 0; aim < aims->len; aim++)
            try_play(&search,
                     (QpAction){QP_TACTICS_CAST, .to = g_array_index(aims, QpCell, aim), card});
    }
    return search_end(&search);
}
