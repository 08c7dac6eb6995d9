#include "formats/sokoban/text-lines.h"

#include "base/text.h"

#include <string.h>

#define MOVE_MARKS "()[]{}* \t" G_CSET_DIGITS

/* The reader interprets these keys, so a note that starts with one must be escaped. */
static const char *const acting_keys[] = {"Title", "Author",      "Collection",
                                          "Game",  "Comment-End", "Comment_End"};

/* A line with one of these keys stays in the notes, and is never a title. */
static const char *const other_keys[] = {
    "Comment",    "Copyright", "Date",     "Date Created", "Date of Last Change",
    "Difficulty", "E-Mail",    "Email",    "Homepage",     "Optimality",
    "Optimizer",  "Set",       "Solution", "Solver",       "Time",
    "Url",        "Web Site",  "Website"};

bool qp_line_is_comment(const char *line)
{
    return *qp_text_skip_space(line) == ';';
}

const char *qp_line_content(const char *line)
{
    line = qp_text_skip_space(line);
    return qp_text_skip_space(line + strspn(line, ";"));
}

bool qp_line_is_number(const char *line)
{
    const char *text = qp_line_content(line);
    return *text != '\0' && text[strspn(text, G_CSET_DIGITS)] == '\0';
}

static bool starts_with(const char *line, const char *word)
{
    return g_ascii_strncasecmp(qp_line_content(line), word, strlen(word)) == 0;
}

const char *qp_line_value(const char *line, const char *key)
{
    if (!starts_with(line, key))
        return NULL;
    line = qp_text_skip_space(qp_line_content(line) + strlen(key));
    return *line == ':' || (*line == '=' && g_str_equal(key, "Game")) ? qp_text_skip_space(line + 1)
                                                                      : NULL;
}

static bool has_key(const char *line, const char *const *keys, gsize n_keys)
{
    for (gsize i = 0; i < n_keys; i++) {
        if (qp_line_value(line, keys[i]) != NULL)
            return true;
    }
    return false;
}

bool qp_line_is_property(const char *line)
{
    return strpbrk(line, ":=") != NULL && (has_key(line, acting_keys, G_N_ELEMENTS(acting_keys)) ||
                                           has_key(line, other_keys, G_N_ELEMENTS(other_keys)));
}

bool qp_line_continues_moves(const char *line, bool takes_hex)
{
    const char *letters = takes_hex ? "lurdnsLURDNS" MOVE_MARKS : "lurdLURD" MOVE_MARKS;
    return *line != '\0' && line[strspn(line, letters)] == '\0';
}

bool qp_line_is_moves(const char *line, bool takes_hex)
{
    return qp_line_continues_moves(line, takes_hex) &&
           (strpbrk(line, "lurdnsLURDNS") != NULL || strstr(line, "[]") != NULL);
}

bool qp_line_names_solution(const char *line)
{
    return starts_with(line, "solution") || starts_with(line, "best solution") ||
           qp_line_value(line, "Moves") != NULL;
}

bool qp_line_names_saved_game(const char *line)
{
    return qp_line_names_solution(line) || starts_with(line, "snapshot") ||
           starts_with(line, "save");
}

const char *qp_line_inline_moves(const char *line)
{
    const char *colon = strrchr(line, ':');

    return colon != NULL && qp_line_names_saved_game(line) && qp_line_is_moves(colon + 1, true)
               ? qp_text_skip_space(colon + 1)
               : NULL;
}

/* Leading backslashes are ignored here, so that escaping a note can always be undone. */
static bool needs_escape(const char *note)
{
    const char *text = note + strspn(note, "\\");

    return has_key(text, acting_keys, G_N_ELEMENTS(acting_keys)) ||
           qp_line_value(text, "Comment") != NULL || qp_line_inline_moves(text) != NULL ||
           qp_line_is_comment(text);
}

char *qp_line_read_note(const char *line)
{
    if (!qp_line_is_comment(line))
        return g_strdup(line);

    line = qp_text_skip_space(line);
    line += strspn(line, ";");
    line = g_unichar_isspace(g_utf8_get_char(line)) ? g_utf8_next_char(line) : line;
    return g_strdup(line + (*line == '\\' && needs_escape(line)));
}

void qp_line_append_note(GString *out, const char *note)
{
    g_string_append_printf(out, ";%s%s%s\n", *note != '\0' ? " " : "",
                           needs_escape(note) ? "\\" : "", note);
}
