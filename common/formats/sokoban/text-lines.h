/* What one line of Sokoban text says, apart from boards. Lines have no white space at their ends.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Whether it starts with ";". */
bool qp_line_is_comment(const char *line);

/* The line without its comment mark and indentation. */
const char *qp_line_content(const char *line);

/* What follows "Key:", in any case and also in a comment; or NULL. "Game =" counts too. */
const char *qp_line_value(const char *line, const char *key);

/* Whether its content is digits alone. */
bool qp_line_is_number(const char *line);

/* Whether it has one of the keys that Sokoban programs write. */
bool qp_line_is_property(const char *line);

/* `takes_hex` allows the letters n and s. */
bool qp_line_is_moves(const char *line, bool takes_hex);

/* The same for a later line of a list, which may hold just a count or a bracket. */
bool qp_line_continues_moves(const char *line, bool takes_hex);

/* Whether it starts as "Solution/Moves" or "Best solution" does. */
bool qp_line_names_solution(const char *line);

/* The same, or as "Snapshot" or "Saved game" does. */
bool qp_line_names_saved_game(const char *line);

/* The moves in a line such as "Solution (34/8): dlUr", or NULL. */
const char *qp_line_inline_moves(const char *line);

/* The text of a note. It undoes qp_line_append_note(). */
char *qp_line_read_note(const char *line);

/* Appends a line of any text as a comment, which cannot pass for a row, moves or a key. */
void qp_line_append_note(GString *out, const char *note);
