#include "formats/sokoban/foreign-boards.h"

#include "formats/sokoban/text-lines.h"

#include <string.h>

#define ROW_LETTERS "#@+$*.pPbB -_|()" G_CSET_DIGITS

enum {
    MIN_ROWS = 3,
    MIN_MARKS = 3, /* inside the walls: a pusher, a crate and a goal */
    MAX_MARKS = 6, /* with a sign for floor, and for the pusher or a crate on a goal */
    SHORTEST_WORD = 3,
};

static bool is_plain_text(const char *line)
{
    return !qp_line_is_comment(line) && !g_str_has_prefix(line, "::") && !qp_line_is_property(line);
}

/* Detects other text followed by rows joined with "|", as in "One: 5#|#@$.#|5#". */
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

/* Returns whether a line has a pusher between two walls, with only cells between them. */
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

/* Detects a row with other characters around it, such as the quotes and comma in source code. */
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

static bool is_floor(gunichar mark)
{
    return g_unichar_isspace(mark) || mark == '-' || mark == '_';
}

/* Returns the first character that is not floor, or 0. */
static gunichar first_mark(const char *line)
{
    while (is_floor(g_utf8_get_char(line)))
        line = g_utf8_next_char(line);
    return g_utf8_get_char(line);
}

static bool is_framed_row(const char *line, gunichar wall)
{
    if (wall == 0 || first_mark(line) != wall)
        return false;

    const char *last = g_utf8_prev_char(line + strlen(line));
    while (is_floor(g_utf8_get_char(last)))
        last = g_utf8_prev_char(last);
    return g_utf8_get_char(last) == wall && is_plain_text(line);
}

/* What lies inside the frame of some rows. A mark is any character other than wall and floor. */
typedef struct {
    gunichar wall;
    GHashTable *marks;
    int n_letters; /* how many of the marks are letters */
    int n_rows, n_marked_rows;
    bool has_number, has_ideograph;
    bool has_word, has_word_at_wall;
    bool has_inner_wall;
} Contents;

static void note_mark(Contents *self, gunichar mark)
{
    self->n_letters +=
        g_hash_table_add(self->marks, GUINT_TO_POINTER(mark)) && g_unichar_isalpha(mark);
    self->has_number |= g_unichar_isdigit(mark) && !g_unichar_isdigit(self->wall);
    self->has_ideograph |= g_unichar_type(mark) == G_UNICODE_OTHER_LETTER;
}

static void note_row(Contents *self, const char *row)
{
    gunichar previous = 0;
    int word_length = 0;
    int n_walls = 0; /* counts runs of walls */
    bool starts_at_wall = false;
    bool is_marked = false;

    for (; *row != '\0'; row = g_utf8_next_char(row)) {
        gunichar mark = g_utf8_get_char(row);
        bool is_wall = mark == self->wall;
        self->has_word_at_wall |= word_length >= SHORTEST_WORD && (starts_at_wall || is_wall);
        starts_at_wall = word_length > 0 ? starts_at_wall : previous == self->wall;
        word_length = !is_wall && g_unichar_isalpha(mark) ? word_length + (mark != previous) : 0;
        n_walls += is_wall && previous != mark;
        self->has_word |= word_length >= SHORTEST_WORD;
        if (!is_wall && !is_floor(mark)) {
            note_mark(self, mark);
            is_marked = true;
        }
        previous = mark;
    }
    self->n_rows++;
    self->n_marked_rows += is_marked;
    self->has_inner_wall |= n_walls > 2;
}

/*
 * Decides on a frame with only one filled row. It is a board if it has exactly three kinds of mark,
 * or few kinds that are mostly symbols. Otherwise it is a banner.
 */
static bool is_one_row_a_board(const Contents *contents, guint n_marks)
{
    bool is_spaced_word = contents->has_word && !contents->has_word_at_wall;

    return !contents->has_number && !contents->has_ideograph &&
           !(is_spaced_word && contents->n_rows == MIN_ROWS) &&
           (n_marks == MIN_MARKS || (n_marks <= MAX_MARKS && contents->n_letters < MIN_MARKS));
}

/* Distinguishes a board, which has few kinds of mark, from a banner with text in it. */
static bool is_board(const Contents *contents)
{
    guint n_marks = g_hash_table_size(contents->marks);
    bool has_usual_piece = g_hash_table_contains(contents->marks, GUINT_TO_POINTER('@')) ||
                           g_hash_table_contains(contents->marks, GUINT_TO_POINTER('$'));

    if (n_marks < MIN_MARKS)
        return false;
    if (has_usual_piece && n_marks <= MAX_MARKS)
        return true;
    if (contents->n_marked_rows == 1)
        return is_one_row_a_board(contents, n_marks);
    if (contents->has_word)
        return n_marks <= (contents->has_inner_wall ? MAX_MARKS : MIN_MARKS + 1);
    return n_marks <= MAX_MARKS || (contents->has_inner_wall && !contents->has_number);
}

/*
 * Counts the rows of a board that is drawn and framed with other characters, as "X@ o.X" or
 * "#Mox#".
 */
static int count_framed_rows(char *const *lines, int n_lines, int first)
{
    gunichar wall = first_mark(lines[first]);
    int end = first;

    if (first > 0 && is_framed_row(lines[first - 1], wall))
        return 0;
    while (end < n_lines && is_framed_row(lines[end], wall))
        end++;
    if (end - first < MIN_ROWS)
        return 0;

    g_autoptr(GHashTable) marks = g_hash_table_new(NULL, NULL);
    Contents contents = {wall, marks};
    for (int i = first; i < end; i++) {
        note_row(&contents, lines[i]);
        if (i == first && g_hash_table_size(marks) > 1)
            return 0;
    }
    return is_board(&contents) ? end - first : 0;
}

/* Detects a row such as "＃＠＄．＃", as typed with a Chinese or Japanese input method. */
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

    if (count < MIN_ROWS)
        count = count_framed_rows(lines, n_lines, first);
    if (count == 0 && is_plain_text(lines[first]))
        count = ends_in_board(lines[first]) || is_full_width_row(lines[first]);
    return (QpLineRange){first, first + count};
}
