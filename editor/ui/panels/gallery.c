#include "ui/panels/gallery.h"

#include "base/i18n.h"
#include "ui/forms/list-factory.h"
#include "ui/forms/list-scroll.h"
#include "ui/panels/difficulty-sort.h"
#include "widgets/labels.h"
#include "widgets/single-click.h"
#include "widgets/thumbnail.h"

#include <adwaita.h>
#include <string.h>

/* Levels are read only as they come into view, so that a long list opens at once. */
struct _QpGallery {
    GtkBox parent;
    GtkWidget *bar, *search, *view, *no_match_page, *count_label, *keep_button;
    QpDifficultySort *difficulty_sort;
    QpEditorContext *context;
    bool arranges, is_sorted;
    const QpCollection *collection;

    /* The view's model: positions in the collection, filtered, sorted and selected. */
    GListStore *levels;
    GtkFilter *filter;
    GtkSorter *sorter;
    GtkSingleSelection *selection;

    char *query;             /* case-folded */
    GPtrArray *search_texts; /* by position; each is NULL until a search has needed it */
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

/* Returns the position in the collection that an item of the model stands for. */
static guint index_in_collection(gconstpointer item)
{
    return GPOINTER_TO_UINT(qp_list_item_value((QpListItem *)item));
}

static guint index_of(GtkListItem *tile)
{
    return index_in_collection(gtk_list_item_get_item(tile));
}

static guint count_shown(QpGallery *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->selection));
}

static guint index_shown_at(QpGallery *self, guint position)
{
    g_autoptr(QpListItem) item = g_list_model_get_item(G_LIST_MODEL(self->selection), position);
    return index_in_collection(item);
}

static GdkContentProvider *on_drag_prepared(GtkListItem *item, double x, double y,
                                            GtkDragSource *source)
{
    GtkWidget *tile = gtk_list_item_get_child(item);
    g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(tile);

    gtk_drag_source_set_icon(source, icon, (int)x, (int)y);
    return gdk_content_provider_new_typed(G_TYPE_UINT, index_of(item));
}

static gboolean on_drop(GtkListItem *item, const GValue *from)
{
    QpGallery *self =
        QP_GALLERY(gtk_widget_get_ancestor(gtk_list_item_get_child(item), QP_TYPE_GALLERY));

    g_signal_emit(self, moved_signal, 0, g_value_get_uint(from), index_of(item));
    return TRUE;
}

/*
 * Shows a line of a tile, or hides it if `text` is NULL. Frees the text, and returns the next line.
 */
static GtkWidget *show_line(GtkWidget *label, char *text)
{
    gtk_widget_set_visible(label, text != NULL);
    if (text != NULL)
        qp_label_take_text(GTK_LABEL(label), text);
    return gtk_widget_get_next_sibling(label);
}

static void show_notes(QpGallery *self, GtkListItem *item)
{
    GtkWidget *line =
        gtk_widget_get_prev_sibling(gtk_widget_get_last_child(gtk_list_item_get_child(item)));

    line = show_line(line,
                     qp_difficulty_sort_describe_difficulty(self->difficulty_sort, index_of(item)));
    show_line(line, qp_difficulty_sort_describe_duplicate(self->difficulty_sort, index_of(item)));
}

static void on_notes_changed(GtkListItem *item, QpDifficultySort *difficulty_sort)
{
    QpGallery *self =
        QP_GALLERY(gtk_widget_get_ancestor(GTK_WIDGET(difficulty_sort), QP_TYPE_GALLERY));

    if (gtk_list_item_get_item(item) != NULL)
        show_notes(self, item);
}

