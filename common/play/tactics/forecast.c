#include "play/tactics/forecast.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "rules/tactics/tactics.h"

static char *describe_blow(const QpState *before, const QpState *after, const QpEvent *blow,
                           bool is_counter)
{
    g_autofree char *name = qp_caption_for(&qp_tactics_card(before, blow->piece)->named);
    int hp = qp_tactics_fighter(before, blow->piece)->hp;
    int left = qp_tactics_fighter(after, blow->piece)->hp;

    if (left == 0) {
        return g_strdup_printf(is_counter ? _("Counter %d: %s falls.") : _("Deals %d: %s falls."),
                               blow->amount, name);
    }
    return g_strdup_printf(is_counter ? _("Counter %d: %s %d → %d HP.")
                                      : _("Deals %d: %s %d → %d HP."),
                           blow->amount, name, hp, left);
}

char *qp_tactics_forecast(const QpState *state, QpAction action)
{
    g_autoptr(QpState) after = qp_state_copy(state);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(QpEvent));
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free);
    int actor = qp_state_piece_at(state, action.from);
    bool unanswered = false;

    qp_state_apply(after, action, events, NULL);
    for (guint i = 0; i < events->len; i++) {
        const QpEvent *event = &g_array_index(events, QpEvent, i);
        if (event->kind == QP_EVENT_DAMAGED) {
            g_ptr_array_add(sentences, describe_blow(state, after, event, event->piece == actor));
            unanswered = event->piece != actor && qp_tactics_is_unit(after, event->piece);
        } else if (event->kind == QP_EVENT_SHOVED) {
            g_ptr_array_add(sentences, g_strdup_printf(_("Pushes the crate to %d,%d."), event->to.x,
                                                       event->to.y));
        }
    }
    if (unanswered)
        g_ptr_array_add(sentences, g_strdup(_("No counter.")));
    g_ptr_array_add(sentences, NULL);
    return g_strjoinv(" ", (char **)sentences->pdata);
}
