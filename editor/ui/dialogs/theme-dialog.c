#include "ui/dialogs/theme-dialog.h"

#include "base/i18n.h"
#include "model/theme.h"
#include "ui/dialogs/editor-dialog.h"
#include "ui/forms/rows.h"
#include "ui/forms/theme-preview.h"
#include "ui/forms/theme-row.h"

enum {
    FORM_WIDTH = 470,
};

/* Each group of rows starts at a field, and goes on in the order of the format. */
static const struct {
    const char *first_field, *heading;
} groups[] = {
    {"sky", N_("Sky")},   {"sunlight", N_("Light")},         {"fog", N_("Atmosphere")},
    {"panel", N_("HUD")}, {"music", N_("Music and sounds")},
};

static GtkWidget *new_form(QpEditorContext *context)
{
    GtkWidget *form = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   8, "css-classes", (const char *[]){"side-panel", NULL}, NULL);
    gsize group = 0;

    gtk_box_append(GTK_BOX(form), qp_boxed_list_new());
    for (const QpField *field = qp_theme_type.fields; field->name != NULL; field++) {
        if (group < G_N_ELEMENTS(groups) && g_str_equal(field->name, groups[group].first_field)) {
            qp_rows_add_heading(form, _(groups[group++].heading));
            gtk_box_append(GTK_BOX(form), qp_boxed_list_new());
        }
        gtk_list_box_append(GTK_LIST_BOX(gtk_widget_get_last_child(form)),
                            qp_theme_row_new(context, field));
    }
    return form;
}

void qp_theme_dialog_run(GtkWindow *parent, QpEditorContext *context)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *scroller = qp_editor_dialog_new_scroller(new_form(context));
    bool is_game = qp_level_is_campaign(qp_editor_context_level(context));

    qp_editor_context_stop_merging(context);
    g_object_set(scroller, "hexpand", FALSE, "width-request", FORM_WIDTH, NULL);
    gtk_box_append(GTK_BOX(content), qp_theme_preview_new(context));
    gtk_box_append(GTK_BOX(content), scroller);
    qp_editor_dialog_show_page(parent, is_game ? _("Theme of the Game") : _("Theme of the Level"),
                               content);
}
