/* Computes the statistics of a simulation. simulate.c plays the games. */
#include "analysis/balance.h"

#include "analysis/computer.h"
#include "analysis/game-analysis.h"
#include "base/i18n.h"
#include "model/dependencies.h"

#include <math.h>

static const double z_95 = 1.959964;

static void clear_ending(gpointer ending)
{
    g_free(((QpEndingRate *)ending)->name);
}

static void add_ending(const QpBalance *self, GArray *endings, char *name, int side, guint count)
{
    g_array_append_vals(endings, &(QpEndingRate){name, side, count, qp_balance_rate(self, count)},
                        1);
}

GArray *qp_balance_endings(const QpBalance *self)
{
    const QpSetup *setup = self->setup;
    GArray *endings = g_array_new(FALSE, FALSE, sizeof(QpEndingRate));
    const struct {
        const char *name;
        guint count;
    } others[] = {{_("Drawn"), self->n_draws},
                  {setup->is_endless ? _("Game over") : _("Lost"), self->n_lost},
                  {_("Unfinished"), setup->is_endless ? self->n_unfinished : 0}};

    g_array_set_clear_func(endings, clear_ending);
    for (int side = 0; side < setup->n_sides && !setup->is_endless; side++) {
        if (setup->teams[side] != side)
            continue;

        char *name =
            !qp_setup_has_other_sides(setup)
                ? g_strdup(_("Won"))
                : g_strdup_printf(_("%s wins"), qp_named_label(&qp_setup_side(setup, side)->named));
        add_ending(self, endings, name, side, self->wins[side]);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        if (others[i].count > 0)
            add_ending(self, endings, g_strdup(others[i].name), -1, others[i].count);
    }
    return endings;
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    const QpUsage *first = &((const QpUsageEntry *)a)->usage;
    const QpUsage *second = &((const QpUsageEntry *)b)->usage;
    gint64 lead = first->damage != second->damage ? second->damage - first->damage
                                                  : second->uses - first->uses;

    return (lead > 0) - (lead < 0);
}

GArray *qp_balance_usage(const QpBalance *self, const QpRecordType *type)
{
    const QpIndex *index = self->setup->index;
    const QpUsage *usages = type == &qp_card_type ? self->cards : self->skills;
    g_autoptr(GPtrArray) dependencies = qp_find_definitions_in_play(index, self->setup->level);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(QpUsageEntry));

    for (guint i = 0; i < dependencies->len; i++) {
        const QpNamed *named = dependencies->pdata[i];
        const QpSkill *skill = qp_as_skill(&named->record);

        /* An always-on skill never fires, so listing it would make it look unused. */
        if (named->record.type == type && (skill == NULL || skill->on != QP_ON_ALWAYS))
            g_array_append_vals(
                entries, &(QpUsageEntry){named, usages[qp_index_find(index, type, named->id)]}, 1);
    }
    g_array_sort(entries, compare_entries);
    return entries;
}

char *qp_balance_describe_unfinished(const QpBalance *self)
{
    if (self->n_unfinished == 0)
        return NULL;
    if (self->setup->is_endless)
        return qp_game_analysis_for(self->setup)->describe_turn_limit(QP_MAX_COMPUTER_TURNS);
    if (self->n_unfinished == self->n_games)
        return g_strdup_printf(_("No game was finished after %d turns, so who wins is unknown."),
                               QP_MAX_COMPUTER_TURNS);
    return g_strdup_printf(_("Unfinished after %d turns: %u of %u games. Rates are of the others; "
                             "intervals allow for any ending."),
                           QP_MAX_COMPUTER_TURNS, self->n_unfinished, self->n_games);
}

const char *qp_balance_caveat(const QpBalance *self)
{
    if (self->n_unfinished == self->n_games)
        return NULL;
    if (self->n_distinct < (self->n_games + 1) / 2)
        return _("Most games were the same, so the intervals are too narrow.");
    if (!qp_setup_has_other_sides(self->setup) && !self->setup->is_endless && self->wins[0] == 0)
        return _("The computer looks only one move ahead here. The solver may still win.");
    return NULL;
}

