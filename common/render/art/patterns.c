#include "render/art/patterns.h"

#include <math.h>

static const double span = QP_PATTERN_CELLS;
static const QpRgb light = 0xb4b0a0;
static const QpRgb shade = 0x3c4048;

/* Draws one small thing at the origin. `variety` is from 0 to 1. */
typedef void (*Motif)(cairo_t *cr, double variety);

/* Where a pixel lies between two points of a lattice that wraps around. */
typedef struct {
    int before, after;
    float share; /* of the way to `after` */
} LatticePlace;

static LatticePlace place_in_lattice(int pixel, int pixels, int lattice)
{
    float at = ((float)pixel + 0.5F) * (float)lattice / (float)pixels + (float)lattice - 0.5F;
    return (LatticePlace){(int)at % lattice, ((int)at + 1) % lattice, at - floorf(at)};
}

/*
 * Blends soft clouds into a grey image, by smoothly enlarging a coarse lattice of random greys.
 * Cairo could enlarge it, but is several times slower in a browser, where it has no vector code.
 */
static void mottle(cairo_surface_t *image, GRand *random, int lattice, float strength)
{
    int side = cairo_image_surface_get_width(image);
    g_autofree float *rows = g_new(float, (gsize)lattice *(gsize)side); /* enlarged across */
    g_autofree float *greys = g_new(float, lattice);

    for (int row = 0; row < lattice; row++) {
        for (int i = 0; i < lattice; i++)
            greys[i] = (float)g_rand_int_range(random, 0x30, 0xd0);
        for (int x = 0; x < side; x++) {
            LatticePlace at = place_in_lattice(x, side, lattice);
            rows[row * side + x] =
                greys[at.before] + (greys[at.after] - greys[at.before]) * at.share;
        }
    }

    cairo_surface_flush(image);
    guint32 *pixel = (guint32 *)cairo_image_surface_get_data(image);
    for (int y = 0; y < side; y++) {
        LatticePlace at = place_in_lattice(y, side, lattice);
        for (int x = 0; x < side; x++, pixel++) {
            float above = rows[at.before * side + x];
            float cloud = above + (rows[at.after * side + x] - above) * at.share;
            float grey = (float)(*pixel & 0xff);
            *pixel = 0xff000000 | 0x010101U * (guint32)(grey + (cloud - grey) * strength + 0.5F);
        }
    }
    cairo_surface_mark_dirty(image);
}

/* Repeats a motif across each edge that it may touch, so that the pattern tiles. */
static void draw_wrapped(cairo_t *cr, Motif motif, double x, double y, double variety)
{
    const double reach = 0.3;

    for (int copy = 0; copy < 9; copy++) {
        int column = copy % 3 - 1;
        int row = copy / 3 - 1;
        double at_x = x + column * span;
        double at_y = y + row * span;
        if (MIN(at_x, at_y) < -reach || MAX(at_x, at_y) > span + reach)
            continue;
        cairo_save(cr);
        cairo_translate(cr, at_x, at_y);
        motif(cr, variety);
        cairo_restore(cr);
    }
}

/* Draws one motif at a random place in each square of a lattice, which avoids clumps and gaps. */
static void scatter(cairo_t *cr, GRand *random, int lattice, Motif motif)
{
    for (int row = 0; row < lattice; row++) {
        for (int column = 0; column < lattice; column++) {
            double x = (column + g_rand_double_range(random, 0.1, 0.9)) * span / lattice;
            double y = (row + g_rand_double_range(random, 0.1, 0.9)) * span / lattice;
            draw_wrapped(cr, motif, x, y, g_rand_double(random));
        }
    }
}

