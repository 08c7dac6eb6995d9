#include "tools/editor-context-private.h"

#include "base/i18n.h"
#include "document/art.h"
#include "document/campaign-edits.h"
#include "document/definition-uses.h"
#include "model/edits.h"

G_DEFINE_FINAL_TYPE(QpEditorContext, qp_editor_context, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    QpEditorContext *self = QP_EDITOR_CONTEXT(object);
    qp_workspace_free(self->workspace);
    qp_change_tracker_free(self->tracker);
    qp_brush_clear(&self->brush);
    g_free(self->side);
    g_clear_pointer(&self->problems, qp_problems_free);
    qp_selection_set(&self->area, NULL);
    g_clear_pointer(&self->index, qp_index_free);
    g_clear_pointer(&self->before_stroke, qp_board_free);
    g_clear_pointer(&self->before_transform, qp_level_free);
    g_clear_pointer(&self->after_transform, qp_level_free);
    g_clear_pointer(&self->indexed, qp_level_free);
    g_clear_pointer(&self->linked, qp_level_free);
    g_clear_pointer(&self->game, qp_collection_unref);
    G_OBJECT_CLASS(qp_editor_context_parent_class)->finalize(object);
}

static void qp_editor_context_class_init(QpEditorContextClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    qp_editor_context_register_signals();
}

static void qp_editor_context_init(QpEditorContext *self)
{
    self->workspace = qp_workspace_new();
    self->tracker = qp_change_tracker_new();
    self->tool = &qp_select_tool;
    self->selection = QP_NO_CELL;
    self->inspected_path = QP_ATTRIBUTES_PATH;
    self->brush.options = (QpToolOptions){.size = 1, .density = 30};
    self->brush.mix = qp_terrain_mix_new();
}

QpEditorContext *qp_editor_context_new(void)
{
    return g_object_new(QP_TYPE_EDITOR_CONTEXT, NULL);
}

const QpWorkspace *qp_editor_context_workspace(QpEditorContext *self)
{
    return self->workspace;
}

QpDocument *qp_editor_context_document(QpEditorContext *self)
{
    return self->document;
}

const QpLevel *qp_editor_context_level(QpEditorContext *self)
{
    return self->document != NULL ? qp_document_level(self->document) : NULL;
}

const QpIndex *qp_editor_context_index(QpEditorContext *self)
{
    const QpLevel *level = qp_editor_context_level(self);

    /* The pieces count too, since units may have ids. */
    if (self->indexed == NULL || !qp_level_same_names(self->indexed, level) ||
        !qp_level_same_section(self->indexed, level, QP_SECTION_PIECES)) {
        g_clear_pointer(&self->indexed, qp_level_free);
        g_clear_pointer(&self->index, qp_index_free);
        self->indexed = qp_level_copy(level);
        self->index = qp_index_new(level);
    }
    return self->index;
}

const QpProblems *qp_editor_context_problems(QpEditorContext *self)
{
    return self->problems;
}

void qp_editor_context_set_problems(QpEditorContext *self, QpProblems *problems)
{
    g_clear_pointer(&self->problems, qp_problems_free);
    self->problems = problems;
    self->pending |= QP_CHANGE_PROBLEMS;
    qp_editor_context_emit_changes(self, NULL);
}

/* Gives the current level its game's theme. The game is looked for only if `is_stale` is set. */
static void inherit_theme(QpEditorContext *self, bool is_stale)
{
    const char *path = qp_document_path(self->document);
    QpLevel *level = qp_document_writable_level(self->document);

    if (is_stale) {
        g_autoptr(QpCollection) near = path != NULL && qp_level_has_board(level)
                                           ? qp_campaign_listed_near(self->workspace, path)
                                           : NULL;
        g_clear_pointer(&self->game, qp_collection_unref);
        if (near != NULL && qp_campaign_position_of(near, path) >= 0)
            self->game = g_steal_pointer(&near);
    }
    if (self->game != NULL)
        qp_level_set_game_theme(level, qp_collection_metadata(self->game),
                                qp_collection_path(self->game));
    else
        qp_level_set_game_theme(level, NULL, NULL);
}

/* Updates the libraries, the theme, the brush and the selection to match the current level. */
static void sync_with_level(QpEditorContext *self)
{
    const QpLevel *level = qp_editor_context_level(self);
    bool is_stale = self->linked == NULL ||
                    !qp_level_same_section(self->linked, level, QP_SECTION_INCLUDES) ||
                    qp_level_path(level) == NULL;

    if (is_stale && (qp_level_names_files(level) || qp_level_path(level) != NULL))
        qp_workspace_link(self->workspace, self->document);
    if (qp_level_is_library(level))
        qp_workspace_infer_library_rules(self->workspace, self->document);
    inherit_theme(self, self->linked == NULL);
    g_clear_pointer(&self->linked, qp_level_free);
    self->linked = qp_level_copy(level);

    if (!qp_grid_equal(self->area_grid, qp_level_grid(level)))
        qp_selection_set(&self->area, NULL);
    self->area_grid = qp_level_grid(level);
    qp_editor_context_update_brush(self);
}

