#include "cli/balance-report.h"

#include "base/i18n.h"
#include "cli/command.h"
#include "rules/describe.h"

#include <math.h>

static void write_outcome(GString *out, const QpEndingRate *outcome)
{
    QpRate rate = outcome->rate;

    if (isnan(rate.value))
        qp_append_line(out, _("     ?  (%4.1f to %5.1f)  %s"), 100 * rate.low, 100 * rate.high,
                       outcome->name);
    else
        qp_append_line(out, _("%5.1f%%  (%4.1f to %5.1f)  %s"), 100 * rate.value, 100 * rate.low,
                       100 * rate.high, outcome->name);
}

static void write_first_move(GString *out, QpRate gain)
{
    if (isnan(gain.value))
        qp_append_line(out, "%s",
                       _("First-move advantage: unknown, since the games were not finished"));
    else
        qp_append_line(out, _("First-move advantage: %+.1f points (%+.1f to %+.1f)"),
                       100 * gain.value, 100 * gain.low, 100 * gain.high);
}

static void write_expectation(GString *out, const QpBalance *balance)
{
    const QpLevelAttributes *attributes = qp_level_attributes(balance->setup->level);
    QpExpectation expectation = qp_balance_compare(balance, attributes);

    qp_append_line(
        out,
        expectation == QP_EXPECTATION_MET
            ? _("That agrees with the expected win rate of %d to %d%%.")
        : expectation == QP_EXPECTATION_MISSED
            ? _("That misses the expected win rate of %d to %d%%.")
            : _("Too many games are unfinished to check the expected win rate of %d to %d%%."),
        attributes->min_win_rate, attributes->max_win_rate);
}

static void write_outcomes(GString *out, const QpBalance *balance)
{
    g_autoptr(GArray) outcomes = qp_balance_endings(balance);
    g_autofree char *unfinished = qp_balance_describe_unfinished(balance);

    qp_append_line(g_string_append_c(out, '\n'), "%s",
                   /* xgettext:no-c-format */
                   _("Outcomes, with 95% confidence intervals:"));
    for (guint i = 0; i < outcomes->len; i++)
        write_outcome(out, &g_array_index(outcomes, QpEndingRate, i));
    if (unfinished != NULL)
        qp_append_line(out, "%s", unfinished);
    g_string_append_c(out, '\n');
    if (qp_level_expects_win_rate(balance->setup->level))
        write_expectation(out, balance);
    if (balance->n_second_first > 0)
        write_first_move(out, qp_balance_first_move_advantage(balance));
}

static void write_distribution(GString *out, const char *name, const GArray *sorted)
{
    QpDistribution distribution = qp_distribution_of(sorted);

    qp_append_line(out,
                   _("%s: mean %.1f, deviation %.1f, median %.0f; 80%% from %.0f to %.0f, all from "
                     "%.0f to %.0f"),
                   name, distribution.mean, distribution.deviation, (double)distribution.median,
                   (double)distribution.tenth, (double)distribution.ninetieth,
                   (double)distribution.least, (double)distribution.most);
}

static void write_usage(GString *out, const QpBalance *balance, const QpRecordType *type)
{
    g_autoptr(GArray) entries = qp_balance_usage(balance, type);
    bool is_card = type == &qp_card_type;
    double n_games = balance->n_games;

    if (entries->len > 0)
        qp_append_line(g_string_append_c(out, '\n'), "%s",
                       is_card ? _("   Uses  Damage    Lost  Card, in an average game")
                               : _("   Uses  Damage  Skill, in an average game"));
    for (guint i = 0; i < entries->len; i++) {
        const QpUsageEntry *entry = &g_array_index(entries, QpUsageEntry, i);
        g_string_append_printf(out, "%7.2f %7.2f ", (double)entry->usage.uses / n_games,
                               (double)entry->usage.damage / n_games);
        if (is_card)
            g_string_append_printf(out, "%7.2f ", (double)entry->usage.deaths / n_games);
        qp_append_line(out, " %s", entry->named->id);
    }
}

static void write_lengths(GString *out, const QpBalance *balance)
{
    const char *label = qp_balance_length_label(balance);
    /* Translators: %s is a heading such as "Rounds". */
    g_autofree char *lower_bound = g_strdup_printf(_("%s, at least"), label);

    write_distribution(out, balance->n_unfinished > 0 ? lower_bound : label, balance->lengths);
}

