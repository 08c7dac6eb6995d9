/* The way to a cell to attack from, for a unit that cannot follow its side's way to the enemy. */
#pragma once

#include "analysis/tactics/survey.h"

/*
 * NULL if the unit can walk its side's way, or can walk to no such cell either. The result lasts
 * until the survey's next update. Adds what it took to `work`.
 */
const QpDistances *qp_firing_way(QpSurvey *survey, QpReach *reach, gint64 *work);
