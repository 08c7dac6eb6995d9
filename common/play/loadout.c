#include "play/loadout.h"

#include "model/saved-ids.h"
#include "play/autosave.h"

QpOutfit *qp_outfit_new(const QpCollection *collection, QpProgress *progress, guint index,
                        QpProblems *problems)
{
    QpSetup *setup = qp_collection_set_up(collection, (guint64)index + 1, problems);
    if (setup == NULL)
        return NULL;

    QpOutfit *self = g_new(QpOutfit, 1);
    *self = (QpOutfit){index, setup, qp_level_copy(setup->level)};
    self->spoils = qp_spoils_gather(collection, progress, index, self->level);
    return self;
}

void qp_outfit_free(QpOutfit *self)
{
    qp_setup_unref(self->proved);
    qp_level_free(self->level);
    g_clear_pointer(&self->spoils, g_array_unref);
    g_free(self);
}

static QpSetup *deal(const QpOutfit *self, const GArray *spoils, QpProblems *problems)
{
    if (spoils == NULL)
        return qp_setup_ref(self->proved);

    g_autoptr(QpLevel) level = qp_level_copy(self->level);
    qp_spoils_deal(spoils, level);
    return qp_setup_new(level, problems);
}

QpSetup *qp_outfit_deal(const QpOutfit *self, QpProblems *problems)
{
    return deal(self, self->spoils, problems);
}

QpSetup *qp_outfit_deal_as(QpOutfit *self, const QpBookmark *bookmark)
{
    bool had_choice = self->spoils != NULL && g_hash_table_size(bookmark->deck) > 0;
    g_autoptr(GArray) spoils = had_choice ? g_array_copy(self->spoils) : NULL;
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpIndex) index = qp_index_new(self->level);
    g_autoptr(QpSavedIds) saved_ids = qp_saved_ids_new(index);

    for (guint i = 0; had_choice && i < spoils->len; i++) {
        QpSpoil *spoil = &g_array_index(spoils, QpSpoil, i);
        const char *card = qp_saved_ids_get(saved_ids, &qp_card_type, spoil->card->named.id);
        int count = GPOINTER_TO_INT(g_hash_table_lookup(bookmark->deck, card));
        spoil->n_chosen = MIN(count, spoil->n_own + spoil->n_won);
    }

    g_autoptr(QpSetup) setup = deal(self, spoils, ignored);
    if (setup == NULL || !qp_bookmark_fits(bookmark, setup))
        return NULL;
    g_clear_pointer(&self->spoils, g_array_unref);
    self->spoils = g_steal_pointer(&spoils);
    return g_steal_pointer(&setup);
}
