#include "formats/card-rewards.h"

#include "base/text.h"
#include "formats/awards.h"
#include "model/dependencies.h"
#include "model/saved-ids.h"

static const QpSide *first_side(const QpLevel *level)
{
    return qp_as_side(qp_level_find(level, &qp_side_type, NULL));
}

int qp_card_rewards_limit(const QpLevel *level)
{
    return first_side(level) != NULL && qp_game_has(qp_game_type_of(level), QP_FEATURE_CARDS)
               ? first_side(level)->choose
               : 0;
}

static const QpRecord *own_deck(const QpLevel *level)
{
    return first_side(level)->deck != NULL
               ? qp_level_find(level, &qp_deck_type, first_side(level)->deck)
               : NULL;
}

static QpCardReward *card_reward_for(GArray *card_rewards, const QpLevel *level, const char *id)
{
    const QpCard *card = qp_as_card(qp_level_find(level, &qp_card_type, id));

    for (guint i = 0; i < card_rewards->len; i++) {
        if (g_array_index(card_rewards, QpCardReward, i).card == card)
            return &g_array_index(card_rewards, QpCardReward, i);
    }
    g_array_append_vals(card_rewards, &(QpCardReward){card}, 1);
    return &g_array_index(card_rewards, QpCardReward, card_rewards->len - 1);
}

/*
 * Copies the definitions that an award needs from `source`. Each remembers its own file, so that
 * its art can be found.
 */
static void copy_definitions(QpLevel *level, const QpLevel *source, const QpRecord *award)
{
    g_autoptr(QpIndex) index = qp_index_new(source);
    g_autoptr(GPtrArray) dependencies = g_ptr_array_new();

    qp_find_dependencies(index, award, dependencies);
    for (guint i = 0; i < dependencies->len; i++) {
        const QpRecord *needed = dependencies->pdata[i];
        if (qp_level_find(level, needed->type, qp_record_id(needed)) != NULL)
            continue;
        QpRecord *copy = qp_record_copy(needed);
        copy->file = copy->file != NULL ? copy->file : qp_level_path(source);
        qp_level_append(level, copy);
    }
}

static void add_won(GArray *card_rewards, const QpCollection *campaign, const QpProgress *progress,
                    guint index, QpLevel *level)
{
    const char *id = qp_collection_metadata(campaign)->id;
    g_autofree char *key = qp_collection_key_of(campaign, index);
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(GPtrArray) stored = qp_progress_list_awards(progress, id, key);
    g_autoptr(QpLevel) source =
        stored->len > 0 ? qp_collection_open(campaign, index, ignored) : NULL;
    if (source == NULL || qp_game_type_of(source) != qp_game_type_of(level))
        return;

    g_autoptr(GHashTable) owned = qp_awards_owned(source, progress, id, key);
    for (guint i = 0; i < qp_level_count(source, QP_SECTION_SCENARIO); i++) {
        const QpAward *award = qp_as_award(qp_level_get(source, QP_SECTION_SCENARIO, i));
        int count = award != NULL ? qp_awards_count(owned, award->card) : 0;
        if (count == 0 || qp_level_find(source, &qp_card_type, award->card) == NULL)
            continue;
        g_hash_table_remove(owned, award->card);
        copy_definitions(level, source, &award->record);
        card_reward_for(card_rewards, level, award->card)->n_won += count;
    }
}

static const char *saved_id_of(QpSavedIds *saved_ids, const QpCardReward *card_reward)
{
    return qp_saved_ids_get(saved_ids, &qp_card_type, card_reward->card->named.id);
}

GHashTable *qp_card_rewards_to_deck(const GArray *card_rewards, const QpLevel *level)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(QpSavedIds) saved_ids = qp_saved_ids_new(index);
    GHashTable *deck = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < card_rewards->len; i++) {
        const QpCardReward *card_reward = &g_array_index(card_rewards, QpCardReward, i);
        g_hash_table_insert(deck, g_strdup(saved_id_of(saved_ids, card_reward)),
                            GINT_TO_POINTER(card_reward->n_chosen));
    }
    return deck;
}

/* Chooses the cards of a deck. Returns the QpCardReward that the deck does not list. */
static GPtrArray *choose_listed(GArray *card_rewards, const QpLevel *level, GHashTable *deck)
{
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(QpSavedIds) saved_ids = qp_saved_ids_new(index);
    GPtrArray *unlisted = g_ptr_array_new();

    for (guint i = 0; i < card_rewards->len; i++) {
        QpCardReward *card_reward = &g_array_index(card_rewards, QpCardReward, i);
        gpointer count = NULL;
        if (!g_hash_table_lookup_extended(deck, saved_id_of(saved_ids, card_reward), NULL, &count))
            g_ptr_array_add(unlisted, card_reward);
        card_reward->n_chosen =
            MIN(GPOINTER_TO_INT(count), card_reward->n_own + card_reward->n_won);
    }
    return unlisted;
}

