/* Makes GTK follow the desktop's choice of a light or dark style, which it does not do by itself.
 */
#pragma once

#include <gio/gio.h>

/* Asks the settings portal, and follows its changes. Without a portal, GTK's own setting stays. */
void qp_dark_style_follow(GDBusConnection *session_bus);
