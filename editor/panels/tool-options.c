#include "panels/tool-options.h"

#include "base/i18n.h"
#include "play/captions.h"

enum {
    LARGEST_NIB = 25,
    HEAVIEST_SHARE = 99,
};

static void on_size(QpBench *bench, GtkSpinButton *spin)
{
    QpManner manner = qp_bench_supplies(bench)->manner;
    manner.size = gtk_spin_button_get_value_as_int(spin);
    qp_bench_set_manner(bench, manner);
}

static void on_density(QpBench *bench, GtkSpinButton *spin)
{
    QpManner manner = qp_bench_supplies(bench)->manner;
    manner.density = gtk_spin_button_get_value_as_int(spin);
    qp_bench_set_manner(bench, manner);
}

static void on_hollow(QpBench *bench, GtkCheckButton *check)
{
    QpManner manner = qp_bench_supplies(bench)->manner;
    manner.is_hollow = gtk_check_button_get_active(check);
    qp_bench_set_manner(bench, manner);
}

static void on_symmetry(QpBench *bench, GtkToggleButton *button)
{
    QpManner manner = qp_bench_supplies(bench)->manner;
    manner.symmetry = (QpSymmetry)GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "symmetry"));
    qp_bench_set_manner(bench, manner);
}

static void on_share(QpBench *bench, GtkSpinButton *spin)
{
    qp_bench_set_share(bench, g_object_get_data(G_OBJECT(spin), "terrain"),
                       (guint)gtk_spin_button_get_value_as_int(spin));
}

static GtkWidget *new_spin(int least, int most, int value, GCallback on_changed, QpBench *bench)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(least, most, 1);

    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
    g_signal_connect_object(spin, "value-changed", on_changed, bench, G_CONNECT_SWAPPED);
    return spin;
}

static void add_row(GtkWidget *box, const char *name, GtkWidget *control)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);

    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0,
                                              "hexpand", TRUE, NULL));
    gtk_box_append(GTK_BOX(row), control);
    gtk_box_append(GTK_BOX(box), row);
}

static void add_heading(GtkWidget *box, const char *text)
{
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "margin-top", 6,
                                "css-classes", (const char *[]){"heading", NULL}, NULL));
}

static GtkWidget *new_symmetries(QpBench *bench)
{
    static const char *const names[] = {
        [QP_SYMMETRY_NONE] = N_("None"),
        [QP_SYMMETRY_LEFT_RIGHT] = N_("Left–Right"),
        [QP_SYMMETRY_TOP_BOTTOM] = N_("Top–Bottom"),
        [QP_SYMMETRY_HALF_TURN] = N_("Half Turn"),
    };
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_widget_add_css_class(box, "linked");
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(names[i]), "group",
                                         gtk_widget_get_first_child(box), "active",
                                         i == (int)qp_bench_supplies(bench)->manner.symmetry, NULL);
        g_object_set_data(G_OBJECT(button), "symmetry", GINT_TO_POINTER(i));
        g_signal_connect_object(button, "clicked", G_CALLBACK(on_symmetry), bench,
                                G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(box), button);
    }
    return box;
}

static GtkWidget *new_mix(QpBench *bench)
{
    const QpIndex *index = qp_bench_index(bench);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);

    for (int i = 0; i < qp_index_count(index, &qp_terrain_type); i++) {
        const QpNamed *terrain = (const QpNamed *)qp_index_record(index, &qp_terrain_type, i);
        g_autofree char *name = qp_caption_for(terrain);
        GtkWidget *spin = new_spin(0, HEAVIEST_SHARE, (int)qp_bench_share(bench, terrain->id),
                                   G_CALLBACK(on_share), bench);
        g_object_set_data_full(G_OBJECT(spin), "terrain", g_strdup(terrain->id), g_free);
        add_row(box, name, spin);
    }
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "propagate-natural-height",
                        TRUE, "max-content-height", 210, NULL);
}

/* Made afresh at each opening, since the level's terrains may have changed. */
static void fill(GtkMenuButton *button, gpointer data)
{
    QpBench *bench = data;
    QpManner manner = qp_bench_supplies(bench)->manner;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *hollow =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Only the outline of shapes"), "active",
                     manner.is_hollow, NULL);

    g_signal_connect_object(hollow, "toggled", G_CALLBACK(on_hollow), bench, G_CONNECT_SWAPPED);
    add_row(box, _("Size, in cells"),
            new_spin(1, LARGEST_NIB, manner.size, G_CALLBACK(on_size), bench));
    gtk_box_append(GTK_BOX(box), hollow);
    add_heading(box, _("Symmetry"));
    gtk_box_append(GTK_BOX(box), new_symmetries(bench));
    if (qp_bench_tool(bench) == &qp_scatter_tool) {
        add_heading(box, _("Scatter"));
        add_row(box, _("Cells in 100"),
                new_spin(1, 100, manner.density, G_CALLBACK(on_density), bench));
        add_heading(box, _("Weights of the mix"));
        gtk_box_append(GTK_BOX(box), new_mix(bench));
    }
    gtk_popover_set_child(gtk_menu_button_get_popover(button), box);
}

static void on_bench_changed(GtkWidget *button, QpBench *bench)
{
    if (qp_bench_supplies(bench)->manner.symmetry != QP_SYMMETRY_NONE)
        gtk_widget_add_css_class(button, "in-force");
    else
        gtk_widget_remove_css_class(button, "in-force");
}

GtkWidget *qp_tool_options_new(QpBench *bench)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "qipan-options-symbolic",
                                     "tooltip-text", _("Tool options"), "focus-on-click", FALSE,
                                     "popover", gtk_popover_new(), NULL);

    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill, bench, NULL);
    g_signal_connect_object(bench, "changed", G_CALLBACK(on_bench_changed), button,
                            G_CONNECT_SWAPPED);
    return button;
}
