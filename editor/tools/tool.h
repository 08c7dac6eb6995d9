/* A tool turns a stroke over the board into one command. Tools know nothing of widgets. */
#pragma once

#include "tools/selection.h"
#include "tools/symmetry.h"
#include "tools/terrain-mix.h"

/* The options that the tools share. */
typedef struct {
    int size; /* of the nib, in cells across */
    bool is_hollow;
    QpSymmetry symmetry;
    int density; /* the cells in 100 that a scatter changes */
} QpToolOptions;

/* What the designer has chosen. The first four may be NULL. */
typedef struct {
    char *terrain; /* an id */
    char *zone;
    QpRecord *prototype; /* a piece or a goal */
    QpLevel *stamp;      /* a patch */
    GArray *mix;         /* QpTerrainWeight, for a scatter. If it is empty, that uses `terrain`. */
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
    QpCell selection;       /* The tool may change it. */
    bool is_no_op;          /* The tool sets it when the stroke has come back to where it began. */
    const QpRecord *picked; /* Setting it ends the stroke, and chooses that terrain or piece. */

    /* For the tool's own use. */
    int piece, goal;
    bool removes;
    guint32 seed;
} QpStroke;

/* Where a tool is applied as the pointer moves. */
typedef enum {
    QP_GESTURE_FOLLOW,      /* at each position */
    QP_GESTURE_FREEHAND,    /* and at every cell between them */
    QP_GESTURE_RUBBER_BAND, /* at the latest, to the level as it was before the stroke */
    QP_GESTURE_CLICK,       /* at the first */
} QpGesture;

struct QpTool {
    const char *id;
    const char *command; /* untranslated, as is the hint */
    const char *key;     /* NULL for one that is not in the tool bar */
    const char *hint;
    QpGesture gesture;
    bool picks_pieces; /* A press on a piece or wall means its cell, not the ground behind. */
    bool paints;       /* with the chosen terrain */
    bool selects;      /* an area */
    bool searches;     /* What it covers takes a look at the whole board to find. */
    bool shows_prototype, shows_result; /* under the pointer, before a press */

    /* Whether a press would do anything. Optional. */
    bool (*accepts)(const QpLevel *level, QpCell cell);

    /* Appends the cells that it would change, without their images. Optional. */
    void (*cover)(const QpStroke *stroke, QpCell cell, GArray *cells);

    /* A refusal is a sentence for the designer. `begin` is optional, and can end the stroke. */
    bool (*begin)(QpStroke *stroke, QpCell cell, GError **error);
    bool (*apply)(QpStroke *stroke, QpCell cell, GError **error);
};

extern const QpTool qp_select_tool, qp_paint_tool, qp_line_tool, qp_rectangle_tool, qp_ellipse_tool,
    qp_fill_tool, qp_scatter_tool, qp_picker_tool, qp_place_tool, qp_erase_tool, qp_zone_tool,
    qp_marquee_tool, qp_wand_tool, qp_same_terrain_tool, qp_move_area_tool, qp_stamp_tool;

/* In the order of the tool bar, and ending with NULL. */
extern const QpTool *const qp_tools[];

/* Each is a `cover`: of the chosen size, and of the joined terrain where the stroke began. */
void qp_cover_brush_tip(const QpStroke *stroke, QpCell cell, GArray *cells);

void qp_cover_connected(const QpStroke *stroke, QpCell cell, GArray *cells);

/* Whether there is a selected area, and the tool may change only that. */
bool qp_stroke_is_confined(const QpStroke *stroke);

/* The QpCell that the tool covers and their images. Some may come twice. */
GArray *qp_stroke_cover(const QpStroke *stroke, QpCell cell);
QpCell qp_stroke_counterpart(const QpStroke *stroke, QpCell cell);
