#include "rules/waypoints.h"

QpWaypoints qp_waypoints_from_cells(const GArray *cells)
{
    if (cells->len == 0)
        return 0;

    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        g_string_append_printf(text, " %d,%d", cell.x, cell.y);
    }
    return g_quark_from_string(text->str);
}

GArray *qp_waypoints_cells(QpWaypoints self)
{
    const char *text = self != 0 ? qp_waypoints_text(self) : "";
    return qp_waypoints_scan(&text);
}

const char *qp_waypoints_text(QpWaypoints self)
{
    return g_quark_to_string(self);
}

GArray *qp_waypoints_scan(const char **cursor)
{
    GArray *cells = qp_cells_new();

    for (QpCell cell; qp_cell_scan(cursor, &cell);)
        g_array_append_val(cells, cell);
    return cells;
}
