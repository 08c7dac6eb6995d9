#include "formats/sokoban/text-layout.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/text-file.h"
#include "formats/sokoban/text-lines.h"
#include "formats/sokoban/text-roles.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define DOS_END_OF_FILE 0x1a
#define UNDERLINES "=-~^_"

enum {
    SHORTEST_RULE = 4, /* This many of one character, as "----", are a rule and not a title. */
};

/*
 * Trims trailing white space, and the byte-order and end-of-file marks that joining files leaves.
 */
static char *trim_line(char *line)
{
    char *end = line + strlen(line);

    while (end > line && (g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))) ||
                          end[-1] == DOS_END_OF_FILE))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return strncmp(line, BYTE_ORDER_MARK, 3) == 0 ? line + 3 : line;
}

static bool split_lines(QpTextLayout *self, QpProblems *problems)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    int conflict = 0;

    for (char *line = self->buffer, *next = NULL; *line != '\0'; line = next) {
        if (lines->len == QP_MAX_TEXT_LINES) {
            qp_problems_add(problems, &qp_limit_check, QP_MAX_TEXT_LINES + 1,
                            _("the file has more than the limit of %d lines"), QP_MAX_TEXT_LINES);
            return false;
        }
        next = line + (qp_line_after(line) - line);
        line[strcspn(line, "\r\n")] = '\0';
        if (conflict == 0 && g_str_has_prefix(line, "<<<<<<< "))
            conflict = (int)lines->len + 1;
        if (conflict > 0 && g_str_has_prefix(line, ">>>>>>> ")) {
            qp_problems_add(problems, &qp_bad_board_check, conflict,
                            _("the file has an unresolved merge conflict"));
            return false;
        }
        g_ptr_array_add(lines, trim_line(line));
    }
    self->n_lines = (int)lines->len;
    self->lines = (char **)g_ptr_array_steal(lines, NULL);
    return true;
}

QpLineRange qp_text_layout_gap(const QpTextLayout *self, guint board)
{
    const QpLineRange *boards = (const QpLineRange *)self->boards->data;
    return (QpLineRange){board > 0 ? boards[board - 1].end : 0,
                         board < self->boards->len ? boards[board].first : self->n_lines};
}

bool qp_text_layout_is_blank(const QpTextLayout *self, int line)
{
    return self->roles[line] == QP_ROLE_BLANK || self->roles[line] == QP_ROLE_HIDDEN;
}

static bool is_rule(const char *line)
{
    const char *text = qp_line_content(line);
    gsize run = strspn(text, (char[]){*text, '\0'});

    return run > 0 && text[run] == '\0' && !g_ascii_isalnum(*text) &&
           (run >= SHORTEST_RULE || strchr(UNDERLINES, *text) != NULL);
}

bool qp_text_layout_could_be_title(const QpTextLayout *self, int line)
{
    const char *whole = self->lines[line];

    return self->roles[line] == QP_ROLE_TEXT && *qp_line_content(whole) != '\0' &&
           !is_rule(whole) && !qp_line_is_property(whole) && qp_line_inline_moves(whole) == NULL &&
           !qp_line_looks_like_row(whole);
}

QpLineRange qp_text_layout_last_paragraph(const QpTextLayout *self, QpLineRange range)
{
    QpLineRange last = {range.end, range.end};

    while (last.end > range.first && qp_text_layout_is_blank(self, last.end - 1))
        last.end--;
    last.first = last.end;
    while (last.first > range.first && !qp_text_layout_is_blank(self, last.first - 1))
        last.first--;
    return last;
}

static bool touches_next_board(const QpTextLayout *self, QpLineRange gap, int line)
{
    return line + 1 == gap.end && gap.end < self->n_lines;
}

static QpLineRange first_paragraph(const QpTextLayout *self, QpLineRange range)
{
    QpLineRange first = {range.first, range.first};

    while (first.first < range.end && qp_text_layout_is_blank(self, first.first))
        first.first++;
    first.end = first.first;
    while (first.end < range.end && !qp_text_layout_is_blank(self, first.end))
        first.end++;
    return first;
}

static int size_of(QpLineRange range)
{
    return range.end - range.first;
}

/* Returns whether a gap's text is nearer to the board above than to the next, or the file ends. */
static bool is_nearer_board_above(const QpTextLayout *self, QpLineRange gap)
{
    return gap.end == self->n_lines || first_paragraph(self, gap).first - gap.first <
                                           gap.end - qp_text_layout_last_paragraph(self, gap).end;
}

