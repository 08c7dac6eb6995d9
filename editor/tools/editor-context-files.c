/* Keeps the editor context's documents up to date with changes that other programs make. */
#include "tools/editor-context-private.h"

#include "base/i18n.h"

static void report_reload(QpEditorContext *self, const QpDocument *document)
{
    g_autofree char *name = qp_document_describe_file(document);
    g_autofree char *notice = g_strdup_printf(_("%s changed on disk, and was reloaded."), name);

    qp_editor_context_show_notice(self, notice);
}

bool qp_editor_context_reload(QpEditorContext *self, QpProblems *problems)
{
    qp_editor_context_begin(self, C_("file", "Reload"));
    bool is_read = qp_document_reload(self->document, problems);

    if (is_read) {
        qp_workspace_link(self->workspace, self->document);
        self->selection = QP_NO_CELL;
        self->pending |= QP_CHANGE_FILE;
    }
    qp_editor_context_commit(self, false, NULL);
    if (is_read)
        report_reload(self, self->document);
    return is_read;
}

void qp_editor_context_ignore_file_change(QpEditorContext *self)
{
    qp_document_allow_overwrite(self->document);
    self->pending |= QP_CHANGE_FILE;
    qp_editor_context_emit_changes(self, NULL);
}

/* Reloads a document that is not the current one, as a command that can be undone in its tab. */
static bool reload_in_background(QpEditorContext *self, QpDocument *document)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();

    qp_workspace_begin(self->workspace, C_("file", "Reload"));
    qp_workspace_edit(self->workspace, document);
    bool is_read = qp_document_reload(document, ignored);
    if (is_read) {
        qp_workspace_link(self->workspace, document);
        self->pending |= QP_CHANGE_HISTORY;
    }
    qp_workspace_commit(self->workspace);
    return is_read;
}

/* Returns a hidden document that has no edits and whose file is lost, or NULL. */
static QpDocument *find_obsolete(const QpWorkspace *workspace)
{
    for (guint i = qp_workspace_count_shown(workspace); i < qp_workspace_count(workspace); i++) {
        QpDocument *document = qp_workspace_get(workspace, i);
        if (qp_document_file_is_lost(document) && !qp_document_has_edits(document))
            return document;
    }
    return NULL;
}

void qp_editor_context_close_obsolete(QpEditorContext *self)
{
    while (find_obsolete(self->workspace) != NULL)
        qp_workspace_close(self->workspace, find_obsolete(self->workspace));
}

bool qp_editor_context_was_last_reloaded(QpEditorContext *self, const QpDocument *document)
{
    return g_strcmp0(qp_workspace_next_label(self->workspace, document, QP_UNDO),
                     C_("file", "Reload")) == 0;
}

void qp_editor_context_follow_files(QpEditorContext *self)
{
    bool affects_libraries = false;

    qp_editor_context_release(self);
    for (guint i = 0; i < qp_workspace_count(self->workspace); i++) {
        QpDocument *document = qp_workspace_get(self->workspace, i);
        bool was_modified = qp_document_is_modified(document);
        bool has_tab = i < qp_workspace_count_shown(self->workspace);

        qp_document_relocate_in_collection(document);
        if (document != self->document && !qp_document_has_edits(document) &&
            qp_document_changed_on_disk(document) && reload_in_background(self, document) &&
            has_tab)
            report_reload(self, document);

        /* Without a tab, Save All would bring back a file that the user has not opened. */
        qp_document_set_holds_only_copy(document, has_tab && qp_document_file_is_lost(document));

        /* A level takes a modified library from its tab, and any other library from disk. */
        affects_libraries |= qp_level_is_library(qp_document_level(document)) &&
                             was_modified != qp_document_is_modified(document);
    }

    if (affects_libraries)
        qp_editor_context_reread_files(self);
    else
        qp_editor_context_emit_changes(self, NULL);
}
