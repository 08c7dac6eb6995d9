/*
 * No two programs agree on where a title goes. So boards are found first, and then the text in
 * each gap between two is divided between them.
 */
#include "formats/sokoban/text.h"

#include "base/bounds.h"
#include "base/i18n.h"
#include "base/text.h"

#include <string.h>

#define FLOORS " -_"
#define BOARD_LETTERS "#@+$*.pPbB|()" FLOORS G_CSET_DIGITS

enum {
    LONGEST_BARE_TITLE = 12, /* A longer line of move letters is not a word. */
    MOST_SLIPS = 2,          /* A walled line with more foreign letters is a banner of text. */
};

typedef struct {
    QpPuzzleSet *set;
    char **lines; /* without white space at their ends */
    int n_lines;
    bool is_hex;
    bool titles_known; /* some title has been seen that certainly belongs to its board */
} Reader;

/* The lines from `first` up to, but not including, `end`. */
typedef struct {
    int first, end;
} Range;

static bool is_all_of(const char *line, const char *letters)
{
    return line[strspn(line, letters)] == '\0';
}

static bool is_row(const char *line)
{
    return strchr(line, '#') != NULL && is_all_of(line, BOARD_LETTERS) &&
           !g_ascii_isdigit(line[strlen(line) - 1]);
}

/* A row with a slip in it still belongs to its board, where it gets an error. */
static bool is_walled(const char *line)
{
    return line[strspn(line, FLOORS "\t")] == '#' && g_str_has_suffix(line, "#");
}

static bool shows_a_piece(const char *line)
{
    int slips = 0;

    for (const char *letter = line; *letter != '\0'; letter = g_utf8_next_char(letter))
        slips += strchr(BOARD_LETTERS, *letter) == NULL;
    return slips <= MOST_SLIPS && strpbrk(line, slips == 0 ? "@+$*.pPbB" : "@$") != NULL;
}

/* `first` if no board starts there. `scanned` is where the lines that look like one end. */
static int end_of_board(const Reader *self, int first, int *scanned)
{
    int end = first;
    bool has_row = false;
    bool has_piece = false;

    for (int i = first; i < self->n_lines; i++) {
        const char *line = self->lines[i];
        bool is_plain_row = is_row(line);
        bool is_wall_less =
            !is_plain_row && i > first && *line != '\0' && is_all_of(line, "@+$*." FLOORS);
        if (!is_plain_row && !is_walled(line) && !is_wall_less)
            break;
        end = is_wall_less && strpbrk(line, "@+$*") == NULL ? end : i + 1;
        has_row |= is_plain_row;
        has_piece = has_piece || (!is_wall_less && shows_a_piece(line));
    }
    *scanned = end;
    return has_row && (has_piece || (end - first > 2 && is_row(self->lines[first + 1]))) ? end
                                                                                         : first;
}

static const char *without_comment_mark(const char *line)
{
    line = qp_text_skip_space(line);
    return qp_text_skip_space(line + strspn(line, ";"));
}

/* What follows "Key:", or NULL. */
static const char *value_for(const char *line, const char *key)
{
    line = without_comment_mark(line);
    if (g_ascii_strncasecmp(line, key, strlen(key)) != 0)
        return NULL;
    line = qp_text_skip_space(line + strlen(key));
    return *line == ':' ? qp_text_skip_space(line + 1) : NULL;
}

static bool is_property(const char *line)
{
    static const char *const keys[] = {"Title",       "Author", "Collection", "Game", "Comment",
                                       "Comment-End", "Date",   "Copyright",  "Email"};

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (value_for(line, keys[i]) != NULL)
            return true;
    }
    return g_str_has_prefix(line, "::");
}

static bool starts_with_word(const char *line, const char *word)
{
    return g_ascii_strncasecmp(without_comment_mark(line), word, strlen(word)) == 0;
}

