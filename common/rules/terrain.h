/* The terrain of a game in progress, which events may have changed. */
#pragma once

#include "rules/state.h"

/* For the setup. It lays out its part of a state's data from `data_size` on. */
void qp_ground_compile(QpSetup *setup);
void qp_ground_lay_out(QpSetup *setup);
void qp_ground_release(QpSetup *setup);
void qp_ground_start(QpState *state);

/* Where a state keeps a cell's terrain, or NULL if no event can change it. */
static inline guint16 *qp_ground_slot(const QpState *state, QpCell cell)
{
    const QpSetup *setup = state->setup;
    guint32 slot = setup->shifting != NULL && qp_grid_contains(setup->grid, cell)
                       ? setup->shifting[qp_grid_index(setup->grid, cell)]
                       : 0;
    return slot > 0 ? (guint16 *)((char *)qp_state_data(state) + setup->ground_offset) + slot - 1
                    : NULL;
}

/* A position in the index, for a cell that there is. */
static inline int qp_ground_terrain(const QpState *state, QpCell cell)
{
    const guint16 *slot = qp_ground_slot(state, cell);
    return slot != NULL ? *slot : qp_setup_terrain(state->setup, cell);
}

static inline const QpTerrain *qp_ground_record(const QpState *state, QpCell cell)
{
    return state->setup->terrain_records[qp_ground_terrain(state, cell)];
}

/* Any cell may be asked for. */
static inline int qp_ground_cost(const QpState *state, QpCell cell)
{
    const guint16 *slot = qp_ground_slot(state, cell);
    return slot != NULL ? qp_terrain_step_cost(state->setup->terrain_records[*slot])
                        : qp_setup_step_cost(state->setup, cell);
}

bool qp_ground_sees(const QpState *state, QpCell from, QpCell to);

/* Paints a copy of the setup's level to match. Returns whether that changed it. */
bool qp_ground_paint(const QpState *state, QpLevel *level);
