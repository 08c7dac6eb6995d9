/* Converts between GDK's keys and those of play/input.h. */
#pragma once

#include "play/input.h"

#include <gtk/gtk.h>

/* Returns QP_KEY_OTHER for a key that play has no name for. */
QpKey qp_key_from_keyval(guint keyval);
QpModifiers qp_modifiers_from_gdk(GdkModifierType modifiers);

/* Returns a trigger for a key, and for its twin on the keypad. */
GtkShortcutTrigger *qp_shortcut_trigger_new(QpKey key, QpModifiers modifiers);
