#include "formats/tiled/objects.h"

#include "base/bounds.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/tiled/figure.h"
#include "model/cells.h"

enum {
    MOST_WORK = 8 * QP_MAX_BOARD_SIDE * QP_MAX_BOARD_SIDE, /* in cells tried for zones */
};

static const QpRecordType *const classes[] = {&qp_unit_type, &qp_crate_type,  &qp_goal_type,
                                              &qp_zone_type, &qp_pusher_type, &qp_disc_type,
                                              &qp_block_type};

typedef struct {
    QpRecord *record;
    GArray *cells;
} Zone;

typedef struct {
    QpTmxSources *sources;
    const QpTmxLayout *layout;
    QpBox box;
    QpLevel *level;
    GPtrArray *zones; /* Zone */
    GHashTable *zones_by_id;
    gint64 work;
    int n_placed;
} Placer;

static void free_zone(gpointer data)
{
    Zone *zone = data;

    qp_record_unref(zone->record);
    g_array_unref(zone->cells);
    g_free(zone);
}

/* QP_NO_CELL outside the board. */
static QpCell cell_of(const Placer *self, QpCell tile)
{
    QpCell cell = qp_tmx_cell_of(self->layout, tile);
    return qp_box_contains(self->box, cell)
               ? (QpCell){cell.x - self->box.min.x, cell.y - self->box.min.y}
               : QP_NO_CELL;
}

static void apply_properties(Placer *self, const QpTmxObject *object, QpRecord *record)
{
    const QpXmlNode *const nodes[] = {object->tile.tile, object->template, object->node};

    for (gsize i = 0; i < G_N_ELEMENTS(nodes); i++)
        qp_tmx_apply_properties(
            self->sources, nodes[i], record,
            record->type == &qp_unit_type ? (const char *[]){"knows", "status", NULL} : NULL);
}

/* Words such as "blast" or "blast#false": a skill, and then the knack's other field. */
static void add_knacks(Placer *self, const QpTmxObject *object, const QpRecordType *type,
                       QpRecord *unit)
{
    const char *text = qp_tmx_object_property(object, type->element);
    g_auto(GStrv) words = g_strsplit_set(text != NULL ? text : "", " \n", -1);

    for (char **word = words; *word != NULL; word++) {
        g_auto(GStrv) parts = g_strsplit(*word, "#", 2);
        g_autoptr(QpRecord) knack = qp_record_new(type);
        g_autoptr(GError) error = NULL;
        for (int i = 0;
             parts[i] != NULL && qp_record_parse(knack, &type->fields[i], parts[i], &error);)
            i++;
        if (error != NULL)
            qp_tmx_leave_out(self->sources, object->node,
                             _("\"%s\" in the property \"%s\" is left out: %s"), *word,
                             type->element, error->message);
        else if (parts[0] != NULL)
            g_ptr_array_add(unit->children, g_steal_pointer(&knack));
    }
}

static void fill_in(char **slot, const char *text, const char *usual)
{
    g_autofree char *id = qp_text_as_id(text, usual);

    if (*slot == NULL)
        qp_record_set_string(slot, id);
}

static void place_piece(Placer *self, const QpTmxObject *object, const QpRecordType *type)
{
    QpCell at = cell_of(self, qp_tmx_tile_at(self->layout, qp_tmx_object_foot(object)));
    if (!qp_cell_is_set(at)) {
        qp_tmx_leave_out(self->sources, object->node, _("a %s outside the map is left out"),
                         type->element);
        return;
    }

    QpRecord *record = qp_record_new(type);
    ((QpPlaced *)record)->at = at;
    apply_properties(self, object, record);
    if (type == &qp_unit_type) {
        record->children = qp_record_array_new();
        fill_in(&((QpUnit *)record)->card, qp_tmx_object_get(object, "name"), "unit");
        fill_in(&((QpUnit *)record)->side, NULL, "blue");
        add_knacks(self, object, &qp_knows_type, record);
        add_knacks(self, object, &qp_status_type, record);
    } else if (type == &qp_disc_type) {
        fill_in(&((QpDisc *)record)->side, qp_tmx_object_get(object, "name"), "blue");
    }
    self->n_placed++;
    qp_level_append(self->level, record);
}

static Zone *zone_for(Placer *self, const QpTmxObject *object)
{
    g_autofree char *id = qp_text_as_id(qp_tmx_object_get(object, "name"), "zone");
    Zone *zone = g_hash_table_lookup(self->zones_by_id, id);

    if (zone == NULL) {
        zone = g_memdup2(&(Zone){qp_record_new(&qp_zone_type), qp_cells_new()}, sizeof *zone);
        qp_record_set_string(&((QpNamed *)zone->record)->id, id);
        g_ptr_array_add(self->zones, zone);
        g_hash_table_insert(self->zones_by_id, g_steal_pointer(&id), zone);
    }
    apply_properties(self, object, zone->record);
    return zone;
}

