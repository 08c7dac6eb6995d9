/*
 * The user's keyboard layout. A key's position is named by what the key types on a US keyboard, so
 * position GDK_KEY_w types "z" in France and "ц" in Russia.
 */
#pragma once

#include <gtk/gtk.h>

/* The keys that type letters, digits and punctuation, row by row. */
#define QP_KEY_POSITIONS "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./"

/* Starts following the layout of the default display. */
void qp_keyboard_layout_start(void);

/* Call this for each key press. Some displays report a change of layout in no other way. */
void qp_keyboard_layout_note_key(GdkEvent *event);

/* Calls `relabel` now, and after each change of layout for as long as the widget lives. */
void qp_keyboard_layout_watch(GtkWidget *widget, void (*relabel)(GtkWidget *widget));

/* Returns the position of a key in QP_KEY_POSITIONS, or else its keyval in lower case. */
guint qp_key_position(guint keyval, guint keycode);

/* Returns the keyval that the key at one of QP_KEY_POSITIONS types without modifiers. */
guint qp_key_typed_at(guint position);

/* Returns what is printed on the key at one of QP_KEY_POSITIONS, such as "W" or "Ц". */
char *qp_key_label_at(guint position);
