/* What the skill engine's effects mean on a battlefield. */
#include "games/tactics/rules/private.h"

enum {
    FARTHEST_REFUGE = 2,
};

QpCell qp_tactics_free_cell_near(const QpState *state, QpCell centre)
{
    QpBox box = qp_grid_grow(state->setup->grid, (QpBox){centre, centre}, FARTHEST_REFUGE);
    QpCell best = QP_NO_CELL;
    int least = FARTHEST_REFUGE + 1;

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            int distance = qp_grid_distance(state->setup->grid.kind, centre, cell);
            if (distance < least && qp_state_is_free(state, cell)) {
                best = cell;
                least = distance;
            }
        }
    }
    return best;
}

/* The level's own pieces keep their numbers for good, since objectives name them. */
int qp_tactics_free_piece(const QpState *state)
{
    if (state->n_pieces < state->setup->piece_capacity)
        return state->n_pieces;

    for (int piece = (int)qp_level_count(state->setup->level, QP_SECTION_PIECES);
         piece < state->n_pieces; piece++) {
        if (!qp_is_unit(state, piece) && !qp_tactics_fighter(state, piece)->is_dying)
            return piece;
    }
    return -1;
}

void qp_tactics_spawn(QpRun *run, int card, QpCell at, QpFighter fighter)
{
    QpState *state = run->state;
    QpPiece piece = {QP_PIECE_UNIT, QP_NO_CELL, fighter.owner, card};
    int unit = qp_tactics_free_piece(state);
    if (unit < 0 || !qp_cell_is_set(at))
        return;

    if (unit == state->n_pieces)
        qp_state_add_piece(state, piece);
    state->pieces[unit] = piece;
    qp_state_move_piece(state, unit, at);
    qp_body_init(state, unit, NULL);
    *qp_tactics_fighter(state, unit) = fighter;
    qp_events_add(run->events, (QpEvent){QP_EVENT_APPEARED, unit, at, at,
                                         qp_body(state, unit)->stats[QP_STAT_HP]});
    qp_skills_fire(run, QP_ON_PLACED, qp_occasion_of(state, unit, -1));
    qp_skills_fire(run, QP_ON_ENTERED, qp_occasion_of(state, unit, -1));
}

static void damage(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    qp_tactics_damage(run, occasion->skill->cue == NULL ? occasion->self : -1, target,
                      qp_rule_amount(run->state, rule, occasion, target),
                      (const char *const *)occasion->skill->tags);
}

static void heal(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    int *stats = qp_body(run->state, target)->stats;
    int amount = qp_rule_amount(run->state, rule, occasion, target);
    QpCell at = qp_is_unit(run->state, target) ? run->state->pieces[target].at : occasion->origin;

    amount = MIN(amount, stats[QP_STAT_MAX_HP] - stats[QP_STAT_HP]);
    if (amount > 0) {
        stats[QP_STAT_HP] += amount;
        qp_events_add(run->events, (QpEvent){QP_EVENT_HEALED, target, at, at, amount});
    }
}

static bool step(QpRun *run, int unit, QpCell to)
{
    QpState *state = run->state;
    if (!qp_state_is_free(state, to))
        return false;

    qp_events_add(run->events, (QpEvent){QP_EVENT_MOVED, unit, state->pieces[unit].at, to});
    qp_state_move_piece(state, unit, to);
    qp_skills_fire(run, QP_ON_ENTERED, qp_occasion_of(state, unit, -1));
    return qp_cell_equal(state->pieces[unit].at, to);
}

static void move(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    QpGridKind kind = run->state->setup->grid.kind;
    QpCell at = run->state->pieces[target].at;
    if (!qp_cell_is_set(at))
        return;
    if (rule->clause->choice == QP_WAY_TELEPORT) {
        if (!qp_cell_equal(at, occasion->centre))
            step(run, target, qp_tactics_free_cell_near(run->state, occasion->centre));
        return;
    }

    int direction = rule->clause->choice == QP_WAY_PUSH
                        ? qp_grid_bearing(kind, occasion->origin, at)
                        : qp_grid_bearing(kind, at, occasion->origin);
    int left = direction >= 0 ? qp_rule_amount(run->state, rule, occasion, target) : 0;
    while (left-- > 0 && step(run, target, qp_grid_step(kind, at, direction)))
        at = run->state->pieces[target].at;
}

static void summon(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    qp_tactics_spawn(run, rule->ref, qp_tactics_free_cell_near(run->state, occasion->centre),
                     (QpFighter){.owner = occasion->side, .is_token = true});
}

static void draw(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    QpState *state = run->state;
    qp_holding_draw_some(qp_tactics_holding(state, occasion->side),
                         &qp_battle(state)->camps[occasion->side].deck, &state->random,
                         qp_rule_amount(state, rule, occasion, target));
}

static void convert(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    QpPiece *piece = &run->state->pieces[target];
    QpFighter *fighter = qp_tactics_fighter(run->state, target);
    int side = rule->clause->choice == QP_TO_OWNER ? fighter->owner : occasion->side;

    /* What an event brings over stays for good. */
    if (occasion->skill->cue != NULL)
        fighter->owner = side;
    if (piece->side != side) {
        piece->side = side;
        fighter->phase = QP_PHASE_READY;
        qp_events_add(run->events,
                      (QpEvent){QP_EVENT_CONVERTED, target, piece->at, piece->at, side});
    }
}

static void refresh(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    qp_tactics_fighter(run->state, target)->phase = QP_PHASE_READY;
}

const QpSkillHost qp_tactics_host = {{
    [QP_EFFECT_DAMAGE] = damage,
    [QP_EFFECT_HEAL] = heal,
    [QP_EFFECT_MOVE] = move,
    [QP_EFFECT_SUMMON] = summon,
    [QP_EFFECT_DRAW] = draw,
    [QP_EFFECT_CONVERT] = convert,
    [QP_EFFECT_REFRESH] = refresh,
    [QP_EFFECT_SPAWN] = qp_tactics_bring_in,
    [QP_EFFECT_SET_TERRAIN] = qp_tactics_set_terrain,
    [QP_EFFECT_SET_OBJECTIVE] = qp_tactics_set_objective,
    [QP_EFFECT_SET_STANCE] = qp_tactics_set_stance,
}};
