#include "ui/dialogs/definition-dialogs.h"

#include "base/i18n.h"
#include "base/text.h"
#include "ui/dialogs/editor-dialog.h"
#include "ui/forms/rows.h"
#include "widgets/long-text.h"

typedef struct {
    QpEditorContext *context;
    QpRecord *definition;
    GtkWidget *name, *id, *refusal;
    char *derived_id; /* The id follows the name until the user types another. */
} DefinitionDialog;

static void free_definition_dialog(gpointer data)
{
    DefinitionDialog *self = data;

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

static GtkWidget *new_form(void)
{
    return g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                        "width-request", 480, "css-classes",
                        (const char *[]){"dialog-content", NULL}, NULL);
}

/* `uses` has a line for each file that uses the definition. */
static void add_uses(GtkWidget *form, const char *heading, const char *uses)
{
    qp_rows_add_heading(form, *uses != '\0' ? heading : _("Nothing uses it yet."));
    if (*uses == '\0')
        return;

    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    qp_label_set_prose(GTK_LABEL(qp_rows_add_note(list, "card-text")), uses);
    gtk_box_append(GTK_BOX(form),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "min-content-height", 130, "css-classes",
                                (const char *[]){"card", NULL}, NULL));
}

/* The dialog takes `self`. */
static void present(QpEditorDialog *dialog, DefinitionDialog *self, GCallback on_accept)
{
    g_object_set_data_full(G_OBJECT(dialog), "definition-dialog", self, free_definition_dialog);
    g_signal_connect(dialog, "accept", on_accept, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_name_typed(DefinitionDialog *self)
{
    if (!g_str_equal(text_of(self->id), self->derived_id))
        return;
    g_free(self->derived_id);
    self->derived_id = qp_text_slug(text_of(self->name), qp_record_id(self->definition));
    qp_entry_set_text(GTK_ENTRY(self->id), self->derived_id);
}

static void on_rename(GtkWindow *dialog, DefinitionDialog *self)
{
    g_autofree char *id = g_strstrip(g_strdup(text_of(self->id)));
    g_autoptr(GError) refusal = NULL;

    if (qp_editor_context_rename_definition(self->context, self->definition, id,
                                            text_of(self->name), &refusal)) {
        gtk_window_destroy(dialog);
        return;
    }

    g_autofree char *message = g_strdup_printf(_("Nothing is renamed: %s."), refusal->message);
    qp_label_set_text(GTK_LABEL(self->refusal), message);
}

void qp_rename_definition_dialog_run(GtkWindow *parent, QpEditorContext *context,
                                     const QpRecord *definition)
{
    const QpNamed *named = (const QpNamed *)definition;
    g_autofree char *title = g_strdup_printf(_("Rename “%s”"), qp_named_label(named));
    g_autofree char *uses = qp_editor_context_describe_uses(context, definition);
    GtkWidget *form = new_form();
    DefinitionDialog *self = g_new(DefinitionDialog, 1);

    *self =
        (DefinitionDialog){context, qp_record_ref(definition), .derived_id = g_strdup(named->id)};
    self->name = qp_rows_add(form, _("Name"), new_entry(named->name != NULL ? named->name : ""));
    self->id = qp_rows_add(form, _("Id"), new_entry(named->id));
    self->refusal = qp_rows_add_note(form, "error");
    add_uses(form, _("These follow a new id, and are saved with it"), uses);
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(on_name_typed), self);
    present(qp_editor_dialog_new_form(parent, title, _("_Rename"), form), self,
            G_CALLBACK(on_rename));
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

static void on_delete(GtkWindow *dialog, DefinitionDialog *self)
{
    delete_definition(self->context, self->definition);
    gtk_window_destroy(dialog);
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
    GtkWidget *form = new_form();
    QpEditorDialog *dialog = qp_editor_dialog_new_form(parent, title, _("_Delete"), form);
    DefinitionDialog self = {context, qp_record_ref(definition)};

    add_uses(form, _("These use it, and will each have a problem"), uses);
    qp_editor_dialog_set_destructive(dialog);
    present(dialog, g_memdup2(&self, sizeof self), G_CALLBACK(on_delete));
}
