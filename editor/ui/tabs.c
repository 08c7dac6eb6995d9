#include "ui/tabs.h"

#include "base/display-text.h"
#include "base/file.h"
#include "base/i18n.h"
#include "ui/tab-menu.h"

/* The view is never shown and its pages are empty, since one canvas serves all documents. */
struct _QpTabs {
    GObject parent;
    AdwTabView *view;
    GtkWidget *menu_button;
    QpEditorContext *context;
    bool is_updating; /* The tabs are being changed to match the documents. */
};

G_DEFINE_FINAL_TYPE(QpTabs, qp_tabs, G_TYPE_OBJECT)

static guint switch_requested_signal, close_requested_signal;
static const char document_key[] = "qipan-document";

static QpDocument *document_of(AdwTabPage *page)
{
    return g_object_get_data(G_OBJECT(page), document_key);
}

/* Returns words that tell a document from other open ones with the same title, or NULL. */
static char *distinguish(const QpWorkspace *workspace, const QpDocument *document)
{
    g_autofree char *title = qp_document_title(document);
    g_autoptr(GPtrArray) namesakes = g_ptr_array_new();
    bool is_library = qp_level_is_library(qp_document_level(document));
    bool shares_title = false;

    for (guint i = 0; i < qp_workspace_count_shown(workspace); i++) {
        const QpDocument *other = qp_workspace_get(workspace, i);
        g_autofree char *other_title = qp_document_title(other);
        if (other == document || qp_document_path(other) == NULL ||
            !g_str_equal(title, other_title))
            continue;
        shares_title = true;
        if (qp_level_is_library(qp_document_level(other)) == is_library)
            g_ptr_array_add(namesakes, (gpointer)qp_document_path(other));
    }
    if (namesakes->len > 0 && qp_document_path(document) != NULL)
        return qp_file_distinguishing_part(qp_document_path(document), namesakes);
    return g_strdup(is_library && shares_title ? _("Library") : NULL);
}

static char *describe_place(const QpDocument *document)
{
    const char *path = qp_document_path(document);
    const char *collection = qp_document_collection_path(document);

    if (collection == NULL)
        return path != NULL ? g_filename_display_name(path) : g_strdup(_("Not saved yet"));

    g_autofree char *name = g_filename_display_name(collection);
    return g_strdup_printf(_("Level %u of %s"), qp_document_collection_index(document) + 1, name);
}

/* The dot for unsaved changes comes first, since a narrow tab cuts off the end of its title. */
static void label_page(AdwTabPage *page, const QpWorkspace *workspace)
{
    const QpDocument *document = document_of(page);
    g_autofree char *title = qp_document_title(document);
    g_autofree char *name = qp_text_for_display(title, QP_TEXT_NAME / 2);
    g_autofree char *distinction = distinguish(workspace, document);
    g_autofree char *words = g_strjoin(" — ", name, distinction, NULL);
    g_autofree char *label =
        g_strconcat(qp_document_is_modified(document) ? "• " : "", words, NULL);
    g_autofree char *place = describe_place(document);
    g_autofree char *tooltip = g_markup_escape_text(place, -1);

    adw_tab_page_set_title(page, label);
    adw_tab_page_set_tooltip(page, tooltip);
}

static AdwTabPage *find_or_add_page(QpTabs *self, QpDocument *document)
{
    for (int i = 0; i < adw_tab_view_get_n_pages(self->view); i++) {
        if (document_of(adw_tab_view_get_nth_page(self->view, i)) == document)
            return adw_tab_view_get_nth_page(self->view, i);
    }

    AdwTabPage *page = adw_tab_view_append(self->view, adw_bin_new());
    g_object_set_data(G_OBJECT(page), document_key, document);
    return page;
}

