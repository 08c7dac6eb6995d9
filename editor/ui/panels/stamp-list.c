#include "ui/panels/stamp-list.h"

#include "base/i18n.h"
#include "document/stamps.h"
#include "rules/ruleset.h"
#include "tools/list-item.h"
#include "ui/dialogs/editor-dialog.h"
#include "ui/dialogs/message-dialog.h"
#include "ui/forms/rows.h"
#include "ui/panels/palette-tile.h"
#include "widgets/dialogs.h"
#include "widgets/thumbnail.h"

#include <errno.h>
#include <glib/gstdio.h>

enum {
    PICTURE_SIZE = 42,
};

struct _QpStampList {
    GtkBox parent;
    GtkFlowBox *grid;
    GtkWidget *hint, *delete_button;
    GSimpleAction *save_action;
    QpEditorContext *context;
    const QpGameType *game_type; /* of the level for which the folder was last read */
    GPtrArray *stamps;           /* every QpStamp that is saved */
    GListStore *listed;          /* QpListItem: those of them that suit the current level */
    const QpStamp *chosen;       /* or NULL */
};

G_DEFINE_FINAL_TYPE(QpStampList, qp_stamp_list, GTK_TYPE_BOX)

static GtkWindow *window_of(QpStampList *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static const QpStamp *stamp_at(QpStampList *self, guint position)
{
    g_autoptr(QpListItem) item = g_list_model_get_item(G_LIST_MODEL(self->listed), position);
    return qp_list_item_value(item);
}

static void on_tile_chosen(QpStampList *self, GtkFlowBoxChild *tile)
{
    qp_editor_context_choose_stamp(
        self->context, stamp_at(self, (guint)gtk_flow_box_child_get_index(tile))->fragment);
}

static void show_tile(QpPaletteTile *tile, QpListItem *item)
{
    const QpStamp *stamp = qp_list_item_value(item);

    qp_thumbnail_show(QP_THUMBNAIL(qp_palette_tile_picture(tile)), stamp->fragment);
    qp_palette_tile_set_text(tile, qp_level_title(stamp->fragment), "");
}

static GtkWidget *new_tile(gpointer item, gpointer list)
{
    QpPaletteTile *tile = qp_palette_tile_new(
        GTK_WIDGET(qp_thumbnail_new(PICTURE_SIZE, PICTURE_SIZE)), QP_PALETTE_NAME_BELOW);

    g_signal_connect_swapped(tile, "chosen", G_CALLBACK(on_tile_chosen), list);
    qp_list_item_follow(item, G_CALLBACK(show_tile), tile);
    return GTK_WIDGET(tile);
}

/* The stamp in hand is recognised by its attributes record, which turning it does not replace. */
static void mark_chosen_stamp(QpStampList *self)
{
    const QpLevel *in_hand = qp_editor_context_tool(self->context) == &qp_stamp_tool
                                 ? qp_editor_context_brush(self->context)->stamp
                                 : NULL;

    self->chosen = NULL;
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->listed)); i++) {
        const QpStamp *stamp = stamp_at(self, i);
        if (in_hand != NULL && qp_level_attributes(in_hand) == qp_level_attributes(stamp->fragment))
            self->chosen = stamp;
        qp_palette_tile_set_chosen(qp_palette_grid_tile_at(self->grid, i), stamp == self->chosen);
    }
    gtk_widget_set_visible(self->delete_button, self->chosen != NULL);
}

static gboolean is_same_stamp(gconstpointer a, gconstpointer b)
{
    return g_str_equal(((const QpStamp *)a)->path, ((const QpStamp *)b)->path);
}

static void list_suitable_stamps(QpStampList *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    g_autoptr(GPtrArray) suitable = g_ptr_array_new();

    for (guint i = 0; i < self->stamps->len; i++) {
        QpStamp *stamp = self->stamps->pdata[i];
        if (qp_game_type_of(stamp->fragment) == qp_game_type_of(level) &&
            qp_level_grid(stamp->fragment).kind == qp_level_grid(level).kind)
            g_ptr_array_add(suitable, stamp);
    }
    gtk_widget_set_visible(self->hint, suitable->len == 0);
    qp_list_store_update(self->listed, suitable, is_same_stamp, NULL);
    mark_chosen_stamp(self);
}

