#include "actions/recovery.h"

#include "base/i18n.h"
#include "document/drafts.h"
#include "ui/dialogs/message-dialog.h"

enum {
    DELAY_MS = 2000,
};

struct QpRecovery {
    QpEditorContext *context;
    QpDrafts *drafts;
    GPtrArray *orphans; /* the QpDocument that a crash left, until the user answers */
    guint timeout;
};

static void on_due(gpointer data)
{
    QpRecovery *self = data;
    g_autofree char *failure = qp_drafts_take_failure(self->drafts);
    g_autofree char *notice =
        failure != NULL ? g_strdup_printf(_("No recovery draft can be kept: %s."), failure) : NULL;

    self->timeout = 0;
    qp_drafts_update(self->drafts, qp_editor_context_workspace(self->context));
    if (notice != NULL)
        qp_editor_context_show_notice(self->context, notice);
}

/* A further change does not restart the delay, or steady work would never get a draft. */
static void on_changed(QpRecovery *self)
{
    qp_drafts_prune(self->drafts, qp_editor_context_workspace(self->context));
    if (self->timeout == 0)
        self->timeout = g_timeout_add_once(DELAY_MS, on_due, self);
}

/* Opens a recovered document. It replaces its file's tab, unless that has changes too. */
static void adopt(QpRecovery *self, QpDocument *document)
{
    const char *path = qp_document_path(document);
    const char *collection = qp_document_collection_path(document);
    const QpWorkspace *workspace = qp_editor_context_workspace(self->context);
    QpDocument *open = path != NULL ? qp_workspace_find(workspace, path) : NULL;

    if (collection != NULL)
        open = qp_workspace_find_in_collection(workspace, collection,
                                               qp_document_collection_index(document));
    qp_editor_context_add(self->context, document);
    if (open != NULL && !qp_document_is_modified(open))
        qp_editor_context_close(self->context, open);
}

static void on_answer(QpAnswer answer, gpointer recovery)
{
    QpRecovery *self = recovery;
    g_autoptr(GPtrArray) companions = g_ptr_array_new();

    while (answer == QP_ANSWER_ACCEPT && self->orphans->len > 0) {
        if (qp_document_had_companion(self->orphans->pdata[0]))
            g_ptr_array_add(companions, self->orphans->pdata[0]);
        adopt(self, g_ptr_array_steal_index(self->orphans, 0));
    }
    if (companions->len > 1)
        qp_editor_context_group_documents(self->context, companions);
    g_ptr_array_set_size(self->orphans, 0);
    if (answer != QP_ANSWER_CANCEL) {
        qp_drafts_update(self->drafts, qp_editor_context_workspace(self->context));
        qp_drafts_delete_orphaned(self->drafts);
    }
}

static void offer(QpRecovery *self, GtkWindow *window)
{
    g_autoptr(GString) body = g_string_new(_("The editor stopped with unsaved changes to:"));
    for (guint i = 0; i < self->orphans->len; i++) {
        g_autofree char *name = qp_document_describe_file(self->orphans->pdata[i]);
        g_string_append_printf(body, "\n%s", name);
    }

    qp_message_dialog_ask(window,
                          (QpPrompt){_("Recover your work?"), body->str, .cancel = _("_Not Now"),
                                     .destructive = _("_Discard"), .accept = _("_Recover")},
                          on_answer, self);
}

QpRecovery *qp_recovery_start(GtkWindow *window, QpEditorContext *context)
{
    QpRecovery *self = g_new0(QpRecovery, 1);
    g_autofree char *root = g_build_filename(g_get_user_state_dir(), "qipan", "drafts", NULL);

    self->context = g_object_ref(context);
    self->drafts = qp_drafts_new(root);
    self->orphans = qp_drafts_find_orphaned(self->drafts);
    qp_editor_context_subscribe_data(context,
                                     QP_CHANGE_ANY_LEVEL | QP_CHANGE_FILE | QP_CHANGE_DOCUMENTS,
                                     G_CALLBACK(on_changed), self);
    if (self->orphans->len > 0)
        offer(self, window);
    return self;
}

bool qp_recovery_is_offering(const QpRecovery *self)
{
    return self->orphans->len > 0;
}

void qp_recovery_stop(QpRecovery *self)
{
    g_clear_handle_id(&self->timeout, g_source_remove);
    g_signal_handlers_disconnect_by_data(self->context, self);
    g_ptr_array_unref(self->orphans);
    qp_drafts_free(self->drafts);
    g_object_unref(self->context);
    g_free(self);
}
