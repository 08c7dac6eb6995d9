#include "formats/tiled/objects.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/tiled/walls.h"
#include "model/cells.h"
#include "model/elements.h"

typedef struct {
    QpRecord *record;
    GArray *cells;
} Zone;

typedef struct {
    QpTmxSources *sources;
    const QpTmxLayout *layout;
    QpTmxTileGrid *tile_grid;
    QpBox box;
    GPtrArray *records; /* the pieces and goals */
    GPtrArray *zones;   /* Zone */
    GHashTable *zones_by_id;
} Placer;

static void free_zone(gpointer data)
{
    Zone *zone = data;

    qp_record_unref(zone->record);
    g_array_unref(zone->cells);
    g_free(zone);
}

/* Returns a tile's cell on the board, or QP_NO_CELL if it is outside. */
static QpCell cell_of(const Placer *self, QpCell tile)
{
    QpCell cell = qp_tmx_cell_of(self->layout, tile);
    return qp_box_contains(self->box, cell)
               ? (QpCell){cell.x - self->box.min.x, cell.y - self->box.min.y}
               : QP_NO_CELL;
}

/* Returns the node that problems with an item are reported at. */
static const QpXmlNode *place_of(const QpTmxItem *item)
{
    return item->object != NULL ? item->object : item->layer;
}

static void apply_properties(Placer *self, const QpTmxItem *item, QpRecord *record)
{
    static const char *const of_units[] = {"knows", "status", "name", NULL};
    static const char *const of_zones[] = {"id", NULL};
    const char *const *known = record->type == &qp_zone_type ? of_zones : NULL;

    qp_tmx_item_apply_properties(item, self->sources, record,
                                 record->type == &qp_unit_type ? of_units : known);
    qp_tmx_item_warn_of_defaults(item, self->sources, record->type);
}

/*
 * Adds skills from words such as "blast" or "blast#false", where "#" introduces the second field.
 */
static void add_skill_refs(Placer *self, const QpTmxItem *item, const QpRecordType *type,
                           QpRecord *unit)
{
    const char *text = qp_tmx_item_property(item, type->element);
    g_auto(GStrv) words = g_strsplit_set(text != NULL ? text : "", " \n", -1);

    for (char **word = words; *word != NULL; word++) {
        g_auto(GStrv) parts = g_strsplit(*word, "#", 2);
        g_autoptr(QpRecord) skill_ref = qp_record_new(type);
        g_autoptr(GError) error = NULL;
        for (int i = 0;
             parts[i] != NULL && qp_record_parse(skill_ref, &type->fields[i], parts[i], &error);)
            i++;
        if (error != NULL)
            qp_tmx_warn_left_out(self->sources, place_of(item),
                                 _("\"%s\" in the property \"%s\" is left out: %s"), *word,
                                 type->element, error->message);
        else if (parts[0] != NULL)
            g_ptr_array_add(unit->children, g_steal_pointer(&skill_ref));
    }
}

static void fill_in(char **slot, const char *text, const char *fallback)
{
    g_autofree char *id = qp_text_as_id(text, fallback);

    if (*slot == NULL)
        qp_record_set_string(slot, id);
}

static void place_piece(Placer *self, const QpTmxItem *item, const char *name, QpCell tile)
{
    const QpRecordType *type = qp_tmx_item_record_type(item);
    QpCell at = cell_of(self, tile);
    if (!qp_cell_is_set(at)) {
        qp_tmx_warn_left_out(self->sources, place_of(item), _("a %s outside the map is left out"),
                             type->element);
        return;
    }

    const QpField *side = qp_record_type_find_field(type, "side");
    QpRecord *record = qp_record_new(type);
    ((QpPlaced *)record)->at = at;
    apply_properties(self, item, record);
    if (type == &qp_unit_type) {
        record->children = qp_record_array_new();
        fill_in(&((QpUnit *)record)->card, name != NULL ? name : qp_tmx_item_property(item, "name"),
                "unit");
        fill_in(&((QpUnit *)record)->side, NULL, "blue");
        add_skill_refs(self, item, &qp_knows_type, record);
        add_skill_refs(self, item, &qp_status_type, record);
    } else if (side != NULL && !qp_record_has(record, side)) {
        g_autofree char *id = qp_text_as_id(name, "blue");
        qp_record_set_plain_text(record, side->name, id);
    }
    g_ptr_array_add(self->records, record);
    if (self->records->len > QP_MAX_PIECES)
        qp_xml_node_report(place_of(item), qp_tmx_sources_problems(self->sources), &qp_limit_check,
                           _("the map has more than the limit of %d pieces"), QP_MAX_PIECES);
}

