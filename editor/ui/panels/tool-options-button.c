#include "ui/panels/tool-options-button.h"

#include "base/i18n.h"
#include "ui/forms/rows.h"

enum {
    MAX_BRUSH_SIZE = 25,
};

typedef struct {
    QpEditorContext *context;
    QpToolOptions options;
    GtkWidget *size, *hollow, *density; /* `density` is NULL except for the scatter tool */
} OptionsForm;

static void on_changed(OptionsForm *self)
{
    self->options.size = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size));
    self->options.is_hollow = gtk_switch_get_active(GTK_SWITCH(self->hollow));
    if (self->density != NULL)
        self->options.density = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->density));
    qp_editor_context_set_tool_options(self->context, self->options);
}

/*
 * Builds the popover each time that it opens, since the tool and the level's terrains may have
 * changed.
 */
static void fill(GtkMenuButton *button, gpointer context)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    OptionsForm *self = g_new0(OptionsForm, 1);

    g_object_set_data_full(G_OBJECT(box), "options", self, g_free);
    gtk_widget_add_css_class(box, "tool-options");
    gtk_widget_add_css_class(box, "compact");
    self->context = context;
    self->options = qp_editor_context_brush(context)->options;
    self->size =
        qp_rows_add_number(box, _("Size, in cells"), 1, MAX_BRUSH_SIZE, self->options.size);
    self->hollow =
        qp_rows_add(box, _("Only the outline of shapes"),
                    g_object_new(GTK_TYPE_SWITCH, "active", self->options.is_hollow, NULL));
    g_signal_connect_swapped(self->size, "value-changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(self->hollow, "notify::active", G_CALLBACK(on_changed), self);
    qp_rows_add_symmetry(box, &self->options.symmetry, G_CALLBACK(on_changed), self);
    if (qp_editor_context_tool(context) == &qp_scatter_tool) {
        qp_rows_add_heading(box, _("Scatter"));
        self->density = qp_rows_add_number(box, _("Cells in 100"), 1, 100, self->options.density);
        g_signal_connect_swapped(self->density, "value-changed", G_CALLBACK(on_changed), self);
        qp_rows_add_heading(box, _("Weights of the mix"));
        qp_rows_add_mix(box, qp_editor_context_index(context),
                        qp_editor_context_brush(context)->mix, G_CALLBACK(on_changed), self);
    }
    gtk_popover_set_child(gtk_menu_button_get_popover(button), box);
}

static void show_symmetry(GtkWidget *button)
{
    QpEditorContext *context = g_object_get_data(G_OBJECT(button), "context");

    if (qp_editor_context_brush(context)->options.symmetry != QP_SYMMETRY_NONE)
        gtk_widget_add_css_class(button, "suggested-action");
    else
        gtk_widget_remove_css_class(button, "suggested-action");
}

GtkWidget *qp_tool_options_button_new(QpEditorContext *context)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "qipan-options-symbolic",
                                     "tooltip-text", _("Tool options"), "focus-on-click", FALSE,
                                     "popover", gtk_popover_new(), NULL);

    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill, context, NULL);
    g_object_set_data(G_OBJECT(button), "context", context);
    qp_editor_context_subscribe(context, QP_CHANGE_BRUSH, G_CALLBACK(show_symmetry), button);
    return button;
}
