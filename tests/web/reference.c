/*
 * Prints, as JSON, what the native build makes of a game, for the browser tests to compare with.
 *
 *   web-reference solutions FILE                 the end of every solution
 *   web-reference computer FILE LEVEL STRENGTH   the turns of a game that the computer plays alone
 *   web-reference steps FILE LEVEL               the first side's actions in a win against the
 * computer
 */
#include "analysis/computer.h"
#include "analysis/solutions.h"
#include "base/platform.h"
#include "formats/collection.h"
#include "games/blocks/rules/blocks.h"
#include "platform/native.h"
#include "render/shape.h"
#include "web/matches.h"

#include <time.h>

static json_t *play_computer_game(const QpSetup *setup, QpStrength strength)
{
    g_autoptr(QpState) state = qp_state_new(setup, qp_level_attributes(setup->level)->seed);
    g_autoptr(GArray) actions = qp_actions_new();
    clock_t start = clock();

    while (state->status == QP_STATUS_PLAYING &&
           qp_computer_apply_turn(state, strength, 0, qp_budget_unlimited(), actions))
        continue;

    /* Only the benchmark uses the time. */
    double milliseconds = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
    return json_pack("{s:o, s:f}", "match", describe_match(state, actions), "milliseconds",
                     milliseconds);
}

/* A shape is carried by its handle, and not by the cell that its action names. */
static QpCell cell_to_point_at(const QpSetup *setup, QpAction action)
{
    QpGridKind kind = setup->grid.kind;

    if (!g_str_equal(setup->game_type->id, "blocks"))
        return action.to;
    return qp_grid_shift(kind, action.to,
                         qp_shape_handle(kind, qp_blocks_shape(setup, action.ref)));
}

static json_t *list_steps(const QpSetup *setup)
{
    guint last = qp_level_count(setup->level, QP_SECTION_SOLUTIONS) - 1;
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpReplay) replay = qp_replay_new(
        setup, (const QpSolution *)qp_level_get(setup->level, QP_SECTION_SOLUTIONS, last),
        problems);
    g_autoptr(QpState) state = qp_state_copy(replay->start);
    g_autoptr(GString) text = g_string_new(NULL);
    json_t *steps = json_array();

    for (guint i = 0; i < replay->actions->len; i++) {
        QpAction action = g_array_index(replay->actions, QpAction, i);
        QpCell to = cell_to_point_at(setup, action);

        setup->game_type->rules->format(setup, action, g_string_truncate(text, 0));
        if (state->turn == 0)
            json_array_append_new(steps,
                                  json_pack("{s:i, s:s, s:[i, i], s:[i, i], s:i}", "number", (int)i,
                                            "text", text->str, "from", action.from.x, action.from.y,
                                            "to", to.x, to.y, "ref", action.ref));
        qp_state_apply(state, action, NULL, NULL);
    }
    return json_pack("{s:o, s:o}", "steps", steps, "end",
                     describe_match(replay->end, replay->actions));
}

static json_t *run(char **arguments)
{
    if (g_str_equal(arguments[1], "solutions"))
        return replay_solutions(arguments[2]);

    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load(arguments[2], problems);
    g_autoptr(QpSetup) setup =
        qp_collection_new_setup(collection, g_ascii_strtoull(arguments[3], NULL, 10), problems);
    if (g_str_equal(arguments[1], "steps"))
        return list_steps(setup);
    return play_computer_game(setup, (QpStrength)g_ascii_strtoull(arguments[4], NULL, 10));
}

int main(int argc, char **argv)
{
    qp_platform_install(&qp_native_platform);

    json_auto_t *result = run(argv);
    return json_dumpf(result, stdout, 0);
}
