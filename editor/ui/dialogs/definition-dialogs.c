#include "ui/dialogs/definition-dialogs.h"

#include "base/i18n.h"
#include "base/text.h"
#include "play/captions.h"
#include "ui/forms/rows.h"
#include "widgets/long-text.h"

typedef struct {
    QpEditorContext *context;
    QpRecord *definition;
    GtkWidget *name, *id, *refusal;
    char *derived_id; /* The id follows the name until it is typed over. */
} Question;

static void free_question(gpointer data)
{
    Question *self = data;
    qp_record_unref(self->definition);
    g_free(self->derived_id);
    g_free(self);
}

static const char *text_of(GtkWidget *entry)
{
    return qp_entry_get_text(GTK_ENTRY(entry));
}

static GtkWidget *new_entry(const char *text)
{
    return qp_entry_set_text(g_object_new(GTK_TYPE_ENTRY, "width-chars", 34, NULL), text);
}

/* Takes the description. The dialog frees the question. */
static GtkWidget *add_form(GtkDialog *dialog, Question *self, const char *heading, char *uses)
{
    GtkWidget *form = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   8, "width-request", 460, NULL);
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *fields = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);

    gtk_widget_add_css_class(form, "dialog-form");
    gtk_box_append(GTK_BOX(form), fields);
    qp_rows_add_heading(form, *uses != '\0' ? heading : _("Nothing uses it yet."));
    gtk_box_append(GTK_BOX(form),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "min-content-height", 130, "visible",
                                *uses != '\0', NULL));
    qp_label_take_text(GTK_LABEL(qp_rows_add_note(list, NULL)), uses);
    gtk_box_append(GTK_BOX(gtk_dialog_get_content_area(dialog)), form);
    g_object_set_data_full(G_OBJECT(dialog), "question", self, free_question);
    return fields;
}

static void on_name_typed(Question *self)
{
    if (!g_str_equal(text_of(self->id), self->derived_id))
        return;
    g_free(self->derived_id);
    self->derived_id = qp_text_slug(text_of(self->name), qp_record_id(self->definition));
    qp_entry_set_text(GTK_ENTRY(self->id), self->derived_id);
}

static void on_rename_response(GtkDialog *dialog, int response, Question *self)
{
    g_autofree char *id = g_strstrip(g_strdup(text_of(self->id)));
    g_autoptr(GError) refusal = NULL;

    if (response != GTK_RESPONSE_ACCEPT ||
        qp_editor_context_rename_definition(self->context, self->definition, id,
                                            text_of(self->name), &refusal)) {
        gtk_window_destroy(GTK_WINDOW(dialog));
        return;
    }
    qp_label_take_text(GTK_LABEL(self->refusal),
                       g_strdup_printf(_("Nothing is renamed: %s."), refusal->message));
}

void qp_rename_definition_dialog_run(GtkWindow *parent, QpEditorContext *context,
                                     const QpRecord *definition)
{
    const QpNamed *named = (const QpNamed *)definition;
    g_autofree char *title = g_strdup_printf(_("Rename “%s”"), qp_named_label(named));
    GtkDialog *dialog = qp_form_dialog_new(parent, title, _("_Rename"));
    Question *self = g_memdup2(
        &(Question){context, qp_record_ref(definition), .derived_id = g_strdup(named->id)},
        sizeof *self);
    GtkWidget *fields = add_form(dialog, self, _("These follow a new id, and are saved with it"),
                                 qp_editor_context_describe_uses(context, definition));

    self->name = qp_rows_add(fields, _("Name"), new_entry(named->name != NULL ? named->name : ""));
    self->id = qp_rows_add(fields, _("Id"), new_entry(named->id));
    self->refusal = qp_rows_add_note(fields, "error");
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(on_name_typed), self);
    g_signal_connect(dialog, "response", G_CALLBACK(on_rename_response), self);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(self->name);
}

static void delete_definition(QpEditorContext *context, const QpRecord *definition)
{
    QpRecordPath path;

    if (qp_record_path_find(qp_editor_context_level(context), definition, &path)) {
        qp_record_path_remove(qp_editor_context_begin(context, _("Delete")), &path);
        qp_editor_context_commit(context, false, NULL);
    }
}

static void on_delete_response(GtkDialog *dialog, int response, Question *self)
{
    if (response == GTK_RESPONSE_ACCEPT)
        delete_definition(self->context, self->definition);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

void qp_delete_definition_dialog_run(GtkWindow *parent, QpEditorContext *context,
                                     const QpRecord *definition)
{
    g_autofree char *uses = qp_section_of(definition->type) == QP_SECTION_DEFINITIONS
                                ? qp_editor_context_describe_uses(context, definition)
                                : NULL;
    if (uses == NULL || *uses == '\0') {
        delete_definition(context, definition);
        return;
    }

    g_autofree char *title =
        g_strdup_printf(_("Delete “%s”?"), qp_named_label((const QpNamed *)definition));
    GtkDialog *dialog = qp_form_dialog_new(parent, title, _("_Delete"));
    GtkWidget *button = gtk_dialog_get_widget_for_response(dialog, GTK_RESPONSE_ACCEPT);
    Question *self = g_memdup2(&(Question){context, qp_record_ref(definition)}, sizeof *self);

    add_form(dialog, self, _("These use it, and will each have a problem"), g_steal_pointer(&uses));
    gtk_widget_remove_css_class(button, "suggested-action");
    gtk_widget_add_css_class(button, "destructive-action");
    g_signal_connect(dialog, "response", G_CALLBACK(on_delete_response), self);
    gtk_window_present(GTK_WINDOW(dialog));
}
