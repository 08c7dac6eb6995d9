#include "render/art/face.h"

#include "base/platform.h"

static const double half_width = QP_CARD_FACE_ASPECT / 2;
static const double min_height_for_details = 240;

static void trace_outline(cairo_t *cr, double inset)
{
    qp_cairo_rounded_rectangle(cr, inset - half_width, inset - 0.5, 2 * (half_width - inset),
                               1 - 2 * inset, 0.07 - inset);
}

static void write_number(cairo_t *cr, int value, double y, double height, double max_width)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    qp_paint_text(cr, text, y, height, max_width, 0xffffff);
}

static void draw_badges(const QpFace *self, cairo_t *cr, bool is_large)
{
    double pitch = MIN(0.64 / MAX(self->n_badges, 1), 0.24);

    for (int i = 0; i < self->n_badges; i++) {
        cairo_save(cr);
        cairo_translate(cr, (i - (self->n_badges - 1) / 2.0) * pitch, 0.37);
        qp_cairo_rounded_rectangle(cr, 0.006 - pitch / 2, -0.09, pitch - 0.012, 0.18, 0.03);
        qp_cairo_set_colour(cr, self->badges[i].colour, 1);
        cairo_fill(cr);
        qp_cairo_set_colour(cr, QP_CREAM, 1);
        if (is_large)
            qp_platform()->draw_wrapped_text(
                cr, self->badges[i].name, (QpTextBox){0.01 - pitch / 2, -0.085, pitch - 0.02, 0.06},
                0.034, true);
        else
            qp_paint_emblem(cr, self->badges[i].icon, -0.05, 0.034);
        write_number(cr, self->badges[i].value, 0.038, 0.07, pitch - 0.035);
        cairo_restore(cr);
    }
}

static void draw_cost(cairo_t *cr, int cost)
{
    cairo_save(cr);
    cairo_translate(cr, 0.13 - half_width, -0.235);
    cairo_arc(cr, 0, 0, 0.078, 0, 2 * G_PI);
    qp_paint_shaded(cr, 0xffd45e, 0xf09a1a, 0.9);
    write_number(cr, cost, 0, 0.08, 0.11);
    cairo_restore(cr);
}

static void draw_card(const QpFace *self, cairo_t *cr, double height)
{
    bool is_large = height >= min_height_for_details;
    const char *text = is_large ? self->details : self->summary;
    double bottom = self->n_badges > 0 ? 0.265 : 0.455;
    double top = *text == '\0' ? bottom : (is_large ? -0.06 : 0.06);

    trace_outline(cr, 0.008);
    qp_paint_frame(cr, self->look.frame);
    trace_outline(cr, 0.035);
    qp_paint_glossy(cr, self->look.colour);

    qp_cairo_rounded_rectangle(cr, -0.315, -0.455, 0.63, 0.13, 0.03);
    qp_cairo_set_colour(cr, QP_INK, 0.6);
    cairo_fill(cr);
    qp_cairo_set_colour(cr, 0xffffff, 1);
    qp_platform()->draw_wrapped_text(cr, self->name, (QpTextBox){-0.305, -0.45, 0.61, 0.12},
                                     is_large ? 0.06 : 0.085, true);
    if (qp_image_pixels(self->look.art) != NULL) {
        qp_cairo_rounded_rectangle(cr, -0.315, -0.315, 0.63, top + 0.305, 0.03);
        qp_paint_art(cr, self->look.art);
    } else {
        qp_paint_emblem(cr, self->look.emblem, (top - 0.325) / 2, MIN(0.42 * (top + 0.325), 0.2));
    }
    if (*text != '\0') {
        qp_cairo_rounded_rectangle(cr, -0.315, top, 0.63, bottom - top, 0.03);
        qp_cairo_set_colour(cr, QP_CREAM, 1);
        cairo_fill(cr);
        qp_cairo_set_colour(cr, QP_INK, 1);
        qp_platform()->draw_wrapped_text(cr, text,
                                         (QpTextBox){-0.3, top + 0.005, 0.6, bottom - top - 0.01},
                                         is_large ? 0.036 : 0.075, false);
    }
    draw_badges(self, cr, is_large);
    if (self->cost >= 0)
        draw_cost(cr, self->cost);
    if (self->is_fallen) {
        trace_outline(cr, 0);
        qp_paint_dim(cr, 1, 0.2);
    }
}

static void draw_shape(const QpFace *self, cairo_t *cr)
{
    vec2s middle = qp_shape_middle(self->kind, self->offsets, NULL);

    cairo_scale(cr, qp_face_cell_size(self), qp_face_cell_size(self));
    cairo_translate(cr, -middle.x, -middle.y);
    for (guint i = 0; i < self->offsets->len; i++)
        qp_shape_draw_cell(cr, self->kind,
                           qp_shape_point(self->kind, g_array_index(self->offsets, QpCell, i)),
                           self->look.colour);
}

void qp_face_draw(const QpFace *self, cairo_t *cr, double height)
{
    cairo_save(cr);
    cairo_scale(cr, height, height);
    cairo_translate(cr, qp_face_aspect(self) / 2, 0.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (self->offsets != NULL)
        draw_shape(self, cr);
    else
        draw_card(self, cr, height);
    cairo_restore(cr);
}
