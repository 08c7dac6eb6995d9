#include "ui/panels/tool-bar.h"

#include "base/i18n.h"
#include "ui/panels/tool-options-button.h"

/* `name` is translated. */
static void add_button(GtkBox *bar, const char *id, const char *name, const char *key,
                       const char *detailed_action)
{
    g_autofree char *icon = g_strdup_printf("qipan-%s-symbolic", id);
    g_autofree char *tip = g_strdup_printf("%s (%s)", name, key);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text", tip,
                                     "focus-on-click", FALSE, NULL);

    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), detailed_action);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_box_append(bar, button);
}

void qp_tool_bar_fill(GtkBox *bar, QpEditorContext *context)
{
    for (const QpTool *const *tool = qp_tools; *tool != NULL; tool++) {
        g_autofree char *action = g_strconcat("win.tool::", (*tool)->id, NULL);
        if ((*tool)->key != NULL)
            add_button(bar, (*tool)->id, _((*tool)->command), (*tool)->key, action);
    }
    add_button(bar, "heights", _("Raise and Lower"), "U", "win.heights");
    gtk_box_append(bar, qp_tool_options_button_new(context));
}
