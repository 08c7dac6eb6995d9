/*
 * Limits how much text is laid out. Pango's time grows with the square of a word's length, and a
 * compressed file of a few kilobytes can hold millions of characters.
 */
#pragma once

#include <glib.h>

/* The maximum number of characters that are shown. docs/format.md states these for users. */
typedef enum {
    QP_TEXT_NAME = 200,     /* a title, or each line of a label that does not wrap */
    QP_TEXT_CAPTION = 2000, /* any other label */
    QP_TEXT_PROSE = 20000,  /* a briefing, a line of dialogue, an ending or the credits */
} QpTextLimit;

/*
 * Returns a copy of UTF-8 text that is quick to lay out. It ends in "…" at the limit, long runs of
 * spaces or combining marks are shortened, and a very long word gets places to break. Ordinary text
 * comes back unchanged.
 */
char *qp_text_for_display(const char *text, QpTextLimit limit);
