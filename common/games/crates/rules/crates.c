/* The ruleset table of Crates, with its moves and its descriptions of a state. */
#include "games/crates/rules/private.h"

#include "base/error.h"
#include "base/i18n.h"
#include "games/crates/pieces.h"
#include "rules/describe.h"

/* Marks the cells from which a lone crate can reach a goal, by pulling one away from every goal. */
static void find_live_cells(const QpSetup *setup, guint8 *cell_flags, GArray *queue)
{
    QpGridKind kind = setup->grid.kind;

    for (guint next = 0; next < queue->len; next++) {
        QpCell live = g_array_index(queue, QpCell, next);
        for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
            QpCell crate = qp_grid_step(kind, live, direction);
            if (qp_crates_is_floor_for(setup, live, crate) &&
                qp_crates_is_floor_for(setup, live, qp_grid_step(kind, crate, direction)) &&
                cell_flags[qp_grid_index(setup->grid, crate)] == 0) {
                cell_flags[qp_grid_index(setup->grid, crate)] = QP_CRATES_CELL_LIVE;
                g_array_append_val(queue, crate);
            }
        }
    }
}

static void prepare(QpSetup *setup)
{
    QpCratesSetup *crates_setup = g_new0(QpCratesSetup, 1);
    g_autoptr(GArray) goals = qp_level_goals(setup->level);

    crates_setup->n_goals = (int)goals->len;
    crates_setup->cell_flags = g_new0(guint8, qp_grid_area(setup->grid));
    for (guint i = 0; i < goals->len; i++)
        crates_setup->cell_flags[qp_grid_index(setup->grid, g_array_index(goals, QpCell, i))] =
            QP_CRATES_CELL_GOAL | QP_CRATES_CELL_LIVE;
    find_live_cells(setup, crates_setup->cell_flags, goals);
    crates_setup->pusher = -1;
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_PIECES); i++) {
        if (qp_as_pusher(qp_level_get(setup->level, QP_SECTION_PIECES, i)) != NULL)
            crates_setup->pusher = (int)i;
    }

    setup->game = crates_setup;
    setup->piece_capacity = (int)qp_level_count(setup->level, QP_SECTION_PIECES);
    setup->data_size = sizeof(QpCratesState);
}

static void release(QpSetup *setup)
{
    g_free(qp_crates_setup(setup)->cell_flags);
    g_free(setup->game);
}

static bool is_on_goal(const QpState *state, int piece)
{
    return state->pieces[piece].type == &qp_crate_piece &&
           qp_crates_cell_is(state->setup, state->pieces[piece].at, QP_CRATES_CELL_GOAL);
}

static bool start(QpState *state, GArray *events, GError **error)
{
    qp_crates_state(state)->facing = QP_DEFAULT_FACING;
    for (int piece = 0; piece < state->n_pieces; piece++)
        qp_crates_state(state)->n_on_goals += is_on_goal(state, piece);
    return true;
}

bool qp_crates_step(const QpState *state, int direction, QpAction *action, GError **error)
{
    QpGridKind kind = state->setup->grid.kind;
    if (direction < 0 || direction >= qp_grid_directions(kind))
        return qp_refuse(error, _("there is no such direction"));

    QpCell to = qp_grid_step(kind, qp_crates_pusher(state), direction);
    bool pushes = qp_state_piece_at(state, to) >= 0;
    if (!qp_setup_is_open(state->setup, to))
        return qp_refuse_at(error, N_("the way is blocked"), _("the way to %d,%d is blocked"), to.x,
                            to.y);
    if (!qp_crates_is_floor_for(state->setup, qp_crates_pusher(state), to))
        return qp_refuse_at(error, N_("that cell is at another height"),
                            _("%d,%d is at another height"), to.x, to.y);

    QpCell beyond = pushes ? qp_grid_step(kind, to, direction) : QP_NO_CELL;
    if (pushes && !qp_state_is_free(state, beyond))
        return qp_refuse_at(error, N_("the crate is blocked"), _("the crate at %d,%d is blocked"),
                            to.x, to.y);
    if (pushes && !qp_crates_is_floor_for(state->setup, to, beyond))
        return qp_refuse_at(error, N_("a crate cannot be pushed to another height"),
                            _("the crate at %d,%d cannot be pushed to another height"), to.x, to.y);
    *action = (QpAction){pushes ? QP_CRATES_PUSH : QP_CRATES_WALK, .ref = direction};
    return true;
}

