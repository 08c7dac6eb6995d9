#include "formats/sokoban/saved-games.h"

#include "base/limits.h"
#include "base/run-length.h"
#include "base/text.h"
#include "formats/xml-escape.h"
#include "rules/recording.h"

#include <string.h>

#define PREFIX "sok"
#define NAMESPACE "urn:qipan:sokoban"
#define START_TAG "<" PREFIX ":saved-game"

enum {
    MAX_GROWTH = 100, /* A solution keeps its run lengths if it would grow more than this. */
};

/* Finds which saved games of one level win. */
typedef struct {
    const QpLevel *level;
    bool is_set_up;
    QpSetup *setup; /* NULL if the level has faults */
    gsize work;     /* moves expanded and pieces copied so far */
} Replayer;

static void remove_letters(char *text, const char *unwanted)
{
    char *out = text;

    for (; *text != '\0'; text++) {
        if (strchr(unwanted, *text) == NULL)
            *out++ = *text;
    }
    *out = '\0';
}

char *qp_saved_game_actions(const QpSavedGame *self)
{
    char *actions = g_strdup(self->moves->str);

    /*
     * Remove "*", which marks the current position. If counts follow their letters, join the lines,
     * since that notation is recognised only by the end of a line.
     */
    remove_letters(actions, "*");
    if (qp_run_length_counts_follow(actions))
        remove_letters(actions, "\n");
    return actions;
}

gsize qp_saved_game_count_moves(const QpSavedGame *self)
{
    if (strpbrk(self->moves->str, G_CSET_DIGITS) == NULL)
        return self->moves->len;

    g_autofree char *actions = qp_saved_game_actions(self);
    g_autoptr(GString) all = g_string_new(NULL);
    const char *text = actions;

    for (QpSpan span; qp_text_next_line(&text, &span);) {
        g_autoptr(GString) line = g_string_new(NULL);
        for (gsize i = 0; i < span.length && span.start[i] != '#'; i++) {
            if (g_ascii_isgraph(span.start[i]))
                g_string_append_c(line, span.start[i]);
        }

        g_autofree char *reordered = qp_run_length_counts_follow(line->str)
                                         ? qp_run_length_put_counts_first(line->str)
                                         : NULL;
        g_string_append(all, reordered != NULL ? reordered : line->str);
    }
    return qp_run_length_measure(all->str, QP_MAX_ACTIONS);
}

/*
 * Returns whether the actions win. It gives up after a fixed amount of work for one level, since a
 * few bytes can expand to a million moves.
 */
static bool wins(Replayer *self, const char *actions)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();

    if (!self->is_set_up)
        self->setup = qp_setup_new(self->level, ignored);
    self->is_set_up = true;
    if (self->setup == NULL || self->work > 4 * (gsize)QP_MAX_ACTIONS)
        return false;

    g_autoptr(QpState) state = qp_state_new(self->setup, 0);
    bool is_legal = qp_recording_play(state, actions, 1, NULL, ignored);
    bool may_be_long = !is_legal && strpbrk(actions, G_CSET_DIGITS) != NULL;
    self->work += qp_level_count(self->level, QP_SECTION_PIECES) +
                  (may_be_long ? QP_MAX_ACTIONS / 10 : state->n_actions);
    return is_legal && state->status == QP_STATUS_WON;
}

/* XML cannot hold control characters, so they become spaces. */
static void append_attribute(GString *xml, const char *name, const char *value)
{
    g_autoptr(QpRecord) attributes = qp_record_new(&qp_level_type);

    qp_record_set_plain_text(attributes, "notes", value);
    if (qp_as_level(attributes)->notes != NULL)
        qp_xml_append_attribute(xml, PREFIX, name, qp_as_level(attributes)->notes);
}

static void append_title_and_notes(GString *xml, const char *title, const char *notes)
{
    qp_xml_append_attribute(xml, "xmlns", PREFIX, NAMESPACE);
    append_attribute(xml, "title", title);
    append_attribute(xml, "notes", notes);
}

static QpRecord *new_solution(const QpSavedGame *game, const char *actions)
{
    QpRecord *solution = qp_record_new(&qp_solution_type);
    const char *title = g_strcmp0(game->title, "Solution") != 0 ? game->title : NULL;

    solution->line = solution->text_line = game->moves_line;
    qp_record_set_string(&solution->text, actions);
    if (title != NULL || game->notes->len > 0)
        append_title_and_notes(qp_foreign_xml_ensure(&solution->foreign_xml)->attributes, title,
                               game->notes->str);
    return solution;
}

static void add_element(QpForeignXml *foreign_xml, const QpSavedGame *game)
{
    GString *xml = g_string_new(START_TAG);

    append_title_and_notes(xml, game->title, game->notes->str);
    append_attribute(xml, "moves", game->moves->str);
    g_array_append_vals(foreign_xml->inside,
                        &(QpForeignNode){g_string_free(g_string_append(xml, "/>"), FALSE)}, 1);
}

void qp_saved_games_import(QpLevel *level, const QpPuzzle *puzzle)
{
    Replayer replayer = {level};
    QpForeignXml *foreign_xml = NULL;

    for (guint i = 0; i < puzzle->saved_games->len; i++) {
        const QpSavedGame *game = puzzle->saved_games->pdata[i];
        g_autofree char *actions = qp_saved_game_actions(game);
        bool is_forward = strpbrk(actions, "[]{}") == NULL; /* no jumps or changes of pusher */
        if (is_forward && (game->claims_to_win || wins(&replayer, actions))) {
            qp_level_append(level, new_solution(game, actions));
        } else {
            foreign_xml = foreign_xml != NULL ? foreign_xml : qp_level_edit_foreign_xml(level);
            add_element(foreign_xml, game);
        }
    }
    g_clear_pointer(&replayer.setup, qp_setup_unref);
}

