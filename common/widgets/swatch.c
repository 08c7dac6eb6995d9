#include "widgets/swatch.h"

#include "render/art/icon.h"
#include "render/model-choice.h"

struct _QpSwatch {
    GtkWidget parent;
    enum {
        SHOWS_NOTHING,
        SHOWS_PICTURE,
        SHOWS_TERRAIN,
        SHOWS_PIECE,
    } shows;
    QpPicture picture;
    QpTerrainLook terrain;
    QpModel3d *terrain_model; /* or NULL */
    QpPieceIcon piece;
};

G_DEFINE_FINAL_TYPE(QpSwatch, qp_swatch, GTK_TYPE_WIDGET)

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QpSwatch *self = QP_SWATCH(widget);
    float size = (float)MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    if (self->shows == SHOWS_NOTHING || size < 2)
        return;

    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, size, size));
    int pixels = (int)size * gtk_widget_get_scale_factor(widget);
    if (self->shows == SHOWS_PICTURE)
        qp_icon_draw_picture(&self->picture, cr, size);
    else if (self->shows == SHOWS_TERRAIN)
        qp_icon_draw_terrain(self->terrain, self->terrain_model, cr, size, pixels);
    else
        qp_icon_draw_piece(&self->piece, cr, size);
    cairo_destroy(cr);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    gtk_widget_set_size_request(GTK_WIDGET(object), g_value_get_int(value), g_value_get_int(value));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&QP_SWATCH(object)->terrain_model, qp_model_3d_unref);
    G_OBJECT_CLASS(qp_swatch_parent_class)->finalize(object);
}

static void qp_swatch_class_init(QpSwatchClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
    g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                    g_param_spec_int("size", NULL, NULL, 0, G_MAXINT, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void qp_swatch_init(QpSwatch *self)
{
    self->shows = SHOWS_NOTHING;
}

QpSwatch *qp_swatch_new(int size)
{
    return g_object_new(QP_TYPE_SWATCH, "size", size, "halign", GTK_ALIGN_CENTER, "valign",
                        GTK_ALIGN_CENTER, NULL);
}

static void show_picture(QpSwatch *self, QpPicture picture)
{
    self->shows = SHOWS_PICTURE;
    self->picture = picture;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void qp_swatch_show_colour(QpSwatch *self, QpRgb colour)
{
    show_picture(self, (QpPicture){QP_PICTURE_DOT, {.colour = colour}});
}

void qp_swatch_show_card(QpSwatch *self, QpCardLook look)
{
    show_picture(self, (QpPicture){QP_PICTURE_CARD, look});
}

void qp_swatch_show_terrain(QpSwatch *self, const QpIndex *index, const QpTerrain *terrain)
{
    self->shows = SHOWS_TERRAIN;
    self->terrain = qp_terrain_look(index, terrain);
    g_clear_pointer(&self->terrain_model, qp_model_3d_unref);
    self->terrain_model = terrain != NULL ? qp_model_for_terrain(index, terrain) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void qp_swatch_show_piece(QpSwatch *self, const QpIndex *index, const QpRecord *record)
{
    self->shows = SHOWS_PIECE;
    self->piece = qp_piece_icon(index, record);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
