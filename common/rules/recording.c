#include "rules/recording.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "model/rewrite-references.h"

#include <string.h>

enum {
    ACTIONS_PER_LINE = 70,
};

/* Plays one line. If it holds several actions and one is refused, `line` is set to that action. */
static bool play_line(QpState *state, GString *line, GArray *played, GError **error)
{
    const QpGameType *game_type = state->setup->game_type;
    g_autoptr(GArray) actions = qp_actions_new();
    if (!game_type->rules->parse(state->setup, line->str, actions, error))
        return false;
    if (state->n_actions + actions->len > QP_MAX_ACTIONS)
        return qp_refuse(error, _("it passes the limit of %d actions"), QP_MAX_ACTIONS);

    for (guint i = 0; i < actions->len; i++) {
        QpAction action = g_array_index(actions, QpAction, i);
        action =
            game_type->rules->complete != NULL ? game_type->rules->complete(state, action) : action;
        if (!qp_state_apply(state, action, NULL, error)) {
            if (actions->len > 1) {
                game_type->rules->format(state->setup, action, g_string_truncate(line, 0));
                g_prefix_error(error, _("at action %u, "), state->n_actions + 1);
            }
            return false;
        }
        if (played != NULL)
            g_array_append_val(played, action);
    }
    return true;
}

/*
 * Copies the next line and its continuation lines to `out`, without comments. Returns how many
 * lines it took.
 */
static int take_lines(const QpGameType *game_type, const char **text, GString *out)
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
        if (game_type->rules->line_continues == NULL ||
            !game_type->rules->line_continues(out->str + start, &depth))
            break;
    }
    return count;
}

bool qp_recording_play(QpState *state, const char *text, int first_line, GArray *played,
                       QpProblems *problems)
{
    return qp_recording_play_until(state, text, first_line, played, NULL, NULL, problems);
}

/* A line holds one action, or at most a million cheap ones, so stopping between lines is enough. */
bool qp_recording_play_until(QpState *state, const char *text, int first_line, GArray *played,
                             QpShouldStop should_stop, gpointer data, QpProblems *problems)
{
    g_autoptr(GString) line = g_string_new(NULL);

    for (int number = first_line, taken;
         (taken = take_lines(state->setup->game_type, &text, line)) > 0; number += taken) {
        g_autoptr(GError) error = NULL;
        if (should_stop != NULL && should_stop(data))
            return false;
        if (*qp_text_skip_space(line->str) == '\0' || play_line(state, line, played, &error))
            continue;

        g_autofree char *excerpt = qp_text_excerpt(g_strchomp(g_strdelimit(line->str, "\t", ' ')));
        qp_problems_add(problems, &qp_illegal_action_check, number, _("cannot play \"%s\": %s"),
                        excerpt, error->message);
        return false;
    }
    return true;
}

char *qp_recording_write(const QpSetup *setup, const GArray *actions, bool wraps)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < actions->len; i++) {
        if (i > 0 &&
            (!setup->game_type->rules->writes_letters || (wraps && i % ACTIONS_PER_LINE == 0)))
            g_string_append_c(text, '\n');
        setup->game_type->rules->format(setup, g_array_index(actions, QpAction, i), text);
    }
    return g_string_free(text, FALSE);
}

typedef struct {
    const QpGameType *game_type;
    const QpRewrite *edit;
    const QpSetup *old, *moved; /* NULL, unless solutions are replayed on both boards */
} Rewriter;

/*
 * Appends a line with `action` in place of the one that it holds, keeping the white space around
 * it.
 */
static void append_replaced_action(GString *out, const QpSetup *setup, const char *line,
                                   QpAction action)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(line));

    g_string_append_len(out, line, qp_text_skip_space(line) - line);
    setup->game_type->rules->format(setup, action, out);
    g_string_append(out, line + strlen(trimmed));
}

/*
 * Plays a line on the old board and `rewritten` on the new one, and corrects `rewritten` if its
 * effect differs. Returns false if either cannot be played.
 */
static bool play_on_both(QpState *old, const char *line, QpTransform transform, QpState *moved,
                         GString *rewritten)
{
    const QpGameType *game_type = old->setup->game_type;
    g_autoptr(GArray) actions = qp_actions_new();
    g_autoptr(QpState) before = qp_state_copy(old);

    if (!game_type->rules->parse(old->setup, line, actions, NULL) ||
        !game_type->rules->parse(moved->setup, rewritten->str, actions, NULL) ||
        !qp_state_apply(old, g_array_index(actions, QpAction, 0), NULL, NULL))
        return false;

    QpAction written = g_array_index(actions, QpAction, 1);
    QpAction kept = game_type->rules->adapt_action(before, g_array_index(actions, QpAction, 0),
                                                   transform, moved, written);
    if (kept.via != written.via) {
        g_autofree char *spelling = g_strdup(rewritten->str);
        append_replaced_action(g_string_truncate(rewritten, 0), moved->setup, spelling, kept);
    }
    return qp_state_apply(moved, kept, NULL, NULL);
}

static QpState *start_of(const QpSetup *setup, const QpRecord *solution)
{
    return setup != NULL
               ? qp_state_new(setup, qp_level_solution_seed(setup->level, qp_as_solution(solution)))
               : NULL;
}

static QpRecord *rewrite_solution(const QpRecord *solution, gpointer data)
{
    const Rewriter *rewriter = data;
    const QpTransform *transform = rewriter->edit->transform;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(QpState) old = start_of(rewriter->old, solution);
    g_autoptr(QpState) moved = start_of(rewriter->moved, solution);
    bool is_replayed = old != NULL && moved != NULL;

    for (const char *line = solution->text; line != NULL && *line != '\0';) {
        gsize code_length = strcspn(line, "#\n");
        gsize length = strcspn(line, "\n");
        g_autofree char *code = g_strndup(line, code_length);
        g_autoptr(GString) rewritten = g_string_new(NULL);

        length += line[length] == '\n';
        if (transform != NULL && qp_transform_is_identity(*transform))
            g_string_append(rewritten, code);
        else
            rewriter->game_type->rules->rewrite(rewriter->game_type->rules->verbs, code,
                                                rewriter->edit, rewritten);
        if (is_replayed && transform != NULL && *qp_text_skip_space(code) != '\0')
            is_replayed = play_on_both(old, code, *transform, moved, rewritten);
        g_string_append(text, rewritten->str);
        g_string_append_len(text, line + code_length, (gssize)(length - code_length));
        line += length;
    }
    return solution->text == NULL || g_str_equal(text->str, solution->text)
               ? qp_record_ref(solution)
               : qp_record_with_text(solution, text->str);
}

void qp_recordings_rewrite(QpLevel *level, const QpRewrite *edit)
{
    const QpGameType *game_type = qp_game_type_of(level);
    if (game_type == NULL || qp_level_count(level, QP_SECTION_SOLUTIONS) == 0)
        return;

    bool replays = edit->before != NULL && game_type->rules->adapt_action != NULL;
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) old = replays ? qp_setup_new(edit->before, problems) : NULL;
    g_autoptr(QpSetup) moved = old != NULL ? qp_setup_new(level, problems) : NULL;
    qp_level_map(level, QP_SECTION_SOLUTIONS, rewrite_solution,
                 &(Rewriter){game_type, edit, old, moved});
}
