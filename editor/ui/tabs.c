#include "ui/tabs.h"

#include "base/display-text.h"
#include "base/file.h"
#include "base/i18n.h"

/* The pages are empty: one board serves all documents, so there is one GL context. */
struct _QpTabs {
    GtkBox parent;
    GtkNotebook *notebook;
    QpEditorContext *context;
    bool updating;
};

G_DEFINE_FINAL_TYPE(QpTabs, qp_tabs, GTK_TYPE_BOX)

static guint close_requested_signal;

static QpDocument *document_of(QpTabs *self, GtkWidget *page)
{
    return qp_workspace_get(qp_editor_context_workspace(self->context),
                            (guint)gtk_notebook_page_num(self->notebook, page));
}

static void on_close_clicked(GtkWidget *page)
{
    QpTabs *self = QP_TABS(gtk_widget_get_ancestor(page, QP_TYPE_TABS));
    g_signal_emit(self, close_requested_signal, 0, document_of(self, page));
}

static void on_page_switched(QpTabs *self, GtkWidget *page)
{
    if (!self->updating)
        qp_editor_context_switch_to(self->context, document_of(self, page));
}

static void append_tab(QpTabs *self)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *tab = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *close =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                     "focus-on-click", FALSE, "tooltip-text", _("Close (Ctrl+W)"), NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(close), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Close"),
                                   -1);
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(on_close_clicked), page);
    gtk_box_append(GTK_BOX(tab), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                              "width-chars", 14, "single-line-mode", TRUE, NULL));
    gtk_box_append(GTK_BOX(tab), close);
    gtk_notebook_append_page(self->notebook, page, tab);
}

/* What tells a file from the other open ones with its title, or NULL. */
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

static void label_tab(QpTabs *self, int index, const QpDocument *document)
{
    GtkWidget *page = gtk_notebook_get_nth_page(self->notebook, index);
    GtkWidget *label = gtk_widget_get_first_child(gtk_notebook_get_tab_label(self->notebook, page));
    g_autofree char *name = qp_tabs_title_for(document);
    g_autofree char *mark = distinguish(qp_editor_context_workspace(self->context), document);
    g_autofree char *title = g_strjoin(" — ", name, mark, NULL);
    g_autofree char *place = describe_place(document);

    gtk_label_set_text(GTK_LABEL(label), title);
    gtk_label_set_width_chars(GTK_LABEL(label),
                              (int)CLAMP(g_utf8_strlen(title, -1), 14, mark != NULL ? 34 : 24));
    gtk_widget_set_tooltip_text(label, place);
}

static void on_context_changed(QpTabs *self)
{
    const QpWorkspace *workspace = qp_editor_context_workspace(self->context);
    int count = (int)qp_workspace_count_shown(workspace);

    self->updating = true;
    while (gtk_notebook_get_n_pages(self->notebook) < count)
        append_tab(self);
    while (gtk_notebook_get_n_pages(self->notebook) > count)
        gtk_notebook_remove_page(self->notebook, -1);
    for (int i = 0; i < count; i++)
        label_tab(self, i, qp_workspace_get(workspace, (guint)i));
    gtk_notebook_set_current_page(
        self->notebook,
        qp_workspace_index_of(workspace, qp_editor_context_document(self->context)));
    self->updating = false;
}

static void dispose(GObject *object)
{
    QP_TABS(object)->updating = true;
    g_clear_object(&QP_TABS(object)->context);
    G_OBJECT_CLASS(qp_tabs_parent_class)->dispose(object);
}

static void qp_tabs_class_init(QpTabsClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    close_requested_signal = g_signal_new("close-requested", QP_TYPE_TABS, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void qp_tabs_init(QpTabs *self)
{
    self->notebook = g_object_new(GTK_TYPE_NOTEBOOK, "scrollable", TRUE, "show-border", FALSE,
                                  "hexpand", TRUE, "can-focus", FALSE, NULL);
    g_signal_connect_data(self->notebook, "switch-page", G_CALLBACK(on_page_switched), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->notebook));
}

void qp_tabs_follow(QpTabs *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
}

char *qp_tabs_title_for(const QpDocument *document)
{
    /* Shortened here, with room to spare, so that a label does not cut off the mark. */
    g_autofree char *title = qp_document_title(document);
    g_autofree char *name = qp_text_for_display(title, QP_TEXT_NAME / 2);
    return g_strconcat(name, qp_document_is_modified(document) ? " •" : "", NULL);
}
