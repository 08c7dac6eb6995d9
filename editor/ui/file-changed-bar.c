#include "ui/file-changed-bar.h"

#include "base/file.h"
#include "base/i18n.h"
#include "document/file-watcher.h"
#include "render/art/image.h"
#include "render/model-file.h"
#include "ui/pending-input.h"
#include "widgets/long-text.h"

struct _QpFileChangedBar {
    GtkBox parent;
    GtkLabel *label;
    GtkWidget *buttons; /* hidden while the bar reports a missing file */
    QpEditorContext *context;
    QpFileWatcher *watcher;
    bool is_check_due; /* Files changed during a stroke or typing, and are looked at after it. */

    char *handled_etag;     /* of the version of the file that was last reloaded or reported */
    char *dependency_etags; /* of the current document's XML dependencies, when they were read */
    const QpProblems
        *include_problems; /* only compared; each reading of libraries makes new ones */
};

G_DEFINE_FINAL_TYPE(QpFileChangedBar, qp_file_changed_bar, GTK_TYPE_BOX)

/* NULL hides the bar. */
static void show_message(QpFileChangedBar *self, const char *message)
{
    qp_label_set_text(self->label, message != NULL ? message : "");
    gtk_widget_set_visible(self->buttons, TRUE);
    gtk_widget_set_visible(GTK_WIDGET(self), message != NULL);
}

static void show_missing_file(QpFileChangedBar *self)
{
    show_message(self, _("Another program has moved or deleted the file. To keep what is in this "
                         "tab, save it."));
    gtk_widget_set_visible(self->buttons, FALSE);
}

static void reload(QpFileChangedBar *self)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    bool is_read = qp_editor_context_reload(self->context, problems);
    g_autofree char *name =
        g_filename_display_basename(qp_document_file(qp_editor_context_document(self->context)));
    g_autofree char *cause = qp_problems_to_text(problems, name, 1);
    g_autofree char *message =
        g_strdup_printf(_("Another program has left the file unreadable. %s"), g_strchomp(cause));

    show_message(self, is_read ? NULL : message);
}

static void keep(QpFileChangedBar *self)
{
    qp_editor_context_ignore_file_change(self->context);
    show_message(self, NULL);
}

/* Returns whether the dependencies' etags differ from those that were noted last. */
static bool note_dependency_etags(QpFileChangedBar *self)
{
    g_auto(GStrv) paths =
        qp_document_list_xml_dependencies(qp_editor_context_document(self->context));
    g_autofree char *old = self->dependency_etags;
    GString *etags = g_string_new(NULL);

    for (char **path = paths; *path != NULL; path++) {
        g_autofree char *etag = qp_file_etag(*path);
        g_string_append_printf(etags, "%s;", etag != NULL ? etag : "");
    }
    self->dependency_etags = g_string_free(etags, FALSE);
    return g_strcmp0(old, self->dependency_etags) != 0;
}

static bool has_modal_dialog(void)
{
    GListModel *windows = gtk_window_get_toplevels();

    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (gtk_window_get_modal(window) && gtk_widget_get_visible(GTK_WIDGET(window)))
            return true;
    }
    return false;
}

/* Reloads the current document if its file has changed, or else says why it does not. */
static void check_current_file(QpFileChangedBar *self, QpDocument *document, bool is_typing)
{
    qp_document_relocate_in_collection(document);
    if (qp_document_file_is_missing(document)) {
        g_clear_pointer(&self->handled_etag, g_free);
        show_missing_file(self);
        return;
    }

    g_autofree char *etag = qp_document_changed_etag(document);
    bool is_handled = g_strcmp0(etag, self->handled_etag) == 0;
    g_free(self->handled_etag);
    self->handled_etag = g_strdup(etag);
    if (etag == NULL)
        show_message(self, NULL);
    if (etag == NULL || is_handled)
        return;

    /* The typing may end with no edit, and this version is then reloaded after all. */
    if (is_typing)
        g_clear_pointer(&self->handled_etag, g_free);
    if (is_typing || qp_document_has_edits(document))
        show_message(self, _("The file has changed on disk, and you have unsaved changes."));
    else
        reload(self);
}

/* Follows the files of the other documents, and the current one's libraries and art. */
static void check_other_files(QpFileChangedBar *self)
{
    qp_editor_context_follow_files(self->context);
    if (qp_models_and_images_invalidate_changed() || note_dependency_etags(self))
        qp_editor_context_reread_files(self->context);
}

/* Compares etags, so that our own saves and changes to other files do nothing. */
static void check_files(gpointer bar)
{
    QpFileChangedBar *self = bar;
    QpDocument *document = qp_editor_context_document(self->context);

    self->is_check_due = qp_editor_context_in_stroke(self->context);

    /* A dialog refers to the level as it was when it opened. on_window_active() checks after it. */
    if (document == NULL || self->is_check_due || has_modal_dialog())
        return;

    /* Reading anything again could replace the field, and half a number must not be applied. */
    bool is_typing = qp_pending_input_exists(gtk_widget_get_root(GTK_WIDGET(self)));
    check_current_file(self, document, is_typing);
    self->is_check_due = is_typing;
    if (!is_typing)
        check_other_files(self);
}