static void set_up_tile(gpointer gallery, GtkListItem *item)
{
    QpGallery *self = gallery;
    GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    QpThumbnail *picture = self->arranges ? qp_thumbnail_new(200, 130) : qp_thumbnail_new(130, 84);

    gtk_box_append(GTK_BOX(tile), GTK_WIDGET(picture));
    for (int line = 0; line < 4; line++) {
        GtkLabel *label =
            qp_label_new_line((const char *[]){NULL, "dim-label", NULL, "warning"}[line]);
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

/* Returns why a level's picture is missing or wrong, or NULL if it is not. */
static const char *describe_error(const QpLevel *level)
{
    const QpProblems *includes = level != NULL ? qp_level_include_problems(level) : NULL;

    if (level == NULL)
        return _("Cannot be opened");
    return includes != NULL && includes->errors > 0 ? _("Lacks a library") : NULL;
}

static void show_tile(gpointer gallery, GtkListItem *item)
{
    QpGallery *self = gallery;
    guint index = index_of(item);
    GtkWidget *picture = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    GtkWidget *title_label = gtk_widget_get_next_sibling(picture);
    GtkWidget *file_label = gtk_widget_get_next_sibling(title_label);
    g_autoptr(QpProblems) ignored = qp_problems_new();
    const QpLevel *open = open_level_at(self, index);
    g_autoptr(QpLevel) level =
        open != NULL ? qp_level_copy(open) : qp_collection_open(self->collection, index, ignored);
    g_autofree char *title = title_at(self, index, level);
    g_autofree char *file = file_name_at(self, index);
    const char *error = describe_error(level);

    qp_thumbnail_show(QP_THUMBNAIL(picture), level);
    qp_label_take_text(GTK_LABEL(title_label), g_strdup_printf("%u. %s", index + 1, title));
    show_line(file_label, g_strdup(error == NULL && self->arranges ? file : error));
    show_notes(self, item);
}

static gboolean matches_query(gpointer item, gpointer gallery)
{
    QpGallery *self = gallery;
    guint index = index_in_collection(item);
    if (*self->query == '\0')
        return TRUE;

    if (self->search_texts->pdata[index] == NULL) {
        g_autofree char *title = title_at(self, index, open_level_at(self, index));
        g_autofree char *file = file_name_at(self, index);
        g_autofree char *text =
            g_strdup_printf("%u. %s\n%s", index + 1, title, file != NULL ? file : "");
        self->search_texts->pdata[index] = g_utf8_casefold(text, -1);
    }
    return strstr(self->search_texts->pdata[index], self->query) != NULL;
}

static int compare_levels(gconstpointer a, gconstpointer b, gpointer gallery)
{
    return qp_difficulty_sort_compare(QP_GALLERY(gallery)->difficulty_sort, index_in_collection(a),
                                      index_in_collection(b));
}

/* Selects a level and scrolls to it; or to the first, if the search hides that level. */
static void select_level(QpGallery *self, guint index)
{
    guint position = count_shown(self);

    while (position > 0 && index_shown_at(self, --position) != index)
        continue;
    gtk_single_selection_set_selected(self->selection, position);
    qp_list_scroll_to_selected(self->view, self->selection);
}

static void apply_search(QpGallery *self)
{
    guint count = qp_collection_count(self->collection);
    bool is_searching = *self->query != '\0';

    gtk_filter_changed(self->filter, GTK_FILTER_CHANGE_DIFFERENT);
    gtk_widget_set_visible(self->no_match_page, is_searching && count_shown(self) == 0);
    qp_label_take_text(GTK_LABEL(self->count_label),
                       is_searching
                           ? g_strdup_printf(_("%u of %u"), count_shown(self), count)
                           : g_strdup_printf(ngettext("%u level", "%u levels", count), count));
}

static void apply_order(QpGallery *self)
{
    self->is_sorted = qp_difficulty_sort_is_applied(self->difficulty_sort);
    gtk_sorter_changed(self->sorter, GTK_SORTER_CHANGE_DIFFERENT);
    gtk_widget_set_visible(self->keep_button, self->arranges && self->is_sorted);
    for (GtkWidget *tool = GTK_WIDGET(self->difficulty_sort);
         self->arranges && (tool = gtk_widget_get_next_sibling(tool)) != NULL;)
        gtk_widget_set_visible(tool, !self->is_sorted);
}

static void on_searched(QpGallery *self)
{
    guint selected = (guint)qp_gallery_selected(self);

    g_free(self->query);
    self->query =
        g_strstrip(g_utf8_casefold(gtk_editable_get_text(GTK_EDITABLE(self->search)), -1));
    if (self->collection != NULL) {
        apply_search(self);
        select_level(self, selected);
    }
}

static void on_levels_rated(QpGallery *self)
{
    if (self->is_sorted || qp_difficulty_sort_is_applied(self->difficulty_sort)) {
        apply_order(self);
        select_level(self, G_MAXUINT);
    }
}

static void on_keep_order(QpGallery *self)
{
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));

    qp_gallery_end_search(self);
    for (guint i = 0; i < count_shown(self); i++)
        g_array_append_vals(order, &(guint){index_shown_at(self, i)}, 1);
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
    g_free(self->query);
    g_ptr_array_unref(self->search_texts);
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

static GtkSelectionModel *new_model(QpGallery *self)
{
    self->query = g_strdup("");
    self->search_texts = g_ptr_array_new_with_free_func(g_free);
    self->levels = g_list_store_new(QP_TYPE_LIST_ITEM);
    self->filter = GTK_FILTER(gtk_custom_filter_new(matches_query, self, NULL));
    self->sorter = GTK_SORTER(gtk_custom_sorter_new(compare_levels, self, NULL));

    GtkFilterListModel *found = gtk_filter_list_model_new(G_LIST_MODEL(self->levels), self->filter);
    GtkSortListModel *sorted = gtk_sort_list_model_new(G_LIST_MODEL(found), self->sorter);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(sorted));
    return GTK_SELECTION_MODEL(self->selection);
}

