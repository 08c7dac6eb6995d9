/* The arrangement, size and colours of a screen, which follow from the window and the theme. */
#pragma once

#include "model/theme-style.h"
#include "render/layout.h"
#include "render/look.h"

typedef enum {
    QP_SCREEN_WIDE,     /* a desktop's window */
    QP_SCREEN_UPRIGHT,  /* a small window that is higher than it is wide */
    QP_SCREEN_SIDEWAYS, /* any other small window */
} QpScreenLayout;

typedef struct {
    QpScreenLayout layout;
    float scale;         /* multiplies every length in the style sheets */
    float picture_scale; /* multiplies the sizes of cards, portraits, thumbnails and covers */
} QpScreenMetrics;

typedef struct {
    QpRgb panel, accent;
    QpRgb text, accent_text; /* These can be read on the two above. */
} QpScreenColours;

/* `window` is a size in pixels. It may be zero, for a window that has not been laid out yet. */
QpScreenMetrics qp_screen_metrics_for(vec2s window);

/* Returns the style name that a front end gives to the whole screen. */
const char *qp_screen_layout_name(QpScreenLayout layout);

QpScreenColours qp_screen_colours_for(QpThemeStyle theme);
