/*
 * The <theme> of a level or a game. It is the last child of the file's root record, so a campaign's
 * entries keep their positions among the children.
 *
 * Each value comes from the first of these that has it: the level's theme; the level's preset, for
 * the sky, border, light and weather only; the game's theme; and the level's preset, or else the
 * game's.
 */
#pragma once

#include "model/level.h"
#include "model/theme-style.h"

/* The shipped pieces of music. */
typedef enum {
    QP_MUSIC_MEADOW,
    QP_MUSIC_LANTERNS,
    QP_MUSIC_SNOWFALL,
    QP_MUSIC_MARCH,
    QP_MUSIC_AFTER_HOURS,
    QP_MUSIC_HIVE,
    QP_MUSIC_PAVANE,
    QP_N_MUSIC,
} QpMusic;

/*
 * What a theme's music and its sounds may be in place of a file; NULL-terminated. The first list
 * starts with the name of each QpMusic.
 */
extern const char *const qp_music_names[];
extern const char *const qp_sound_names[];

typedef struct {
    QpRecord record;
    int preset;         /* QpThemePreset or QP_UNSET */
    QpThemeStyle style; /* Each member is QP_UNSET unless the file gives it. */
    char *music;
    char *step_sound, *push_sound, *hit_sound, *flip_sound, *clear_sound, *win_sound, *loss_sound;
} QpTheme;

QP_DECLARE_RECORD(QpTheme, theme)

typedef enum {
    QP_THEME_SOURCE_OWN,
    QP_THEME_SOURCE_GAME,
    QP_THEME_SOURCE_PRESET,
} QpThemeSource;

/* Returns the <theme> in the root record of a level or a campaign, or NULL. */
const QpTheme *qp_theme_in(const QpLevelAttributes *root);

/* Whether a level or its game has a <theme>. */
bool qp_level_is_themed(const QpLevel *level);

/*
 * Returns the style of a level in a campaign. Either may be NULL. Without a campaign, the level
 * inherits from the game that it was opened from; see qp_level_set_game_theme().
 */
QpThemeStyle qp_theme_style_of(const QpLevel *level, const QpCampaign *campaign);

/* Returns a new <theme> that has every value which applies to a level. Its paths are as written. */
QpRecord *qp_theme_resolve(const QpLevel *level);

/* Returns where a level gets the value of one of qp_theme_type's fields. */
QpThemeSource qp_theme_source_of(const QpLevel *level, const QpField *field);

/* Returns the names that a field for music or a sound may hold in place of a file. */
const char *const *qp_theme_audio_names(const QpField *field);

/*
 * Returns what a level plays for an attribute such as "music" or "hit-sound": the path of a file, a
 * name from the lists above, or NULL for silence. qp_audio_is_file() tells the first two apart.
 */
char *qp_theme_audio_of(const QpLevel *level, const char *attribute);

static inline bool qp_audio_is_file(const char *audio)
{
    return qp_model_name_is_file(audio);
}