/* Returns the first text of a gap, if it could be the title of the board above. */
static int find_title_below(const QpTextLayout *self, QpLineRange gap)
{
    QpLineRange paragraph = first_paragraph(self, gap);
    int line = paragraph.first;

    if (line == gap.end || !qp_text_layout_could_be_title(self, line))
        return -1;
    if (touches_next_board(self, gap, line))
        return line == gap.first && qp_line_is_comment(self->lines[line]) ? line : -1;
    return line == gap.first || size_of(paragraph) == 1 || is_nearer_board_above(self, gap) ? line
                                                                                            : -1;
}

/* Returns the last line of a range with this key, or -1. */
static int find_key(const QpTextLayout *self, QpLineRange range, const char *key)
{
    for (int i = range.end - 1; i >= range.first; i--) {
        if (self->roles[i] == QP_ROLE_TEXT && qp_line_value(self->lines[i], key) != NULL)
            return i;
    }
    return -1;
}

static bool has_title_key(const QpTextLayout *self, QpLineRange range)
{
    return find_key(self, range, "Title") >= 0;
}

static int count_titles(const QpTextLayout *self, QpLineRange range)
{
    int count = 0;

    for (int i = range.first; i < range.end; i++)
        count += qp_text_layout_could_be_title(self, i);
    return count;
}

int qp_text_layout_title_below(const QpTextLayout *self, QpLineRange gap, bool has_title)
{
    QpLineRange paragraph = first_paragraph(self, gap);

    if (has_title || gap.first == gap.end ||
        (paragraph.first == gap.first && has_title_key(self, paragraph)))
        return -1;
    if (self->titles_follow)
        return find_title_below(self, gap);
    return qp_text_layout_could_be_title(self, gap.first) &&
                   !touches_next_board(self, gap, gap.first)
               ? gap.first
               : -1;
}

int qp_text_layout_title_in_preamble(const QpTextLayout *self, QpLineRange preamble)
{
    int title = -1;

    for (int i = preamble.first; i < preamble.end; i++) {
        /* A number is a part of the title on the next line. */
        if (qp_text_layout_could_be_title(self, i) &&
            (title < 0 || !self->titles_come_first ||
             (title == i - 1 && qp_line_is_number(self->lines[title]))))
            title = i;
    }
    return title;
}

/*
 * Returns whether a paragraph that touches a board is its heading, and not prose that runs up to
 * it.
 */
static bool is_heading(const QpTextLayout *self, QpLineRange paragraph)
{
    const char *first = self->lines[paragraph.first];
    const char *last = self->lines[paragraph.end - 1];
    int n_titles = 0;

    for (int i = paragraph.first; i < paragraph.end; i++)
        n_titles += qp_text_layout_could_be_title(self, i) && !qp_line_is_comment(self->lines[i]);
    return n_titles <= 1 || qp_line_is_comment(last) || has_title_key(self, paragraph) ||
           (n_titles == 2 &&
            (strpbrk(first, G_CSET_DIGITS) != NULL || strchr("'\"", *last) != NULL));
}

/*
 * Returns whether the last line of a paragraph is the next board's title. The paragraph starts
 * directly under the previous board or its moves.
 */
static bool ends_in_next_title(const QpTextLayout *self, QpLineRange paragraph, bool touches_next,
                               bool under_titled_board)
{
    const char *last = self->lines[paragraph.end - 1];
    bool is_alone = paragraph.end - paragraph.first == 1;

    if (!qp_text_layout_could_be_title(self, paragraph.end - 1))
        return false;
    if (touches_next)
        return is_alone || qp_line_is_comment(last) ||
               !qp_text_layout_could_be_title(self, paragraph.end - 2);
    return is_alone && under_titled_board && !self->ends_with_title && !qp_line_is_comment(last) &&
           strchr(last, ':') == NULL;
}

/*
 * Returns where the next board's keys start, in a paragraph with "Title:" that may begin with the
 * previous board's notes.
 */
static int find_start_of_keys(const QpTextLayout *self, QpLineRange paragraph)
{
    int title = find_key(self, paragraph, "Title");
    bool has_author =
        find_key(self, (QpLineRange){MAX(title - 1, paragraph.first), title}, "Author") >= 0;

    return title - (self->author_comes_first && has_author);
}

/* Returns whether a paragraph starts with a title, perhaps under a rule, and is not prose. */
static bool opens_with_title(const QpTextLayout *self, QpLineRange paragraph)
{
    int first = paragraph.first + (size_of(paragraph) > 1 && is_rule(self->lines[paragraph.first]));

    return size_of(paragraph) > 0 && qp_text_layout_could_be_title(self, first) &&
           is_heading(self, paragraph) && find_key(self, paragraph, "Collection") < 0;
}

