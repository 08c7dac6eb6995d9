/* Puts probabilities into words. `chances` is a distribution from rules/outcomes.h. */
#pragma once

#include "rules/outcomes.h"

/* Formats a probability other than 0 and certainty, as "30%", "12.5%" or "<0.1%". */
char *qp_odds_percent(gint64 probability);

/* Returns "5", "0 (30%) or 5 (70%)", or for more than three values "0–12 (7.2 on average)". */
char *qp_odds_describe(const GArray *chances);

/* Returns "5" or "0–12". */
char *qp_odds_range(const GArray *chances);

/* Returns the chance of one value, or NULL if it cannot occur. */
const QpValueProbability *qp_odds_find(const GArray *chances, int value);

/* Returns a sentence that says that these odds are estimates, or "" if they are exact. */
const char *qp_odds_caveat(const QpOutcomes *outcomes);

static inline int qp_odds_min(const GArray *chances)
{
    return g_array_index(chances, QpValueProbability, 0).value;
}

static inline int qp_odds_max(const GArray *chances)
{
    return g_array_index(chances, QpValueProbability, chances->len - 1).value;
}
