/* Parses the XML of a level or a library into a QpLevel. */
#include "formats/level-file.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/builtin.h"
#include "formats/record-reader.h"
#include "model/heights.h"
#include "model/theme.h"
#include "rules/ruleset.h"

#include <string.h>

/*
 * Checks the root first, so that a file of the wrong kind gets one message and not one for each
 * element.
 */
static const QpRecordType *choose_root(const QpXmlTag *root, QpProblems *problems)
{
    if (root->namespace_uri != NULL) {
        qp_problems_add(problems, &qp_not_a_level_check, root->line,
                        _("the root element is in the namespace \"%s\", but a level uses none"),
                        root->namespace_uri);
        return NULL;
    }
    bool is_library = strcmp(root->name, qp_library_type.element) == 0;
    if (!is_library && strcmp(root->name, qp_level_type.element) != 0) {
        qp_problems_add(problems, &qp_not_a_level_check, root->line,
                        _("the root element is <%s>, but a level's is <level>"), root->name);
        return NULL;
    }
    if (!qp_root_has_known_format(root, problems))
        return NULL;

    const char *rules = qp_xml_attribute(root, "rules");
    g_autoptr(GError) error = NULL;
    if (rules != NULL && qp_game_type_find(rules, &error) == NULL) {
        qp_problems_add(problems, &qp_unknown_rules_check, root->line, "%s", error->message);
        return NULL;
    }
    return is_library ? &qp_library_type : &qp_level_type;
}

/* Returns the children of a record that have one type. The array does not own them. */
static GPtrArray *children_of(const QpRecord *parent, const QpRecordType *type)
{
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; parent->children != NULL && i < parent->children->len; i++) {
        QpRecord *child = parent->children->pdata[i];
        if (child->type == type)
            g_ptr_array_add(found, child);
    }
    return found;
}

/* Reads the symbol of the next cell in a row. Returns 0 at the end of the row. */
static gunichar next_symbol(const char **cursor)
{
    const char *at = *cursor;
    if (g_ascii_isgraph(*at)) {
        *cursor = at + 1;
        return (gunichar)*at;
    }
    at = qp_text_skip_space(at);
    *cursor = *at != '\0' ? g_utf8_next_char(at) : at;
    return g_utf8_get_char(at);
}

static int row_width(const QpRecord *row)
{
    int width = 0;
    for (const char *cursor = row->text; width <= QP_MAX_BOARD_SIDE && next_symbol(&cursor) != 0;)
        width++;
    return width;
}

/* Returns the most common row width, and reports every row that differs from it, even the first. */
static int measure_rows(const GPtrArray *rows, QpProblems *problems)
{
    g_autofree int *widths = g_new(int, rows->len);
    int votes[QP_MAX_BOARD_SIDE + 1] = {0};
    int usual = 0;

    for (guint y = 0; y < rows->len; y++) {
        widths[y] = row_width(rows->pdata[y]);
        if (widths[y] > QP_MAX_BOARD_SIDE) {
            qp_problems_add(problems, &qp_limit_check, ((QpRecord *)rows->pdata[y])->line,
                            _("the row has more than the limit of %d cells"), QP_MAX_BOARD_SIDE);
            return -1;
        }
        if (widths[y] > 0 && ++votes[widths[y]] > votes[usual])
            usual = widths[y];
    }
    for (guint y = 0; y < rows->len; y++) {
        if (widths[y] == usual)
            continue;
        qp_problems_add(problems, &qp_ragged_row_check, ((QpRecord *)rows->pdata[y])->line,
                        ngettext("this row has %d cell, but others have %d; \"_\" marks no cell",
                                 "this row has %d cells, but others have %d; \"_\" marks no cell",
                                 (gulong)widths[y]),
                        widths[y], usual);
    }
    return usual;
}

static void report_bad_height(const QpRecord *row, QpCell cell, gunichar symbol,
                              QpProblems *problems)
{
    char character[8] = {0};
    g_unichar_to_utf8(symbol, character);
    g_autofree char *shown = g_unichar_isgraph(symbol) ? g_strdup_printf("\"%s\"", character)
                                                       : g_strdup_printf("U+%04X", symbol);

    if (g_unichar_isdigit(symbol))
        qp_problems_add(problems, &qp_bad_value_check, row->line,
                        _("the height %s at %d,%d is not an ASCII digit; write %d"), shown, cell.x,
                        cell.y, g_unichar_digit_value(symbol));
    else if (symbol == QP_NO_TERRAIN)
        qp_problems_add(problems, &qp_bad_value_check, row->line,
                        _("\"_\" at %d,%d is not a height; write 0 where there is no cell"), cell.x,
                        cell.y);
    else
        qp_problems_add(problems, &qp_bad_value_check, row->line,
                        _("%s at %d,%d is not a height; write one digit from 0 to 9"), shown,
                        cell.x, cell.y);
}

