/*
 * Drives one real program with xdotool, and watches it through the probe that is linked into it.
 * probe-questions.h lists the questions that can be asked.
 *
 * Nothing here sleeps or polls. A wait that never ends is stopped by Meson's timeout, and then
 * prints what it was waiting for and what the window showed.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* `program` names an environment variable. `file` may be NULL. `settings` is like "A=1 B=2". */
void launch(const char *program, const char *file, const char *settings);

/* Starts the editor with no file, and closes its welcome dialog. */
void launch_editor(const char *settings);

/* Waits for the program to end by itself, with status 0. Returns its standard error. */
char *await_exit(void);

/* Quits, and asserts that nothing went to standard error. */
void quit(void);

/* Kills the program, with no chance to tidy up. */
void crash(void);

/* Returns the answer once the program has handled the input that was sent before. */
char *ask(const char *question);

/* These wait until the answer is, contains, or differs from a text. */
void await(const char *question, const char *expected);
void await_part(const char *question, const char *part);
void await_change(const char *question, const char *old_answer);

/*
 * Waits until a board has been drawn, and the window then goes through a frame without drawing one.
 * Work on other threads may still be going on, so await its result instead.
 */
void await_idle(void);

/* Waits until `is_done` holds, and asks it again after each change in the scratch folder. */
void await_files(bool (*is_done)(gconstpointer data), gconstpointer data);

/* Waits until a file at any depth in a folder of the scratch folder contains `text`. */
void await_file_with(const char *folder, const char *suffix, const char *text);

void xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);
void press_keys(const char *keys);
void type_text(const char *text);

/* Moves the active window to the top left corner, and waits until it has a new size. */
void resize_window(int width, int height);

/* A place is a cell such as "4,2", or a widget's name as probe-questions.h describes it. */
void point_at(const char *place);
void click(const char *place);
void drag(const char *from, const char *to);

/* Answers a file chooser. `keys` readies its field for a path. */
void choose_file(const char *dialog, const char *keys, const char *path);

/* Opens a drop-down list, and picks an item with keys. */
void choose(const char *list, const char *keys);

/* Replaces a field's text, and presses Enter. */
void fill_in(const char *field, const char *text);
