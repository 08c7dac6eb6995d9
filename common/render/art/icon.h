/* Draws the square icons of pieces and terrains, for palettes and panels. */
#pragma once

#include "render/piece-look.h"

#include <cairo.h>

/* All that the icon of one piece depends on. */
typedef struct {
    const QpPieceLook *look;
    QpRgb colour;
    QpCardLook card;
} QpPieceIcon;

/* Returns the icon of a piece that is placed in a level. */
QpPieceIcon qp_piece_icon(const QpIndex *index, const QpRecord *record);

/* Each draws from the origin, `size` high and wide. `pixels` is that size on the device. */
void qp_icon_draw_piece(const QpPieceIcon *icon, cairo_t *cr, double size);
/* `model` is what stands on the terrain, or NULL. */
void qp_icon_draw_terrain(QpTerrainLook look, const QpModel3d *model, cairo_t *cr, double size,
                          int pixels);
void qp_icon_draw_picture(const QpPicture *picture, cairo_t *cr, double size);
