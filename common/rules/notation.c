#include "rules/notation.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

static const QpRecordType *type_of(char part)
{
    if (part == 'h')
        return &qp_shape_type;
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

/* Moves the cursor past the word "via", if that comes next. */
static bool take_via(const char **cursor)
{
    const char *after = *cursor;
    g_autofree char *word = take_word(&after);
    bool is_via = g_ascii_strcasecmp(word, "via") == 0;

    *cursor = is_via ? after : *cursor;
    return is_via;
}

static bool parse_waypoints(const QpVerb *verb, const char **cursor, QpAction *action,
                            GError **error)
{
    if (!take_via(cursor))
        return true;

    g_autoptr(GArray) cells = qp_waypoints_scan(cursor);
    action->via = qp_waypoints_from_cells(cells);
    return (cells->len > 0 && *qp_text_skip_space(*cursor) == '\0') ||
           qp_refuse(error, _("expected only cells after \"via\", as in \"%s %s via 3,3 4,3\""),
                     verb->word, verb->example);
}

static bool parse_part(const QpVerb *verb, const QpSetup *setup, char part, const char **cursor,
                       QpAction *action, GError **error)
{
    bool is_cell = part == 'f' || part == 't';
    if (part == 'v')
        return parse_waypoints(verb, cursor, action, error);
    if (part == 'o' && *qp_text_skip_space(*cursor) == '\0') {
        action->ref = -1;
        return true;
    }
    if (*qp_text_skip_space(*cursor) == '\0' ||
        (is_cell && !qp_cell_scan(cursor, part == 'f' ? &action->from : &action->to)))
        return qp_refuse(error, _("expected the form \"%s %s\""), verb->word, verb->example);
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

bool qp_notation_parse(const QpSetup *setup, const char *line, GArray *actions, GError **error)
{
    const QpVerb *verbs = setup->game_type->rules->verbs;

    g_autofree char *word = take_word(&line);
    g_autoptr(GPtrArray) list = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (const QpVerb *verb = verbs; verb->word != NULL; verb++)
        g_ptr_array_add(list, (gpointer)verb->word);

    const char *const *words = (const char *const *)list->pdata;
    QpAction action = {.verb = qp_text_find_keyword(words, word)};
    if (action.verb < 0) {
        g_autofree char *known = g_strjoinv(", ", (char **)words);
        g_autofree char *message =
            qp_text_suggest(g_strdup_printf(_("expected one of: %s"), known), words, word);
        return qp_refuse(error, "%s", message);
    }
    for (const char *part = verbs[action.verb].parts; *part != '\0'; part++) {
        if (!parse_part(&verbs[action.verb], setup, *part, &line, &action, error))
            return false;
    }
    if (*qp_text_skip_space(line) != '\0')
        return qp_refuse(error, _("there is more text after the action; write one action a line"));

    g_array_append_val(actions, action);
    return true;
}

void qp_notation_format(const QpSetup *setup, QpAction action, GString *out)
{
    const QpVerb *verbs = setup->game_type->rules->verbs;

    g_string_append(out, verbs[action.verb].word);
    for (const char *part = verbs[action.verb].parts; *part != '\0'; part++) {
        QpCell cell = *part == 'f' ? action.from : action.to;
        if (*part == 'f' || *part == 't')
            g_string_append_printf(out, " %d,%d", cell.x, cell.y);
        else if (*part == 'v' && action.via != 0)
            g_string_append_printf(out, " via%s", qp_waypoints_text(action.via));
        else if (*part != 'v' && action.ref >= 0)
            g_string_append_printf(out, " %s",
                                   qp_index_get(setup->index, type_of(*part), action.ref)->id);
    }
}

/* Moves the cursor past one argument. Returns its new text, or NULL if it stays as it is. */
static char *rewrite_part(char part, const char **cursor, const QpRewrite *edit)
{
    QpCell cell;

    if (part != 'f' && part != 't' && part != 'v') {
        g_autofree char *id = take_word(cursor);
        return type_of(part) == edit->type && g_str_equal(id, edit->old_id) ? g_strdup(edit->new_id)
                                                                            : NULL;
    }
    if (!qp_cell_scan(cursor, &cell) || edit->transform == NULL)
        return NULL;
    cell = qp_transform_apply(*edit->transform, cell);
    return g_strdup_printf("%d,%d", cell.x, cell.y);
}

void qp_notation_rewrite(const QpVerb *verbs, const char *line, const QpRewrite *edit, GString *out)
{
    const char *cursor = line;
    g_autofree char *word = take_word(&cursor);
    bool has_waypoints = false;

    while (verbs->word != NULL && g_ascii_strcasecmp(verbs->word, word) != 0)
        verbs++;
    for (const char *part = verbs->parts; part != NULL && *part != '\0';) {
        has_waypoints = has_waypoints || (*part == 'v' && take_via(&cursor));
        if (*part == 'v' && !has_waypoints)
            break;

        const char *start = qp_text_skip_space(cursor);
        g_autofree char *spelling = rewrite_part(*part, &cursor, edit);
        if (spelling != NULL) {
            g_string_append(g_string_append_len(out, line, start - line), spelling);
            line = cursor;
        }
        /* Waypoints repeat for as long as there are cells to rewrite. */
        part += *part != 'v' || spelling == NULL;
    }
    g_string_append(out, line);
}
