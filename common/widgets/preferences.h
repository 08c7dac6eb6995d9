/*
 * What a person has chosen for all their play, kept between runs. Its properties are "speed" (0 for
 * no animation), "volume" (a percentage), "muted" and "strength" (a QpStrength).
 */
#pragma once

#include <gtk/gtk.h>

#define QP_TYPE_PREFERENCES (qp_preferences_get_type())
G_DECLARE_FINAL_TYPE(QpPreferences, qp_preferences, QP, PREFERENCES, GObject)

QpPreferences *qp_preferences(void);

int qp_preferences_get(const char *name);

/* Adds animation and sound to a button's GMenu, and gives it the actions "preferences.NAME". */
void qp_preferences_furnish(GtkMenuButton *button);
