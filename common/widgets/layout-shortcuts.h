/*
 * Keeps every shortcut within reach on every keyboard layout. GTK matches a shortcut by the
 * character that a key types, and two rules are added to that:
 *
 * - A character that the layout lacks, such as S in Russia or an unshifted 1 in France, is on its
 *   US position.
 * - A character on one of the keys that move goes to the key that types that position's own letter.
 *   In France the W position types Z, so the shortcut Z is on the key that types W.
 */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Applies the rules in every window, and names the right key in tooltips such as "Turn (Z)". */
void qp_layout_shortcuts_install(void);

/* Within `view`, whether the positions E, Z and X move too, beside W, A, S and D. */
void qp_layout_shortcuts_set_hex_keys(GtkWidget *view, bool are_used);

/* Replaces each lone capital in our own sentence, as in "Z turns it", by the key to press. */
char *qp_layout_shortcuts_in_text(GtkWidget *widget, const char *text);

/* What to press in `widget` for an accelerator such as "<Shift>z". */
char *qp_layout_shortcut_accelerator(GtkWidget *widget, const char *accelerator);
