#include "play/loadout.h"

#include "play/autosave.h"

QpLoadout *qp_loadout_new(const QpCollection *collection, QpProgress *progress, guint index,
                          QpProblems *problems)
{
    QpSetup *setup = qp_collection_new_setup(collection, (guint64)index + 1, problems);
    if (setup == NULL)
        return NULL;

    QpLoadout *self = g_new(QpLoadout, 1);
    *self = (QpLoadout){index, setup, qp_level_copy(setup->level)};
    self->card_rewards = qp_card_rewards_gather(collection, progress, index, self->level);

    g_autofree char *key = qp_collection_key_of(collection, index);
    g_autoptr(GHashTable) deck =
        qp_progress_chosen_deck(progress, qp_collection_metadata(collection)->id, key);
    if (self->card_rewards != NULL && g_hash_table_size(deck) > 0)
        qp_card_rewards_restore_choice(self->card_rewards, self->level, deck);
    return self;
}

void qp_loadout_free(QpLoadout *self)
{
    qp_setup_unref(self->solution_setup);
    qp_level_free(self->level);
    g_clear_pointer(&self->card_rewards, g_array_unref);
    g_free(self);
}

void qp_loadout_choose(QpLoadout *self, guint position, int copies)
{
    QpCardReward *reward = &g_array_index(self->card_rewards, QpCardReward, position);
    reward->n_chosen = CLAMP(copies, 0, reward->n_own + reward->n_won);
}

bool qp_loadout_is_legal(const QpLoadout *self)
{
    return self->card_rewards == NULL ||
           qp_card_rewards_count_chosen(self->card_rewards) <= qp_card_rewards_limit(self->level);
}

static QpSetup *deal(const QpLoadout *self, const GArray *card_rewards, QpProblems *problems)
{
    if (card_rewards == NULL)
        return qp_setup_ref(self->solution_setup);

    g_autoptr(QpLevel) level = qp_level_copy(self->level);
    qp_card_rewards_apply(card_rewards, level);
    return qp_setup_new(level, problems);
}

QpSetup *qp_loadout_set_up(const QpLoadout *self, QpProblems *problems)
{
    return deal(self, self->card_rewards, problems);
}

QpSetup *qp_loadout_set_up_saved(QpLoadout *self, const QpSavedMatch *saved)
{
    bool had_choice = self->card_rewards != NULL && g_hash_table_size(saved->deck) > 0;
    g_autoptr(GArray) card_rewards = had_choice ? g_array_copy(self->card_rewards) : NULL;
    g_autoptr(QpProblems) ignored = qp_problems_new();

    if (had_choice)
        qp_card_rewards_choose_deck(card_rewards, self->level, saved->deck);

    g_autoptr(QpSetup) setup = deal(self, card_rewards, ignored);
    if (setup == NULL || !qp_saved_match_fits(saved, setup))
        return NULL;
    g_clear_pointer(&self->card_rewards, g_array_unref);
    self->card_rewards = g_steal_pointer(&card_rewards);
    return g_steal_pointer(&setup);
}
