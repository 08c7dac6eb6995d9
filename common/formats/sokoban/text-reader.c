/*
 * Reads Sokoban text by the SOK format: file notes, then boards with their notes and saved games.
 */
#include "formats/sokoban/text.h"

#include "base/limits.h"
#include "base/text.h"
#include "formats/sokoban/file-limits.h"
#include "formats/sokoban/rows.h"
#include "formats/sokoban/text-layout.h"
#include "formats/sokoban/text-lines.h"

#include <string.h>

enum {
    LONGEST_WORD = 12, /* A longer line of move letters cannot be a title such as "Lulu". */
};

typedef struct {
    const QpTextLayout *layout;
    char *const *lines;
    QpPuzzleSet *set;
    QpPuzzle *puzzle; /* the one being read */
    const char *game; /* what the file notes give for "Game:", or NULL */
} Reader;

/* Returns false if the name is not that of a Sokoban-like game. */
static bool set_game(QpPuzzle *puzzle, const char *name)
{
    static const char *const names[] = {"Sokoban", "Hexoban", "Trioban", "Octoban", NULL};
    int found = g_ascii_strncasecmp(name, "hex", 3) == 0 ? 1 : qp_text_find_keyword(names, name);

    if (found >= 0 && puzzle != NULL) {
        puzzle->is_hex = found == 1 || (found == 0 && qp_rows_look_hex(puzzle->rows));
        puzzle->variant = found > 1 ? names[found] : NULL;
    }
    return found >= 0;
}

static const char *value_at(const Reader *self, int line, const char *key)
{
    return self->layout->roles[line] == QP_ROLE_TEXT ? qp_line_value(self->lines[line], key) : NULL;
}

/* Adds a line to notes. Blank lines count only between two notes of the same range. */
static void add_note(const Reader *self, GArray *notes, QpLineRange range, int line)
{
    QpLineRole role = self->layout->roles[line];
    if (role == QP_ROLE_HIDDEN || role == QP_ROLE_MARKER ||
        *qp_line_content(self->lines[line]) == '\0')
        return;

    int previous = notes->len > 0 ? qp_lines_get(notes, notes->len - 1)->line - 1 : -1;
    int blank = line;
    while (blank > range.first && *qp_line_content(self->lines[blank - 1]) == '\0')
        blank--;
    for (; previous >= range.first && blank < line; blank++)
        qp_lines_add(notes, g_strdup(""), blank + 1);
    qp_lines_add(notes, qp_line_read_note(self->lines[line]), line + 1);
}

/* Sets a value. If it was set before, the earlier value is kept as a note. */
static void set_value(char **slot, const char *value, GArray *notes, int earlier_line)
{
    guint place = notes->len;

    while (earlier_line > 0 && place > 0 && qp_lines_get(notes, place - 1)->line > earlier_line)
        place--;
    if (*slot != NULL && **slot != '\0' && !g_str_equal(*slot, value))
        g_array_insert_vals(notes, place, &(QpLineOfText){g_steal_pointer(slot), earlier_line}, 1);
    g_free(*slot);
    *slot = g_strdup(value);
}

static void read_file_notes(Reader *self, QpLineRange range)
{
    g_autoptr(GArray) notes = qp_lines_new();

    for (int i = range.first; i < range.end; i++) {
        const char *name = value_at(self, i, "Collection");
        const char *title = name != NULL ? name : value_at(self, i, "Title");
        const char *author = value_at(self, i, "Author");
        const char *game = value_at(self, i, "Game");
        if (title != NULL)
            set_value(&self->set->title, title, notes, 0);
        else if (author != NULL)
            set_value(&self->set->author, author, notes, 0);
        else if (game != NULL && set_game(NULL, game))
            self->game = game;
        else
            add_note(self, notes, range, i);
    }

    g_autofree char *text = qp_lines_join(notes);
    g_string_assign(self->set->notes, text);
}

static void read_title_key(QpPuzzle *puzzle, const char *title, int line)
{
    QpPuzzleLines *lines = &puzzle->lines;
    bool replaces = g_strcmp0(puzzle->title, title) != 0;

    set_value(&puzzle->title, title, puzzle->notes,
              lines->title_key > 0 ? lines->title_key : lines->title_last);
    lines->title_key = line + 1;
    if (replaces)
        lines->title_first = lines->title_last = 0;
}

static void read_puzzle_notes(Reader *self, QpLineRange range)
{
    QpPuzzle *puzzle = self->puzzle;

    for (int i = range.first; i < range.end; i++) {
        const char *title = value_at(self, i, "Title");
        const char *author = value_at(self, i, "Author");
        const char *game = value_at(self, i, "Game");
        if (title != NULL) {
            read_title_key(puzzle, title, i);
        } else if (author != NULL) {
            set_value(&puzzle->author, author, puzzle->notes, puzzle->lines.author_key);
            puzzle->lines.author_key = i + 1;
        } else if (game == NULL || !set_game(puzzle, game)) {
            add_note(self, puzzle->notes, range, i);
        }
    }
}

/*
 * Gives the notes after a saved game to that game, unless they hold the title of an untitled
 * puzzle.
 */