static bool is_moves(const char *line, bool is_announced)
{
    return strpbrk(line, "lurdnsLURDNS") != NULL &&
           is_all_of(line,
                     is_announced ? "lurdnsLURDNS() \t" G_CSET_DIGITS : "lurdLURD()" G_CSET_DIGITS);
}

static bool could_be_title(const char *line)
{
    return *without_comment_mark(line) != '\0' && !is_property(line) &&
           !(is_moves(line, true) && strlen(line) > LONGEST_BARE_TITLE);
}

/* "Solution", "Solution/Moves" or "Solution (34/8): dlUr". */
static bool announces_moves(const char *line)
{
    return starts_with_word(line, "solution") || value_for(line, "Moves") != NULL;
}

static bool announces_unfinished_game(const char *line)
{
    return starts_with_word(line, "snapshot") || starts_with_word(line, "save");
}

static void add_note(GString *notes, const char *line)
{
    if (*without_comment_mark(line) != '\0' && !g_str_has_prefix(line, "::"))
        g_string_append_printf(notes, "%s%s", notes->len > 0 ? "\n" : "",
                               without_comment_mark(line));
}

static void replace(char **slot, GString *notes, const char *value)
{
    if (*slot != NULL && !g_str_equal(*slot, value))
        add_note(notes, *slot);
    g_free(*slot);
    *slot = g_strdup(value);
}

static bool says_hex(const char *line)
{
    const char *game = value_for(line, "Game");
    return game != NULL && g_ascii_strncasecmp(game, "hex", 3) == 0;
}

static void read_note(Reader *self, QpPuzzle *puzzle, const char *line)
{
    const char *title = value_for(line, "Title");
    const char *author = value_for(line, "Author");

    self->titles_known |= title != NULL;
    if (title != NULL)
        replace(&puzzle->title, puzzle->notes, title);
    else if (author != NULL)
        replace(&puzzle->author, puzzle->notes, author);
    else if (says_hex(line))
        puzzle->is_hex = true;
    else
        add_note(puzzle->notes, line);
}

static void read_header(Reader *self, Range range)
{
    QpPuzzleSet *set = self->set;

    for (int i = range.first; i < range.end; i++) {
        const char *line = self->lines[i];
        const char *title = value_for(line, "Collection") != NULL ? value_for(line, "Collection")
                                                                  : value_for(line, "Title");
        const char *author = value_for(line, "Author");
        if (title != NULL)
            replace(&set->title, set->notes, title);
        else if (author != NULL)
            replace(&set->author, set->notes, author);
        else if (says_hex(line))
            self->is_hex = true;
        else
            add_note(set->notes, line);
    }
}

/* Takes the moves that start at a line, or after its colon. Returns the line after them. */
static int read_moves(const Reader *self, QpPuzzle *puzzle, Range range)
{
    const char *colon = strrchr(self->lines[range.first], ':');
    bool is_announced = announces_moves(self->lines[range.first]);
    bool is_inline = is_announced && colon != NULL && is_moves(colon + 1, true);
    g_autoptr(GString) moves = g_string_new(is_inline ? qp_text_skip_space(colon + 1) : NULL);
    int next = range.first + is_announced;

    while (!is_inline && next < range.end && *self->lines[next] == '\0')
        next++;
    int line = is_inline ? range.first : next;
    for (; next < range.end && is_moves(self->lines[next], is_announced || puzzle->is_hex); next++)
        g_string_append_printf(moves, "%s%s", moves->len > 0 ? "\n" : "", self->lines[next]);
    if (moves->len == 0)
        return range.first;
    qp_lines_add(puzzle->solutions, g_strdup(moves->str), line + 1);
    return next;
}

/* What follows a board: its title perhaps, properties, solutions and notes. */
static void read_tail(Reader *self, QpPuzzle *puzzle, Range range)
{
    bool is_unfinished = false;

    for (int i = range.first; i < range.end;) {
        const char *line = self->lines[i];
        is_unfinished = announces_unfinished_game(line) ||
                        (is_unfinished && *line != '\0' && !announces_moves(line));
        int after = is_unfinished ? i : read_moves(self, puzzle, (Range){i, range.end});
        if (after == i && i == range.first && puzzle->title == NULL && could_be_title(line) &&
            !is_unfinished) {
            puzzle->title = g_strdup(without_comment_mark(line));
            self->titles_known = true;
        } else if (after == i) {
            read_note(self, puzzle, line);
        }
        i = MAX(after, i + 1);
    }
}

