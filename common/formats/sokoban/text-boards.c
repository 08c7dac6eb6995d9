#include "formats/sokoban/text-boards.h"

#include "base/limits.h"
#include "formats/sokoban/file-limits.h"
#include "formats/sokoban/foreign-boards.h"
#include "formats/sokoban/rows.h"
#include "formats/sokoban/text-lines.h"

#include <string.h>

#define FLOORS " -_\t" QP_NO_BREAK_SPACE
#define SYMBOLS "#@+$*."
#define RUN_MARKS "|()" G_CSET_DIGITS

enum {
    SHORTEST_WORD = 3,
    LONGEST_BREAK = 3, /* lines between two parts of one board */
};

typedef enum {
    LINE_TEXT,
    LINE_BLANK,
    LINE_FLOOR,    /* a row of floor alone, which counts only inside a board */
    LINE_WALLED,   /* a row with a wall */
    LINE_WALLLESS, /* a row with pieces or goals alone */
    LINE_DAMAGED,  /* a row with characters that no board has */
    LINE_FOREIGN,  /* a row of a board in another notation */
} LineKind;

typedef struct {
    char *const *lines;
    int n_lines;
    guint8 *kinds;         /* LineKind */
    QpPuzzleTotals tested; /* counts the boards that were tested for gaps in their walls */
} Finder;

/* A run of consecutive rows, which may be a board, a part of one, or a decoration. */
typedef struct {
    QpLineRange range;
    int n_pushers; /* counts lines that have one */
    enum {
        WALLS_UNKNOWN,
        WALLS_CLOSED,
        WALLS_OPEN
    } walls;
} Block;

static bool is_all_of(const char *text, const char *letters)
{
    return text[strspn(text, letters)] == '\0';
}

static bool has_any(const char *text, const char *letters)
{
    return strpbrk(text, letters) != NULL;
}

static int count_of(const char *text, gsize length, const char *letters)
{
    int count = 0;

    for (gsize i = 0; i < length; i++)
        count += strchr(letters, text[i]) != NULL;
    return count;
}

gsize qp_line_row_length(const char *line)
{
    gsize length = strspn(line, QP_ROW_CHARACTERS);
    if (line[length] != ';' || strcspn(line, "#*") >= length)
        return strlen(line);

    while (g_ascii_isspace(line[length - 1]))
        length--;
    return g_ascii_isdigit(line[length - 1]) ? strlen(line) : length;
}

/*
 * Detects a line such as "##x###": at least two board symbols for each other character, and no
 * word.
 */
static bool is_mostly_symbols(const char *line)
{
    int n_others = 0;
    int word_length = 0;

    for (const char *at = line; *at != '\0'; at = g_utf8_next_char(at)) {
        word_length = g_unichar_isalpha(g_utf8_get_char(at)) ? word_length + 1 : 0;
        n_others +=
            strchr(SYMBOLS " -_\t", *at) == NULL && !g_str_has_prefix(at, QP_NO_BREAK_SPACE);
        if (word_length >= SHORTEST_WORD)
            return false;
    }
    return has_any(line, "#*") && count_of(line, strlen(line), SYMBOLS) >= 2 * n_others;
}

/* Detects a line such as "#  $ #  push this first", but not a heading such as "### Easy". */
static bool is_row_and_text(const char *line)
{
    gsize length = strspn(line, SYMBOLS FLOORS);
    const char *rest = line + length;

    while (length > 0 && strchr(FLOORS, line[length - 1]) != NULL)
        length--;
    if (count_of(line, length, SYMBOLS) < 3 || strchr("#*", line[length - 1]) == NULL)
        return false;
    if (strcspn(line, "@$") < length)
        return true;
    return !has_any(rest, "#*") &&
           (strspn(line, "#*") < length || (*line == '#' && length > strlen("###")));
}

/* Detects a row such as "X@$ .X", which uses another character for walls. */
static bool has_other_walls(const char *line)
{
    const char *first = line + strspn(line, " \t");
    g_autofree char *wall = g_utf8_substring(first, 0, 1);
    g_autofree char *letters = g_strconcat(wall, SYMBOLS FLOORS, NULL);

    return has_any(line, "@$") && g_str_has_suffix(line, wall) && is_all_of(line, letters);
}

/* Detects a heading such as "#5 (b)", "## 12" or "*** 12 ***". */
static bool is_numbered_heading(const char *line)
{
    const char *number = line + strspn(line, "#* ");
    const char *rest = number + strspn(number, G_CSET_DIGITS);

    if (rest > number && number == line + 1 && *line == '#')
        return !has_any(rest, "#@+$*|");
    return rest > number && number > line && number[-1] == ' ' &&
           (*rest == '\0' ? number - line <= (gssize)strlen("### ")
                          : *rest == ' ' && !has_any(line, "#"));
}

