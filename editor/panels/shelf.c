#include "panels/shelf.h"

#include "base/i18n.h"
#include "play/dialogs.h"
#include "play/level-list.h"

struct _QpShelf {
    GtkBox parent;
    GtkMenuButton *button;
    QpLevelList *list;

    QpBench *bench;
    QpCollection *collection;
    char *path;
    guint current;
    QpLevel *browsed; /* as it was opened, or NULL */
};

G_DEFINE_FINAL_TYPE(QpShelf, qp_shelf, GTK_TYPE_BOX)

/* A level that was only looked at gives up its tab, so that browsing leaves no trail. */
static void show_level(QpShelf *self, QpLevel *level, const char *path)
{
    QpDocument *old = qp_bench_document(self->bench);
    const QpWorkspace *workspace = qp_bench_workspace(self->bench);
    bool was_browsed = old != NULL && self->browsed != NULL &&
                       qp_level_same(qp_document_level(old), self->browsed) &&
                       qp_workspace_peek(workspace, old, QP_REDO) == NULL;

    g_clear_pointer(&self->browsed, qp_level_free);
    qp_bench_add(self->bench, qp_document_new(level, path));
    self->browsed = qp_level_copy(qp_bench_level(self->bench));
    if (was_browsed)
        qp_bench_close(self->bench, old);
}

static void open_level(QpShelf *self, guint index)
{
    const char *path = qp_collection_path_of(self->collection, index);
    QpDocument *open =
        path != NULL ? qp_workspace_find(qp_bench_workspace(self->bench), path) : NULL;
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpLevel *level = open == NULL ? qp_collection_open(self->collection, index, problems) : NULL;

    self->current = index;
    gtk_menu_button_popdown(self->button);
    if (open != NULL)
        qp_bench_switch_to(self->bench, open);
    else if (level != NULL)
        show_level(self, level, path);
    else
        qp_dialog_tell_refused(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->path,
                               problems);
}

static void on_list_shown(QpShelf *self)
{
    qp_level_list_show(self->list, self->collection, NULL, NULL);
    qp_level_list_go_to(self->list, self->current);
}

static void finalize(GObject *object)
{
    QpShelf *self = QP_SHELF(object);

    g_clear_pointer(&self->collection, qp_collection_free);
    g_clear_pointer(&self->browsed, qp_level_free);
    g_clear_object(&self->bench);
    g_free(self->path);
    G_OBJECT_CLASS(qp_shelf_parent_class)->finalize(object);
}

static void qp_shelf_class_init(QpShelfClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void qp_shelf_init(QpShelf *self)
{
    self->list =
        g_object_new(QP_TYPE_LEVEL_LIST, "width-request", 340, "height-request", 440, NULL);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", self->list, NULL);
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Levels"), "popover", popover,
                                "focus-on-click", FALSE, NULL);

    g_signal_connect_swapped(self->list, "chosen", G_CALLBACK(open_level), self);
    g_signal_connect_swapped(popover, "show", G_CALLBACK(on_list_shown), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->button));
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

void qp_shelf_show(QpShelf *self, QpBench *bench, QpCollection *collection, const char *path)
{
    QpCollection *old = self->collection;
    g_autofree char *name = g_filename_display_basename(path);

    g_set_object(&self->bench, bench);
    self->collection = collection;
    g_free(self->path);
    self->path = g_strdup(path);
    qp_level_list_show(self->list, collection, NULL, NULL);
    g_clear_pointer(&old, qp_collection_free);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->button), name);
    gtk_widget_set_visible(GTK_WIDGET(self), qp_collection_count(collection) > 1);
    open_level(self, 0);
}
