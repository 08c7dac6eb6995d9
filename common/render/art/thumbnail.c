#include "render/art/thumbnail.h"

#include "model/theme.h"
#include "render/art/shape.h"
#include "render/piece-look.h"

static const double min_cell_for_outlines = 3;
static const double min_cell_for_joints = 5;
static const double largest_cell = 40;
static const float usual_symbol_size = 0.76F;

typedef struct {
    const QpLevel *level;
    const QpIndex *index;
    QpGrid grid;
    QpRgb *colours; /* by terrain position plus 1; the first is for an unknown symbol */
    double cell;    /* in pixels */
} Thumbnail;

static vec2s centre_of(const Thumbnail *self, QpCell cell)
{
    vec3s centre = qp_layout_centre(self->grid.kind, cell);
    return (vec2s){{centre.x, centre.z}};
}

static bool set_ground_colour(const Thumbnail *self, cairo_t *cr, QpCell cell)
{
    gunichar symbol = qp_board_get(qp_level_board(self->level), cell);

    qp_cairo_set_colour(cr, self->colours[qp_index_terrain_of(self->index, symbol) + 1], 1);
    return symbol != QP_NO_TERRAIN;
}

static void draw_cells(const Thumbnail *self, cairo_t *cr)
{
    for (int i = 0; i < qp_grid_area(self->grid); i++) {
        QpCell cell = qp_grid_cell(self->grid, i);
        if (!set_ground_colour(self, cr, cell))
            continue;
        qp_shape_trace_cell(cr, self->grid.kind, centre_of(self, cell),
                            self->cell >= min_cell_for_joints ? 0.95F : 1.12F);
        cairo_fill(cr);
    }
}

/* Draws a board whose cells are too small to outline, by sampling it every two pixels. */
static void draw_samples(const Thumbnail *self, cairo_t *cr, QpBounds bounds)
{
    float step = (float)(2 / self->cell);
    int columns = (int)ceilf((bounds.max.x - bounds.min.x) / step);
    int rows = (int)ceilf((bounds.max.z - bounds.min.z) / step);

    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            vec3s corner =
                qp_vec3(bounds.min.x + step * (float)column, 0, bounds.min.z + step * (float)row);
            vec3s sample = glms_vec3_adds(corner, MIN(step / 2, 0.5F));
            if (set_ground_colour(self, cr, qp_layout_cell_at(self->grid.kind, sample))) {
                cairo_rectangle(cr, corner.x, corner.z, step, step);
                cairo_fill(cr);
            }
        }
    }
    cairo_restore(cr);
}

static void trace_symbol(const Thumbnail *self, cairo_t *cr, QpThumbnailSymbol symbol, vec2s centre)
{
    float size = symbol.size > 0 ? symbol.size : usual_symbol_size;

    if (symbol.shape == QP_THUMBNAIL_SQUARE)
        cairo_rectangle(cr, centre.x - size / 2, centre.y - size / 2, size, size);
    else if (symbol.shape == QP_THUMBNAIL_CELL)
        qp_shape_trace_cell(cr, self->grid.kind, centre, size);
    else
        cairo_arc(cr, centre.x, centre.y, MAX(size / 2, 0.8 / self->cell), 0, 2 * G_PI);
}

static void draw_placed(const Thumbnail *self, cairo_t *cr, QpSection section)
{
    for (guint i = 0; i < qp_level_count(self->level, section); i++) {
        const QpPlaced *placed = qp_as_placed(qp_level_get(self->level, section, i));
        if (placed == NULL || !qp_grid_contains(self->grid, placed->at))
            continue;

        QpPiece piece = qp_piece_from_record(&placed->record, self->index);
        QpThumbnailSymbol symbol = piece.type->look->thumbnail;
        QpRgb colour = qp_piece_colour(self->index, &piece, &placed->record);
        trace_symbol(self, cr, symbol, centre_of(self, piece.at));
        qp_cairo_set_colour(cr, symbol.colour != 0 ? symbol.colour : colour, 1);
        cairo_fill_preserve(cr);
        qp_cairo_set_colour(cr, QP_INK, 0.7);
        if (self->cell >= min_cell_for_outlines)
            cairo_stroke(cr);
        cairo_new_path(cr);
    }
}

static QpRgb lit_by(QpRgb light, QpRgb colour)
{
    QpRgb lit = 0;

    for (int channel = 0; channel < 3; channel++)
        lit = lit << 8 | qp_rgb_channel(light, channel) * qp_rgb_channel(colour, channel) / 255U;
    return lit;
}

static void draw_board(const QpLevel *level, QpRgb light, cairo_t *cr, double width, double height)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    int n_terrains = qp_index_count(index, &qp_terrain_type);
    g_autofree QpRgb *colours = g_new(QpRgb, n_terrains + 1);
    QpGrid grid = qp_level_grid(level);
    QpBounds bounds = qp_layout_bounds(grid.kind, qp_grid_box(grid));
    vec3s size = glms_vec3_sub(bounds.max, bounds.min);
    Thumbnail self = {level, index, grid, colours,
                      MIN(MIN(width / size.x, height / size.z), largest_cell)};

    for (int i = -1; i < n_terrains; i++) {
        QpTerrainLook look = qp_terrain_look(
            index, i >= 0 ? qp_as_terrain(qp_index_record(index, &qp_terrain_type, i)) : NULL);
        colours[i + 1] = lit_by(
            light, qp_rgb_scale(qp_terrain_look_mean(look), look.prop != QP_PROP_NONE ? 0.68F : 1));
    }
    cairo_save(cr);
    cairo_translate(cr, (width - size.x * self.cell) / 2, (height - size.z * self.cell) / 2);
    cairo_scale(cr, self.cell, self.cell);
    cairo_translate(cr, -bounds.min.x, -bounds.min.z);
    cairo_set_line_width(cr, 0.07);
    if (self.cell >= min_cell_for_outlines)
        draw_cells(&self, cr);
    else
        draw_samples(&self, cr, bounds);
    draw_placed(&self, cr, QP_SECTION_SCENARIO);
    draw_placed(&self, cr, QP_SECTION_PIECES);
    cairo_restore(cr);
}

static void draw_sky(QpThemeStyle theme, cairo_t *cr, double width, double height)
{
    cairo_pattern_t *sky = cairo_pattern_create_linear(0, 0, 0, height);

    qp_paint_add_stop(sky, 0, (QpRgb)theme.horizon, 1);
    qp_paint_add_stop(sky, 1, (QpRgb)theme.sky, 1);
    qp_cairo_rounded_rectangle(cr, 0, 0, width, height, MIN(width, height) / 16);
    cairo_set_source(cr, sky);
    cairo_fill(cr);
    cairo_pattern_destroy(sky);
}

void qp_thumbnail_draw(const QpLevel *level, cairo_t *cr, double width, double height)
{
    QpThemeStyle theme = qp_theme_style_of(level, NULL);
    double margin = MIN(width, height) / 12;

    if (!qp_level_is_themed(level)) {
        draw_board(level, 0xffffff, cr, width, height);
        return;
    }
    draw_sky(theme, cr, width, height);
    cairo_save(cr);
    cairo_translate(cr, margin, margin);
    draw_board(level, qp_rgb_mix((QpRgb)theme.sunlight, 0xffffff, 0.3F), cr, width - 2 * margin,
               height - 2 * margin);
    cairo_restore(cr);
}
