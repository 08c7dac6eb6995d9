/* What happens between a unit's turns where it stays, found by trying it on copies of the state. */
#pragma once

#include "rules/outcomes.h"

/* The sources of harm that act as turns end and start. */
typedef enum {
    /* The ground under the unit, and its own turn-end skills that harm an area. */
    QP_STAY_OWN_CELL = 1 << 0,

    /* The area skills of other units, from where those stand now. */
    QP_STAY_NEIGHBOURS = 1 << 1,
    QP_STAY_ALL = QP_STAY_OWN_CELL | QP_STAY_NEIGHBOURS,
} QpStaySources;

/* Goes through the skills with which a unit on a cell harms an area at a trigger. */
typedef struct {
    const QpState *state;
    int unit;
    QpCell cell;
    QpTrigger trigger;
    int position; /* starts at 0 */
} QpAreaSkills;

/* The unit's own that are ready, then the ground's, and then NULL. */
const QpCompiledSkill *qp_area_skills_next(QpAreaSkills *self);

/* Whether a unit that ended its turn on a cell would have another unit in such an area. */
bool qp_tactics_staying_hits_others(const QpState *state, int unit, QpCell cell);

/* A hash of the neighbours whose areas would reach the unit on a cell, and of their distances. */
guint qp_tactics_hash_areas_at(const QpState *state, int unit, QpCell cell);

/* Whether any source could do harm if the unit stayed on a cell. */
bool qp_tactics_staying_harms(const QpState *state, int unit, QpCell cell);

/*
 * What the sources do by the start of its next turn, if the unit stays on its own cell or a free
 * one. NULL if they can do no harm.
 */
QpOutcomes *qp_tactics_try_staying(const QpState *state, int unit, QpCell cell,
                                   QpStaySources sources);

/*
 * The speed in its next turn of a unit that enters a cell and stays. Chance uses the state's
 * generator.
 */
int qp_tactics_speed_after_staying(const QpState *state, int unit, QpCell cell);

/*
 * What a blow would cost a unit on a cell on average, after the ground's armour and a round of its
 * healing.
 */
int qp_tactics_damage_on_terrain(const QpState *state, int unit, QpCell cell, int damage);
