#include "ui/panels/stamp-list.h"

#include "base/i18n.h"
#include "document/stamps.h"
#include "play/captions.h"
#include "rules/ruleset.h"
#include "ui/forms/rows.h"
#include "widgets/dialogs.h"
#include "widgets/thumbnail.h"

#include <errno.h>
#include <glib/gstdio.h>

enum {
    COLUMNS = 3,
};

struct _QpStampList {
    GtkBox parent;
    GtkWidget *grid, *hint, *delete_button;
    GSimpleAction *save_action;
    QpEditorContext *context;
    GPtrArray *stamps;
    const QpGameType *game_type; /* that the shown ones are for, with the grid */
    QpGridKind kind;
    const QpStamp *chosen; /* or NULL */
};

G_DEFINE_FINAL_TYPE(QpStampList, qp_stamp_list, GTK_TYPE_BOX)

static GtkWindow *window_of(QpStampList *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void on_stamp_clicked(QpStampList *self, GObject *button)
{
    qp_editor_context_choose_stamp(self->context,
                                   ((const QpStamp *)g_object_get_data(button, "stamp"))->fragment);
}

static GtkWidget *new_button(QpStampList *self, QpStamp *stamp)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    QpThumbnail *picture = qp_thumbnail_new(42, 42);
    GtkLabel *label = qp_label_new_line(NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click",
                     FALSE, "tooltip-text", qp_level_title(stamp->fragment), NULL);

    qp_thumbnail_show(picture, stamp->fragment);
    g_object_set(label, "label", qp_level_title(stamp->fragment), "xalign", 0.5, NULL);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(picture));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(label));
    g_object_set_data(G_OBJECT(button), "stamp", stamp);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_stamp_clicked), self);
    return button;
}

static void reload(QpStampList *self)
{
    g_autofree char *folder = qp_stamps_folder();
    int count = 0;

    for (GtkWidget *child; (child = gtk_widget_get_first_child(self->grid)) != NULL;)
        gtk_grid_remove(GTK_GRID(self->grid), child);
    g_clear_pointer(&self->stamps, g_ptr_array_unref);
    self->stamps = qp_stamps_load(folder);
    self->chosen = NULL;
    for (guint i = 0; i < self->stamps->len; i++) {
        QpStamp *stamp = self->stamps->pdata[i];
        if (qp_game_type_of(stamp->fragment) != self->game_type ||
            qp_level_grid(stamp->fragment).kind != self->kind)
            continue;
        gtk_grid_attach(GTK_GRID(self->grid), new_button(self, stamp), count % COLUMNS,
                        count / COLUMNS, 1, 1);
        count++;
    }
    for (int column = count; column < COLUMNS; column++)
        gtk_grid_attach(GTK_GRID(self->grid), gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), column, 0,
                        1, 1);
    gtk_widget_set_visible(self->hint, count == 0);
}

static void on_context_changed(QpStampList *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    if (level == NULL)
        return;

    if (self->stamps == NULL || self->game_type != qp_game_type_of(level) ||
        self->kind != qp_level_grid(level).kind) {
        self->game_type = qp_game_type_of(level);
        self->kind = qp_level_grid(level).kind;
        reload(self);
    }
    self->chosen = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(self->grid); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        const QpStamp *stamp = g_object_get_data(G_OBJECT(child), "stamp");

        /* Turning a stamp in the hand leaves its heading as it is. */
        if (stamp != NULL && qp_editor_context_tool(self->context) == &qp_stamp_tool &&
            qp_level_attributes(qp_editor_context_brush(self->context)->stamp) ==
                qp_level_attributes(stamp->fragment))
            self->chosen = stamp;
        if (stamp != NULL)
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(child), stamp == self->chosen);
    }
    gtk_widget_set_visible(self->delete_button, self->chosen != NULL);
    g_simple_action_set_enabled(self->save_action,
                                qp_editor_context_selected_area(self->context) != NULL);
}

