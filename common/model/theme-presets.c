#include "model/theme-style.h"

const char *const qp_theme_preset_keywords[] = {
    "day", "dawn", "dusk", "night", "winter", "storm", "marsh", "cellar", "honey", "court", NULL};

/* clang-format off */
static const QpThemeStyle presets[QP_N_THEME_PRESETS] = {
    /*                   sky       horizon   surround           sunlight  shade     sun      fog lamps weather               panel     accent */
    [QP_THEME_DAY] =    {0x2b93b8, 0xa5dfe6, QP_SURROUND_SEA,   0xfff1d6, 0x8fa6cc, 235, 52, 15, 15,  QP_WEATHER_CLEAR,     0x1d3047, 0xffc845},
    [QP_THEME_DAWN] =   {0x5f8fb5, 0xf7cdb4, QP_SURROUND_SEA,   0xffdcb4, 0x9a98c8, 115, 36, 35, 35,  QP_WEATHER_PETALS,    0x3a2f4d, 0xffb37a},
    [QP_THEME_DUSK] =   {0x3c3f7c, 0xf0956a, QP_SURROUND_SEA,   0xffb878, 0x7a74b4, 255, 32, 25, 70,  QP_WEATHER_CLEAR,     0x2c2145, 0xffa552},
    [QP_THEME_NIGHT] =  {0x0b1430, 0x2b3f73, QP_SURROUND_SEA,   0x8ea6e0, 0x5663a0, 230, 48, 25, 100, QP_WEATHER_FIREFLIES, 0x141a33, 0xffc15e},
    [QP_THEME_WINTER] = {0x4f83a8, 0xdce9f2, QP_SURROUND_SEA,   0xf5ecdf, 0x93a9d4, 225, 40, 35, 30,  QP_WEATHER_SNOW,      0x22354a, 0x8fdcff},
    [QP_THEME_STORM] =  {0x22343f, 0x687c88, QP_SURROUND_SEA,   0xb4c2cc, 0x74849c, 240, 55, 45, 70,  QP_WEATHER_RAIN,      0x1c262e, 0x7fd0e0},
    [QP_THEME_MARSH] =  {0x1f3f3c, 0x86a688, QP_SURROUND_SEA,   0xd6dfae, 0x70908e, 220, 44, 55, 70,  QP_WEATHER_FIREFLIES, 0x1a2c27, 0xc9e265},
    [QP_THEME_CELLAR] = {0x0f1322, 0x2c3350, QP_SURROUND_TABLE, 0xffd9a0, 0x6f76a6, 225, 58, 0,  100, QP_WEATHER_DUST,      0x1a1d2e, 0xffc94d},
    [QP_THEME_HONEY] =  {0x3aa5ec, 0xcdeeff, QP_SURROUND_SKY,   0xfff3d8, 0xa89cae, 225, 62, 0,  20,  QP_WEATHER_DUST,      0x33296b, 0xffc933},
    [QP_THEME_COURT] =  {0x1e0f1c, 0x5a2438, QP_SURROUND_TABLE, 0xffe6c4, 0x8e80a8, 230, 56, 0,  80,  QP_WEATHER_EMBERS,    0x251426, 0xe8bc5a},
};
/* clang-format on */

QpThemeStyle qp_theme_preset_style(QpThemePreset preset)
{
    return presets[preset];
}
