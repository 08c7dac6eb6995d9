/* The player's command line and start-up. */
#include "base/i18n.h"
#include "dark-style.h"
#include "platform/desktop/desktop.h"
#include "screenshot.h"
#include "widgets/application.h"
#include "window.h"

static const int no_level = G_MAXINT;

typedef struct {
    GStrv paths;
    int level;
    char *screenshot;
    gboolean force;
} Request;

static void on_activate(GtkApplication *application, const Request *request)
{
    GDBusConnection *bus = g_application_get_dbus_connection(G_APPLICATION(application));
    QpSession *session = qp_session_new_player((QpPlayerOptions){0});

    if (bus != NULL)
        qp_dark_style_follow(bus);
    if (request->paths != NULL || request->level != no_level)
        qp_session_open(session, request->paths != NULL ? request->paths[0] : NULL,
                        request->level != no_level ? (guint)request->level : 0);
    qp_player_window_present(application, session);
}

static int run(GStrv *arguments, Request *request)
{
    const GOptionEntry options[] = {
        {"level", 0, 0, G_OPTION_ARG_INT, &request->level,
         N_("The level in the file, counted from 1"), "N"},
        {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &request->screenshot,
         N_("Draw the level into a file, with no display"), "OUT.png"},
        {"force", 0, 0, G_OPTION_ARG_NONE, &request->force,
         N_("Let the screenshot replace any file")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request->paths},
        G_OPTION_ENTRY_NULL,
    };

    if (!qp_parse_options(arguments, _("[FILE]"),
                          _("Plays a level, a game, a pack or a Sokoban collection."), options))
        return QP_EXIT_USAGE;
    if (request->paths != NULL && request->paths[1] != NULL)
        return qp_usage_error(_("name at most one level file"));
    if (request->level < 1)
        return qp_usage_error(_("--level counts from 1"));
    if (request->screenshot != NULL)
        return (int)qp_screenshot_take(request->paths != NULL ? request->paths[0] : NULL,
                                       request->level != no_level ? (guint)request->level : 1,
                                       request->screenshot,
                                       request->force ? QP_FORCE_ON : QP_FORCE_OFF);
    return qp_application_run_as(GTK_TYPE_APPLICATION, "org.qipan.Player", G_CALLBACK(on_activate),
                                 request);
}

int main(int argc, char **argv)
{
    g_auto(GStrv) arguments = g_strdupv(argv);
    Request request = {.level = no_level};

    qp_desktop_platform_install();
    qp_i18n_init();
    g_set_application_name(_("Qipan Player"));
    int status = run(&arguments, &request);
    g_strfreev(request.paths);
    g_free(request.screenshot);
    return status;
}