/*
 * Finds or creates the zone for an item. An unnamed item uses its property "id", or the name of its
 * layer if that has the class "zone".
 */
static Zone *zone_for(Placer *self, const QpTmxItem *item, const char *name)
{
    name = name != NULL ? name : qp_tmx_item_property(item, "id");
    if (name == NULL &&
        qp_tmx_item_record_type(&(QpTmxItem){.layer = item->layer}) == &qp_zone_type)
        name = qp_tmx_name_of(item->layer);

    g_autofree char *id = qp_text_as_id(name, "zone");
    Zone *zone = g_hash_table_lookup(self->zones_by_id, id);
    if (zone == NULL) {
        zone = g_memdup2(&(Zone){qp_record_new(&qp_zone_type), qp_cells_new()}, sizeof *zone);
        qp_record_set_string(&((QpNamed *)zone->record)->id, id);
        g_ptr_array_add(self->zones, zone);
        g_hash_table_insert(self->zones_by_id, g_steal_pointer(&id), zone);
    }
    apply_properties(self, item, zone->record);
    return zone;
}

/* Returns false for a tile outside the board. */
static bool add_to_zone(const Placer *self, Zone *zone, QpCell tile)
{
    QpCell cell = cell_of(self, tile);

    if (qp_cell_is_set(cell))
        g_array_append_val(zone->cells, cell);
    if (zone->cells->len > 2 * qp_box_area(self->box))
        qp_cells_sort_unique(zone->cells);
    return qp_cell_is_set(cell);
}

static void place_zone(Placer *self, const QpTmxObject *object)
{
    Zone *zone = zone_for(self, &object->item, qp_tmx_object_name(object));
    g_autoptr(GArray) tiles = qp_tmx_tiles_of_object(self->layout, object, &self->tile_grid->work);
    bool is_on_board = false;

    for (guint i = 0; i < tiles->len; i++)
        is_on_board |= add_to_zone(self, zone, g_array_index(tiles, QpCell, i));
    if (!is_on_board)
        qp_tmx_warn_left_out(self->sources, object->item.object,
                             _("a %s outside the map is left out"), qp_zone_type.element);
}

/* Returns false if the object is not an obstacle. */
static bool place_wall(Placer *self, const QpTmxObject *object)
{
    g_autoptr(GArray) tiles =
        qp_tmx_walls_of_object(self->sources, self->layout, object, &self->tile_grid->work);
    if (tiles->len == 0)
        return false;

    for (guint i = 0; i < tiles->len; i++)
        qp_tmx_tile_grid_block(self->tile_grid,
                               qp_tmx_cell_of(self->layout, g_array_index(tiles, QpCell, i)));
    qp_tmx_item_apply_properties(&object->item, self->sources, NULL, NULL);
    if (object->gid != 0)
        qp_tmx_warn_left_out(self->sources, object->item.object,
                             _("the pictures of the obstacles in \"%s\" are left out"),
                             qp_tmx_name_of(object->item.layer));
    return true;
}

