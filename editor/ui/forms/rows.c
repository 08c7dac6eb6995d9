#include "ui/forms/rows.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "tools/terrain-mix.h"
#include "widgets/swatch.h"

enum {
    MAX_WEIGHT = 99,
};

/* A spin button keeps Enter to itself, but here it should accept from every field. */
static gboolean on_key_pressed(GtkDialog *dialog, guint keyval)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(dialog));
    if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) ||
        !(GTK_IS_TEXT(focus) || GTK_IS_LIST_BOX_ROW(focus)))
        return GDK_EVENT_PROPAGATE;

    if (GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(focus)))
        gtk_spin_button_update(GTK_SPIN_BUTTON(gtk_widget_get_parent(focus)));
    if (gtk_widget_is_sensitive(gtk_dialog_get_widget_for_response(dialog, GTK_RESPONSE_ACCEPT)))
        gtk_dialog_response(dialog, GTK_RESPONSE_ACCEPT);
    return GDK_EVENT_STOP;
}

GtkDialog *qp_form_dialog_new(GtkWindow *parent, const char *title, const char *accept)
{
    GtkWidget *dialog = gtk_dialog_new_with_buttons(
        title, parent,
        GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT | GTK_DIALOG_USE_HEADER_BAR, _("_Cancel"),
        GTK_RESPONSE_CANCEL, accept, GTK_RESPONSE_ACCEPT, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), dialog);
    gtk_widget_add_controller(dialog, keys);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), GTK_RESPONSE_ACCEPT);
    gtk_window_set_resizable(GTK_WINDOW(dialog), FALSE);
    return GTK_DIALOG(dialog);
}

void qp_page_dialog_show(GtkWindow *parent, const char *title, GtkWidget *child)
{
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "title", title, "transient-for", parent,
                                     "modal", TRUE, "destroy-with-parent", TRUE, "default-width",
                                     1040, "default-height", 640, "child", child, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_window_set_titlebar(GTK_WINDOW(window),
                            g_object_new(GTK_TYPE_HEADER_BAR, "decoration-layout", ":close", NULL));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys), gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape"),
                                                        gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, keys);
    gtk_window_present(GTK_WINDOW(window));
}

void qp_menu_add(GMenu *menu, const char *text, const char *action, GVariant *target)
{
    g_autoptr(GString) label = g_string_new(text);
    g_autoptr(GMenuItem) item = g_menu_item_new(NULL, NULL);

    g_string_replace(label, "_", "__", 0);
    g_menu_item_set_label(item, label->str);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

GtkWidget *qp_rows_add(GtkWidget *box, const char *name, GtkWidget *control)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 34,
                                "mnemonic-widget", control, NULL));
    gtk_box_append(GTK_BOX(row), control);
    gtk_box_append(GTK_BOX(box), row);
    return control;
}

GtkWidget *qp_rows_add_number(GtkWidget *box, const char *name, double least, double most,
                              double value)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(least, most, 1);

    gtk_spin_button_set_update_policy(GTK_SPIN_BUTTON(spin), GTK_UPDATE_IF_VALID);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
    return qp_rows_add(box, name, spin);
}

GtkWidget *qp_rows_add_heading(GtkWidget *box, const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "margin-top", 6,
                                    "css-classes", (const char *[]){"heading", NULL}, NULL);
    gtk_box_append(GTK_BOX(box), label);
    return label;
}

GtkWidget *qp_rows_add_note(GtkWidget *box, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1,
                                    "css-classes", (const char *[]){style, NULL}, NULL);
    gtk_box_append(GTK_BOX(box), label);
    return label;
}

static void on_weighed(GtkSpinButton *spin, GArray *mix)
{
    qp_terrain_mix_set_weight(mix, g_object_get_data(G_OBJECT(spin), "terrain"),
                              (guint)gtk_spin_button_get_value_as_int(spin));
}

void qp_rows_add_mix(GtkWidget *box, const QpIndex *index, GArray *mix, GCallback changed,
                     gpointer data)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);

    for (int i = 0; i < qp_index_count(index, &qp_terrain_type); i++) {
        const QpTerrain *terrain = qp_as_terrain(qp_index_record(index, &qp_terrain_type, i));
        g_autofree char *name = qp_caption_for(&terrain->named);
        GtkWidget *spin = qp_rows_add_number(list, name, 0, MAX_WEIGHT,
                                             qp_terrain_mix_weight(mix, terrain->named.id));
        QpSwatch *swatch = qp_swatch_new(24);

        qp_swatch_show_terrain(swatch, qp_terrain_look(index, terrain));
        gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(spin)), GTK_WIDGET(swatch));
        g_object_set_data_full(G_OBJECT(spin), "terrain", g_strdup(terrain->named.id), g_free);
        g_signal_connect(spin, "value-changed", G_CALLBACK(on_weighed), mix);
        g_signal_connect_swapped(spin, "value-changed", changed, data);
    }
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "overlay-scrolling", FALSE,
                                "propagate-natural-height", TRUE, "max-content-height", 190,
                                "vexpand", TRUE, NULL));
}

static void on_symmetry(GtkWidget *button, QpSymmetry *symmetry)
{
    *symmetry = (QpSymmetry)GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "symmetry"));
}

void qp_rows_add_symmetry(GtkWidget *box, QpSymmetry *symmetry, GCallback changed, gpointer data)
{
    static const char *const names[] = {
        [QP_SYMMETRY_NONE] = N_("None"),
        [QP_SYMMETRY_LEFT_RIGHT] = N_("Left–Right"),
        [QP_SYMMETRY_TOP_BOTTOM] = N_("Top–Bottom"),
        [QP_SYMMETRY_HALF_TURN] = N_("Half Turn"),
    };
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_widget_add_css_class(row, "linked");
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(names[i]), "group",
                         gtk_widget_get_first_child(row), "active", i == (int)*symmetry, NULL);
        g_object_set_data(G_OBJECT(button), "symmetry", GINT_TO_POINTER(i));
        g_signal_connect(button, "clicked", G_CALLBACK(on_symmetry), symmetry);
        g_signal_connect_swapped(button, "clicked", changed, data);
        gtk_box_append(GTK_BOX(row), button);
    }
    qp_rows_add_heading(box, _("Symmetry"));
    gtk_box_append(GTK_BOX(box), row);
}

void qp_spin_ignore_wheel(GtkWidget *spin)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(spin);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}
