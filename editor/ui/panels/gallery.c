#include "ui/panels/gallery.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "ui/panels/difficulty-sort.h"
#include "widgets/thumbnail.h"

#include <string.h>

/* Levels are read as they come into view, so a long list opens at once. */
struct _QpGallery {
    GtkBox parent;
    GtkWidget *bar, *search, *view, *count_label, *keep_button;
    QpDifficultySort *difficulty_sort;
    GtkSingleSelection *selection;
    QpEditorContext *context;
    bool arranges, is_sorted;
    const QpCollection *collection;
    GArray *shown;    /* guint: the positions that pass the search */
    GPtrArray *texts; /* what a search looks in, for as many levels as one has needed */
};

G_DEFINE_FINAL_TYPE(QpGallery, qp_gallery, GTK_TYPE_BOX)

static guint chosen_signal;
static guint selected_signal;
static guint moved_signal;
static guint sorted_signal;

static const QpLevel *open_level_at(QpGallery *self, guint index)
{
    const char *path = qp_collection_path_of(self->collection, index);
    const QpDocument *open =
        path != NULL ? qp_workspace_find(qp_editor_context_workspace(self->context), path) : NULL;

    return open != NULL ? qp_document_level(open) : NULL;
}

static char *file_name_at(QpGallery *self, guint index)
{
    const char *path = qp_collection_path_of(self->collection, index);
    return path != NULL ? g_filename_display_basename(path) : NULL;
}

static guint index_of(QpGallery *self, GtkListItem *item)
{
    return g_array_index(self->shown, guint, gtk_list_item_get_position(item));
}

static GdkContentProvider *on_drag_prepared(GtkListItem *item, double x, double y,
                                            GtkDragSource *source)
{
    GtkWidget *tile = gtk_list_item_get_child(item);
    QpGallery *self = QP_GALLERY(gtk_widget_get_ancestor(tile, QP_TYPE_GALLERY));
    g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(tile);

    gtk_drag_source_set_icon(source, icon, (int)x, (int)y);
    return gdk_content_provider_new_typed(G_TYPE_UINT, index_of(self, item));
}

static gboolean on_drop(GtkListItem *item, const GValue *from)
{
    QpGallery *self =
        QP_GALLERY(gtk_widget_get_ancestor(gtk_list_item_get_child(item), QP_TYPE_GALLERY));

    g_signal_emit(self, moved_signal, 0, g_value_get_uint(from), index_of(self, item));
    return TRUE;
}

/* Takes the text, which may be NULL. Returns the next line. */
static GtkWidget *show_line(GtkWidget *label, char *text)
{
    gtk_widget_set_visible(label, text != NULL);
    qp_label_take_text(GTK_LABEL(label), text);
    return gtk_widget_get_next_sibling(label);
}

static void show_notes(QpGallery *self, GtkListItem *item)
{
    GtkWidget *line =
        gtk_widget_get_prev_sibling(gtk_widget_get_last_child(gtk_list_item_get_child(item)));

    line = show_line(
        line, qp_difficulty_sort_describe_difficulty(self->difficulty_sort, index_of(self, item)));
    show_line(line,
              qp_difficulty_sort_describe_duplicate(self->difficulty_sort, index_of(self, item)));
}

static void on_notes_changed(GtkListItem *item, QpDifficultySort *difficulty_sort)
{
    QpGallery *self =
        QP_GALLERY(gtk_widget_get_ancestor(GTK_WIDGET(difficulty_sort), QP_TYPE_GALLERY));

    if (gtk_list_item_get_item(item) != NULL)
        show_notes(self, item);
}

static void set_up_tile(QpGallery *self, GtkListItem *item)
{
    GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    QpThumbnail *picture = self->arranges ? qp_thumbnail_new(200, 130) : qp_thumbnail_new(130, 84);

    gtk_box_append(GTK_BOX(tile), GTK_WIDGET(picture));
    for (int line = 0; line < 4; line++) {
        GtkLabel *label =
            qp_label_new_line((const char *[]){NULL, "dim-label", NULL, "caution"}[line]);
        gtk_label_set_xalign(label, 0.5F);
        gtk_box_append(GTK_BOX(tile), GTK_WIDGET(label));
    }
    gtk_list_item_set_child(item, tile);
    g_signal_connect_object(self->difficulty_sort, "changed", G_CALLBACK(on_notes_changed), item,
                            G_CONNECT_SWAPPED);
    if (!self->arranges)
        return;

    GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag_prepared), item);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), item);
    gtk_widget_add_controller(tile, GTK_EVENT_CONTROLLER(source));
    gtk_widget_add_controller(tile, GTK_EVENT_CONTROLLER(target));
}

