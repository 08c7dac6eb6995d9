#include "games/tactics/play/objectives.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "games/tactics/rules/tactics.h"

#include <string.h>

enum {
    MOST_LINES = 100,
    MOST_BYTES = 8000,
};

/* An order for what wins, and a statement for what loses. */
static char *describe_aim(const QpState *state, const QpAim *aim)
{
    const QpRecord *place = aim->record != NULL ? qp_index_look_up(state->setup->index,
                                                                   &qp_zone_type, aim->record->zone)
                                                : NULL;
    g_autofree char *unit =
        aim->unit >= 0 ? qp_caption_for(&qp_tactics_card(state, aim->unit)->named) : NULL;
    const char *zone = place != NULL ? qp_named_label((const QpNamed *)place) : NULL;
    int amount = aim->record != NULL ? aim->record->amount : 0;
    bool loses = aim->role == QP_ROLE_LOSE;

    if (aim->record != NULL && aim->record->named.name != NULL)
        return g_strdup(qp_named_label(&aim->record->named));
    switch (aim->kind) {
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
    case QP_OBJECTIVE_CRATES:
        return g_strdup(loses ? _("Every goal has a crate") : _("Put a crate on every goal"));
    case QP_OBJECTIVE_ALL:
        return g_strdup(_("All of these:"));
    case QP_OBJECTIVE_ANY:
        return g_strdup(_("Any of these:"));
    default:
        return g_strdup(loses ? _("Every enemy is routed") : _("Rout every enemy"));
    }
}

/* A side wins by its team's objectives too, but loses only by its own. */
static bool concerns(const QpState *state, const QpAim *whole, int side, QpObjectiveRole role)
{
    return whole->role == role && qp_aim_progress(state, whole)->is_active &&
           (role == QP_ROLE_WIN ? qp_setup_allied(state->setup, whole->side, side)
                                : whole->side == side);
}

static void append_aim(const QpState *state, const QpAim *aim, GString *text, bool is_part)
{
    if (aim->n_below == 0 || aim->record->named.name != NULL) {
        g_autofree char *words = describe_aim(state, aim);
        g_string_append(text, words);
        return;
    }
    g_string_append(text, is_part ? "(" : "");
    for (const QpAim *part = aim + 1; part < qp_aim_next(aim); part = qp_aim_next(part)) {
        if (part > aim + 1)
            g_string_append(text, aim->kind == QP_OBJECTIVE_ALL ? " + " : _(", or: "));
        append_aim(state, part, text, true);
    }
    g_string_append(text, is_part ? ")" : "");
}

char *qp_tactics_describe_objective(const QpState *state, int side)
{
    const QpBattle *battle = qp_battle(state);
    GString *text = g_string_new(NULL);
    const char *separator = " · ";

    if (battle->options->rounds > 0)
        g_string_printf(text, _("Round %d of %d"), state->round, battle->options->rounds);
    else
        g_string_printf(text, _("Round %d"), state->round);
    for (const QpAim *aim = qp_tactics_first_aim(state); aim < qp_tactics_end_of_aims(state);
         aim = qp_aim_next(aim)) {
        if (concerns(state, aim, side, QP_ROLE_WIN)) {
            append_aim(state, aim, g_string_append(text, separator), false);
            separator = _(", or: ");
        }
    }
    return g_string_free(text, FALSE);
}

/* The list is made and laid out anew whenever the pointer moves, so its size is bounded. */
static bool is_full(const GArray *lines)
{
    gsize bytes = 0;

    for (guint i = 0; i < lines->len; i++)
        bytes += strlen(g_array_index(lines, QpAimLine, i).words);
    return lines->len >= MOST_LINES || bytes >= MOST_BYTES;
}

static void list_aim(const QpState *state, const QpAim *aim, int depth, GArray *lines)
{
    bool is_met = qp_aim_is_met(state, aim);
    bool cannot_recover = aim->kind == QP_OBJECTIVE_PROTECT || aim->kind == QP_OBJECTIVE_WITHIN;
    bool is_forfeit = aim->role == QP_ROLE_BONUS && state->status != QP_STATUS_PLAYING &&
                      state->winner != state->setup->teams[aim->side];
    QpAimLine line = {describe_aim(state, aim), is_met ? QP_AIM_MET : QP_AIM_OPEN, depth};

    if (aim->role == QP_ROLE_LOSE ? is_met : (!is_met && cannot_recover) || is_forfeit)
        line.standing = QP_AIM_FAILED;
    g_array_append_val(lines, line);
    for (const QpAim *part = aim + 1; part < qp_aim_next(aim) && !is_full(lines);
         part = qp_aim_next(part))
        list_aim(state, part, depth + 1, lines);
}

void qp_tactics_list_objectives(const QpState *state, int side, GArray *lines)
{
    static const char *const headings[] = {[QP_ROLE_WIN] = N_("To win"),
                                           [QP_ROLE_LOSE] = N_("You lose if"),
                                           [QP_ROLE_BONUS] = N_("Bonus")};

    for (QpObjectiveRole role = QP_ROLE_WIN; role <= QP_ROLE_BONUS; role++) {
        bool is_first = true;
        for (const QpAim *aim = qp_tactics_first_aim(state); aim < qp_tactics_end_of_aims(state);
             aim = qp_aim_next(aim)) {
            if (!concerns(state, aim, side, role))
                continue;
            if (is_full(lines)) {
                g_array_append_vals(lines, &(QpAimLine){g_strdup(_("And more…")), QP_AIM_HEADING},
                                    1);
                return;
            }
            if (is_first || role == QP_ROLE_WIN)
                g_array_append_vals(
                    lines,
                    &(QpAimLine){g_strdup(is_first ? _(headings[role]) : _("Or")), QP_AIM_HEADING},
                    1);
            list_aim(state, aim, 0, lines);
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
    for (const QpAim *aim = qp_tactics_first_aim(state); aim < qp_tactics_end_of_aims(state);
         aim = qp_aim_next(aim)) {
        if (concerns(state, aim, 0, QP_ROLE_LOSE) && qp_aim_progress(state, aim)->has_lost)
            append_aim(state, aim, g_string_append(text, " · "), false);
    }
    return g_string_free(text, FALSE);
}
