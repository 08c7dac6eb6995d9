#include "formats/awards.h"

#include "base/limits.h"
#include "model/saved-ids.h"

static GHashTable *new_counts(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void set_count(GHashTable *copies, const char *card, int count)
{
    g_hash_table_insert(copies, g_strdup(card), GINT_TO_POINTER(MIN(count, QP_MAX_DECK)));
}

GHashTable *qp_awards_sum(const GPtrArray *awards)
{
    GHashTable *copies = new_counts();

    for (guint i = 0; i < awards->len; i++) {
        const QpAward *award = awards->pdata[i];
        set_count(copies, award->card, qp_awards_count(copies, award->card) + award->count);
    }
    return copies;
}

/* Returns the first QpAward of each card, in file order. */
static GPtrArray *list_offers(const QpLevel *level)
{
    GPtrArray *offers = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SCENARIO); i++) {
        const QpAward *award = qp_as_award(qp_level_get(level, QP_SECTION_SCENARIO, i));
        if (award != NULL && g_hash_table_add(seen, award->card))
            g_ptr_array_add(offers, (gpointer)award);
    }
    return offers;
}

static QpSavedIds *saved_ids_of(const QpLevel *level)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    return qp_saved_ids_new(index);
}

/*
 * Treats cards as renamed: pairs the stored cards that no award names with the awards that have
 * nothing stored, in order. If there are too few stored cards, awards for a bonus objective are
 * skipped.
 */
static void match_renamed(const GPtrArray *unmatched, const GArray *spare_counts, GHashTable *owned)
{
    guint next = 0;

    for (guint i = 0; i < unmatched->len && next < spare_counts->len; i++) {
        const QpAward *award = unmatched->pdata[i];
        if (award->objective == NULL || spare_counts->len >= unmatched->len)
            set_count(owned, award->card, g_array_index(spare_counts, int, next++));
    }
}

GHashTable *qp_awards_owned(const QpLevel *level, const QpProgress *progress, const char *campaign,
                            const char *key)
{
    GHashTable *owned = new_counts();
    g_autoptr(QpSavedIds) saved_ids = saved_ids_of(level);
    g_autoptr(GPtrArray) offers = list_offers(level);
    g_autoptr(GPtrArray) stored = qp_progress_list_awards(progress, campaign, key);
    g_autoptr(GPtrArray) unmatched = g_ptr_array_new();
    g_autoptr(GArray) spare_counts = g_array_new(FALSE, FALSE, sizeof(int));

    for (guint i = 0; i < offers->len; i++) {
        const QpAward *award = offers->pdata[i];
        const char *saved = qp_saved_ids_get(saved_ids, &qp_card_type, award->card);
        guint place = 0;
        if (g_ptr_array_find_with_equal_func(stored, saved, g_str_equal, &place)) {
            set_count(owned, award->card, qp_progress_count_won(progress, campaign, key, saved));
            g_ptr_array_remove_index(stored, place);
        } else {
            g_ptr_array_add(unmatched, (gpointer)award);
        }
    }
    for (guint i = 0; i < stored->len; i++) {
        int count = qp_progress_count_won(progress, campaign, key, stored->pdata[i]);
        g_array_append_val(spare_counts, count);
    }
    match_renamed(unmatched, spare_counts, owned);
    return owned;
}

GPtrArray *qp_awards_to_record(const QpLevel *level, GHashTable *owned, const GPtrArray *won)
{
    GPtrArray *awards = qp_record_array_new();
    g_autoptr(QpSavedIds) saved_ids = saved_ids_of(level);
    g_autoptr(GPtrArray) offers = list_offers(level);
    g_autoptr(GHashTable) copies = qp_awards_sum(won);

    for (guint i = 0; i < offers->len; i++) {
        const char *card = ((const QpAward *)offers->pdata[i])->card;
        QpAward *award = (QpAward *)qp_record_new(&qp_award_type);
        qp_record_set_string(&award->card, qp_saved_ids_get(saved_ids, &qp_card_type, card));
        award->count = MAX(qp_awards_count(owned, card), qp_awards_count(copies, card));
        g_ptr_array_add(awards, award);
    }
    return awards;
}
