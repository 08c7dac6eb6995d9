#include "ui/forms/rows.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "tools/terrain-mix.h"
#include "widgets/long-text.h"
#include "widgets/swatch.h"

enum {
    MAX_WEIGHT = 99,
};

void qp_menu_add(GMenu *menu, const char *text, const char *action, GVariant *target)
{
    g_autofree char *shown = qp_text_for_label(text);
    g_autoptr(GString) label = g_string_new(shown);
    g_autoptr(GMenuItem) item = g_menu_item_new(NULL, NULL);

    g_string_replace(label, "_", "__", 0);
    g_menu_item_set_label(item, label->str);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

void qp_row_set_title(AdwPreferencesRow *row, const char *text)
{
    g_autofree char *title = qp_text_for_label(text);

    adw_preferences_row_set_use_markup(row, FALSE);
    adw_preferences_row_set_title(row, title);
}

GtkWidget *qp_boxed_list_new(void)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(list, "boxed-list");
    return list;
}

GtkWidget *qp_rows_add(GtkWidget *box, const char *name, GtkWidget *control)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "focusable", FALSE, NULL);

    if (!GTK_IS_LIST_BOX(gtk_widget_get_last_child(box)))
        gtk_box_append(GTK_BOX(box), qp_boxed_list_new());
    qp_row_set_title(ADW_PREFERENCES_ROW(row), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
    if (!GTK_IS_BOX(control))
        adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), control);
    gtk_list_box_append(GTK_LIST_BOX(gtk_widget_get_last_child(box)), row);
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
    g_autofree char *shown = qp_text_for_label(text);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, "margin-top", 6,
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

static void on_weight_changed(GtkSpinButton *spin, GArray *mix)
{
    qp_terrain_mix_set_weight(mix, g_object_get_data(G_OBJECT(spin), "terrain"),
                              (guint)gtk_spin_button_get_value_as_int(spin));
}

void qp_rows_add_mix(GtkWidget *box, const QpIndex *index, GArray *mix, GCallback changed,
                     gpointer data)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    for (int i = 0; i < qp_index_count(index, &qp_terrain_type); i++) {
        const QpTerrain *terrain = qp_as_terrain(qp_index_record(index, &qp_terrain_type, i));
        g_autofree char *name = qp_caption_for(&terrain->named);
        GtkWidget *spin = qp_rows_add_number(list, name, 0, MAX_WEIGHT,
                                             qp_terrain_mix_weight(mix, terrain->named.id));
        QpSwatch *swatch = qp_swatch_new(24);

        qp_swatch_show_terrain(swatch, index, terrain);
        gtk_widget_set_valign(GTK_WIDGET(swatch), GTK_ALIGN_CENTER);
        adw_action_row_add_prefix(
            ADW_ACTION_ROW(gtk_widget_get_ancestor(spin, ADW_TYPE_ACTION_ROW)), GTK_WIDGET(swatch));
        g_object_set_data_full(G_OBJECT(spin), "terrain", g_strdup(terrain->named.id), g_free);
        g_signal_connect(spin, "value-changed", G_CALLBACK(on_weight_changed), mix);
        g_signal_connect_swapped(spin, "value-changed", changed, data);
    }
    gtk_widget_add_css_class(list, "terrain-mix");
    gtk_widget_add_css_class(list, "compact");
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

GtkWidget *qp_flow_new(int most_in_a_line)
{
    return g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                        "max-children-per-line", most_in_a_line, "column-spacing", 6, "row-spacing",
                        4, "hexpand", TRUE, NULL);
}

GtkWidget *qp_flow_add(GtkWidget *flow, GtkWidget *widget)
{
    GtkWidget *cell =
        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", widget, "focusable", FALSE, NULL);
    gtk_flow_box_append(GTK_FLOW_BOX(flow), cell);
    return cell;
}
