#include "ui/forms/model-gallery.h"

#include "base/i18n.h"
#include "model/shipped-models.h"
#include "model/terrain-style.h"
#include "render/art/model-picture.h"
#include "render/model-choice.h"
#include "ui/forms/figure-labels.h"
#include "widgets/labels.h"

enum {
    PICTURE_SIZE = 64,
    N_COLUMNS = 6,
    GALLERY_HEIGHT = 380,
    SIDE_COLOUR = 0x3577dc,
};

struct _QpModelGallery {
    GtkBox parent;
    GtkMenuButton *button;
    bool is_for_terrain;
    QpRgb tint;
};

G_DEFINE_FINAL_TYPE(QpModelGallery, qp_model_gallery, GTK_TYPE_BOX)

static guint chosen_signal;

/* A tile keeps the name of its model, and the one for no model has none. */
static const char *name_of(GtkWidget *tile)
{
    return g_object_get_data(G_OBJECT(tile), "model");
}

static void draw_tile(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer tile)
{
    QpModelGallery *self = QP_MODEL_GALLERY(gtk_widget_get_ancestor(tile, QP_TYPE_MODEL_GALLERY));
    g_autoptr(QpModel3d) model = qp_model_named(name_of(tile));
    QpModelView view = qp_model_view(QP_FRAMING_WHOLE, self->tint);

    view.pitch = model->clips->len > 0 ? view.pitch : 35;
    qp_model_paint(model, view, cr, (cairo_rectangle_t){0, 0, width, height});
}

static void on_tile_clicked(GtkWidget *tile, QpModelGallery *self)
{
    gtk_menu_button_popdown(self->button);
    g_signal_emit(self, chosen_signal, 0, name_of(tile));
}

static GtkWidget *new_tile(QpModelGallery *self, const char *name)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
    GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE,
                                      "content-height", PICTURE_SIZE, NULL);

    g_object_set_data(G_OBJECT(tile), "model", (gpointer)name);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_tile, tile, NULL);
    gtk_box_append(GTK_BOX(box), picture);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", qp_shipped_model_label(name), "wrap", TRUE,
                                "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 11, "css-classes",
                                (const char *[]){"caption", NULL}, NULL));
    g_signal_connect(tile, "clicked", G_CALLBACK(on_tile_clicked), self);
    return tile;
}

/* The gallery is made when it is first opened. The kind of model that suits the record is first. */
static void make_popover(GtkMenuButton *button, gpointer data)
{
    QpModelGallery *self = data;
    if (gtk_menu_button_get_popover(button) != NULL)
        return;

    g_autofree const char **names = qp_shipped_model_names();
    int count = (int)g_strv_length((char **)names);
    int first = self->is_for_terrain ? count - QP_N_SHIPPED_PROPS : 0;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    GtkWidget *automatic = gtk_button_new_with_label(_("Automatic"));

    g_signal_connect(automatic, "clicked", G_CALLBACK(on_tile_clicked), self);
    gtk_grid_attach(grid, automatic, 0, 0, N_COLUMNS, 1);
    for (int i = 0; i < count; i++)
        gtk_grid_attach(grid, new_tile(self, names[(first + i) % count]), i % N_COLUMNS,
                        1 + i / N_COLUMNS, 1, 1);

    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                     g_object_new(GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE, NULL),
                     "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                     "propagate-natural-width", TRUE, "max-content-height", GALLERY_HEIGHT, NULL);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
}

static void qp_model_gallery_class_init(QpModelGalleryClass *klass)
{
    chosen_signal = g_signal_new("chosen", QP_TYPE_MODEL_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void qp_model_gallery_init(QpModelGallery *self)
{
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "name", "model-gallery", "hexpand", TRUE,
                                "always-show-arrow", TRUE, "tooltip-text",
                                _("Choose one of the models that come with Qipan"), NULL);
    gtk_menu_button_set_create_popup_func(self->button, make_popover, self, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->button));
}

GtkWidget *qp_model_gallery_new(const QpRecord *record, const char *current)
{
    QpModelGallery *self = g_object_new(QP_TYPE_MODEL_GALLERY, NULL);
    GtkLabel *label = qp_label_new_line(NULL);
    const char *text = current != NULL ? qp_shipped_model_label(current) : _("Automatic");

    self->is_for_terrain = qp_as_terrain(record) != NULL;
    self->tint = self->is_for_terrain ? qp_terrain_colour(qp_as_terrain(record)) : SIDE_COLOUR;
    qp_label_take_text(label, g_strdup(qp_model_name_is_file(current) ? _("Gallery") : text));
    gtk_label_set_width_chars(label, 9);
    gtk_menu_button_set_child(self->button, GTK_WIDGET(label));
    return GTK_WIDGET(self);
}
