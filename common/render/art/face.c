#include "render/art/face.h"

#include "base/platform.h"
#include "render/art/card-art.h"
#include "render/face-layout.h"

enum {
    PARCHMENT = 0xf1e0bc,
    CARD_BACK = 0x2a2c3e,
};

static const double half_width = QP_CARD_FACE_ASPECT / 2;
static const double inner_half_width = 0.325;

static void trace_outline(cairo_t *cr, double inset)
{
    qp_cairo_rounded_rectangle(cr, inset - half_width, inset - 0.5, 2 * (half_width - inset),
                               1 - 2 * inset, 0.065 - inset);
}

static void write_number(cairo_t *cr, int value, double y, double height, double max_width)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    qp_paint_text(cr, text, y, height, max_width, 0xffffff);
}

/* Traces a hexagon with a corner at the top. */
static void trace_gem(cairo_t *cr, double across, double down)
{
    cairo_move_to(cr, 0, -down);
    cairo_line_to(cr, across, -0.6 * down);
    cairo_line_to(cr, across, 0.6 * down);
    cairo_line_to(cr, 0, down);
    cairo_line_to(cr, -across, 0.6 * down);
    cairo_line_to(cr, -across, -0.6 * down);
    cairo_close_path(cr);
}

/* Fills the path, which is centred on the origin, with a colour that is lighter at the top. */
static void paint_enamel(cairo_t *cr, QpRgb colour, double half_height, double line_width)
{
    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, -half_height, 0, half_height);

    qp_paint_add_stop(gradient, 0, qp_rgb_mix(colour, 0xffffff, 0.3F), 1);
    qp_paint_add_stop(gradient, 0.48, colour, 1);
    qp_paint_add_stop(gradient, 0.52, qp_rgb_scale(colour, 0.88F), 1);
    qp_paint_add_stop(gradient, 1, qp_rgb_scale(colour, 0.7F), 1);
    cairo_set_source(cr, gradient);
    cairo_fill_preserve(cr);
    cairo_pattern_destroy(gradient);
    qp_cairo_set_colour(cr, QP_INK, 1);
    cairo_set_line_width(cr, line_width);
    cairo_stroke(cr);
}

static void draw_badge(const QpBadge *badge, cairo_t *cr, double width, bool is_large)
{
    double down = is_large ? 0.052 : 0.08;

    qp_cairo_rounded_rectangle(cr, -width / 2, -down, width, 2 * down, down / 3);
    paint_enamel(cr, badge->colour, down, 0.006);
    qp_cairo_set_colour(cr, QP_CREAM, 1);
    if (is_large)
        qp_platform()->draw_wrapped_text(cr, badge->name,
                                         (QpTextBox){-width / 2, -0.05, width, 0.038}, 0.027, true);
    else
        qp_paint_emblem(cr, badge->icon, -0.044, 0.029);
    write_number(cr, badge->value, 0.38 * down, 0.82 * down, width - 0.025);
}

static void draw_badges(const QpFace *self, cairo_t *cr, const QpFaceLayout *layout)
{
    double pitch = MIN(2 * inner_half_width / MAX(self->n_badges, 1), 0.24);

    for (int i = 0; i < self->n_badges; i++) {
        cairo_save(cr);
        cairo_translate(cr, (i - (self->n_badges - 1) / 2.0) * pitch,
                        (layout->text_bottom - 0.03) / 2);
        draw_badge(&self->badges[i], cr, pitch - 0.012, layout->is_large);
        cairo_restore(cr);
    }
}

static void draw_cost(cairo_t *cr, int cost, bool is_large)
{
    double radius = is_large ? 0.066 : 0.095;

    cairo_save(cr);
    cairo_translate(cr, 0.9 * radius + 0.008 - half_width, radius - 0.49);
    trace_gem(cr, 0.88 * radius, radius);
    paint_enamel(cr, 0xffb224, radius, 0.11 * radius);
    write_number(cr, cost, 0, 0.92 * radius, 1.35 * radius);
    cairo_restore(cr);
}

/* The name is on a ribbon of the side's colour, which reaches over the frame. */
static void draw_name(const QpFace *self, cairo_t *cr, const QpFaceLayout *layout)
{
    double down = (layout->text_top - layout->art_bottom) / 2;

    cairo_save(cr);
    cairo_translate(cr, 0, layout->art_bottom + down - 0.5);
    qp_cairo_rounded_rectangle(cr, 0.005 - half_width, -down, 2 * half_width - 0.01, 2 * down,
                               0.014);
    qp_paint_frame(cr, self->look.frame);
    qp_cairo_rounded_rectangle(cr, 0.016 - half_width, 0.011 - down, 2 * half_width - 0.032,
                               2 * down - 0.022, 0.008);
    paint_enamel(cr, qp_rgb_mix(self->look.colour, QP_INK, 0.45F), down, 0.003);
    qp_cairo_set_colour(cr, 0xffffff, 1);
    qp_platform()->draw_wrapped_text(
        cr, self->name, (QpTextBox){-inner_half_width, -down, 2 * inner_half_width, 2 * down},
        1.25 * down, true);
    cairo_restore(cr);
}

static void draw_text(cairo_t *cr, const QpFaceLayout *layout)
{
    double top = layout->text_top - 0.5;
    double height = layout->text_bottom - layout->text_top;
    double y = top + (height - layout->rows_height) / 2;

    qp_cairo_rounded_rectangle(cr, -inner_half_width, top - 0.03, 2 * inner_half_width,
                               height + 0.03, 0.025);
    qp_paint_shaded(cr, 0xffffff, PARCHMENT, 0);
    for (guint i = 0; i < layout->paragraphs->len; i++) {
        const char *text = layout->paragraphs->pdata[i];
        QpTextBox box = {-QP_FACE_TEXT_WIDTH / 2, y, QP_FACE_TEXT_WIDTH,
                         qp_face_paragraph_height(text, layout->font_size)};

        cairo_rectangle(cr, -0.24, y - 0.001, 0.48, 0.002);
        qp_cairo_set_colour(cr, 0x8a6a3c, i > 0 ? 0.45 : 0);
        cairo_fill(cr);
        qp_cairo_set_colour(cr, QP_INK, 1);
        qp_platform()->draw_wrapped_text(cr, text, box, layout->font_size, false);
        y += box.height;
    }
}

static void draw_card(const QpFace *self, cairo_t *cr, double height)
{
    QpFaceLayout layout = qp_face_layout(self, height);

    trace_outline(cr, 0.008);
    qp_paint_frame(cr, self->look.frame);
    trace_outline(cr, 0.028);
    qp_cairo_set_colour(cr, CARD_BACK, 1);
    cairo_fill(cr);

    qp_cairo_rounded_rectangle(cr, -inner_half_width, -0.465, 2 * inner_half_width,
                               layout.art_bottom - 0.02, 0.03);
    qp_card_art_paint(self->look, QP_CARD_ART_FACE, cr);
    if (layout.paragraphs->len > 0)
        draw_text(cr, &layout);
    draw_name(self, cr, &layout);
    draw_badges(self, cr, &layout);
    if (self->cost >= 0)
        draw_cost(cr, self->cost, layout.is_large);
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
