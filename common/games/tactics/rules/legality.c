/*
 * Decides whether a Tactics action is legal, and explains why not. Listing and applying both use
 * it.
 */
#include "games/tactics/rules/private.h"

#include "base/error.h"
#include "base/i18n.h"
#include "games/crates/pieces.h"
#include "games/tactics/rules/height.h"
#include "games/tactics/rules/path.h"
#include "games/tactics/rules/range.h"

/* Like qp_refuse(), but skips the translation if `error` is NULL, as it is throughout a search. */
#define REFUSE(...) (error != NULL && qp_refuse(error, __VA_ARGS__))
#define REFUSE_AT(...) (error != NULL && qp_refuse_at(error, __VA_ARGS__))

static const char *name_of(const QpState *state, int unit)
{
    return qp_named_label(&qp_tactics_card(state, unit)->named);
}

static const char *side_name(const QpState *state, int side)
{
    return qp_named_label(&qp_setup_side(state->setup, side)->named);
}

bool qp_tactics_may_act(const QpState *state, int unit, GError **error)
{
    const QpPiece *piece = &state->pieces[unit];

    if (piece->side != state->turn) {
        return REFUSE_AT(N_("it is not that unit’s turn"),
                         _("the unit at %d,%d belongs to %s, but %s is to play"), piece->at.x,
                         piece->at.y, side_name(state, piece->side), side_name(state, state->turn));
    }
    if (qp_tactics_unit(state, unit)->phase == QP_PHASE_DONE)
        return REFUSE(_("%s has already acted in this turn"), name_of(state, unit));
    if (qp_stat(state, unit, QP_STAT_STUN) > 0)
        return REFUSE(_("%s is stunned"), name_of(state, unit));
    return true;
}

static bool may_enter(const QpState *state, QpCell cell, GError **error)
{
    if (qp_state_is_free(state, cell))
        return true;
    if (!qp_setup_has_cell(state->setup, cell))
        return REFUSE_AT(N_("nothing can go there"), _("%d,%d is not on the board"), cell.x,
                         cell.y);
    if (qp_state_piece_at(state, cell) >= 0)
        return REFUSE_AT(N_("something is in the way"), _("%d,%d is occupied"), cell.x, cell.y);
    return REFUSE_AT(N_("nothing can go there"), _("%d,%d is impassable"), cell.x, cell.y);
}

static bool may_move(const QpState *state, int unit, QpAction move, GError **error)
{
    if (qp_tactics_unit(state, unit)->phase != QP_PHASE_READY)
        return REFUSE(_("%s has already moved in this turn"), name_of(state, unit));
    return may_enter(state, move.to, error) && qp_move_is_in_reach(state, move, error);
}

static bool within(const QpState *state, QpAction action, QpRange range, const char *name,
                   GError **error)
{
    int distance = qp_grid_distance(state->setup->grid.kind, action.from, action.to);

    if (qp_range_covers(state, range, action.from, action.to))
        return true;
    if (distance > range.most)
        return REFUSE_AT(N_("that is out of range"),
                         _("%d,%d is at distance %d, but the range of %s is %d"), action.to.x,
                         action.to.y, distance, name, range.most);
    if (distance < range.least)
        return REFUSE_AT(N_("that is too close"),
                         _("%d,%d is at distance %d, but %s needs at least %d"), action.to.x,
                         action.to.y, distance, name, range.least);
    return REFUSE_AT(N_("that is out of sight"), _("%d,%d cannot be seen from %d,%d"), action.to.x,
                     action.to.y, action.from.x, action.from.y);
}

static bool may_attack(const QpState *state, int unit, QpAction action, GError **error)
{
    int target = qp_state_piece_at(state, action.to);

    if (qp_stat(state, unit, QP_STAT_ATTACK) == 0)
        return REFUSE(_("%s has no attack"), name_of(state, unit));
    if (!qp_is_unit(state, target))
        return REFUSE_AT(N_("there is no unit there"), _("there is no unit at %d,%d"), action.to.x,
                         action.to.y);
    if (!qp_tactics_may_target(state, unit, target))
        return REFUSE_AT(N_("that unit is not an enemy"), _("the unit at %d,%d is not an enemy"),
                         action.to.x, action.to.y);

    QpRange range = qp_range_of_unit(state, unit);
    if (!within(state, action, range, name_of(state, unit), error))
        return false;

    int taunter = qp_tactics_taunter(state, unit, action.from, range, target);
    if (taunter >= 0) {
        return REFUSE_AT(N_("an enemy taunts, and must be attacked instead"),
                         _("%s at %d,%d taunts, and must be attacked instead"),
                         name_of(state, taunter), state->pieces[taunter].at.x,
                         state->pieces[taunter].at.y);
    }
    return true;
}

QpCell qp_tactics_push_destination(const QpState *state, QpAction push)
{
    QpGridKind kind = state->setup->grid.kind;
    return qp_grid_step(kind, push.to, qp_grid_direction(kind, push.from, push.to));
}

