#include "formats/sokoban/foreign-boards.h"

#include "base/text.h"
#include "formats/sokoban/text-lines.h"

#include <string.h>

#define ROW_LETTERS "#@+$*.pPbB -_|()" G_CSET_DIGITS

enum {
    FEWEST_ROWS = 3,
    FEWEST_MARKS = 3, /* inside the walls: a pusher, a crate and a goal */
    MOST_MARKS = 6,   /* with floor, and the pusher or a crate on a goal */
    SHORTEST_WORD = 3,
};

static bool is_plain_text(const char *line)
{
    return !qp_line_is_comment(line) && !g_str_has_prefix(line, "::") && !qp_line_is_property(line);
}

/* As "One: 5#|#@$.#|5#": other text, and then rows that "|" joins. */
static bool ends_in_board(const char *line)
{
    const char *rows = line + strlen(line);

    while (rows > line && strchr("\"',;", rows[-1]) != NULL)
        rows--;
    while (rows > line && strchr(ROW_LETTERS, rows[-1]) != NULL)
        rows--;
    return strstr(rows, "#|") != NULL && strpbrk(rows, "@+pP") != NULL &&
           strpbrk(rows, "$*bB") != NULL;
}

/* Whether a line has a pusher between two walls, with only cells between them. */
static bool has_walled_pusher(const char *line)
{
    for (const char *wall = strchr(line, '#'); wall != NULL; wall = strchr(wall + 1, '#')) {
        gsize length = strspn(wall + 1, "@+$*. -_");
        if (wall[1 + length] == '#' &&
            (memchr(wall + 1, '@', length) != NULL || memchr(wall + 1, '+', length) != NULL))
            return true;
    }
    return false;
}

/* A row with something around it, such as the quotes and comma of a program's source. */
static bool is_wrapped_row(const char *line)
{
    return strchr(line, '#') != strrchr(line, '#') && is_plain_text(line) &&
           strspn(line, ROW_LETTERS "\t") < qp_line_row_length(line);
}

static int count_wrapped_rows(char *const *lines, int n_lines, int first)
{
    bool has_pusher = false;
    int end = first;

    if (first > 0 && is_wrapped_row(lines[first - 1]))
        return 0;
    for (; end < n_lines && is_wrapped_row(lines[end]); end++)
        has_pusher |= has_walled_pusher(lines[end]);
    return has_pusher ? end - first : 0;
}

static gunichar first_character(const char *line)
{
    return g_utf8_get_char(qp_text_skip_space(line));
}

static bool is_framed_row(const char *line, gunichar wall)
{
    return *line != '\0' && first_character(line) == wall &&
           g_utf8_get_char(g_utf8_prev_char(line + strlen(line))) == wall && is_plain_text(line);
}

/* What is inside the walls of some framed rows. */
typedef struct {
    gunichar wall;
    GHashTable *marks; /* the set of characters, other than walls and spaces */
    bool has_digit;
    bool has_word;
    bool has_word_at_wall;
    bool has_inner_wall;
} Contents;

static void note_contents(Contents *self, const char *row)
{
    gunichar previous = 0;
    int n_letters = 0;
    int n_walls = 0; /* runs of them */
    bool starts_at_wall = false;
    glong length = g_utf8_strlen(qp_text_skip_space(row), -1);

    for (; *row != '\0'; row = g_utf8_next_char(row)) {
        gunichar mark = g_utf8_get_char(row);
        bool is_wall = mark == self->wall;
        self->has_word_at_wall |= n_letters >= SHORTEST_WORD && (starts_at_wall || is_wall);
        starts_at_wall = n_letters > 0 ? starts_at_wall : previous == self->wall;
        n_letters = !is_wall && g_unichar_isalpha(mark) ? n_letters + (mark != previous) : 0;
        n_walls += is_wall && previous != mark;
        self->has_word |= n_letters >= SHORTEST_WORD;
        self->has_digit |= g_unichar_isdigit(mark);
        if (!is_wall && !g_unichar_isspace(mark))
            g_hash_table_add(self->marks, GUINT_TO_POINTER(mark));
        previous = mark;
    }
    /* An edge such as "* * * *" or "-=-=-" has more walls than that. */
    self->has_inner_wall |= n_walls > 2 && 2 * n_walls < length;
}

/* A banner has words with room around them in a plain frame. A board has few kinds of mark. */
static bool is_board(const Contents *contents)
{
    guint n_marks = g_hash_table_size(contents->marks);

    if (contents->has_digit || n_marks < FEWEST_MARKS)
        return false;
    return !contents->has_word ||
           (n_marks <= MOST_MARKS && (contents->has_word_at_wall || contents->has_inner_wall));
}

/* Rows in other characters, such as "X@ o.X" or "#Mox#", of which one makes a frame. */
static int count_framed_rows(char *const *lines, int n_lines, int first)
{
    gunichar wall = first_character(lines[first]);
    int end = first;

    if (first > 0 && is_framed_row(lines[first - 1], wall))
        return 0;
    while (end < n_lines && is_framed_row(lines[end], wall))
        end++;
    if (end - first < FEWEST_ROWS)
        return 0;

    g_autoptr(GHashTable) marks = g_hash_table_new(NULL, NULL);
    Contents contents = {wall, marks};
    for (int i = first; i < end; i++) {
        note_contents(&contents, lines[i]);
        if (i == first && g_hash_table_size(marks) > 1)
            return 0;
    }
    return is_board(&contents) ? end - first : 0;
}

/* As "＃＠＄．＃", which input methods for Chinese and Japanese type. */
static bool is_full_width_row(const char *line)
{
    if (strstr(line, "＠") == NULL && strstr(line, "＋") == NULL)
        return false;

    g_autofree char *narrow = g_utf8_normalize(line, -1, G_NORMALIZE_NFKC);
    return has_walled_pusher(narrow) && narrow[strspn(narrow, ROW_LETTERS)] == '\0';
}

QpLineRange qp_text_find_foreign_board(char *const *lines, int n_lines, int first)
{
    int count = count_wrapped_rows(lines, n_lines, first);

    if (count < FEWEST_ROWS)
        count = count_framed_rows(lines, n_lines, first);
    if (count == 0 && is_plain_text(lines[first]))
        count = ends_in_board(lines[first]) || is_full_width_row(lines[first]);
    return (QpLineRange){first, first + count};
}
