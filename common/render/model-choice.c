#include "render/model-choice.h"

#include "base/text.h"
#include "model/terrain-style.h"
#include "render/model-file.h"
#include "render/shipped/models.h"

#include <string.h>

/* What a QpModelId stands for. Entries are never freed, since an id may be kept anywhere. */
typedef struct {
    QpFigureDesign design; /* of a figure */
    QpModel3d *model;      /* NULL for a figure that has not been built yet */
} Entry;

static struct {
    GPtrArray *entries;
    GHashTable *ids_by_design, *ids_by_model;
    QpModel3d *props[QP_N_SHIPPED_PROPS];
} cache;

static const char *const emblem_figures[] = {
    [QP_EMBLEM_SWORD] = "soldier", [QP_EMBLEM_SPEAR] = "spearman", [QP_EMBLEM_BOW] = "archer",
    [QP_EMBLEM_SHIELD] = "guard",  [QP_EMBLEM_CROWN] = "captain",  [QP_EMBLEM_STAR] = "slinger",
    [QP_EMBLEM_AXE] = "berserker", [QP_EMBLEM_DAGGER] = "rogue",   [QP_EMBLEM_STAFF] = "mage",
    [QP_EMBLEM_CROSS] = "cleric",  [QP_EMBLEM_FLAME] = "ember",    [QP_EMBLEM_WING] = "griffin",
    [QP_EMBLEM_EYE] = "mesmer",    [QP_EMBLEM_DROP] = "vampire",   [QP_EMBLEM_BOLT] = "scout",
    [QP_EMBLEM_BANNER] = "herald",
};

static guint hash_design(gconstpointer design)
{
    guint hash = 0;
    for (gsize i = 0; i < sizeof(QpFigureDesign); i++)
        hash = hash * 33 + ((const guint8 *)design)[i];
    return hash;
}

static gboolean designs_are_equal(gconstpointer one, gconstpointer other)
{
    return memcmp(one, other, sizeof(QpFigureDesign)) == 0;
}

/* Returns the id of a model if one is given, and otherwise that of a design. */
static QpModelId find_or_add(Entry wanted)
{
    if (cache.entries == NULL) {
        cache.entries = g_ptr_array_new();
        cache.ids_by_design = g_hash_table_new(hash_design, designs_are_equal);
        cache.ids_by_model = g_hash_table_new(NULL, NULL);
    }
    bool is_built = wanted.model != NULL;
    GHashTable *ids = is_built ? cache.ids_by_model : cache.ids_by_design;
    gpointer id = g_hash_table_lookup(ids, is_built ? (gpointer)wanted.model : &wanted.design);
    if (id != NULL)
        return GPOINTER_TO_INT(id);

    Entry *entry = g_memdup2(&wanted, sizeof wanted);
    g_ptr_array_add(cache.entries, entry);
    g_hash_table_insert(ids, is_built ? (gpointer)qp_model_3d_ref(entry->model) : &entry->design,
                        GUINT_TO_POINTER(cache.entries->len));
    return (QpModelId)cache.entries->len;
}

QpModel3d *qp_model_by_id(QpModelId id)
{
    if (id == 0)
        return NULL;

    Entry *entry = cache.entries->pdata[id - 1];
    if (entry->model == NULL)
        entry->model = qp_shipped_figure_new(&entry->design);
    return qp_model_3d_ref(entry->model);
}

const QpModel3d *qp_prop_model(QpShippedProp prop)
{
    if (cache.props[prop] == NULL)
        cache.props[prop] = qp_shipped_prop_new(prop);
    return cache.props[prop];
}

static QpModel3d *shipped_prop(QpShippedProp prop)
{
    return qp_model_3d_ref(qp_prop_model(prop));
}

static QpModelId id_of_name(const char *name)
{
    const QpFigureDesign *design = qp_shipped_figure_design(name);
    if (design != NULL)
        return find_or_add((Entry){*design});

    int prop = qp_text_find_keyword(qp_shipped_prop_names, name);
    g_autoptr(QpModel3d) model = prop >= 0 ? shipped_prop((QpShippedProp)prop) : NULL;
    return model != NULL ? find_or_add((Entry){.model = model}) : 0;
}

/* Returns 0 if the record has no `model`, or one that is unknown or cannot be shown. */
static QpModelId id_of_attribute(const QpIndex *index, const QpRecord *record, const char *model)
{
    if (!qp_model_name_is_file(model))
        return model != NULL ? id_of_name(model) : 0;

    g_autoptr(QpModel3d) loaded = qp_model_file_of(index, record);
    return loaded != NULL ? find_or_add((Entry){.model = loaded}) : 0;
}

QpModel3d *qp_model_named(const char *name)
{
    return qp_model_by_id(id_of_name(name));
}

static const QpFigureParts *figure_parts_of(const QpCard *card)
{
    return qp_as_figure_parts(qp_record_find_child(&card->named.record, &qp_figure_parts_type));
}

QpFigureDesign qp_card_figure_design(const QpCard *card)
{
    const QpFigureDesign *named =
        card->model != NULL ? qp_shipped_figure_design(card->model) : NULL;
    const QpFigureParts *parts = figure_parts_of(card);

    if (named != NULL)
        return *named;
    if (parts != NULL)
        return parts->design;

    /* A cape tells a gold card from a plainer one with the same emblem. */
    QpFigureDesign design = *qp_shipped_figure_design(emblem_figures[qp_card_emblem(card)]);
    if (card->frame == QP_FRAME_GOLD && design.back == QP_BACK_NONE)
        design.back = QP_BACK_CAPE;
    return design;
}

QpModelId qp_model_id_for_card(const QpIndex *index, const QpCard *card)
{
    QpModelId named = id_of_attribute(index, &card->named.record, card->model);

    if (named != 0)
        return named;
    if (figure_parts_of(card) == NULL && (card->art != NULL || card->casts != NULL))
        return 0;
    return find_or_add((Entry){qp_card_figure_design(card)});
}

QpModel3d *qp_model_for_card(const QpIndex *index, const QpCard *card)
{
    return qp_model_by_id(qp_model_id_for_card(index, card));
}

QpModel3d *qp_model_for_terrain(const QpIndex *index, const QpTerrain *terrain)
{
    QpModelId named = id_of_attribute(index, &terrain->named.record, terrain->model);

    if (named != 0 || terrain->art != NULL)
        return qp_model_by_id(named);
    switch (qp_terrain_pattern(terrain)) {
    case QP_PATTERN_TREES:
        return shipped_prop(terrain->passable ? QP_SHIPPED_PROP_SAPLINGS : QP_SHIPPED_PROP_PINES);
    case QP_PATTERN_ROCK:
        return shipped_prop(terrain->passable ? QP_SHIPPED_PROP_PEBBLES : QP_SHIPPED_PROP_ROCK);
    case QP_PATTERN_SPIKES:
        return terrain->passable ? shipped_prop(QP_SHIPPED_PROP_STAKES) : NULL;
    default:
        return NULL;
    }
}
