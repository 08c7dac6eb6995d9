/* Tactics actions as text, such as "move 0,2 4,2". */
#include "rules/tactics/private.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

static const char *const verbs[] = {
    [QP_TACTICS_MOVE] = "move",
    [QP_TACTICS_ATTACK] = "attack",
    [QP_TACTICS_PUSH] = "push",
    [QP_TACTICS_END] = "end",
    NULL,
};

static char *take_word(const char **cursor)
{
    const char *start = qp_text_skip_space(*cursor);
    const char *end = start;
    while (*end != '\0' && !g_unichar_isspace(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    *cursor = end;
    return g_strndup(start, (gsize)(end - start));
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
    if (action.verb != QP_TACTICS_END &&
        !(qp_cell_scan(&line, &action.from) && qp_cell_scan(&line, &action.to)))
        return qp_refuse(error, _("expected two cells, as in \"%s 3,2 4,2\""), verbs[action.verb]);
    if (*qp_text_skip_space(line) != '\0')
        return qp_refuse(error, _("there is more text after the action; write one action a line"));

    g_array_append_val(actions, action);
    return true;
}

void qp_tactics_format(const QpSetup *setup, QpAction action, GString *out)
{
    g_string_append(out, verbs[action.verb]);
    if (action.verb != QP_TACTICS_END) {
        g_string_append_printf(out, " %d,%d %d,%d", action.from.x, action.from.y, action.to.x,
                               action.to.y);
    }
}
