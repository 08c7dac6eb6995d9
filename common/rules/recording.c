#include "rules/recording.h"

#include "base/bounds.h"
#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "model/respell.h"

#include <string.h>

enum {
    LETTERS_A_LINE = 70,
};

/* If one of several actions is refused, `line` becomes that action alone. */
static bool play_line(QpState *state, GString *line, GArray *played, GError **error)
{
    const QpRuleset *ruleset = state->setup->ruleset;
    g_autoptr(GArray) actions = qp_actions_new();
    if (!ruleset->parse(state->setup, line->str, actions, error))
        return false;
    if (state->n_actions + actions->len > QP_MAX_ACTIONS)
        return qp_refuse(error, _("it passes the limit of %d actions"), QP_MAX_ACTIONS);

    for (guint i = 0; i < actions->len; i++) {
        QpAction action = g_array_index(actions, QpAction, i);
        action = ruleset->complete != NULL ? ruleset->complete(state, action) : action;
        if (!qp_state_apply(state, action, NULL, error)) {
            if (actions->len > 1) {
                ruleset->format(state->setup, action, g_string_truncate(line, 0));
                g_prefix_error(error, _("at action %u, "), state->n_actions + 1);
            }
            return false;
        }
        if (played != NULL)
            g_array_append_val(played, action);
    }
    return true;
}

/* Takes one line without its comment, and those that it runs on into. Returns how many. */
static int take_lines(const QpRuleset *ruleset, const char **text, GString *out)
{
    int count = 0;
    int depth = 0;
    QpSpan span;

    g_string_truncate(out, 0);
    while (qp_text_next_line(text, &span)) {
        const char *comment = memchr(span.start, '#', span.length);
        gsize start = out->len;

        count++;
        g_string_append_len(out, span.start,
                            comment != NULL ? comment - span.start : (gssize)span.length);
        if (ruleset->runs_on == NULL || !ruleset->runs_on(out->str + start, &depth))
            break;
    }
    return count;
}

bool qp_recording_play(QpState *state, const char *text, int first_line, GArray *played,
                       QpProblems *problems)
{
    g_autoptr(GString) line = g_string_new(NULL);

    for (int number = first_line, taken;
         (taken = take_lines(state->setup->ruleset, &text, line)) > 0; number += taken) {
        g_autoptr(GError) error = NULL;
        if (*qp_text_skip_space(line->str) == '\0' || play_line(state, line, played, &error))
            continue;

        g_autofree char *excerpt = qp_text_excerpt(g_strchomp(g_strdelimit(line->str, "\t", ' ')));
        qp_problems_add(problems, QP_CHECK_ILLEGAL_ACTION, number, _("cannot play \"%s\": %s"),
                        excerpt, error->message);
        return false;
    }
    return true;
}

char *qp_recording_write(const QpSetup *setup, const GArray *actions, bool wraps)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < actions->len; i++) {
        if (i > 0 && (setup->ruleset->verbs != NULL || (wraps && i % LETTERS_A_LINE == 0)))
            g_string_append_c(text, '\n');
        setup->ruleset->format(setup, g_array_index(actions, QpAction, i), text);
    }
    return g_string_free(text, FALSE);
}

typedef struct {
    const QpRuleset *ruleset;
    const QpRewrite *edit;
} Rewriter;

static QpRecord *rewrite_solution(const QpRecord *solution, gpointer data)
{
    const Rewriter *rewriter = data;
    g_autoptr(GString) text = g_string_new(NULL);

    for (const char *line = solution->text; line != NULL && *line != '\0';) {
        gsize code_length = strcspn(line, "#\n");
        gsize length = strcspn(line, "\n");
        g_autofree char *code = g_strndup(line, code_length);

        length += line[length] == '\n';
        rewriter->ruleset->rewrite(rewriter->ruleset->verbs, code, rewriter->edit, text);
        g_string_append_len(text, line + code_length, (gssize)(length - code_length));
        line += length;
    }
    return solution->text == NULL || g_str_equal(text->str, solution->text)
               ? qp_record_ref(solution)
               : qp_record_with_text(solution, text->str);
}

void qp_recordings_rewrite(QpLevel *level, const QpRewrite *edit)
{
    qp_level_map(level, QP_SECTION_SOLUTIONS, rewrite_solution,
                 &(Rewriter){qp_ruleset_of(level), edit});
}
