#include "ui/file-changed-bar.h"

#include "base/file.h"
#include "base/i18n.h"
#include "render/art/image.h"

struct _QpFileChangedBar {
    GtkBox parent;
    GtkLabel *label;
    QpEditorContext *context;
    const QpDocument *shown;
    char *handled;      /* the stamp of the file that the bar is about */
    char *libraries;    /* the stamps of those that the level was last seen to include */
    gconstpointer link; /* differs each time that they are read */
    guint timeout;
};

G_DEFINE_FINAL_TYPE(QpFileChangedBar, qp_file_changed_bar, GTK_TYPE_BOX)

static void say(QpFileChangedBar *self, const char *message)
{
    gtk_label_set_text(self->label, message != NULL ? message : "");
    gtk_widget_set_visible(GTK_WIDGET(self), message != NULL);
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

    say(self, is_read ? NULL : message);
}

static void keep(QpFileChangedBar *self)
{
    qp_editor_context_ignore_file_change(self->context);
    say(self, NULL);
}

static void append_stamp(GString *stamps, const char *path)
{
    g_autofree char *stamp = qp_file_stamp(path);
    g_string_append_printf(stamps, "%s;", stamp != NULL ? stamp : "");
}

static char *stamp_libraries(const QpDocument *document)
{
    const QpLevel *level = qp_document_level(document);
    GString *stamps = g_string_new(NULL);

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_INCLUDES); i++) {
        g_autofree char *path = qp_document_path_for(
            document, qp_as_include(qp_level_get(level, QP_SECTION_INCLUDES, i))->href);
        append_stamp(stamps, path);
    }
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_INCLUDED); i++) {
        const char *file = qp_level_get(level, QP_SECTION_INCLUDED, i)->file;
        if (i == 0 || file != qp_level_get(level, QP_SECTION_INCLUDED, i - 1)->file)
            append_stamp(stamps, file);
    }
    return g_string_free(stamps, FALSE);
}

/* Returns whether they differ from those that were noted last. */
static bool note_libraries(QpFileChangedBar *self)
{
    g_autofree char *old = self->libraries;

    self->libraries = self->shown != NULL ? stamp_libraries(self->shown) : NULL;
    return g_strcmp0(old, self->libraries) != 0;
}

/* Asking the file system each second works on network folders too, where monitors do not. */
static gboolean look_at_file(gpointer data)
{
    QpFileChangedBar *self = data;
    QpDocument *document = qp_editor_context_document(self->context);
    if (document == NULL || qp_editor_context_in_stroke(self->context))
        return G_SOURCE_CONTINUE;

    qp_document_relocate_in_collection(document);
    g_autofree char *stamp = qp_document_changed_stamp(document);
    if (qp_images_invalidate_changed() || note_libraries(self))
        qp_editor_context_reread_files(self->context);
    if (g_strcmp0(stamp, self->handled) == 0)
        return G_SOURCE_CONTINUE;
    g_free(self->handled);
    self->handled = g_strdup(stamp);
    if (stamp == NULL)
        say(self, NULL);
    else if (qp_document_is_modified(document))
        say(self, _("The file has changed on disk, and you have unsaved changes."));
    else
        reload(self);
    return G_SOURCE_CONTINUE;
}

static void on_context_changed(QpFileChangedBar *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    bool is_same_tab = qp_editor_context_document(self->context) == self->shown;

    self->shown = qp_editor_context_document(self->context);
    if (level != NULL && qp_level_include_problems(level) != self->link)
        note_libraries(self);
    self->link = level != NULL ? qp_level_include_problems(level) : NULL;
    if (is_same_tab)
        return;
    note_libraries(self);
    g_clear_pointer(&self->handled, g_free);
    say(self, NULL);
}

static void add_button(QpFileChangedBar *self, const char *label, const char *tip,
                       GCallback on_clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tip, "valign",
                                     GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(button, "clicked", on_clicked, self);
    gtk_box_append(GTK_BOX(self), button);
}

static void dispose(GObject *object)
{
    QpFileChangedBar *self = QP_FILE_CHANGED_BAR(object);
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_pointer(&self->handled, g_free);
    g_clear_pointer(&self->libraries, g_free);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_file_changed_bar_parent_class)->dispose(object);
}

static void qp_file_changed_bar_class_init(QpFileChangedBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_file_changed_bar_init(QpFileChangedBar *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "wrap", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "outside-bar");
    gtk_box_set_spacing(GTK_BOX(self), 8);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->label));
    add_button(self, C_("file", "Reload"), _("Take the file's version. Undo brings yours back."),
               G_CALLBACK(reload));
    add_button(self, _("Keep Mine"), _("The next Save replaces the file."), G_CALLBACK(keep));
    say(self, NULL);
}

void qp_file_changed_bar_follow(QpFileChangedBar *self, QpEditorContext *context)
{
    self->context = g_object_ref(context);
    self->timeout = g_timeout_add_seconds(1, look_at_file, self);
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
}
