/*
 * The <theme> of a level or a game. It is the last child of the file's root record, so a campaign's
 * entries keep their positions among the children.
 *
 * Each value comes from the first of these that has it: the level's theme; the level's preset, for
 * the sky, light and weather only; the game's theme; and the level's preset, or else the game's.
 */
#pragma once

#include "model/level.h"
#include "model/theme-style.h"

typedef struct {
    QpRecord record;
    int preset;         /* QpThemePreset or QP_UNSET */
    QpThemeStyle style; /* Each member is QP_UNSET unless the file gives it. */
} QpTheme;

QP_DECLARE_RECORD(QpTheme, theme)

/* Returns the <theme> in the root record of a level or a campaign, or NULL. */
const QpTheme *qp_theme_in(const QpLevelAttributes *root);

/* Whether a level or its game has a <theme>. */
bool qp_level_is_themed(const QpLevel *level);

/*
 * Returns the style of a level in a campaign. Either may be NULL. Without a campaign, the level
 * inherits from the game that it was opened from; see qp_level_set_game_theme().
 */
QpThemeStyle qp_theme_style_of(const QpLevel *level, const QpCampaign *campaign);
