#include "formats/card-rewards.h"

#include "base/text.h"
#include "formats/awards.h"
#include "model/dependencies.h"

static const QpSide *first_side(const QpLevel *level)
{
    return qp_as_side(qp_level_find(level, &qp_side_type, NULL));
}

int qp_spoils_limit(const QpLevel *level)
{
    return first_side(level) != NULL && qp_ruleset_uses(qp_ruleset_of(level), "side", "choose")
               ? first_side(level)->choose
               : 0;
}

static const QpRecord *own_deck(const QpLevel *level)
{
    return first_side(level)->deck != NULL
               ? qp_level_find(level, &qp_deck_type, first_side(level)->deck)
               : NULL;
}

static QpSpoil *spoil_for(GArray *spoils, const QpLevel *level, const char *id)
{
    const QpCard *card = qp_as_card(qp_level_find(level, &qp_card_type, id));

    for (guint i = 0; i < spoils->len; i++) {
        if (g_array_index(spoils, QpSpoil, i).card == card)
            return &g_array_index(spoils, QpSpoil, i);
    }
    g_array_append_vals(spoils, &(QpSpoil){card}, 1);
    return &g_array_index(spoils, QpSpoil, spoils->len - 1);
}

/* Each keeps the name of its own file, from which its art is found. */
static void borrow_definitions(QpLevel *level, const QpLevel *source, const QpRecord *award)
{
    g_autoptr(QpIndex) index = qp_index_new(source);
    g_autoptr(GPtrArray) needs = g_ptr_array_new();

    qp_find_needs(index, award, needs);
    for (guint i = 0; i < needs->len; i++) {
        const QpRecord *needed = needs->pdata[i];
        if (qp_level_find(level, needed->type, qp_record_id(needed)) != NULL)
            continue;
        QpRecord *copy = qp_record_copy(needed);
        copy->file = copy->file != NULL ? copy->file : qp_level_home(source);
        qp_level_append(level, copy);
    }
}

static void add_won(GArray *spoils, const QpCollection *game, const QpProgress *progress,
                    guint index, QpLevel *level)
{
    const char *id = qp_collection_about(game)->id;
    g_autofree char *key = qp_collection_key_of(game, index);
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(GPtrArray) stored = qp_progress_list_awards(progress, id, key);
    g_autoptr(QpLevel) source = stored->len > 0 ? qp_collection_open(game, index, ignored) : NULL;
    if (source == NULL || qp_ruleset_of(source) != qp_ruleset_of(level))
        return;

    g_autoptr(GHashTable) owned = qp_awards_owned(source, progress, id, key);
    for (guint i = 0; i < qp_level_count(source, QP_SECTION_AIMS); i++) {
        const QpAward *award = qp_as_award(qp_level_get(source, QP_SECTION_AIMS, i));
        int count = award != NULL ? qp_awards_count(owned, award->card) : 0;
        if (count == 0 || qp_level_find(source, &qp_card_type, award->card) == NULL)
            continue;
        g_hash_table_remove(owned, award->card);
        borrow_definitions(level, source, &award->record);
        spoil_for(spoils, level, award->card)->n_won += count;
    }
}

GArray *qp_spoils_gather(const QpCollection *game, const QpProgress *progress, guint index,
                         QpLevel *level)
{
    int room = qp_spoils_limit(level);
    if (room == 0 || qp_collection_kind(game) != QP_COLLECTION_GAME)
        return NULL;

    g_autoptr(GArray) spoils = g_array_new(FALSE, FALSE, sizeof(QpSpoil));
    for (guint earlier = index; earlier-- > 0;)
        add_won(spoils, game, progress, earlier, level);
    if (spoils->len == 0)
        return NULL;

    const QpRecord *deck = own_deck(level);
    for (guint i = 0; deck != NULL && i < qp_record_n_children(deck); i++) {
        const QpEntry *entry = deck->children->pdata[i];
        spoil_for(spoils, level, entry->ref)->n_own += entry->count;
        room -= entry->count;
    }
    for (guint i = 0; i < spoils->len; i++) {
        QpSpoil *spoil = &g_array_index(spoils, QpSpoil, i);
        int taken = MIN(spoil->n_won, MAX(room, 0));
        spoil->n_chosen = spoil->n_own + taken;
        room -= taken;
    }
    return g_steal_pointer(&spoils);
}

int qp_spoils_count_chosen(const GArray *spoils)
{
    int count = 0;

    for (guint i = 0; i < spoils->len; i++)
        count += g_array_index(spoils, QpSpoil, i).n_chosen;
    return count;
}

static void add_entry(QpRecord *deck, QpSpoil *spoil, int most)
{
    int count = MIN(spoil->n_chosen, most);
    if (count == 0)
        return;

    QpEntry *entry = (QpEntry *)qp_record_new(&qp_entry_type);
    qp_record_set_string(&entry->ref, spoil->card->named.id);
    entry->count = count;
    spoil->n_chosen -= count;
    g_ptr_array_add(deck->children, entry);
}

/* The level's own cards keep their order, and won ones follow. Other sides may share the old deck.
 */
void qp_spoils_deal(const GArray *spoils, QpLevel *level)
{
    g_autoptr(GArray) left = g_array_copy((GArray *)spoils);
    const QpRecord *own = own_deck(level);
    QpRecord *deck = own != NULL ? qp_record_copy(own) : qp_record_new(&qp_deck_type);
    QpSide *side = (QpSide *)qp_record_copy(&first_side(level)->named.record);

    g_clear_pointer(&deck->children, g_ptr_array_unref);
    deck->children = qp_record_array_new();
    for (guint i = 0; own != NULL && i < qp_record_n_children(own); i++) {
        const QpEntry *entry = own->children->pdata[i];
        add_entry(deck, spoil_for(left, level, entry->ref), entry->count);
    }
    for (guint i = 0; i < left->len; i++)
        add_entry(deck, &g_array_index(left, QpSpoil, i), G_MAXINT);

    for (int number = 1; number == 1 || qp_level_find(level, &qp_deck_type, side->deck) != NULL;
         number++) {
        g_autofree char *id = qp_text_numbered("chosen", number);
        qp_record_set_string(&side->deck, id);
    }
    qp_record_set_string(&((QpNamed *)deck)->id, side->deck);
    qp_level_append(level, deck);
    qp_level_replace(level, 0, &side->named.record);
}
