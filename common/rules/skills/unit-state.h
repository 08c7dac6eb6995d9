/* The stats and skills of each piece. A game that uses skills starts its state's data with these.
 */
#pragma once

#include "rules/state.h"

typedef struct {
    int stats[QP_N_KEPT_STATS]; /* before any skill that is always on */
    int n_slots;
    QpSkillSlot slots[];
} QpUnitState;

static inline gsize qp_unit_state_size(const QpSetup *setup)
{
    return sizeof(QpUnitState) + (gsize)setup->skills->max_slots * sizeof(QpSkillSlot);
}

static inline QpUnitState *qp_unit_state(const QpState *state, int piece)
{
    return (QpUnitState *)((char *)qp_state_data(state) +
                           (gsize)piece * qp_unit_state_size(state->setup));
}

/* Discs have their side's HP. It is kept once for each side, in a body after those of the pieces.
 */
static inline QpUnitState *qp_side_unit_state(const QpState *state, int side)
{
    return qp_unit_state(state, state->setup->piece_capacity + side);
}

static inline const QpCompiledSkill *qp_compiled_skill(const QpState *state, int skill)
{
    return &state->setup->skills->skills[skill];
}

/* Whether a piece is a unit or a disc that is still on the board. -1 is none. */
static inline bool qp_is_unit(const QpState *state, int piece)
{
    return piece >= 0 && state->pieces[piece].type->has_stats &&
           qp_cell_is_set(state->pieces[piece].at);
}

/* For a unit: whether it is of a side, or of that side's team. */
static inline bool qp_is_ally(const QpState *state, int unit, int side)
{
    return qp_setup_allied(state->setup, state->pieces[unit].side, side);
}

static inline bool qp_is_enemy(const QpState *state, int piece, int side)
{
    return qp_is_unit(state, piece) && !qp_is_ally(state, piece, side);
}

/* From the piece's card, and from its own record if that is not NULL. */
void qp_unit_state_init(QpState *state, int piece, const QpUnit *own);

/* NULL if the piece does not have the skill. */
QpSkillSlot *qp_unit_find_skill(const QpState *state, int piece, int skill);

int qp_unit_count_statuses(const QpState *state, int piece);

/* A status that is there already gains the turns. A known skill stays as it is. */
void qp_unit_add_skill(QpState *state, int piece, QpSkillSlot slot);
void qp_unit_remove_skill(QpState *state, int piece, int skill);

/* The QpSkillSlot that a unit has from the ground it stands on. */
const GArray *qp_terrain_skill_slots(const QpState *state, QpCell at);

/* Whether its card, or one of its skills or statuses, has a tag. */
bool qp_unit_has_tag(const QpState *state, int piece, const char *tag);