static void qp_gallery_init(QpGallery *self)
{
    GtkWidget *overlay = gtk_overlay_new();

    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "gallery");
    self->view =
        gtk_grid_view_new(new_model(self), qp_list_factory_new(set_up_tile, show_tile, self));
    self->no_match_page = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "system-search-symbolic",
                                       "title", _("No Levels Found"), "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->no_match_page, "compact");
    self->bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Find a level"), NULL);
    self->count_label = GTK_WIDGET(qp_label_new_line("dim-label"));

    g_signal_connect_object(self->selection, "notify::selected-item", G_CALLBACK(on_selected), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(on_tile_activated), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_searched), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_activated), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(on_search_stopped), self);
    gtk_box_append(GTK_BOX(self->bar), self->search);
    gtk_box_append(GTK_BOX(self->bar), self->count_label);
    gtk_overlay_set_child(GTK_OVERLAY(overlay),
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE,
                                       NULL));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->no_match_page);
    gtk_box_append(GTK_BOX(self), self->bar);
    gtk_box_append(GTK_BOX(self), overlay);
}

QpGallery *qp_gallery_new(QpEditorContext *context, bool arranges)
{
    QpGallery *self = g_object_new(QP_TYPE_GALLERY, NULL);

    self->context = g_object_ref(context);
    self->arranges = arranges;
    self->difficulty_sort = qp_difficulty_sort_new(context);
    self->keep_button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Keep This Order"), "visible", FALSE, NULL);
    g_signal_connect_swapped(self->difficulty_sort, "changed", G_CALLBACK(on_levels_rated), self);
    g_signal_connect_swapped(self->keep_button, "clicked", G_CALLBACK(on_keep_order), self);
    gtk_box_append(GTK_BOX(self->bar), self->keep_button);
    gtk_box_append(GTK_BOX(self->bar), GTK_WIDGET(self->difficulty_sort));
    gtk_grid_view_set_max_columns(GTK_GRID_VIEW(self->view), arranges ? 7 : 4);
    if (!arranges)
        qp_activate_items_on_single_click(self->view);
    return self;
}

GtkBox *qp_gallery_bar(QpGallery *self)
{
    return GTK_BOX(self->bar);
}

void qp_gallery_show(QpGallery *self, const QpCollection *collection, guint selected)
{
    guint count = qp_collection_count(collection);
    g_autoptr(GPtrArray) indices = g_ptr_array_sized_new(count);

    self->collection = collection;
    qp_difficulty_sort_show(self->difficulty_sort, collection);
    g_ptr_array_set_size(self->search_texts, 0);
    g_ptr_array_set_size(self->search_texts, (int)count);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(indices, GUINT_TO_POINTER(i));
    qp_list_store_update(self->levels, indices, g_direct_equal, NULL);
    apply_search(self);
    apply_order(self);
    select_level(self, selected);
}

int qp_gallery_selected(QpGallery *self)
{
    gconstpointer item = gtk_single_selection_get_selected_item(self->selection);
    return item != NULL ? (int)index_in_collection(item) : -1;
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
