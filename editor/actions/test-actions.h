/* Ties the solver, the simulation and the play-test to a window's panels and actions. */
#pragma once

#include "ui/panels/canvas.h"
#include "ui/dock.h"
#include "ui/panels/problems-panel.h"

typedef struct QpProving QpProving;

/* Adds the Solutions and Balance panels, and the actions play-test, solve and simulate. */
QpProving *qp_proving_new(GtkWindow *window, QpBench *bench, QpDock *dock, QpEditCanvas *canvas);
void qp_proving_free(QpProving *self);

/* Has that panel check again whenever the solver proves that a level cannot be won. */
void qp_proving_report_to(QpProving *self, QpProblemsPanel *problems);

void qp_proving_show_solutions(QpProving *self);

/* Play-tests a level that is in no document, with its first unit selected. */
void qp_proving_try(QpProving *self, const QpLevel *level);
