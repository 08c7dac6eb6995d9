/* A seat for tests that play as a person does. */
#pragma once

#include "play/controller.h"
#include "support/levels.h"

/* Takes the level. */
static inline QpPlayController *controller_for(QpLevel *level)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    QpPlayController *controller = qp_controller_new();

    qp_level_free(level);
    qp_controller_start(controller, setup, 0);
    return controller;
}
