#include "play/odds.h"

#include "base/i18n.h"

#include <math.h>

enum {
    MAX_LISTED_VALUES = 3,
};

/* Formats a number to one decimal place, which is left out if it is 0. */
static char *format_number(double number)
{
    double tenths = round(number * 10);
    return g_strdup_printf("%.*f", fmod(tenths, 10) != 0, tenths / 10);
}

char *qp_odds_percent(gint64 probability)
{
    double percent = 100.0 * (double)probability / QP_CERTAIN;
    g_autofree char *number = format_number(CLAMP(percent, 0.1, 99.9));

    if (probability < QP_CERTAIN / 1000)
        return g_strdup_printf("<%s%%", number);
    return g_strdup_printf("%s%s%%", QP_CERTAIN - probability < QP_CERTAIN / 1000 ? ">" : "",
                           number);
}

char *qp_odds_range(const GArray *chances)
{
    return chances->len == 1 ? g_strdup_printf("%d", qp_odds_min(chances))
                             : g_strdup_printf("%d–%d", qp_odds_min(chances), qp_odds_max(chances));
}

static char *describe_average(const GArray *chances)
{
    double mean = 0;

    for (guint i = 0; i < chances->len; i++) {
        const QpValueProbability *chance = &g_array_index(chances, QpValueProbability, i);
        mean += chance->value * ((double)chance->probability / QP_CERTAIN);
    }

    g_autofree char *range = qp_odds_range(chances);
    g_autofree char *average = format_number(mean);
    return g_strdup_printf(_("%s (%s on average)"), range, average);
}

char *qp_odds_describe(const GArray *chances)
{
    if (chances->len == 1)
        return qp_odds_range(chances);
    if (chances->len > MAX_LISTED_VALUES)
        return describe_average(chances);

    g_auto(GStrv) values = g_new0(char *, chances->len + 1);
    for (guint i = 0; i < chances->len; i++) {
        const QpValueProbability *chance = &g_array_index(chances, QpValueProbability, i);
        g_autofree char *percent = qp_odds_percent(chance->probability);
        values[i] = g_strdup_printf("%d\u00a0(%s)", chance->value, percent);
    }
    return chances->len == 2 ? g_strdup_printf(_("%s or %s"), values[0], values[1])
                             : g_strdup_printf(_("%s, %s or %s"), values[0], values[1], values[2]);
}

const QpValueProbability *qp_odds_find(const GArray *chances, int value)
{
    for (guint i = 0; i < chances->len; i++) {
        if (g_array_index(chances, QpValueProbability, i).value == value)
            return &g_array_index(chances, QpValueProbability, i);
    }
    return NULL;
}

const char *qp_odds_caveat(const QpOutcomes *outcomes)
{
    return outcomes->is_estimate ? _("These odds and ranges are estimates.") : "";
}
