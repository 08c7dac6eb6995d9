#include "tools/editor-context-private.h"

#include "base/i18n.h"
#include "document/art.h"
#include "model/edits.h"
#include "document/definition-uses.h"

G_DEFINE_FINAL_TYPE(QpBench, qp_bench, G_TYPE_OBJECT)

static guint changed_signal;
static guint notice_signal;

void qp_bench_report(QpBench *self, const GError *refusal)
{
    g_signal_emit(self, changed_signal, 0);
    if (refusal != NULL)
        qp_bench_tell(self, refusal->message);
}

void qp_bench_tell(QpBench *self, const char *notice)
{
    g_signal_emit(self, notice_signal, 0, notice);
}

static void finalize(GObject *object)
{
    QpBench *self = QP_BENCH(object);
    qp_workspace_free(self->workspace);
    qp_bench_clear_supplies(self);
    qp_selection_set(&self->area, NULL);
    g_clear_pointer(&self->index, qp_index_free);
    g_clear_pointer(&self->unturned, qp_level_free);
    g_clear_pointer(&self->turned, qp_level_free);
    g_clear_pointer(&self->indexed, qp_level_free);
    g_clear_pointer(&self->linked, qp_level_free);
    G_OBJECT_CLASS(qp_bench_parent_class)->finalize(object);
}

