/* The sky, light, weather and HUD colours of a level, with every value filled in. */
#pragma once

#include <glib.h>

typedef enum {
    QP_THEME_DAY,
    QP_THEME_DAWN,
    QP_THEME_DUSK,
    QP_THEME_NIGHT,
    QP_THEME_WINTER,
    QP_THEME_STORM,
    QP_THEME_MARSH,
    QP_THEME_CELLAR,
    QP_THEME_HONEY,
    QP_THEME_COURT,
    QP_N_THEME_PRESETS,
} QpThemePreset;

typedef enum {
    QP_WEATHER_CLEAR,
    QP_WEATHER_RAIN,
    QP_WEATHER_SNOW,
    QP_WEATHER_FIREFLIES,
    QP_WEATHER_DUST,
    QP_WEATHER_EMBERS,
    QP_WEATHER_PETALS,
} QpWeather;

/* What lies around the board. */
typedef enum {
    QP_SURROUND_SEA,
    QP_SURROUND_SKY,
    QP_SURROUND_TABLE,
} QpSurround;

/* The props that stand along the outside of the board. */
typedef enum {
    QP_BORDER_NONE,
    QP_BORDER_HALL,
    QP_BORDER_GARDEN,
    QP_BORDER_CAMP,
    QP_BORDER_STORES,
    QP_BORDER_SHORE,
    QP_N_BORDERS,
} QpBorder;

/* Colours are 0xrrggbb. Every member is an int, as the fields of a record are. */
typedef struct {
    int sky, horizon; /* the colours behind the board, near and far */
    int surround;     /* QpSurround */
    int sunlight, shade;
    int sun_bearing; /* degrees clockwise from north */
    int sun_height;  /* degrees above the horizon, from 10 to 90 */
    int fog, lamps;  /* their strengths, as percentages */
    int weather;     /* QpWeather */
    int panel, accent;
    int border; /* QpBorder */
} QpThemeStyle;

/* The names of the presets, as a file spells them; NULL-terminated. */
extern const char *const qp_theme_preset_keywords[];

QpThemeStyle qp_theme_preset_style(QpThemePreset preset);
