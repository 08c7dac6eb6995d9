#include "ui/dialogs/generate-dialog.h"

#include "base/i18n.h"
#include "games/editing.h"
#include "tools/generator.h"
#include "ui/dialogs/preview-dialog.h"
#include "ui/forms/rows.h"

enum {
    COARSEST_GRAIN = 200,
    ROLLED_SEEDS = 100000, /* short enough to write down */
};

typedef struct {
    QpEditorContext *context;
    QpGeneratorOptions *recipe;
    GtkWidget *seed, *natural, *grain, *connects, *rim;
} Options;

static bool generate(QpLevel *level, gpointer data, char **remark)
{
    const Options *options = data;
    QpGeneratorOptions *recipe = options->recipe;
    bool is_natural = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(options->natural));
    g_autoptr(GError) refusal = NULL;

    recipe->seed = (guint32)gtk_spin_button_get_value(GTK_SPIN_BUTTON(options->seed));
    recipe->grain =
        is_natural ? gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(options->grain)) : 1;
    recipe->connects = gtk_check_button_get_active(GTK_CHECK_BUTTON(options->connects));
    recipe->keeps_border = gtk_check_button_get_active(GTK_CHECK_BUTTON(options->rim));
    if (!qp_generate_terrain(level, qp_editor_context_selected_area(options->context), *recipe,
                             &refusal))
        *remark = g_strdup(refusal->message);
    return refusal == NULL;
}

static void free_recipe(gpointer recipe)
{
    g_array_unref(((QpGeneratorOptions *)recipe)->mix);
    g_free(recipe);
}

/* Mostly the first ground, with some of the next and some of the first obstacle. */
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

static QpGeneratorOptions *recipe_of(QpEditorContext *context)
{
    QpGeneratorOptions *recipe = g_object_get_data(G_OBJECT(context), "recipe");

    if (recipe == NULL) {
        recipe = g_memdup2(&(QpGeneratorOptions){1, qp_terrain_mix_new(), 3, true}, sizeof *recipe);
        g_object_set_data_full(G_OBJECT(context), "recipe", recipe, free_recipe);
    }

    guint n_shares = recipe->mix->len;
    qp_terrain_mix_drop_missing(recipe->mix, qp_editor_context_level(context));
    if (qp_terrain_mix_total(recipe->mix) == 0 || recipe->mix->len < n_shares)
        suggest_mix(g_array_set_size(recipe->mix, 0), qp_editor_context_index(context));
    recipe->symmetry = qp_editor_context_brush(context)->options.symmetry;
    return recipe;
}

static void roll(GtkSpinButton *seed)
{
    gtk_spin_button_set_value(seed, g_random_int_range(0, ROLLED_SEEDS));
}

static GtkWidget *add_styles(GtkWidget *form, bool is_natural)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
    GtkWidget *natural = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Natural Regions"),
                                      "active", is_natural, NULL);

    gtk_widget_add_css_class(row, "linked");
    gtk_box_append(GTK_BOX(row), natural);
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Random Cells"),
                                              "group", natural, "active", !is_natural, NULL));
    gtk_box_append(GTK_BOX(form), row);
    return natural;
}

void qp_generate_dialog_run(GtkWindow *parent, QpEditorContext *context)
{
    QpGeneratorOptions *recipe = recipe_of(context);
    Options *options = g_memdup2(&(Options){context, recipe}, sizeof *options);
    QpPreviewDialog *preview = qp_preview_dialog_new(
        parent, context,
        qp_editor_context_selected_area(context) != NULL ? _("Generate Selection")
                                                         : _("Generate Board"),
        generate, options, g_free);
    GtkWidget *form = qp_preview_dialog_form(preview);
    GtkWidget *another = gtk_button_new_with_mnemonic(_("A_nother"));
    GCallback refresh = G_CALLBACK(qp_preview_dialog_refresh);

    options->natural = add_styles(form, recipe->grain > 1);
    options->seed = qp_rows_add_number(form, _("Seed"), 0, G_MAXUINT32, recipe->seed);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(options->seed)), another);
    options->grain = qp_rows_add_number(form, _("Cells across a region"), 2, COARSEST_GRAIN,
                                        MAX(recipe->grain, 2));
    options->connects =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Keep all passable ground connected"),
                     "active", recipe->connects, NULL);
    gtk_box_append(GTK_BOX(form), options->connects);
    options->rim =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Leave the outermost cells"), "active",
                     qp_game_editing_of(qp_editor_context_level(context))->is_walled_in, NULL);
    gtk_box_append(GTK_BOX(form), options->rim);
    qp_rows_add_symmetry(form, &recipe->symmetry, refresh, preview);
    qp_rows_add_heading(form, _("Weights"));
    qp_rows_add_mix(form, qp_editor_context_index(context), recipe->mix, refresh, preview);

    g_object_bind_property(options->natural, "active", options->grain, "sensitive",
                           G_BINDING_SYNC_CREATE);
    g_signal_connect_swapped(another, "clicked", G_CALLBACK(roll), options->seed);
    g_signal_connect_swapped(options->natural, "toggled", refresh, preview);
    g_signal_connect_swapped(options->seed, "value-changed", refresh, preview);
    g_signal_connect_swapped(options->grain, "value-changed", refresh, preview);
    g_signal_connect_swapped(options->connects, "toggled", refresh, preview);
    g_signal_connect_swapped(options->rim, "toggled", refresh, preview);
    qp_preview_dialog_refresh(preview);
    gtk_widget_grab_focus(options->seed);
}
