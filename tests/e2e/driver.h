/* Drives one real program with xdotool, and watches it through probe.c. */
#pragma once

#include <glib.h>

/* `program` names an environment variable. `file` may be NULL. `settings` is like "A=1 B=2". */
void launch(const char *program, const char *file, const char *settings);

/* With no file, and its welcome put away. */
void launch_editor(const char *settings);

/* The program must end by itself, with status 0. Returns its standard error. */
char *await_exit(void);

/* Quits, and asserts that nothing went to standard error. */
void quit(void);

/* Kills the program, with no chance to tidy up. */
void crash(void);

char *ask(const char *question);

/* These wait until the answer is, or contains, what is expected. */
void await(const char *question, const char *expected);
void await_part(const char *question, const char *part);

/* Waits until no frame is being drawn. */
void await_idle(void);

void xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);
void press_keys(const char *keys);
void type_text(const char *text);

/* A place is a cell such as "4,2", or a widget's label, tooltip, id or type. */
void point_at(const char *place);
void click(const char *place);
void drag(const char *from, const char *to);

/* `keys` readies the chooser's field for a path. */
void choose_file(const char *dialog, const char *keys, const char *path);

/* Opens a drop-down list, and picks with keys. */
void choose(const char *list, const char *keys);
void fill_in(const char *field, const char *text);
