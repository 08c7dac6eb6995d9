/*
 * A picture with a name in one of the palette's grids, which are GtkFlowBox. It emits "chosen" when
 * it is clicked. A click does not change how it looks: only qp_palette_tile_set_chosen() does.
 */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef enum {
    QP_PALETTE_NAME_BELOW,
    QP_PALETTE_NAME_BESIDE,
    QP_PALETTE_NO_NAME, /* It is only in the tooltip. */
} QpPaletteLayout;

#define QP_TYPE_PALETTE_TILE (qp_palette_tile_get_type())
G_DECLARE_FINAL_TYPE(QpPaletteTile, qp_palette_tile, QP, PALETTE_TILE, GtkFlowBoxChild)

QpPaletteTile *qp_palette_tile_new(GtkWidget *picture, QpPaletteLayout layout);
GtkWidget *qp_palette_tile_picture(QpPaletteTile *self);

/* `detail` follows the name in the tooltip, and may be empty. */
void qp_palette_tile_set_text(QpPaletteTile *self, const char *name, const char *detail);
void qp_palette_tile_set_chosen(QpPaletteTile *self, bool is_chosen);

/* Prepares a grid for tiles of one layout. */
void qp_palette_grid_set_layout(GtkFlowBox *grid, QpPaletteLayout layout);
QpPaletteTile *qp_palette_grid_tile_at(GtkFlowBox *grid, guint position);
