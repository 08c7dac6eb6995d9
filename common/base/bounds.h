/* The limits of the file format. docs/format.md states them for users. */
#pragma once

enum {
    QP_MAX_BOARD_SIDE = 2048,
    QP_MAX_TERRAINS = 4096,
    QP_MAX_PIECES = 100000,
    QP_MAX_FILE_MIB = 64,
    QP_MAX_STATE_MIB = 128,
    QP_MAX_IMAGE_SIDE = 8192,
    QP_MAX_XML_DEPTH = 64,
    QP_MAX_STEP_COST = 999,
    QP_MAX_DECK = 1000,
    QP_MAX_SHAPE_REACH = 16,
    QP_MAX_LEVELS = 100000,
    QP_MAX_ACTIONS = 1000000,
    QP_MAX_STAT = 999999,
};
