/* Connects the solver, the simulation and the play-test to a window's panels and actions. */
#pragma once

#include "ui/dock.h"
#include "ui/panels/canvas.h"
#include "ui/panels/problems-panel.h"

typedef struct QpTestActions QpTestActions;

/* Adds the Solutions and Balance panels, and the actions play-test, solve and simulate. */
QpTestActions *qp_test_actions_new(GtkWindow *window, QpEditorContext *context, QpDock *dock,
                                   QpEditCanvas *canvas);
void qp_test_actions_free(QpTestActions *self);

/* Makes the panel check again whenever the solver proves that a level cannot be won. */
void qp_test_actions_report_to(QpTestActions *self, QpProblemsPanel *problems);

void qp_test_actions_show_solutions(QpTestActions *self);

/* Play-tests a level that is in no document, with its first unit selected. */
void qp_test_actions_play_sandbox(QpTestActions *self, const QpLevel *level);
