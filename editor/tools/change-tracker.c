#include "tools/change-tracker.h"

typedef struct {
    const QpDocument *document;
    QpLevel *level;
    char *file;
    guint collection_index;
    bool is_modified;
} DocumentSnapshot;

struct QpChangeTracker {
    GArray *documents; /* DocumentSnapshot, in the workspace's order */
    guint n_shown;
    const QpDocument *current;

    QpCell selected_cell;
    int selected_piece;
    GArray *selected_area;

    const QpTool *tool;
    bool in_stroke;
    QpBrush brush; /* without the mix and the options */
    char *side;
};

static void clear_document_snapshot(gpointer data)
{
    DocumentSnapshot *snapshot = data;

    qp_level_free(snapshot->level);
    g_free(snapshot->file);
}

static GArray *new_document_snapshots(void)
{
    GArray *snapshots = g_array_new(FALSE, FALSE, sizeof(DocumentSnapshot));

    g_array_set_clear_func(snapshots, clear_document_snapshot);
    return snapshots;
}

QpChangeTracker *qp_change_tracker_new(void)
{
    QpChangeTracker *self = g_new0(QpChangeTracker, 1);

    self->documents = new_document_snapshots();
    return self;
}

void qp_change_tracker_free(QpChangeTracker *self)
{
    g_array_unref(self->documents);
    g_clear_pointer(&self->selected_area, g_array_unref);
    qp_brush_clear(&self->brush);
    g_free(self->side);
    g_free(self);
}

static bool inherit_alike(const QpLevel *level, const QpLevel *other)
{
    const QpRecord *theme = qp_level_game_theme(level);
    const QpRecord *other_theme = qp_level_game_theme(other);

    return theme == NULL || other_theme == NULL ? theme == other_theme
                                                : qp_record_equal(theme, other_theme);
}

static QpChanges compare_levels(const QpLevel *before, const QpLevel *after)
{
    static const QpChanges by_section[QP_N_SECTIONS] = {
        [QP_SECTION_INCLUDES] = QP_CHANGE_DEFINITIONS,
        [QP_SECTION_INCLUDED] = QP_CHANGE_DEFINITIONS,
        [QP_SECTION_DEFINITIONS] = QP_CHANGE_DEFINITIONS,
        [QP_SECTION_LEGEND] = QP_CHANGE_CELLS,
        [QP_SECTION_ROWS] = QP_CHANGE_CELLS,
        [QP_SECTION_HEIGHTS] = QP_CHANGE_CELLS,
        [QP_SECTION_SIDES] = QP_CHANGE_SIDES,
        [QP_SECTION_PIECES] = QP_CHANGE_PIECES,
        [QP_SECTION_SCENARIO] = QP_CHANGE_SCENARIO,
        [QP_SECTION_SOLUTIONS] = QP_CHANGE_SOLUTIONS,
    };
    QpChanges changes = 0;

    for (QpSection section = 0; section < QP_N_SECTIONS; section++) {
        if (!qp_level_same_section(before, after, section))
            changes |= by_section[section];
    }
    if (qp_level_attributes(before) != qp_level_attributes(after) || !inherit_alike(before, after))
        changes |= QP_CHANGE_ATTRIBUTES;
    if (g_strcmp0(qp_level_rules_id(before), qp_level_rules_id(after)) != 0)
        changes |= QP_CHANGE_GAME_TYPE;
    if (!qp_grid_equal(qp_level_grid(before), qp_level_grid(after)))
        changes |= QP_CHANGE_GRID;
    if (!qp_board_same(qp_level_board(before), qp_level_board(after)))
        changes |= QP_CHANGE_CELLS;
    return changes;
}

static QpChanges compare_documents(const DocumentSnapshot *before, const DocumentSnapshot *after,
                                   bool is_current)
{
    QpChanges in_level = compare_levels(before->level, after->level);
    QpChanges changes = is_current ? in_level : 0;
    bool has_new_title = (in_level & QP_CHANGE_ATTRIBUTES) &&
                         !g_str_equal(qp_level_title(before->level), qp_level_title(after->level));

    if (in_level != 0)
        changes |= QP_CHANGE_ANY_LEVEL;
    if (has_new_title || before->is_modified != after->is_modified ||
        before->collection_index != after->collection_index ||
        g_strcmp0(before->file, after->file) != 0)
        changes |= QP_CHANGE_FILE;
    return changes;
}

