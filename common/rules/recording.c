#include "rules/recording.h"

#include "base/i18n.h"
#include "base/text.h"

#include <string.h>

static bool play_line(QpState *state, const char *line, GError **error)
{
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(QpAction));
    if (!state->setup->ruleset->parse(state->setup, line, actions, error))
        return false;

    for (guint i = 0; i < actions->len; i++) {
        if (!qp_state_apply(state, g_array_index(actions, QpAction, i), NULL, error))
            return false;
    }
    return true;
}

bool qp_recording_play(QpState *state, const char *text, int first_line, QpProblems *problems)
{
    QpSpan span;

    for (int number = first_line; qp_text_next_line(&text, &span); number++) {
        g_autofree char *line = g_strndup(span.start, span.length);
        line[strcspn(line, "#")] = '\0';
        g_autoptr(GError) error = NULL;
        if (*qp_text_skip_space(line) == '\0' || play_line(state, line, &error))
            continue;

        g_autofree char *excerpt = qp_text_excerpt(g_strchomp(g_strdelimit(line, "\t", ' ')));
        qp_problems_add(problems, QP_CHECK_ILLEGAL_ACTION, number, _("cannot play \"%s\": %s"),
                        excerpt, error->message);
        return false;
    }
    return true;
}
