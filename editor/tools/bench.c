#include "tools/bench.h"

#include "base/i18n.h"
#include "document/edits.h"
#include "document/kit.h"
#include "rules/piece.h"

enum {
    LARGEST_FILL_PREVIEW = 256 * 256,
};

struct _QpBench {
    GObject parent;
    QpWorkspace *workspace;
    QpDocument *document;
    const QpTool *tool;
    QpSupplies supplies;
    char *side;
    QpCell selection;
    QpStroke stroke;
    QpIndex *index;
    QpLevel *indexed;
    QpCell last_cell; /* of the stroke */
    QpLevel *linked;  /* the level when its libraries were last read */
};

G_DEFINE_FINAL_TYPE(QpBench, qp_bench, G_TYPE_OBJECT)

static guint changed_signal;
static guint notice_signal;

static void emit_changed(QpBench *self)
{
    g_signal_emit(self, changed_signal, 0);
}

/* Announces a change, and then why some of it was refused. */
static void report(QpBench *self, const GError *refusal)
{
    emit_changed(self);
    if (refusal != NULL)
        g_signal_emit(self, notice_signal, 0, refusal->message);
}

void qp_bench_tell(QpBench *self, const char *notice)
{
    g_signal_emit(self, notice_signal, 0, notice);
}

static void finalize(GObject *object)
{
    QpBench *self = QP_BENCH(object);
    qp_workspace_free(self->workspace);
    g_free(self->supplies.terrain);
    g_clear_pointer(&self->supplies.model, qp_record_unref);
    g_free(self->supplies.zone);
    g_array_unref(self->supplies.mix);
    g_clear_pointer(&self->index, qp_index_free);
    g_clear_pointer(&self->indexed, qp_level_free);
    g_clear_pointer(&self->linked, qp_level_free);
    g_free(self->side);
    G_OBJECT_CLASS(qp_bench_parent_class)->finalize(object);
}

