/* A play controller for tests that play as a person does. */
#pragma once

#include "play/controller.h"
#include "support/levels.h"
#include "support/test-platform.h"

/* Takes the level. */
static inline QpPlayController *controller_for(QpLevel *level)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    QpPlayController *controller = qp_controller_new();

    qp_level_free(level);
    qp_controller_start(controller, setup, 0);
    return controller;
}

/* Asks for a hint, and runs the search for it. */
static inline void see_hint(QpPlayController *controller)
{
    hold_jobs();
    qp_controller_hint(controller);
    run_all_jobs();
    g_assert_cmpint(qp_controller_hint_status(controller), ==, QP_HINT_READY);
}
