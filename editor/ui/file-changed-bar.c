#include "ui/file-changed-bar.h"

#include "base/file.h"
#include "base/i18n.h"
#include "render/art/image.h"

struct _QpOutsideBar {
    GtkBox parent;
    GtkLabel *label;
    QpBench *bench;
    const QpDocument *shown;
    char *handled;      /* the stamp of the file that the bar is about */
    char *libraries;    /* the stamps of those that the level was last seen to include */
    gconstpointer link; /* differs each time that they are read */
    guint timeout;
};

G_DEFINE_FINAL_TYPE(QpOutsideBar, qp_outside_bar, GTK_TYPE_BOX)

static void say(QpOutsideBar *self, const char *message)
{
    gtk_label_set_text(self->label, message != NULL ? message : "");
    gtk_widget_set_visible(GTK_WIDGET(self), message != NULL);
}

static void reload(QpOutsideBar *self)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    bool is_read = qp_bench_reload(self->bench, problems);
    g_autofree char *name =
        g_filename_display_basename(qp_document_file(qp_bench_document(self->bench)));
    g_autofree char *cause = qp_problems_to_text(problems, name, 1);
    g_autofree char *message =
        g_strdup_printf(_("Another program has left the file unreadable. %s"), g_strchomp(cause));

    say(self, is_read ? NULL : message);
}

static void keep(QpOutsideBar *self)
{
    qp_bench_overrule_file(self->bench);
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
static bool note_libraries(QpOutsideBar *self)
{
    g_autofree char *old = self->libraries;

    self->libraries = self->shown != NULL ? stamp_libraries(self->shown) : NULL;
    return g_strcmp0(old, self->libraries) != 0;
}

/* Asking the file system each second works on network folders too, where monitors do not. */
static gboolean look_at_file(gpointer data)
{
    QpOutsideBar *self = data;
    QpDocument *document = qp_bench_document(self->bench);
    if (document == NULL || qp_bench_in_stroke(self->bench))
        return G_SOURCE_CONTINUE;

    qp_document_follow_collection(document);
    g_autofree char *stamp = qp_document_outside_stamp(document);
    if (qp_images_forget_changed() || note_libraries(self))
        qp_bench_reread_files(self->bench);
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

static void on_bench_changed(QpOutsideBar *self)
{
    const QpLevel *level = qp_bench_level(self->bench);
    bool is_same_tab = qp_bench_document(self->bench) == self->shown;

    self->shown = qp_bench_document(self->bench);
    if (level != NULL && qp_level_include_problems(level) != self->link)
        note_libraries(self);
    self->link = level != NULL ? qp_level_include_problems(level) : NULL;
    if (is_same_tab)
        return;
    note_libraries(self);
    g_clear_pointer(&self->handled, g_free);
    say(self, NULL);
}

static void add_button(QpOutsideBar *self, const char *label, const char *tip, GCallback on_clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tip, "valign",
                                     GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(button, "clicked", on_clicked, self);
    gtk_box_append(GTK_BOX(self), button);
}

static void dispose(GObject *object)
{
    QpOutsideBar *self = QP_OUTSIDE_BAR(object);
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_clear_pointer(&self->handled, g_free);
    g_clear_pointer(&self->libraries, g_free);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qp_outside_bar_parent_class)->dispose(object);
}

static void qp_outside_bar_class_init(QpOutsideBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void qp_outside_bar_init(QpOutsideBar *self)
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

void qp_outside_bar_follow(QpOutsideBar *self, QpBench *bench)
{
    self->bench = g_object_ref(bench);
    self->timeout = g_timeout_add_seconds(1, look_at_file, self);
    g_signal_connect_object(bench, "changed", G_CALLBACK(on_bench_changed), self,
                            G_CONNECT_SWAPPED);
}
