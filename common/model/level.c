#include "model/level.h"

#include "base/i18n.h"
#include "model/assets.h"
#include "model/heights.h"
#include "model/theme.h"

#include <string.h>

/* The records of one section. Copies of a level share it until one of them changes it. */
typedef struct {
    int ref_count; /* atomic */
    GPtrArray *records;

    /* Only QP_SECTION_INCLUDED uses these. */
    QpProblems *problems;
    GPtrArray *library_paths;
    const char *path;
} List;

struct QpLevel {
    QpLevelAttributes *attributes;
    QpBoardAttributes *board_attributes;
    QpBoard *board;
    List *sections[QP_N_SECTIONS];
    const char *rules_id;
    QpRecord *game_theme; /* or NULL */
};

static List *list_new(void)
{
    List *list = g_new(List, 1);
    *list = (List){1, qp_record_array_new()};
    return list;
}

static void list_release(List *list)
{
    if (g_atomic_int_dec_and_test(&list->ref_count)) {
        g_ptr_array_unref(list->records);
        g_clear_pointer(&list->problems, qp_problems_free);
        g_clear_pointer(&list->library_paths, g_ptr_array_unref);
        g_free(list);
    }
}

static GPtrArray *writable(QpLevel *self, QpSection section)
{
    List *shared = self->sections[section];

    if (g_atomic_int_get(&shared->ref_count) > 1) {
        List *own = list_new();
        for (guint i = 0; i < shared->records->len; i++)
            g_ptr_array_add(own->records, qp_record_ref(shared->records->pdata[i]));
        list_release(shared);
        self->sections[section] = own;
    }
    return self->sections[section]->records;
}

QpLevel *qp_level_new(QpLevelAttributes *attributes, QpBoardAttributes *board_attributes,
                      QpBoard *board)
{
    QpLevel *self = g_new0(QpLevel, 1);
    self->attributes = attributes;
    self->board_attributes = board_attributes;
    qp_level_set_board(self, board);
    for (int section = 0; section < QP_N_SECTIONS; section++)
        self->sections[section] = list_new();
    return self;
}

QpLevel *qp_level_new_boardless(QpLevelAttributes *attributes)
{
    return qp_level_new(attributes, (QpBoardAttributes *)qp_record_new(&qp_board_attributes_type),
                        qp_board_new((QpGrid){QP_GRID_SQUARE, 1, 1}, QP_NO_TERRAIN));
}

QpLevel *qp_level_new_library(void)
{
    return qp_level_new_boardless((QpLevelAttributes *)qp_record_new(&qp_library_type));
}

QpLevel *qp_level_copy(const QpLevel *self)
{
    QpLevel *copy = g_memdup2(self, sizeof *self);
    qp_record_ref(&self->attributes->record);
    qp_record_ref(&self->board_attributes->record);
    if (self->game_theme != NULL)
        qp_record_ref(self->game_theme);
    copy->board = qp_board_copy(self->board);
    for (int section = 0; section < QP_N_SECTIONS; section++)
        g_atomic_int_inc(&self->sections[section]->ref_count);
    return copy;
}

void qp_level_free(QpLevel *self)
{
    qp_record_unref(&self->attributes->record);
    qp_record_unref(&self->board_attributes->record);
    g_clear_pointer(&self->game_theme, qp_record_unref);
    qp_board_free(self->board);
    for (int section = 0; section < QP_N_SECTIONS; section++)
        list_release(self->sections[section]);
    g_free(self);
}

bool qp_level_same(const QpLevel *self, const QpLevel *other)
{
    for (QpSection section = 0; section < QP_N_SECTIONS; section++) {
        if (!qp_level_same_section(self, other, section))
            return false;
    }
    return self->attributes == other->attributes && qp_board_same(self->board, other->board);
}

bool qp_level_same_section(const QpLevel *self, const QpLevel *other, QpSection section)
{
    return self->sections[section] == other->sections[section];
}

