#include "formats/sokoban/text-layout.h"

#include "base/bounds.h"
#include "base/i18n.h"
#include "base/text-file.h"
#include "formats/sokoban/text-lines.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define DOS_END_OF_FILE 0x1a

enum {
    SHORTEST_RULE = 4, /* So many of one mark, as "-----", separate text and are no title. */
};

/* Also drops the marks that joining several files leaves in the middle of one. */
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
            qp_problems_add(problems, QP_CHECK_LIMIT, QP_MAX_TEXT_LINES + 1,
                            _("the file has more than the limit of %d lines"), QP_MAX_TEXT_LINES);
            return false;
        }
        next = line + (qp_line_after(line) - line);
        line[strcspn(line, "\r\n")] = '\0';
        if (conflict == 0 && g_str_has_prefix(line, "<<<<<<< "))
            conflict = (int)lines->len + 1;
        if (conflict > 0 && g_str_has_prefix(line, ">>>>>>> ")) {
            qp_problems_add(problems, QP_CHECK_BAD_BOARD, conflict,
                            _("the file has an unresolved merge conflict"));
            return false;
        }
        g_ptr_array_add(lines, trim_line(line));
    }
    self->n_lines = (int)lines->len;
    self->lines = (char **)g_ptr_array_steal(lines, NULL);
    return true;
}

/* A comment block must end before the next board, so that an open one hides nothing. */
static void assign_roles(QpTextLayout *self, QpLineRange gap)
{
    int opening = -1;

    for (int i = gap.first; i < gap.end; i++) {
        const char *line = self->lines[i];
        if (*line == '\0' || g_str_has_prefix(line, "::"))
            self->roles[i] = *line == '\0' ? QP_ROLE_BLANK : QP_ROLE_HIDDEN;
        if (qp_line_value(line, "Comment") != NULL)
            opening = i;

        const char *rest = qp_line_value(line, "Comment-End");
        rest = rest != NULL ? rest : qp_line_value(line, "Comment_End");
        if (opening < 0 || rest == NULL)
            continue;
        memset(self->roles + opening, QP_ROLE_QUOTED, (gsize)(i + 1 - opening));
        if (*qp_line_value(self->lines[opening], "Comment") == '\0' && *rest == '\0')
            self->roles[opening] = self->roles[i] = QP_ROLE_MARKER;
        opening = -1;
    }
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

bool qp_text_layout_could_be_title(const QpTextLayout *self, int line)
{
    const char *whole = self->lines[line];
    const char *text = qp_line_content(whole);
    gsize run = strspn(text, (char[]){*text, '\0'});
    bool is_rule = text[run] == '\0' && run >= SHORTEST_RULE && !g_ascii_isalnum(*text);

    return self->roles[line] == QP_ROLE_TEXT && *text != '\0' && !is_rule &&
           !qp_line_is_property(whole) && qp_line_inline_moves(whole) == NULL &&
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

/* The first text of a gap, if it is a comment that could be the title of the board above. */
static int find_comment_below(const QpTextLayout *self, QpLineRange gap)
{
    int line = gap.first;

    while (line < gap.end && qp_text_layout_is_blank(self, line))
        line++;
    if (line == gap.end || !qp_line_is_comment(self->lines[line]) ||
        !qp_text_layout_could_be_title(self, line))
        return -1;

    bool stands_alone = line + 1 == gap.end || qp_text_layout_is_blank(self, line + 1);
    return line == gap.first || (stands_alone && !touches_next_board(self, gap, line)) ? line : -1;
}

static bool has_title_key(const QpTextLayout *self, QpLineRange range)
{
    for (int i = range.first; i < range.end; i++) {
        if (self->roles[i] == QP_ROLE_TEXT && qp_line_value(self->lines[i], "Title") != NULL)
            return true;
    }
    return false;
}

int qp_text_layout_title_below(const QpTextLayout *self, QpLineRange gap, bool has_title)
{
    QpLineRange paragraph = {gap.first, gap.first};

    while (paragraph.end < gap.end && !qp_text_layout_is_blank(self, paragraph.end))
        paragraph.end++;
    if (has_title || gap.first == gap.end || has_title_key(self, paragraph))
        return -1;
    if (self->comments_follow)
        return find_comment_below(self, gap);
    return qp_text_layout_could_be_title(self, gap.first) &&
                   !touches_next_board(self, gap, gap.first)
               ? gap.first
               : -1;
}

/* Whether a paragraph that touches a board is its heading, and not prose that runs up to it. */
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

/* For a paragraph that starts just under the previous board or its moves. */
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

int qp_text_layout_find_lead(const QpTextLayout *self, QpLineRange text, bool under_titled_board)
{
    QpLineRange last = qp_text_layout_last_paragraph(self, text);
    bool touches_next = last.end == text.end;

    if (last.end == last.first || text.end == self->n_lines)
        return text.end;
    if (self->title_keys_lead && has_title_key(self, last))
        return last.first;
    if (last.first == text.first && text.first > 0)
        return ends_in_next_title(self, last, touches_next, under_titled_board) ? last.end - 1
                                                                                : text.end;
    if (last.end - last.first <= 2 && !touches_next &&
        !(qp_text_layout_could_be_title(self, last.first) &&
          qp_text_layout_could_be_title(self, last.end - 1)))
        return text.end;
    return (touches_next || last.end - last.first <= 2) && is_heading(self, last) ? last.first
                                                                                  : text.end;
}

static void find_habits(QpTextLayout *self)
{
    guint count = self->boards->len;
    QpLineRange header = qp_text_layout_gap(self, 0);
    QpLineRange second = qp_text_layout_gap(self, 1);
    QpLineRange rest = qp_text_layout_gap(self, count);
    QpLineRange above_second = qp_text_layout_last_paragraph(self, second);

    self->ends_with_title = rest.first < rest.end &&
                            qp_text_layout_could_be_title(self, rest.first) &&
                            !qp_line_names_saved_game(self->lines[rest.first]);
    self->title_keys_lead = count > 1 && above_second.first > second.first &&
                            has_title_key(self, qp_text_layout_last_paragraph(self, header)) &&
                            has_title_key(self, above_second) && !has_title_key(self, rest);
    self->comments_follow = qp_text_layout_find_lead(self, header, false) == header.end &&
                            find_comment_below(self, second) >= 0 &&
                            find_comment_below(self, rest) >= 0;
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

    self->roles = g_new0(guint8, self->n_lines + 1);
    for (guint i = 0; i <= self->boards->len; i++)
        assign_roles(self, qp_text_layout_gap(self, i));
    if (self->boards->len > 0)
        find_habits(self);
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
