/*
 * Keeps every shortcut within reach on every keyboard layout. GTK matches a shortcut by the
 * character that a key types, and two rules are added to that:
 *
 * - A character that the layout lacks, such as S in Russia or an unshifted 1 in France, is on the
 * key that has it on a US keyboard.
 * - If a movement key (W, A, S, D by position) types a shortcut's character, the two swap.
 *   In France the W position types Z, so the shortcut Z is on the key that types W.
 */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Applies the rules in every window, and names the right key in tooltips such as "Turn (Z)". */
void qp_layout_shortcuts_install(void);

/* Says whether the positions E, Z and X are movement keys in `view`, like W, A, S and D. */
void qp_layout_shortcuts_set_hex_keys(GtkWidget *view, bool are_used);

/* Replaces each single capital in one of our sentences ("Z turns it") by the key to press. */
char *qp_layout_shortcuts_in_text(GtkWidget *widget, const char *text);

/* Returns the accelerator to press in `widget` to get a shortcut such as "<Shift>z". */
char *qp_layout_shortcut_accelerator(GtkWidget *widget, const char *accelerator);
