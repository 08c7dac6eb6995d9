#include "tools/terrain-mix.h"

static void clear_entry(gpointer entry)
{
    g_free(((QpTerrainWeight *)entry)->terrain);
}

GArray *qp_terrain_mix_new(void)
{
    GArray *mix = g_array_new(FALSE, FALSE, sizeof(QpTerrainWeight));
    g_array_set_clear_func(mix, clear_entry);
    return mix;
}

static QpTerrainWeight *find_entry(const GArray *mix, const char *terrain)
{
    for (guint i = 0; i < mix->len; i++) {
        if (g_str_equal(g_array_index(mix, QpTerrainWeight, i).terrain, terrain))
            return &g_array_index(mix, QpTerrainWeight, i);
    }
    return NULL;
}

guint qp_terrain_mix_weight(const GArray *mix, const char *terrain)
{
    const QpTerrainWeight *entry = find_entry(mix, terrain);
    return entry != NULL ? entry->weight : 0;
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(((const QpTerrainWeight *)a)->terrain, ((const QpTerrainWeight *)b)->terrain);
}

void qp_terrain_mix_set_weight(GArray *mix, const char *terrain, guint weight)
{
    QpTerrainWeight *entry = find_entry(mix, terrain);

    if (entry != NULL)
        entry->weight = weight;
    else
        g_array_append_vals(mix, &(QpTerrainWeight){g_strdup(terrain), weight}, 1);

    /* Sorting makes the result for a seed independent of the order in which weights were set. */
    g_array_sort(mix, compare_entries);
}

guint qp_terrain_mix_total(const GArray *mix)
{
    guint total = 0;
    for (guint i = 0; i < mix->len; i++)
        total += g_array_index(mix, QpTerrainWeight, i).weight;
    return total;
}

void qp_terrain_mix_drop_missing(GArray *mix, const QpLevel *level)
{
    for (guint i = mix->len; i-- > 0;) {
        if (qp_level_find(level, &qp_terrain_type,
                          g_array_index(mix, QpTerrainWeight, i).terrain) == NULL)
            g_array_remove_index(mix, i);
    }
}

guint qp_terrain_mix_pick(const GArray *mix, QpRandom *random)
{
    int total = (int)qp_terrain_mix_total(mix);
    guint roll = (guint)qp_random_below(random, MAX(total, 1));
    guint position = 0;

    while (roll >= g_array_index(mix, QpTerrainWeight, position).weight)
        roll -= g_array_index(mix, QpTerrainWeight, position++).weight;
    return position;
}
