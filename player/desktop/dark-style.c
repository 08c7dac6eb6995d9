#include "dark-style.h"

#include <gtk/gtk.h>

static const char portal_name[] = "org.freedesktop.portal.Desktop";
static const char portal_path[] = "/org/freedesktop/portal/desktop";
static const char settings_interface[] = "org.freedesktop.portal.Settings";
static const char appearance_group[] = "org.freedesktop.appearance";
static const char scheme_key[] = "color-scheme";

/* The portal's values. Any other means that the user has no preference. */
enum {
    SCHEME_DARK = 1,
    SCHEME_LIGHT = 2,
};

static void apply_scheme(GVariant *value)
{
    static const char property[] = "gtk-application-prefer-dark-theme";
    guint32 scheme =
        g_variant_is_of_type(value, G_VARIANT_TYPE_UINT32) ? g_variant_get_uint32(value) : 0;

    if (scheme == SCHEME_DARK || scheme == SCHEME_LIGHT)
        g_object_set(gtk_settings_get_default(), property, scheme == SCHEME_DARK, NULL);
    else
        gtk_settings_reset_property(gtk_settings_get_default(), property);
}

static void on_setting_changed(GDBusConnection *bus, const char *sender, const char *path,
                               const char *interface, const char *signal, GVariant *arguments,
                               gpointer data)
{
    const char *key = NULL;
    g_autoptr(GVariant) value = NULL;

    if (!g_variant_is_of_type(arguments, G_VARIANT_TYPE("(ssv)")))
        return;
    g_variant_get(arguments, "(&s&sv)", NULL, &key, &value);
    if (g_str_equal(key, scheme_key))
        apply_scheme(value);
}

static void on_settings_read(GObject *bus, GAsyncResult *result, gpointer data)
{
    g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
    g_autoptr(GVariant) groups = reply != NULL ? g_variant_get_child_value(reply, 0) : NULL;
    g_autoptr(GVariant) group =
        groups != NULL ? g_variant_lookup_value(groups, appearance_group, NULL) : NULL;
    g_autoptr(GVariant) value =
        group != NULL ? g_variant_lookup_value(group, scheme_key, NULL) : NULL;

    if (value != NULL)
        apply_scheme(value);
}

/* ReadAll is the one method that every version of the portal has and none has deprecated. */
void qp_dark_style_follow(GDBusConnection *session_bus)
{
    const char *const groups[] = {appearance_group, NULL};

    g_dbus_connection_signal_subscribe(session_bus, portal_name, settings_interface,
                                       "SettingChanged", portal_path, appearance_group,
                                       G_DBUS_SIGNAL_FLAGS_NONE, on_setting_changed, NULL, NULL);
    g_dbus_connection_call(session_bus, portal_name, portal_path, settings_interface, "ReadAll",
                           g_variant_new("(^as)", groups), G_VARIANT_TYPE("(a{sa{sv}})"),
                           G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_settings_read, NULL);
}
