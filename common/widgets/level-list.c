#include "widgets/level-list.h"

#include "play/campaign-progress.h"
#include "play/captions.h"
#include "widgets/thumbnail.h"

/* Rows are filled in as they come into view, so a long list opens at once. */
struct _QpLevelList {
    GtkBox parent;
    GtkListView *view;
    GtkSingleSelection *selection;
    const QpCollection *collection;
    QpProgress *progress;
    guint wanted; /* the level to scroll to */
};

G_DEFINE_FINAL_TYPE(QpLevelList, qp_level_list, GTK_TYPE_BOX)

static guint chosen_signal;

static void set_up_row(QpLevelList *self, GtkListItem *item)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    const char *const dim[] = {"dim-label", NULL};

    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "width-chars", 3, "xalign", 1.0,
                                              "css-classes", dim, NULL));
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(qp_thumbnail_new(84, 56)));
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(qp_label_new_line("heading")));
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "css-classes", dim, NULL));
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_IMAGE, "icon-name", "qipan-passed-symbolic", NULL));
    gtk_list_item_set_child(item, row);
}

static void bind_row(QpLevelList *self, GtkListItem *item)
{
    guint index = gtk_list_item_get_position(item);
    GtkWidget *number = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    GtkWidget *picture = gtk_widget_get_next_sibling(number);
    GtkWidget *title = gtk_widget_get_next_sibling(picture);
    GtkWidget *note = gtk_widget_get_next_sibling(title);
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open_numbered(self->collection, index + 1, ignored);
    bool is_locked =
        level != NULL && qp_campaign_level_is_locked(self->progress, self->collection, index);

    qp_thumbnail_show(QP_THUMBNAIL(picture), level);
    gtk_list_item_set_activatable(item, !is_locked);
    gtk_widget_set_opacity(gtk_list_item_get_child(item), is_locked ? 0.4 : 1);

    qp_label_take_text(GTK_LABEL(number), g_strdup_printf("%u", index + 1));
    qp_label_take_text(GTK_LABEL(title), qp_collection_title_of(self->collection, index));
    qp_label_take_text(GTK_LABEL(note),
                       qp_campaign_describe_level(self->progress, self->collection, index, level));
    gtk_widget_set_opacity(
        gtk_widget_get_next_sibling(note),
        qp_campaign_level_result(self->progress, self->collection, index).is_done);
}

static void on_activate(QpLevelList *self, guint index)
{
    g_signal_emit(self, chosen_signal, 0, index);
}

static void qp_level_list_class_init(QpLevelListClass *klass)
{
    chosen_signal = g_signal_new("chosen", QP_TYPE_LEVEL_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void qp_level_list_init(QpLevelList *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_row), self);
    self->selection = gtk_single_selection_new(NULL);
    self->view = GTK_LIST_VIEW(gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory));
    gtk_list_view_set_single_click_activate(self->view, TRUE);
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "level-list");
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_activate), self);
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "hexpand", TRUE, NULL));
}

void qp_level_list_show(QpLevelList *self, const QpCollection *collection, QpProgress *progress)
{
    g_autoptr(GtkStringList) rows = gtk_string_list_new(NULL);

    gtk_single_selection_set_model(self->selection, NULL);
    self->collection = collection;
    self->progress = progress;
    for (guint i = 0; i < qp_collection_count(collection); i++)
        gtk_string_list_append(rows, "");
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(rows));
}

/* A list can scroll only once it has a size, which one that is hidden again never gets. */
static gboolean scroll_when_laid_out(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    QpLevelList *self = QP_LEVEL_LIST(widget);
    if (!gtk_widget_get_mapped(widget))
        return G_SOURCE_REMOVE;
    if (gtk_widget_get_height(GTK_WIDGET(self->view)) == 0)
        return G_SOURCE_CONTINUE;

    gtk_single_selection_set_selected(self->selection, self->wanted);
    gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", self->wanted);
    gtk_widget_child_focus(GTK_WIDGET(self->view), GTK_DIR_TAB_FORWARD);
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->view)); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED)
            gtk_widget_grab_focus(row);
    }
    return G_SOURCE_REMOVE;
}

void qp_level_list_go_to(QpLevelList *self, guint index)
{
    self->wanted = index;
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_when_laid_out, NULL, NULL);
}