static void stroke(cairo_t *cr, QpRgb colour, double alpha, double width)
{
    qp_cairo_set_colour(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void fill(cairo_t *cr, QpRgb colour, double alpha)
{
    qp_cairo_set_colour(cr, colour, alpha);
    cairo_fill(cr);
}

static void dot(cairo_t *cr, double x, double y, double radius, QpRgb colour, double alpha)
{
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    fill(cr, colour, alpha);
}

static void tuft(cairo_t *cr, double variety)
{
    double height = 0.075 + 0.05 * variety;

    for (int blade = -1; blade <= 1; blade++) {
        double root = blade * 0.016;
        double tip_x = blade * 0.045 + (variety - 0.5) * 0.03;
        double tip_y = -height * (blade == 0 ? 1 : 0.7);
        cairo_move_to(cr, root - 0.009, 0);
        cairo_curve_to(cr, root - 0.009, tip_y / 2, tip_x, tip_y, tip_x, tip_y);
        cairo_curve_to(cr, tip_x, tip_y, root + 0.009, tip_y / 2, root + 0.009, 0);
    }
    fill(cr, variety > 0.62 ? 0xb4a686 : 0x405c48, 0.7);
}

static void flower(cairo_t *cr, double variety)
{
    if (variety < 0.45)
        return;
    for (int petal = 0; petal < 5; petal++) {
        double angle = petal * 2 * G_PI / 5;
        dot(cr, 0.015 * cos(angle), 0.015 * sin(angle), 0.009, 0xe8acff, 0.9);
    }
    dot(cr, 0, 0, 0.008, 0xf09450, 1);
}

static void pebble(cairo_t *cr, double variety)
{
    double radius = 0.014 + 0.03 * variety * variety;
    cairo_scale(cr, 1.25, 0.9);
    dot(cr, 0.006, 0.01, radius, shade, 0.45);
    dot(cr, 0, 0, radius, 0x8c96aa, 1);
    dot(cr, -radius * 0.25, -radius * 0.3, radius * 0.5, 0xa0acc4, 0.7);
}

static void speck(cairo_t *cr, double variety)
{
    dot(cr, 0, 0, 0.006 + 0.005 * variety, variety > 0.5 ? light : shade, 0.3);
}

static void drift(cairo_t *cr, double variety)
{
    double half = 0.1 + 0.09 * variety;
    cairo_move_to(cr, -half, 0);
    cairo_curve_to(cr, -half / 3, -0.07, half / 3, -0.07, half, 0.01);
    cairo_curve_to(cr, half / 3, -0.02, -half / 3, -0.025, -half, 0);
    fill(cr, 0x62707e, 0.55);
}

static void flake(cairo_t *cr, double variety)
{
    double radius = 0.02 + 0.018 * variety;
    for (int arm = 0; arm < 3; arm++) {
        double angle = arm * G_PI / 3 + variety;
        cairo_move_to(cr, -radius * cos(angle), -radius * sin(angle));
        cairo_line_to(cr, radius * cos(angle), radius * sin(angle));
    }
    stroke(cr, 0x56667c, 0.7, 0.011);
}

static void wavelet(cairo_t *cr, double variety)
{
    double width = 0.07 + 0.04 * variety;
    cairo_move_to(cr, -width, 0);
    cairo_curve_to(cr, -width * 0.7, 0.035, -width * 0.3, 0.035, 0, 0);
    cairo_curve_to(cr, width * 0.3, 0.035, width * 0.7, 0.035, width, 0);
    stroke(cr, variety > 0.35 ? 0xffb4a2 : 0x50626e, 0.75, 0.02);
}

static void crack(cairo_t *cr, double variety)
{
    cairo_rotate(cr, variety * 19);
    cairo_move_to(cr, -0.13, 0.02);
    cairo_line_to(cr, -0.04, -0.02);
    cairo_line_to(cr, 0.03, 0.015);
    cairo_line_to(cr, 0.12, -0.03);
    cairo_move_to(cr, 0.03, 0.015);
    cairo_line_to(cr, 0.05, 0.08);
    stroke(cr, shade, 0.3, 0.009);
}

static void shrub(cairo_t *cr, double variety)
{
    double radius = 0.05 + 0.03 * variety;
    dot(cr, 0.015, 0.022, radius * 1.1, shade, 0.4);
    dot(cr, 0, 0, radius, 0x8a8c7e, 1);
    dot(cr, -radius * 0.25, -radius * 0.3, radius * 0.55, 0xb0a484, 0.6);
}

static void spike(cairo_t *cr, double variety)
{
    dot(cr, 0.01, 0.005, 0.05, shade, 0.55);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, 0, 0.02);
        cairo_line_to(cr, side * 0.038, 0);
        cairo_line_to(cr, (variety - 0.5) * 0.04, -0.15);
        fill(cr, side < 0 ? 0xd0ffff : 0x80a4c0, 1);
    }
}

static void ripples(cairo_t *cr)
{
    const int rows = 10;
    const int steps = 48;

    for (int row = -1; row <= rows; row++) {
        for (int step = -1; step <= steps + 1; step++) {
            double turn = 2 * G_PI * step / steps;
            double wobble = 0.035 * sin(3 * turn + 2 * G_PI * row / 5) + 0.04 * sin(turn);
            cairo_line_to(cr, span * step / steps, span * row / rows + wobble);
        }
        stroke(cr, 0x5c564c, 0.3, 0.016);
    }
}

