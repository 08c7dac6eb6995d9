/* Describes one level's part of the map of a game. render/art/map-stop.h draws it. */
#pragma once

#include "render/look.h"

/* The part of the road between a stop and one of its neighbours. */
typedef struct {
    bool exists;
    bool is_travelled;
    float rise; /* how much nearer the map's top or left the neighbour is, in miniatures' heights */
} QpMapRoad;

typedef struct {
    bool is_vertical; /* The road runs from top to bottom, and not from left to right. */
    bool is_locked;
    bool is_current;
    QpRgb accent;
    QpMapRoad before, after;
} QpMapStop;

/* The size of a stop's picture with no offset, before scaling. An offset lengthens it across the
 * road, and the miniature is at the lower or right end. */
#define QP_MAP_STOP_WIDTH 300
#define QP_MAP_STOP_HEIGHT 200