static void read_notes(Reader *self, QpSavedGame *game, QpLineRange range)
{
    for (int i = range.first; i < range.end && self->puzzle->title == NULL; i++)
        game = value_at(self, i, "Title") != NULL ? NULL : game;
    if (game == NULL) {
        read_puzzle_notes(self, range);
        return;
    }

    g_autoptr(GArray) notes = qp_lines_new();
    for (int i = range.first; i < range.end; i++)
        add_note(self, notes, range, i);

    g_autofree char *text = qp_lines_join(notes);
    g_string_assign(game->notes, text);
    if (notes->len > 0)
        game->last_line = qp_text_layout_last_paragraph(self->layout, range).end;
}

static char *read_title(const char *line)
{
    const char *text = qp_line_content(line);
    gsize length = strlen(text);
    bool is_quoted = length > 2 && text[0] == text[length - 1] && strchr("'\"", text[0]) != NULL;

    return is_quoted ? g_strndup(text + 1, length - 2) : g_strdup(text);
}

/*
 * Reads the lines before a board. A number on the line before the title becomes part of the title.
 */
static void read_preamble(Reader *self, QpLineRange preamble)
{
    QpPuzzle *puzzle = self->puzzle;
    int line = qp_text_layout_title_in_preamble(self->layout, preamble);

    if (line >= 0) {
        bool is_numbered = line > preamble.first && qp_line_is_number(self->lines[line - 1]);
        g_autofree char *name = read_title(self->lines[line]);
        puzzle->title = is_numbered
                            ? g_strdup_printf("%s %s", qp_line_content(self->lines[line - 1]), name)
                            : g_strdup(name);
        puzzle->lines.title_first = line + 1 - is_numbered;
        puzzle->lines.title_last = line + 1;
        read_puzzle_notes(self, (QpLineRange){preamble.first, line - is_numbered});
        preamble.first = line + 1;
    }
    read_puzzle_notes(self, preamble);
}

/* Reads at most one row more than the limit, which is enough for the board to be refused. */
static void read_rows(Reader *self, QpLineRange board)
{
    QpPuzzle *puzzle = self->puzzle;

    for (int i = board.first; i < MIN(board.end, board.first + QP_MAX_BOARD_SIDE + 1); i++)
        qp_lines_add(puzzle->rows, g_strndup(self->lines[i], qp_line_row_length(self->lines[i])),
                     i + 1);
    set_game(puzzle, self->game != NULL ? self->game : "Sokoban");
}

static void read_notes_after_rows(Reader *self)
{
    for (guint i = 0; i < self->puzzle->rows->len; i++) {
        const QpLineOfText *row = qp_lines_get(self->puzzle->rows, i);
        const char *note = qp_line_content(self->lines[row->line - 1] + strlen(row->text));
        if (*note != '\0')
            qp_lines_add(self->puzzle->notes, g_strdup(note), row->line);
    }
}

/*
 * Returns whether a short line of move letters, such as "Lulu" or "3D", is the next board's title.
 */
static bool is_title_of_next(const Reader *self, QpLineRange text, int line)
{
    if (text.end == self->layout->n_lines || strlen(self->lines[line]) > LONGEST_WORD)
        return false;
    if (line + 1 == text.end)
        return strchr(self->lines[line], '[') == NULL &&
               qp_text_layout_find_preamble(self->layout, text, false) <= line;

    /*
     * If it is not next to that board, it is a title only if it stands alone and this board's title
     * also came first.
     */
    int title_line = self->puzzle->lines.title_last;
    int next = line + 1;
    while (next < text.end && qp_text_layout_is_blank(self->layout, next))
        next++;
    return next == text.end && line > text.first &&
           qp_text_layout_is_blank(self->layout, line - 1) && title_line > 0 &&
           title_line < qp_lines_get(self->puzzle->rows, 0)->line;
}

/* Returns the first list of moves in the text, which is empty if there is none. */
static QpLineRange find_moves(const Reader *self, QpLineRange text)
{
    bool is_announced = false;

    for (int i = text.first; i < text.end; i++) {
        const char *line = self->lines[i];
        if (qp_text_layout_is_blank(self->layout, i))
            continue;

        bool is_inline = qp_line_inline_moves(line) != NULL;
        bool takes_hex = is_inline || is_announced || self->puzzle->is_hex;
        if (self->layout->roles[i] == QP_ROLE_TEXT &&
            (is_inline || (qp_line_is_moves(line, takes_hex) &&
                           (is_announced || !is_title_of_next(self, text, i))))) {
            QpLineRange moves = {i, i + 1};
            while (moves.end < text.end &&
                   qp_line_continues_moves(self->lines[moves.end], takes_hex))
                moves.end++;

            /* A last line without a letter is the number of the next board. */
            bool ends_in_number = moves.end > i + 1 &&
                                  g_ascii_isdigit(*self->lines[moves.end - 1]) &&
                                  !qp_line_is_moves(self->lines[moves.end - 1], true);
            moves.end -=
                ends_in_number && moves.end == text.end && text.end < self->layout->n_lines;
            return moves;
        }
        is_announced = qp_line_names_saved_game(line) &&
                       (!qp_line_is_property(line) || g_str_has_suffix(line, ":"));
    }
    return (QpLineRange){text.end, text.end};
}

