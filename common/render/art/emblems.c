#include "render/art/emblems.h"

#include <math.h>

typedef struct {
    double x, y;
} Point;

/* Adds a closed, symmetrical shape to the path, given its right half from top to bottom. */
static void trace_mirrored(cairo_t *cr, const Point *half, gsize count)
{
    cairo_new_sub_path(cr);
    for (gsize i = 0; i < count; i++)
        cairo_line_to(cr, half[i].x, half[i].y);
    for (gsize i = count; i-- > 0;)
        cairo_line_to(cr, -half[i].x, half[i].y);
    cairo_close_path(cr);
}

static void trace_sword(cairo_t *cr)
{
    static const Point sword[] = {{0, -1.3},    {0.19, -1.0}, {0.17, 0.4}, {0.5, 0.36},
                                  {0.5, 0.58},  {0.1, 0.62},  {0.1, 0.98}, {0.19, 1.08},
                                  {0.12, 1.22}, {0, 1.25}};
    static const Point fuller[] = {{0, -0.92}, {0.035, -0.8}, {0.035, 0.3}};

    cairo_rotate(cr, G_PI / 4);
    trace_mirrored(cr, sword, G_N_ELEMENTS(sword));
    trace_mirrored(cr, fuller, G_N_ELEMENTS(fuller));
}

static void trace_spear(cairo_t *cr)
{
    static const Point spear[] = {{0, -1.35},    {0.3, -0.58},   {0.1, -0.34},  {0.28, -0.26},
                                  {0.28, -0.16}, {0.075, -0.12}, {0.075, 1.22}, {0, 1.3}};
    static const Point ridge[] = {{0, -1.02}, {0.05, -0.6}, {0, -0.46}};

    cairo_rotate(cr, G_PI / 4);
    trace_mirrored(cr, spear, G_N_ELEMENTS(spear));
    trace_mirrored(cr, ridge, G_N_ELEMENTS(ridge));
}

static void trace_bow(cairo_t *cr)
{
    static const Point arrow[] = {{0, -1.25},  {0.24, -0.78}, {0.055, -0.84}, {0.055, 0.68},
                                  {0.2, 0.86}, {0.2, 1.14},   {0, 0.98}};

    cairo_rotate(cr, G_PI / 4);
    trace_mirrored(cr, arrow, G_N_ELEMENTS(arrow));
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, side * 0.11, -0.56);
        cairo_curve_to(cr, side * 0.62, -0.52, side * 0.86, -0.12, side * 1.12, 0.16);
        cairo_line_to(cr, side * 0.11, 0.58);
        cairo_line_to(cr, side * 0.11, 0.51);
        cairo_line_to(cr, side * 0.9, 0.17);
        cairo_curve_to(cr, side * 0.7, -0.04, side * 0.52, -0.3, side * 0.11, -0.33);
        cairo_close_path(cr);
    }
}

static void trace_shield(cairo_t *cr)
{
    static const Point cross[] = {{0.12, -0.55}, {0.12, -0.28}, {0.48, -0.28},
                                  {0.48, -0.04}, {0.12, -0.04}, {0.12, 0.58}};

    cairo_move_to(cr, 0, -0.95);
    cairo_curve_to(cr, 0.25, -0.78, 0.5, -0.72, 0.8, -0.72);
    cairo_curve_to(cr, 0.84, 0.2, 0.55, 0.68, 0, 1);
    cairo_curve_to(cr, -0.55, 0.68, -0.84, 0.2, -0.8, -0.72);
    cairo_curve_to(cr, -0.5, -0.72, -0.25, -0.78, 0, -0.95);
    trace_mirrored(cr, cross, G_N_ELEMENTS(cross));
}

static void trace_crown(cairo_t *cr)
{
    static const Point crown[] = {{0, -0.8}, {0.4, -0.08}, {0.95, -0.55}, {0.72, 0.42}};
    static const Point band[] = {{0.7, 0.54}, {0.7, 0.76}};
    static const Point jewel[] = {{0, -0.12}, {0.14, 0.08}, {0, 0.28}};

    trace_mirrored(cr, crown, G_N_ELEMENTS(crown));
    trace_mirrored(cr, band, G_N_ELEMENTS(band));
    trace_mirrored(cr, jewel, G_N_ELEMENTS(jewel));
}

static void trace_star(cairo_t *cr)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < 10; i++) {
        double radius = i % 2 == 0 ? 1 : 0.44;
        cairo_line_to(cr, radius * sin(i * G_PI / 5), 0.08 - radius * cos(i * G_PI / 5));
    }
    cairo_close_path(cr);
}

/*
 * The emblems that consist of one symmetrical outline and at most one hole. Each list of points
 * ends with an x of -1.
 */
