#include "model/theme.h"

QpThemeStyle qp_theme_style_of(const QpLevel *level, const QpCampaign *campaign)
{
    return qp_theme_preset_style(QP_THEME_DAY);
}
