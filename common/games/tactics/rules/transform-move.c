/* Keeps a recorded move on its path when the board is turned, flipped or resized. */
#include "games/tactics/rules/private.h"

#include "games/tactics/rules/harm.h"

/* Returns whether a path could trigger a skill or a level event, even one in a hidden zone. */
static bool may_trigger_anything(const QpWalker *walker, const GArray *path)
{
    const QpSetup *setup = walker->state->setup;

    for (int level_event = 0; level_event < setup->skills->n_level_events; level_event++) {
        const QpCompiledSkill *entry = qp_compiled_level_event(setup, level_event);
        for (guint i = 1; i < path->len && entry->level_event->trigger == QP_WHEN_ZONE; i++) {
            if (qp_cells_contain(qp_setup_zone(setup, entry->body.zone),
                                 g_array_index(path, QpCell, i)))
                return true;
        }
    }
    return qp_tactics_path_may_trigger(walker->state, walker->unit, path);
}

QpAction qp_tactics_keep_path(const QpState *old, QpAction action, QpTransform transform,
                              const QpState *moved, QpAction rewritten)
{
    if (action.verb != QP_TACTICS_MOVE || !qp_tactics_allows(moved, rewritten, NULL))
        return rewritten;

    QpWalker walker = qp_walker_of(moved, qp_state_piece_at(moved, rewritten.from));
    g_autoptr(GArray) taken = qp_move_path(moved, rewritten);
    g_autoptr(GArray) wanted = qp_move_path(old, action);
    for (guint i = 0; i < wanted->len; i++) {
        QpCell *cell = &g_array_index(wanted, QpCell, i);
        *cell = qp_transform_apply(transform, *cell);
        if (i > 0 && qp_walker_step_cost(*cell, &walker) == QP_BLOCKED)
            return rewritten;
    }
    return qp_paths_equal(taken, wanted) ||
                   (!may_trigger_anything(&walker, taken) && !may_trigger_anything(&walker, wanted))
               ? rewritten
               : qp_walker_move_along(&walker, wanted);
}
