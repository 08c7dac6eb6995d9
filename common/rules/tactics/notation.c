/* Tactics actions as text, such as "move 0,2 4,2". */
#include "rules/tactics/private.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

static const char *const verbs[] = {
    [QP_TACTICS_MOVE] = "move", [QP_TACTICS_ATTACK] = "attack",
    [QP_TACTICS_PUSH] = "push", [QP_TACTICS_END] = "end",
    [QP_TACTICS_USE] = "use",   [QP_TACTICS_PLACE] = "place",
    [QP_TACTICS_CAST] = "cast", NULL,
};

/* What follows each verb: f is `from`, t is `to`, s a skill and c a card. */
static const struct {
    const char *parts, *example;
} forms[] = {
    [QP_TACTICS_MOVE] = {"ft", "3,2 4,2"},       [QP_TACTICS_ATTACK] = {"ft", "3,2 4,2"},
    [QP_TACTICS_PUSH] = {"ft", "3,2 4,2"},       [QP_TACTICS_END] = {"", ""},
    [QP_TACTICS_USE] = {"fst", "3,2 blast 5,2"}, [QP_TACTICS_PLACE] = {"tc", "3,2 guard"},
    [QP_TACTICS_CAST] = {"tc", "3,2 fireball"},
};

static const QpRecordType *type_of(char part)
{
    return part == 's' ? &qp_skill_type : &qp_card_type;
}

static char *take_word(const char **cursor)
{
    const char *start = qp_text_skip_space(*cursor);
    const char *end = start;
    while (*end != '\0' && !g_unichar_isspace(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    *cursor = end;
    return g_strndup(start, (gsize)(end - start));
}

static bool parse_part(const QpSetup *setup, char part, const char **cursor, QpAction *action,
                       GError **error)
{
    bool is_cell = part == 'f' || part == 't';
    if (*qp_text_skip_space(*cursor) == '\0' ||
        (is_cell && !qp_cell_scan(cursor, part == 'f' ? &action->from : &action->to)))
        return qp_refuse(error, _("expected the form \"%s %s\""), verbs[action->verb],
                         forms[action->verb].example);
    if (is_cell)
        return true;

    g_autofree char *id = take_word(cursor);
    action->ref = qp_index_find(setup->index, type_of(part), id);
    if (action->ref >= 0)
        return true;

    g_autofree const char **ids = qp_index_ids(setup->index, type_of(part));
    g_autofree char *message = qp_text_suggest(
        g_strdup_printf(_("the level has no such %s"), type_of(part)->element), ids, id);
    return qp_refuse(error, "%s", message);
}

bool qp_tactics_parse(const QpSetup *setup, const char *line, GArray *actions, GError **error)
{
    g_autofree char *word = take_word(&line);
    QpAction action = {.verb = qp_text_find_keyword(verbs, word)};

    if (action.verb < 0) {
        g_autofree char *known = g_strjoinv(", ", (char **)verbs);
        g_autofree char *message =
            qp_text_suggest(g_strdup_printf(_("expected one of: %s"), known), verbs, word);
        return qp_refuse(error, "%s", message);
    }
    for (const char *part = forms[action.verb].parts; *part != '\0'; part++) {
        if (!parse_part(setup, *part, &line, &action, error))
            return false;
    }
    if (*qp_text_skip_space(line) != '\0')
        return qp_refuse(error, _("there is more text after the action; write one action a line"));

    g_array_append_val(actions, action);
    return true;
}

void qp_tactics_format(const QpSetup *setup, QpAction action, GString *out)
{
    g_string_append(out, verbs[action.verb]);
    for (const char *part = forms[action.verb].parts; *part != '\0'; part++) {
        QpCell cell = *part == 'f' ? action.from : action.to;
        if (*part == 'f' || *part == 't')
            g_string_append_printf(out, " %d,%d", cell.x, cell.y);
        else
            g_string_append_printf(out, " %s",
                                   qp_index_get(setup->index, type_of(*part), action.ref)->id);
    }
}