/* Returns the line of the text before a list of moves that is its title, or `text.end`. */
static int find_saved_game_title(const Reader *self, QpLineRange text)
{
    QpLineRange last = qp_text_layout_last_paragraph(self->layout, text);
    int line = last.end - 1;

    if (last.end == last.first || qp_line_inline_moves(self->lines[text.end]) != NULL ||
        self->layout->roles[line] != QP_ROLE_TEXT)
        return text.end;
    if (qp_line_names_saved_game(self->lines[line]))
        return line;

    /*
     * A line with a key is a title only if it is separate from the text before, and directly above
     * the moves.
     */
    bool is_heading = line > text.first && last.end == text.end;
    return line == last.first && (is_heading || !qp_line_is_property(self->lines[line])) ? line
                                                                                         : text.end;
}

/* Returns the saved game, or NULL if it is a "Solution: …" line, which has no notes of its own. */
static QpSavedGame *read_saved_game(Reader *self, int title, QpLineRange moves)
{
    QpSavedGame *game = qp_puzzle_add_saved_game(self->puzzle);
    const char *first = self->lines[moves.first];
    const char *inline_moves = qp_line_inline_moves(first);

    if (inline_moves != NULL)
        game->title = g_strndup(qp_line_content(first),
                                (gsize)(strrchr(first, ':') - qp_line_content(first)));
    else if (title < moves.first)
        game->title = qp_line_read_note(self->lines[title]);
    if (game->title != NULL)
        game->claims_to_win = qp_line_names_solution(self->lines[title]);
    g_string_assign(game->moves, inline_moves != NULL ? inline_moves : first);
    for (int i = moves.first + 1; i < moves.end; i++)
        g_string_append(g_string_append_c(game->moves, '\n'), self->lines[i]);
    game->moves_line = moves.first + 1;
    game->first_line = title + 1;
    game->last_line = moves.end;
    return inline_moves == NULL ? game : NULL;
}

/* Takes the title that follows a board, if it has one. Returns the line after that. */
static int read_title_below(Reader *self, QpLineRange gap)
{
    QpPuzzle *puzzle = self->puzzle;
    int line = qp_text_layout_title_below(self->layout, gap, puzzle->title != NULL);
    if (line < 0)
        return gap.first;

    /* That line may instead be the moves of a saved game, or their title. */
    QpLineRange moves = find_moves(self, gap);
    if (moves.first < gap.end &&
        (moves.first == line ||
         (find_saved_game_title(self, (QpLineRange){line, moves.first}) == line &&
          (moves.first == line + 1 || qp_line_names_saved_game(self->lines[line])))))
        return gap.first;
    puzzle->title = read_title(self->lines[line]);
    puzzle->lines.title_first = puzzle->lines.title_last = line + 1;
    return line + 1;
}

/* Reads what follows a board. Returns where the lines of the next board begin. */
static int read_tail(Reader *self, QpLineRange gap)
{
    QpLineRange text = {read_title_below(self, gap), gap.end};
    QpSavedGame *game = NULL;

    for (QpLineRange moves; (moves = find_moves(self, text)).first < text.end;) {
        int title = find_saved_game_title(self, (QpLineRange){text.first, moves.first});
        read_notes(self, game, (QpLineRange){text.first, title});
        game = read_saved_game(self, title, moves);
        text.first = moves.end;
    }
    text.end = qp_text_layout_find_preamble(self->layout, text,
                                            text.first == gap.first && self->puzzle->title != NULL);
    read_notes(self, game, text);
    self->puzzle->lines.last =
        qp_text_layout_last_paragraph(self->layout, (QpLineRange){gap.first, text.end}).end;
    return text.end;
}

QpPuzzleSet *qp_sokoban_read_text(const char *text, QpProblems *problems)
{
    g_autoptr(QpTextLayout) layout = qp_text_layout_new(text, problems);
    if (layout == NULL)
        return NULL;

    g_autoptr(QpPuzzleSet) set = qp_puzzle_set_new();
    Reader self = {layout, layout->lines, set};
    int preamble = qp_text_layout_find_preamble(layout, qp_text_layout_gap(layout, 0), false);

    for (int i = 0; i < layout->n_lines && set->first_comment_line == 0; i++) {
        if (layout->roles[i] == QP_ROLE_HIDDEN)
            set->first_comment_line = i + 1;
    }
    read_file_notes(&self, (QpLineRange){0, preamble});
    for (guint i = 0; i < layout->boards->len; i++) {
        QpLineRange board = g_array_index(layout->boards, QpLineRange, i);
        self.puzzle = qp_puzzle_set_add(self.set);
        read_rows(&self, board);
        read_preamble(&self, (QpLineRange){preamble, board.first});
        read_notes_after_rows(&self);
        preamble = read_tail(&self, qp_text_layout_gap(layout, i + 1));
    }
    return qp_puzzle_set_check_moves(set, problems) ? g_steal_pointer(&set) : NULL;
}
