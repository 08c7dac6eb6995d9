#include "ui/panels/palette-tile.h"

#include "widgets/long-text.h"

#include <string.h>

enum {
    MAX_UNBROKEN_NAME = 20, /* in bytes */
};

struct _QpPaletteTile {
    GtkFlowBoxChild parent;
    GtkToggleButton *button;
    GtkWidget *picture;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(QpPaletteTile, qp_palette_tile, GTK_TYPE_FLOW_BOX_CHILD)

static guint chosen_signal;

/* The click has already toggled the button, which is taken back here. */
static void on_clicked(QpPaletteTile *self)
{
    gtk_toggle_button_set_active(self->button, !gtk_toggle_button_get_active(self->button));
    g_signal_emit(self, chosen_signal, 0);
}

static void qp_palette_tile_class_init(QpPaletteTileClass *klass)
{
    chosen_signal = g_signal_new("chosen", QP_TYPE_PALETTE_TILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void qp_palette_tile_init(QpPaletteTile *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), FALSE);
}

QpPaletteTile *qp_palette_tile_new(GtkWidget *picture, QpPaletteLayout layout)
{
    QpPaletteTile *self = g_object_new(QP_TYPE_PALETTE_TILE, NULL);
    bool is_beside = layout == QP_PALETTE_NAME_BESIDE;
    GtkWidget *box = is_beside ? gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6)
                               : gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

    self->picture = picture;
    self->label =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                     "hexpand", TRUE, "wrap", !is_beside, "lines", is_beside ? 1 : 2, "justify",
                     GTK_JUSTIFY_CENTER, "visible", layout != QP_PALETTE_NO_NAME, NULL);
    self->button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", is_beside,
                                "focus-on-click", FALSE, NULL);
    gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->label));
    gtk_flow_box_child_set_child(GTK_FLOW_BOX_CHILD(self), GTK_WIDGET(self->button));
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
    return self;
}

GtkWidget *qp_palette_tile_picture(QpPaletteTile *self)
{
    return self->picture;
}

void qp_palette_tile_set_text(QpPaletteTile *self, const char *name, const char *detail)
{
    g_autofree char *tooltip = g_strchomp(g_strdup_printf("%s\n%s", name, detail));

    /* An ordinary word widens its column a little, but a long one must not widen the window. */
    gtk_label_set_wrap_mode(self->label, strlen(name) > MAX_UNBROKEN_NAME ? PANGO_WRAP_WORD_CHAR
                                                                          : PANGO_WRAP_WORD);
    qp_label_set_text(self->label, name);
    qp_widget_set_tooltip(GTK_WIDGET(self->button), tooltip);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name, -1);
}

void qp_palette_tile_set_chosen(QpPaletteTile *self, bool is_chosen)
{
    gtk_toggle_button_set_active(self->button, is_chosen);
}

void qp_palette_grid_set_layout(GtkFlowBox *grid, QpPaletteLayout layout)
{
    static const guint columns[] = {
        [QP_PALETTE_NAME_BELOW] = 3, [QP_PALETTE_NAME_BESIDE] = 2, [QP_PALETTE_NO_NAME] = 5};

    g_object_set(grid, "min-children-per-line", columns[layout], "max-children-per-line",
                 columns[layout], "homogeneous", TRUE, "selection-mode", GTK_SELECTION_NONE,
                 "row-spacing", 2, "column-spacing", 2, NULL);
}

QpPaletteTile *qp_palette_grid_tile_at(GtkFlowBox *grid, guint position)
{
    return QP_PALETTE_TILE(gtk_flow_box_get_child_at_index(grid, (int)position));
}
