/* Saves the editor context's documents. */
#include "tools/editor-context-private.h"

#include "base/i18n.h"
#include "document/art.h"
#include "formats/sokoban/save.h"

static bool write_together(QpDocument *document, const char *path, const GPtrArray *others,
                           QpDocument **failed, GError **error)
{
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_UNAVAILABLE);
    guint n_others = others != NULL ? others->len : 0;

    qp_document_add_to_output(document, path, output);
    for (guint i = 0; i < n_others; i++)
        qp_document_add_to_output(others->pdata[i], qp_document_path(others->pdata[i]), output);

    bool is_written = qp_output_write(output, error);
    for (guint i = 0; i < n_others; i++) {
        QpDocument *other = others->pdata[i];
        if (is_written)
            qp_document_mark_saved(other, qp_document_path(other));
        else if (g_str_equal(qp_output_failed_path(output), qp_document_path(other)))
            *failed = other;
    }
    if (is_written)
        qp_document_mark_saved(document, path);
    return is_written;
}

/* Reports a save to the subscribers and to the user. Frees `notice`. */
static void report_saved(QpEditorContext *self, char *notice)
{
    self->pending |= QP_CHANGE_FILE;
    qp_editor_context_emit_changes(self, NULL);
    qp_editor_context_show_notice(self, notice);
    g_free(notice);
}

bool qp_editor_context_save_together(QpEditorContext *self, QpDocument *document, const char *path,
                                     const GPtrArray *others, QpDocument **failed, GError **error)
{
    g_autofree char *target = g_canonicalize_filename(path, NULL);
    bool moves = g_strcmp0(qp_document_path(document), target) != 0;

    qp_editor_context_release(self);
    *failed = document;
    if (!write_together(document, target, others, failed, error))
        return false;

    /* The art can be copied only once the document has a path, which decides its campaign. */
    if (moves || qp_art_is_staged(document)) {
        self->stroke.tool = NULL;
        qp_workspace_begin(self->workspace, _("Copy Art"));
        qp_art_import_all(document, qp_workspace_edit(self->workspace, document));
        qp_workspace_commit(self->workspace);
        self->pending |= QP_CHANGE_HISTORY;
    }
    if (qp_document_is_modified(document) &&
        !write_together(document, target, NULL, failed, error)) {
        qp_editor_context_emit_changes(self, NULL);
        return false;
    }

    g_autofree char *name = qp_document_file_name(document);
    report_saved(self, g_strdup_printf(_("Saved %s."), name));
    return true;
}

bool qp_editor_context_save(QpEditorContext *self, QpDocument *document, const char *path,
                            GError **error)
{
    QpDocument *failed = NULL;
    return qp_editor_context_save_together(self, document, path, NULL, &failed, error);
}

bool qp_editor_context_save_in_collection(QpEditorContext *self, QpDocument *document,
                                          GError **error)
{
    qp_editor_context_release(self);
    if (!qp_document_save_in_collection(document, error))
        return false;

    g_autofree char *name = g_filename_display_basename(qp_document_collection_path(document));
    report_saved(
        self, g_strdup_printf(qp_level_has_outside_floor(qp_document_level(document))
                                  ? _("Saved level %u of %s, without the floor outside its walls.")
                                  : _("Saved level %u of %s."),
                              qp_document_collection_index(document) + 1, name));
    return true;
}
