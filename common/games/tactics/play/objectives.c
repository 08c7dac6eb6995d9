#include "games/tactics/play/objectives.h"

#include "base/i18n.h"
#include "games/tactics/rules/tactics.h"
#include "play/captions.h"

#include <string.h>

enum {
    MAX_LINES = 100,
    MAX_BYTES = 8000,
};

/* Describes one objective: as an order if it wins, and as a statement if it loses. */
static char *describe_part(const QpState *state, const QpCompiledObjective *objective)
{
    const QpRecord *place =
        objective->record != NULL
            ? qp_index_look_up(state->setup->index, &qp_zone_type, objective->record->zone)
            : NULL;
    g_autofree char *unit = objective->unit >= 0
                                ? qp_caption_for(&qp_tactics_card(state, objective->unit)->named)
                                : NULL;
    const char *zone = place != NULL ? qp_named_label((const QpNamed *)place) : NULL;
    int amount = objective->record != NULL ? objective->record->amount : 0;
    bool loses = objective->role == QP_ROLE_LOSE;

    if (objective->record != NULL && objective->record->named.name != NULL)
        return g_strdup(qp_named_label(&objective->record->named));
    switch (objective->kind) {
    case QP_OBJECTIVE_DEFEAT:
        return g_strdup_printf(loses ? _("%s falls") : _("Defeat %s"), unit);
    case QP_OBJECTIVE_PROTECT:
        return g_strdup_printf(loses ? _("%s is alive") : _("Keep %s alive"), unit);
    case QP_OBJECTIVE_SURVIVE:
        return g_strdup_printf(
            loses ? ngettext("%d round passes", "%d rounds pass", (gulong)amount)
                  : ngettext("Survive %d round", "Survive %d rounds", (gulong)amount),
            amount);
    case QP_OBJECTIVE_WITHIN:
        return g_strdup_printf(ngettext("Within %d round", "Within %d rounds", (gulong)amount),
                               amount);
    case QP_OBJECTIVE_REACH:
        if (unit != NULL)
            return g_strdup_printf(loses ? _("%s reaches %s") : _("Bring %s to %s"), unit, zone);
        return g_strdup_printf(loses ? _("A unit enters %s") : _("Reach %s"), zone);
    case QP_OBJECTIVE_FILL_GOALS:
        return g_strdup(loses ? _("Every goal has a crate") : _("Put a crate on every goal"));
    case QP_OBJECTIVE_ALL:
        return g_strdup(_("All of these:"));
    case QP_OBJECTIVE_ANY:
        return g_strdup(_("Any of these:"));
    default:
        return g_strdup(loses ? _("Every enemy is routed") : _("Rout every enemy"));
    }
}

/* Returns whether to list an objective for a side. Teams share those that win, but no others. */
static bool concerns(const QpState *state, const QpCompiledObjective *whole, int side,
                     QpObjectiveRole role)
{
    return whole->role == role && qp_objective_progress(state, whole)->is_active &&
           (role == QP_ROLE_WIN ? qp_setup_allied(state->setup, whole->side, side)
                                : whole->side == side);
}

static void append_objective(const QpState *state, const QpCompiledObjective *objective,
                             GString *text, bool is_part)
{
    if (objective->n_descendants == 0 || objective->record->named.name != NULL) {
        g_autofree char *words = describe_part(state, objective);
        g_string_append(text, words);
        return;
    }
    g_string_append(text, is_part ? "(" : "");
    for (const QpCompiledObjective *part = objective + 1;
         part < qp_objective_next_sibling(objective); part = qp_objective_next_sibling(part)) {
        if (part > objective + 1)
            g_string_append(text, objective->kind == QP_OBJECTIVE_ALL ? " + " : _(", or: "));
        append_objective(state, part, text, true);
    }
    g_string_append(text, is_part ? ")" : "");
}

char *qp_tactics_describe_objective(const QpState *state, int side)
{
    const QpTacticsSetup *battle = qp_tactics_setup(state);
    GString *text = g_string_new(NULL);
    const char *separator = " · ";

    if (battle->options->rounds > 0)
        g_string_printf(text, _("Round %d of %d"), state->round, battle->options->rounds);
    else
        g_string_printf(text, _("Round %d"), state->round);
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
         objective < qp_tactics_objectives_end(state);
         objective = qp_objective_next_sibling(objective)) {
        if (concerns(state, objective, side, QP_ROLE_WIN)) {
            append_objective(state, objective, g_string_append(text, separator), false);
            separator = _(", or: ");
        }
    }
    return g_string_free(text, FALSE);
}

