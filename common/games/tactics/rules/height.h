/* How height limits steps and pushes in Tactics. See docs/tactics.md. */
#pragma once

#include "base/limits.h"
#include "games/tactics/rules/tactics.h"

enum {
    QP_CRATE_JUMP = 1,
};

/* Returns the greatest difference in height that a unit can step over. */
static inline int qp_tactics_jump(const QpState *state, int unit)
{
    return state->setup->heights == NULL || qp_stat(state, unit, QP_STAT_FLIGHT) > 0
               ? QP_MAX_HEIGHT
               : qp_tactics_card(state, unit)->jump;
}

/* Whether a piece can be pushed or pulled to the next cell: down any drop, and up by its jump. */
static inline bool qp_height_allows_forced_step(const QpSetup *setup, QpCell from, QpCell to,
                                                int jump)
{
    return qp_setup_height(setup, to) - qp_setup_height(setup, from) <= jump;
}

/* Whether a crate can be pushed to `beyond`, by a unit with `jump` that steps in from `from`. */
static inline bool qp_height_allows_push(const QpSetup *setup, QpCell from, QpCell crate,
                                         QpCell beyond, int jump)
{
    QpCliffs cliffs = qp_setup_cliffs(setup, jump);

    return !qp_cliff_is_between(&cliffs, from, crate) &&
           qp_height_allows_forced_step(setup, crate, beyond, QP_CRATE_JUMP);
}
