#include "ui/panels/height-bar.h"

#include "base/i18n.h"
#include "base/limits.h"

static void add_button(GtkBox *bar, QpHeightBrush heights, const char *label, const char *tip)
{
    gtk_box_append(bar, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text", tip,
                                     "focus-on-click", FALSE, "action-target",
                                     g_variant_new("(ii)", heights.edit, heights.height),
                                     "action-name", "win.height-edit", NULL));
}

static void show_if_used(GtkWidget *bar)
{
    QpEditorContext *context = g_object_get_data(G_OBJECT(bar), "context");

    gtk_widget_set_visible(bar, qp_tool_paints_heights(qp_editor_context_tool(context),
                                                       qp_editor_context_brush(context)));
}

void qp_height_bar_fill(GtkBox *bar, QpEditorContext *context)
{
    for (QpHeightEdit edit = QP_HEIGHT_RAISE; edit < QP_HEIGHT_SET; edit++) {
        QpHeightBrush heights = {.edit = edit};
        add_button(bar, heights, _(qp_height_brush_command(heights)),
                   _(qp_height_brush_hint(heights)));
    }
    for (int height = 0; height <= QP_MAX_HEIGHT; height++) {
        g_autofree char *label = g_strdup_printf("%d", height);
        g_autofree char *tip = g_strdup_printf(_("Set to height %d"), height);
        add_button(bar, (QpHeightBrush){.edit = QP_HEIGHT_SET, height}, label, tip);
    }
    g_object_set_data(G_OBJECT(bar), "context", context);
    qp_editor_context_subscribe(context, QP_CHANGE_TOOL | QP_CHANGE_BRUSH, G_CALLBACK(show_if_used),
                                bar);
}
