/* A tool turns a stroke over the board into one command. Tools know nothing of widgets. */
#pragma once

#include "model/level.h"

/* What the palette has chosen. Each may be NULL. */
typedef struct {
    char *terrain; /* an id */
    char *zone;
    QpRecord *model; /* a piece or a goal */
} QpSupplies;

typedef struct {
    QpLevel *level;
    const QpSupplies *supplies;
    QpCell selection; /* The tool may change it. */
    bool is_void;     /* The tool sets it when the stroke has come back to where it began. */

    /* For the tool's own use. */
    gunichar symbol;
    int piece, goal;
    QpCell start;
    bool removes;
} QpStroke;

typedef struct {
    const char *id;
    const char *command; /* untranslated, as is the hint */
    const char *hint;
    bool picks_pieces; /* A press on a piece or wall means its cell, not the ground behind. */
    bool fills_gaps;   /* It is applied to every cell between two pointer positions. */
    bool shows_model;

    /* Whether a press would do anything. Optional. */
    bool (*accepts)(const QpLevel *level, QpCell cell);

    /* Both give a sentence for the designer when they refuse. A refused start ends the stroke. */
    bool (*begin)(QpStroke *stroke, QpCell cell, GError **error);
    bool (*apply)(QpStroke *stroke, QpCell cell, GError **error);
} QpTool;

extern const QpTool qp_select_tool;
extern const QpTool qp_brush_tool;
extern const QpTool qp_place_tool;
extern const QpTool qp_erase_tool;
extern const QpTool qp_zone_tool;
