#include "games/crates/rules/private.h"

#include "base/error.h"
#include "base/i18n.h"
#include "rules/describe.h"

/* Pulls an imagined crate away from every goal. */
static void find_live_cells(const QpSetup *setup, guint8 *spots, GArray *queue)
{
    QpGridKind kind = setup->grid.kind;

    for (guint next = 0; next < queue->len; next++) {
        for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
            QpCell crate = qp_grid_step(kind, g_array_index(queue, QpCell, next), direction);
            if (qp_setup_is_open(setup, crate) &&
                qp_setup_is_open(setup, qp_grid_step(kind, crate, direction)) &&
                spots[qp_grid_index(setup->grid, crate)] == 0) {
                spots[qp_grid_index(setup->grid, crate)] = QP_SPOT_LIVE;
                g_array_append_val(queue, crate);
            }
        }
    }
}

static void prepare(QpSetup *setup)
{
    QpWarehouse *warehouse = g_new0(QpWarehouse, 1);
    g_autoptr(GArray) goals = qp_level_goals(setup->level);

    warehouse->n_goals = (int)goals->len;
    warehouse->spots = g_new0(guint8, qp_grid_area(setup->grid));
    for (guint i = 0; i < goals->len; i++)
        warehouse->spots[qp_grid_index(setup->grid, g_array_index(goals, QpCell, i))] =
            QP_SPOT_GOAL | QP_SPOT_LIVE;
    find_live_cells(setup, warehouse->spots, goals);
    warehouse->pusher = -1;
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_PIECES); i++) {
        if (qp_as_pusher(qp_level_get(setup->level, QP_SECTION_PIECES, i)) != NULL)
            warehouse->pusher = (int)i;
    }

    setup->game = warehouse;
    setup->piece_capacity = (int)qp_level_count(setup->level, QP_SECTION_PIECES);
    setup->data_size = sizeof(QpTally);
}

static void release(QpSetup *setup)
{
    g_free(qp_warehouse(setup)->spots);
    g_free(setup->game);
}

static bool is_home(const QpState *state, int piece)
{
    return state->pieces[piece].kind == QP_PIECE_CRATE &&
           qp_crates_spot_is(state->setup, state->pieces[piece].at, QP_SPOT_GOAL);
}

static bool start(QpState *state, GArray *events, GError **error)
{
    qp_crates_tally(state)->facing = QP_USUAL_FACING;
    for (int piece = 0; piece < state->n_pieces; piece++)
        qp_crates_tally(state)->n_home += is_home(state, piece);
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
        return qp_refuse(error, _("the way to %d,%d is blocked"), to.x, to.y);
    if (pushes && !qp_state_is_free(state, qp_grid_step(kind, to, direction)))
        return qp_refuse(error, _("the crate at %d,%d is blocked"), to.x, to.y);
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

    const QpWarehouse *warehouse = qp_warehouse(state->setup);
    QpTally *tally = qp_crates_tally(state);
    QpCell from = qp_crates_pusher(state);
    QpCell to = qp_grid_step(state->setup->grid.kind, from, action.ref);
    int crate = qp_state_piece_at(state, to);

    qp_events_add(events, (QpEvent){QP_EVENT_SLID, warehouse->pusher, from, to});
    if (crate >= 0) {
        QpCell beyond = qp_grid_step(state->setup->grid.kind, to, action.ref);
        tally->n_home -= is_home(state, crate);
        qp_state_move_piece(state, crate, beyond);
        tally->n_home += is_home(state, crate);
        tally->pushes++;
        qp_events_add(events, (QpEvent){QP_EVENT_SLID, crate, to, beyond, .joins = true});
    }
    qp_state_move_piece(state, warehouse->pusher, to);
    tally->moves++;
    tally->facing = action.ref;
    if (tally->n_home == warehouse->n_goals)
        qp_state_finish(state, 0);
    return true;
}

static QpVitals vitals(const QpState *state, int piece)
{
    return (QpVitals){.facing = qp_crates_tally(state)->facing, .is_home = is_home(state, piece)};
}

static gint64 score(const QpState *state)
{
    return qp_crates_tally(state)->moves;
}

char qp_crates_letter(bool is_goal, bool has_crate, bool has_pusher)
{
    return (is_goal ? ".*+" : " $@")[has_pusher ? 2 : has_crate];
}

static gunichar symbol_at(const QpState *state, QpCell cell)
{
    if (!qp_setup_is_open(state->setup, cell))
        return qp_setup_has_cell(state->setup, cell) ? '#' : ' ';

    char letter = qp_crates_letter(qp_crates_spot_is(state->setup, cell, QP_SPOT_GOAL),
                                   qp_state_piece_at(state, cell) >= 0,
                                   qp_cell_equal(cell, qp_crates_pusher(state)));
    return letter == ' ' ? '-' : (gunichar)letter;
}

static void describe_text(const QpState *state, GString *out)
{
    const QpTally *tally = qp_crates_tally(state);

    qp_report_line(out, "%s",
                   _("@ pusher, $ crate, . goal, * crate on a goal, + pusher on a goal"));
    qp_report_line(out, _("Moves %d, pushes %d, crates on goals %d of %d"), tally->moves,
                   tally->pushes, tally->n_home, qp_warehouse(state->setup)->n_goals);
}

static void describe_json(const QpState *state, JsonBuilder *builder)
{
    qp_json_add_cell(builder, "pusher", qp_crates_pusher(state));
    qp_json_add_pieces(builder, "crates", state, QP_PIECE_CRATE, true);
    qp_json_add_number(builder, "moves", qp_crates_tally(state)->moves);
    qp_json_add_number(builder, "pushes", qp_crates_tally(state)->pushes);
}

const QpRuleset qp_crates_ruleset = {
    .id = "crates",
    .words = (const char *const[]){"pusher", "crate", "goal", "on.goal", NULL},
    .n_sides = 1,
    .check = qp_crates_check,
    .prepare = prepare,
    .release = release,
    .start = start,
    .list_actions = list_actions,
    .apply = apply,
    .parse = qp_crates_parse,
    .runs_on = qp_crates_runs_on,
    .format = qp_crates_format,
    .rewrite = qp_crates_rewrite,
    .vitals = vitals,
    .complete = complete,
    .score = score,
    .symbol_at = symbol_at,
    .describe_text = describe_text,
    .describe_json = describe_json,
};