/* Draws stones or planks in staggered rows, each in a slightly different tone. */
static void draw_rows(cairo_t *cr, GRand *random, int rows, int columns, double joint)
{
    double width = span / columns;
    double height = span / rows;

    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            double x = (column + (row % 2) / 2.0) * width;
            QpRgb tone = g_rand_boolean(random) ? light : shade;
            double strength = g_rand_double_range(random, 0, 0.14);
            cairo_rectangle(cr, x, row * height, width, height);
            cairo_rectangle(cr, x - span, row * height, width, height);
            qp_cairo_set_colour(cr, tone, strength);
            cairo_fill_preserve(cr);
            stroke(cr, shade, 0.4, joint);
        }
    }
}

static void grain(cairo_t *cr, double variety)
{
    cairo_move_to(cr, -0.08 - 0.14 * variety, 0);
    cairo_line_to(cr, 0.08 + 0.14 * variety, 0.004);
    stroke(cr, shade, 0.16, 0.007);
}

typedef struct {
    int lattice;
    Motif motif;
} Scattering;

static const struct {
    double clouds;
    int rows, columns; /* of stones or planks */
    Scattering scatterings[2];
} recipes[QP_N_SURFACES] = {
    [QP_PATTERN_PLAIN] = {0.03},
    [QP_PATTERN_GRASS] = {0.09, .scatterings = {{8, tuft}, {2, flower}}},
    [QP_PATTERN_DIRT] = {0.10, .scatterings = {{16, speck}, {6, pebble}}},
    [QP_PATTERN_SNOW] = {0.03, .scatterings = {{4, drift}, {3, flake}}},
    [QP_PATTERN_SAND] = {0.04, .scatterings = {{14, speck}}},
    [QP_PATTERN_FLOOR] = {0.06, 6, 4, {{10, speck}}},
    [QP_PATTERN_PLANKS] = {0.03, 8, 1, {{10, grain}}},
    [QP_PATTERN_WATER] = {0.08, .scatterings = {{5, wavelet}}},
    [QP_PATTERN_ROCK] = {0.10, .scatterings = {{14, speck}, {4, crack}}},
    [QP_PATTERN_WALL] = {0.07, 12, 6, {{12, speck}}},
    [QP_PATTERN_TREES] = {0.12, .scatterings = {{9, tuft}, {5, shrub}}},
    [QP_PATTERN_SPIKES] = {0.08, .scatterings = {{14, speck}, {7, spike}}},
};

cairo_surface_t *qp_pattern_render(int surface, int pixels)
{
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)surface);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create(image);

    cairo_scale(cr, pixels / span, pixels / span);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    qp_cairo_set_colour(cr, 0x808080, 1);
    cairo_paint(cr);

    if (recipes[surface].clouds > 0) {
        mottle(image, random, 7, (float)recipes[surface].clouds);
        mottle(image, random, 40, (float)recipes[surface].clouds / 2);
    }
    if (recipes[surface].rows > 0)
        draw_rows(cr, random, recipes[surface].rows, recipes[surface].columns, 0.018);
    if (surface == QP_PATTERN_SAND)
        ripples(cr);
    for (int i = 0; i < 2 && recipes[surface].scatterings[i].motif != NULL; i++)
        scatter(cr, random, recipes[surface].scatterings[i].lattice,
                recipes[surface].scatterings[i].motif);

    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

/* Returns a surface in a colour, as the board shows it. */
static cairo_surface_t *render_tinted(int surface, QpRgb colour, int pixels)
{
    cairo_surface_t *image = qp_pattern_render(surface, pixels);
    guint32 *pixel = (guint32 *)cairo_image_surface_get_data(image);

    for (int i = 0; i < pixels * pixels; i++) {
        guint32 tinted = 0xff;
        for (int channel = 0; channel < 3; channel++) {
            guint32 product =
                (guint32)qp_rgb_channel(pixel[i], channel) * qp_rgb_channel(colour, channel);
            tinted = tinted << 8 | MIN(product / 128, 255);
        }
        pixel[i] = tinted;
    }
    cairo_surface_mark_dirty(image);
    return image;
}

void qp_pattern_draw_cell(QpTerrainLook look, cairo_t *cr, double side, int pixels)
{
    cairo_surface_t *image =
        render_tinted((int)look.pattern, look.colour, pixels * QP_PATTERN_CELLS);

    cairo_surface_set_device_scale(image, pixels / side, pixels / side);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_rectangle(cr, 0, 0, side, side);
    cairo_fill(cr);
    cairo_surface_destroy(image);
    if (look.art != 0)
        qp_image_paint(look.art, cr, (cairo_rectangle_t){0, 0, side, side});
}
