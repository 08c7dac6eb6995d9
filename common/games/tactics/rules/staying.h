/*
 * Predicts what happens to a unit that stays on a cell until its next turn, by trying it on copies
 * of the state.
 */
#pragma once

#include "rules/outcomes.h"

/* The sources of harm that act as turns start and end. */
typedef enum {
    /* The cell's terrain, and the unit's own turn-end skills that harm an area. */
    QP_STAY_OWN_CELL = 1 << 0,

    /* The area skills of other units, from the cells where those stand. */
    QP_STAY_NEIGHBOURS = 1 << 1,
    QP_STAY_ALL = QP_STAY_OWN_CELL | QP_STAY_NEIGHBOURS,
} QpStaySources;

/* Iterates over the harmful area skills that a unit on a cell would fire at a trigger. */
typedef struct {
    const QpState *state;
    int unit;
    QpCell cell;
    QpTrigger trigger;
    int position; /* starts at 0 */
} QpAreaSkills;

/* Returns the unit's own ready skills, then the terrain's, and then NULL. */
const QpCompiledSkill *qp_area_skills_next(QpAreaSkills *self);

/* Returns whether a unit that ends its turn on a cell would hit another unit with such a skill. */
bool qp_tactics_staying_hits_others(const QpState *state, int unit, QpCell cell);

/* Returns a hash of the units whose areas would reach a unit on a cell, and of their distances. */
guint qp_tactics_hash_areas_at(const QpState *state, int unit, QpCell cell);

/* Returns whether any of the sources could do harm if a unit stayed on a cell. */
bool qp_tactics_staying_harms(const QpState *state, int unit, QpCell cell);

/*
 * Returns the outcomes of staying on a cell until the unit's next turn starts. Returns NULL if the
 * sources can do no harm, or if another piece is on the cell.
 */
QpOutcomes *qp_tactics_try_staying(const QpState *state, int unit, QpCell cell,
                                   QpStaySources sources);

/*
 * Returns the speed that a unit has in its next turn if it enters a cell and stays there. Chance is
 * rolled with the state's generator.
 */
int qp_tactics_speed_after_staying(const QpState *state, int unit, QpCell cell);

/*
 * Returns the HP that `damage` costs a unit on a cell on average, after the terrain's skills have
 * reduced it and have healed the unit for one round.
 */
int qp_tactics_damage_on_terrain(const QpState *state, int unit, QpCell cell, int damage);
