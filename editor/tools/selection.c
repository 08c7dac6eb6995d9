#include "tools/selection.h"

#include "document/region.h"

static GArray *ref_or_null(GArray *cells)
{
    return cells != NULL ? g_array_ref(cells) : NULL;
}

static void take_cells(QpSelection *self, GArray *cells)
{
    g_clear_pointer(&self->cells, g_array_unref);
    self->cells = cells != NULL ? qp_cells_sort_unique(cells) : NULL;
    if (cells != NULL && cells->len == 0)
        g_clear_pointer(&self->cells, g_array_unref);
}

static void stop_floating(QpSelection *self)
{
    g_clear_pointer(&self->original_cells, g_array_unref);
    g_clear_pointer(&self->before, qp_level_free);
    g_clear_pointer(&self->after, qp_level_free);
}

void qp_selection_set(QpSelection *self, GArray *cells)
{
    take_cells(self, cells);
    g_clear_pointer(&self->base, g_array_unref);
    stop_floating(self);
}

void qp_selection_begin(QpSelection *self, QpCombine combine)
{
    g_clear_pointer(&self->base, g_array_unref);
    self->base = combine != QP_COMBINE_REPLACE ? ref_or_null(self->cells) : NULL;
    stop_floating(self);
}

void qp_selection_cover(QpSelection *self, QpCombine combine, GArray *cells)
{
    g_autoptr(GArray) covered = qp_cells_sort_unique(cells);
    GArray *result = combine == QP_COMBINE_SUBTRACT ? qp_cells_new() : g_array_copy(covered);

    for (guint i = 0; self->base != NULL && i < self->base->len; i++) {
        if (!qp_cells_contain(covered, g_array_index(self->base, QpCell, i)))
            g_array_append_val(result, g_array_index(self->base, QpCell, i));
    }
    take_cells(self, result);
}

/*
 * Remembers the level for the moves that follow, unless the area already floats. Returns false if
 * there is no area.
 */
static bool start_floating(QpSelection *self, const QpLevel *level)
{
    if (self->after != NULL && qp_level_same(self->after, level))
        return true;

    stop_floating(self);
    if (self->cells == NULL)
        return false;
    self->original_cells = g_array_ref(self->cells);
    self->before = qp_level_copy(level);
    self->rotate_flip = qp_transform_identity(qp_level_grid(level).kind);
    self->offset = (QpCell){0, 0};
    return true;
}

static void apply_floating(QpSelection *self, QpLevel *level)
{
    QpTransform transform = qp_transform_translate(
        qp_transform_keep_middle(self->rotate_flip, self->original_cells), self->offset);
    GArray *cells = qp_cells_new();

    qp_level_assign(level, self->before);
    qp_region_move(level, self->original_cells, transform);
    g_clear_pointer(&self->after, qp_level_free);
    self->after = qp_level_copy(level);
    for (guint i = 0; i < self->original_cells->len; i++) {
        QpCell cell = qp_transform_apply(transform, g_array_index(self->original_cells, QpCell, i));
        if (qp_grid_contains(qp_level_grid(level), cell))
            g_array_append_val(cells, cell);
    }
    take_cells(self, cells);
}

void qp_selection_move(QpSelection *self, QpLevel *level, QpCell offset)
{
    if (!qp_cell_equal(offset, (QpCell){0, 0}) && start_floating(self, level)) {
        self->offset = (QpCell){self->offset.x + offset.x, self->offset.y + offset.y};
        apply_floating(self, level);
    }
}

void qp_selection_rotate_flip(QpSelection *self, QpLevel *level, QpRotateFlip rotate_flip)
{
    if (start_floating(self, level)) {
        self->rotate_flip = qp_transform_rotate_flip(self->rotate_flip, rotate_flip);
        apply_floating(self, level);
    }
}

void qp_selection_follow_history(QpSelection *self, const QpLevel *level)
{
    if (self->after != NULL && !qp_level_same(self->after, level))
        qp_selection_set(
            self, qp_level_same(self->before, level) ? g_array_ref(self->original_cells) : NULL);
}
