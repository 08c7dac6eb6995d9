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

static void write_spread(GString *out, const char *name, const GArray *sorted)
{
    QpDistribution spread = qp_distribution_of(sorted);

    qp_append_line(out,
                   _("%s: mean %.1f, deviation %.1f, median %.0f; 80%% from %.0f to %.0f, all from "
                     "%.0f to %.0f"),
                   name, spread.mean, spread.deviation, (double)spread.median, (double)spread.tenth,
                   (double)spread.ninetieth, (double)spread.least, (double)spread.most);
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

static const char *name_lengths(const QpBalance *balance)
{
    if (balance->setup->n_sides == 1)
        return balance->n_unfinished > 0 ? _("Shapes, at least") : _("Shapes");
    return balance->n_unfinished > 0 ? _("Rounds, at least") : _("Rounds");
}

void qp_balance_print_text(const QpBalance *balance, QpSimulateOptions trials)
{
    g_autoptr(GString) out = g_string_new(NULL);

    qp_append_line(out, "%s", qp_level_title(balance->setup->level));
    qp_append_line(out,
                   ngettext("%u game at %s strength from seed %u; %u distinct.",
                            "%u games at %s strength from seed %u; %u distinct.", balance->n_games),
                   balance->n_games, qp_strength_keywords[trials.strength], trials.seed,
                   balance->n_distinct);
    if (qp_balance_caveat(balance) != NULL)
        qp_append_line(out, "%s", qp_balance_caveat(balance));
    write_outcomes(out, balance);
    write_spread(out, name_lengths(balance), balance->lengths);
    if (qp_balance_has_scores(balance))
        write_spread(out, _("Score"), balance->scores);
    write_usage(out, balance, &qp_card_type);
    write_usage(out, balance, &qp_skill_type);
    fputs(out->str, stdout);
}

static JsonBuilder *begin_object(JsonBuilder *builder, const char *key)
{
    return json_builder_begin_object(json_builder_set_member_name(builder, key));
}

static void add_rate(JsonBuilder *builder, const char *key, QpRate rate)
{
    if (isnan(rate.value))
        json_builder_add_null_value(json_builder_set_member_name(builder, key));
    else
        qp_json_add_decimal(builder, key, rate.value);
    qp_json_add_decimal(builder, "low", rate.low);
    qp_json_add_decimal(builder, "high", rate.high);
}

static void add_spread(JsonBuilder *builder, const char *key, const GArray *sorted)
{
    QpDistribution spread = qp_distribution_of(sorted);

    qp_json_add_decimal(begin_object(builder, key), "mean", spread.mean);
    qp_json_add_decimal(builder, "deviation", spread.deviation);
    qp_json_add_number(builder, "min", spread.least);
    qp_json_add_number(builder, "p10", spread.tenth);
    qp_json_add_number(builder, "median", spread.median);
    qp_json_add_number(builder, "p90", spread.ninetieth);
    qp_json_add_number(builder, "max", spread.most);
    json_builder_end_object(builder);
}

static void add_usage(JsonBuilder *builder, const char *key, const QpBalance *balance,
                      const QpRecordType *type)
{
    g_autoptr(GArray) entries = qp_balance_usage(balance, type);

    json_builder_begin_array(json_builder_set_member_name(builder, key));
    for (guint i = 0; i < entries->len; i++) {
        const QpUsageEntry *entry = &g_array_index(entries, QpUsageEntry, i);
        qp_json_add_string(json_builder_begin_object(builder), "id", entry->named->id);
        qp_json_add_number(builder, "uses", entry->usage.uses);
        qp_json_add_number(builder, "damage", entry->usage.damage);
        if (type == &qp_card_type)
            qp_json_add_number(builder, "lost", entry->usage.deaths);
        json_builder_end_object(builder);
    }
    json_builder_end_array(builder);
}

void qp_balance_print_json(const QpBalance *balance, QpSimulateOptions trials)
{
    g_autoptr(JsonBuilder) builder = json_builder_begin_object(json_builder_new());

    qp_json_add_number(builder, "games", balance->n_games);
    qp_json_add_number(builder, "distinct", balance->n_distinct);
    qp_json_add_number(builder, "seed", trials.seed);
    qp_json_add_string(builder, "strength", qp_strength_keywords[trials.strength]);
    json_builder_begin_array(json_builder_set_member_name(builder, "sides"));
    for (int side = 0; side < balance->setup->n_sides; side++) {
        qp_json_add_string(json_builder_begin_object(builder), "id",
                           qp_setup_side(balance->setup, side)->named.id);
        qp_json_add_number(builder, "wins", balance->wins[side]);
        add_rate(builder, "rate", qp_balance_rate(balance, balance->wins[side]));
        json_builder_end_object(builder);
    }
    json_builder_end_array(builder);
    qp_json_add_number(builder, "draws", balance->n_draws);
    qp_json_add_number(builder, "losses", balance->n_lost);
    qp_json_add_number(builder, "unfinished", balance->n_unfinished);
    if (qp_level_expects_win_rate(balance->setup->level))
        json_builder_add_boolean_value(
            json_builder_set_member_name(builder, "as_expected"),
            qp_balance_compare(balance, qp_level_attributes(balance->setup->level)) !=
                QP_EXPECTATION_MISSED);
    if (balance->n_second_first > 0) {
        add_rate(begin_object(builder, "first_move"), "advantage",
                 qp_balance_first_move_advantage(balance));
        qp_json_add_number(builder, "games", balance->n_second_first);
        qp_json_add_number(builder, "unfinished", balance->n_unfinished_second_first);
        json_builder_end_object(builder);
    }
    add_spread(builder, "length", balance->lengths);
    add_spread(builder, "score", balance->scores);
    add_usage(builder, "cards", balance, &qp_card_type);
    add_usage(builder, "skills", balance, &qp_skill_type);
    qp_print_json(json_builder_end_object(builder));
}
