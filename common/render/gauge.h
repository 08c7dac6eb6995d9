/* Describes the health bar of a figure. render/art/gauge.h draws it. */
#pragma once

#include "render/look.h"

#define QP_GAUGE_ASPECT 2.8F

/* Gauges are compared by their bytes, so every member is as wide as an int. */
typedef struct {
    int hp, max_hp;
    int worst_hp, best_hp; /* what the action that is being aimed may leave; otherwise `hp` */
    int statuses;
    QpRgb colour; /* of its side */
} QpGauge;
