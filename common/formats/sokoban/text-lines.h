/*
 * Classifies single lines of Sokoban text, other than boards. Lines must have no trailing white
 * space.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Returns whether the line starts with ";". */
bool qp_line_is_comment(const char *line);

/* Returns the line without its comment mark and indentation. */
const char *qp_line_content(const char *line);

/*
 * Returns what follows "Key:", or NULL. It ignores case, looks inside comments, and accepts "Game
 * =".
 */
const char *qp_line_value(const char *line, const char *key);

/* Returns whether the line's content is only digits. */
bool qp_line_is_number(const char *line);

/* Returns whether the line has one of the keys that Sokoban programs write. */
bool qp_line_is_property(const char *line);

/* Returns whether the line is a list of moves. `takes_hex` allows the letters n and s. */
bool qp_line_is_moves(const char *line, bool takes_hex);

/* Like qp_line_is_moves(), for a later line of a list, which may hold just a count or a bracket. */
bool qp_line_continues_moves(const char *line, bool takes_hex);

/* Returns whether the line starts like "Solution/Moves" or "Best solution". */
bool qp_line_names_solution(const char *line);

/* Like qp_line_names_solution(), but also accepts "Snapshot" and "Saved game". */
bool qp_line_names_saved_game(const char *line);

/* Returns the moves in a line such as "Solution (34/8): dlUr", or NULL. */
const char *qp_line_inline_moves(const char *line);

/* Returns the text of a note. This undoes qp_line_append_note(). */
char *qp_line_read_note(const char *line);

/*
 * Appends any line of text as a comment, so that it cannot be mistaken for a row, moves or a key.
 */
void qp_line_append_note(GString *out, const char *note);
