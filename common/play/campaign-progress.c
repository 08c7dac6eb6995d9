#include "play/campaign-progress.h"

#include "base/i18n.h"
#include "play/controls.h"

QpLevelResult qp_campaign_level_result(QpProgress *progress, const QpCollection *collection,
                                       guint index)
{
    g_autofree char *key = qp_collection_key_of(collection, index);
    return qp_progress_get(progress, qp_collection_metadata(collection)->id, key);
}

bool qp_campaign_level_is_locked(QpProgress *progress, const QpCollection *collection, guint index)
{
    if (!qp_collection_metadata(collection)->in_order || index == 0 ||
        qp_campaign_level_result(progress, collection, index).is_done)
        return false;

    /* An endless level cannot be won, so it is enough to have begun it. */
    QpLevelResult before = qp_campaign_level_result(progress, collection, index - 1);
    return !before.is_done && before.seed < 0;
}

static bool is_endless(const QpCollection *collection, guint index)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_collection_new_setup(collection, (guint64)index + 1, ignored);

    return setup != NULL && setup->is_endless;
}

/* Searches from the last level, which is the likeliest to be unfinished. */
bool qp_campaign_is_complete(QpProgress *progress, const QpCollection *collection)
{
    bool has_win = false;

    for (guint i = qp_collection_count(collection); i-- > 0;) {
        bool is_done = qp_campaign_level_result(progress, collection, i).is_done;
        if (!is_done && !is_endless(collection, i))
            return false;
        has_win |= is_done;
    }
    return has_win;
}

char *qp_campaign_describe_level(QpProgress *progress, const QpCollection *collection, guint index,
                                 const QpLevel *level)
{
    if (level == NULL || qp_campaign_level_is_locked(progress, collection, index))
        return g_strdup(level != NULL ? _("Locked") : _("cannot be opened"));

    const QpControls *controls = qp_game_type_of(level)->controls;
    QpLevelResult result = qp_campaign_level_result(progress, collection, index);
    g_autofree char *key = qp_collection_key_of(collection, index);
    g_autoptr(QpSavedMatch) saved =
        qp_progress_saved_match(progress, qp_collection_metadata(collection)->id, key);

    if (saved != NULL)
        return g_strdup(_("In progress"));
    if (result.best >= 0)
        return g_strdup_printf(_("%s: %lld"), _(controls->best_name), (long long)result.best);
    return g_strdup(result.is_done ? _("Won with help") : "");
}
