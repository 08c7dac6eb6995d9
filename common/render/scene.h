/* Everything that one frame shows, as plain data that needs no graphics library. */
#pragma once

#include "model/theme-style.h"
#include "render/camera.h"
#include "render/marks.h"
#include "render/picture.h"
#include "rules/state.h"

/* A piece as it is shown. */
typedef struct {
    QpPiece piece;
    QpPieceInfo piece_info;
    vec3s offset; /* from the centre of its cell */
    float opacity;
    float facing_angle; /* clockwise from east */
    float roll;         /* how far it has turned over, in radians */
    float glow;         /* from -1 for dark, to 1 for lit */
    float shrink;       /* from 0 for its full size, to 1 for gone */
} QpFigure;

/* A line of light between two cells. */
typedef struct {
    QpCell from, to;
} QpBeam;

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
    bool dark;
    bool shows_editing_aids; /* outlines the cells that could be painted, and shows hidden zones */

    QpLevel *level; /* a snapshot, or NULL */
    QpIndex *index;
    GArray *terrain_looks;       /* QpTerrainLook, by position in the index */
    int n_tiles, tiles_per_side; /* the packing of the terrains' art */
    guint looks_serial;          /* changes whenever a symbol's look may have changed */

    GArray *figures;    /* QpFigure, by piece number */
    GArray *ghosts;     /* QpFigure: what a click would place */
    GArray *billboards; /* QpBillboard */
    GArray *beams;      /* QpBeam */

    GArray *goals;       /* QpCell, row by row */
    GArray *fixed_marks; /* QpMark for zones and goals, which lie under all others */
    QpMarkMap marks;
    QpMarkMap raised_marks; /* the marks that are repeated on top of walls, which would hide them */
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

void qp_scene_clear_transients(QpScene *self); /* Removes the ghosts, billboards and beams. */
void qp_scene_set_marks(QpScene *self, const GArray *marks);

QpFigure qp_figure_in(const QpState *state, int piece);

/* Returns the figure for a piece of the level that is shown, before any match. */
QpFigure qp_scene_figure_for(const QpScene *self, const QpRecord *piece);

/* Returns the look of a symbol, which must not be QP_NO_TERRAIN. */
QpTerrainLook qp_scene_terrain_look(const QpScene *self, gunichar symbol);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpScene, qp_scene_free)
