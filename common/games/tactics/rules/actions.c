/* Carrying out an action that is known to be legal. */
#include "games/tactics/rules/private.h"

#include "games/tactics/rules/path.h"

static bool notices_cells(const QpState *state, int unit)
{
    return qp_battle(state)->traits.ground_has_skills || qp_battle(state)->watches_zones ||
           qp_tactics_has_entering_skill(state, unit);
}

void qp_tactics_walk_along(QpRun *run, int unit, const GArray *path)
{
    QpState *state = run->state;
    const QpCell *cells = (const QpCell *)path->data;
    guint stood = 0;
    for (guint i = 1; i < path->len && qp_cell_equal(state->pieces[unit].at, cells[stood]); i++) {
        if (!qp_state_is_free(state, cells[i]))
            continue;
        for (; stood < i; stood++)
            qp_events_add(run->events,
                          (QpEvent){QP_EVENT_MOVED, unit, cells[stood], cells[stood + 1]});
        qp_state_move_piece(state, unit, cells[i]);
        qp_skills_fire(run, QP_ON_ENTERED, qp_occasion_of(run->state, unit, -1));
    }
}

static void move(QpRun *run, QpAction action)
{
    QpState *state = run->state;
    int unit = qp_state_piece_at(state, action.from);

    qp_tactics_fighter(state, unit)->phase = QP_PHASE_MOVED;
    if (run->events == NULL && !notices_cells(state, unit)) {
        qp_state_move_piece(state, unit, action.to);
        return;
    }

    g_autoptr(GArray) path = qp_move_path(state, action);
    qp_tactics_walk_along(run, unit, path);
}

static void push(QpRun *run, int unit, QpAction action)
{
    QpState *state = run->state;
    QpCell beyond = qp_tactics_beyond(state, action);
    int crate = qp_state_piece_at(state, action.to);

    if (!qp_cell_equal(state->pieces[unit].at, action.from) || !qp_state_is_free(state, beyond))
        return;
    qp_events_add(run->events, (QpEvent){QP_EVENT_MOVED, unit, action.from, action.to});
    qp_events_add(run->events, (QpEvent){QP_EVENT_SHOVED, crate, action.to, beyond});
    qp_state_move_piece(state, crate, beyond);
    qp_state_move_piece(state, unit, action.to);
    qp_skills_fire(run, QP_ON_ENTERED, qp_occasion_of(run->state, unit, -1));
}

static int unit_at(const QpState *state, QpCell cell)
{
    int piece = qp_state_piece_at(state, cell);
    return qp_is_unit(state, piece) ? piece : -1;
}

/* The unit is spent first, so that a skill which fires on the way can refresh it. */
static void act(QpRun *run, int unit, QpAction action)
{
    QpState *state = run->state;
    int other = unit_at(state, action.to);
    bool is_use = action.verb == QP_TACTICS_USE;

    if (is_use)
        qp_slot_spend(state, unit, qp_body_find(state, unit, action.ref));
    if (!is_use || !qp_skill_entry(state, action.ref)->record->quick)
        qp_tactics_fighter(state, unit)->phase = QP_PHASE_DONE;
    qp_skills_fire(run, QP_ON_BEFORE_ACTING, qp_occasion_of(run->state, unit, other));
    if (!qp_is_unit(state, unit))
        return;

    if (is_use) {
        QpOccasion occasion = qp_occasion_of(state, unit, other);
        occasion.centre = action.to;
        qp_skills_use(run, action.ref, occasion);
    } else if (action.verb == QP_TACTICS_ATTACK) {
        qp_tactics_fight(run, unit, other);
    } else {
        push(run, unit, action);
    }
    qp_skills_fire(run, QP_ON_AFTER_ACTING, qp_occasion_of(run->state, unit, other));
}

static void play_card(QpRun *run, QpAction action)
{
    QpState *state = run->state;
    const QpCard *card = qp_setup_card(state->setup, action.ref);

    *qp_tactics_energy(state) -= card->cost;
    qp_holding_spend(qp_tactics_holding(state, state->turn),
                     &qp_battle(state)->camps[state->turn].deck, action.ref, card->casts != NULL);
    if (card->casts == NULL)
        qp_tactics_spawn(run, action.ref, action.to, (QpFighter){.owner = state->turn});
    else
        qp_skills_cast(run, action.ref, action.to);
}

static void carry_out(QpRun *run, QpAction action)
{
    if (action.verb == QP_TACTICS_END)
        qp_tactics_end_turn(run);
    else if (action.verb == QP_TACTICS_PLACE || action.verb == QP_TACTICS_CAST)
        play_card(run, action);
    else if (action.verb == QP_TACTICS_MOVE)
        move(run, action);
    else
        act(run, qp_state_piece_at(run->state, action.from), action);
}

/* Without an action, begins the first turn. */
static void work(QpRun *run, const QpAction *action)
{
    if (action != NULL) {
        qp_cues_note_action(run->state);
        carry_out(run, *action);
    } else {
        qp_tactics_begin_turn(run);
    }
    qp_tactics_settle(run);
}

bool qp_tactics_apply(QpState *state, QpAction action, GArray *events, GError **error)
{
    return qp_tactics_allows(state, action, error) &&
           qp_skills_run((QpRun){state, &qp_tactics_host, events}, work, &action, error);
}

bool qp_tactics_start(QpState *state, GArray *events, GError **error)
{
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_is_unit(state, piece)) {
            const QpUnit *unit =
                qp_as_unit(qp_level_get(state->setup->level, QP_SECTION_PIECES, (guint)piece));
            qp_body_init(state, piece, unit);
            *qp_tactics_fighter(state, piece) =
                (QpFighter){.owner = state->pieces[piece].side,
                            .stance = (QpStance)unit->stance,
                            .post = qp_index_find(state->setup->index, &qp_zone_type, unit->post)};
        }
    }
    for (int side = 0; side < state->setup->n_sides; side++)
        qp_holding_start(qp_tactics_holding(state, side), &qp_battle(state)->camps[side].deck,
                         &state->random);
    for (const QpAim *aim = qp_tactics_first_aim(state); aim < qp_tactics_end_of_aims(state);
         aim = qp_aim_next(aim))
        qp_aim_progress(state, aim)->is_active = aim->record == NULL || aim->record->active;
    return qp_skills_run((QpRun){state, &qp_tactics_host, events}, work, NULL, error);
}