static Range last_paragraph(const Reader *self, Range gap)
{
    Range last = {gap.end, gap.end};

    while (last.end > gap.first && *self->lines[last.end - 1] == '\0')
        last.end--;
    for (last.first = last.end; last.first > gap.first && *self->lines[last.first - 1] != '\0';)
        last.first--;
    return last;
}

static bool follows_announcement(const Reader *self, Range gap, int line)
{
    Range before = last_paragraph(self, (Range){gap.first, line});
    return before.end > before.first && is_moves(self->lines[line], true) &&
           (announces_moves(self->lines[before.end - 1]) ||
            (before.end == line && is_moves(self->lines[line - 1], true)));
}

/* Where the text that belongs to the next board begins. */
static int find_lead(const Reader *self, const QpPuzzle *previous, Range gap)
{
    Range last = last_paragraph(self, gap);
    int size = last.end - last.first;
    if (size == 0 || (previous != NULL && follows_announcement(self, gap, last.end - 1)))
        return gap.end;

    const char *final = self->lines[last.end - 1];
    bool touches_next = last.end == gap.end;
    bool is_title = could_be_title(final) && !(previous != NULL && announces_moves(final));
    if (previous != NULL && last.first == gap.first)
        return is_title && previous->title != NULL && touches_next ? last.end - 1 : gap.end;
    if (touches_next)
        return last.first;
    return is_title && size <= 2 && could_be_title(self->lines[last.first]) ? last.first : gap.end;
}

static char *unquoted(const char *line)
{
    gsize length = strlen(line);
    bool is_quoted = length > 2 && line[0] == line[length - 1] && strchr("'\"", line[0]) != NULL;
    return is_quoted ? g_strndup(line + 1, length - 2) : g_strdup(line);
}

/* The last line that is not a property is the title. A number before a name is part of it. */
static void read_lead(Reader *self, QpPuzzle *puzzle, Range lead)
{
    Range title = {lead.end, lead.end};

    while (title.end > lead.first && !could_be_title(self->lines[title.end - 1]))
        title.end--;
    title.first = MAX(title.end - 1, lead.first);
    if (title.end > title.first) {
        const char *number =
            title.first > lead.first ? without_comment_mark(self->lines[title.first - 1]) : "";
        g_autofree char *name = unquoted(without_comment_mark(self->lines[title.first]));
        bool is_numbered = *number != '\0' && is_all_of(number, G_CSET_DIGITS);
        puzzle->title =
            is_numbered ? g_strdup_printf("%s %s", number, name) : g_steal_pointer(&name);
        title.first -= is_numbered;
    }
    for (int i = lead.first; i < lead.end; i++) {
        if (i < title.first || i >= title.end)
            read_note(self, puzzle, self->lines[i]);
    }
}

/* If the first board has no title and one is left over at the end, each title follows its board. */
static int shift_titles(Reader *self, Range gap)
{
    GPtrArray *puzzles = self->set->puzzles;
    Range last = last_paragraph(self, gap);
    QpPuzzle *puzzle = puzzles->pdata[0];

    if (puzzle->title != NULL || self->titles_known || last.end - last.first != 1 ||
        last.first == gap.first || !could_be_title(self->lines[last.first]) ||
        is_moves(self->lines[last.first], true))
        return gap.end;
    for (guint i = 1; i < puzzles->len; i++) {
        puzzle->title = g_steal_pointer(&((QpPuzzle *)puzzles->pdata[i])->title);
        puzzle = puzzles->pdata[i];
    }
    puzzle->title = unquoted(without_comment_mark(self->lines[last.first]));
    return last.first;
}