static const struct {
    bool slanted;
    Point outline[14], hole[5];
} outlines[] = {
    [QP_EMBLEM_AXE] = {true,
                       {{0, -1.15},
                        {0.09, -0.72},
                        {0.3, -0.76},
                        {0.56, -1.0},
                        {0.76, -0.5},
                        {0.56, 0},
                        {0.3, -0.26},
                        {0.08, -0.3},
                        {0.08, 1.2},
                        {-1}},
                       {{-1}}},
    [QP_EMBLEM_DAGGER] = {true,
                          {{0, -1.1},
                           {0.24, -0.2},
                           {0.16, 0.18},
                           {0.5, 0.04},
                           {0.42, 0.34},
                           {0.11, 0.4},
                           {0.11, 0.82},
                           {0.2, 0.95},
                           {0, 1.1},
                           {-1}},
                          {{0, -0.6}, {0.05, -0.15}, {0, 0.1}, {-1}}},
    [QP_EMBLEM_STAFF] =
        {true,
         {{0, -1.3}, {0.4, -0.74}, {0.12, -0.3}, {0.22, -0.18}, {0.08, -0.08}, {0.07, 1.25}, {-1}},
         {{0, -1.02}, {0.19, -0.74}, {0, -0.48}, {-1}}},
    [QP_EMBLEM_CROSS] =
        {false,
         {{0.4, -0.9}, {0.2, -0.2}, {0.9, -0.4}, {0.9, 0.4}, {0.2, 0.2}, {0.4, 0.9}, {-1}},
         {{-1}}},
    [QP_EMBLEM_FLAME] = {false,
                         {{0, -1},
                          {0.2, -0.55},
                          {0.32, -0.14},
                          {0.58, -0.46},
                          {0.74, 0.1},
                          {0.7, 0.5},
                          {0.46, 0.84},
                          {0.16, 0.96},
                          {-1}},
                         {{0, 0.02}, {0.26, 0.46}, {0.14, 0.72}, {-1}}},
    [QP_EMBLEM_WING] = {false,
                        {{0, -0.5},
                         {0.14, -0.34},
                         {0.16, -0.12},
                         {1, -0.8},
                         {0.96, -0.28},
                         {0.7, -0.14},
                         {0.84, 0.06},
                         {0.5, 0.16},
                         {0.56, 0.36},
                         {0.16, 0.36},
                         {0.32, 0.85},
                         {0, 0.68},
                         {-1}},
                        {{-1}}},
    [QP_EMBLEM_EYE] = {false,
                       {{0.2, -0.6}, {0.62, -0.4}, {1, 0}, {0.62, 0.4}, {0.2, 0.6}, {-1}},
                       {{0, -0.46}, {0.2, -0.16}, {0.2, 0.16}, {0, 0.46}, {-1}}},
    [QP_EMBLEM_DROP] = {false,
                        {{0, -1},
                         {0.24, -0.52},
                         {0.56, 0},
                         {0.66, 0.34},
                         {0.56, 0.66},
                         {0.34, 0.88},
                         {0.12, 0.96},
                         {-1}},
                        {{-1}}},
    [QP_EMBLEM_BANNER] = {false,
                          {{0, -1.05},
                           {0.1, -0.8},
                           {0.8, -0.8},
                           {0.8, -0.64},
                           {0.6, -0.64},
                           {0.6, 0.92},
                           {0, 0.5},
                           {-1}},
                          {{0, -0.46}, {0.28, -0.1}, {0, 0.26}, {-1}}},
};

static gsize count_points(const Point *points)
{
    gsize count = 0;
    while (points[count].x >= 0)
        count++;
    return count;
}

static void trace_outline(cairo_t *cr, QpEmblem emblem)
{
    cairo_rotate(cr, outlines[emblem].slanted ? G_PI / 4 : 0);
    trace_mirrored(cr, outlines[emblem].outline, count_points(outlines[emblem].outline));
    trace_mirrored(cr, outlines[emblem].hole, count_points(outlines[emblem].hole));
}

static void trace_bolt(cairo_t *cr)
{
    static const Point bolt[] = {{0.42, -1}, {-0.6, 0.16},  {-0.08, 0.16},
                                 {-0.38, 1}, {0.62, -0.24}, {0.1, -0.24}};

    cairo_new_sub_path(cr);
    for (gsize i = 0; i < G_N_ELEMENTS(bolt); i++)
        cairo_line_to(cr, bolt[i].x, bolt[i].y);
    cairo_close_path(cr);
}

void qp_emblem_trace(cairo_t *cr, QpEmblem emblem)
{
    static void (*const tracers[G_N_ELEMENTS(outlines)])(cairo_t *) = {
        [QP_EMBLEM_SWORD] = trace_sword, [QP_EMBLEM_SPEAR] = trace_spear,
        [QP_EMBLEM_BOW] = trace_bow,     [QP_EMBLEM_SHIELD] = trace_shield,
        [QP_EMBLEM_CROWN] = trace_crown, [QP_EMBLEM_STAR] = trace_star,
        [QP_EMBLEM_BOLT] = trace_bolt,
    };

    cairo_save(cr);
    if (tracers[emblem] != NULL)
        tracers[emblem](cr);
    else
        trace_outline(cr, emblem);
    cairo_restore(cr);
}