static bool may_push(const QpState *state, int unit, QpAction action, GError **error)
{
    QpCell at = action.to;
    int crate = qp_state_piece_at(state, at);

    if (crate < 0 || state->pieces[crate].type != &qp_crate_piece)
        return REFUSE_AT(N_("there is no crate there"), _("there is no crate at %d,%d"), at.x,
                         at.y);
    if (qp_grid_direction(state->setup->grid.kind, action.from, at) < 0)
        return REFUSE_AT(N_("the crate is too far away"), _("the crate at %d,%d is not next to %s"),
                         at.x, at.y, name_of(state, unit));

    QpCell beyond = qp_tactics_push_destination(state, action);
    if (!may_enter(state, beyond, error)) {
        g_prefix_error_literal(error, _("the crate cannot move: "));
        return false;
    }
    if (qp_height_allows_push(state->setup, action.from, at, beyond, qp_tactics_jump(state, unit)))
        return true;
    if (!qp_height_allows_forced_step(state->setup, at, beyond, QP_CRATE_JUMP))
        return REFUSE_AT(N_("a cliff is in the way"),
                         _("the crate cannot be pushed up the cliff to %d,%d"), beyond.x, beyond.y);
    return REFUSE_AT(N_("a cliff is in the way"),
                     _("a cliff lies between %s and the crate at %d,%d"), name_of(state, unit),
                     at.x, at.y);
}

bool qp_tactics_may_use(const QpState *state, int unit, int skill, GError **error)
{
    const QpSkill *record = qp_compiled_skill(state, skill)->record;
    const char *name = qp_named_label(&record->named);
    const QpSkillSlot *slot = qp_unit_find_skill(state, unit, skill);

    if (slot == NULL)
        return REFUSE(_("%s does not know %s"), name_of(state, unit), name);
    if (record->on != QP_ON_USE)
        return REFUSE(_("%s works by itself, and cannot be used"), name);
    if (!qp_tactics_may_act(state, unit, error))
        return false;
    if (qp_skill_slot_is_ready(state, unit, slot))
        return true;
    if (record->times > 0 && slot->uses >= record->times)
        return REFUSE(_("%s is used up"), name);
    if (slot->wait > 0)
        return REFUSE(_("%s is reloading (%d/%d)"), name, record->reload - slot->wait,
                      record->reload);
    return REFUSE(_("%s needs %d MP, but %s has %d"), name, record->mp, name_of(state, unit),
                  qp_unit_state(state, unit)->stats[QP_STAT_MP]);
}

static bool may_aim(const QpState *state, int skill, QpCell at, GError **error)
{
    const QpSkill *record = qp_compiled_skill(state, skill)->record;

    if (record->aim == QP_AIM_FREE || !qp_setup_has_cell(state->setup, at))
        return may_enter(state, at, error);
    return qp_skill_may_aim(state, skill, at, error);
}

bool qp_tactics_may_play(const QpState *state, int card, GError **error)
{
    const QpCard *record = qp_setup_card(state->setup, card);
    const char *name = qp_named_label(&record->named);

    if (qp_deck_state_find_in_hand(qp_tactics_deck_state(state, state->turn),
                                   &qp_tactics_setup(state)->sides[state->turn].deck, card) < 0)
        return REFUSE(_("%s has no %s in hand"), side_name(state, state->turn), name);
    if (record->cost > *qp_tactics_energy(state))
        return REFUSE(_("%s costs %d energy, but %d is left"), name, record->cost,
                      *qp_tactics_energy(state));
    if (record->casts == NULL && qp_tactics_unused_piece(state) < 0)
        return REFUSE(_("the board has no room for more units"));
    return true;
}

static bool may_play_at(const QpState *state, QpAction action, GError **error)
{
    const QpCard *card = qp_setup_card(state->setup, action.ref);
    const GArray *deploy = qp_tactics_setup(state)->sides[state->turn].deploy;

    if (action.verb == QP_TACTICS_PLACE && card->casts != NULL)
        return REFUSE(_("%s is an action card; cast it"), qp_named_label(&card->named));
    if (action.verb == QP_TACTICS_CAST && card->casts == NULL)
        return REFUSE(_("%s is a unit card; place it"), qp_named_label(&card->named));
    if (!qp_tactics_may_play(state, action.ref, error))
        return false;
    if (card->casts != NULL)
        return may_aim(state, qp_setup_card_skill(state->setup, action.ref), action.to, error);
    if (deploy != NULL && !qp_cells_contain(deploy, action.to)) {
        return REFUSE_AT(N_("that cell is outside your deploy zone"),
                         _("%d,%d is not in the deploy zone of %s"), action.to.x, action.to.y,
                         side_name(state, state->turn));
    }
    return may_enter(state, action.to, error);
}

bool qp_tactics_allows(const QpState *state, QpAction action, GError **error)
{
    if (action.verb == QP_TACTICS_END)
        return true;
    if (action.verb == QP_TACTICS_PLACE || action.verb == QP_TACTICS_CAST)
        return may_play_at(state, action, error);

    int unit = qp_state_piece_at(state, action.from);
    if (!qp_is_unit(state, unit))
        return REFUSE_AT(N_("there is no unit there"), _("there is no unit at %d,%d"),
                         action.from.x, action.from.y);
    if (!qp_tactics_may_act(state, unit, error))
        return false;
    if (action.verb == QP_TACTICS_MOVE)
        return may_move(state, unit, action, error);
    if (action.verb == QP_TACTICS_ATTACK)
        return may_attack(state, unit, action, error);
    if (action.verb == QP_TACTICS_PUSH)
        return may_push(state, unit, action, error);

    const QpSkill *skill = qp_compiled_skill(state, action.ref)->record;
    return qp_tactics_may_use(state, unit, action.ref, error) &&
           within(state, action, qp_range_of_skill(skill), qp_named_label(&skill->named), error) &&
           may_aim(state, action.ref, action.to, error);
}