static void list_actions(const QpState *state, GArray *actions)
{
    QpAction action;

    for (int direction = 0; direction < qp_grid_directions(state->setup->grid.kind); direction++) {
        if (qp_crates_step(state, direction, &action, NULL))
            g_array_append_val(actions, action);
    }
}

static QpAction complete(const QpState *state, QpAction action)
{
    QpAction step;
    return qp_crates_step(state, action.ref, &step, NULL) ? step : action;
}

static bool apply(QpState *state, QpAction action, GArray *events, GError **error)
{
    if (!qp_crates_step(state, action.ref, &action, error))
        return false;

    const QpCratesSetup *crates_setup = qp_crates_setup(state->setup);
    QpCratesState *crates_state = qp_crates_state(state);
    QpCell from = qp_crates_pusher(state);
    QpCell to = qp_grid_step(state->setup->grid.kind, from, action.ref);
    int crate = qp_state_piece_at(state, to);

    qp_events_add(events, qp_step_event(QP_EVENT_SLID, crates_setup->pusher, from, to));
    if (crate >= 0) {
        QpCell beyond = qp_grid_step(state->setup->grid.kind, to, action.ref);
        crates_state->n_on_goals -= is_on_goal(state, crate);
        qp_state_move_piece(state, crate, beyond);
        crates_state->n_on_goals += is_on_goal(state, crate);
        crates_state->pushes++;
        qp_events_add(
            events, (QpEvent){QP_EVENT_SLID, crate, beyond, .is_simultaneous = true, .step = {to}});
    }
    qp_state_move_piece(state, crates_setup->pusher, to);
    crates_state->moves++;
    crates_state->facing = action.ref;
    if (crates_state->n_on_goals == crates_setup->n_goals)
        qp_state_finish(state, 0);
    return true;
}

static QpPieceInfo piece_info(const QpState *state, int piece)
{
    return (QpPieceInfo){.facing = qp_crates_state(state)->facing,
                         .is_on_goal = is_on_goal(state, piece)};
}

static gint64 score(const QpState *state)
{
    return qp_crates_state(state)->moves;
}

char qp_crates_letter(bool is_goal, bool has_crate, bool has_pusher)
{
    return (is_goal ? ".*+" : " $@")[has_pusher ? 2 : has_crate];
}

static gunichar symbol_at(const QpState *state, QpCell cell)
{
    if (!qp_setup_is_open(state->setup, cell))
        return qp_setup_has_cell(state->setup, cell) ? '#' : ' ';

    char letter = qp_crates_letter(qp_crates_cell_is(state->setup, cell, QP_CRATES_CELL_GOAL),
                                   qp_state_piece_at(state, cell) >= 0,
                                   qp_cell_equal(cell, qp_crates_pusher(state)));
    return letter == ' ' ? '-' : (gunichar)letter;
}

static void describe_text(const QpState *state, GString *out)
{
    const QpCratesState *crates_state = qp_crates_state(state);

    qp_append_line(out, "%s",
                   _("@ pusher, $ crate, . goal, * crate on a goal, + pusher on a goal"));
    qp_append_line(out, _("Moves %d, pushes %d, crates on goals %d of %d"), crates_state->moves,
                   crates_state->pushes, crates_state->n_on_goals,
                   qp_crates_setup(state->setup)->n_goals);
}

static void describe_json(const QpState *state, json_t *object)
{
    qp_json_add_cell(object, "pusher", qp_crates_pusher(state));
    qp_json_add_pieces(object, "crates", state, &qp_crate_piece, true);
    qp_json_add_number(object, "moves", qp_crates_state(state)->moves);
    qp_json_add_number(object, "pushes", qp_crates_state(state)->pushes);
}

const QpRuleset qp_crates_ruleset = {
    .check = qp_crates_check,
    .prepare = prepare,
    .release = release,
    .start = start,
    .list_actions = list_actions,
    .apply = apply,
    .parse = qp_crates_parse,
    .line_continues = qp_crates_line_continues,
    .format = qp_crates_format,
    .writes_letters = true,
    .rewrite = qp_crates_rewrite,
    .piece_info = piece_info,
    .complete = complete,
    .score = score,
    .symbol_at = symbol_at,
    .describe_text = describe_text,
    .describe_json = describe_json,
};
