/* What happens between a unit's turns where it stays, found by trying it on copies of the state. */
#pragma once

#include "rules/outcomes.h"

/* The sources of harm that act as turns end and start. */
typedef enum {
    /* The ground under the unit, and its own turn-end skills that harm an area. */
    QP_STAY_OWN_CELL = 1 << 0,

    /* The area skills of other units, as far as they fire before those can move. */
    QP_STAY_NEIGHBOURS = 1 << 1,
    QP_STAY_ALL = QP_STAY_OWN_CELL | QP_STAY_NEIGHBOURS,
} QpStaySources;

/*
 * The index of each skill, as an int, with which a unit on a cell harms an area at a trigger: its
 * own that are ready, and the ground's. NULL if there is none.
 */
GArray *qp_tactics_list_area_skills(const QpState *state, int unit, QpCell cell, QpTrigger trigger);

/* Whether a unit that ended its turn on a cell would have another unit in such an area. */
bool qp_tactics_staying_hits_others(const QpState *state, int unit, QpCell cell);

/* Whether any of the sources could do harm if the unit stayed on a cell. */
bool qp_tactics_staying_harms(const QpState *state, int unit, QpCell cell, QpStaySources sources);

/*
 * What the sources do by the start of its next turn, if the unit stays on its own cell or a free
 * one. NULL if they can do no harm.
 */
QpOutcomes *qp_tactics_try_staying(const QpState *state, int unit, QpCell cell,
                                   QpStaySources sources);
