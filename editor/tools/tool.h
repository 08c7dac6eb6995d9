/* A tool turns a stroke over the board into one command. Tools use no widgets. */
#pragma once

#include "tools/height-brush.h"
#include "tools/selection.h"
#include "tools/symmetry.h"
#include "tools/terrain-mix.h"

/* The options that the tools share. */
typedef struct {
    int size; /* of the brush tip, in cells across */
    bool is_hollow;
    QpSymmetry symmetry;
    int density; /* the percentage of cells that the scatter tool changes */
} QpToolOptions;

/* What the user has chosen to put on the board. The first four members may be NULL. */
typedef struct {
    char *terrain; /* an id */
    char *zone;
    QpRecord *prototype; /* a piece or a goal */
    QpLevel *stamp;      /* a fragment */
    /* QpTerrainWeight, for the scatter tool, which uses `terrain` if this is empty. */
    GArray *mix;
    QpHeightBrush heights;
    QpToolOptions options;
} QpBrush;

/* Frees what the brush holds. */
void qp_brush_clear(QpBrush *brush);

typedef struct QpTool QpTool;

typedef struct {
    const QpTool *tool;
    QpLevel *level;
    const QpBrush *brush;
    QpSelection *area;
    QpCombine combine;
    QpCell start, previous;
    QpCell selection; /* The selected cell, which the tool may change. */
    bool is_no_op;    /* The tool sets this when the stroke has returned to its start. */
    /* The tool sets this to end the stroke and choose a terrain or a piece. */
    const QpRecord *picked;
    const QpBoard *before; /* the board as it was at the press; NULL in a preview */

    /* The members below are for the tool's own use. */
    int piece, goal;
    bool removes;
    guint32 seed;
} QpStroke;

/* Where a tool is applied as the pointer moves. */
typedef enum {
    QP_GESTURE_FOLLOW,      /* at each cell that the pointer reports */
    QP_GESTURE_FREEHAND,    /* at those, and at every cell between them */
    QP_GESTURE_RUBBER_BAND, /* at the latest cell only, on the level as it was before the stroke */
    QP_GESTURE_CLICK,       /* at the first cell only */
} QpGesture;

struct QpTool {
    const char *id;
    const char *command; /* untranslated, as is the hint */
    const char *key;     /* its shortcut, or NULL if it is not in the tool bar */
    const char *hint;
    QpGesture gesture;
    bool picks_pieces; /* A press on a piece or a wall picks its cell, not the ground behind it. */
    bool paints;       /* It paints the chosen terrain, or heights. */
    bool selects;      /* It selects an area. */
    bool searches;     /* Finding the cells that it covers may search the whole board. */
    bool shows_prototype, shows_result; /* what is previewed under the pointer before a press */

    /* Returns whether a press on a cell would do anything. It may be NULL. */
    bool (*accepts)(const QpLevel *level, QpCell cell);

    /* Appends the cells that it would change, without their counterparts. It may be NULL. */
    void (*cover)(const QpStroke *stroke, QpCell cell, GArray *cells);

    /*
     * Both return false to refuse, with a sentence for the user. `begin` may be NULL; if it
     * refuses, the stroke ends.
     */
    bool (*begin)(QpStroke *stroke, QpCell cell, GError **error);
    bool (*apply)(QpStroke *stroke, QpCell cell, GError **error);
};

extern const QpTool qp_select_tool, qp_paint_tool, qp_line_tool, qp_rectangle_tool, qp_ellipse_tool,
    qp_fill_tool, qp_scatter_tool, qp_picker_tool, qp_place_tool, qp_erase_tool, qp_zone_tool,
    qp_marquee_tool, qp_wand_tool, qp_same_terrain_tool, qp_move_area_tool, qp_stamp_tool;

/* Every tool, in the tool bar's order. The array ends with NULL. */
extern const QpTool *const qp_tools[];

/*
 * Two `cover` functions that tools share: the brush tip at its chosen size, and the connected
 * terrain where the stroke began.
 */
void qp_cover_brush_tip(const QpStroke *stroke, QpCell cell, GArray *cells);

void qp_cover_connected(const QpStroke *stroke, QpCell cell, GArray *cells);

/* Returns whether a tool paints heights with a brush, in place of terrain. */
bool qp_tool_paints_heights(const QpTool *tool, const QpBrush *brush);

/* Returns the untranslated name of the stroke's command. */
const char *qp_stroke_command(const QpStroke *stroke);

/*
 * Applies the height brush to a cell, unless that is a hole. Doing so again in the same stroke
 * changes nothing.
 */
void qp_stroke_paint_height(QpStroke *stroke, QpCell cell);

/* Returns whether the tool may change only the selected area. */
bool qp_stroke_is_confined(const QpStroke *stroke);

/* Returns the QpCell that the tool covers, and their counterparts. A cell may be listed twice. */
GArray *qp_stroke_cover(const QpStroke *stroke, QpCell cell);
QpCell qp_stroke_counterpart(const QpStroke *stroke, QpCell cell);
