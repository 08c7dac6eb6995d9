#include "games/tactics/play/aiming.h"

#include "base/i18n.h"
#include "games/tactics/pieces.h"
#include "games/tactics/play/board-forecast.h"
#include "games/tactics/play/forecast.h"
#include "games/tactics/rules/range.h"

static QpAction action_for(const QpState *state, const QpIntent *intent, QpCell cell)
{
    if (intent->offer == QP_OFFER_SKILL)
        return (QpAction){QP_TACTICS_USE, state->pieces[intent->piece].at, cell, intent->ref};

    bool casts = qp_setup_card(state->setup, intent->ref)->casts != NULL;
    return (QpAction){casts ? QP_TACTICS_CAST : QP_TACTICS_PLACE, .to = cell, intent->ref};
}

/* Returns the skill that is being aimed, or NULL for a unit card. */
static const QpSkill *skill_of(const QpState *state, const QpIntent *intent)
{
    int skill = intent->offer == QP_OFFER_SKILL ? intent->ref
                                                : qp_setup_card_skill(state->setup, intent->ref);
    return skill >= 0 ? qp_compiled_skill(state, skill)->record : NULL;
}

static void mark_area(const QpState *state, QpCell centre, QpRange range, QpMarkKind kind,
                      GArray *marks)
{
    QpBox box = qp_grid_grow(state->setup->grid, (QpBox){centre, centre}, range.most);

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            if (qp_range_covers(state, range, centre, cell) &&
                qp_setup_has_cell(state->setup, cell))
                qp_marks_add(marks, cell, kind);
        }
    }
}

/* `cell` is QP_NO_CELL while the pointer is off the board. */
static bool may_aim_at(const QpState *state, const QpIntent *intent, QpCell cell)
{
    return qp_cell_is_set(cell) && qp_tactics_allows(state, action_for(state, intent, cell), NULL);
}

QpChoice qp_tactics_aim(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions)
{
    QpAction action = action_for(state, intent, cell);
    bool allowed = may_aim_at(state, intent, cell);

    if (allowed && action.verb != QP_TACTICS_PLACE && !qp_cell_equal(cell, intent->target)) {
        intent->target = cell;
        return QP_CHOICE_CHANGED_INTENT;
    }

    /*
     * A unit that can still act stays selected. An illegal cell is tried too, so that the rules
     * tell the player why it is refused.
     */
    bool stays = intent->offer == QP_OFFER_SKILL && (!allowed || skill_of(state, intent)->quick);
    *intent = (QpIntent){stays ? intent->piece : -1, QP_NO_CELL, QP_NO_CELL};
    return qp_setup_has_cell(state->setup, cell) ? qp_choose_action(actions, action)
                                                 : QP_CHOICE_CHANGED_INTENT;
}

static const char *advice(bool has_target, const QpSkill *skill, bool is_touch)
{
    if (!has_target)
        return is_touch ? _("There is nothing to aim this at from here. Cancel puts it back.")
                        : _("There is nothing to aim this at from here. Escape puts it back.");
    if (skill == NULL)
        return is_touch ? _("Tap a blue cell to place the unit.")
                        : _("Click a blue cell to place the unit.");
    if (skill->aim == QP_AIM_FREE)
        return is_touch ? _("Tap a blue cell to aim.") : _("Click a blue cell to aim.");
    return is_touch ? _("Tap a red cell to aim.") : _("Click a red cell to aim.");
}

/* Marks the cells that the skill would hit if it were aimed at one, and returns its forecast. */
static char *show_effect(const QpState *state, const QpIntent *intent, QpCell cell, GArray *marks)
{
    const QpSkill *skill = skill_of(state, intent);

    mark_area(state, cell, (QpRange){0, skill->area, true}, QP_MARK_HIT, marks);
    if (skill->area > 0)
        qp_marks_add(marks, cell, QP_MARK_SELECTED);
    return qp_tactics_forecast(state, (QpPlan){action_for(state, intent, cell)});
}

char *qp_tactics_present_aim(const QpState *state, const QpIntent *intent, bool is_touch,
                             GArray *marks)
{
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(QpAction));
    const QpSkill *skill = skill_of(state, intent);
    bool on_ground = skill == NULL || skill->aim == QP_AIM_FREE;

    if (intent->offer == QP_OFFER_CARD) {
        qp_tactics_list_plays(state, intent->ref, actions);
    } else {
        qp_tactics_list_uses(state, intent->piece, intent->ref, actions);
        if (skill != NULL && skill->aim == QP_AIM_UNIT)
            mark_area(state, state->pieces[intent->piece].at, qp_range_of_skill(skill),
                      QP_MARK_THREAT, marks);
    }
    for (guint i = 0; i < actions->len; i++) {
        QpCell cell = g_array_index(actions, QpAction, i).to;
        QpMarkKind kind =
            qp_is_unit(state, qp_state_piece_at(state, cell)) ? QP_MARK_TARGET : QP_MARK_THREAT;
        qp_marks_add(marks, cell, on_ground ? QP_MARK_MOVE : kind);
    }

    if (actions->len == 0 || skill == NULL || !qp_cell_is_set(intent->target))
        return g_strdup(advice(actions->len > 0, skill, is_touch));

    g_autofree char *forecast = show_effect(state, intent, intent->target, marks);
    return g_strdup_printf("%s%s%s", forecast, *forecast != '\0' ? "\n" : "",
                           is_touch ? _("Tap the same cell again to confirm.")
                                    : _("Click the same cell again to confirm."));
}

char *qp_tactics_preview_aim(const QpState *state, const QpIntent *intent, QpCell cell,
                             GArray *marks, QpScene *scene)
{
    if (!may_aim_at(state, intent, cell))
        cell = intent->target;
    if (!qp_cell_is_set(cell))
        return NULL;

    QpPlan plan = {action_for(state, intent, cell)};
    if (plan.action.verb == QP_TACTICS_PLACE) {
        QpFigure ghost = {{&qp_unit_piece, cell, state->turn, intent->ref}, .opacity = 0.7F};
        g_array_append_val(scene->ghosts, ghost);
        return NULL;
    }
    qp_tactics_show_forecast(state, plan, scene);
    if (qp_cell_equal(cell, intent->target))
        return NULL;

    QpIntent unaimed = *intent;
    unaimed.target = QP_NO_CELL;
    if (qp_cell_is_set(intent->target))
        g_free(qp_tactics_present_aim(state, &unaimed, false, g_array_set_size(marks, 0)));

    g_autofree char *forecast = show_effect(state, intent, cell, marks);
    return *forecast != '\0' ? g_steal_pointer(&forecast) : NULL;
}
