#include "render/art/icon.h"

#include "render/art/model-picture.h"
#include "render/art/patterns.h"
#include "render/art/picture.h"
#include "render/art/shape.h"

static const double full_radius = 0.44;

QpPieceIcon qp_piece_icon(const QpIndex *index, const QpRecord *record)
{
    QpPiece piece = qp_piece_from_record(record, index);

    return (QpPieceIcon){piece.type->look, qp_piece_colour(index, &piece, record),
                         qp_card_look_in(index, piece.card, piece.side)};
}

/* A texture is shown with rounded corners and a thin border. */
static void begin_texture(cairo_t *cr, double size)
{
    cairo_save(cr);
    qp_cairo_rounded_rectangle(cr, 0, 0, size, size, size / 8);
    cairo_clip(cr);
}

static void end_texture(cairo_t *cr, double size)
{
    qp_cairo_rounded_rectangle(cr, 0.5, 0.5, size - 1, size - 1, size / 8);
    qp_cairo_set_colour(cr, 0, 0.25);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void qp_icon_draw_terrain(QpTerrainLook look, const QpModel3d *model, cairo_t *cr, double size,
                          int pixels)
{
    begin_texture(cr, size);
    qp_pattern_draw_cell(look, cr, size, pixels);
    if (model != NULL)
        qp_model_paint(model, qp_model_view(QP_FRAMING_WHOLE, look.colour), cr,
                       (cairo_rectangle_t){size / 12, size / 12, size * 5 / 6, size * 5 / 6});
    end_texture(cr, size);
}

void qp_icon_draw_picture(const QpPicture *picture, cairo_t *cr, double size)
{
    cairo_save(cr);
    cairo_translate(cr, size * (1 - qp_picture_aspect(picture)) / 2, 0);
    qp_picture_draw(picture, cr, size);
    cairo_restore(cr);
}

/* Draws the side of a wooden box: planks behind a diagonal brace and a frame. */
static void draw_box(cairo_t *cr, QpRgb colour)
{
    qp_cairo_rounded_rectangle(cr, -0.44, -0.44, 0.88, 0.88, 0.08);
    qp_paint_shaded(cr, qp_rgb_mix(colour, 0, 0.2F), qp_rgb_mix(colour, 0, 0.35F), 0.6);
    cairo_rectangle(cr, -0.34, -0.34, 0.68, 0.68);
    cairo_move_to(cr, -0.3, 0.3);
    cairo_line_to(cr, 0.3, -0.3);
    qp_cairo_set_colour(cr, qp_rgb_mix(colour, 0xffffff, 0.12F), 1);
    cairo_set_line_width(cr, 0.14);
    cairo_stroke(cr);
}

static void draw_target(cairo_t *cr, QpRgb colour)
{
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    for (int ring = 0; ring < 3; ring++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, 0, 0, 0.42 - 0.14 * ring, 0, 2 * G_PI);
    }
    qp_paint_shaded(cr, qp_rgb_mix(colour, 0xffffff, 0.21F), qp_rgb_mix(colour, 0xe06a00, 0.5F),
                    0.6);
}

/* Draws a part that is made of paths. */
static void draw_outline(const QpIconPart *part, cairo_t *cr, QpRgb colour, double size)
{
    double radius = part->radius > 0 ? part->radius : full_radius;

    cairo_save(cr);
    cairo_scale(cr, size, size);
    cairo_translate(cr, 0.5, 0.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (part->shape == QP_ICON_TARGET) {
        draw_target(cr, colour);
    } else if (part->shape == QP_ICON_BOX) {
        draw_box(cr, colour);
    } else if (part->shape == QP_ICON_TILE) {
        qp_shape_draw_cell(cr, QP_GRID_SQUARE, (vec2s){0}, colour);
    } else if (part->shape == QP_ICON_CAP) {
        cairo_arc(cr, 0, part->y, radius, G_PI, 2 * G_PI);
        cairo_rel_line_to(cr, radius / 2, radius / 6);
        cairo_close_path(cr);
        qp_paint_glossy(cr, colour);
    } else {
        cairo_arc(cr, 0, part->y, radius, 0, 2 * G_PI);
        qp_paint_glossy(cr, colour);
    }
    cairo_restore(cr);
}

void qp_icon_draw_piece(const QpPieceIcon *icon, cairo_t *cr, double size)
{
    for (int i = 0; i < QP_MAX_ICON_PARTS; i++) {
        const QpIconPart *part = &icon->look->icon[i];
        QpRgb colour = part->colour != 0 ? part->colour : icon->colour;

        if (part->shape == QP_ICON_CARD)
            qp_icon_draw_picture(&(QpPicture){QP_PICTURE_CARD, icon->card}, cr, size);
        else if (part->shape != QP_ICON_NONE)
            draw_outline(part, cr, colour, size);
    }
}
