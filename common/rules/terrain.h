/* The terrain of a game in progress, which events may have changed. */
#pragma once

#include "rules/state.h"

/* For the setup. It lays out its part of a state's data from `data_size` on. */
void qp_setup_compile_terrain(QpSetup *setup);
void qp_setup_reserve_terrain(QpSetup *setup);
void qp_setup_free_terrain(QpSetup *setup);
void qp_state_init_terrain(QpState *state);

/* Where a state keeps a cell's terrain, or NULL if no event can change it. */
static inline guint16 *qp_state_terrain_slot(const QpState *state, QpCell cell)
{
    const QpSetup *setup = state->setup;
    guint32 slot = setup->mutable_slots != NULL && qp_grid_contains(setup->grid, cell)
                       ? setup->mutable_slots[qp_grid_index(setup->grid, cell)]
                       : 0;
    return slot > 0 ? (guint16 *)((char *)qp_state_data(state) + setup->terrain_offset) + slot - 1
                    : NULL;
}

/* A position in the index, for a cell that there is. */
static inline int qp_state_terrain(const QpState *state, QpCell cell)
{
    const guint16 *slot = qp_state_terrain_slot(state, cell);
    return slot != NULL ? *slot : qp_setup_terrain(state->setup, cell);
}

static inline const QpTerrain *qp_state_terrain_record(const QpState *state, QpCell cell)
{
    return state->setup->terrain_records[qp_state_terrain(state, cell)];
}

/* Any cell may be asked for. */
static inline int qp_state_step_cost(const QpState *state, QpCell cell)
{
    const guint16 *slot = qp_state_terrain_slot(state, cell);
    return slot != NULL ? qp_terrain_step_cost(state->setup->terrain_records[*slot])
                        : qp_setup_step_cost(state->setup, cell);
}

bool qp_state_has_line_of_sight(const QpState *state, QpCell from, QpCell to);

/* Paints a copy of the setup's level to match. Returns whether that changed it. */
bool qp_state_copy_terrain_to_level(const QpState *state, QpLevel *level);
