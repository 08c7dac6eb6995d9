#include "base/display-text.h"

#include <stdbool.h>

enum {
    LONGEST_BLANK_RUN = 32, /* spaces and characters of no width */
    MAX_STACKED_MARKS = 8,
    LONGEST_USUAL_WORD = 30,
    LONGEST_WORD = 100,

    /* These count as more than one character towards a limit, since they are slower to lay out. */
    LINE_END_COST = 20,
    LONG_WORD_COST = 10, /* in prose, for each character beyond the usual */

    ZERO_WIDTH_SPACE = 0x200b,
};

static bool ends_line(gunichar character)
{
    GUnicodeBreakType type = g_unichar_break_type(character);
    return type == G_UNICODE_BREAK_LINE_FEED || type == G_UNICODE_BREAK_CARRIAGE_RETURN ||
           type == G_UNICODE_BREAK_MANDATORY;
}

static bool is_blank(gunichar character)
{
    return !ends_line(character) && (g_unichar_isspace(character) || g_unichar_ismark(character) ||
                                     g_unichar_iszerowidth(character));
}

/* Returns whether a line can certainly be broken before `character`. */
static bool can_break(gunichar previous, gunichar character)
{
    if (ends_line(previous) || (previous == ZERO_WIDTH_SPACE && !is_blank(character)))
        return true;
    return (previous == ' ' && g_unichar_isalpha(character)) ||
           (g_unichar_break_type(previous) == G_UNICODE_BREAK_IDEOGRAPHIC &&
            g_unichar_break_type(character) == G_UNICODE_BREAK_IDEOGRAPHIC);
}

char *qp_text_for_display(const char *text, QpTextLimit limit)
{
    GString *shown = g_string_new(NULL);
    gunichar previous = 0;
    int cost = 0;
    int blank_run = 0;
    int word_length = 0;

    for (; *text != '\0' && cost < (int)limit; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        cost += ends_line(character) ? LINE_END_COST : 1;
        blank_run = is_blank(character) ? blank_run + 1 : 0;
        if (blank_run > (g_unichar_ismark(character) ? MAX_STACKED_MARKS : LONGEST_BLANK_RUN))
            continue;

        word_length = can_break(previous, character) ? 1 : word_length + 1;
        if (limit == QP_TEXT_PROSE && word_length > LONGEST_USUAL_WORD &&
            g_unichar_break_type(character) != G_UNICODE_BREAK_COMPLEX_CONTEXT)
            cost += LONG_WORD_COST - 1;
        if (word_length > LONGEST_WORD && blank_run == 0) {
            g_string_append_unichar(shown, ZERO_WIDTH_SPACE);
            word_length = 1;
        }
        g_string_append_unichar(shown, character);
        previous = character;
    }
    return g_string_free(g_string_append(shown, *text != '\0' ? "…" : ""), FALSE);
}
