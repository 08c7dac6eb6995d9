/* Everything that one frame shows, as plain data that needs no graphics library. */
#pragma once

#include "formats/model-3d.h"
#include "model/theme-style.h"
#include "render/camera.h"
#include "render/marks.h"
#include "render/picture.h"
#include "render/quality.h"
#include "rules/state.h"

/* A piece as it is shown. */
typedef struct {
    QpPiece piece;
    QpPieceInfo piece_info;
    vec3s offset; /* from the middle of its cell's ground */
    float lift;   /* how much of that is a jump into the air, which its shadow does not follow */
    float opacity;
    float facing_angle; /* clockwise from east */
    float roll;         /* how far it has turned over, in radians */
    float glow;         /* from -1 for dark, to 1 for lit */
    float shrink;       /* from 0 for its full size, to 1 for gone */
    float flash;        /* from 0 to 1 for white */
    float turned;       /* from 0 while a character faces the camera, to 1 for `facing_angle` */
    QpMotion motion;
    float motion_progress; /* how many times it has gone through the motion's clip */
} QpFigure;

/* A line of light between two cells. */
typedef struct {
    QpCell from, to;
    float remaining; /* the share of the way that it has yet to travel */
} QpBeam;

/* Shows where an action would move a piece. */
typedef struct {
    QpCell from, to;
    QpRgb colour;
} QpArrow;

/* The least and the most health that an action would leave the piece on a cell. */
typedef struct {
    QpCell cell;
    int worst_hp, best_hp;
    int side; /* if it is for a side's own health and has no cell; otherwise -1 */
} QpForecast;

typedef enum {
    QP_BURST_SPARKS,
    QP_BURST_DUST,
    QP_BURST_GLITTER,
    QP_BURST_SHARDS,
    QP_BURST_CONFETTI,
} QpBurstKind;

/* Particles that fly from a point. */
typedef struct {
    QpBurstKind kind;
    vec3s position;
    QpRgb colour;
    float progress; /* from 0 to 1 */
} QpBurst;

/* A picture that floats over the board for a moment. */
typedef struct {
    QpPicture picture;
    vec3s position;
    float height;
    float opacity;
} QpBillboard;

typedef struct {
    QpCamera camera;
    QpThemeStyle theme;
    QpQuality quality;
    bool has_ambient_motion; /* Water, weather and idle figures move. */
    guint n_ticks;           /* It rises with each frame of a run, which the renderer then times. */
    bool shows_editing_aids; /* outlines the cells that could be painted, and shows hidden zones */

    QpLevel *level; /* a snapshot, or NULL */
    QpIndex *index;
    GArray *terrain_looks;       /* QpTerrainLook, by position in the index */
    GHashTable *models;          /* a card or a terrain → its QpModel3d or NULL, once asked for */
    int n_tiles, tiles_per_side; /* the packing of the terrains' art */
    guint looks_serial;          /* changes whenever a symbol's look may have changed */

    GArray *figures;    /* QpFigure, by piece number */
    GArray *ghosts;     /* QpFigure: what a click would place */
    GArray *billboards; /* QpBillboard */
    GArray *beams;      /* QpBeam */
    GArray *arrows;     /* QpArrow */
    GArray *forecasts;  /* QpForecast */
    GArray *bursts;     /* QpBurst */

    GArray *goals;       /* QpCell, row by row */
    GArray *fixed_marks; /* QpMark for zones and goals, which lie under all others */
    QpMarkMap marks;
    guint marks_serial;
    QpMark pointer;
} QpScene;

QpScene *qp_scene_new(void);
void qp_scene_free(QpScene *self);

/*
 * Shows a level's board and starting pieces, even if it has errors. Only what has changed is
 * redone.
 */
void qp_scene_show_level(QpScene *self, const QpLevel *level);

/* Sets the sky, light and weather. They stay until this is called again. */
void qp_scene_set_theme(QpScene *self, QpThemeStyle theme);

/* Call when images have been decoded that the scene may have placeholders for. */
void qp_scene_refresh_art(QpScene *self);

/*
 * Shows the pieces and the changed terrain of a match on the level that is shown, and clears the
 * transients.
 */
void qp_scene_show_state(QpScene *self, const QpState *state);

/* Shows a level as a match on it starts. */
void qp_scene_show_start(QpScene *self, const QpSetup *setup);

/* Removes the ghosts, billboards, beams, arrows, forecasts and bursts. */
void qp_scene_clear_transients(QpScene *self);
void qp_scene_set_marks(QpScene *self, const GArray *marks);

/* Adds a billboard with text, `rise` above a cell on screen. Both lengths are in cells. */
void qp_scene_add_text(QpScene *self, QpCell cell, const char *text, QpRgb colour, float rise,
                       float height);

QpFigure qp_figure_in(const QpState *state, int piece);

/* Returns the figure for a piece of the level that is shown, before any match. */
QpFigure qp_scene_figure_for(const QpScene *self, const QpRecord *piece);

/* Returns the look of a symbol, which must not be QP_NO_TERRAIN. */
QpTerrainLook qp_scene_terrain_look(const QpScene *self, gunichar symbol);
bool qp_scene_is_passable(const QpScene *self, gunichar symbol);

/* These return NULL if there is no model. One lasts until `looks_serial` changes. */
const QpModel3d *qp_scene_terrain_model(const QpScene *self, gunichar symbol);
const QpModel3d *qp_scene_card_model(const QpScene *self, int card);

/* Returns NULL if there is none for the cell. */
const QpForecast *qp_scene_forecast_at(const QpScene *self, QpCell cell);
const QpForecast *qp_scene_forecast_for_side(const QpScene *self, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpScene, qp_scene_free)