static void link_all(QpEditorContext *self)
{
    for (guint i = 0; i < qp_workspace_count(self->workspace); i++)
        qp_workspace_link(self->workspace, qp_workspace_get(self->workspace, i));
}

void qp_editor_context_add(QpEditorContext *self, QpDocument *document)
{
    qp_workspace_add(self->workspace, document);
    qp_editor_context_switch_to(self, document);
}

void qp_editor_context_switch_to(QpEditorContext *self, QpDocument *document)
{
    if (document == self->document)
        return;
    qp_editor_context_release(self);
    self->document = document;
    self->selection = QP_NO_CELL;
    qp_selection_set(&self->area, NULL);
    g_clear_pointer(&self->linked, qp_level_free);
    g_clear_pointer(&self->side, g_free);
    g_clear_pointer(&self->problems, qp_problems_free);
    self->inspected_path = QP_ATTRIBUTES_PATH;
    if (document != NULL) {
        qp_workspace_show(self->workspace, document);
        sync_with_level(self);
    }
    qp_editor_context_emit_changes(self, NULL);
}

static void switch_away_from(QpEditorContext *self, const QpDocument *document)
{
    qp_editor_context_release(self);
    if (document == self->document) {
        guint count = qp_workspace_count_shown(self->workspace);
        guint index = (guint)qp_workspace_index_of(self->workspace, document);
        guint neighbour = index + 1 < count ? index + 1 : index - 1;
        qp_editor_context_switch_to(self, count > 1 ? qp_workspace_get(self->workspace, neighbour)
                                                    : NULL);
    }
}

void qp_editor_context_hide(QpEditorContext *self, QpDocument *document)
{
    switch_away_from(self, document);
    qp_workspace_hide(self->workspace, document);
    qp_editor_context_emit_changes(self, NULL);
}

void qp_editor_context_reorder(QpEditorContext *self, QpDocument *document, guint position)
{
    qp_workspace_reorder(self->workspace, document, position);
    qp_editor_context_emit_changes(self, NULL);
}

void qp_editor_context_group_documents(QpEditorContext *self, const GPtrArray *documents)
{
    qp_workspace_make_companions(self->workspace, _("Recover Together"), documents);
    self->pending |= QP_CHANGE_HISTORY;
    link_all(self);
    qp_editor_context_emit_changes(self, NULL);
}

void qp_editor_context_close(QpEditorContext *self, QpDocument *document)
{
    switch_away_from(self, document);
    qp_workspace_close(self->workspace, document);
    if (self->document == NULL && qp_workspace_count(self->workspace) > 0)
        qp_editor_context_switch_to(self, qp_workspace_get(self->workspace, 0));
    else if (self->document != NULL && qp_level_names_files(qp_editor_context_level(self)))
        qp_editor_context_reread_files(self);
    qp_editor_context_emit_changes(self, NULL);
}

void qp_editor_context_reread_files(QpEditorContext *self)
{
    qp_editor_context_release(self);
    g_clear_pointer(&self->linked, qp_level_free);
    sync_with_level(self);
    qp_editor_context_emit_changes(self, NULL);
}

QpLevel *qp_editor_context_begin(QpEditorContext *self, const char *label)
{
    qp_editor_context_release(self);
    qp_workspace_begin(self->workspace, label);
    self->stroke.tool = NULL;
    self->n_placed = qp_edit_count_placed(qp_editor_context_level(self));
    return qp_workspace_edit(self->workspace, self->document);
}

/* Undoes or redoes one command. Returns false if it cannot. */
static bool take_step(QpEditorContext *self, QpHistoryDirection direction)
{
    guint n_changed = qp_workspace_step_history(self->workspace, self->document, direction);

    if (n_changed > 0)
        self->pending |= QP_CHANGE_HISTORY;
    if (n_changed > 1)
        link_all(self);
    qp_selection_follow_history(&self->area, qp_editor_context_level(self));
    return n_changed > 0;
}

static void finish_history_step(QpEditorContext *self)
{
    sync_with_level(self);
    if (qp_editor_context_selected_piece(self) < 0)
        self->selection = QP_NO_CELL;
    qp_editor_context_emit_changes(self, NULL);
}

static void report_blocked_step(QpEditorContext *self, QpHistoryDirection direction)
{
    QpDocument *obstacle =
        qp_workspace_blocking_document(self->workspace, self->document, direction);
    if (obstacle == NULL)
        return;

    g_autofree char *name = qp_document_file_name(obstacle);
    g_autofree char *notice = NULL;
    if (direction == QP_UNDO && qp_editor_context_was_last_reloaded(self, obstacle)) {
        notice = g_strdup_printf(
            _("This step changed %s too, and another program has changed it since."), name);
    } else {
        notice =
            g_strdup_printf(direction == QP_UNDO
                                ? _("This step changed %s too. Undo the later ones there first.")
                                : _("This step changes %s too. Redo the earlier ones there first."),
                            name);
        qp_workspace_show(self->workspace, obstacle);
        qp_editor_context_emit_changes(self, NULL);
    }
    qp_editor_context_show_notice(self, notice);
}

