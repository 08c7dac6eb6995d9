/* Writes changed rows in the notation that their file already uses. */
#include "formats/sokoban/rows.h"

#include <string.h>

typedef struct {
    char floor;
    bool uses_letters;  /* p, P, b and B */
    gsize shortest_run; /* the shortest run that gets a count; 0 for no run lengths */
    bool joins_rows;    /* with "|" */
    gsize indent;       /* in cells of floor */
} RowStyle;

static gsize find_indent(const GArray *rows)
{
    gsize indent = G_MAXSIZE;

    for (guint y = 0; y < rows->len; y++) {
        const char *row = qp_lines_get(rows, y)->text;
        if (*row != '\0')
            indent = MIN(indent, strspn(row, " "));
    }
    return indent != G_MAXSIZE ? indent : 0;
}

static RowStyle detect_style(const GArray *written, const GArray *expanded)
{
    RowStyle style = {' ', .joins_rows = expanded->len != written->len,
                      .indent = find_indent(expanded)};

    for (guint y = 0; y < written->len; y++) {
        const char *row = qp_lines_get(written, y)->text;
        const char *floor = strpbrk(row, "-_");
        if (floor != NULL && strchr(row, '#') != NULL)
            style.floor = *floor;
        style.uses_letters |= strpbrk(row, "pPbB") != NULL;
        for (const char *at = row; (at = strpbrk(at, G_CSET_DIGITS)) != NULL;) {
            char *end = NULL;
            bool counts_pairs = g_ascii_strtoull(at, &end, 10) == 2 || style.shortest_run == 2;
            style.shortest_run = counts_pairs ? 2 : 3;
            at = end;
        }
    }
    return style;
}

static char format_cell(const RowStyle *style, char cell)
{
    static const char pieces[] = "@+$*";
    const char *piece = strchr(pieces, cell);

    if (cell == ' ')
        return style->floor;
    if (style->uses_letters && piece != NULL)
        return "pPbB"[piece - pieces];
    return cell;
}

static void append_row(GString *out, const RowStyle *style, const char *row)
{
    if (*row == '\0')
        g_string_append_c(out, style->floor != ' ' ? style->floor : '-');
    while (*row != '\0') {
        gsize run = style->shortest_run > 0 ? strspn(row, (char[]){*row, '\0'}) : 1;
        bool is_counted = style->shortest_run > 0 && run >= style->shortest_run;
        if (is_counted)
            g_string_append_printf(out, "%u", (guint)run);
        g_string_append_c(out, format_cell(style, *row));
        row += is_counted ? run : 1;
    }
}

/*
 * Appends a row, keeping the old characters of unchanged cells. `old_written` has one byte a cell.
 */
static void append_changed_row(GString *out, const RowStyle *style, const char *row,
                               const char *old_row, const char *old_written)
{
    gsize length = strlen(row);
    gsize old_length = strlen(old_row);
    gsize written_length = strlen(old_written);
    gsize width = written_length > old_length ? MAX(length, written_length) : length;

    for (gsize x = 0; x < width; x++) {
        char cell = (char)(x < length ? row[x] : ' ');
        bool is_same = x < written_length && cell == (x < old_length ? old_row[x] : ' ');
        g_string_append_c(out, is_same ? old_written[x] : format_cell(style, cell));
    }
}

static GArray *indent_rows(const GArray *rows, gsize indent)
{
    GArray *indented = qp_lines_new();

    for (guint y = 0; y < rows->len; y++) {
        const char *row = qp_lines_get(rows, y)->text;
        qp_lines_add(indented, g_strchomp(g_strdup_printf("%*s%s", (int)indent, "", row)), 0);
    }
    return indented;
}

/* Returns the old row that a new one takes the place of, or -1. */
static int find_old_row(QpLinesDiff diff, guint y)
{
    if (y >= diff.first + diff.n_new)
        return (int)(y - diff.n_new + diff.n_old);
    return y < diff.first + diff.n_old ? (int)y : -1;
}

GArray *qp_rows_restyle(const GArray *rows, const GArray *written)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(GArray) old = qp_rows_expand(written, ignored);
    RowStyle style = detect_style(written, old);
    g_autoptr(GArray) new = indent_rows(rows, style.indent);
    QpLinesDiff diff = qp_lines_diff(old, new);
    gsize tabs = qp_rows_tab_indent(written);
    g_autoptr(GString) line = g_string_new_len(qp_lines_get(written, 0)->text, (gssize)tabs);
    GArray *lines = qp_lines_new();

    for (guint y = 0; y < new->len; y++) {
        const char *row = qp_lines_get(new, y)->text;
        int old_y = style.joins_rows ? -1 : find_old_row(diff, y);
        const char *old_row = old_y >= 0 ? qp_lines_get(old, (guint)old_y)->text : NULL;
        const char *model = old_y >= 0 ? qp_lines_get(written, (guint)old_y)->text + tabs : NULL;
        if (old_y >= 0 && g_str_equal(old_row, row))
            g_string_append(line, model);
        else if (old_y >= 0 && *row != '\0' && style.shortest_run == 0 &&
                 model[strspn(model, "#@+$*.pPbB -_")] == '\0')
            append_changed_row(line, &style, row, old_row, model);
        else
            append_row(line, &style, row);

        if (style.joins_rows && y + 1 < new->len) {
            g_string_append_c(line, '|');
        } else {
            qp_lines_add(lines, g_strchomp(g_strdup(line->str)), 0);
            g_string_truncate(line, tabs);
        }
    }
    return lines;
}