static void qp_bench_class_init(QpBenchClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", QP_TYPE_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    notice_signal = g_signal_new("notice", QP_TYPE_BENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void clear_share(gpointer share)
{
    g_free(((QpShare *)share)->terrain);
}

static void qp_bench_init(QpBench *self)
{
    self->workspace = qp_workspace_new();
    self->tool = &qp_select_tool;
    self->selection = QP_NO_CELL;
    self->supplies.manner = (QpManner){.size = 1, .density = 30};
    self->supplies.mix = g_array_new(FALSE, FALSE, sizeof(QpShare));
    g_array_set_clear_func(self->supplies.mix, clear_share);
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

static void replace_string(char **slot, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*slot);
    *slot = copy;
}

/* Keeps an id if the level has it, and otherwise takes the level's first of that type. */
static void keep_or_reset(char **id, const QpLevel *level, const QpRecordType *type)
{
    if (*id != NULL && qp_level_find(level, type, *id) != NULL)
        return;

    const QpRecord *first = qp_level_find(level, type, NULL);
    replace_string(id, first != NULL ? qp_record_id(first) : NULL);
}

static void set_model(QpBench *self, const QpRecord *model)
{
    QpRecord *kept = model != NULL ? qp_record_ref(model) : NULL;
    g_clear_pointer(&self->supplies.model, qp_record_unref);
    self->supplies.model = kept;
}

static bool is_same_but_for_side(const QpRecord *model, const QpRecord *other)
{
    return other != NULL && model->type == other->type &&
           (qp_as_unit(model) == NULL ||
            g_str_equal(qp_as_unit(model)->card, qp_as_unit(other)->card));
}

static void link_if_needed(QpBench *self)
{
    const QpLevel *level = qp_bench_level(self);
    bool is_stale = self->linked != NULL
                        ? !qp_level_same_section(self->linked, level, QP_SECTION_INCLUDES)
                        : qp_level_count(level, QP_SECTION_INCLUDES) > 0;

    if (is_stale)
        qp_workspace_link(self->workspace, self->document);
    g_clear_pointer(&self->linked, qp_level_free);
    self->linked = qp_level_copy(level);
}

/* Finds the chosen piece among those that the level offers for the chosen side. */
static void restock(QpBench *self)
{
    link_if_needed(self);

    const QpLevel *level = qp_bench_level(self);
    keep_or_reset(&self->supplies.terrain, level, &qp_terrain_type);
    for (guint i = self->supplies.mix->len; i-- > 0;) {
        if (qp_level_find(level, &qp_terrain_type,
                          g_array_index(self->supplies.mix, QpShare, i).terrain) == NULL)
            g_array_remove_index(self->supplies.mix, i);
    }
    keep_or_reset(&self->side, level, &qp_side_type);
    keep_or_reset(&self->supplies.zone, level, &qp_zone_type);
    if (self->tool == &qp_zone_tool && self->supplies.zone == NULL)
        self->tool = &qp_select_tool;

    g_autoptr(GPtrArray) models = qp_record_array_new();
    const QpRecord *usual = NULL;

    qp_kit_for(level)->list_models(level, self->side, models);
    for (guint i = 0; i < models->len; i++) {
        const QpRecord *model = models->pdata[i];
        if (is_same_but_for_side(model, self->supplies.model)) {
            set_model(self, model);
            return;
        }
        /* The first piece of a side, since a level needs those before anything else. */
        if (usual == NULL || (qp_piece_side_id(usual) == NULL && qp_piece_side_id(model) != NULL))
            usual = model;
    }
    set_model(self, usual);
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
    g_clear_pointer(&self->linked, qp_level_free);
    g_clear_pointer(&self->side, g_free);
    if (document != NULL)
        restock(self);
    emit_changed(self);
}

void qp_bench_close(QpBench *self, QpDocument *document)
{
    qp_bench_release(self);
    if (document == self->document) {
        guint count = qp_workspace_count(self->workspace);
        guint index = (guint)qp_workspace_index_of(self->workspace, document);
        guint neighbour = index + 1 < count ? index + 1 : index - 1;
        qp_bench_switch_to(self, count > 1 ? qp_workspace_get(self->workspace, neighbour) : NULL);
    }
    qp_workspace_close(self->workspace, document);
    emit_changed(self);
}

bool qp_bench_save(QpBench *self, QpDocument *document, const char *path, GError **error)
{
    qp_bench_release(self);
    if (!qp_document_save(document, path, error))
        return false;

    g_autofree char *name = qp_document_file_name(document);
    g_autofree char *notice = g_strdup_printf(_("Saved %s."), name);
    emit_changed(self);
    g_signal_emit(self, notice_signal, 0, notice);
    return true;
}

bool qp_bench_reload(QpBench *self, QpProblems *problems)
{
    qp_bench_begin(self, _("Reload"));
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

void qp_bench_overrule_file(QpBench *self)
{
    qp_document_overrule_file(self->document);
    emit_changed(self);
}

const QpTool *qp_bench_tool(QpBench *self)
{
    return self->tool;
}

void qp_bench_set_tool(QpBench *self, const char *id)
{
    qp_bench_release(self);
    for (const QpTool *const *tool = qp_tools; *tool != NULL; tool++) {
        if (g_str_equal((*tool)->id, id))
            self->tool = *tool;
    }
    if (self->tool != &qp_select_tool)
        self->selection = QP_NO_CELL;
    emit_changed(self);
}

const QpSupplies *qp_bench_supplies(QpBench *self)
{
    return &self->supplies;
}

void qp_bench_choose_terrain(QpBench *self, const char *id)
{
    replace_string(&self->supplies.terrain, id);
    qp_bench_set_tool(self, self->tool->paints ? self->tool->id : qp_brush_tool.id);
}

void qp_bench_choose_model(QpBench *self, const QpRecord *model)
{
    set_model(self, model);
    qp_bench_set_tool(self, qp_place_tool.id);
}

void qp_bench_choose_zone(QpBench *self, const char *id)
{
    replace_string(&self->supplies.zone, id);
    qp_bench_set_tool(self, qp_zone_tool.id);
}

void qp_bench_set_manner(QpBench *self, QpManner manner)
{
    self->supplies.manner = manner;
    emit_changed(self);
}

static QpShare *find_share(QpBench *self, const char *terrain)
{
    for (guint i = 0; i < self->supplies.mix->len; i++) {
        if (g_str_equal(g_array_index(self->supplies.mix, QpShare, i).terrain, terrain))
            return &g_array_index(self->supplies.mix, QpShare, i);
    }
    return NULL;
}

guint qp_bench_share(QpBench *self, const char *terrain)
{
    const QpShare *share = find_share(self, terrain);
    return share != NULL ? share->weight : 0;
}

void qp_bench_set_share(QpBench *self, const char *terrain, guint weight)
{
    QpShare *share = find_share(self, terrain);
    if (share != NULL)
        share->weight = weight;
    else
        g_array_append_vals(self->supplies.mix, &(QpShare){g_strdup(terrain), weight}, 1);
}

const char *qp_bench_side(QpBench *self)
{
    return self->side;
}

void qp_bench_choose_side(QpBench *self, const char *id)
{
    replace_string(&self->side, id);
    if (qp_piece_side_id(self->supplies.model) == NULL)
        set_model(self, NULL);
    restock(self);
    qp_bench_set_tool(self, qp_place_tool.id);
}

QpCell qp_bench_selection(QpBench *self)
{
    return self->selection;
}

int qp_bench_selected_piece(QpBench *self)
{
    return qp_cell_is_set(self->selection)
               ? qp_level_piece_at(qp_bench_level(self), self->selection)
               : -1;
}

void qp_bench_select(QpBench *self, QpCell cell)
{
    qp_bench_release(self);
    self->selection = cell;
    qp_bench_set_tool(self, qp_select_tool.id);
}

QpLevel *qp_bench_begin(QpBench *self, const char *label)
{
    qp_bench_release(self);
    qp_workspace_begin(self->workspace, label);
    return qp_workspace_edit(self->workspace, self->document);
}

bool qp_bench_in_stroke(QpBench *self)
{
    return qp_workspace_in_command(self->workspace);
}

static void choose_picked(QpBench *self, const QpRecord *picked)
{
    if (picked->type == &qp_terrain_type) {
        qp_bench_choose_terrain(self, qp_record_id(picked));
        return;
    }
    if (qp_piece_side_id(picked) != NULL)
        replace_string(&self->side, qp_piece_side_id(picked));
    set_model(self, picked);
    restock(self);
    qp_bench_set_tool(self, qp_place_tool.id);
}

GArray *qp_bench_preview(QpBench *self, QpCell cell)
{
    g_autoptr(QpLevel) level = qp_level_copy(qp_bench_level(self));
    QpStroke stroke = {self->tool, level, &self->supplies, cell};
    bool is_slow =
        self->tool == &qp_fill_tool && qp_grid_area(qp_level_grid(level)) > LARGEST_FILL_PREVIEW;

    if (self->tool->cover == NULL || !qp_cell_is_set(cell) || qp_bench_in_stroke(self) || is_slow)
        return g_array_new(FALSE, FALSE, sizeof(QpCell));
    return qp_stroke_cover(&stroke, cell);
}

void qp_bench_press(QpBench *self, QpCell cell)
{
    g_autoptr(GError) refusal = NULL;
    QpLevel *level = qp_bench_begin(self, _(self->tool->command));

    self->stroke = (QpStroke){self->tool, level, &self->supplies, cell, self->selection};
    self->last_cell = cell;
    if (self->tool->begin(&self->stroke, cell, &refusal) && self->stroke.picked == NULL)
        self->tool->apply(&self->stroke, cell, &refusal);
    else
        qp_workspace_cancel(self->workspace);
    self->selection = self->stroke.selection;
    if (self->stroke.picked != NULL)
        choose_picked(self, self->stroke.picked);
    report(self, refusal);
}

void qp_bench_drag(QpBench *self, QpCell cell)
{
    if (!qp_bench_in_stroke(self) || qp_cell_equal(cell, self->last_cell) ||
        !qp_cell_is_set(cell) || self->tool->gesture == QP_GESTURE_CLICK)
        return;

    g_autoptr(GError) refusal = NULL;
    if (self->tool->gesture == QP_GESTURE_STRETCH) {
        qp_workspace_cancel(self->workspace);
        self->stroke.level = qp_bench_begin(self, _(self->tool->command));
    } else if (self->tool->gesture == QP_GESTURE_TRAIL) {
        g_autoptr(GArray) line =
            qp_grid_line(qp_level_grid(self->stroke.level).kind, self->last_cell, cell);
        for (guint i = 1; i + 1 < line->len; i++)
            self->tool->apply(&self->stroke, g_array_index(line, QpCell, i), NULL);
    }
    self->tool->apply(&self->stroke, cell, &refusal);
    self->last_cell = cell;
    self->selection = self->stroke.selection;
    report(self, refusal);
}

void qp_bench_release(QpBench *self)
{
    if (!qp_bench_in_stroke(self))
        return;
    if (self->stroke.is_void)
        qp_workspace_cancel(self->workspace);
    else
        qp_workspace_commit(self->workspace);
    emit_changed(self);
}

void qp_bench_abandon_stroke(QpBench *self)
{
    self->stroke.is_void = true;
    self->selection = QP_NO_CELL;
    qp_bench_release(self);
}

void qp_bench_travel(QpBench *self, QpTimeDirection direction)
{
    qp_bench_release(self);
    const char *label = qp_workspace_peek(self->workspace, self->document, direction);
    g_autofree char *notice =
        label != NULL
            ? g_strdup_printf(direction == QP_UNDO ? _("Undone: %s.") : _("Redone: %s."), label)
            : NULL;

    qp_workspace_travel(self->workspace, self->document, direction);
    restock(self);
    if (qp_bench_selected_piece(self) < 0)
        self->selection = QP_NO_CELL;
    emit_changed(self);
    if (notice != NULL)
        qp_bench_tell(self, notice);
}

void qp_bench_remove_selected(QpBench *self)
{
    int piece = qp_bench_selected_piece(self);
    if (piece < 0)
        return;

    qp_level_remove(qp_bench_begin(self, _("Remove")), QP_SECTION_PIECES, (guint)piece);
    qp_workspace_commit(self->workspace);
    self->selection = QP_NO_CELL;
    emit_changed(self);
}

void qp_bench_commit(QpBench *self, bool merging, const GError *refusal)
{
    if (merging)
        qp_workspace_commit_merging(self->workspace);
    else
        qp_workspace_commit(self->workspace);
    restock(self);
    report(self, refusal);
}

void qp_bench_rename(QpBench *self, const char *title)
{
    g_autoptr(GError) refusal = NULL;
    qp_path_set_field(qp_bench_begin(self, _("Rename")), &QP_HEADING_PATH, "title", title,
                      &refusal);
    qp_bench_commit(self, true, refusal);
}

void qp_bench_reshape(QpBench *self, QpGrid grid)
{
    guint lost = qp_edit_reshape(qp_bench_begin(self, _("Change Board")), grid);
    qp_workspace_commit(self->workspace);
    emit_changed(self);
    if (lost == 0)
        return;

    g_autofree char *notice =
        g_strdup_printf(ngettext("%u piece was cut off. Undo brings it back.",
                                 "%u pieces were cut off. Undo brings them back.", lost),
                        lost);
    g_signal_emit(self, notice_signal, 0, notice);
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
