/* What the side to play can see of the board: the way to its objective, and where it is unsafe. */
#pragma once

#include "rules/tactics/reach.h"

typedef struct {
    QpAim purpose;
    GHashTable *ways; /* a zone's cells → QpDistances, as they are asked for */
    QpDistances *way; /* NULL if there is nowhere to go */
    int *danger;      /* for each cell, the attack that could fall on it in the next turn */
    guint32 key;      /* of the enemies, crates and events that it was made for */

    GArray *prey;            /* the QpCell of the enemies that the way leads to, sorted; or NULL */
    GHashTable *firing_ways; /* for firing.h, or NULL */
    QpInterrupt interrupt;   /* set by the owner */
} QpSurvey;

/* All zero is a valid start. Returns whether anything had changed. */
bool qp_survey_update(QpSurvey *self, const QpState *state);
void qp_survey_clear(QpSurvey *self);

/* The way to a zone, or NULL if it has no cell. It lasts until the next update. */
const QpDistances *qp_survey_way_to(QpSurvey *self, const QpState *state, const GArray *zone);

/* The cost of the way from a cell. */
int qp_survey_way(const QpSurvey *self, QpCell cell);

static inline int qp_survey_danger(const QpSurvey *self, const QpState *state, QpCell cell)
{
    return self->danger[qp_box_index(qp_grid_box(state->setup->grid), cell)];
}
