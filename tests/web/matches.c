#include "web/matches.h"

#include "analysis/solutions.h"
#include "formats/collection.h"
#include "rules/recording.h"

json_t *describe_match(const QpState *state, const GArray *actions)
{
    g_autofree char *recording = qp_recording_write(state->setup, actions, false);
    g_autofree char *random = g_strdup_printf("%" G_GUINT64_FORMAT, state->random.state);
    json_t *position = json_object();

    state->setup->game_type->rules->describe_json(state, position);
    return json_pack("{s:s, s:i, s:s, s:s, s:o}", "status", qp_status_name(state->status), "count",
                     (int)state->n_actions, "recording", recording, "random", random, "position",
                     position);
}

json_t *replay_solutions(const char *path)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load(path, problems);
    json_t *ends = json_array();

    for (guint number = 1; number <= qp_collection_count(collection); number++) {
        g_autoptr(QpSetup) setup = qp_collection_new_setup(collection, number, problems);
        for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_SOLUTIONS); i++) {
            const QpRecord *solution = qp_level_get(setup->level, QP_SECTION_SOLUTIONS, i);
            g_autoptr(QpReplay) replay =
                qp_replay_new(setup, (const QpSolution *)solution, problems);
            json_array_append_new(ends, describe_match(replay->end, replay->actions));
        }
    }
    return ends;
}
