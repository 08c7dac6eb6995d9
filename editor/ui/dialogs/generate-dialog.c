#include "ui/dialogs/generate-dialog.h"

#include "base/i18n.h"
#include "games/editing.h"
#include "tools/generator.h"
#include "ui/dialogs/preview-dialog.h"
#include "ui/forms/rows.h"

enum {
    MAX_GRAIN = 200,
    ROLLED_SEEDS = 100000, /* Random seeds are kept short enough to write down. */
};

typedef struct {
    QpEditorContext *context;
    QpGeneratorOptions *options;
    GtkWidget *seed, *natural, *grain, *connects, *border;
} Form;

static bool generate(QpLevel *level, gpointer data, char **remark)
{
    const Form *form = data;
    QpGeneratorOptions *options = form->options;
    bool is_natural = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(form->natural));
    g_autoptr(GError) refusal = NULL;

    options->seed = (guint32)gtk_spin_button_get_value(GTK_SPIN_BUTTON(form->seed));
    options->grain =
        is_natural ? gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(form->grain)) : 1;
    options->connects = gtk_switch_get_active(GTK_SWITCH(form->connects));
    options->keeps_border = gtk_switch_get_active(GTK_SWITCH(form->border));
    if (!qp_generate_terrain(level, qp_editor_context_selected_area(form->context), *options,
                             &refusal))
        *remark = g_strdup(refusal->message);
    return refusal == NULL;
}

static void free_options(gpointer options)
{
    g_array_unref(((QpGeneratorOptions *)options)->mix);
    g_free(options);
}

/* Weights the first two passable terrains 6 and 2, and the first two impassable ones 2 and 1. */
static void suggest_mix(GArray *mix, const QpIndex *index)
{
    static const guint weights[2][3] = {{2, 1}, {6, 2}};
    int taken[2] = {0};

    for (int i = 0; i < qp_index_count(index, &qp_terrain_type); i++) {
        const QpTerrain *terrain = qp_as_terrain(qp_index_record(index, &qp_terrain_type, i));
        if (taken[terrain->passable] < 2)
            qp_terrain_mix_set_weight(mix, terrain->named.id,
                                      weights[terrain->passable][taken[terrain->passable]++]);
    }
}

static QpGeneratorOptions *options_of(QpEditorContext *context)
{
    QpGeneratorOptions *options = g_object_get_data(G_OBJECT(context), "generator-options");

    if (options == NULL) {
        options =
            g_memdup2(&(QpGeneratorOptions){1, qp_terrain_mix_new(), 3, true}, sizeof *options);
        g_object_set_data_full(G_OBJECT(context), "generator-options", options, free_options);
    }

    guint n_weights = options->mix->len;
    qp_terrain_mix_drop_missing(options->mix, qp_editor_context_level(context));
    if (qp_terrain_mix_total(options->mix) == 0 || options->mix->len < n_weights)
        suggest_mix(g_array_set_size(options->mix, 0), qp_editor_context_index(context));
    options->symmetry = qp_editor_context_brush(context)->options.symmetry;
    return options;
}

static void roll(GtkSpinButton *seed)
{
    gtk_spin_button_set_value(seed, g_random_int_range(0, ROLLED_SEEDS));
}

static GtkWidget *add_styles(GtkWidget *box, bool is_natural)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
    GtkWidget *natural = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Natural Regions"),
                                      "active", is_natural, NULL);

    gtk_widget_add_css_class(row, "linked");
    gtk_box_append(GTK_BOX(row), natural);
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Random Cells"),
                                              "group", natural, "active", !is_natural, NULL));
    gtk_box_append(GTK_BOX(box), row);
    return natural;
}

static GtkWidget *add_seed(GtkWidget *box, guint32 seed)
{
    GtkWidget *spin = qp_rows_add_number(box, _("Seed"), 0, G_MAXUINT32, seed);
    GtkWidget *another = g_object_new(GTK_TYPE_BUTTON, "label", _("A_nother"), "use-underline",
                                      TRUE, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_box_append(GTK_BOX(gtk_widget_get_parent(spin)), another);
    g_signal_connect_swapped(another, "clicked", G_CALLBACK(roll), spin);
    return spin;
}

static GtkWidget *add_switch(GtkWidget *box, const char *name, bool is_on, QpPreviewDialog *preview)
{
    GtkWidget *control = g_object_new(GTK_TYPE_SWITCH, "active", is_on, NULL);

    g_signal_connect_swapped(control, "notify::active", G_CALLBACK(qp_preview_dialog_refresh),
                             preview);
    return qp_rows_add(box, name, control);
}

void qp_generate_dialog_run(GtkWindow *parent, QpEditorContext *context)
{
    QpGeneratorOptions *options = options_of(context);
    Form *form = g_memdup2(&(Form){context, options}, sizeof *form);
    QpPreviewDialog *preview = qp_preview_dialog_new(
        parent, context,
        qp_editor_context_selected_area(context) != NULL ? _("Generate Selection")
                                                         : _("Generate Board"),
        generate, form, g_free);
    GtkWidget *box = qp_preview_dialog_form(preview);
    GCallback refresh = G_CALLBACK(qp_preview_dialog_refresh);

    form->natural = add_styles(box, options->grain > 1);
    form->seed = add_seed(box, options->seed);
    form->grain =
        qp_rows_add_number(box, _("Cells across a region"), 2, MAX_GRAIN, MAX(options->grain, 2));
    form->connects =
        add_switch(box, _("Keep all passable ground connected"), options->connects, preview);
    form->border =
        add_switch(box, _("Leave the outermost cells"),
                   qp_game_editing_of(qp_editor_context_level(context))->is_walled_in, preview);
    qp_rows_add_symmetry(box, &options->symmetry, refresh, preview);
    qp_rows_add_heading(box, _("Weights"));
    qp_rows_add_mix(box, qp_editor_context_index(context), options->mix, refresh, preview);

    g_object_bind_property(form->natural, "active", form->grain, "sensitive",
                           G_BINDING_SYNC_CREATE);
    g_signal_connect_swapped(form->natural, "toggled", refresh, preview);
    g_signal_connect_swapped(form->seed, "value-changed", refresh, preview);
    g_signal_connect_swapped(form->grain, "value-changed", refresh, preview);
    qp_preview_dialog_refresh(preview);
    gtk_widget_grab_focus(form->seed);
}
