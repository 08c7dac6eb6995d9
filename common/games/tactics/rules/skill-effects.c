/* Applies the effects of skills to a Tactics board. */
#include "games/tactics/pieces.h"
#include "games/tactics/rules/height.h"
#include "games/tactics/rules/private.h"

enum {
    MAX_DISPLACEMENT = 2,
};

QpCell qp_tactics_free_cell_near(const QpState *state, QpCell centre)
{
    QpBox box = qp_grid_grow(state->setup->grid, (QpBox){centre, centre}, MAX_DISPLACEMENT);
    QpCell best = QP_NO_CELL;
    int least = MAX_DISPLACEMENT + 1;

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

/* Never reuses the numbers of the level's own pieces, since objectives refer to them. */
int qp_tactics_unused_piece(const QpState *state)
{
    if (state->n_pieces < state->setup->piece_capacity)
        return state->n_pieces;

    for (int piece = (int)qp_level_count(state->setup->level, QP_SECTION_PIECES);
         piece < state->n_pieces; piece++) {
        if (!qp_is_unit(state, piece) && !qp_tactics_unit(state, piece)->is_dying)
            return piece;
    }
    return -1;
}

void qp_tactics_spawn(QpSkillRunner *runner, int card, QpCell at, QpTacticsUnit tactics_unit)
{
    QpState *state = runner->state;
    QpPiece piece = {&qp_unit_piece, QP_NO_CELL, tactics_unit.owner, card};
    int unit = qp_tactics_unused_piece(state);
    if (unit < 0 || !qp_cell_is_set(at))
        return;

    if (unit == state->n_pieces)
        qp_state_add_piece(state, piece);
    state->pieces[unit] = piece;
    qp_state_move_piece(state, unit, at);
    qp_unit_state_init(state, unit, NULL);
    *qp_tactics_unit(state, unit) = tactics_unit;
    qp_events_add(runner->events,
                  (QpEvent){QP_EVENT_APPEARED, unit, at,
                            .arrival = {qp_unit_state(state, unit)->stats[QP_STAT_HP]}});
    qp_skills_fire(runner, QP_ON_PLACED, qp_trigger_context_of(state, unit, -1));
    qp_skills_fire(runner, QP_ON_ENTERED, qp_trigger_context_of(state, unit, -1));
}

static void damage(QpSkillRunner *runner, const QpCompiledClause *compiled,
                   const QpTriggerContext *context, int target)
{
    qp_tactics_damage(runner, context->skill->level_event == NULL ? context->self : -1, target,
                      qp_clause_evaluate_amount(runner->state, compiled, context, target),
                      (const char *const *)context->skill->tags);
}

static void heal(QpSkillRunner *runner, const QpCompiledClause *compiled,
                 const QpTriggerContext *context, int target)
{
    int *stats = qp_unit_state(runner->state, target)->stats;
    int amount = qp_clause_evaluate_amount(runner->state, compiled, context, target);
    QpCell at =
        qp_is_unit(runner->state, target) ? runner->state->pieces[target].at : context->origin;

    amount = MIN(amount, stats[QP_STAT_MAX_HP] - stats[QP_STAT_HP]);
    if (amount > 0) {
        stats[QP_STAT_HP] += amount;
        qp_events_add(runner->events,
                      (QpEvent){QP_EVENT_HEALED, target, at,
                                .healing = {amount, runner->state->pieces[target].side}});
    }
}

static bool step(QpSkillRunner *runner, int unit, QpCell to)
{
    QpState *state = runner->state;
    if (!qp_state_is_free(state, to))
        return false;

    qp_events_add(runner->events, qp_step_event(QP_EVENT_MOVED, unit, state->pieces[unit].at, to));
    qp_state_move_piece(state, unit, to);
    qp_skills_fire(runner, QP_ON_ENTERED, qp_trigger_context_of(state, unit, -1));
    return qp_cell_equal(state->pieces[unit].at, to);
}

static void move(QpSkillRunner *runner, const QpCompiledClause *compiled,
                 const QpTriggerContext *context, int target)
{
    QpGridKind kind = runner->state->setup->grid.kind;
    QpCell at = runner->state->pieces[target].at;
    if (!qp_cell_is_set(at))
        return;
    if (compiled->clause->choice == QP_WAY_TELEPORT) {
        if (!qp_cell_equal(at, context->centre))
            step(runner, target, qp_tactics_free_cell_near(runner->state, context->centre));
        return;
    }

    int direction = compiled->clause->choice == QP_WAY_PUSH
                        ? qp_grid_nearest_direction(kind, context->origin, at)
                        : qp_grid_nearest_direction(kind, at, context->origin);
    int left =
        direction >= 0 ? qp_clause_evaluate_amount(runner->state, compiled, context, target) : 0;
    while (left-- > 0) {
        QpCell to = qp_grid_step(kind, at, direction);
        if (!qp_height_allows_forced_step(runner->state->setup, at, to,
                                          qp_tactics_jump(runner->state, target)) ||
            !step(runner, target, to))
            return;
        at = to;
    }
}

static void summon(QpSkillRunner *runner, const QpCompiledClause *compiled,
                   const QpTriggerContext *context, int target)
{
    qp_tactics_spawn(runner, compiled->ref,
                     qp_tactics_free_cell_near(runner->state, context->centre),
                     (QpTacticsUnit){.owner = context->side, .is_token = true});
}

static void draw(QpSkillRunner *runner, const QpCompiledClause *compiled,
                 const QpTriggerContext *context, int target)
{
    QpState *state = runner->state;
    qp_deck_state_draw(qp_tactics_deck_state(state, context->side),
                       &qp_tactics_setup(state)->sides[context->side].deck, &state->random,
                       qp_clause_evaluate_amount(state, compiled, context, target));
}

static void convert(QpSkillRunner *runner, const QpCompiledClause *compiled,
                    const QpTriggerContext *context, int target)
{
    QpPiece *piece = &runner->state->pieces[target];
    QpTacticsUnit *tactics_unit = qp_tactics_unit(runner->state, target);
    int side = compiled->clause->choice == QP_TO_OWNER ? tactics_unit->owner : context->side;

    /* A conversion by a level event is permanent, so the unit gets a new owner. */
    if (context->skill->level_event != NULL)
        tactics_unit->owner = side;
    if (piece->side != side) {
        piece->side = side;
        tactics_unit->phase = QP_PHASE_READY;
        qp_events_add(runner->events,
                      (QpEvent){QP_EVENT_CONVERTED, target, piece->at, .new_side = side});
    }
}

static void refresh(QpSkillRunner *runner, const QpCompiledClause *compiled,
                    const QpTriggerContext *context, int target)
{
    qp_tactics_unit(runner->state, target)->phase = QP_PHASE_READY;
}

const QpEffectTable qp_tactics_effect_table = {{
    [QP_EFFECT_DAMAGE] = damage,
    [QP_EFFECT_HEAL] = heal,
    [QP_EFFECT_MOVE] = move,
    [QP_EFFECT_SUMMON] = summon,
    [QP_EFFECT_DRAW] = draw,
    [QP_EFFECT_CONVERT] = convert,
    [QP_EFFECT_REFRESH] = refresh,
    [QP_EFFECT_SPAWN] = qp_tactics_spawn_reinforcements,
    [QP_EFFECT_SET_TERRAIN] = qp_tactics_set_terrain,
    [QP_EFFECT_SET_OBJECTIVE] = qp_tactics_set_objective,
    [QP_EFFECT_SET_STANCE] = qp_tactics_set_stance,
}};
