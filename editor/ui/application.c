#include "ui/application.h"

#include "ui/dialogs/message-dialog.h"
#include "widgets/application.h"
#include "widgets/dialogs.h"

struct _QpEditorApplication {
    AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(QpEditorApplication, qp_editor_application, ADW_TYPE_APPLICATION)

static bool has_dark_theme_variable;

void qp_editor_application_take_theme_variable(void)
{
    static const char *const dark_themes[] = {"Adwaita:dark", "Adwaita-dark", "Default:dark",
                                              "Default-dark", NULL};
    const char *theme = g_getenv("GTK_THEME");

    has_dark_theme_variable = theme != NULL && g_strv_contains(dark_themes, theme);
    if (has_dark_theme_variable)
        g_unsetenv("GTK_THEME");
}

/*
 * Returns whether GTK's own settings ask for a dark theme, which libadwaita would ignore. It also
 * clears the one setting that libadwaita warns about.
 */
static bool take_gtk_dark_preference(void)
{
    GtkSettings *settings = gtk_settings_get_default();
    g_autofree char *theme = NULL;
    gboolean prefers_dark = FALSE;

    g_object_get(settings, "gtk-theme-name", &theme, "gtk-application-prefer-dark-theme",
                 &prefers_dark, NULL);
    if (prefers_dark)
        g_object_set(settings, "gtk-application-prefer-dark-theme", FALSE, NULL);
    return prefers_dark || (theme != NULL &&
                            (g_str_has_suffix(theme, "-dark") || g_str_has_suffix(theme, "-Dark")));
}

static void startup(GApplication *application)
{
    bool prefers_dark = take_gtk_dark_preference() || has_dark_theme_variable;

    G_APPLICATION_CLASS(qp_editor_application_parent_class)->startup(application);
    if (prefers_dark)
        adw_style_manager_set_color_scheme(
            adw_application_get_style_manager(ADW_APPLICATION(application)),
            ADW_COLOR_SCHEME_PREFER_DARK);
    qp_application_add_style("/org/qipan/editor/window.css");
    qp_application_add_style("/org/qipan/editor/style.css");
    qp_dialog_set_message_func(qp_message_dialog_show);
}

static void qp_editor_application_class_init(QpEditorApplicationClass *klass)
{
    G_APPLICATION_CLASS(klass)->startup = startup;
}

static void qp_editor_application_init(QpEditorApplication *self)
{
}
