/* The <theme> of a level or a game. */
#pragma once

#include "model/level.h"
#include "model/theme-style.h"

/* Returns the style of a level in a campaign. Either may be NULL. */
QpThemeStyle qp_theme_style_of(const QpLevel *level, const QpCampaign *campaign);