/* Reads a row of <heights> into the board, or reports its first fault. */
static void read_height_row(const QpRecord *row, int y, QpBoard *board, QpProblems *problems)
{
    int width = qp_board_grid(board).width;
    guint8 heights[QP_MAX_BOARD_SIDE];
    const char *cursor = row->text;
    int count = 0;

    for (gunichar symbol; (symbol = next_symbol(&cursor)) != 0; count++) {
        if (symbol < '0' || symbol > '0' + QP_MAX_HEIGHT) {
            report_bad_height(row, (QpCell){count, y}, symbol, problems);
            return;
        }
        if (count < width)
            heights[count] = (guint8)(symbol - '0');
    }
    if (count == width)
        qp_board_set_height_row(board, y, heights);
    else
        qp_problems_add(problems, &qp_ragged_row_check, row->line,
                        ngettext("this row has %d height, but the board's width is %d; write one "
                                 "digit for each cell",
                                 "this row has %d heights, but the board's width is %d; write one "
                                 "digit for each cell",
                                 (gulong)count),
                        count, width);
}

static void read_heights(const QpRecord *parent, QpBoard *board, QpProblems *problems)
{
    g_autoptr(GPtrArray) found = children_of(parent, &qp_heights_type);
    if (found->len == 0)
        return;

    const QpRecord *heights = found->pdata[0];
    int n_rows = (int)qp_record_n_children(heights);
    int n_needed = qp_board_grid(board).height;

    for (guint i = 1; i < found->len; i++) {
        qp_problems_add(problems, &qp_bad_structure_check, ((QpRecord *)found->pdata[i])->line,
                        _("the board already has <heights>, on line %d"), heights->line);
    }
    if (n_rows != n_needed) {
        qp_problems_add(problems, &qp_bad_structure_check, heights->line,
                        ngettext("<heights> has %d <row>, but the board has %d",
                                 "<heights> has %d <row>s, but the board has %d", (gulong)n_rows),
                        n_rows, n_needed);
    }
    for (int y = 0; y < MIN(n_rows, n_needed); y++) {
        QpRecord *row = heights->children->pdata[y];
        read_height_row(row, y, board, problems);
        qp_record_set_string(&row->text, NULL);
    }
}

static QpBoard *read_board(const QpBoardAttributes *attributes, QpProblems *problems)
{
    g_autoptr(GPtrArray) rows = children_of(&attributes->record, &qp_row_type);
    QpGrid grid = {(QpGridKind)attributes->grid, measure_rows(rows, problems), (int)rows->len};
    if (grid.width == 0) {
        qp_problems_add(problems, &qp_bad_structure_check, attributes->record.line,
                        _("the board needs at least one <row> with one cell"));
    }
    if (grid.width <= 0)
        return NULL;

    QpBoard *board = qp_board_new(grid, QP_NO_TERRAIN);
    gunichar symbols[QP_MAX_BOARD_SIDE];
    for (int y = 0; y < grid.height; y++) {
        QpRecord *row = rows->pdata[y];
        const char *cursor = row->text;
        for (int x = 0; x < grid.width; x++)
            symbols[x] = next_symbol(&cursor);
        qp_board_set_row(board, y, symbols);
        qp_record_set_string(&row->text, NULL);
    }
    read_heights(&attributes->record, board, problems);
    return board;
}

static QpRecord *find_only_board(const QpRecord *root, QpProblems *problems)
{
    g_autoptr(GPtrArray) boards = children_of(root, &qp_board_attributes_type);
    if (boards->len == 0) {
        qp_problems_add(problems, &qp_bad_structure_check, root->line,
                        _("the level has no <board>"));
        return NULL;
    }

    QpRecord *first = boards->pdata[0];
    for (guint i = 1; i < boards->len; i++) {
        qp_problems_add(problems, &qp_bad_structure_check, ((QpRecord *)boards->pdata[i])->line,
                        _("the level already has a <board>, on line %d"), first->line);
    }
    return first;
}