static void on_save_response(GtkDialog *dialog, int response, QpStampList *self)
{
    g_autofree char *name =
        g_strdup(gtk_editable_get_text(g_object_get_data(G_OBJECT(dialog), "name")));
    gtk_window_destroy(GTK_WINDOW(dialog));
    if (response != GTK_RESPONSE_ACCEPT)
        return;

    g_autofree char *folder = qp_stamps_folder();
    g_autoptr(QpLevel) fragment = qp_editor_context_copy(self->context);
    g_autoptr(GError) error = NULL;
    if (qp_stamps_save(folder, fragment, name, &error)) {
        reload(self);
        qp_editor_context_show_notice(self->context, _("The stamp is at the foot of the palette."));
    } else {
        qp_dialog_show_error(window_of(self), _("The stamp could not be saved"), error);
    }
}

static void ask_for_name(QpStampList *self)
{
    GtkDialog *dialog = qp_form_dialog_new(window_of(self), _("New Stamp"), _("_Save"));
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *name =
        qp_rows_add(form, _("Name"), g_object_new(GTK_TYPE_ENTRY, "width-chars", 28, NULL));

    gtk_widget_add_css_class(form, "dialog-form");
    gtk_box_append(GTK_BOX(gtk_dialog_get_content_area(dialog)), form);
    g_object_set_data(G_OBJECT(dialog), "name", name);
    g_signal_connect(dialog, "response", G_CALLBACK(on_save_response), self);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(name);
}

static void on_delete_response(QpStampList *self, int response)
{
    if (response != GTK_RESPONSE_ACCEPT || self->chosen == NULL)
        return;
    if (g_unlink(self->chosen->path) != 0)
        qp_dialog_show_message(window_of(self), _("The stamp could not be deleted"),
                               g_strerror(errno));
    reload(self);
    qp_editor_context_select(self->context, QP_NO_CELL);
}

static void ask_to_delete(QpStampList *self)
{
    g_autofree char *heading =
        g_strdup_printf(_("Delete the stamp “%s”?"), qp_level_title(self->chosen->fragment));
    GtkDialog *dialog =
        qp_dialog_new(window_of(self), heading, _("No level changes, but this cannot be undone."));

    gtk_dialog_add_button(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL);
    gtk_widget_add_css_class(gtk_dialog_add_button(dialog, _("_Delete"), GTK_RESPONSE_ACCEPT),
                             "destructive-action");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_delete_response), self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void dispose(GObject *object)
{
    QpStampList *self = QP_STAMP_LIST(object);
    g_clear_pointer(&self->stamps, g_ptr_array_unref);
    g_clear_object(&self->save_action);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_stamp_list_parent_class)->dispose(object);
}

static void qp_stamp_list_class_init(QpStampListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_stamp_list_init(QpStampList *self)
{
    GtkWidget *box = GTK_WIDGET(self);

    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    qp_rows_add_heading(box, _("Stamps"));
    self->hint = qp_rows_add_note(box, "dim-label");
    gtk_label_set_text(GTK_LABEL(self->hint), _("Select an area to keep it as a stamp."));
    self->grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                              "column-spacing", 2, NULL);
    self->delete_button = g_object_new(GTK_TYPE_BUTTON, "label", _("Delete This Stamp"),
                                       "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(self->delete_button, "clicked", G_CALLBACK(ask_to_delete), self);
    gtk_box_append(GTK_BOX(self), self->grid);
    gtk_box_append(GTK_BOX(self), self->delete_button);
}

void qp_stamp_list_follow(QpStampList *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    self->save_action = g_simple_action_new("save-stamp", NULL);
    g_signal_connect_swapped(self->save_action, "activate", G_CALLBACK(ask_for_name), self);
    g_action_map_add_action(G_ACTION_MAP(window_of(self)), G_ACTION(self->save_action));
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
}