static void qp_bench_class_init(QpBenchClass *klass)
{
    g_signal_new("spotlit", QP_TYPE_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", QP_TYPE_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    notice_signal = g_signal_new("notice", QP_TYPE_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void qp_bench_init(QpBench *self)
{
    self->workspace = qp_workspace_new();
    self->tool = &qp_select_tool;
    self->selection = QP_NO_CELL;
    self->supplies.manner = (QpManner){.size = 1, .density = 30};
    self->supplies.mix = qp_mix_new();
}

QpBench *qp_bench_new(void)
{
    return g_object_new(QP_TYPE_BENCH, NULL);
}

const QpWorkspace *qp_bench_workspace(QpBench *self)
{
    return self->workspace;
}

QpDocument *qp_bench_document(QpBench *self)
{
    return self->document;
}

const QpLevel *qp_bench_level(QpBench *self)
{
    return self->document != NULL ? qp_document_level(self->document) : NULL;
}

const QpIndex *qp_bench_index(QpBench *self)
{
    const QpLevel *level = qp_bench_level(self);

    if (self->indexed == NULL || !qp_level_same_names(self->indexed, level)) {
        g_clear_pointer(&self->indexed, qp_level_free);
        g_clear_pointer(&self->index, qp_index_free);
        self->indexed = qp_level_copy(level);
        self->index = qp_index_new(level);
    }
    return self->index;
}

/* Makes the libraries, the supplies and the selection fit the level as it is now. */
static void catch_up(QpBench *self)
{
    const QpLevel *level = qp_bench_level(self);
    bool is_stale = self->linked == NULL ||
                    !qp_level_same_section(self->linked, level, QP_SECTION_INCLUDES) ||
                    qp_level_home(level) == NULL;

    if (is_stale && (qp_level_names_files(level) || qp_level_home(level) != NULL))
        qp_workspace_link(self->workspace, self->document);
    if (qp_level_is_library(level))
        qp_workspace_find_audience(self->workspace, self->document);
    g_clear_pointer(&self->linked, qp_level_free);
    self->linked = qp_level_copy(level);

    if (!qp_grid_equal(self->area_grid, qp_level_grid(level)))
        qp_selection_set(&self->area, NULL);
    self->area_grid = qp_level_grid(level);
    qp_bench_restock(self);
}

static void link_all(QpBench *self)
{
    for (guint i = 0; i < qp_workspace_count(self->workspace); i++)
        qp_workspace_link(self->workspace, qp_workspace_get(self->workspace, i));
}

void qp_bench_add(QpBench *self, QpDocument *document)
{
    qp_workspace_add(self->workspace, document);
    qp_bench_switch_to(self, document);
}

void qp_bench_switch_to(QpBench *self, QpDocument *document)
{
    if (document == self->document)
        return;
    qp_bench_release(self);
    self->document = document;
    self->selection = QP_NO_CELL;
    qp_selection_set(&self->area, NULL);
    g_clear_pointer(&self->linked, qp_level_free);
    g_clear_pointer(&self->side, g_free);
    if (document != NULL) {
        qp_workspace_show(self->workspace, document);
        catch_up(self);
    }
    qp_bench_report(self, NULL);
}

static void step_aside(QpBench *self, const QpDocument *document)
{
    qp_bench_release(self);
    if (document == self->document) {
        guint count = qp_workspace_count_shown(self->workspace);
        guint index = (guint)qp_workspace_index_of(self->workspace, document);
        guint neighbour = index + 1 < count ? index + 1 : index - 1;
        qp_bench_switch_to(self, count > 1 ? qp_workspace_get(self->workspace, neighbour) : NULL);
    }
}

void qp_bench_hide(QpBench *self, QpDocument *document)
{
    step_aside(self, document);
    qp_workspace_hide(self->workspace, document);
    qp_bench_report(self, NULL);
}

void qp_bench_tie(QpBench *self, const GPtrArray *documents)
{
    qp_workspace_tie(self->workspace, _("Recover Together"), documents);
    link_all(self);
    qp_bench_report(self, NULL);
}

void qp_bench_close(QpBench *self, QpDocument *document)
{
    step_aside(self, document);
    qp_workspace_close(self->workspace, document);
    if (self->document == NULL && qp_workspace_count(self->workspace) > 0)
        qp_bench_switch_to(self, qp_workspace_get(self->workspace, 0));
    else if (self->document != NULL && qp_level_names_files(qp_bench_level(self)))
        qp_bench_reread_files(self);
    qp_bench_report(self, NULL);
}

bool qp_bench_reload(QpBench *self, QpProblems *problems)
{
    qp_bench_begin(self, C_("file", "Reload"));
    bool is_read = qp_document_reload(self->document, problems);

    if (is_read) {
        qp_workspace_link(self->workspace, self->document);
        self->selection = QP_NO_CELL;
    }
    qp_bench_commit(self, false, NULL);
    if (is_read)
        qp_bench_tell(self, _("The file changed on disk, and was reloaded."));
    return is_read;
}

void qp_bench_reread_files(QpBench *self)
{
    qp_bench_release(self);
    g_clear_pointer(&self->linked, qp_level_free);
    catch_up(self);
    qp_bench_report(self, NULL);
}

void qp_bench_overrule_file(QpBench *self)
{
    qp_document_overrule_file(self->document);
    qp_bench_report(self, NULL);
}

QpLevel *qp_bench_begin(QpBench *self, const char *label)
{
    qp_bench_release(self);
    qp_workspace_begin(self->workspace, label);
    self->stroke.tool = NULL;
    self->n_placed = qp_edit_count_placed(qp_bench_level(self));
    return qp_workspace_edit(self->workspace, self->document);
}

/* Returns whether there was a step to take. */
static bool take_step(QpBench *self, QpTimeDirection direction)
{
    guint n_changed = qp_workspace_travel(self->workspace, self->document, direction);

    if (n_changed > 1)
        link_all(self);
    qp_selection_follow(&self->area, qp_bench_level(self));
    return n_changed > 0;
}

static void arrive(QpBench *self)
{
    catch_up(self);
    if (qp_bench_selected_piece(self) < 0)
        self->selection = QP_NO_CELL;
    qp_bench_report(self, NULL);
}

static void tell_obstacle(QpBench *self, QpTimeDirection direction)
{
    const QpDocument *obstacle = qp_workspace_obstacle(self->workspace, self->document, direction);
    if (obstacle == NULL)
        return;

    g_autofree char *name = qp_document_file_name(obstacle);
    g_autofree char *notice = g_strdup_printf(
        direction == QP_UNDO ? _("This step changed %s too. Undo the later ones there first.")
                             : _("This step changes %s too. Redo the earlier ones there first."),
        name);
    qp_bench_tell(self, notice);
}

void qp_bench_travel(QpBench *self, QpTimeDirection direction)
{
    qp_bench_release(self);
    const char *label = qp_workspace_peek(self->workspace, self->document, direction);
    if (!take_step(self, direction)) {
        tell_obstacle(self, direction);
        return;
    }

    g_autofree char *notice =
        g_strdup_printf(direction == QP_UNDO ? _("Undone: %s.") : _("Redone: %s."), label);
    arrive(self);
    qp_bench_tell(self, notice);
}

void qp_bench_travel_by(QpBench *self, int steps)
{
    QpTimeDirection direction = steps < 0 ? QP_UNDO : QP_REDO;
    int left = ABS(steps);

    qp_bench_release(self);
    while (left > 0 && take_step(self, direction))
        left--;
    arrive(self);
    if (left > 0)
        tell_obstacle(self, direction);
}

void qp_bench_close_command(QpBench *self, bool merging)
{
    /* Only with another change, or a click that does nothing would modify the document. */
    if (qp_workspace_has_changed(self->workspace, self->document))
        qp_edit_tidy_legend(qp_workspace_edit(self->workspace, self->document),
                            qp_bench_index(self));
    if (merging)
        qp_workspace_commit_merging(self->workspace);
    else
        qp_workspace_commit(self->workspace);
}

void qp_bench_commit(QpBench *self, bool merging, const GError *refusal)
{
    if (!qp_level_same_section(self->linked, qp_bench_level(self), QP_SECTION_INCLUDES))
        catch_up(self);
    qp_bench_close_command(self, merging);
    catch_up(self);
    qp_bench_report(self, refusal);
}

void qp_bench_tell_losses(QpBench *self)
{
    guint left = qp_edit_count_placed(qp_bench_level(self));
    if (left >= self->n_placed)
        return;

    guint lost = self->n_placed - left;
    g_autofree char *notice =
        g_strdup_printf(ngettext("%u piece was cut off or covered. Undo brings it back.",
                                 "%u pieces were cut off or covered. Undo brings them back.", lost),
                        lost);
    qp_bench_tell(self, notice);
}

char *qp_bench_describe_uses(QpBench *self, const QpRecord *definition)
{
    qp_bench_release(self);
    g_autoptr(QpUses) uses = qp_uses_find(self->workspace, self->document, definition);
    return qp_uses_describe(uses);
}

bool qp_bench_rename_definition(QpBench *self, const QpRecord *definition, const char *id,
                                const char *name, GError **error)
{
    qp_bench_release(self);
    g_autoptr(QpUses) uses = qp_uses_find(self->workspace, self->document, definition);

    qp_bench_begin(self, _("Rename Everywhere"));
    bool is_renamed = qp_uses_rename(uses, id, name, error);

    /* The step is this document's even if nothing in it changes, so that it can be undone here. */
    link_all(self);
    if (!is_renamed)
        qp_workspace_cancel(self->workspace);
    else
        qp_workspace_commit(self->workspace);
    arrive(self);
    return is_renamed;
}

void qp_bench_rename(QpBench *self, const char *title)
{
    g_autoptr(GError) refusal = NULL;
    qp_path_set_field(qp_bench_begin(self, _("Rename")), &QP_HEADING_PATH, "title", title,
                      &refusal);
    qp_bench_commit(self, true, refusal);
}

void qp_bench_include(QpBench *self, const char *path)
{
    g_autoptr(GError) refusal = NULL;
    g_autofree char *href = qp_document_href_for(self->document, path);
    QpLevel *level = qp_bench_begin(self, _("Include"));

    if (qp_edit_include(level, href, &refusal)) {
        qp_workspace_link(self->workspace, self->document);
        qp_edit_drop_copies(level);
    }
    qp_bench_commit(self, false, refusal);
}
