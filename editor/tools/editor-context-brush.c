/* The editor context's current tool, and the brush: what that tool puts on the board. */
#include "tools/editor-context-private.h"

#include "games/editing.h"
#include "rules/piece.h"

static void replace_string(char **slot, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*slot);
    *slot = copy;
}

/*
 * Keeps an id if the level defines it, and otherwise replaces it with the level's first id of that
 * type.
 */
static void keep_or_reset(char **id, const QpLevel *level, const QpRecordType *type)
{
    if (*id != NULL && qp_level_find(level, type, *id) != NULL)
        return;

    const QpRecord *first = qp_level_find(level, type, NULL);
    replace_string(id, first != NULL ? qp_record_id(first) : NULL);
}

static void set_prototype(QpEditorContext *self, const QpRecord *prototype)
{
    QpRecord *kept = prototype != NULL ? qp_record_ref(prototype) : NULL;
    g_clear_pointer(&self->brush.prototype, qp_record_unref);
    self->brush.prototype = kept;
}

static bool is_same_but_for_side(const QpRecord *prototype, const QpRecord *other)
{
    return other != NULL && prototype->type == other->type &&
           g_strcmp0(qp_record_reference(prototype, &qp_card_type),
                     qp_record_reference(other, &qp_card_type)) == 0;
}

/* The chosen piece is looked up again among those that the level offers for the chosen side. */
void qp_editor_context_update_brush(QpEditorContext *self)
{
    const QpLevel *level = qp_editor_context_level(self);
    keep_or_reset(&self->brush.terrain, level, &qp_terrain_type);
    qp_terrain_mix_drop_missing(self->brush.mix, level);
    keep_or_reset(&self->side, level, &qp_side_type);
    keep_or_reset(&self->brush.zone, level, &qp_zone_type);
    if (self->tool == &qp_zone_tool && self->brush.zone == NULL)
        self->tool = &qp_select_tool;

    g_autoptr(GPtrArray) prototypes = qp_record_array_new();
    const QpRecord *fallback = NULL;

    qp_list_placeable(level, self->side, prototypes);
    for (guint i = 0; i < prototypes->len; i++) {
        const QpRecord *prototype = prototypes->pdata[i];
        if (is_same_but_for_side(prototype, self->brush.prototype)) {
            set_prototype(self, prototype);
            return;
        }
        /* The default is the first piece that belongs to a side, since a level needs those most. */
        if (fallback == NULL || (qp_record_reference(fallback, &qp_side_type) == NULL &&
                                 qp_record_reference(prototype, &qp_side_type) != NULL))
            fallback = prototype;
    }
    set_prototype(self, fallback);
}

const QpTool *qp_editor_context_tool(QpEditorContext *self)
{
    return self->tool;
}

void qp_editor_context_set_tool(QpEditorContext *self, const char *id)
{
    qp_editor_context_release(self);
    for (const QpTool *const *tool = qp_tools; *tool != NULL; tool++) {
        if (g_str_equal((*tool)->id, id) && (*tool != &qp_stamp_tool || self->brush.stamp != NULL))
            self->tool = *tool;
    }
    if (self->tool != &qp_select_tool)
        self->selection = QP_NO_CELL;
    qp_editor_context_emit_changes(self, NULL);
}

const QpBrush *qp_editor_context_brush(QpEditorContext *self)
{
    return &self->brush;
}

void qp_editor_context_choose_heights(QpEditorContext *self, QpHeightBrush heights)
{
    qp_editor_context_release(self);
    self->brush.heights = heights;
    qp_editor_context_set_tool(self, self->tool->paints ? self->tool->id : qp_paint_tool.id);
}

void qp_editor_context_choose_terrain(QpEditorContext *self, const char *id)
{
    QpHeightBrush heights = self->brush.heights;

    heights.is_on = false;
    replace_string(&self->brush.terrain, id);
    qp_editor_context_choose_heights(self, heights);
}

void qp_editor_context_choose_prototype(QpEditorContext *self, const QpRecord *prototype)
{
    set_prototype(self, prototype);
    qp_editor_context_set_tool(self, qp_place_tool.id);
}

void qp_editor_context_choose_zone(QpEditorContext *self, const char *id)
{
    replace_string(&self->brush.zone, id);
    qp_editor_context_set_tool(self, qp_zone_tool.id);
}

void qp_editor_context_set_tool_options(QpEditorContext *self, QpToolOptions options)
{
    self->brush.options = options;
    self->pending |= QP_CHANGE_BRUSH;
    qp_editor_context_emit_changes(self, NULL);
}

const char *qp_editor_context_side(QpEditorContext *self)
{
    return self->side;
}

void qp_editor_context_choose_side(QpEditorContext *self, const char *id)
{
    replace_string(&self->side, id);
    if (qp_record_reference(self->brush.prototype, &qp_side_type) == NULL)
        set_prototype(self, NULL);
    qp_editor_context_update_brush(self);
    qp_editor_context_set_tool(self, qp_place_tool.id);
}

void qp_editor_context_choose_picked(QpEditorContext *self, const QpRecord *picked)
{
    if (picked->type == &qp_terrain_type) {
        qp_editor_context_choose_terrain(self, qp_record_id(picked));
        return;
    }
    if (qp_record_reference(picked, &qp_side_type) != NULL)
        replace_string(&self->side, qp_record_reference(picked, &qp_side_type));
    set_prototype(self, picked);
    qp_editor_context_update_brush(self);
    qp_editor_context_set_tool(self, qp_place_tool.id);
}

void qp_editor_context_choose_stamp(QpEditorContext *self, const QpLevel *fragment)
{
    qp_editor_context_release(self);
    g_clear_pointer(&self->brush.stamp, qp_level_free);
    self->brush.stamp = qp_level_copy(fragment);
    qp_selection_set(&self->area, NULL);
    qp_editor_context_set_tool(self, qp_stamp_tool.id);
}
