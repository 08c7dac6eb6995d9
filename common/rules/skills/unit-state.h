/*
 * The stats and skills of units. Here a unit is any piece whose type `has_stats`. A game that uses
 * skills starts its state's data with one QpUnitState for each possible piece.
 */
#pragma once

#include "rules/state.h"

typedef struct {
    int stats[QP_N_KEPT_STATS]; /* without always-on skills; see qp_stat() */
    int n_slots;
    QpSkillSlot slots[];
} QpUnitState;

/* Returns the size of a QpUnitState with room for all the slots that it may need. */
static inline gsize qp_unit_state_size(const QpSetup *setup)
{
    return sizeof(QpUnitState) + (gsize)setup->skills->max_slots * sizeof(QpSkillSlot);
}

static inline QpUnitState *qp_unit_state(const QpState *state, int piece)
{
    return (QpUnitState *)((char *)qp_state_data(state) +
                           (gsize)piece * qp_unit_state_size(state->setup));
}

/*
 * Returns the QpUnitState that holds a side's HP, in a game whose pieces share it. Such a game
 * reserves one for each side, after those of the pieces.
 */
static inline QpUnitState *qp_side_unit_state(const QpState *state, int side)
{
    return qp_unit_state(state, state->setup->piece_capacity + side);
}

static inline const QpCompiledSkill *qp_compiled_skill(const QpState *state, int skill)
{
    return &state->setup->skills->skills[skill];
}

/* Returns whether a piece has stats and is on the board. `piece` may be -1. */
static inline bool qp_is_unit(const QpState *state, int piece)
{
    return piece >= 0 && state->pieces[piece].type->has_stats &&
           qp_cell_is_set(state->pieces[piece].at);
}

/* Returns whether a unit belongs to a side or to that side's team. */
static inline bool qp_is_ally(const QpState *state, int unit, int side)
{
    return qp_setup_allied(state->setup, state->pieces[unit].side, side);
}

/* Returns whether a piece is a unit of another team than the side's. `piece` may be -1. */
static inline bool qp_is_enemy(const QpState *state, int piece, int side)
{
    return qp_is_unit(state, piece) && !qp_is_ally(state, piece, side);
}

/*
 * Gives a unit the stats and skills of its card, with the overrides of `own` unless that is NULL.
 */
void qp_unit_state_init(QpState *state, int piece, const QpUnit *own);

/* Returns a unit's slot for a skill, or NULL if it has none. */
QpSkillSlot *qp_unit_find_skill(const QpState *state, int piece, int skill);

int qp_unit_count_statuses(const QpState *state, int piece);

/*
 * Gives a unit a skill or a status. If it has that status already, the turns add up. If it knows
 * the skill already, nothing changes.
 */
void qp_unit_add_skill(QpState *state, int piece, QpSkillSlot slot);
void qp_unit_remove_skill(QpState *state, int piece, int skill);

/* Returns the QpSkillSlot array that a cell's terrain gives to the unit standing on it. */
const GArray *qp_terrain_skill_slots(const QpState *state, QpCell at);

/* Returns whether a unit's card, or one of its skills or statuses, has a tag. */
bool qp_unit_has_tag(const QpState *state, int piece, const char *tag);