bool qp_balance_has_scores(const QpBalance *self)
{
    const QpGameType *game_type = self->setup->game_type;
    return !qp_game_has(game_type, QP_FEATURE_OPPONENTS) && game_type->rules->high_score_is_best;
}

const char *qp_balance_length_label(const QpBalance *self)
{
    return _(qp_game_analysis_for(self->setup)->length_label);
}

/* Uses the Wilson score interval, which is also valid at 0 and 100%. */
QpRate qp_rate_of(guint count, guint total)
{
    double share = (double)count / total;
    double pull = z_95 * z_95 / total;
    double middle = (share + pull / 2) / (1 + pull);
    double half = z_95 * sqrt(share * (1 - share) / total + pull / 4 / total) / (1 + pull);

    return (QpRate){share, count > 0 ? middle - half : 0, count < total ? middle + half : 1};
}

QpRate qp_balance_rate(const QpBalance *self, guint count)
{
    guint n_finished = self->n_games - self->n_unfinished;
    if (self->is_endless)
        return qp_rate_of(count, self->n_games);

    return (QpRate){n_finished > 0 ? (double)count / n_finished : NAN,
                    qp_rate_of(count, self->n_games).low,
                    qp_rate_of(count + self->n_unfinished, self->n_games).high};
}

static gint64 percentile(const GArray *sorted, guint percent)
{
    return g_array_index(sorted, gint64, (gsize)(sorted->len - 1) * percent / 100);
}

QpDistribution qp_distribution_of(const GArray *sorted)
{
    double sum = 0;
    double squares = 0;

    for (guint i = 0; i < sorted->len; i++)
        sum += (double)g_array_index(sorted, gint64, i);

    double mean = sum / sorted->len;
    for (guint i = 0; i < sorted->len; i++)
        squares += pow((double)g_array_index(sorted, gint64, i) - mean, 2);
    return (QpDistribution){mean,
                            sqrt(squares / sorted->len),
                            percentile(sorted, 0),
                            percentile(sorted, 10),
                            percentile(sorted, 50),
                            percentile(sorted, 90),
                            percentile(sorted, 100)};
}

/* Returns the difference of two rates, with Newcombe's interval. */
static QpRate subtract(QpRate first, QpRate second)
{
    double gain = first.value - second.value;

    return (QpRate){gain, gain - hypot(first.value - first.low, second.high - second.value),
                    gain + hypot(first.high - first.value, second.value - second.low)};
}

QpRate qp_balance_first_move_advantage(const QpBalance *self)
{
    QpBalance led = {.n_games = self->n_second_first,
                     .n_unfinished = self->n_unfinished_second_first};
    guint first = self->wins[0];
    guint second = self->n_won_second_first;
    QpRate least = subtract(qp_rate_of(first, self->n_games),
                            qp_rate_of(second + led.n_unfinished, led.n_games));
    QpRate most = subtract(qp_rate_of(first + self->n_unfinished, self->n_games),
                           qp_rate_of(second, led.n_games));

    return (QpRate){qp_balance_rate(self, first).value - qp_balance_rate(&led, second).value,
                    least.low, most.high};
}

bool qp_level_expects_win_rate(const QpLevel *level)
{
    return qp_level_attributes(level)->min_win_rate > 0 ||
           qp_level_attributes(level)->max_win_rate < 100;
}

static bool overlaps(QpRate rate, const QpLevelAttributes *attributes)
{
    return 100 * rate.high >= attributes->min_win_rate &&
           100 * rate.low <= attributes->max_win_rate;
}

QpExpectation qp_balance_compare(const QpBalance *self, const QpLevelAttributes *attributes)
{
    guint wins = self->wins[0];

    if (!overlaps(qp_balance_rate(self, wins), attributes))
        return QP_EXPECTATION_MISSED;
    return overlaps(qp_rate_of(wins, self->n_games), attributes) &&
                   overlaps(qp_rate_of(wins + self->n_unfinished, self->n_games), attributes)
               ? QP_EXPECTATION_MET
               : QP_EXPECTATION_UNDECIDED;
}
