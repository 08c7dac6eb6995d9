#include "tools/terrain-mix.h"

static void clear_share(gpointer share)
{
    g_free(((QpShare *)share)->terrain);
}

GArray *qp_mix_new(void)
{
    GArray *mix = g_array_new(FALSE, FALSE, sizeof(QpShare));
    g_array_set_clear_func(mix, clear_share);
    return mix;
}

static QpShare *find_share(const GArray *mix, const char *terrain)
{
    for (guint i = 0; i < mix->len; i++) {
        if (g_str_equal(g_array_index(mix, QpShare, i).terrain, terrain))
            return &g_array_index(mix, QpShare, i);
    }
    return NULL;
}

guint qp_mix_weight(const GArray *mix, const char *terrain)
{
    const QpShare *share = find_share(mix, terrain);
    return share != NULL ? share->weight : 0;
}

static int compare_shares(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(((const QpShare *)a)->terrain, ((const QpShare *)b)->terrain);
}

void qp_mix_set_weight(GArray *mix, const char *terrain, guint weight)
{
    QpShare *share = find_share(mix, terrain);

    if (share != NULL)
        share->weight = weight;
    else
        g_array_append_vals(mix, &(QpShare){g_strdup(terrain), weight}, 1);

    /* So that what a seed gives does not depend on which weight was set first. */
    g_array_sort(mix, compare_shares);
}

guint qp_mix_total(const GArray *mix)
{
    guint total = 0;
    for (guint i = 0; i < mix->len; i++)
        total += g_array_index(mix, QpShare, i).weight;
    return total;
}

void qp_mix_keep_to(GArray *mix, const QpLevel *level)
{
    for (guint i = mix->len; i-- > 0;) {
        if (qp_level_find(level, &qp_terrain_type, g_array_index(mix, QpShare, i).terrain) == NULL)
            g_array_remove_index(mix, i);
    }
}

guint qp_mix_draw(const GArray *mix, QpRandom *random)
{
    int total = (int)qp_mix_total(mix);
    guint roll = (guint)qp_random_below(random, MAX(total, 1));
    guint position = 0;

    while (roll >= g_array_index(mix, QpShare, position).weight)
        roll -= g_array_index(mix, QpShare, position++).weight;
    return position;
}
