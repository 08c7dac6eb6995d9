#include "formats/sokoban/slc.h"

#include "base/bounds.h"
#include "base/i18n.h"
#include "formats/record-writer.h"
#include "formats/xml-escape.h"
#include "formats/xml-stream.h"

#include <string.h>

typedef struct {
    QpPuzzleSet *set;
    QpProblems *problems;
    int n_rows;
    QpPuzzleLoad load;
    bool is_past_limit;
    QpPuzzle *puzzle; /* while inside a <Level> */
    int puzzle_depth, puzzle_line;
    int depth;
    char *element; /* the innermost, until it closes */
    int line;
    GString *text;
} Reader;

static bool on_open(gpointer data, const QpXmlTag *tag)
{
    Reader *self = data;

    self->depth++;
    g_free(self->element);
    self->element = g_strdup(tag->name);
    self->line = tag->end_line;
    g_string_truncate(self->text, 0);
    if (g_str_equal(tag->name, "LevelCollection") && self->set->author == NULL) {
        self->set->author = g_strdup(qp_xml_attribute(tag, "Copyright"));
    } else if (g_str_equal(tag->name, "Level") && self->puzzle == NULL) {
        self->puzzle = qp_puzzle_set_add(self->set);
        self->puzzle->title = g_strdup(qp_xml_attribute(tag, "Id"));
        self->puzzle->author = g_strdup(qp_xml_attribute(tag, "Copyright"));
        self->puzzle_depth = self->depth;
        self->puzzle_line = tag->line;
    }
    if (g_str_equal(tag->name, "L") && ++self->n_rows > QP_MAX_SLC_ROWS) {
        qp_problems_add(self->problems, QP_CHECK_LIMIT, tag->line,
                        _("the file has more than the limit of %d rows"), QP_MAX_SLC_ROWS);
        return false;
    }
    return !self->is_past_limit;
}

static void take_text(Reader *self, const char *element, char *text)
{
    QpPuzzle *puzzle = self->puzzle;
    GString *notes = puzzle != NULL ? puzzle->notes : self->set->notes;

    if (puzzle != NULL && g_str_equal(element, "L"))
        qp_lines_add(puzzle->rows, g_strdup(*g_strchomp(text) != '\0' ? text : "-"), self->line);
    else if (puzzle != NULL && g_str_equal(element, "Solution"))
        qp_lines_add(puzzle->solutions, g_strdup(text), self->line);
    else if (puzzle == NULL && self->set->title == NULL && g_str_equal(element, "Title"))
        self->set->title = g_strdup(g_strstrip(text));
    else if (*g_strstrip(text) != '\0')
        g_string_append_printf(notes, "%s%s", notes->len > 0 ? "\n" : "", text);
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
        self->is_past_limit = !qp_puzzle_load_add(&self->load, self->puzzle->rows, self->problems);
        self->puzzle = NULL;
    }
    self->depth--;
}

static void on_text(gpointer data, const char *text, gsize length, int end_line)
{
    g_string_append_len(((Reader *)data)->text, text, (gssize)length);
}

QpPuzzleSet *qp_sokoban_read_slc(GBytes *bytes, QpProblems *problems)
{
    g_autoptr(QpPuzzleSet) set = qp_puzzle_set_new();
    g_autoptr(GString) text = g_string_new(NULL);
    Reader self = {set, problems, .text = text};
    bool is_whole =
        qp_xml_stream(bytes, &(QpXmlHandler){on_open, on_close, on_text}, &self, problems);

    g_free(self.element);
    if (!is_whole || self.is_past_limit)
        return NULL;
    qp_puzzle_set_find_hexes(set, false);
    return g_steal_pointer(&set);
}

static void write_element(GString *out, int depth, const char *name, const char *text)
{
    if (text == NULL || *text == '\0')
        return;
    g_string_append_printf(out, "%*s<%s>", 2 * depth, "", name);
    qp_xml_append_text(out, text, strlen(text));
    g_string_append_printf(out, "</%s>\n", name);
}

static int width_of(const QpPuzzle *puzzle)
{
    gsize width = 0;
    for (guint i = 0; i < puzzle->rows->len; i++)
        width = MAX(width, strlen(g_array_index(puzzle->rows, QpLineOfText, i).text));
    return (int)width;
}

static void write_puzzle(GString *out, const QpPuzzleSet *set, guint index)
{
    const QpPuzzle *puzzle = set->puzzles->pdata[index];
    g_autofree char *number = g_strdup_printf("%u", index + 1);

    qp_xml_append_attribute(g_string_append(out, "    <Level"), NULL, "Id",
                            puzzle->title != NULL ? puzzle->title : number);
    g_string_append_printf(out, " Width=\"%d\" Height=\"%u\"", width_of(puzzle), puzzle->rows->len);
    if (puzzle->author != NULL && g_strcmp0(puzzle->author, set->author) != 0)
        qp_xml_append_attribute(out, NULL, "Copyright", puzzle->author);
    g_string_append(out, ">\n");
    for (guint i = 0; i < puzzle->rows->len; i++)
        write_element(out, 3, "L", g_array_index(puzzle->rows, QpLineOfText, i).text);
    write_element(out, 3, "Description", puzzle->notes->str);
    for (guint i = 0; i < puzzle->solutions->len; i++)
        write_element(out, 3, "Solution", g_array_index(puzzle->solutions, QpLineOfText, i).text);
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
