#include "model/cells.h"

#include "base/limits.h"
#include "base/text.h"

GArray *qp_cells_parse(const char *text)
{
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(QpBox));

    while (*(text = qp_text_skip_space(text)) != '\0') {
        QpCell first;
        if (!qp_cell_scan(&text, &first))
            return NULL;
        QpCell last = first;
        if (g_str_has_prefix(qp_text_skip_space(text), "..")) {
            text = qp_text_skip_space(text) + 2;
            if (!qp_cell_scan(&text, &last))
                return NULL;
        }
        QpBox box = qp_box_include((QpBox){first, first}, last);
        g_array_append_val(boxes, box);
    }
    return g_steal_pointer(&boxes);
}

bool qp_cells_cover(const GArray *boxes, QpCell cell)
{
    for (guint i = 0; i < boxes->len; i++) {
        if (qp_box_contains(g_array_index(boxes, QpBox, i), cell))
            return true;
    }
    return false;
}

/*
 * The top or bottom edge of a box. From row `y` on, the number of boxes that cover the columns from
 * `left` up to `right` changes by `change`, which is 1 or -1.
 */
typedef struct {
    int y, left, right, change;
} BoxEdge;

static int compare_edges(gconstpointer a, gconstpointer b)
{
    return ((const BoxEdge *)a)->y - ((const BoxEdge *)b)->y;
}

static GArray *list_edges_by_row(const GArray *boxes, QpGrid grid)
{
    GArray *edges = g_array_sized_new(FALSE, FALSE, sizeof(BoxEdge), 2 * boxes->len);

    for (guint i = 0; i < boxes->len; i++) {
        QpBox box = g_array_index(boxes, QpBox, i);
        int left = CLAMP(box.min.x, 0, grid.width);
        int right = CLAMP(box.max.x, -1, grid.width - 1) + 1;
        const BoxEdge pair[] = {{CLAMP(box.min.y, 0, grid.height), left, right, 1},
                                {CLAMP(box.max.y, -1, grid.height - 1) + 1, left, right, -1}};
        g_array_append_vals(edges, pair, G_N_ELEMENTS(pair));
    }
    g_array_sort(edges, compare_edges);
    return edges;
}

/* Sweeps down the rows, so the cost follows the number of boxes and not their area or overlap. */
GArray *qp_cells_expand(const char *text, QpGrid grid)
{
    g_autoptr(GArray) boxes = qp_cells_parse(text);
    g_autoptr(GArray) edges = list_edges_by_row(boxes, grid);
    g_autofree int *change = g_new0(
        int, grid.width + 1); /* by column, how many more boxes cover it than the column before */
    GArray *cells = qp_cells_new();
    guint next = 0;

    for (int y = 0, n_open = 0; y < grid.height; y++) {
        for (; next < edges->len && g_array_index(edges, BoxEdge, next).y == y; next++) {
            BoxEdge edge = g_array_index(edges, BoxEdge, next);
            change[edge.left] += edge.change;
            change[edge.right] -= edge.change;
            n_open += edge.change;
        }
        for (int x = 0, depth = 0; n_open > 0 && x < grid.width; x++) {
            depth += change[x];
            if (depth > 0)
                g_array_append_vals(cells, &(QpCell){x, y}, 1);
        }
    }
    return cells;
}

GArray *qp_cells_expand_shape(const char *text)
{
    const QpBox limit = {{-QP_MAX_SHAPE_REACH, -QP_MAX_SHAPE_REACH},
                         {QP_MAX_SHAPE_REACH, QP_MAX_SHAPE_REACH}};
    g_autoptr(GArray) boxes = qp_cells_parse(text);
    g_autoptr(GArray) cells = qp_cells_new();
    QpBox whole = QP_EMPTY_BOX;

    for (guint i = 0; i < boxes->len; i++) {
        QpBox box = g_array_index(boxes, QpBox, i);
        if (!qp_box_contains(limit, box.min) || !qp_box_contains(limit, box.max))
            return NULL;
        whole = qp_box_include(qp_box_include(whole, box.min), box.max);
    }
    for (QpCell cell = whole.min; cell.y <= whole.max.y; cell.y++) {
        for (cell.x = whole.min.x; cell.x <= whole.max.x; cell.x++) {
            if (qp_cells_cover(boxes, cell))
                g_array_append_val(cells, cell);
        }
    }
    return g_steal_pointer(&cells);
}

char *qp_cells_format(const GArray *cells)
{
    const QpCell *cell = (const QpCell *)cells->data;
    GString *text = g_string_new(NULL);

    for (guint first = 0, last = 0; first < cells->len; first = ++last) {
        while (last + 1 < cells->len &&
               qp_cell_equal(cell[last + 1], (QpCell){cell[last].x + 1, cell[last].y}))
            last++;
        g_string_append_printf(text, "%s%d,%d", first > 0 ? " " : "", cell[first].x, cell[first].y);
        if (last > first)
            g_string_append_printf(text, "..%d,%d", cell[last].x, cell[last].y);
    }
    return g_string_free(text, FALSE);
}
