#include "ui/panels/tool-bar.h"

#include "base/i18n.h"
#include "ui/panels/tool-options-button.h"

static GtkWidget *new_button(const QpTool *tool)
{
    g_autofree char *icon = g_strdup_printf("qipan-%s-symbolic", tool->id);
    g_autofree char *tip = g_strdup_printf("%s (%s)", _(tool->command), tool->key);
    GtkWidget *button = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text", tip, "focus-on-click", FALSE,
        "action-target", g_variant_new_string(tool->id), "action-name", "win.tool", NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(tool->command), -1);
    return button;
}

void qp_tool_bar_fill(GtkBox *bar, QpEditorContext *context)
{
    for (const QpTool *const *tool = qp_tools; *tool != NULL; tool++) {
        if ((*tool)->key != NULL)
            gtk_box_append(bar, new_button(*tool));
    }
    gtk_box_append(bar, qp_tool_options_button_new(context));
}
