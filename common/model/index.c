#include "model/index.h"

#include "base/file.h"

enum {
    N_ASCII = 128,
};

typedef struct {
    const QpRecordType *type;
    GPtrArray *records;
    GHashTable *positions; /* id → position + 1 */
} Table;

struct QpIndex {
    GArray *tables;
    const char *path;
    GHashTable *legend;          /* symbol → QpLegend */
    int ascii_terrains[N_ASCII]; /* a cache for the usual symbols */
};

static Table *find_table(const QpIndex *self, const QpRecordType *type)
{
    for (guint i = 0; i < self->tables->len; i++) {
        Table *table = &g_array_index(self->tables, Table, i);
        if (table->type == type)
            return table;
    }
    return NULL;
}

static void clear_table(gpointer data)
{
    Table *table = data;
    g_hash_table_unref(table->positions);
    g_ptr_array_unref(table->records);
}

static void add_section(QpIndex *self, const QpLevel *level, QpSection section)
{
    for (guint i = 0; i < qp_level_count(level, section); i++) {
        const QpRecord *record = qp_level_get(level, section, i);
        const char *id = qp_record_id(record);
        if (id == NULL)
            continue;

        Table *table = find_table(self, record->type);
        if (table == NULL) {
            Table fresh = {record->type, qp_record_array_new(),
                           g_hash_table_new(g_str_hash, g_str_equal)};
            g_array_append_val(self->tables, fresh);
            table = &g_array_index(self->tables, Table, self->tables->len - 1);
        }
        if (!g_hash_table_contains(table->positions, id)) {
            g_ptr_array_add(table->records, qp_record_ref(record));
            g_hash_table_insert(table->positions, (char *)id,
                                GUINT_TO_POINTER(table->records->len));
        }
    }
}

static int look_up_terrain(const QpIndex *self, gunichar symbol)
{
    const QpLegend *legend = qp_index_legend(self, symbol);
    return legend != NULL ? qp_index_find(self, &qp_terrain_type, legend->terrain) : -1;
}

QpIndex *qp_index_new(const QpLevel *level)
{
    QpIndex *self = g_new(QpIndex, 1);
    self->path = qp_level_path(level);
    self->tables = g_array_new(FALSE, FALSE, sizeof(Table));
    g_array_set_clear_func(self->tables, clear_table);
    for (QpSection section = 0; section < QP_N_SECTIONS; section++)
        add_section(self, level, section);

    self->legend = g_hash_table_new_full(NULL, NULL, NULL, qp_destroy_record);
    for (guint i = qp_level_count(level, QP_SECTION_LEGEND); i-- > 0;) {
        const QpLegend *legend = (const QpLegend *)qp_level_get(level, QP_SECTION_LEGEND, i);
        g_hash_table_insert(self->legend, GUINT_TO_POINTER(legend->symbol),
                            qp_record_ref(&legend->record));
    }
    for (gunichar symbol = 0; symbol < N_ASCII; symbol++)
        self->ascii_terrains[symbol] = look_up_terrain(self, symbol);
    return self;
}

void qp_index_free(QpIndex *self)
{
    g_hash_table_unref(self->legend);
    g_array_unref(self->tables);
    g_free(self);
}

int qp_index_count(const QpIndex *self, const QpRecordType *type)
{
    const Table *table = find_table(self, type);
    return table != NULL ? (int)table->records->len : 0;
}

const QpRecord *qp_index_record(const QpIndex *self, const QpRecordType *type, int position)
{
    const Table *table = find_table(self, type);
    g_assert(table != NULL && (guint)position < table->records->len);
    return table->records->pdata[position];
}

int qp_index_find(const QpIndex *self, const QpRecordType *type, const char *id)
{
    const Table *table = find_table(self, type);
    return table != NULL && id != NULL
               ? GPOINTER_TO_INT(g_hash_table_lookup(table->positions, id)) - 1
               : -1;
}

const QpRecord *qp_index_look_up(const QpIndex *self, const QpRecordType *type, const char *id)
{
    int position = qp_index_find(self, type, id);
    return position >= 0 ? qp_index_record(self, type, position) : NULL;
}

const QpRecordType *qp_index_target_of(const QpIndex *self, const QpField *field)
{
    return qp_index_count(self, field->or_to) > qp_index_count(self, field->refers_to)
               ? field->or_to
               : field->refers_to;
}

const char **qp_index_ids(const QpIndex *self, const QpRecordType *type)
{
    int count = qp_index_count(self, type);
    const char **ids = g_new0(const char *, count + 1);
    for (int i = 0; i < count; i++)
        ids[i] = qp_record_id(qp_index_record(self, type, i));
    return ids;
}

char *qp_index_locate(const QpIndex *self, const QpRecord *record, const char *href)
{
    const char *file = record->file != NULL ? record->file : self->path;
    return file != NULL && !g_path_is_absolute(href) ? qp_file_resolve(file, href) : NULL;
}

const QpLegend *qp_index_legend(const QpIndex *self, gunichar symbol)
{
    return g_hash_table_lookup(self->legend, GUINT_TO_POINTER(symbol));
}

int qp_index_terrain_of(const QpIndex *self, gunichar symbol)
{
    return symbol < N_ASCII ? self->ascii_terrains[symbol] : look_up_terrain(self, symbol);
}

bool qp_index_is_passable(const QpIndex *self, gunichar symbol)
{
    int terrain = qp_index_terrain_of(self, symbol);
    return terrain >= 0 &&
           qp_as_terrain(qp_index_record(self, &qp_terrain_type, terrain))->passable;
}

typedef struct {
    const QpIndex *index;
    const QpBoard *board;
    int height;
} WalkableCells;

static bool is_walkable(QpCell cell, gconstpointer data)
{
    const WalkableCells *cells = data;
    return qp_index_is_passable(cells->index, qp_board_get(cells->board, cell)) &&
           qp_board_height(cells->board, cell) == cells->height;
}

GArray *qp_index_flood(const QpIndex *self, const QpBoard *board, QpCell start)
{
    return qp_grid_flood(qp_board_grid(board), start, is_walkable,
                         &(WalkableCells){self, board, qp_board_height(board, start)});
}