bool qp_level_same_names(const QpLevel *self, const QpLevel *other)
{
    return qp_level_same_section(self, other, QP_SECTION_DEFINITIONS) &&
           qp_level_same_section(self, other, QP_SECTION_INCLUDED) &&
           qp_level_same_section(self, other, QP_SECTION_SIDES) &&
           qp_level_same_section(self, other, QP_SECTION_SCENARIO);
}

const QpLevelAttributes *qp_level_attributes(const QpLevel *self)
{
    return self->attributes;
}

const QpBoardAttributes *qp_level_board_attributes(const QpLevel *self)
{
    return self->board_attributes;
}

const QpBoard *qp_level_board(const QpLevel *self)
{
    return self->board;
}

QpGrid qp_level_grid(const QpLevel *self)
{
    return qp_board_grid(self->board);
}

const QpProblems *qp_level_include_problems(const QpLevel *self)
{
    return self->sections[QP_SECTION_INCLUDED]->problems;
}

const GPtrArray *qp_level_library_paths(const QpLevel *self)
{
    return self->sections[QP_SECTION_INCLUDED]->library_paths;
}

bool qp_level_names_files(const QpLevel *self)
{
    g_autoptr(GArray) assets = qp_level_list_assets(self, QP_ASSETS_OWN);
    return assets->len > 0 || qp_level_count(self, QP_SECTION_INCLUDES) > 0 ||
           qp_level_is_campaign(self);
}

const char *qp_level_rules_id(const QpLevel *self)
{
    return self->attributes->rules != NULL ? self->attributes->rules : self->rules_id;
}

void qp_level_set_rules_id(QpLevel *self, const char *rules)
{
    self->rules_id = g_intern_string(rules);
}

const QpRecord *qp_level_game_theme(const QpLevel *self)
{
    return self->game_theme;
}

void qp_level_set_game_theme(QpLevel *self, const QpCampaign *campaign, const char *path)
{
    const QpTheme *theme = campaign != NULL ? qp_theme_in(campaign) : NULL;

    g_clear_pointer(&self->game_theme, qp_record_unref);
    if (theme != NULL) {
        self->game_theme = qp_record_copy(&theme->record);
        self->game_theme->file = g_intern_string(path);
    }
}

const char *qp_level_path(const QpLevel *self)
{
    return self->sections[QP_SECTION_INCLUDED]->path;
}

const char *qp_level_title(const QpLevel *self)
{
    const char *title = qp_record_localised_text(&self->attributes->record, "title");
    return title != NULL && *title != '\0' ? title : _("Untitled");
}

guint qp_level_count(const QpLevel *self, QpSection section)
{
    return self->sections[section]->records->len;
}

const QpRecord *qp_level_get(const QpLevel *self, QpSection section, guint index)
{
    return self->sections[section]->records->pdata[index];
}

QpSection qp_section_of(const QpRecordType *type)
{
    if (type == &qp_include_type)
        return QP_SECTION_INCLUDES;
    if (type == &qp_goal_type || type == &qp_zone_type || type == &qp_objective_type ||
        type == &qp_level_event_type || type == &qp_award_type)
        return QP_SECTION_SCENARIO;
    if (type == &qp_legend_type)
        return QP_SECTION_LEGEND;
    if (type == &qp_row_type)
        return QP_SECTION_ROWS;
    if (type == &qp_heights_type)
        return QP_SECTION_HEIGHTS;
    if (type == &qp_side_type)
        return QP_SECTION_SIDES;
    if (type == &qp_solution_type)
        return QP_SECTION_SOLUTIONS;
    return qp_record_type_is_placed(type) ? QP_SECTION_PIECES : QP_SECTION_DEFINITIONS;
}

const QpRecord *qp_level_find(const QpLevel *self, const QpRecordType *type, const char *id)
{
    QpSection last = qp_section_of(type);

    for (QpSection section = last == QP_SECTION_DEFINITIONS ? QP_SECTION_INCLUDED : last;
         section <= last; section++) {
        for (guint i = 0; i < qp_level_count(self, section); i++) {
            const QpRecord *record = qp_level_get(self, section, i);
            if (record->type == type && (id == NULL || g_strcmp0(qp_record_id(record), id) == 0))
                return record;
        }
    }
    return NULL;
}