static char *title_at(QpGallery *self, guint index, const QpLevel *level)
{
    bool has_own = level != NULL && qp_level_attributes(level)->title != NULL &&
                   qp_collection_kind(self->collection) == QP_COLLECTION_CAMPAIGN;

    return has_own ? g_strdup(qp_level_title(level))
                   : qp_collection_title_of(self->collection, index);
}

/* Why its picture is missing or strange, or NULL. */
static const char *fault_of(const QpLevel *level)
{
    const QpProblems *includes = level != NULL ? qp_level_include_problems(level) : NULL;

    if (level == NULL)
        return _("Cannot be opened");
    return includes != NULL && includes->errors > 0 ? _("Lacks a library") : NULL;
}

static void bind_tile(QpGallery *self, GtkListItem *item)
{
    guint index = index_of(self, item);
    GtkWidget *picture = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    GtkWidget *title_label = gtk_widget_get_next_sibling(picture);
    GtkWidget *file_label = gtk_widget_get_next_sibling(title_label);
    g_autoptr(QpProblems) ignored = qp_problems_new();
    const QpLevel *open = open_level_at(self, index);
    g_autoptr(QpLevel) level =
        open != NULL ? qp_level_copy(open) : qp_collection_open(self->collection, index, ignored);
    g_autofree char *title = title_at(self, index, level);
    g_autofree char *file = file_name_at(self, index);
    const char *fault = fault_of(level);

    qp_thumbnail_show(QP_THUMBNAIL(picture), level);
    qp_label_take_text(GTK_LABEL(title_label), g_strdup_printf("%u. %s", index + 1, title));
    gtk_label_set_text(GTK_LABEL(file_label), fault != NULL ? fault : file);
    gtk_widget_set_visible(file_label, fault != NULL || self->arranges);
    show_notes(self, item);
}

static bool matches(QpGallery *self, guint index, const char *wanted)
{
    if (index == self->texts->len) {
        g_autofree char *title = title_at(self, index, open_level_at(self, index));
        g_autofree char *file = file_name_at(self, index);
        g_autofree char *text =
            g_strdup_printf("%u. %s\n%s", index + 1, title, file != NULL ? file : "");
        g_ptr_array_add(self->texts, g_utf8_casefold(text, -1));
    }
    return strstr(self->texts->pdata[index], wanted) != NULL;
}

/* A view can scroll only once it has a size. */
static gboolean scroll_to_selected(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    QpGallery *self = QP_GALLERY(widget);
    if (gtk_widget_get_mapped(widget) && gtk_widget_get_height(self->view) == 0)
        return G_SOURCE_CONTINUE;

    if (self->shown->len > 0)
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u",
                                   gtk_single_selection_get_selected(self->selection));
    return G_SOURCE_REMOVE;
}

static void fill(QpGallery *self, guint selected)
{
    g_autofree char *wanted =
        g_strstrip(g_utf8_casefold(gtk_editable_get_text(GTK_EDITABLE(self->search)), -1));
    g_autoptr(GtkStringList) tiles = gtk_string_list_new(NULL);
    guint count = qp_collection_count(self->collection);
    guint position = 0;

    gtk_single_selection_set_model(self->selection, NULL);
    g_array_set_size(self->shown, 0);
    for (guint i = 0; i < count; i++) {
        if (*wanted != '\0' && !matches(self, i, wanted))
            continue;
        g_array_append_val(self->shown, i);
        gtk_string_list_append(tiles, "");
    }
    qp_difficulty_sort_apply(self->difficulty_sort, self->shown);
    for (guint i = 0; i < self->shown->len; i++)
        position = g_array_index(self->shown, guint, i) == selected ? i : position;
    self->is_sorted = qp_difficulty_sort_is_applied(self->difficulty_sort);
    gtk_widget_set_visible(self->keep_button, self->arranges && self->is_sorted);
    for (GtkWidget *tool = GTK_WIDGET(self->difficulty_sort);
         self->arranges && (tool = gtk_widget_get_next_sibling(tool)) != NULL;)
        gtk_widget_set_visible(tool, !self->is_sorted);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(tiles));
    gtk_single_selection_set_selected(self->selection, position);
    qp_label_take_text(GTK_LABEL(self->count_label),
                       *wanted != '\0'
                           ? g_strdup_printf(_("%u of %u"), self->shown->len, count)
                           : g_strdup_printf(ngettext("%u level", "%u levels", count), count));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_selected, NULL, NULL);
}