/* Past the limit, the rest are kept as one: they are only ever written out again. */
static void read_rows(const Reader *self, QpPuzzle *puzzle, Range range)
{
    int last = MIN(range.end - 1, range.first + QP_MAX_BOARD_SIDE + 1);
    GString *rest = g_string_new(self->lines[last]);

    for (int i = range.first; i < last; i++)
        qp_lines_add(puzzle->rows, g_strdup(self->lines[i]), i + 1);
    for (int i = last + 1; i < range.end; i++)
        g_string_append(g_string_append_c(rest, '\n'), self->lines[i]);
    qp_lines_add(puzzle->rows, g_string_free(rest, FALSE), last + 1);
}

/* The Range of each; NULL past a limit, which is thus met before any board is copied. */
static GArray *find_boards(const Reader *self, QpProblems *problems)
{
    g_autoptr(GArray) boards = g_array_new(FALSE, FALSE, sizeof(Range));
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(QpLineOfText)); /* borrowed text */
    QpPuzzleLoad load = {0};

    for (int first = 0, scanned = 0; first < self->n_lines; first = MAX(scanned, first + 1)) {
        Range board = {first, end_of_board(self, first, &scanned)};
        if (board.end == first)
            continue;
        g_array_set_size(rows, 0);
        for (int i = first; i < MIN(board.end, first + QP_MAX_BOARD_SIDE + 1); i++)
            qp_lines_add(rows, self->lines[i], i + 1);
        if (!qp_puzzle_load_add(&load, rows, problems))
            return NULL;
        g_array_append_val(boards, board);
    }
    return g_steal_pointer(&boards);
}

static void read_boards(Reader *self, const GArray *boards)
{
    QpPuzzle *previous = NULL;
    Range gap = {0, 0};

    for (guint i = 0; i < boards->len; i++) {
        Range board = g_array_index(boards, Range, i);
        gap.end = board.first;

        int lead = find_lead(self, previous, gap);
        if (previous != NULL)
            read_tail(self, previous, (Range){gap.first, lead});
        else
            read_header(self, (Range){gap.first, lead});
        previous = qp_puzzle_set_add(self->set);
        read_lead(self, previous, (Range){lead, gap.end});
        read_rows(self, previous, board);
        gap.first = board.end;
    }
    gap.end = self->n_lines;
    if (previous != NULL)
        read_tail(self, previous, (Range){gap.first, shift_titles(self, gap)});
}

QpPuzzleSet *qp_sokoban_read_text(char *text, QpProblems *problems)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    const char *closing = strstr(text, "\n>>>>>>> ");
    const char *conflict_end = closing != NULL ? closing : text;

    for (char *line = text, *end = NULL; line != NULL; line = end != NULL ? end + 1 : NULL) {
        if (lines->len > QP_MAX_TEXT_LINES || (lines->len == QP_MAX_TEXT_LINES && *line != '\0')) {
            qp_problems_add(problems, QP_CHECK_LIMIT, QP_MAX_TEXT_LINES + 1,
                            _("the file has more than the limit of %d lines"), QP_MAX_TEXT_LINES);
            return NULL;
        }
        if (line < conflict_end && g_str_has_prefix(line, "<<<<<<< ")) {
            qp_problems_add(problems, QP_CHECK_BAD_BOARD, (int)lines->len + 1,
                            _("the file has an unresolved merge conflict"));
            return NULL;
        }
        end = strchr(line, '\n');
        if (end != NULL)
            *end = '\0';
        g_ptr_array_add(lines, g_strchomp(line));
    }

    g_autoptr(QpPuzzleSet) set = qp_puzzle_set_new();
    Reader self = {set, (char **)lines->pdata, (int)lines->len};
    g_autoptr(GArray) boards = find_boards(&self, problems);
    if (boards == NULL)
        return NULL;
    read_boards(&self, boards);
    qp_puzzle_set_find_hexes(set, self.is_hex);
    return g_steal_pointer(&set);
}