static void take_attributes(GMarkupParseContext *context, const char *element, const char **names,
                            const char **values, gpointer data, GError **error)
{
    QpSavedGame *game = data;

    for (; *names != NULL; names++, values++) {
        if (g_str_equal(*names, PREFIX ":title") && game->title == NULL)
            game->title = g_strdup(*values);
        else if (g_str_equal(*names, PREFIX ":notes"))
            g_string_assign(game->notes, *values);
        else if (g_str_equal(*names, PREFIX ":moves"))
            g_string_assign(game->moves, *values);
    }
}

static void read_element(QpSavedGame *game, const char *xml)
{
    static const GMarkupParser parser = {.start_element = take_attributes};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, game, NULL);

    g_markup_parse_context_parse(context, xml, -1, NULL);
}

static bool is_saved_game(const GArray *notes, guint index)
{
    return g_str_has_prefix(g_array_index(notes, QpForeignNode, index).xml, START_TAG " ");
}

static void export_elements(QpPuzzle *puzzle, const GArray *notes)
{
    for (guint i = 0; i < notes->len; i++) {
        if (is_saved_game(notes, i))
            read_element(qp_puzzle_add_saved_game(puzzle),
                         g_array_index(notes, QpForeignNode, i).xml);
    }
}

/* If the moves in `text` are legal, sets `moves` to them, with capitals for exactly the pushes. */
static void format_moves(GString *moves, const QpSetup *setup, const char *text)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(GArray) actions = qp_actions_new();
    g_autoptr(QpState) trial = qp_state_new(setup, 0);
    if (!qp_recording_play(trial, text, 1, actions, ignored))
        return;

    g_autofree char *spelled = qp_recording_write(setup, actions, true);
    g_string_assign(moves, spelled);
}

static void append_without_comments(GString *moves, const char *text)
{
    for (QpSpan line; qp_text_next_line(&text, &line);) {
        gsize length = MIN(strcspn(line.start, "#\n"), line.length);
        if (length > 0)
            g_string_append_printf(moves, "%s%.*s", moves->len > 0 ? "\n" : "", (int)length,
                                   line.start);
    }
}

/*
 * Appends each comment among the moves to the notes, since other programs do not allow comments
 * there.
 */
static void append_comments(GString *notes, const char *text)
{
    for (QpSpan line; qp_text_next_line(&text, &line);) {
        gsize start = strcspn(line.start, "#\n") + 1;
        g_autofree char *comment =
            start < line.length ? g_strstrip(g_strndup(line.start + start, line.length - start))
                                : NULL;
        if (comment != NULL)
            g_string_append_printf(notes, "%s%s", notes->len > 0 ? "\n" : "", comment);
    }
}

void qp_saved_games_export(QpPuzzle *puzzle, const QpLevel *level, QpExportStyle style)
{
    guint count = qp_level_count(level, QP_SECTION_SOLUTIONS);
    const QpForeignXml *foreign_xml = qp_level_attributes(level)->record.foreign_xml;
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpSetup) setup =
        count > 0 && style == QP_EXPORT_NORMALIZED ? qp_setup_new(level, ignored) : NULL;

    for (guint i = 0; i < count; i++) {
        const QpRecord *solution = qp_level_get(level, QP_SECTION_SOLUTIONS, i);
        const char *text = solution->text != NULL ? solution->text : "";
        if (solution->foreign_xml != NULL)
            export_elements(puzzle, solution->foreign_xml->before);
        if (*qp_text_skip_space(text) == '\0')
            continue;

        QpSavedGame *game = qp_puzzle_add_saved_game(puzzle);
        game->claims_to_win = true;
        append_without_comments(game->moves, text);
        if (setup != NULL && qp_saved_game_count_moves(game) <= MAX_GROWTH * game->moves->len)
            format_moves(game->moves, setup, text);
        if (solution->foreign_xml != NULL) {
            g_autofree char *xml =
                g_strconcat("<a", solution->foreign_xml->attributes->str, "/>", NULL);
            read_element(game, xml);
        }
        if (style == QP_EXPORT_NORMALIZED)
            append_comments(game->notes, text);
    }
    if (foreign_xml != NULL)
        export_elements(puzzle, foreign_xml->inside);
}

void qp_saved_games_copy(QpLevel *level, const QpLevel *source)
{
    const QpForeignXml *from = qp_level_attributes(source)->record.foreign_xml;
    if (from == NULL && qp_level_attributes(level)->record.foreign_xml == NULL)
        return;

    GArray *notes = qp_level_edit_foreign_xml(level)->inside;
    for (guint i = notes->len; i-- > 0;) {
        if (is_saved_game(notes, i))
            g_array_remove_index(notes, i);
    }
    for (guint i = 0; from != NULL && i < from->inside->len; i++) {
        if (is_saved_game(from->inside, i))
            g_array_append_vals(
                notes,
                &(QpForeignNode){g_strdup(g_array_index(from->inside, QpForeignNode, i).xml)}, 1);
    }
}