static void on_searched(QpGallery *self)
{
    if (self->collection != NULL)
        fill(self, (guint)qp_gallery_selected(self));
}

static void on_ranked(QpGallery *self)
{
    if (self->is_sorted || qp_difficulty_sort_is_applied(self->difficulty_sort))
        fill(self, G_MAXUINT);
}

static void on_keep_order(QpGallery *self)
{
    qp_gallery_end_search(self);
    g_autoptr(GArray) order = g_array_copy(self->shown);
    g_signal_emit(self, sorted_signal, 0, order);
}

static void on_activated(QpGallery *self)
{
    if (qp_gallery_selected(self) >= 0)
        g_signal_emit(self, chosen_signal, 0, (guint)qp_gallery_selected(self));
}

static void on_tile_activated(QpGallery *self, guint position)
{
    gtk_single_selection_set_selected(self->selection, position);
    on_activated(self);
}

static void on_search_stopped(QpGallery *self)
{
    GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER);

    qp_gallery_end_search(self);
    if (popover != NULL)
        gtk_popover_popdown(GTK_POPOVER(popover));
}

static void finalize(GObject *object)
{
    QpGallery *self = QP_GALLERY(object);
    g_array_unref(self->shown);
    g_ptr_array_unref(self->texts);
    g_object_unref(self->context);
    G_OBJECT_CLASS(qp_gallery_parent_class)->finalize(object);
}

static void qp_gallery_class_init(QpGalleryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    chosen_signal = g_signal_new("chosen", QP_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
    selected_signal = g_signal_new("selected", QP_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    moved_signal = g_signal_new("moved", QP_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
    sorted_signal = g_signal_new("sorted", QP_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void on_selected(QpGallery *self)
{
    g_signal_emit(self, selected_signal, 0);
}

static void qp_gallery_init(QpGallery *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "gallery");
    self->shown = g_array_new(FALSE, FALSE, sizeof(guint));
    self->texts = g_ptr_array_new_with_free_func(g_free);
    self->selection = gtk_single_selection_new(NULL);
    self->view = gtk_grid_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    self->bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Find a level"), NULL);
    self->count_label = GTK_WIDGET(qp_label_new_line("dim-label"));

    g_signal_connect_object(self->selection, "notify::selected-item", G_CALLBACK(on_selected), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_tile), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_tile), self);
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_tile_activated), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_searched), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_activated), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(on_search_stopped), self);
    gtk_box_append(GTK_BOX(self->bar), self->search);
    gtk_box_append(GTK_BOX(self->bar), self->count_label);
    gtk_box_append(GTK_BOX(self), self->bar);
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
}

QpGallery *qp_gallery_new(QpEditorContext *context, bool arranges)
{
    QpGallery *self = g_object_new(QP_TYPE_GALLERY, NULL);

    self->context = g_object_ref(context);
    self->arranges = arranges;
    self->difficulty_sort = qp_difficulty_sort_new(context);
    self->keep_button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Keep This Order"), "visible", FALSE, NULL);
    g_signal_connect_swapped(self->difficulty_sort, "changed", G_CALLBACK(on_ranked), self);
    g_signal_connect_swapped(self->keep_button, "clicked", G_CALLBACK(on_keep_order), self);
    gtk_box_append(GTK_BOX(self->bar), self->keep_button);
    gtk_box_append(GTK_BOX(self->bar), GTK_WIDGET(self->difficulty_sort));
    g_object_set(self->view, "single-click-activate", !arranges, "max-columns", arranges ? 7 : 4,
                 NULL);
    return self;
}

GtkBox *qp_gallery_bar(QpGallery *self)
{
    return GTK_BOX(self->bar);
}

void qp_gallery_show(QpGallery *self, const QpCollection *collection, guint selected)
{
    gtk_single_selection_set_model(self->selection, NULL);
    self->collection = collection;
    qp_difficulty_sort_show(self->difficulty_sort, collection);
    g_ptr_array_set_size(self->texts, 0);
    fill(self, selected);
}

int qp_gallery_selected(QpGallery *self)
{
    guint position = gtk_single_selection_get_selected(self->selection);
    return position < self->shown->len ? (int)g_array_index(self->shown, guint, position) : -1;
}

bool qp_gallery_is_sorted(QpGallery *self)
{
    return self->is_sorted;
}

void qp_gallery_begin_search(QpGallery *self)
{
    gtk_widget_grab_focus(self->search);
}

void qp_gallery_end_search(QpGallery *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
}