static void update(QpTabs *self)
{
    const QpWorkspace *workspace = qp_editor_context_workspace(self->context);
    int n_shown = (int)qp_workspace_count_shown(workspace);

    self->is_updating = true;
    for (int i = adw_tab_view_get_n_pages(self->view); i-- > 0;) {
        AdwTabPage *page = adw_tab_view_get_nth_page(self->view, i);
        int index = qp_workspace_index_of(workspace, document_of(page));
        if (index < 0 || index >= n_shown)
            adw_tab_view_close_page(self->view, page);
    }
    for (int i = 0; i < n_shown; i++) {
        AdwTabPage *page = find_or_add_page(self, qp_workspace_get(workspace, (guint)i));
        adw_tab_view_reorder_page(self->view, page, i);
        label_page(page, workspace);
        if (document_of(page) == qp_editor_context_document(self->context))
            adw_tab_view_set_selected_page(self->view, page);
    }
    self->is_updating = false;
}

static void on_selected(QpTabs *self)
{
    AdwTabPage *page = adw_tab_view_get_selected_page(self->view);

    if (!self->is_updating && page != NULL)
        g_signal_emit(self, switch_requested_signal, 0, document_of(page));
}

static void on_reordered(QpTabs *self, AdwTabPage *page, int position)
{
    if (!self->is_updating)
        qp_editor_context_reorder(self->context, document_of(page), (guint)position);
}

/*
 * Hides a drag from the bar while the pointer is off its tabs. libadwaita would tear the tab off
 * for another window, and has no option against that, but the editor has only one window.
 */
static gboolean keep_drag_on_tabs(AdwTabBar *bar, GdkEvent *event)
{
    GtkNative *window = gtk_widget_get_native(GTK_WIDGET(bar));
    double x = 0;
    double y = 0;
    double left = 0;
    double top = 0;
    if (gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !(gdk_event_get_modifier_state(event) & GDK_BUTTON1_MASK))
        return GDK_EVENT_PROPAGATE;

    gdk_event_get_position(event, &x, &y);
    gtk_native_get_surface_transform(window, &left, &top);
    GtkWidget *under = gtk_widget_pick(GTK_WIDGET(window), x - left, y - top, GTK_PICK_DEFAULT);
    return under == NULL || !gtk_widget_is_ancestor(under, GTK_WIDGET(bar));
}

static gboolean on_close_page(QpTabs *self, AdwTabPage *page)
{
    QpDocument *document = document_of(page);
    bool is_users_request = !self->is_updating;

    adw_tab_view_close_page_finish(self->view, page, !is_users_request);
    if (is_users_request)
        g_signal_emit(self, close_requested_signal, 0, document);
    return GDK_EVENT_STOP;
}

static void dispose(GObject *object)
{
    QpTabs *self = QP_TABS(object);

    if (self->view != NULL)
        g_signal_handlers_disconnect_by_data(self->view, self);
    g_clear_object(&self->view);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_tabs_parent_class)->dispose(object);
}

static void qp_tabs_class_init(QpTabsClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    switch_requested_signal = g_signal_new("switch-requested", QP_TYPE_TABS, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    close_requested_signal = g_signal_new("close-requested", QP_TYPE_TABS, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void qp_tabs_init(QpTabs *self)
{
    self->view = g_object_ref_sink(adw_tab_view_new());
    g_signal_connect_swapped(self->view, "notify::selected-page", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->view, "page-reordered", G_CALLBACK(on_reordered), self);
    g_signal_connect_swapped(self->view, "close-page", G_CALLBACK(on_close_page), self);
}

QpTabs *qp_tabs_new(AdwTabBar *bar, QpEditorContext *context)
{
    QpTabs *self = g_object_new(QP_TYPE_TABS, NULL);
    GtkEventController *drags = gtk_event_controller_legacy_new();

    gtk_event_controller_set_propagation_phase(drags, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drags, "event", G_CALLBACK(keep_drag_on_tabs), bar);
    gtk_widget_add_controller(GTK_WIDGET(bar), drags);
    self->context = g_object_ref(context);
    adw_tab_bar_set_view(bar, self->view);
    self->menu_button = qp_tab_menu_new(bar);
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(bar))), self->menu_button,
                               GTK_WIDGET(bar));
    qp_editor_context_subscribe(context,
                                QP_CHANGE_DOCUMENTS | QP_CHANGE_FILE | QP_CHANGE_CURRENT_DOCUMENT,
                                G_CALLBACK(update), self);
    return self;
}

GtkMenuButton *qp_tabs_menu_button(QpTabs *self)
{
    return GTK_MENU_BUTTON(self->menu_button);
}
