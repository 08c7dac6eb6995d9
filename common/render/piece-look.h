/*
 * How a kind of piece looks and sounds. A game fills in one QpPieceLook for each of its kinds, and
 * every member has a default. This is a complete look, in the colour of the piece's side:
 *
 *     const QpPieceLook stone_look = {.build = qp_figure_build_counter, .icon = {{QP_ICON_BALL}}};
 */
#pragma once

#include "render/piece-figures.h"
#include "render/sound.h"

enum {
    QP_MAX_ICON_PARTS = 3,
};

typedef enum {
    QP_ICON_NONE,
    QP_ICON_CARD, /* the piece's card, as a standee shows it */
    QP_ICON_BALL,
    QP_ICON_CAP, /* a peaked cap */
    QP_ICON_TARGET,
    QP_ICON_TILE,
    QP_ICON_BOX,
} QpIconShape;

/* One layer of an icon, which is 1 high around the origin. Only balls and caps can be placed. */
typedef struct {
    QpIconShape shape;
    QpRgb colour;    /* 0 for the piece's colour */
    float y, radius; /* A radius of 0 fills the icon. */
} QpIconPart;

/* What stands for a piece in the thumbnail of a level. */
typedef struct {
    enum {
        QP_THUMBNAIL_CIRCLE,
        QP_THUMBNAIL_SQUARE,
        QP_THUMBNAIL_CELL,
    } shape;
    float size;   /* as a share of a cell; 0 for the usual size */
    QpRgb colour; /* 0 for the piece's colour */
} QpThumbnailSymbol;

typedef struct QpPieceLook {
    /* Adds the piece's models and pictures. Without it, no figure is drawn. */
    void (*build)(const QpFigureContext *context);

    /* The piece's colour comes from the first of these that is set, or else from its side. */
    QpRgb (*colour_of)(const QpRecord *source);
    QpRgb colour;

    /* Changes the colour of a figure on the board, as for its glow or the mark on its cell. */
    QpRgb (*tint)(const QpFigure *figure, const QpScene *scene, QpRgb colour, QpMarkKind mark);

    QpIconPart icon[QP_MAX_ICON_PARTS]; /* for palettes and panels, from the bottom layer up */
    QpThumbnailSymbol thumbnail;
    QpSound move_sound;
} QpPieceLook;

/* `source` is the piece's record in the level, or the `source` of its QpPieceInfo. */
QpRgb qp_piece_colour(const QpIndex *index, const QpPiece *piece, const QpRecord *source);

/* Returns the colour of a shape, or of a piece that is placed in a level. */
QpRgb qp_record_shown_colour(const QpIndex *index, const QpRecord *record);