int qp_text_layout_find_preamble(const QpTextLayout *self, QpLineRange text,
                                 bool under_titled_board)
{
    QpLineRange last = qp_text_layout_last_paragraph(self, text);
    bool touches_next = last.end == text.end;
    bool touches_previous = last.first == text.first && text.first > 0;

    if (last.end == last.first || text.end == self->n_lines)
        return text.end;
    if (self->title_keys_lead && has_title_key(self, last))
        return touches_previous ? find_start_of_keys(self, last) : last.first;
    if (touches_previous)
        return ends_in_next_title(self, last, touches_next, under_titled_board) ? last.end - 1
                                                                                : text.end;
    if (self->headings_lead && opens_with_title(self, last) &&
        !has_title_key(self, first_paragraph(self, (QpLineRange){text.end, self->n_lines})))
        return last.first;
    if (!touches_next && (size_of(last) > 2 || count_titles(self, last) < size_of(last)))
        return text.end;
    return is_heading(self, last) ? last.first : text.end;
}

/* Returns whether a paragraph is a saved game, with or without its title. */
static bool is_saved_game(const QpTextLayout *self, QpLineRange paragraph)
{
    return qp_line_names_saved_game(self->lines[paragraph.first]) ||
           (size_of(paragraph) > 1 && qp_line_is_moves(self->lines[paragraph.first + 1], true));
}

/*
 * Detects whether headings come before their boards: the first two boards have one before them, and
 * the last has none after it.
 */
static void find_leading_headings(QpTextLayout *self)
{
    QpLineRange header = qp_text_layout_gap(self, 0);
    QpLineRange gap = qp_text_layout_gap(self, 1);
    QpLineRange rest = qp_text_layout_gap(self, self->boards->len);
    QpLineRange first = qp_text_layout_last_paragraph(self, header);
    QpLineRange second = qp_text_layout_last_paragraph(self, gap);
    QpLineRange after = first_paragraph(self, rest);
    bool is_apart = second.first > gap.first;

    self->title_keys_lead = (is_apart || (first.end == header.end && second.end == gap.end)) &&
                            has_title_key(self, first) && has_title_key(self, second) &&
                            !has_title_key(self, rest);
    self->author_comes_first =
        find_key(self, first, "Author") == find_key(self, first, "Title") - 1;

    bool ends_alike = after.first > rest.first && opens_with_title(self, after) &&
                      !is_saved_game(self, after) && (size_of(after) > 1) == (size_of(second) > 1);
    self->headings_lead = is_apart && opens_with_title(self, first) &&
                          opens_with_title(self, second) && !is_saved_game(self, second) &&
                          !has_title_key(self, first) && !ends_alike;
    self->titles_come_first =
        self->headings_lead && count_titles(self, first) > 1 && count_titles(self, second) > 1;
}

/*
 * Detects whether titles come after their boards: the first board has none before it, and both it
 * and the last have one after them.
 */
static bool find_following_titles(const QpTextLayout *self)
{
    QpLineRange header = qp_text_layout_gap(self, 0);
    QpLineRange gap = qp_text_layout_gap(self, 1);
    QpLineRange rest = qp_text_layout_gap(self, self->boards->len);
    int first = find_title_below(self, gap);
    int last = find_title_below(self, rest);

    if (first < 0 || last < 0 || qp_text_layout_find_preamble(self, header, false) != header.end)
        return false;
    if (first > gap.first && gap.end < self->n_lines && is_nearer_board_above(self, gap))
        return true;
    return qp_line_is_comment(self->lines[first]) && qp_line_is_comment(self->lines[last]) &&
           (last == rest.first || size_of(first_paragraph(self, rest)) == 1);
}

static void find_conventions(QpTextLayout *self)
{
    QpLineRange rest = qp_text_layout_gap(self, self->boards->len);

    self->ends_with_title = rest.first < rest.end &&
                            qp_text_layout_could_be_title(self, rest.first) &&
                            !qp_line_names_saved_game(self->lines[rest.first]);
    if (self->boards->len > 1)
        find_leading_headings(self);
    self->titles_follow = find_following_titles(self);
}

QpTextLayout *qp_text_layout_new(const char *text, QpProblems *problems)
{
    g_autoptr(QpTextLayout) self = g_new0(QpTextLayout, 1);

    self->buffer = g_strdup(text);
    if (!split_lines(self, problems))
        return NULL;
    self->boards = qp_text_find_boards(self->lines, self->n_lines, problems);
    if (self->boards == NULL)
        return NULL;

    qp_text_layout_assign_roles(self);
    if (self->boards->len > 0)
        find_conventions(self);
    return g_steal_pointer(&self);
}

void qp_text_layout_free(QpTextLayout *self)
{
    g_clear_pointer(&self->boards, g_array_unref);
    g_free(self->roles);
    g_free(self->lines);
    g_free(self->buffer);
    g_free(self);
}
