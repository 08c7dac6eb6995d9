/* Starts a Tactics match, and applies its actions. */
#include "games/tactics/rules/private.h"

#include "games/tactics/rules/path.h"

/* Returns whether single steps could trigger anything, so that a move has to be walked. */
static bool path_matters(const QpState *state, int unit)
{
    return qp_tactics_setup(state)->traits.terrain_has_skills ||
           qp_tactics_setup(state)->watches_zones || qp_tactics_has_entering_skill(state, unit);
}

void qp_tactics_walk_along(QpSkillRunner *runner, int unit, const GArray *path)
{
    QpState *state = runner->state;
    const QpCell *cells = (const QpCell *)path->data;
    guint stood = 0;
    for (guint i = 1; i < path->len && qp_cell_equal(state->pieces[unit].at, cells[stood]); i++) {
        if (!qp_state_is_free(state, cells[i]))
            continue;
        for (; stood < i; stood++)
            qp_events_add(runner->events,
                          qp_step_event(QP_EVENT_MOVED, unit, cells[stood], cells[stood + 1]));
        qp_state_move_piece(state, unit, cells[i]);
        qp_skills_fire(runner, QP_ON_ENTERED, qp_trigger_context_of(runner->state, unit, -1));
    }
}

static void move(QpSkillRunner *runner, QpAction action)
{
    QpState *state = runner->state;
    int unit = qp_state_piece_at(state, action.from);

    qp_tactics_unit(state, unit)->phase = QP_PHASE_MOVED;
    if (runner->events == NULL && !path_matters(state, unit)) {
        qp_state_move_piece(state, unit, action.to);
        return;
    }

    g_autoptr(GArray) path = qp_move_path(state, action);
    qp_tactics_walk_along(runner, unit, path);
}

static void push(QpSkillRunner *runner, int unit, QpAction action)
{
    QpState *state = runner->state;
    QpCell beyond = qp_tactics_push_destination(state, action);
    int crate = qp_state_piece_at(state, action.to);

    if (!qp_cell_equal(state->pieces[unit].at, action.from) || !qp_state_is_free(state, beyond))
        return;
    qp_events_add(runner->events, qp_step_event(QP_EVENT_MOVED, unit, action.from, action.to));
    qp_events_add(runner->events, (QpEvent){QP_EVENT_PUSHED, crate, beyond, .is_simultaneous = true,
                                            .step = {action.to}});
    qp_state_move_piece(state, crate, beyond);
    qp_state_move_piece(state, unit, action.to);
    qp_skills_fire(runner, QP_ON_ENTERED, qp_trigger_context_of(runner->state, unit, -1));
}

static int unit_at(const QpState *state, QpCell cell)
{
    int piece = qp_state_piece_at(state, cell);
    return qp_is_unit(state, piece) ? piece : -1;
}

/*
 * Attacks, pushes or uses a skill. The unit is marked as done first, so that a skill which fires
 * meanwhile can refresh it.
 */
static void act(QpSkillRunner *runner, int unit, QpAction action)
{
    QpState *state = runner->state;
    int other = unit_at(state, action.to);
    bool is_use = action.verb == QP_TACTICS_USE;

    if (is_use)
        qp_skill_slot_spend(state, unit, qp_unit_find_skill(state, unit, action.ref));
    if (!is_use || !qp_compiled_skill(state, action.ref)->record->quick)
        qp_tactics_unit(state, unit)->phase = QP_PHASE_DONE;
    qp_skills_fire(runner, QP_ON_BEFORE_ACTING, qp_trigger_context_of(runner->state, unit, other));
    if (!qp_is_unit(state, unit))
        return;

    if (is_use) {
        QpTriggerContext context = qp_trigger_context_of(state, unit, other);
        context.centre = action.to;
        qp_skills_use(runner, action.ref, context);
    } else if (action.verb == QP_TACTICS_ATTACK) {
        qp_tactics_fight(runner, unit, other);
    } else {
        push(runner, unit, action);
    }
    qp_skills_fire(runner, QP_ON_AFTER_ACTING, qp_trigger_context_of(runner->state, unit, other));
}

static void play_card(QpSkillRunner *runner, QpAction action)
{
    QpState *state = runner->state;
    const QpCard *card = qp_setup_card(state->setup, action.ref);

    *qp_tactics_energy(state) -= card->cost;
    qp_deck_state_spend(qp_tactics_deck_state(state, state->turn),
                        &qp_tactics_setup(state)->sides[state->turn].deck, action.ref,
                        card->casts != NULL);
    if (card->casts == NULL)
        qp_tactics_spawn(runner, action.ref, action.to, (QpTacticsUnit){.owner = state->turn});
    else
        qp_skills_cast(runner, action.ref, action.to);
}

static void carry_out(QpSkillRunner *runner, QpAction action)
{
    if (action.verb == QP_TACTICS_END)
        qp_tactics_end_turn(runner);
    else if (action.verb == QP_TACTICS_PLACE || action.verb == QP_TACTICS_CAST)
        play_card(runner, action);
    else if (action.verb == QP_TACTICS_MOVE)
        move(runner, action);
    else
        act(runner, qp_state_piece_at(runner->state, action.from), action);
}

/* Resolves a legal action, or begins the first turn if `action` is NULL. */
static void work(QpSkillRunner *runner, const QpAction *action)
{
    if (action != NULL) {
        qp_level_events_note_action(runner->state);
        carry_out(runner, *action);
    } else {
        qp_tactics_begin_turn(runner);
    }
    qp_tactics_resolve_endings(runner);
}

bool qp_tactics_apply(QpState *state, QpAction action, GArray *events, GError **error)
{
    return qp_tactics_allows(state, action, error) &&
           qp_skills_run_action((QpSkillRunner){state, &qp_tactics_effect_table, events}, work,
                                &action, error);
}

bool qp_tactics_start(QpState *state, GArray *events, GError **error)
{
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece)) {
            const QpUnit *unit =
                qp_as_unit(qp_level_get(state->setup->level, QP_SECTION_PIECES, (guint)piece));
            qp_unit_state_init(state, piece, unit);
            *qp_tactics_unit(state, piece) = (QpTacticsUnit){
                .owner = state->pieces[piece].side,
                .stance = (QpStance)unit->stance,
                .post = qp_index_find(state->setup->index, &qp_zone_type, unit->post)};
        }
    }
    for (int side = 0; side < state->setup->n_sides; side++)
        qp_deck_state_start(qp_tactics_deck_state(state, side),
                            &qp_tactics_setup(state)->sides[side].deck, &state->random);
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
         objective < qp_tactics_objectives_end(state);
         objective = qp_objective_next_sibling(objective))
        qp_objective_progress(state, objective)->is_active =
            objective->record == NULL || objective->record->active;
    return qp_skills_run_action((QpSkillRunner){state, &qp_tactics_effect_table, events}, work,
                                NULL, error);
}