/* Limits the list's size, since it is rebuilt whenever the pointer moves to another cell. */
static bool is_full(const GArray *lines)
{
    gsize bytes = 0;

    for (guint i = 0; i < lines->len; i++)
        bytes += strlen(g_array_index(lines, QpObjectiveLine, i).text);
    return lines->len >= MAX_LINES || bytes >= MAX_BYTES;
}

/* Whether an objective that is not met never can be. */
static bool has_failed(const QpState *state, const QpCompiledObjective *objective)
{
    int n_parts = 0;
    int n_failed = 0;

    if (qp_objective_is_met(state, objective))
        return false;
    for (const QpCompiledObjective *part = objective + 1;
         part < qp_objective_next_sibling(objective); part = qp_objective_next_sibling(part)) {
        n_parts++;
        n_failed += has_failed(state, part);
    }
    if (n_parts > 0)
        return n_failed >= (objective->kind == QP_OBJECTIVE_ALL ? 1 : n_parts);
    return objective->kind == QP_OBJECTIVE_PROTECT || objective->kind == QP_OBJECTIVE_WITHIN;
}

/* A bonus takes one line, since the verdict repeats it. */
static char *describe_line(const QpState *state, const QpCompiledObjective *objective)
{
    if (objective->role != QP_ROLE_BONUS)
        return describe_part(state, objective);

    GString *text = g_string_new(NULL);
    append_objective(state, objective, text, false);
    return g_string_free(text, FALSE);
}

static void list_objective(const QpState *state, const QpCompiledObjective *objective, int depth,
                           GArray *lines)
{
    bool is_met = qp_objective_is_met(state, objective);
    bool is_forfeit = objective->role == QP_ROLE_BONUS && state->status != QP_STATUS_PLAYING &&
                      state->winner != state->setup->teams[objective->side];
    QpObjectiveLine line = {describe_line(state, objective),
                            is_met ? QP_OBJECTIVE_LINE_MET : QP_OBJECTIVE_LINE_OPEN, depth,
                            objective->role};

    if (objective->role == QP_ROLE_LOSE ? is_met : has_failed(state, objective) || is_forfeit)
        line.kind = QP_OBJECTIVE_LINE_FAILED;
    g_array_append_val(lines, line);
    if (objective->role == QP_ROLE_BONUS)
        return;
    for (const QpCompiledObjective *part = objective + 1;
         part < qp_objective_next_sibling(objective) && !is_full(lines);
         part = qp_objective_next_sibling(part))
        list_objective(state, part, depth + 1, lines);
}

void qp_tactics_list_objectives(const QpState *state, int side, GArray *lines)
{
    static const char *const headings[] = {[QP_ROLE_WIN] = N_("To win"),
                                           [QP_ROLE_LOSE] = N_("You lose if"),
                                           [QP_ROLE_BONUS] = N_("Bonus")};

    for (QpObjectiveRole role = QP_ROLE_WIN; role <= QP_ROLE_BONUS; role++) {
        bool is_first = true;
        for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
             objective < qp_tactics_objectives_end(state);
             objective = qp_objective_next_sibling(objective)) {
            if (!concerns(state, objective, side, role))
                continue;
            if (is_full(lines)) {
                g_array_append_vals(
                    lines, &(QpObjectiveLine){g_strdup(_("And more…")), QP_OBJECTIVE_LINE_HEADING},
                    1);
                return;
            }
            if (is_first || role == QP_ROLE_WIN)
                g_array_append_vals(
                    lines,
                    &(QpObjectiveLine){g_strdup(is_first ? _(headings[role]) : _("Or")),
                                       QP_OBJECTIVE_LINE_HEADING},
                    1);
            list_objective(state, objective, 0, lines);
            is_first = false;
        }
    }
    if (lines->len <= 2)
        g_array_set_size(lines, 0);
}

char *qp_tactics_describe_result(const QpState *state)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, _("in round %d"), state->round);
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(state);
         objective < qp_tactics_objectives_end(state);
         objective = qp_objective_next_sibling(objective)) {
        if (concerns(state, objective, 0, QP_ROLE_LOSE) &&
            qp_objective_progress(state, objective)->has_lost)
            append_objective(state, objective, g_string_append(text, " · "), false);
    }
    return g_string_free(text, FALSE);
}
