#include "widgets/swatch.h"

#include "render/art/patterns.h"
#include "render/figure.h"
#include "render/piece-kind.h"

struct _QpSwatch {
    GtkWidget parent;
    enum {
        SHOWS_NOTHING,
        SHOWS_PICTURE,
        SHOWS_GROUND,
        SHOWS_CRATE,
    } shows;
    QpPicture picture;
    QpTerrainLook ground;
};

G_DEFINE_FINAL_TYPE(QpSwatch, qp_swatch, GTK_TYPE_WIDGET)

static void draw_crate(cairo_t *cr, double size, int pixels)
{
    cairo_surface_t *image = qp_pattern_render_tinted(QP_SURFACE_CRATE, QP_CRATE_COLOUR, pixels);

    cairo_surface_set_device_scale(image, pixels / size, pixels / size);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

static void draw_surface(QpSwatch *self, cairo_t *cr, double size)
{
    int pixels = (int)size * gtk_widget_get_scale_factor(GTK_WIDGET(self));

    qp_cairo_rounded_rectangle(cr, 0, 0, size, size, size / 8);
    cairo_clip(cr);
    if (self->shows == SHOWS_CRATE)
        draw_crate(cr, size, pixels);
    else
        qp_pattern_draw_cell(self->ground, cr, size, pixels);
    qp_cairo_rounded_rectangle(cr, 0.5, 0.5, size - 1, size - 1, size / 8);
    qp_cairo_set_colour(cr, 0, 0.25);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QpSwatch *self = QP_SWATCH(widget);
    float size = (float)MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    if (self->shows == SHOWS_NOTHING || size < 2)
        return;

    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, size, size));
    if (self->shows != SHOWS_PICTURE) {
        draw_surface(self, cr, size);
    } else {
        cairo_translate(cr, size * (1 - qp_picture_aspect(&self->picture)) / 2, 0);
        qp_picture_draw(&self->picture, cr, size);
    }
    cairo_destroy(cr);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    gtk_widget_set_size_request(GTK_WIDGET(object), g_value_get_int(value), g_value_get_int(value));
}

static void qp_swatch_class_init(QpSwatchClass *klass)
{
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

void qp_swatch_show_terrain(QpSwatch *self, QpTerrainLook look)
{
    self->shows = SHOWS_GROUND;
    self->ground = look;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void qp_swatch_show_piece(QpSwatch *self, const QpIndex *index, const QpRecord *record)
{
    QpPiece piece = qp_piece_from_record(record, index);

    switch (qp_piece_kind(piece.type)) {
    case QP_PIECE_UNIT:
        qp_swatch_show_card(self, qp_card_look_in(index, piece.card, piece.side));
        break;
    case QP_PIECE_CRATE:
        self->shows = SHOWS_CRATE;
        gtk_widget_queue_draw(GTK_WIDGET(self));
        break;
    case QP_PIECE_PUSHER:
        show_picture(self, (QpPicture){QP_PICTURE_PUSHER});
        break;
    case QP_PIECE_DISC:
        show_picture(
            self, (QpPicture){QP_PICTURE_DISC, {.colour = qp_side_colour_in(index, piece.side)}});
        break;
    case QP_PIECE_BLOCK:
        show_picture(self, (QpPicture){QP_PICTURE_BLOCK, {.colour = qp_block_colour(record)}});
        break;
    case QP_PIECE_GOAL:
        show_picture(self, (QpPicture){QP_PICTURE_GOAL});
        break;
    }
}
