/*
 * What the probe can say about the active window. An empty answer means "not there".
 *
 *   title           the window's title, or the heading of a message dialog that has none
 *   size            the window's width and height
 *   width NAME      a widget's width, with its margins
 *   text            the text of every label and field, each followed by "|"
 *   text NAME       the same within one widget
 *   focus           the same within the widget that has the keyboard focus
 *   tabs            the titles of libadwaita's tabs, each followed by "|"; the selected one has "*"
 *   toast           the text of libadwaita's toast
 *   faces           each card or shape by name, with "*" if it is selected and "+" if it has fallen
 *   widgets         how many widgets are shown
 *   style           "light" or "dark"
 *   style NAME      the same for one widget, which is "dark" if its text is light
 *   find NAME       a widget's position on the screen, and the strongest of "red", "green" and
 *                   "blue" in the pixel there
 *   X,Y             the same for a cell of the board
 *   position PLACE  just the position of a widget or a cell
 *   board, marks    the board's rows, with a letter for each piece or mark; a unit is its health
 *   camera          the board's yaw, pitch and distance
 *   gl              "desktop", "es", or why the board cannot be drawn
 *
 * A NAME is a widget's id, name, type, tooltip or label, a face's name, or the title of one of
 * libadwaita's rows. "A/B" is the first B inside the first A.
 */
#pragma once

#include <gtk/gtk.h>

/* The mapped window that has the keyboard focus, or NULL. */
GtkWindow *probe_active_window(void);

/* Returns one line. */
char *probe_answer(const char *question);