static QpChanges update_documents(QpChangeTracker *self, QpEditorContext *context,
                                  GPtrArray *closed)
{
    const QpWorkspace *workspace = qp_editor_context_workspace(context);
    g_autoptr(GArray) old = self->documents;
    QpChanges changes = 0;

    self->documents = new_document_snapshots();
    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        const QpDocument *document = qp_workspace_get(workspace, i);
        DocumentSnapshot snapshot = {document, qp_level_copy(qp_document_level(document)),
                                     g_strdup(qp_document_file(document)),
                                     qp_document_collection_index(document),
                                     qp_document_is_modified(document)};
        g_array_append_val(self->documents, snapshot);
    }
    for (guint i = 0; i < old->len; i++) {
        const DocumentSnapshot *before = &g_array_index(old, DocumentSnapshot, i);
        int position = qp_workspace_index_of(workspace, before->document);
        if (position != (int)i)
            changes |= QP_CHANGE_DOCUMENTS;
        if (position < 0)
            g_ptr_array_add(closed, (gpointer)before->document);
        else
            changes |= compare_documents(
                before, &g_array_index(self->documents, DocumentSnapshot, position),
                before->document == qp_editor_context_document(context));
    }
    if (old->len != self->documents->len || self->n_shown != qp_workspace_count_shown(workspace))
        changes |= QP_CHANGE_DOCUMENTS;
    self->n_shown = qp_workspace_count_shown(workspace);
    return changes;
}

/* The array of an area is never modified, so another area is always another array. */
static QpChanges update_selection(QpChangeTracker *self, QpEditorContext *context)
{
    QpCell cell = qp_editor_context_selected_cell(context);
    int piece = qp_editor_context_selected_piece(context);
    GArray *area = qp_editor_context_selected_area(context);

    if (qp_cell_equal(cell, self->selected_cell) && piece == self->selected_piece &&
        area == self->selected_area)
        return 0;
    self->selected_cell = cell;
    self->selected_piece = piece;
    g_clear_pointer(&self->selected_area, g_array_unref);
    self->selected_area = area != NULL ? g_array_ref(area) : NULL;
    return QP_CHANGE_SELECTION;
}

static bool are_same_brushes(const QpBrush *a, const QpBrush *b)
{
    bool has_same_prototype = a->prototype != NULL && b->prototype != NULL
                                  ? qp_record_equal(a->prototype, b->prototype)
                                  : a->prototype == b->prototype;
    bool has_same_stamp = a->stamp != NULL && b->stamp != NULL ? qp_level_same(a->stamp, b->stamp)
                                                               : a->stamp == b->stamp;
    bool has_same_heights = a->heights.is_on == b->heights.is_on &&
                            a->heights.edit == b->heights.edit &&
                            a->heights.height == b->heights.height;

    return has_same_prototype && has_same_stamp && has_same_heights &&
           g_strcmp0(a->terrain, b->terrain) == 0 && g_strcmp0(a->zone, b->zone) == 0;
}

static QpChanges update_brush(QpChangeTracker *self, QpEditorContext *context)
{
    const QpBrush *brush = qp_editor_context_brush(context);

    if (are_same_brushes(&self->brush, brush))
        return 0;
    qp_brush_clear(&self->brush);
    self->brush = (QpBrush){
        .terrain = g_strdup(brush->terrain),
        .zone = g_strdup(brush->zone),
        .prototype = brush->prototype != NULL ? qp_record_ref(brush->prototype) : NULL,
        .heights = brush->heights,
        .stamp = brush->stamp != NULL ? qp_level_copy(brush->stamp) : NULL,
    };
    return QP_CHANGE_BRUSH;
}

static QpChanges update_side(QpChangeTracker *self, QpEditorContext *context)
{
    if (g_strcmp0(self->side, qp_editor_context_side(context)) == 0)
        return 0;
    g_free(self->side);
    self->side = g_strdup(qp_editor_context_side(context));
    return QP_CHANGE_CHOSEN_SIDE;
}

QpChanges qp_change_tracker_update(QpChangeTracker *self, QpEditorContext *context,
                                   GPtrArray *closed)
{
    QpChanges changes = update_documents(self, context, closed) | update_selection(self, context) |
                        update_brush(self, context) | update_side(self, context);

    if (self->tool != qp_editor_context_tool(context))
        changes |= QP_CHANGE_TOOL;
    if (self->in_stroke != qp_editor_context_in_stroke(context))
        changes |= QP_CHANGE_STROKE;
    if (self->current != qp_editor_context_document(context))
        changes |= QP_CHANGE_CURRENT_DOCUMENT | QP_CHANGES_IN_DOCUMENT;
    self->tool = qp_editor_context_tool(context);
    self->in_stroke = qp_editor_context_in_stroke(context);
    self->current = qp_editor_context_document(context);
    return changes;
}
