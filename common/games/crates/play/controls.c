#include "games/crates/play/controls.h"

#include "base/i18n.h"
#include "games/crates/analysis/dead-crates.h"
#include "games/crates/analysis/route.h"
#include "games/crates/analysis/solve.h"
#include "games/crates/pieces.h"

static QpChoice choose(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions)
{
    int piece = qp_state_piece_at(state, cell);
    int crate = intent->piece;

    *intent = QP_NO_INTENT;
    if (crate >= 0 && qp_crates_route_push(state, crate, cell, actions))
        return QP_CHOICE_ACTS;
    if (piece >= 0 && state->pieces[piece].type == &qp_crate_piece)
        intent->piece = piece;
    else if (crate < 0 && piece >= 0)
        return QP_CHOICE_LOOKS;
    else if (crate < 0 && qp_crates_route_walk(state, cell, actions))
        return QP_CHOICE_ACTS;
    else if (qp_setup_is_open(state->setup, cell))
        intent->target = cell;
    return QP_CHOICE_CHANGED_INTENT;
}

static void drop(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions)
{
    if (intent->piece >= 0 && qp_state_piece_at(state, cell) != intent->piece)
        choose(state, intent, cell, actions);
}

static void take_step(const QpState *state, QpIntent *intent, int direction, GArray *actions)
{
    QpAction step;

    *intent = QP_NO_INTENT;
    intent->ref = direction;
    intent->has_bumped = !qp_crates_step(state, direction, &step, NULL);
    if (!intent->has_bumped)
        g_array_append_val(actions, step);
}

static char *present_crate(const QpState *state, int crate, bool is_touch, GArray *marks)
{
    g_autoptr(GArray) cells = qp_crates_destinations(state, crate);

    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        QpMarkKind kind = qp_crates_cell_is(state->setup, cell, QP_CRATES_CELL_LIVE)
                              ? QP_MARK_MOVE
                              : QP_MARK_THREAT;
        qp_marks_add(marks, cell,
                     qp_crates_cell_is(state->setup, cell, QP_CRATES_CELL_GOAL) ? QP_MARK_HIT
                                                                                : kind);
    }
    qp_marks_add(marks, state->pieces[crate].at, QP_MARK_SELECTED);
    if (is_touch && cells->len > 0)
        return g_strdup(
            _("Drag it, or tap a marked cell. Green is a goal, and red is a dead end."));
    return g_strdup(cells->len > 0 ? _("Drag it, or click a marked cell. Green is a goal, and from "
                                       "red there is no way back.")
                                   : _("This crate cannot be pushed from where you can walk."));
}

static char *present(const QpState *state, const QpIntent *intent, bool is_touch, GArray *marks)
{
    g_autoptr(GArray) lost = qp_crates_find_dead(state);

    qp_marks_add_all(marks, lost, QP_MARK_TARGET);
    if (intent->piece >= 0)
        return present_crate(state, intent->piece, is_touch, marks);
    if (lost->len > 0 && is_touch)
        return g_strdup(ngettext("The red crate can never reach a goal. Tap Undo Push.",
                                 "The red crates can never reach a goal. Tap Undo Push.",
                                 lost->len));
    if (lost->len > 0)
        return g_strdup(ngettext("The red crate can never reach a goal. Undo the push with U.",
                                 "The red crates can never reach a goal. Undo the push with U.",
                                 lost->len));
    if (qp_cell_is_set(intent->target))
        return g_strdup(_("There is no way to get there."));
    return g_strdup(is_touch
                        ? _("Swipe to step, tap a cell to walk there, or drag a crate.")
                        : _("Step with the keys, click a cell to walk there, or drag a crate."));
}