void qp_balance_print_text(const QpBalance *balance, QpSimulateOptions simulation)
{
    g_autoptr(GString) out = g_string_new(NULL);

    qp_append_line(out, "%s", qp_level_title(balance->setup->level));
    qp_append_line(out,
                   ngettext("%u game at %s strength from seed %u; %u distinct.",
                            "%u games at %s strength from seed %u; %u distinct.", balance->n_games),
                   balance->n_games, qp_strength_keywords[simulation.strength], simulation.seed,
                   balance->n_distinct);
    if (qp_balance_caveat(balance) != NULL)
        qp_append_line(out, "%s", qp_balance_caveat(balance));
    write_outcomes(out, balance);
    write_lengths(out, balance);
    if (qp_balance_has_scores(balance))
        write_distribution(out, _("Score"), balance->scores);
    write_usage(out, balance, &qp_card_type);
    write_usage(out, balance, &qp_skill_type);
    fputs(out->str, stdout);
}

static void add_rate(json_t *object, const char *key, QpRate rate)
{
    qp_json_add_decimal(object, key, rate.value);
    qp_json_add_decimal(object, "low", rate.low);
    qp_json_add_decimal(object, "high", rate.high);
}

static void add_distribution(json_t *parent, const char *key, const GArray *sorted)
{
    QpDistribution distribution = qp_distribution_of(sorted);
    json_t *object = qp_json_add_object(parent, key);

    qp_json_add_decimal(object, "mean", distribution.mean);
    qp_json_add_decimal(object, "deviation", distribution.deviation);
    qp_json_add_number(object, "min", distribution.least);
    qp_json_add_number(object, "p10", distribution.tenth);
    qp_json_add_number(object, "median", distribution.median);
    qp_json_add_number(object, "p90", distribution.ninetieth);
    qp_json_add_number(object, "max", distribution.most);
}

static void add_usage(json_t *parent, const char *key, const QpBalance *balance,
                      const QpRecordType *type)
{
    g_autoptr(GArray) entries = qp_balance_usage(balance, type);

    json_t *array = qp_json_add_array(parent, key);
    for (guint i = 0; i < entries->len; i++) {
        const QpUsageEntry *entry = &g_array_index(entries, QpUsageEntry, i);
        json_t *object = qp_json_append_object(array);
        qp_json_add_string(object, "id", entry->named->id);
        qp_json_add_number(object, "uses", entry->usage.uses);
        qp_json_add_number(object, "damage", entry->usage.damage);
        if (type == &qp_card_type)
            qp_json_add_number(object, "lost", entry->usage.deaths);
    }
}

void qp_balance_print_json(const QpBalance *balance, QpSimulateOptions simulation)
{
    json_auto_t *object = json_object();

    qp_json_add_number(object, "games", balance->n_games);
    qp_json_add_number(object, "distinct", balance->n_distinct);
    qp_json_add_number(object, "seed", simulation.seed);
    qp_json_add_string(object, "strength", qp_strength_keywords[simulation.strength]);

    json_t *sides = qp_json_add_array(object, "sides");
    for (int side = 0; side < balance->setup->n_sides; side++) {
        json_t *entry = qp_json_append_object(sides);
        qp_json_add_string(entry, "id", qp_setup_side(balance->setup, side)->named.id);
        qp_json_add_number(entry, "wins", balance->wins[side]);
        add_rate(entry, "rate", qp_balance_rate(balance, balance->wins[side]));
    }
    qp_json_add_number(object, "draws", balance->n_draws);
    qp_json_add_number(object, "losses", balance->n_lost);
    qp_json_add_number(object, "unfinished", balance->n_unfinished);
    if (qp_level_expects_win_rate(balance->setup->level))
        qp_json_add_bool(object, "as_expected",
                         qp_balance_compare(balance, qp_level_attributes(balance->setup->level)) !=
                             QP_EXPECTATION_MISSED);
    if (balance->n_second_first > 0) {
        json_t *first_move = qp_json_add_object(object, "first_move");
        add_rate(first_move, "advantage", qp_balance_first_move_advantage(balance));
        qp_json_add_number(first_move, "games", balance->n_second_first);
        qp_json_add_number(first_move, "unfinished", balance->n_unfinished_second_first);
    }
    add_distribution(object, "length", balance->lengths);
    add_distribution(object, "score", balance->scores);
    add_usage(object, "cards", balance, &qp_card_type);
    add_usage(object, "skills", balance, &qp_skill_type);
    qp_print_json(object);
}
