#include "play/screen-style.h"

enum {
    LIGHT_TEXT = 0xfff9ee,
    DARK_TEXT = 0x21170d,
};

static const vec2s smallest_wide_window = {{960, 520}};
static const vec2s unscaled_window = {{1280, 690}};
static const float scale_step = 0.25F;
static const float small_picture_scale = 0.62F;

/* Above this relative luminance, dark text has more contrast than light text. */
static const float middle_luminance = 0.2F;

QpScreenMetrics qp_screen_metrics_for(vec2s window)
{
    bool is_small = window.x < smallest_wide_window.x || window.y < smallest_wide_window.y;

    if (is_small && window.x > 0)
        return (QpScreenMetrics){window.y >= window.x ? QP_SCREEN_UPRIGHT : QP_SCREEN_SIDEWAYS, 1,
                                 small_picture_scale};

    /* The HUD grows more slowly than the window, so a large monitor gives the board more of it. */
    float growth = powf(glms_vec2_min(glms_vec2_div(window, unscaled_window)), 0.8F);
    float scale = MAX(floorf(growth / scale_step) * scale_step, 1);
    return (QpScreenMetrics){QP_SCREEN_WIDE, scale, scale};
}

const char *qp_screen_layout_name(QpScreenLayout layout)
{
    static const char *const names[] = {[QP_SCREEN_WIDE] = "wide",
                                        [QP_SCREEN_UPRIGHT] = "upright",
                                        [QP_SCREEN_SIDEWAYS] = "sideways"};
    return names[layout];
}

static QpRgb text_colour_on(QpRgb background)
{
    static const float weights[] = {0.2126F, 0.7152F, 0.0722F};
    float luminance = 0;

    for (int channel = 0; channel < 3; channel++)
        luminance +=
            weights[channel] * powf((float)qp_rgb_channel(background, channel) / 255, 2.2F);
    return luminance > middle_luminance ? DARK_TEXT : LIGHT_TEXT;
}

QpScreenColours qp_screen_colours_for(QpThemeStyle theme)
{
    QpRgb panel = (QpRgb)theme.panel;
    QpRgb accent = (QpRgb)theme.accent;

    return (QpScreenColours){panel, accent, text_colour_on(panel), text_colour_on(accent)};
}