void qp_card_rewards_choose_deck(GArray *card_rewards, const QpLevel *level, GHashTable *deck)
{
    g_ptr_array_unref(choose_listed(card_rewards, level, deck));
}

/* Chooses as many of the wanted copies as there is room for, and takes them from the room. */
static void choose_more(QpCardReward *card_reward, int wanted, int *room)
{
    int taken = MIN(wanted, MAX(*room, 0));

    card_reward->n_chosen += taken;
    *room -= taken;
}

void qp_card_rewards_restore_choice(GArray *card_rewards, const QpLevel *level, GHashTable *deck)
{
    g_autoptr(GPtrArray) unlisted = choose_listed(card_rewards, level, deck);
    int room = qp_card_rewards_limit(level) - qp_card_rewards_count_chosen(card_rewards);

    for (guint i = 0; i < unlisted->len; i++)
        choose_more(unlisted->pdata[i], ((QpCardReward *)unlisted->pdata[i])->n_own, &room);
    for (guint i = 0; i < unlisted->len; i++)
        choose_more(unlisted->pdata[i], ((QpCardReward *)unlisted->pdata[i])->n_won, &room);
}

GArray *qp_card_rewards_gather(const QpCollection *campaign, const QpProgress *progress,
                               guint index, QpLevel *level)
{
    int room = qp_card_rewards_limit(level);
    if (room == 0 || qp_collection_kind(campaign) != QP_COLLECTION_CAMPAIGN)
        return NULL;

    g_autoptr(GArray) card_rewards = g_array_new(FALSE, FALSE, sizeof(QpCardReward));
    for (guint earlier = index; earlier-- > 0;)
        add_won(card_rewards, campaign, progress, earlier, level);
    if (card_rewards->len == 0)
        return NULL;

    const QpRecord *deck = own_deck(level);
    for (guint i = 0; deck != NULL && i < qp_record_n_children(deck); i++) {
        const QpDeckEntry *entry = deck->children->pdata[i];
        card_reward_for(card_rewards, level, entry->ref)->n_own += entry->count;
        room -= entry->count;
    }
    for (guint i = 0; i < card_rewards->len; i++) {
        QpCardReward *card_reward = &g_array_index(card_rewards, QpCardReward, i);
        card_reward->n_chosen = card_reward->n_own;
        choose_more(card_reward, card_reward->n_won, &room);
    }
    return g_steal_pointer(&card_rewards);
}

int qp_card_rewards_count_chosen(const GArray *card_rewards)
{
    int count = 0;

    for (guint i = 0; i < card_rewards->len; i++)
        count += g_array_index(card_rewards, QpCardReward, i).n_chosen;
    return count;
}

static void add_entry(QpRecord *deck, QpCardReward *card_reward, int most)
{
    int count = MIN(card_reward->n_chosen, most);
    if (count == 0)
        return;

    QpDeckEntry *entry = (QpDeckEntry *)qp_record_new(&qp_entry_type);
    qp_record_set_string(&entry->ref, card_reward->card->named.id);
    entry->count = count;
    card_reward->n_chosen -= count;
    g_ptr_array_add(deck->children, entry);
}

/*
 * The level's own cards keep their order, and won ones follow. This makes a new deck, since other
 * sides may use the old one.
 */
void qp_card_rewards_apply(const GArray *card_rewards, QpLevel *level)
{
    g_autoptr(GArray) left = g_array_copy((GArray *)card_rewards);
    const QpRecord *own = own_deck(level);
    QpRecord *deck = own != NULL ? qp_record_copy(own) : qp_record_new(&qp_deck_type);
    QpSide *side = (QpSide *)qp_record_copy(&first_side(level)->named.record);

    g_clear_pointer(&deck->children, g_ptr_array_unref);
    deck->children = qp_record_array_new();
    for (guint i = 0; own != NULL && i < qp_record_n_children(own); i++) {
        const QpDeckEntry *entry = own->children->pdata[i];
        add_entry(deck, card_reward_for(left, level, entry->ref), entry->count);
    }
    for (guint i = 0; i < left->len; i++)
        add_entry(deck, &g_array_index(left, QpCardReward, i), G_MAXINT);

    for (int number = 1; number == 1 || qp_level_find(level, &qp_deck_type, side->deck) != NULL;
         number++) {
        g_autofree char *id = qp_text_numbered("chosen", number);
        qp_record_set_string(&side->deck, id);
    }
    qp_record_set_string(&((QpNamed *)deck)->id, side->deck);
    qp_level_append(level, deck);
    qp_level_replace(level, 0, &side->named.record);
}