static void leave_out_object(Placer *self, const QpTmxItem *item)
{
    if (qp_tmx_item_class(item) != NULL)
        qp_tmx_warn_left_out(self->sources, item->object,
                             _("objects of the class \"%s\" are left out"),
                             qp_tmx_item_class(item));
    else
        qp_tmx_warn_left_out(
            self->sources, item->object,
            _("objects without a class in \"%s\" are left out; the classes are unit, "
              "crate, goal, zone, pusher, disc, block and wall"),
            qp_tmx_name_of(item->layer));
}

static void place_object(Placer *self, const QpTmxLayer *layer, const QpXmlNode *node)
{
    g_auto(QpTmxObject) object =
        qp_tmx_object_read(self->sources, self->layout, node, qp_matrix_translation(layer->offset));
    const QpRecordType *type = qp_tmx_item_record_type(&object.item);

    if (type == &qp_zone_type)
        place_zone(self, &object);
    else if (type != NULL)
        place_piece(self, &object.item, qp_tmx_object_name(&object),
                    qp_tmx_tile_at(self->layout, object.foot));
    else if (!place_wall(self, &object))
        leave_out_object(self, &object.item);
    qp_tmx_check_work(self->tile_grid->work, node, qp_tmx_sources_problems(self->sources));
}

/* Places the piece tiles of one layer, from `first`. Returns where the next layer's begin. */
static guint place_tiles(Placer *self, guint32 layer, guint first)
{
    g_autoptr(GHashTable) zones_by_gid = g_hash_table_new(NULL, NULL);
    const GArray *tiles = self->tile_grid->piece_tiles;
    guint i = first;

    for (; i < tiles->len && g_array_index(tiles, QpTmxPieceTile, i).layer == layer &&
           qp_tmx_sources_problems(self->sources)->errors == 0;
         i++) {
        QpTmxPieceTile painted = g_array_index(tiles, QpTmxPieceTile, i);
        QpTmxItem item = qp_tmx_tile_grid_item(self->tile_grid, self->sources, layer, painted.gid);
        Zone *zone = g_hash_table_lookup(zones_by_gid, GUINT_TO_POINTER(painted.gid));
        if (zone == NULL && qp_tmx_item_record_type(&item) == &qp_zone_type) {
            zone = zone_for(self, &item, NULL);
            g_hash_table_insert(zones_by_gid, GUINT_TO_POINTER(painted.gid), zone);
        }
        if (zone != NULL)
            add_to_zone(self, zone, painted.tile);
        else
            place_piece(self, &item, NULL, painted.tile);
    }
    return i;
}

static void finish_zones(Placer *self)
{
    for (guint i = 0; i < self->zones->len; i++) {
        const Zone *zone = self->zones->pdata[i];
        g_autofree char *cells = qp_cells_format(qp_cells_sort_unique(zone->cells));
        qp_record_set_string(&((QpZone *)zone->record)->cells, cells);
        if (zone->cells->len > 0)
            g_ptr_array_add(self->records, qp_record_ref(zone->record));
    }
}

GPtrArray *qp_tmx_place_objects(QpTmxSources *sources, const QpTmxLayout *layout,
                                QpTmxTileGrid *tile_grid, QpBox box)
{
    g_autoptr(GPtrArray) records = qp_record_array_new();
    g_autoptr(GPtrArray) zones = g_ptr_array_new_with_free_func(free_zone);
    g_autoptr(GHashTable) zones_by_id =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    QpProblems *problems = qp_tmx_sources_problems(sources);
    Placer self = {sources, layout, tile_grid, box, records, zones, zones_by_id};

    for (guint i = 0, next_tile = 0; i < tile_grid->layers->len; i++) {
        const QpTmxLayer *layer = &g_array_index(tile_grid->layers, QpTmxLayer, i);
        next_tile = place_tiles(&self, i, next_tile);
        for (const QpXmlNode *node = qp_xml_node_child(layer->node, "object");
             node != NULL && problems->errors == 0; node = qp_xml_node_next(node))
            place_object(&self, layer, node);
    }
    if (problems->errors > 0)
        return NULL;
    finish_zones(&self);
    return g_steal_pointer(&records);
}
