/*
 * The terrain of a state. Level events can change terrain, so a state stores it for the cells that
 * some event names. Every other cell is looked up in the setup.
 */
#pragma once

#include "rules/state.h"

/* These four are steps in making and freeing a setup, and in making a state. */
void qp_setup_compile_terrain(QpSetup *setup);
void qp_setup_reserve_terrain(QpSetup *setup);
void qp_setup_free_terrain(QpSetup *setup);
void qp_state_init_terrain(QpState *state);

/* Returns where a state stores a cell's terrain, or NULL if no level event can change it. */
static inline guint16 *qp_state_terrain_slot(const QpState *state, QpCell cell)
{
    const QpSetup *setup = state->setup;
    guint32 slot = setup->mutable_slots != NULL && qp_grid_contains(setup->grid, cell)
                       ? setup->mutable_slots[qp_grid_index(setup->grid, cell)]
                       : 0;
    return slot > 0 ? (guint16 *)((char *)qp_state_data(state) + setup->terrain_offset) + slot - 1
                    : NULL;
}

/* Returns the terrain of a cell, which must be part of the board. */
static inline int qp_state_terrain(const QpState *state, QpCell cell)
{
    const guint16 *slot = qp_state_terrain_slot(state, cell);
    return slot != NULL ? *slot : qp_setup_terrain(state->setup, cell);
}

static inline const QpTerrain *qp_state_terrain_record(const QpState *state, QpCell cell)
{
    return state->setup->terrain_records[qp_state_terrain(state, cell)];
}

/* Returns the cost of entering a cell, or 0 if it is impassable or off the board. */
static inline int qp_state_step_cost(const QpState *state, QpCell cell)
{
    const guint16 *slot = qp_state_terrain_slot(state, cell);
    return slot != NULL ? qp_terrain_step_cost(state->setup->terrain_records[*slot])
                        : qp_setup_step_cost(state->setup, cell);
}

/* Returns whether no terrain blocks the view between two cells. Pieces never block it. */
bool qp_state_has_line_of_sight(const QpState *state, QpCell from, QpCell to);

/* Gives `level`, a copy of the setup's, the state's terrain. Returns whether anything changed. */
bool qp_state_copy_terrain_to_level(const QpState *state, QpLevel *level);
