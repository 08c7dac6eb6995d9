#include "widgets/application.h"

#include "base/i18n.h"
#include "platform/desktop/background-images.h"
#include "platform/desktop/desktop.h"
#include "play/preferences.h"
#include "widgets/click-guard.h"
#include "widgets/drop-down-guard.h"
#include "widgets/key-guard.h"
#include "widgets/keyboard-layout.h"
#include "widgets/layout-shortcuts.h"
#include "widgets/popover-guard.h"
#include "widgets/scene-area.h"

#include <stdio.h>

void qp_application_add_style(const char *path)
{
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(style, path);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void redraw_art(GtkWidget *widget)
{
    if (QP_IS_SCENE_AREA(widget) && qp_scene_area_scene(QP_SCENE_AREA(widget)) != NULL) {
        qp_scene_refresh_art(qp_scene_area_scene(QP_SCENE_AREA(widget)));
        gtk_gl_area_queue_render(GTK_GL_AREA(widget));
    }
    gtk_widget_queue_draw(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        redraw_art(child);
}

static void on_images_decoded(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *window = windows; window != NULL; window = window->next)
        redraw_art(window->data);
}

static void pass_on_reduced_motion(void)
{
    gboolean animates = TRUE;

    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animates, NULL);
    qp_preferences_set_reduced_motion(!animates);
}

/* It waits for the first frame, since it reads the icon theme and draws the icon at many sizes. */
static gboolean set_window_icon(gpointer name)
{
    gtk_window_set_default_icon_name(name);
    return G_SOURCE_REMOVE;
}

int qp_application_run_as(GType type, const char *id, GCallback activate, gpointer data)
{
    if (!gtk_init_check()) {
        fprintf(stderr,
                _("%s: there is no display to open a window on.\n"
                  "\"qipan validate FILE\" and \"qipan play FILE\" work without one.\n"),
                g_get_prgname());
        return QP_EXIT_BAD_INPUT;
    }
    pass_on_reduced_motion();
    qp_click_guard_install();
    qp_key_guard_install();
    qp_popover_guard_install();
    qp_drop_down_guard_install();
    qp_keyboard_layout_start();
    qp_layout_shortcuts_install();
    qp_images_decode_in_background(on_images_decoded);

    qp_application_add_style("/org/qipan/widgets/style.css");
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                     "/org/qipan/icons");
    g_idle_add_full(G_PRIORITY_LOW, set_window_icon, (gpointer)id, NULL);

    /* Each start gets its own process, so a crash loses one window and a caller can wait. */
    g_autoptr(GtkApplication) application =
        g_object_new(type, "application-id", id, "flags", G_APPLICATION_NON_UNIQUE, NULL);
    g_signal_connect(application, "activate", activate, data);
    g_signal_connect(application, "shutdown", qp_desktop_platform_shut_down, NULL);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
