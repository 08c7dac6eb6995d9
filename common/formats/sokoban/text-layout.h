/*
 * Decides which board each line of text belongs to. The SOK format puts a title before its board,
 * but older files put it after. So this goes by what each line is next to, and by the conventions
 * of the whole file.
 */
#pragma once

#include "formats/sokoban/text-boards.h"

typedef enum {
    QP_ROLE_TEXT,
    QP_ROLE_BLANK,
    QP_ROLE_HIDDEN, /* a "::" line, which counts as blank but is no part of a note */
    QP_ROLE_QUOTED, /* between "Comment:" and "Comment-End:", where every line is a note */
    QP_ROLE_MARKER, /* one of those two lines */
} QpLineRole;

typedef struct {
    char *buffer;
    char **lines;  /* without white space at their ends */
    guint8 *roles; /* QpLineRole */
    int n_lines;
    GArray *boards; /* QpLineRange */

    bool ends_with_title;    /* The last board has a line just under it that could be its title. */
    bool title_keys_lead;    /* "Title:" comes before each board. */
    bool author_comes_first; /* "Author:" comes just before that. */
    bool headings_lead;      /* The paragraph before each board is its title, with keys or notes. */
    bool titles_come_first;  /* In such a paragraph, the first line is the title. */
    bool titles_follow;      /* Each board's title is the first line after it. */
} QpTextLayout;

/* Returns NULL and reports the cause for an exceeded limit or a merge conflict. */
QpTextLayout *qp_text_layout_new(const char *text, QpProblems *problems);
void qp_text_layout_free(QpTextLayout *self);

/*
 * Returns the lines between a board and the one before it. An index one past the last board gives
 * the rest of the file.
 */
QpLineRange qp_text_layout_gap(const QpTextLayout *self, guint board);

bool qp_text_layout_is_blank(const QpTextLayout *self, int line);
bool qp_text_layout_could_be_title(const QpTextLayout *self, int line);

/* Returns the last run of non-blank lines in a range, or an empty range. */
QpLineRange qp_text_layout_last_paragraph(const QpTextLayout *self, QpLineRange range);

/* Returns the title line among the lines that introduce a board, or -1. */
int qp_text_layout_title_in_preamble(const QpTextLayout *self, QpLineRange preamble);

/* Returns the line of a gap that is the title of the board above it, or -1. */
int qp_text_layout_title_below(const QpTextLayout *self, QpLineRange gap, bool has_title);

/*
 * Returns where the lines that introduce the next board begin, within text that reaches up to that
 * board. `under_titled_board` says that the text starts directly under a board that has a title.
 */
int qp_text_layout_find_preamble(const QpTextLayout *self, QpLineRange text,
                                 bool under_titled_board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpTextLayout, qp_text_layout_free)