static GPtrArray *load_stamps(void)
{
    g_autofree char *folder = qp_stamps_folder();
    return qp_stamps_load(folder);
}

/* The list refers to the old stamps until it has been updated, so those are freed last. */
static void reload(QpStampList *self)
{
    GPtrArray *old = self->stamps;

    self->stamps = load_stamps();
    list_suitable_stamps(self);
    g_ptr_array_unref(old);
}

/* Reading the folder again for another game also finds the stamps that other editors have saved. */
static void on_level_kind_changed(QpStampList *self)
{
    const QpGameType *game_type = qp_game_type_of(qp_editor_context_level(self->context));

    if (game_type != self->game_type)
        reload(self);
    else
        list_suitable_stamps(self);
    self->game_type = game_type;
}

static void enable_saving(QpStampList *self)
{
    g_simple_action_set_enabled(self->save_action,
                                qp_editor_context_selected_area(self->context) != NULL);
}

static void on_name_accepted(GtkWindow *dialog, QpStampList *self)
{
    g_autofree char *name =
        g_strdup(gtk_editable_get_text(g_object_get_data(G_OBJECT(dialog), "name")));
    g_autofree char *folder = qp_stamps_folder();
    g_autoptr(QpLevel) fragment = qp_editor_context_copy(self->context);
    g_autoptr(GError) error = NULL;

    gtk_window_destroy(dialog);
    if (qp_stamps_save(folder, fragment, name, &error)) {
        reload(self);
        qp_editor_context_show_notice(self->context, _("The stamp is at the foot of the palette."));
    } else {
        qp_dialog_show_error(window_of(self), _("The stamp could not be saved"), error);
    }
}

static void ask_for_name(QpStampList *self)
{
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *name =
        qp_rows_add(form, _("Name"), g_object_new(GTK_TYPE_ENTRY, "width-chars", 28, NULL));
    QpEditorDialog *dialog =
        qp_editor_dialog_new_form(window_of(self), _("New Stamp"), _("_Save"), form);

    gtk_widget_add_css_class(form, "dialog-content");
    g_object_set_data(G_OBJECT(dialog), "name", name);
    g_signal_connect(dialog, "accept", G_CALLBACK(on_name_accepted), self);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(name);
}

static void on_delete_answered(QpAnswer answer, gpointer list)
{
    QpStampList *self = list;
    if (answer != QP_ANSWER_DESTRUCTIVE || self->chosen == NULL)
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

    qp_message_dialog_ask(window_of(self),
                          (QpPrompt){heading, _("No level changes, but this cannot be undone."),
                                     .cancel = _("_Cancel"), .destructive = _("_Delete")},
                          on_delete_answered, self);
}

static void dispose(GObject *object)
{
    QpStampList *self = QP_STAMP_LIST(object);
    g_clear_object(&self->listed);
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
    self->stamps = load_stamps();
    self->listed = g_list_store_new(QP_TYPE_LIST_ITEM);
    self->grid = GTK_FLOW_BOX(gtk_flow_box_new());
    qp_palette_grid_set_layout(self->grid, QP_PALETTE_NAME_BELOW);
    gtk_flow_box_bind_model(self->grid, G_LIST_MODEL(self->listed), new_tile, self, NULL);
    self->delete_button = g_object_new(GTK_TYPE_BUTTON, "label", _("Delete This Stamp"),
                                       "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(self->delete_button, "clicked", G_CALLBACK(ask_to_delete), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->grid));
    gtk_box_append(GTK_BOX(self), self->delete_button);
}

void qp_stamp_list_follow(QpStampList *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    self->save_action = g_simple_action_new("save-stamp", NULL);
    g_signal_connect_swapped(self->save_action, "activate", G_CALLBACK(ask_for_name), self);
    g_action_map_add_action(G_ACTION_MAP(window_of(self)), G_ACTION(self->save_action));
    qp_editor_context_subscribe(context, QP_CHANGE_GAME_TYPE | QP_CHANGE_GRID,
                                G_CALLBACK(on_level_kind_changed), self);
    qp_editor_context_subscribe(context, QP_CHANGE_TOOL | QP_CHANGE_BRUSH,
                                G_CALLBACK(mark_chosen_stamp), self);
    qp_editor_context_subscribe(context, QP_CHANGE_SELECTION, G_CALLBACK(enable_saving), self);
}
