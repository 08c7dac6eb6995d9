#include "formats/sokoban/text-roles.h"

#include "formats/sokoban/text-lines.h"

#include <string.h>

static const char *comment_end_value(const char *line)
{
    const char *rest = qp_line_value(line, "Comment-End");
    return rest != NULL ? rest : qp_line_value(line, "Comment_End");
}

/*
 * Returns whether a board after "Comment:" is a real level, and the comment was simply never
 * closed.
 */
static bool is_past_open_comment(const QpTextLayout *self, QpLineRange board)
{
    bool has_crate = false;
    int next = board.end;

    while (next < self->n_lines && *self->lines[next] == '\0')
        next++;
    if (next < self->n_lines && (qp_line_value(self->lines[next], "Title") != NULL ||
                                 qp_line_value(self->lines[next], "Author") != NULL))
        return true;
    for (int i = board.first; i < board.end; i++)
        has_crate |= strpbrk(self->lines[i], "$b") != NULL;
    return has_crate && *self->lines[board.first - 1] == '\0' && board.end < self->n_lines &&
           comment_end_value(self->lines[board.end]) != NULL;
}

static void mark_comment(QpTextLayout *self, int opening, int closing)
{
    memset(self->roles + opening, QP_ROLE_QUOTED, (gsize)(closing + 1 - opening));
    if (*qp_line_value(self->lines[opening], "Comment") == '\0' &&
        *comment_end_value(self->lines[closing]) == '\0')
        self->roles[opening] = self->roles[closing] = QP_ROLE_MARKER;
}

/* "Comment-End:" closes the nearest "Comment:", so an unclosed comment hides no boards. */
static void mark_lines(QpTextLayout *self)
{
    const QpLineRange *boards = (const QpLineRange *)self->boards->data;
    guint next_board = 0;
    int opening = -1;

    for (int i = 0; i < self->n_lines; i++) {
        const char *line = self->lines[i];
        if (*line == '\0' || g_str_has_prefix(line, "::"))
            self->roles[i] = *line == '\0' ? QP_ROLE_BLANK : QP_ROLE_HIDDEN;
        if (next_board < self->boards->len && i == boards[next_board].first) {
            opening = opening >= 0 && is_past_open_comment(self, boards[next_board]) ? -1 : opening;
            next_board++;
        }
        if (qp_line_value(line, "Comment") != NULL)
            opening = i;
        if (opening >= 0 && comment_end_value(line) != NULL) {
            mark_comment(self, opening, i);
            opening = -1;
        }
    }
}

/* A board in a comment is a diagram, and stays a part of the notes. */
static void drop_diagrams(QpTextLayout *self)
{
    QpLineRange *boards = (QpLineRange *)self->boards->data;
    guint count = 0;

    for (guint i = 0; i < self->boards->len; i++) {
        if (self->roles[boards[i].first] != QP_ROLE_QUOTED)
            boards[count++] = boards[i];
    }
    g_array_set_size(self->boards, count);
}

void qp_text_layout_assign_roles(QpTextLayout *self)
{
    self->roles = g_new0(guint8, self->n_lines + 1);
    mark_lines(self);
    drop_diagrams(self);
}