/* `uses_letters` says that the file writes p and B, so that a "B" is a row and not a title. */
static LineKind classify_row(const char *row, bool uses_letters)
{
    if (is_numbered_heading(row))
        return LINE_TEXT;
    if (!is_all_of(row, QP_ROW_CHARACTERS) || g_ascii_isdigit(row[strlen(row) - 1]))
        return is_mostly_symbols(row) || is_row_and_text(row) || has_other_walls(row) ? LINE_DAMAGED
                                                                                      : LINE_TEXT;
    if (has_any(row, "#"))
        return LINE_WALLED;
    if (is_all_of(row, FLOORS RUN_MARKS))
        return has_any(row, "-_") ? LINE_FLOOR : LINE_TEXT;
    if (has_any(row, "*") || (uses_letters && has_any(row, "B")))
        return LINE_WALLLESS;
    if (*row == '|' && has_other_walls(row))
        return LINE_DAMAGED;
    return is_all_of(row, SYMBOLS FLOORS) && !(is_all_of(row, ".") && strlen(row) > 2)
               ? LINE_WALLLESS
               : LINE_TEXT;
}

static LineKind classify(const char *line, bool uses_letters)
{
    if (*line == '\0')
        return LINE_BLANK;
    if (qp_line_is_comment(line) || g_str_has_prefix(line, "::") || qp_line_is_property(line))
        return LINE_TEXT;

    g_autofree char *row = has_any(line, ";") ? g_strndup(line, qp_line_row_length(line)) : NULL;
    return classify_row(row != NULL ? row : line, uses_letters);
}

bool qp_line_looks_like_row(const char *line)
{
    LineKind kind = classify(line, false);
    return kind == LINE_WALLED || kind == LINE_DAMAGED;
}

static bool row_has(const Finder *self, int index, const char *letters)
{
    const char *line = self->lines[index];
    return strcspn(line, letters) < qp_line_row_length(line);
}

/* Returns whether a run of walled rows starts at a line, and has text with a wall just below it. */
static bool are_walls_above_text(const Finder *self, int first)
{
    int end = first;

    if (first > 0 && self->kinds[first - 1] == LINE_WALLED)
        return false;
    while (end < self->n_lines && self->kinds[end] == LINE_WALLED)
        end++;
    return end > first && end < self->n_lines && self->kinds[end] == LINE_TEXT &&
           has_any(self->lines[end], "#");
}

static void mark_foreign_boards(Finder *self)
{
    for (int i = 0; i < self->n_lines; i++) {
        bool may_be_top = self->kinds[i] == LINE_TEXT || self->kinds[i] == LINE_DAMAGED ||
                          are_walls_above_text(self, i);
        QpLineRange board = may_be_top ? qp_text_find_foreign_board(self->lines, self->n_lines, i)
                                       : (QpLineRange){i, i};
        for (int row = board.first; row < board.end; row++) {
            if (self->kinds[row] == LINE_TEXT || self->kinds[row] == LINE_DAMAGED)
                self->kinds[row] = LINE_FOREIGN;
        }
    }
}

static void classify_lines(Finder *self)
{
    bool uses_letters = false;

    for (int i = 0; i < self->n_lines; i++) {
        self->kinds[i] = (guint8)classify(self->lines[i], false);
        uses_letters |= self->kinds[i] == LINE_WALLED && row_has(self, i, "pP");
    }
    for (int i = 0; i < self->n_lines && uses_letters; i++)
        self->kinds[i] = (guint8)classify(self->lines[i], true);
    mark_foreign_boards(self);
}

/* Returns the first block at or after a line, or an empty block. */
static Block find_block(const Finder *self, int first)
{
    while (first < self->n_lines && self->kinds[first] < LINE_WALLED)
        first++;

    Block block = {{first, first}};
    for (int i = first; i < self->n_lines && self->kinds[i] >= LINE_FLOOR; i++) {
        block.range.end = self->kinds[i] != LINE_FLOOR ? i + 1 : block.range.end;
        block.n_pushers += row_has(self, i, self->kinds[i] >= LINE_DAMAGED ? "@+" : "@+pP");
    }
    return block;
}

/* Copies the rows of a range, but at most one more than a board may have. */
static GArray *copy_rows(const Finder *self, QpLineRange range)
{
    GArray *rows = qp_lines_new();

    for (int i = range.first; i < MIN(range.end, range.first + QP_MAX_BOARD_SIDE + 1); i++)
        qp_lines_add(rows, g_strndup(self->lines[i], qp_line_row_length(self->lines[i])), i + 1);
    return rows;
}

