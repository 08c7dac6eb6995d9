#include "ui/dialogs/resize-dialog.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "model/edits.h"
#include "ui/dialogs/preview-dialog.h"
#include "ui/forms/rows.h"

typedef struct {
    GtkWidget *width, *height;
    GtkToggleButton *anchors[9];
} Options;

static const struct {
    const char *arrow, *name;
} anchors[] = {
    {"↖", N_("Top left")},    {"↑", N_("Top")},    {"↗", N_("Top right")},
    {"←", N_("Left")},        {"•", N_("Middle")}, {"→", N_("Right")},
    {"↙", N_("Bottom left")}, {"↓", N_("Bottom")}, {"↘", N_("Bottom right")},
};

static bool resize(QpLevel *level, gpointer data, char **remark)
{
    const Options *options = data;
    QpGrid grid = {qp_level_grid(level).kind,
                   gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(options->width)),
                   gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(options->height))};
    guint before = qp_edit_count_placed(level);
    int anchor = 0;

    while (anchor < 8 && !gtk_toggle_button_get_active(options->anchors[anchor]))
        anchor++;
    qp_edit_resize_board(level, grid, (QpAnchor){anchor % 3, anchor / 3});

    guint lost = before - qp_edit_count_placed(level);
    if (lost > 0)
        *remark =
            g_strdup_printf(ngettext("%u piece is cut off.", "%u pieces are cut off.", lost), lost);
    else if (!qp_grid_equal(grid, qp_level_grid(level)))
        *remark = g_strdup(_("Rows of hexes interlock, so the board is one column wider."));
    return true;
}

static GtkWidget *new_anchors(Options *options, QpPreviewDialog *preview)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2,
                                   "column-homogeneous", TRUE, NULL);

    for (int i = 0; i < (int)G_N_ELEMENTS(anchors); i++) {
        options->anchors[i] =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", anchors[i].arrow, "tooltip-text",
                         _(anchors[i].name), "group", options->anchors[0], "active", i == 0, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(options->anchors[i]),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, _(anchors[i].name), -1);
        g_signal_connect_swapped(options->anchors[i], "clicked",
                                 G_CALLBACK(qp_preview_dialog_refresh), preview);
        gtk_grid_attach(GTK_GRID(grid), GTK_WIDGET(options->anchors[i]), i % 3, i / 3, 1, 1);
    }
    return grid;
}

void qp_resize_dialog_run(GtkWindow *parent, QpEditorContext *context)
{
    QpGrid grid = qp_level_grid(qp_editor_context_level(context));
    Options *options = g_new0(Options, 1);
    QpPreviewDialog *preview =
        qp_preview_dialog_new(parent, context, _("Resize"), resize, options, g_free);
    GtkWidget *form = qp_preview_dialog_form(preview);

    qp_editor_context_select(context, QP_NO_CELL);
    options->width = qp_rows_add_number(form, _("Width"), 1, QP_MAX_BOARD_SIDE, grid.width);
    options->height = qp_rows_add_number(form, _("Height"), 1, QP_MAX_BOARD_SIDE, grid.height);
    g_signal_connect_swapped(options->width, "value-changed", G_CALLBACK(qp_preview_dialog_refresh),
                             preview);
    g_signal_connect_swapped(options->height, "value-changed",
                             G_CALLBACK(qp_preview_dialog_refresh), preview);
    qp_rows_add_heading(form, _("Keep the board at the"));
    gtk_box_append(GTK_BOX(form), new_anchors(options, preview));
    qp_preview_dialog_refresh(preview);
    gtk_widget_grab_focus(options->width);
}
