#include "play/standing.h"

#include "base/i18n.h"
#include "play/controls.h"

QpResult qp_standing_result(QpProgress *progress, const QpCollection *collection, guint index)
{
    g_autofree char *key = qp_collection_key_of(collection, index);
    return qp_progress_get(progress, qp_collection_about(collection)->id, key);
}

bool qp_standing_is_locked(QpProgress *progress, const QpCollection *collection, guint index)
{
    if (!qp_collection_about(collection)->in_order || index == 0 ||
        qp_standing_result(progress, collection, index).is_done)
        return false;

    /* An endless level cannot be won, so it is enough to have begun it. */
    QpResult before = qp_standing_result(progress, collection, index - 1);
    return !before.is_done && before.seed < 0;
}

char *qp_standing_describe(QpProgress *progress, const QpCollection *collection, guint index,
                           const QpLevel *level)
{
    if (level == NULL || qp_standing_is_locked(progress, collection, index))
        return g_strdup(level != NULL ? _("Locked") : _("cannot be opened"));

    const QpControls *controls = qp_controls_for(qp_ruleset_of(level));
    QpResult result = qp_standing_result(progress, collection, index);
    g_autofree char *key = qp_collection_key_of(collection, index);
    g_autoptr(QpBookmark) bookmark =
        qp_progress_bookmark(progress, qp_collection_about(collection)->id, key);
    GString *words = g_string_new(NULL);

    if (bookmark != NULL)
        g_string_append(words, _("In progress"));
    else if (result.best >= 0)
        g_string_printf(words, _("%s: %lld"), _(controls->best_name), (long long)result.best);
    else if (qp_collection_kind(collection) == QP_COLLECTION_GAME)
        g_string_append(words, _(controls->name));
    if (qp_level_heading(level)->par > 0 && words->len > 0)
        g_string_append_printf(words, _(" · par %d"), qp_level_heading(level)->par);
    return g_string_free(words, FALSE);
}
