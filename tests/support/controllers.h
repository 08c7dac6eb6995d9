/* A seat for tests that play as a person does. */
#pragma once

#include "play/controller.h"
#include "support/levels.h"

/* Takes the level. */
static inline QpSeat *seat_at(QpLevel *level)
{
    g_autoptr(QpSetup) setup = setup_for(level);
    QpSeat *seat = qp_seat_new();

    qp_level_free(level);
    qp_seat_start(seat, setup, 0);
    return seat;
}