void qp_editor_context_step_history(QpEditorContext *self, QpHistoryDirection direction)
{
    qp_editor_context_release(self);
    const char *label = qp_workspace_next_label(self->workspace, self->document, direction);
    if (!take_step(self, direction)) {
        report_blocked_step(self, direction);
        return;
    }

    g_autofree char *notice =
        g_strdup_printf(direction == QP_UNDO ? _("Undone: %s.") : _("Redone: %s."), label);
    finish_history_step(self);
    qp_editor_context_show_notice(self, notice);
}

void qp_editor_context_step_history_by(QpEditorContext *self, int steps)
{
    QpHistoryDirection direction = steps < 0 ? QP_UNDO : QP_REDO;
    int left = ABS(steps);

    qp_editor_context_release(self);
    while (left > 0 && take_step(self, direction))
        left--;
    finish_history_step(self);
    if (left > 0)
        report_blocked_step(self, direction);
}

void qp_editor_context_close_command(QpEditorContext *self, bool merging)
{
    /*
     * The legend is pruned only along with another change. Otherwise, a click that does nothing
     * could modify the document.
     */
    if (qp_workspace_has_changed(self->workspace, self->document)) {
        qp_edit_prune_legend(qp_workspace_edit(self->workspace, self->document),
                             qp_editor_context_index(self));
        self->pending |= QP_CHANGE_HISTORY;
    }
    if (merging)
        qp_workspace_commit_merging(self->workspace);
    else
        qp_workspace_commit(self->workspace);
}

void qp_editor_context_commit(QpEditorContext *self, bool merging, const GError *refusal)
{
    if (!qp_level_same_section(self->linked, qp_editor_context_level(self), QP_SECTION_INCLUDES))
        sync_with_level(self);
    qp_editor_context_close_command(self, merging);
    sync_with_level(self);
    qp_editor_context_emit_changes(self, refusal);
}

void qp_editor_context_stop_merging(QpEditorContext *self)
{
    qp_workspace_stop_merging(self->workspace);
}

void qp_editor_context_report_lost_pieces(QpEditorContext *self)
{
    guint left = qp_edit_count_placed(qp_editor_context_level(self));
    if (left >= self->n_placed)
        return;

    guint lost = self->n_placed - left;
    g_autofree char *notice =
        g_strdup_printf(ngettext("%u piece was cut off or covered. Undo brings it back.",
                                 "%u pieces were cut off or covered. Undo brings them back.", lost),
                        lost);
    qp_editor_context_show_notice(self, notice);
}

char *qp_editor_context_describe_uses(QpEditorContext *self, const QpRecord *definition)
{
    qp_editor_context_release(self);
    g_autoptr(QpDefinitionUses) uses =
        qp_definition_uses_find(self->workspace, self->document, definition);
    return qp_definition_uses_describe(uses);
}

bool qp_editor_context_rename_definition(QpEditorContext *self, const QpRecord *definition,
                                         const char *id, const char *name, GError **error)
{
    /* Files may have changed while the user chose the id. Rereading them can free `definition`. */
    g_autoptr(QpRecord) renamed = qp_record_ref(definition);
    qp_editor_context_follow_files(self);
    qp_editor_context_close_obsolete(self);
    g_autoptr(QpDefinitionUses) uses =
        qp_definition_uses_find(self->workspace, self->document, renamed);

    qp_editor_context_begin(self, _("Rename Everywhere"));
    bool is_renamed = qp_definition_uses_rename(uses, id, name, error);

    /*
     * The command belongs to the current document even if only other files change, so that it can
     * be undone from here.
     */
    link_all(self);
    if (is_renamed) {
        qp_workspace_commit(self->workspace);
        self->pending |= QP_CHANGE_HISTORY;
    } else {
        qp_workspace_cancel(self->workspace);
    }
    finish_history_step(self);
    return is_renamed;
}

void qp_editor_context_set_title(QpEditorContext *self, const char *title)
{
    g_autoptr(GError) refusal = NULL;
    qp_record_path_set_field(qp_editor_context_begin(self, _("Rename")), &QP_ATTRIBUTES_PATH,
                             "title", title, &refusal);
    qp_editor_context_commit(self, true, refusal);
}

void qp_editor_context_include(QpEditorContext *self, const char *path)
{
    g_autoptr(GError) refusal = NULL;
    g_autofree char *href = qp_document_href_for(self->document, path);
    QpLevel *level = qp_editor_context_begin(self, _("Include"));

    if (qp_edit_include(level, href, &refusal)) {
        qp_workspace_link(self->workspace, self->document);
        qp_edit_remove_library_duplicates(level);
    }
    qp_editor_context_commit(self, false, refusal);
}
