/* The tool in hand, and what it works with. */
#include "tools/editor-context-private.h"

#include "document/kit.h"
#include "rules/piece.h"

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

/* Finds the chosen piece among those that the level offers for the chosen side. */
void qp_bench_restock(QpBench *self)
{
    const QpLevel *level = qp_bench_level(self);
    keep_or_reset(&self->supplies.terrain, level, &qp_terrain_type);
    qp_mix_keep_to(self->supplies.mix, level);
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

const QpTool *qp_bench_tool(QpBench *self)
{
    return self->tool;
}

void qp_bench_set_tool(QpBench *self, const char *id)
{
    qp_bench_release(self);
    for (const QpTool *const *tool = qp_tools; *tool != NULL; tool++) {
        if (g_str_equal((*tool)->id, id) &&
            (*tool != &qp_stamp_tool || self->supplies.stamp != NULL))
            self->tool = *tool;
    }
    if (self->tool != &qp_select_tool)
        self->selection = QP_NO_CELL;
    qp_bench_report(self, NULL);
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
    qp_bench_report(self, NULL);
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
    qp_bench_restock(self);
    qp_bench_set_tool(self, qp_place_tool.id);
}

void qp_bench_choose_picked(QpBench *self, const QpRecord *picked)
{
    if (picked->type == &qp_terrain_type) {
        qp_bench_choose_terrain(self, qp_record_id(picked));
        return;
    }
    if (qp_piece_side_id(picked) != NULL)
        replace_string(&self->side, qp_piece_side_id(picked));
    set_model(self, picked);
    qp_bench_restock(self);
    qp_bench_set_tool(self, qp_place_tool.id);
}

void qp_bench_choose_stamp(QpBench *self, const QpLevel *patch)
{
    qp_bench_release(self);
    g_clear_pointer(&self->supplies.stamp, qp_level_free);
    self->supplies.stamp = qp_level_copy(patch);
    qp_selection_set(&self->area, NULL);
    qp_bench_set_tool(self, qp_stamp_tool.id);
}

void qp_bench_clear_supplies(QpBench *self)
{
    g_free(self->supplies.terrain);
    g_free(self->supplies.zone);
    g_clear_pointer(&self->supplies.model, qp_record_unref);
    g_clear_pointer(&self->supplies.stamp, qp_level_free);
    g_array_unref(self->supplies.mix);
    g_free(self->side);
}
