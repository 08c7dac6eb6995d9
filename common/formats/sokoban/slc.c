#include "formats/sokoban/slc.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/record-writer.h"
#include "formats/sokoban/file-limits.h"
#include "formats/sokoban/rows.h"
#include "formats/xml-escape.h"
#include "formats/xml-stream.h"

#include <string.h>

typedef struct {
    QpPuzzleSet *set;
    QpProblems *problems;
    int n_rows;
    QpPuzzleTotals totals;
    QpPuzzle *puzzle; /* while inside a <Level> */
    int puzzle_depth, puzzle_line;
    int n_elements;    /* inside that <Level> so far */
    QpSavedGame *game; /* while inside a <Solution> or a <SavedGame> */
    int depth;
    char *element; /* the innermost, until it closes */
    int line;
    GString *text;
} Reader;

bool qp_slc_name_is(const char *name, const char *usual)
{
    return name != NULL && g_ascii_strcasecmp(name, usual) == 0;
}

static const char *attribute_of(const QpXmlTag *tag, const char *name)
{
    for (guint i = 0; i < tag->attributes->len; i++) {
        const QpXmlAttribute *attribute = &g_array_index(tag->attributes, QpXmlAttribute, i);
        if (qp_slc_name_is(attribute->name, name))
            return attribute->value;
    }
    return NULL;
}

/* Attributes that a level has no field for become notes. */
static void open_level(Reader *self, const QpXmlTag *tag)
{
    static const char *const known[] = {"Id", "Copyright", "Width", "Height", NULL};

    self->puzzle = qp_puzzle_set_add(self->set);
    self->puzzle->title = g_strdup(attribute_of(tag, "Id"));
    self->puzzle->author = g_strdup(attribute_of(tag, "Copyright"));
    self->puzzle_depth = self->depth;
    self->puzzle_line = tag->line;
    self->n_elements = 0;
    for (guint i = 0; i < tag->attributes->len; i++) {
        const QpXmlAttribute *attribute = &g_array_index(tag->attributes, QpXmlAttribute, i);
        if (qp_text_find_keyword(known, attribute->name) < 0 && *attribute->value != '\0')
            qp_lines_add(self->puzzle->notes,
                         g_strdup_printf("%s: %s", attribute->name, attribute->value), tag->line);
    }
}

static void open_part(Reader *self, const QpXmlTag *tag)
{
    const char *notes = attribute_of(tag, "Notes");
    bool is_solution = qp_slc_name_is(tag->name, "Solution");

    self->n_elements++;
    self->game = is_solution || qp_slc_name_is(tag->name, "SavedGame")
                     ? qp_puzzle_add_saved_game(self->puzzle)
                     : NULL;
    if (self->game == NULL)
        return;
    self->game->title = g_strdup(attribute_of(tag, "Title"));
    g_string_assign(self->game->notes, notes != NULL ? notes : "");
    self->game->claims_to_win = is_solution;
    self->game->moves_line = tag->end_line;
    self->game->element = self->n_elements;
}

static bool on_open(gpointer data, const QpXmlTag *tag)
{
    Reader *self = data;

    self->depth++;
    g_free(self->element);
    self->element = g_strdup(tag->name);
    self->line = tag->end_line;
    g_string_truncate(self->text, 0);
    if (qp_slc_name_is(tag->name, "LevelCollection") && self->set->author == NULL) {
        self->set->author = g_strdup(attribute_of(tag, "Copyright"));
    } else if (qp_slc_name_is(tag->name, "Level") && self->puzzle == NULL) {
        open_level(self, tag);
    } else if (self->puzzle != NULL) {
        open_part(self, tag);
    } else if (qp_slc_name_is(tag->name, "L")) {
        qp_problems_add(self->problems, &qp_bad_board_check, tag->line,
                        _("this row is outside any <Level>"));
        return false;
    }
    if (qp_slc_name_is(tag->name, "L") && ++self->n_rows > QP_MAX_SLC_ROWS) {
        qp_problems_add(self->problems, &qp_limit_check, tag->line,
                        _("the file has more than the limit of %d rows"), QP_MAX_SLC_ROWS);
        return false;
    }
    return !self->totals.is_past_limit;
}

static void add_line(Reader *self, GArray *lines, const char *text)
{
    g_array_append_vals(lines, &(QpLineOfText){g_strdup(text), self->line, self->n_elements}, 1);
}

/* An empty <Solution/> is only a placeholder, and does not claim to win. */
static void take_moves(Reader *self, const char *text)
{
    GPtrArray *games = self->puzzle->saved_games;

    if (*qp_text_skip_space(text) != '\0')
        g_string_assign(self->game->moves, text);
    else if (self->game->title != NULL || self->game->notes->len > 0)
        self->game->claims_to_win = false;
    else
        g_ptr_array_remove_index(games, games->len - 1);
}

static void take_text(Reader *self, const char *element, char *text)
{
    QpPuzzle *puzzle = self->puzzle;
    GString *notes = self->set->notes;

    if (puzzle != NULL && qp_slc_name_is(element, "L"))
        add_line(self, puzzle->rows, *g_strchomp(text) != '\0' ? text : "-");
    else if (puzzle != NULL && self->game != NULL)
        take_moves(self, text);
    else if (puzzle == NULL && self->set->title == NULL && qp_slc_name_is(element, "Title"))
        self->set->title = g_strdup(g_strstrip(text));
    else if (*g_strstrip(text) != '\0' && puzzle != NULL)
        add_line(self, puzzle->notes, text);
    else if (*text != '\0')
        g_string_append_printf(notes, "%s%s", notes->len > 0 ? "\n" : "", text);
    self->game = NULL;
}