static char *preview(const QpState *state, const QpIntent *intent, QpCell cell, GArray *marks,
                     QpScene *scene)
{
    g_autoptr(GArray) steps = qp_actions_new();

    if (intent->has_bumped)
        g_array_index(scene->figures, QpFigure, qp_crates_setup(state->setup)->pusher)
            .facing_angle = qp_layout_angle(state->setup->grid.kind, intent->ref);
    if (intent->piece < 0 || !qp_cell_is_set(cell) ||
        !qp_crates_route_push(state, intent->piece, cell, steps))
        return NULL;

    QpFigure ghost = {{&qp_crate_piece, cell, -1, -1}, .opacity = 0.55F};
    g_array_append_val(scene->ghosts, ghost);
    return g_strdup_printf(
        ngettext("Pushing it here takes %u move.", "Pushing it here takes %u moves.", steps->len),
        steps->len);
}

/* Shows the pushes of the first crate, up to the first push of another. */
static char *show_hint(const QpState *state, const GArray *line, GArray *marks, guint *count)
{
    QpGridKind kind = state->setup->grid.kind;
    g_autoptr(GArray) path = qp_cells_new();
    QpCell pusher = qp_crates_pusher(state);

    for (guint i = 0; i < line->len; i++) {
        QpAction action = g_array_index(line, QpAction, i);
        pusher = qp_grid_step(kind, pusher, action.ref);
        if (action.verb != QP_CRATES_PUSH)
            continue;
        if (path->len == 0)
            g_array_append_val(path, pusher);
        if (!qp_cell_equal(pusher, g_array_index(path, QpCell, path->len - 1)))
            break;
        g_array_append_vals(path, (QpCell[]){qp_grid_step(kind, pusher, action.ref)}, 1);
        *count = i + 1;
    }
    if (path->len == 0)
        return g_strdup(_("Take any step."));
    qp_marks_add_path(marks, kind, path);
    qp_marks_add(marks, g_array_index(path, QpCell, 0), QP_MARK_SELECTED);
    return g_strdup(_("Push the marked crate along the yellow path."));
}

static char *describe_objective(const QpState *state, int side)
{
    return g_strdup(_("Push every crate onto a goal"));
}

static char *describe_result(const QpState *state)
{
    g_autofree char *summary = qp_crates_summarise(state);

    /* Translators: as in "in 12 moves and 3 pushes". */
    return g_strdup_printf(_("in %s"), summary);
}

static void list_meters(const QpState *state, int piece, GArray *meters)
{
    const QpCratesState *tally = qp_crates_state(state);

    qp_meter_list_add(meters, _("Moves"), (QpMeter){.value = tally->moves, .is_headline = true});
    qp_meter_list_add(meters, _("Pushes"), (QpMeter){.value = tally->pushes, .is_headline = true});
    qp_meter_list_add(
        meters, _("On goals"),
        (QpMeter){.value = tally->n_on_goals, qp_crates_setup(state->setup)->n_goals, 0x3fae52});
}

static int count_pushes(const QpState *state)
{
    return qp_crates_state(state)->pushes;
}

const QpControls qp_crates_controls = {
    .how_to_play =
        N_("Push every crate onto a goal. You can push one crate at a time, and never pull.\n\n"
           "Click a cell to walk there. Drag a crate, or click it and then a cell, to have it "
           "pushed there. A crate that can never reach a goal turns red.\n\n"
           "Backspace takes back a step, and U the last push."),
    .how_to_play_by_touch =
        N_("Push every crate onto a goal. You can push one crate at a time, and never pull.\n\n"
           "Swipe anywhere but on a crate to take one step, or tap a cell to walk there. Drag a "
           "crate, or tap it and then a cell, to have it pushed there. A crate that can never "
           "reach a goal turns red."),
    .best_name = N_("Fewest moves"),
    .par_name = N_("Par in moves"),
    .undo_milestone_name = N_("Undo Push"),
    .pitch = 1.15F,
    .has_piece_drag = true,
    .has_step_keys = true,
    .has_preview = true,
    .has_milestones = true,
    .choose = choose,
    .drop = drop,
    .take_step = take_step,
    .present = present,
    .preview = preview,
    .show_hint = show_hint,
    .describe_objective = describe_objective,
    .describe_result = describe_result,
    .list_meters = list_meters,
    .count_milestones = count_pushes,
};