/* Moves children to the level's sections. Only the <theme> stays with its parent. */
static void move_children(QpRecord *parent, QpLevel *level)
{
    g_autoptr(GPtrArray) children = g_steal_pointer(&parent->children);
    for (guint i = 0; children != NULL && i < children->len; i++) {
        const QpRecord *child = children->pdata[i];
        if (qp_as_theme(child) != NULL) {
            parent->children = qp_record_array_new();
            g_ptr_array_add(parent->children, qp_record_ref(child));
        } else if (child->type != &qp_board_attributes_type) {
            qp_level_append(level, qp_record_ref(child));
        }
    }
}

static QpLevel *assemble(QpRecord *root, QpRecord *board_attributes, QpBoard *board)
{
    QpLevelAttributes *attributes = (QpLevelAttributes *)qp_record_ref(root);
    if (attributes->rules != NULL)
        qp_record_set_string(&attributes->rules, qp_game_type_find(attributes->rules, NULL)->id);

    QpLevel *level =
        qp_level_new(attributes, (QpBoardAttributes *)qp_record_ref(board_attributes), board);
    move_children(board_attributes, level);
    move_children(root, level);
    return level;
}

static void check_version(const QpLevelAttributes *attributes, QpProblems *problems)
{
    if (attributes->format < 1) {
        qp_problems_add(problems, &qp_bad_value_check, attributes->record.line,
                        _("there is no format %d; write format=\"1\""), attributes->format);
    }
}

QpLevel *qp_level_read(GBytes *bytes, QpProblems *problems)
{
    guint earlier_errors = problems->errors;
    g_autoptr(QpRecord) root = qp_records_read(bytes, choose_root, problems);
    if (root == NULL)
        return NULL;

    check_version((const QpLevelAttributes *)root, problems);
    if (root->type == &qp_library_type) {
        g_autoptr(QpRecord) no_board = qp_record_new(&qp_board_attributes_type);
        return problems->errors > earlier_errors
                   ? NULL
                   : assemble(root, no_board,
                              qp_board_new((QpGrid){QP_GRID_SQUARE, 1, 1}, QP_NO_TERRAIN));
    }

    QpRecord *attributes = find_only_board(root, problems);
    g_autoptr(QpBoard) board =
        attributes != NULL ? read_board((const QpBoardAttributes *)attributes, problems) : NULL;
    qp_problems_sort_by_line(problems);
    if (board == NULL || problems->errors > earlier_errors)
        return NULL;
    return assemble(root, attributes, g_steal_pointer(&board));
}

static QpRecord *in_users_words(const QpRecord *record, gpointer unused)
{
    return qp_record_localise(record);
}

QpLevel *qp_level_load_builtin(const char *path)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GBytes) bytes = qp_builtin_read(path);
    QpLevel *level = bytes != NULL ? qp_level_read(bytes, problems) : NULL;

    if (level == NULL)
        g_error("The built-in level %s is missing or broken", path);

    g_autofree char *folder = g_path_get_dirname(path);
    while (qp_level_count(level, QP_SECTION_INCLUDES) > 0) {
        const QpInclude *include = (const QpInclude *)qp_level_get(level, QP_SECTION_INCLUDES, 0);
        g_autofree char *target = g_canonicalize_filename(include->href, folder);
        g_autoptr(QpLevel) library = qp_level_load_builtin(target);
        for (guint i = 0; i < qp_level_count(library, QP_SECTION_DEFINITIONS); i++)
            qp_level_append(level, qp_record_ref(qp_level_get(library, QP_SECTION_DEFINITIONS, i)));
        qp_level_remove(level, QP_SECTION_INCLUDES, 0);
    }
    qp_level_set_attributes(
        level, (QpLevelAttributes *)in_users_words(&qp_level_attributes(level)->record, NULL));
    for (QpSection section = 0; section < QP_N_SECTIONS; section++)
        qp_level_map(level, section, in_users_words, NULL);
    return level;
}

static bool judge_root(gpointer data, const QpXmlTag *root)
{
    static const char *const roots[] = {"level", "library", "game", NULL};
    *(bool *)data =
        root->namespace_uri == NULL && g_strv_contains(roots, root->name) &&
        (qp_xml_attribute(root, "format") != NULL || qp_xml_attribute(root, "rules") != NULL);
    return false;
}

bool qp_file_is_qipan_xml(GBytes *bytes)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    bool ours = false;
    qp_xml_stream(bytes, &(QpXmlHandler){.open = judge_root}, &ours, ignored);
    return ours;
}
