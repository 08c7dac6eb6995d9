/* A widget that shows the icon of a card, a piece, a terrain or a side. */
#pragma once

#include "render/art/picture.h"
#include "rules/piece.h"

#include <gtk/gtk.h>

/* Its "size" property is its width and height. */
#define QP_TYPE_SWATCH (qp_swatch_get_type())
G_DECLARE_FINAL_TYPE(QpSwatch, qp_swatch, QP, SWATCH, GtkWidget)

QpSwatch *qp_swatch_new(int size);

void qp_swatch_show_colour(QpSwatch *self, QpRgb colour);
void qp_swatch_show_card(QpSwatch *self, QpCardLook look);
void qp_swatch_show_terrain(QpSwatch *self, const QpIndex *index, const QpTerrain *terrain);
void qp_swatch_show_piece(QpSwatch *self, const QpIndex *index, const QpRecord *record);