/* Returns whether a block has a gap in its walls, in which case nearby lines may belong to it. */
static bool is_open(Finder *self, Block *block)
{
    if (block->walls == WALLS_UNKNOWN && block->n_pushers > 0 && !self->tested.is_past_limit) {
        g_autoptr(GArray) rows = copy_rows(self, block->range);
        g_autoptr(QpProblems) ignored = qp_problems_new();
        bool leaks = qp_puzzle_totals_add(&self->tested, rows, ignored) && qp_rows_are_open(rows);
        block->walls = leaks ? WALLS_OPEN : WALLS_CLOSED;
    }
    return block->walls == WALLS_OPEN;
}

/* Returns whether two blocks are parts of one board, split by blank lines or text. */
static bool are_one_board(Finder *self, Block *upper, Block *lower)
{
    int n_between = lower->range.first - upper->range.end;
    int n_blank = 0;
    int n_with_walls = 0;

    if (lower->range.end == lower->range.first || n_between > LONGEST_BREAK ||
        (upper->n_pushers > 0 && lower->n_pushers > 0))
        return false;
    for (int i = upper->range.end; i < lower->range.first; i++) {
        n_blank += self->kinds[i] == LINE_BLANK;
        n_with_walls += has_any(self->lines[i], "#@");
    }
    if (upper->n_pushers + lower->n_pushers == 0)
        return n_with_walls == n_between;
    return (n_blank == 0 || n_blank == n_between) &&
           is_open(self, upper->n_pushers > 0 ? upper : lower);
}

/*
 * Returns whether a line next to an open board could be its missing wall, as "### top" or "XXXXX"
 * could.
 */
static bool may_be_wall(const Finder *self, int index)
{
    const char *line = self->lines[index];
    const char *text = qp_line_content(line);
    g_autofree char *first = g_utf8_substring(text, 0, *text != '\0');
    g_autofree char *letters = g_strconcat(first, " ", NULL);

    if (self->kinds[index] != LINE_TEXT || qp_line_is_comment(line) || qp_line_is_property(line) ||
        *text == ':')
        return false;
    return count_of(line, strlen(line), "#") >= 2 ||
           (g_utf8_strlen(text, -1) > 2 && !g_ascii_isdigit(*text) && is_all_of(text, letters));
}

/* Returns whether a block is a board, and not a banner or a line of stars. */
static bool is_board(const Finder *self, const Block *block)
{
    int size = block->range.end - block->range.first;
    int n_kind[LINE_FOREIGN + 1] = {0};
    bool has_crate = false;

    for (int i = block->range.first; i < block->range.end; i++) {
        LineKind kind = self->kinds[i];
        bool is_alone = size == 1 && !has_any(self->lines[i], "|");
        if (kind == LINE_FOREIGN || (kind == LINE_WALLED && row_has(self, i, "@+$*.pPbB")) ||
            (kind == LINE_DAMAGED && row_has(self, i, "@$") &&
             (!is_alone || (row_has(self, i, "@") && row_has(self, i, ".")))))
            return true;
        n_kind[kind]++;
        has_crate |= kind == LINE_WALLLESS && row_has(self, i, "$*");
    }
    if (n_kind[LINE_WALLED] == 0)
        return block->n_pushers == 1 && has_crate && !has_any(self->lines[block->range.first], "+");
    return size > 2 &&
           (block->n_pushers > 0 || (n_kind[LINE_WALLED] > 1 && n_kind[LINE_TEXT] == 0));
}

/* Joins the parts of a board that start at `block`. Returns the block after them. */
static Block join_parts(Finder *self, Block *block)
{
    Block next = find_block(self, block->range.end);

    for (; are_one_board(self, block, &next); next = find_block(self, block->range.end)) {
        block->walls = block->n_pushers > 0 ? block->walls : next.walls;
        block->n_pushers += next.n_pushers;
        block->range.end = next.range.end;
    }
    return next;
}

GArray *qp_text_find_boards(char *const *lines, int n_lines, QpProblems *problems)
{
    g_autoptr(GArray) boards = g_array_new(FALSE, FALSE, sizeof(QpLineRange));
    g_autofree guint8 *kinds = g_new(guint8, n_lines + 1);
    Finder self = {lines, n_lines, kinds};
    QpPuzzleTotals totals = {0};
    int taken = 0;

    classify_lines(&self);
    for (Block block = find_block(&self, 0), next; block.range.first < n_lines; block = next) {
        QpLineRange *range = &block.range;
        next = join_parts(&self, &block);
        if (!is_board(&self, &block))
            continue;
        if (range->first > taken && may_be_wall(&self, range->first - 1) && is_open(&self, &block))
            range->first--;
        if (range->end < n_lines && may_be_wall(&self, range->end) && is_open(&self, &block))
            range->end++;

        g_autoptr(GArray) rows = copy_rows(&self, *range);
        if (!qp_puzzle_totals_add(&totals, rows, problems))
            return NULL;
        g_array_append_val(boards, *range);
        taken = range->end;
    }
    return g_steal_pointer(&boards);
}