void qp_file_changed_bar_run_postponed_check(QpFileChangedBar *self)
{
    if (!self->is_check_due || qp_editor_context_document(self->context) == NULL)
        return;

    /* The caller may be using the current level, so that one is reloaded only afterwards. */
    self->is_check_due = false;
    check_other_files(self);
    qp_file_watcher_report_soon(self->watcher);
}

/* Watches all that the current document depends on, and the other documents' own files. */
static void watch_files(QpFileChangedBar *self, const QpDocument *current)
{
    const QpWorkspace *workspace = qp_editor_context_workspace(self->context);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) of_current = qp_document_list_files(current);

    g_strv_builder_addv(builder, (const char **)of_current);
    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        const char *file = qp_document_file(qp_workspace_get(workspace, i));
        if (file != NULL)
            g_strv_builder_add(builder, file);
    }

    g_auto(GStrv) paths = g_strv_builder_end(builder);
    qp_file_watcher_set_paths(self->watcher, (const char *const *)paths);
}

static void on_context_changed(QpFileChangedBar *self, QpChanges changes)
{
    const QpDocument *document = qp_editor_context_document(self->context);
    bool has_switched = changes & QP_CHANGE_CURRENT_DOCUMENT;

    if (has_switched) {
        g_clear_pointer(&self->handled_etag, g_free);
        show_message(self, NULL);
    }
    if (document == NULL)
        return;

    const QpProblems *include_problems = qp_level_include_problems(qp_document_level(document));
    if (has_switched || include_problems != self->include_problems)
        note_dependency_etags(self);
    self->include_problems = include_problems;

    watch_files(self, document);
    if (has_switched)
        qp_file_watcher_report_soon(self->watcher);
}

static void check_if_due(QpFileChangedBar *self)
{
    if (self->is_check_due)
        qp_file_watcher_report_soon(self->watcher);
}

/* Any key or click may have ended the typing. */
static gboolean on_window_event(QpFileChangedBar *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);

    if (type == GDK_KEY_RELEASE || type == GDK_BUTTON_RELEASE)
        check_if_due(self);
    return GDK_EVENT_PROPAGATE;
}

/*
 * Checks when the user returns, since monitors miss other computers' changes to a network folder.
 */
static void on_window_active(QpFileChangedBar *self, GParamSpec *property, GtkWindow *window)
{
    if (gtk_window_is_active(window))
        qp_file_watcher_report_soon(self->watcher);
}

static void add_button(QpFileChangedBar *self, const char *label, const char *tip,
                       GCallback on_clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tip, "valign",
                                     GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(button, "clicked", on_clicked, self);
    gtk_box_append(GTK_BOX(self->buttons), button);
}

static void dispose(GObject *object)
{
    QpFileChangedBar *self = QP_FILE_CHANGED_BAR(object);

    /* Chaining up first disconnects the handlers that use these members. */
    G_OBJECT_CLASS(qp_file_changed_bar_parent_class)->dispose(object);
    g_clear_pointer(&self->watcher, qp_file_watcher_free);
    g_clear_pointer(&self->handled_etag, g_free);
    g_clear_pointer(&self->dependency_etags, g_free);
    g_clear_object(&self->context);
}

static void qp_file_changed_bar_class_init(QpFileChangedBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_file_changed_bar_init(QpFileChangedBar *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "wrap", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "file-changed-bar");
    gtk_box_set_spacing(GTK_BOX(self), 8);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->label));
    self->buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(self), self->buttons);
    add_button(self, C_("file", "Reload"), _("Take the file's version. Undo brings yours back."),
               G_CALLBACK(reload));
    add_button(self, _("Keep Mine"), _("The next Save replaces the file."), G_CALLBACK(keep));
    show_message(self, NULL);
}

void qp_file_changed_bar_follow(QpFileChangedBar *self, QpEditorContext *context)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
    GtkEventController *events = gtk_event_controller_legacy_new();

    self->context = g_object_ref(context);
    self->watcher = qp_file_watcher_new(check_files, self);
    qp_editor_context_subscribe(context,
                                QP_CHANGE_CURRENT_DOCUMENT | QP_CHANGE_DOCUMENTS | QP_CHANGE_FILE |
                                    QP_CHANGE_ATTRIBUTES | QP_CHANGE_DEFINITIONS |
                                    QP_CHANGE_SCENARIO | QP_CHANGES_AFTER_STROKE,
                                G_CALLBACK(on_context_changed), self);
    qp_editor_context_subscribe(context, QP_CHANGE_STROKE, G_CALLBACK(check_if_due), self);
    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(on_window_active), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(events, "event", G_CALLBACK(on_window_event), self, G_CONNECT_SWAPPED);
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(window, events);
}