static void on_close(gpointer data)
{
    Reader *self = data;
    g_autofree char *element = g_steal_pointer(&self->element);

    if (element != NULL)
        take_text(self, element, self->text->str);
    if (self->puzzle != NULL && self->depth == self->puzzle_depth) {
        if (self->puzzle->rows->len == 0)
            qp_lines_add(self->puzzle->rows, g_strdup(""), self->puzzle_line);
        self->puzzle->is_hex =
            qp_puzzle_totals_add(&self->totals, self->puzzle->rows, self->problems) &&
            qp_rows_look_hex(self->puzzle->rows);
        self->puzzle = NULL;
    }
    self->depth--;
}

static void on_text(gpointer data, const char *text, gsize length, int end_line)
{
    g_string_append_len(((Reader *)data)->text, text, (gssize)length);
}

static void on_foreign_node(gpointer data, const char *xml, int end_line)
{
    QpPuzzleSet *set = ((Reader *)data)->set;

    if (set->first_comment_line == 0 && g_str_has_prefix(xml, "<!--"))
        set->first_comment_line = end_line;
}

QpPuzzleSet *qp_sokoban_read_slc(GBytes *bytes, QpProblems *problems)
{
    g_autoptr(QpPuzzleSet) set = qp_puzzle_set_new();
    g_autoptr(GString) text = g_string_new(NULL);
    Reader self = {set, problems, .text = text};
    bool is_whole = qp_xml_stream(
        bytes, &(QpXmlHandler){on_open, on_close, on_text, on_foreign_node}, &self, problems);

    g_free(self.element);
    if (!is_whole || self.totals.is_past_limit || !qp_puzzle_set_check_moves(set, problems))
        return NULL;
    return g_steal_pointer(&set);
}

void qp_slc_append_element(GString *out, const char *name, const char *text)
{
    if (*text == '\0')
        return;
    g_string_append_printf(out, "<%s>", name);
    qp_xml_append_text(out, text, strlen(text));
    g_string_append_printf(out, "</%s>", name);
}

void qp_slc_append_saved_game(GString *out, const QpSavedGame *game)
{
    const char *name = game->claims_to_win ? "Solution" : "SavedGame";

    g_string_append_printf(out, "<%s", name);
    if (game->title != NULL)
        qp_xml_append_attribute(out, NULL, "Title", game->title);
    if (game->notes->len > 0)
        qp_xml_append_attribute(out, NULL, "Notes", game->notes->str);
    qp_xml_append_text(g_string_append_c(out, '>'), game->moves->str, game->moves->len);
    g_string_append_printf(out, "</%s>", name);
}

static void write_element(GString *out, int depth, const char *name, const char *text)
{
    if (text == NULL || *text == '\0')
        return;
    g_string_append_printf(out, "%*s", 2 * depth, "");
    qp_slc_append_element(out, name, text);
    g_string_append_c(out, '\n');
}

guint qp_slc_width(const GArray *rows)
{
    gsize width = 0;
    for (guint i = 0; i < rows->len; i++)
        width = MAX(width, strlen(qp_lines_get(rows, i)->text));
    return (guint)width;
}

static void write_puzzle(GString *out, const QpPuzzleSet *set, guint index)
{
    const QpPuzzle *puzzle = set->puzzles->pdata[index];
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autofree char *notes = qp_lines_join(puzzle->notes);

    qp_xml_append_attribute(g_string_append(out, "    <Level"), NULL, "Id",
                            puzzle->title != NULL ? puzzle->title : number);
    g_string_append_printf(out, " Width=\"%u\" Height=\"%u\"", qp_slc_width(puzzle->rows),
                           puzzle->rows->len);
    if (puzzle->author != NULL && g_strcmp0(puzzle->author, set->author) != 0)
        qp_xml_append_attribute(out, NULL, "Copyright", puzzle->author);
    g_string_append(out, ">\n");
    for (guint i = 0; i < puzzle->rows->len; i++)
        write_element(out, 3, "L", g_array_index(puzzle->rows, QpLineOfText, i).text);
    write_element(out, 3, "Description", notes);
    for (guint i = 0; i < puzzle->saved_games->len; i++) {
        qp_slc_append_saved_game(g_string_append(out, "      "), puzzle->saved_games->pdata[i]);
        g_string_append_c(out, '\n');
    }
    g_string_append(out, "    </Level>\n");
}

char *qp_sokoban_write_slc(const QpPuzzleSet *set)
{
    GString *out = g_string_new(QP_XML_DECLARATION "<" QP_SLC_ROOT ">\n");

    write_element(out, 1, "Title", set->title);
    write_element(out, 1, "Description", set->notes->str);
    g_string_append(out, "  <LevelCollection");
    if (set->author != NULL)
        qp_xml_append_attribute(out, NULL, "Copyright", set->author);
    g_string_append(out, ">\n");
    for (guint i = 0; i < set->puzzles->len; i++)
        write_puzzle(out, set, i);
    return g_string_free(g_string_append(out, "  </LevelCollection>\n</" QP_SLC_ROOT ">\n"), FALSE);
}