int qp_level_piece_at(const QpLevel *self, QpCell cell)
{
    for (guint i = qp_level_count(self, QP_SECTION_PIECES); i-- > 0;) {
        if (qp_cell_equal(((const QpPlaced *)qp_level_get(self, QP_SECTION_PIECES, i))->at, cell))
            return (int)i;
    }
    return -1;
}

GArray *qp_level_goals(const QpLevel *self)
{
    GArray *cells = qp_cells_new();
    for (guint i = 0; i < qp_level_count(self, QP_SECTION_SCENARIO); i++) {
        const QpPlaced *goal = qp_as_goal(qp_level_get(self, QP_SECTION_SCENARIO, i));
        if (goal != NULL)
            g_array_append_val(cells, goal->at);
    }
    g_array_sort(cells, qp_cell_compare);
    return cells;
}

int qp_level_line_of_row(const QpLevel *self, int y)
{
    bool in_file = (guint)y < qp_level_count(self, QP_SECTION_ROWS);
    return in_file ? qp_level_get(self, QP_SECTION_ROWS, (guint)y)->line : 0;
}

const QpTerrain *qp_level_terrain_at(const QpLevel *self, QpCell cell)
{
    gunichar symbol = qp_board_get(self->board, cell);

    for (guint i = 0; i < qp_level_count(self, QP_SECTION_LEGEND); i++) {
        const QpLegend *legend = (const QpLegend *)qp_level_get(self, QP_SECTION_LEGEND, i);
        if (legend->symbol == symbol)
            return qp_as_terrain(qp_level_find(self, &qp_terrain_type, legend->terrain));
    }
    return NULL;
}

guint32 qp_level_solution_seed(const QpLevel *self, const QpSolution *solution)
{
    return qp_record_specifies(&solution->record, "seed") ? solution->seed : self->attributes->seed;
}

void qp_level_set_attributes(QpLevel *self, QpLevelAttributes *attributes)
{
    qp_record_unref(&self->attributes->record);
    self->attributes = attributes;
}

QpForeignXml *qp_level_edit_foreign_xml(QpLevel *self)
{
    QpRecord *attributes = qp_record_copy(&qp_level_attributes(self)->record);
    QpForeignXml *shared = attributes->foreign_xml;

    attributes->foreign_xml = shared != NULL ? qp_foreign_xml_copy(shared) : NULL;
    g_clear_pointer(&shared, qp_foreign_xml_unref);
    qp_foreign_xml_ensure(&attributes->foreign_xml);
    qp_level_set_attributes(self, (QpLevelAttributes *)attributes);
    return attributes->foreign_xml;
}

void qp_level_set_board(QpLevel *self, QpBoard *board)
{
    g_clear_pointer(&self->board, qp_board_free);
    self->board = board;

    int kind = (int)qp_board_grid(board).kind;
    if (self->board_attributes->grid != kind) {
        g_autoptr(QpRecord) old = &self->board_attributes->record;
        self->board_attributes = (QpBoardAttributes *)qp_record_copy(old);
        self->board_attributes->grid = kind;
    }
}

void qp_level_set_included(QpLevel *self, const char *path, GPtrArray *definitions,
                           QpProblems *problems, GPtrArray *library_paths)
{
    list_release(self->sections[QP_SECTION_INCLUDED]);
    self->sections[QP_SECTION_INCLUDED] = g_memdup2(
        &(List){1, definitions, problems, library_paths, g_intern_string(path)}, sizeof(List));
}

void qp_level_assign(QpLevel *self, const QpLevel *source)
{
    g_autoptr(QpLevel) spare = qp_level_copy(source);
    QpLevel old = *self;

    *self = *spare;
    *spare = old;
}

