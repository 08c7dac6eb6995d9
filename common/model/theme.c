#include "model/theme.h"

#include "model/fields.h"

#define STYLE(attribute, member, kind) \
    FIELD_AS(attribute, QpTheme, style.member, kind), .default_value = QP_UNSET

static const QpField fields[] = {
    {FIELD(QpTheme, preset, KEYWORD), .default_value = QP_UNSET,
     .keywords = qp_theme_preset_keywords},
    {STYLE("sky", sky, COLOUR)},
    {STYLE("horizon", horizon, COLOUR)},
    {STYLE("surround", surround, KEYWORD), .keywords = KEYWORDS("sea", "sky", "table")},
    {STYLE("sunlight", sunlight, COLOUR)},
    {STYLE("shade", shade, COLOUR)},
    {STYLE("sun-bearing", sun_bearing, INTEGER), .max = 360},
    {STYLE("sun-height", sun_height, INTEGER), .min = 10, .max = 90},
    {STYLE("fog", fog, INTEGER), .max = 100},
    {STYLE("lamps", lamps, INTEGER), .max = 100},
    {STYLE("weather", weather, KEYWORD),
     .keywords = KEYWORDS("clear", "rain", "snow", "fireflies", "dust", "embers", "petals")},
    {STYLE("panel", panel, COLOUR)},
    {STYLE("accent", accent, COLOUR)},
    {NULL},
};
const QpRecordType qp_theme_type = {"theme", sizeof(QpTheme), fields, .is_only_look = true};

const QpTheme *qp_theme_in(const QpLevelAttributes *root)
{
    guint count = qp_record_n_children(&root->record);
    return count > 0 ? qp_as_theme(root->record.children->pdata[count - 1]) : NULL;
}

bool qp_level_is_themed(const QpLevel *level)
{
    return qp_theme_in(qp_level_attributes(level)) != NULL || qp_level_game_theme(level) != NULL;
}

/* The themes that a level's values come from. Either may be NULL. */
typedef struct {
    const QpTheme *own, *game;
} Themes;

static Themes themes_of(const QpLevel *level, const QpCampaign *campaign)
{
    const QpTheme *linked = level != NULL ? qp_as_theme(qp_level_game_theme(level)) : NULL;

    return (Themes){level != NULL ? qp_theme_in(qp_level_attributes(level)) : NULL,
                    campaign != NULL ? qp_theme_in(campaign) : linked};
}

static bool has_preset(const QpTheme *theme)
{
    return theme != NULL && theme->preset != QP_UNSET;
}

static QpThemePreset preset_of(Themes themes)
{
    const QpTheme *theme = has_preset(themes.own) ? themes.own : themes.game;
    return has_preset(theme) ? (QpThemePreset)theme->preset : QP_THEME_DAY;
}

static bool describes_scene(const QpField *field)
{
    return field->offset >= offsetof(QpTheme, style) &&
           field->offset < offsetof(QpTheme, style.panel);
}

/* Returns the theme that gives a field its value, or NULL if the preset does. */
static const QpTheme *giver_of(Themes themes, const QpField *field)
{
    if (themes.own != NULL && qp_record_has(&themes.own->record, field))
        return themes.own;
    if (has_preset(themes.own) && describes_scene(field))
        return NULL;
    return themes.game != NULL && qp_record_has(&themes.game->record, field) ? themes.game : NULL;
}

QpThemeStyle qp_theme_style_of(const QpLevel *level, const QpCampaign *campaign)
{
    Themes themes = themes_of(level, campaign);
    QpTheme merged = {.style = qp_theme_preset_style(preset_of(themes))};

    for (const QpField *field = fields; field->name != NULL; field++) {
        const QpTheme *giver = giver_of(themes, field);
        if (giver == NULL)
            continue;

        /* The editor also draws a level whose numbers are out of range. */
        int value = *(const int *)qp_record_value(&giver->record, field);
        G_STRUCT_MEMBER(int, &merged, field->offset) =
            field->kind == QP_FIELD_INTEGER ? CLAMP(value, field->min, field->max) : value;
    }
    return merged.style;
}