static void add_traced(Placer *self, const QpTmxObject *object, GArray *cells)
{
    g_autoptr(GArray) tiles = qp_tmx_object_trace(object, &self->work, MOST_WORK);

    for (guint i = 0; i < tiles->len; i++) {
        QpCell cell = cell_of(self, g_array_index(tiles, QpCell, i));
        if (qp_cell_is_set(cell))
            g_array_append_val(cells, cell);
    }
}

static void add_covered(Placer *self, const QpTmxObject *object, GArray *cells)
{
    QpBox tiles = qp_tmx_object_tiles(object);

    self->work += (gint64)MIN(qp_box_area(tiles), MOST_WORK + 1) * (1 + object->corners->len / 8);
    for (QpCell tile = tiles.min; tile.y <= tiles.max.y && self->work <= MOST_WORK; tile.y++) {
        for (tile.x = tiles.min.x; tile.x <= tiles.max.x; tile.x++) {
            QpCell cell = cell_of(self, tile);
            if (qp_cell_is_set(cell) &&
                qp_tmx_object_covers(object, qp_tmx_centre_of(self->layout, tile)))
                g_array_append_val(cells, cell);
        }
    }
}

/* An object that is too small to cover the centre of any cell has the one that it is on. */
static void add_to_zone(Placer *self, const QpTmxObject *object)
{
    GArray *cells = zone_for(self, object)->cells;
    guint before = cells->len;

    (object->is_line ? add_traced : add_covered)(self, object, cells);
    QpCell own = cell_of(self, qp_tmx_tile_at(self->layout, qp_tmx_object_foot(object)));
    if (cells->len == before && qp_cell_is_set(own))
        g_array_append_val(cells, own);
    if (cells->len == before)
        qp_tmx_leave_out(self->sources, object->node, _("a %s outside the map is left out"),
                         qp_zone_type.element);
    if (cells->len > 2 * qp_box_area(self->box))
        qp_cells_tidy(cells);
}

static void place_object(Placer *self, const QpTmxLayer *layer, const QpXmlNode *node)
{
    g_auto(QpTmxObject) object =
        qp_tmx_object_read(self->sources, self->layout, node, layer->offset);
    const char *class = qp_tmx_object_class(&object);
    g_autofree char *word = qp_text_as_id(class, "");
    const QpRecordType *type = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(classes); i++)
        type = g_ascii_strcasecmp(word, classes[i]->element) == 0 ? classes[i] : type;
    if (type == &qp_zone_type)
        add_to_zone(self, &object);
    else if (type != NULL)
        place_piece(self, &object, type);
    else if (class != NULL)
        qp_tmx_leave_out(self->sources, node, _("objects of the class \"%s\" are left out"), class);
    else
        qp_tmx_leave_out(self->sources, node,
                         _("objects without a class in \"%s\" are left out; the classes are unit, "
                           "crate, goal, zone, pusher, disc and block"),
                         qp_tmx_name_of(layer->node));
}

static void finish_zones(Placer *self)
{
    for (guint i = 0; i < self->zones->len; i++) {
        const Zone *zone = self->zones->pdata[i];
        g_autofree char *cells = qp_cells_format(qp_cells_tidy(zone->cells));
        qp_record_set_string(&((QpZone *)zone->record)->cells, cells);
        if (zone->cells->len > 0)
            qp_level_append(self->level, qp_record_ref(zone->record));
    }
}

bool qp_tmx_place_objects(QpTmxSources *sources, const QpTmxLayout *layout, const GArray *layers,
                          QpBox box, QpLevel *level)
{
    g_autoptr(GPtrArray) zones = g_ptr_array_new_with_free_func(free_zone);
    g_autoptr(GHashTable) zones_by_id =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    QpProblems *problems = qp_tmx_sources_problems(sources);
    Placer self = {sources, layout, box, level, zones, zones_by_id};

    for (guint i = 0; i < layers->len; i++) {
        const QpTmxLayer *layer = &g_array_index(layers, QpTmxLayer, i);
        for (const QpXmlNode *node = qp_xml_node_child(layer->node, "object");
             node != NULL && problems->errors == 0; node = qp_xml_node_next(node)) {
            place_object(&self, layer, node);
            if (self.n_placed > QP_MAX_PIECES)
                qp_xml_node_report(node, problems, QP_CHECK_LIMIT,
                                   _("the map has more than the limit of %d pieces"),
                                   QP_MAX_PIECES);
            if (self.work > MOST_WORK)
                qp_xml_node_report(node, problems, QP_CHECK_LIMIT,
                                   _("the map's zones pass the limit of %d cells"), MOST_WORK);
        }
    }
    if (problems->errors == 0)
        finish_zones(&self);
    return problems->errors == 0;
}