void qp_level_share_included(QpLevel *self, const QpLevel *source)
{
    g_atomic_int_inc(&source->sections[QP_SECTION_INCLUDED]->ref_count);
    list_release(self->sections[QP_SECTION_INCLUDED]);
    self->sections[QP_SECTION_INCLUDED] = source->sections[QP_SECTION_INCLUDED];
}

void qp_level_append(QpLevel *self, QpRecord *record)
{
    g_ptr_array_add(writable(self, qp_section_of(record->type)), record);
}

void qp_level_replace(QpLevel *self, guint index, QpRecord *record)
{
    GPtrArray *records = writable(self, qp_section_of(record->type));
    qp_record_unref(records->pdata[index]);
    records->pdata[index] = record;
}

void qp_level_remove(QpLevel *self, QpSection section, guint index)
{
    g_ptr_array_remove_index(writable(self, section), index);
}

void qp_level_empty(QpLevel *self, QpSection section)
{
    if (qp_level_count(self, section) > 0)
        g_ptr_array_set_size(writable(self, section), 0);
}

void qp_level_set_symbol(QpLevel *self, QpCell cell, gunichar symbol)
{
    qp_board_set(self->board, cell, symbol);
}

void qp_level_set_height(QpLevel *self, QpCell cell, int height)
{
    qp_board_set_height(self->board, cell, height);
}

void qp_level_map(QpLevel *self, QpSection section,
                  QpRecord *(*map)(const QpRecord *record, gpointer data), gpointer data)
{
    List *mapped = list_new();
    bool differs = false;

    for (guint i = 0; i < qp_level_count(self, section); i++) {
        QpRecord *record = map(qp_level_get(self, section, i), data);
        differs |= record != qp_level_get(self, section, i);
        if (record != NULL)
            g_ptr_array_add(mapped->records, record);
    }
    list_release(differs ? self->sections[section] : mapped);
    if (differs)
        self->sections[section] = mapped;
}

typedef struct {
    bool (*matches)(const QpRecord *record, gconstpointer data);
    gconstpointer data;
} RemovalFilter;

static QpRecord *keep_unless_matching(const QpRecord *record, gpointer data)
{
    const RemovalFilter *removal = data;
    return removal->matches(record, removal->data) ? NULL : qp_record_ref(record);
}

void qp_level_remove_if(QpLevel *self, QpSection section,
                        bool (*matches)(const QpRecord *record, gconstpointer data),
                        gconstpointer data)
{
    qp_level_map(self, section, keep_unless_matching, &(RemovalFilter){matches, data});
}

void qp_level_remove_record(QpLevel *self, const QpRecord *record)
{
    QpSection section = qp_section_of(record->type);

    for (guint i = qp_level_count(self, section); i-- > 0;) {
        if (qp_level_get(self, section, i) == record)
            qp_level_remove(self, section, i);
    }
}

void qp_level_map_all(QpLevel *self, QpRecord *(*map)(const QpRecord *record, gpointer data),
                      gpointer data)
{
    g_autoptr(QpRecord) old_board_attributes = &self->board_attributes->record;

    self->board_attributes = (QpBoardAttributes *)map(old_board_attributes, data);
    qp_level_set_attributes(self, (QpLevelAttributes *)map(&self->attributes->record, data));
    for (QpSection section = 0; section < QP_N_SECTIONS; section++) {
        if (section != QP_SECTION_INCLUDED)
            qp_level_map(self, section, map, data);
    }
}

bool qp_level_same_play(const QpLevel *self, const QpLevel *other)
{
    QpLevelAttributes attributes = *other->attributes;

    attributes.title = self->attributes->title;
    attributes.author = self->attributes->author;
    attributes.notes = self->attributes->notes;
    attributes.par = self->attributes->par;
    attributes.min_win_rate = self->attributes->min_win_rate;
    attributes.max_win_rate = self->attributes->max_win_rate;
    for (QpSection section = 0; section < QP_SECTION_SOLUTIONS; section++) {
        if (!qp_level_same_section(self, other, section))
            return false;
    }
    return qp_record_equal(&self->attributes->record, &attributes.record) &&
           qp_board_same(qp_level_board(self), qp_level_board(other));
}
