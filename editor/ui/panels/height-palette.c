#include "ui/panels/height-palette.h"

#include "base/i18n.h"
#include "base/limits.h"

enum {
    DIGITS_PER_ROW = 5,
};

static GtkWidget *add_row(GtkWidget *palette)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 3, NULL);

    gtk_box_append(GTK_BOX(palette), row);
    return row;
}

static void add_button(GtkWidget *row, QpHeightBrush heights, const char *label, const char *tip)
{
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text", tip,
                                "focus-on-click", FALSE, "action-target",
                                g_variant_new("(ii)", heights.edit, heights.height), "action-name",
                                "win.height-edit", NULL));
}

/* Hiding it moves the rest of the panel, so that waits until the pointer has left the panel. */
static void show_if_used(GtkWidget *palette)
{
    QpEditorContext *context = g_object_get_data(G_OBJECT(palette), "context");
    bool is_used =
        qp_tool_paints_heights(qp_editor_context_tool(context), qp_editor_context_brush(context));

    if (is_used || !gtk_event_controller_motion_contains_pointer(
                       g_object_get_data(G_OBJECT(palette), "pointer")))
        gtk_widget_set_visible(palette, is_used);
}

void qp_height_palette_prepend_to(GtkBox *panel, QpEditorContext *context)
{
    GtkEventController *pointer = gtk_event_controller_motion_new();
    GtkWidget *palette = g_object_new(GTK_TYPE_BOX, "name", "height-palette", "orientation",
                                      GTK_ORIENTATION_VERTICAL, "spacing", 3, "margin-bottom", 8,
                                      "visible", FALSE, NULL);

    gtk_box_append(GTK_BOX(palette), g_object_new(GTK_TYPE_LABEL, "label", _("Heights"), "xalign",
                                                  0.0, "margin-bottom", 3, "css-classes",
                                                  (const char *[]){"heading", NULL}, NULL));

    GtkWidget *row = add_row(palette);
    for (QpHeightEdit edit = QP_HEIGHT_RAISE; edit < QP_HEIGHT_SET; edit++) {
        QpHeightBrush heights = {.edit = edit};
        add_button(row, heights, _(qp_height_brush_command(heights)),
                   _(qp_height_brush_hint(heights)));
    }
    for (int height = 0; height <= QP_MAX_HEIGHT; height++) {
        g_autofree char *label = g_strdup_printf("%d", height);
        g_autofree char *tip = g_strdup_printf(_("Set to height %d"), height);
        row = height % DIGITS_PER_ROW == 0 ? add_row(palette) : row;
        add_button(row, (QpHeightBrush){.edit = QP_HEIGHT_SET, height}, label, tip);
    }
    g_object_set_data(G_OBJECT(palette), "context", context);
    qp_editor_context_subscribe(context, QP_CHANGE_TOOL | QP_CHANGE_BRUSH, G_CALLBACK(show_if_used),
                                palette);
    g_object_set_data(G_OBJECT(palette), "pointer", pointer);
    g_signal_connect_object(pointer, "notify::contains-pointer", G_CALLBACK(show_if_used), palette,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(panel), pointer);
    gtk_box_prepend(panel, palette);
}
