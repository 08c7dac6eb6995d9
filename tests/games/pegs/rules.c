/* The rules of Pegs. The pieces are its whole state, so it keeps no data of its own. */
#include "games/pegs/pegs.h"

#include "base/error.h"
#include "rules/describe.h"
#include "rules/notation.h"

static const QpCheck peg_count_check = {"peg-count", QP_SEVERITY_ERROR};

static const QpVerb verbs[] = {{"jump", "ft", "0,0 2,0"}, {NULL}};

static void check(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    if (qp_level_count(level, QP_SECTION_PIECES) < 2)
        qp_problems_add_for(problems, &peg_count_check, &qp_level_attributes(level)->record,
                            "the level needs at least two pegs");
}

static void prepare(QpSetup *setup)
{
    setup->piece_capacity = (int)qp_level_count(setup->level, QP_SECTION_PIECES);
}

int pegs_count(const QpState *state)
{
    int count = 0;

    for (int peg = 0; peg < state->n_pieces; peg++)
        count += qp_cell_is_set(state->pieces[peg].at);
    return count;
}

int pegs_find_jumped(const QpState *state, QpCell from, QpCell to)
{
    QpGridKind kind = state->setup->grid.kind;

    if (qp_state_piece_at(state, from) < 0 || !qp_state_is_free(state, to))
        return -1;

    int direction = qp_grid_nearest_direction(kind, from, to);
    QpCell over = qp_grid_step(kind, from, direction);
    return qp_cell_equal(qp_grid_step(kind, over, direction), to) ? qp_state_piece_at(state, over)
                                                                  : -1;
}

static void list_actions(const QpState *state, GArray *actions)
{
    QpGridKind kind = state->setup->grid.kind;

    for (int peg = 0; peg < state->n_pieces; peg++) {
        QpCell from = state->pieces[peg].at;
        for (int direction = 0; qp_cell_is_set(from) && direction < qp_grid_directions(kind);
             direction++) {
            QpAction jump = {
                .from = from,
                .to = qp_grid_step(kind, qp_grid_step(kind, from, direction), direction)};
            if (pegs_find_jumped(state, jump.from, jump.to) >= 0)
                g_array_append_val(actions, jump);
        }
    }
}

static bool apply(QpState *state, QpAction action, GArray *events, GError **error)
{
    int peg = qp_state_piece_at(state, action.from);
    int jumped = pegs_find_jumped(state, action.from, action.to);
    if (jumped < 0)
        return qp_refuse(error, "a peg must jump over a neighbour into a free cell");

    qp_events_add(events, qp_step_event(QP_EVENT_MOVED, peg, action.from, action.to));
    qp_events_add(events, (QpEvent){QP_EVENT_REMOVED, jumped, state->pieces[jumped].at});
    qp_state_move_piece(state, peg, action.to);
    qp_state_move_piece(state, jumped, QP_NO_CELL);
    if (pegs_count(state) == 1)
        qp_state_finish(state, 0);
    return true;
}

static gint64 score(const QpState *state)
{
    return state->n_actions;
}

static void describe_text(const QpState *state, GString *out)
{
    qp_append_line(out, "Pegs %d", pegs_count(state));
}

static void describe_json(const QpState *state, json_t *object)
{
    qp_json_add_pieces(object, "pegs", state, &pegs_piece, true);
}

const QpRuleset pegs_ruleset = {
    .check = check,
    .prepare = prepare,
    .list_actions = list_actions,
    .apply = apply,
    .verbs = verbs,
    .parse = qp_notation_parse,
    .format = qp_notation_format,
    .rewrite = qp_notation_rewrite,
    .score = score,
    .describe_text = describe_text,
    .describe_json = describe_json,
};
