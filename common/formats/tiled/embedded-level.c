#include "formats/tiled/embedded-level.h"

#include "base/i18n.h"
#include "base/text.h"
#include "formats/level-file.h"
#include "formats/record-writer.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/tmx.h"
#include "model/cells.h"
#include "model/heights.h"
#include "model/translation.h"

#include <string.h>

static bool is_plain(const QpRecord *record, gconstpointer data)
{
    return !qp_record_has_foreign_xml(record);
}

/* Returns whether a row of the board, or its row of heights, has a comment. */
static bool row_has_comment(const QpLevel *level, guint y)
{
    const QpRecord *heights = qp_level_heights_record(level);

    return (y < qp_level_count(level, QP_SECTION_ROWS) &&
            qp_record_has_foreign_xml(qp_level_get(level, QP_SECTION_ROWS, y))) ||
           (heights != NULL && y < qp_record_n_children(heights) &&
            qp_record_has_foreign_xml(heights->children->pdata[y]));
}

/* Returns how many rows must be embedded to include every row that has a comment. */
static int count_embedded_rows(const QpLevel *level)
{
    int count = qp_level_grid(level).height;

    while (count > 1 && !row_has_comment(level, (guint)count - 1))
        count--;
    return count;
}

char *qp_tmx_write_embedded_level(const QpLevel *level, const char *folder)
{
    const char *home = qp_level_path(level);
    g_autofree char *from = home != NULL ? g_path_get_dirname(home) : g_strdup(folder);
    g_autoptr(QpLevel) rest = qp_level_rebased(level, from, folder);
    QpGrid grid = {qp_level_grid(level).kind, 1, count_embedded_rows(level)};

    qp_level_remove_if(rest, QP_SECTION_PIECES, is_plain, NULL);
    qp_level_set_board(rest, qp_board_new(grid, QP_NO_TERRAIN));

    g_autoptr(GBytes) bytes = qp_level_write(rest);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

QpLevel *qp_tmx_read_embedded_level(QpTmxSources *sources, const char *path,
                                    const char *destination)
{
    const QpXmlNode *map = qp_tmx_sources_map(sources);
    const char *xml = qp_tmx_property(map, QP_TMX_LEVEL_PROPERTY);
    if (xml == NULL)
        return NULL;

    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(QpProblems) faults = qp_problems_new();
    g_autoptr(QpLevel) level = qp_level_read(bytes, faults);
    if (level == NULL || !qp_level_has_board(level)) {
        qp_tmx_warn_left_out(
            sources, map, _("the property \"%s\" is left out: %s"), QP_TMX_LEVEL_PROPERTY,
            level == NULL ? qp_problems_get(faults, 0)->message : _("it is no level"));
        return NULL;
    }

    g_autofree char *from = g_path_get_dirname(path);
    g_autofree char *to = g_path_get_dirname(destination);
    QpLevel *moved = qp_level_rebased(level, from, to);
    qp_level_link(moved, destination, NULL);
    return moved;
}

/*
 * Returns a key that identifies a record by its id, or else its cell. Returns NULL for a record
 * that maps do not show.
 */
static char *key_of(const QpRecord *record)
{
    const QpPlaced *placed = qp_as_placed(record);

    if (placed == NULL && qp_as_zone(record) == NULL)
        return NULL;
    if (placed == NULL || qp_record_id(record) != NULL)
        return g_strconcat(record->type->element, " ", qp_record_id(record), NULL);
    return g_strdup_printf("%s %d,%d", record->type->element, placed->at.x, placed->at.y);
}

typedef struct {
    QpTmxSources *sources;
    QpGrid grid;
    GHashTable *unmatched; /* key → the first record of the map that has it */
    GHashTable *matched;   /* records of the map */
} Merge;

static char *cells_on_board(const QpZone *zone, QpGrid grid)
{
    g_autoptr(GArray) cells = qp_cells_expand(zone->cells, grid);
    return qp_cells_format(cells);
}

static void take_comments(const QpRecord *embedded, QpRecord *record)
{
    if (embedded->foreign_xml != NULL && record->foreign_xml == NULL)
        record->foreign_xml = qp_foreign_xml_ref(embedded->foreign_xml);
    for (guint i = 0; i < qp_record_n_children(embedded); i++) {
        for (guint j = 0; j < qp_record_n_children(record); j++) {
            if (qp_record_equal(embedded->children->pdata[i], record->children->pdata[j]))
                take_comments(embedded->children->pdata[i], record->children->pdata[j]);
        }
    }
}

/* Restores outdated translations, which an exported map does not show. */
static void take_outdated_translations(const QpRecord *embedded, QpRecord *record)
{
    for (guint i = 0; i < qp_record_n_translations(embedded); i++) {
        const QpTranslation *translation = embedded->translations->pdata[i];
        if (!translation->outdated ||
            qp_record_translation(record, "name", translation->language) != NULL)
            continue;
        if (record->translations == NULL)
            record->translations = qp_record_array_new();
        g_ptr_array_add(record->translations, qp_record_ref(&translation->record));
    }
}

/* Copies to the map's record what only the embedded record has. */
static void copy_embedded_details(const Merge *self, const QpRecord *embedded, QpRecord *record)
{
    g_autofree char *cells =
        qp_as_zone(embedded) != NULL ? cells_on_board(qp_as_zone(embedded), self->grid) : NULL;

    take_comments(embedded, record);
    take_outdated_translations(embedded, record);
    if (cells != NULL && g_str_equal(cells, qp_as_zone(record)->cells))
        qp_record_set_string(&((QpZone *)record)->cells, qp_as_zone(embedded)->cells);
}

/*
 * For qp_level_map(): returns the map's version of an embedded record, or NULL if it was deleted.
 */
static QpRecord *merge_record(const QpRecord *embedded, gpointer data)
{
    Merge *self = data;
    g_autofree char *key = key_of(embedded);
    if (key == NULL)
        return qp_record_ref(embedded);

    QpRecord *record = g_hash_table_lookup(self->unmatched, key);
    if (record != NULL) {
        copy_embedded_details(self, embedded, record);
        g_hash_table_remove(self->unmatched, key);
        g_hash_table_add(self->matched, record);
        return qp_record_ref(record);
    }

    /*
     * Keep an empty zone: it never had an object on the map, so it cannot have been deleted there.
     */
    if (qp_as_zone(embedded) != NULL && *qp_text_skip_space(qp_as_zone(embedded)->cells) == '\0')
        return qp_record_ref(embedded);
    if (qp_record_has_foreign_xml(embedded))
        qp_tmx_warn_left_out(
            self->sources, qp_tmx_sources_map(self->sources),
            _("the comments on \"%s\" are left out, since it has been moved or deleted"), key);
    return NULL;
}

void qp_tmx_replace_records(QpTmxSources *sources, QpLevel *level, const GPtrArray *records)
{
    g_autoptr(GHashTable) unmatched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) matched = g_hash_table_new(NULL, NULL);
    Merge self = {sources, qp_level_grid(level), unmatched, matched};

    for (guint i = records->len; i > 0; i--)
        g_hash_table_insert(unmatched, key_of(records->pdata[i - 1]), records->pdata[i - 1]);

    for (guint i = qp_level_count(level, QP_SECTION_ROWS); i > (guint)self.grid.height; i--) {
        if (row_has_comment(level, i - 1))
            qp_tmx_warn_left_out(sources, qp_tmx_sources_map(sources),
                                 _("the comments on rows that the map no longer has are left out"));
        qp_level_remove(level, QP_SECTION_ROWS, i - 1);
    }
    qp_level_move_height_rows(level, 0, self.grid.height);

    /* Only some pieces are embedded, so all pieces take their order from the map. */
    qp_level_map(level, QP_SECTION_PIECES, merge_record, &self);
    qp_level_empty(level, QP_SECTION_PIECES);
    g_hash_table_remove_all(matched);
    qp_level_map(level, QP_SECTION_SCENARIO, merge_record, &self);
    for (guint i = 0; i < records->len; i++) {
        if (!g_hash_table_contains(matched, records->pdata[i]))
            qp_level_append(level, qp_record_ref(records->pdata[i]));
    }
}
