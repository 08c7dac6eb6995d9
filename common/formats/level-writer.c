/* Writes a level or a library as canonical XML. */
#include "formats/level-file.h"

#include "base/file.h"
#include "formats/campaign-file.h"
#include "formats/record-writer.h"
#include "model/heights.h"
#include "model/theme.h"

static void write_section(GString *out, const QpLevel *level, QpSection section, int depth)
{
    for (guint i = 0; i < qp_level_count(level, section); i++) {
        const QpRecord *record = qp_level_get(level, section, i);
        qp_record_write(out, record, record->text, depth);
    }
}

static void write_rows(GString *out, const QpLevel *level, int depth)
{
    const QpBoard *board = qp_level_board(level);
    QpGrid grid = qp_board_grid(board);
    g_autoptr(QpRecord) bare_row = qp_record_new(&qp_row_type);
    g_autoptr(GString) symbols = g_string_new(NULL);
    g_autofree gunichar *cells = g_new(gunichar, grid.width);

    for (int y = 0; y < grid.height; y++) {
        g_string_truncate(symbols, 0);
        qp_board_get_row(board, y, cells);
        for (int x = 0; x < grid.width; x++) {
            gunichar symbol = cells[x];
            if (symbol < 0x80)
                g_string_append_c(symbols, (char)symbol);
            else
                g_string_append_unichar(symbols, symbol);
        }
        bool from_file = (guint)y < qp_level_count(level, QP_SECTION_ROWS);
        const QpRecord *row = from_file ? qp_level_get(level, QP_SECTION_ROWS, (guint)y) : bare_row;
        qp_record_write(out, row, symbols->str, depth);
    }
}

/* Writes <heights>, unless all are 0 and there is no comment to keep. */
static void write_heights(GString *out, const QpLevel *level, int depth)
{
    const QpBoard *board = qp_level_board(level);
    const QpRecord *heights = qp_level_heights_record(level);
    if (qp_board_is_flat(board) && (heights == NULL || !qp_record_has_foreign_xml(heights)))
        return;

    QpGrid grid = qp_board_grid(board);
    g_autoptr(QpRecord) bare_heights = qp_record_new(&qp_heights_type);
    g_autoptr(QpRecord) bare_row = qp_record_new(&qp_height_row_type);
    g_autofree guint8 *digits = g_new0(guint8, grid.width + 1);

    heights = heights != NULL ? heights : bare_heights;
    qp_record_write_start(out, heights, depth);
    for (int y = 0; y < grid.height; y++) {
        qp_board_get_height_row(board, y, digits);
        for (int x = 0; x < grid.width; x++)
            digits[x] += '0';
        bool from_file = (guint)y < qp_record_n_children(heights);
        qp_record_write(out, from_file ? heights->children->pdata[y] : bare_row,
                        (const char *)digits, depth + 1);
    }
    qp_record_write_end(out, heights, depth);
}

GBytes *qp_level_write(const QpLevel *level)
{
    if (qp_level_is_campaign(level))
        return qp_campaign_write(qp_level_attributes(level));

    const QpRecord *root = &qp_level_attributes(level)->record;
    const QpRecord *board = &qp_level_board_attributes(level)->record;
    const QpTheme *theme = qp_theme_in(qp_level_attributes(level));
    GString *out = g_string_new(QP_XML_DECLARATION);

    qp_record_write_start(out, root, 0);
    write_section(out, level, QP_SECTION_INCLUDES, 1);
    if (theme != NULL)
        qp_record_write(out, &theme->record, NULL, 1);
    write_section(out, level, QP_SECTION_DEFINITIONS, 1);
    if (!qp_level_is_library(level)) {
        qp_record_write_start(out, board, 1);
        write_section(out, level, QP_SECTION_LEGEND, 2);
        write_rows(out, level, 2);
        write_heights(out, level, 2);
        qp_record_write_end(out, board, 1);
    }
    write_section(out, level, QP_SECTION_SIDES, 1);
    write_section(out, level, QP_SECTION_PIECES, 1);
    write_section(out, level, QP_SECTION_SCENARIO, 1);
    write_section(out, level, QP_SECTION_SOLUTIONS, 1);
    qp_record_write_end(out, root, 0);
    return g_string_free_to_bytes(out);
}

bool qp_level_save(const QpLevel *level, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = qp_level_write(level);
    return qp_file_replace(path, bytes, error);
}
