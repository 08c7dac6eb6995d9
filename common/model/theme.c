#include "model/theme.h"

#include "base/file.h"
#include "model/fields.h"

#define STYLE(attribute, member, kind) \
    FIELD_AS(attribute, QpTheme, style.member, kind), .default_value = QP_UNSET

#define AUDIO(attribute, member) FIELD_AS(attribute, QpTheme, member, PATH), .asset = QP_ASSET_AUDIO

static const char silence[] = "none";

const char *const qp_music_names[] = {"meadow", "lanterns", "snowfall", "march", "after-hours",
                                      "hive",   "pavane",   silence,    NULL};
const char *const qp_sound_names[] = {"default", silence, NULL};

static const QpMusic preset_music[QP_N_THEME_PRESETS] = {
    [QP_THEME_DAY] = QP_MUSIC_MEADOW,      [QP_THEME_DAWN] = QP_MUSIC_MEADOW,
    [QP_THEME_DUSK] = QP_MUSIC_LANTERNS,   [QP_THEME_NIGHT] = QP_MUSIC_LANTERNS,
    [QP_THEME_WINTER] = QP_MUSIC_SNOWFALL, [QP_THEME_STORM] = QP_MUSIC_MARCH,
    [QP_THEME_MARSH] = QP_MUSIC_LANTERNS,  [QP_THEME_CELLAR] = QP_MUSIC_AFTER_HOURS,
    [QP_THEME_HONEY] = QP_MUSIC_HIVE,      [QP_THEME_COURT] = QP_MUSIC_PAVANE,
};

static const QpField fields[] = {
    {FIELD(QpTheme, preset, KEYWORD), .default_value = QP_UNSET,
     .keywords = qp_theme_preset_keywords},
    {STYLE("sky", sky, COLOUR)},
    {STYLE("horizon", horizon, COLOUR)},
    {STYLE("surround", surround, KEYWORD), .keywords = KEYWORDS("sea", "sky", "table")},
    {STYLE("border", border, KEYWORD),
     .keywords = KEYWORDS("none", "hall", "garden", "camp", "stores", "shore")},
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
    {AUDIO("music", music)},
    {AUDIO("step-sound", step_sound)},
    {AUDIO("push-sound", push_sound)},
    {AUDIO("hit-sound", hit_sound)},
    {AUDIO("flip-sound", flip_sound)},
    {AUDIO("clear-sound", clear_sound)},
    {AUDIO("win-sound", win_sound)},
    {AUDIO("loss-sound", loss_sound)},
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
    return field->offset >= offsetof(QpTheme, style) && !qp_field_is_asset(field) &&
           field->offset != offsetof(QpTheme, style.panel) &&
           field->offset != offsetof(QpTheme, style.accent);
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
        if (giver == NULL || qp_field_is_asset(field))
            continue;

        /* The editor also draws a level whose numbers are out of range. */
        int value = *(const int *)qp_record_value(&giver->record, field);
        G_STRUCT_MEMBER(int, &merged, field->offset) =
            field->kind == QP_FIELD_INTEGER ? CLAMP(value, field->min, field->max) : value;
    }
    return merged.style;
}

QpThemeSource qp_theme_source_of(const QpLevel *level, const QpField *field)
{
    Themes themes = themes_of(level, NULL);
    const QpTheme *giver = giver_of(themes, field);

    if (giver == NULL)
        return QP_THEME_SOURCE_PRESET;
    return giver == themes.own ? QP_THEME_SOURCE_OWN : QP_THEME_SOURCE_GAME;
}

static bool is_music(const QpField *field)
{
    return field->offset == offsetof(QpTheme, music);
}

const char *const *qp_theme_audio_names(const QpField *field)
{
    return is_music(field) ? qp_music_names : qp_sound_names;
}

/* Returns a name, or a path as it is written. */
static const char *audio_of(Themes themes, const QpField *field)
{
    const QpTheme *giver = giver_of(themes, field);

    if (giver != NULL)
        return qp_record_string(&giver->record, field);
    return is_music(field) ? qp_music_names[preset_music[preset_of(themes)]] : qp_sound_names[0];
}

QpRecord *qp_theme_resolve(const QpLevel *level)
{
    Themes themes = themes_of(level, NULL);
    QpTheme *theme = (QpTheme *)qp_record_new(&qp_theme_type);

    theme->preset = (int)preset_of(themes);
    theme->style = qp_theme_style_of(level, NULL);
    for (const QpField *field = fields; field->name != NULL; field++) {
        if (qp_field_is_asset(field))
            qp_record_set_string(G_STRUCT_MEMBER_P(theme, field->offset), audio_of(themes, field));
    }
    return &theme->record;
}

char *qp_theme_audio_of(const QpLevel *level, const char *attribute)
{
    const QpField *field = qp_record_type_find_field(&qp_theme_type, attribute);
    Themes themes = themes_of(level, NULL);
    const char *audio = audio_of(themes, field);

    if (!qp_audio_is_file(audio)) {
        bool is_known = g_strv_contains(qp_theme_audio_names(field), audio);
        return is_known && !g_str_equal(audio, silence) ? g_strdup(audio) : NULL;
    }

    const char *game = giver_of(themes, field)->record.file;
    const char *home = game != NULL ? game : qp_level_path(level);
    return home != NULL && !g_path_is_absolute(audio) ? qp_file_resolve(home, audio) : NULL;
}
