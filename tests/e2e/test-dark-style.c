/* The player follows the desktop's dark style, which a mock portal announces on a private bus. */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/suite.h"

#include <gio/gio.h>

enum {
    NO_PREFERENCE,
    PREFER_DARK,
    PREFER_LIGHT,
};

static const char portal_path[] = "/org/freedesktop/portal/desktop";
static const char settings_interface[] = "org.freedesktop.portal.Settings";

static GDBusConnection *portal;
static guint32 first_scheme;

/* A filter runs on GDBus's own thread, so it answers while the test waits for the player. */
static GDBusMessage *answer_call(GDBusConnection *bus, GDBusMessage *message, gboolean is_incoming,
                                 gpointer data)
{
    if (!is_incoming || g_strcmp0(g_dbus_message_get_interface(message), settings_interface) != 0 ||
        g_strcmp0(g_dbus_message_get_member(message), "ReadAll") != 0)
        return message;

    g_autoptr(GDBusMessage) reply = g_dbus_message_new_method_reply(message);
    g_dbus_message_set_body(
        reply, g_variant_new_parsed("({'org.freedesktop.appearance': {'color-scheme': <%u>}},)",
                                    first_scheme));
    g_dbus_connection_send_message(bus, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL);
    g_object_unref(message);
    return NULL;
}

static void start_portal(const char *address)
{
    portal =
        g_dbus_connection_new_for_address_sync(address,
                                               G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                               NULL, NULL, NULL);
    g_assert_nonnull(portal);
    g_dbus_connection_add_filter(portal, answer_call, NULL, NULL);

    g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
        portal, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
        "RequestName", g_variant_new("(su)", "org.freedesktop.portal.Desktop", 0), NULL,
        G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, NULL);
    g_assert_nonnull(reply);
}

static void announce(guint32 scheme)
{
    g_dbus_connection_emit_signal(
        portal, NULL, portal_path, settings_interface, "SettingChanged",
        g_variant_new_parsed("('org.freedesktop.appearance', 'color-scheme', <%u>)", scheme), NULL);
}

static void launch_player(guint32 scheme)
{
    first_scheme = scheme;
    launch("QIPAN_PLAYER", NULL, "");
}

static void test_the_player_starts_dark_and_follows_each_change(void)
{
    launch_player(PREFER_DARK);
    await("style", "dark");
    announce(PREFER_LIGHT);
    await("style", "light");
    announce(PREFER_DARK);
    await("style", "dark");
    announce(NO_PREFERENCE);
    await("style", "light");
    quit();
}

static void test_gtks_own_setting_counts_while_the_desktop_has_no_preference(void)
{
    put("gtk-4.0/settings.ini", "[Settings]\ngtk-application-prefer-dark-theme=true\n");
    launch_player(PREFER_LIGHT);
    await("style", "light");
    announce(NO_PREFERENCE);
    await("style", "dark");
    quit();
}

int main(int argc, char **argv)
{
    g_autofree char *display = g_strdup(g_getenv("DISPLAY"));

    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_player_starts_dark_and_follows_each_change);
    ADD_TEST(gtks_own_setting_counts_while_the_desktop_has_no_preference);

    /* The private bus replaces the session bus in the environment, and takes the display out. */
    g_autoptr(GTestDBus) bus = g_test_dbus_new(G_TEST_DBUS_NONE);
    g_test_dbus_up(bus);
    g_setenv("DISPLAY", display, TRUE);
    start_portal(g_test_dbus_get_bus_address(bus));

    int status = g_test_run();
    g_object_unref(portal);
    g_test_dbus_down(bus);
    return status;
}
