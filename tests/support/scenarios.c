#include "support/scenarios.h"

#include "rules/recording.h"
#include "rules/story.h"
#include "support/levels.h"

char *scenario_xml(const char *grid, const char *rows, const char *body)
{
    g_autofree char *plain = sketch_xml(grid, rows, "");
    g_autofree char *end = g_strconcat(body, "</level>", NULL);
    g_autofree char *xml = replaced(plain, "</level>", end);
    const char *sides = "<side id='a'/><side id='b'/>";

    return replaced(xml, sides,
                    strstr(body, "ALLIES") != NULL
                        ? "<side id='a' team='t'/><side id='b'/><side id='c' team='t'/>"
                        : sides);
}

Scenario scenario_begin(const char *grid, const char *rows, const char *body)
{
    g_autofree char *xml = scenario_xml(grid, rows, body);
    g_autoptr(QpLevel) level = level_from_xml(xml);
    QpSetup *setup = setup_for(level);

    return (Scenario){setup, qp_state_new(setup, 0)};
}

void scenario_clear(Scenario *scenario)
{
    qp_state_free(scenario->state);
    qp_setup_unref(scenario->setup);
}

void assert_says(QpState *state, const char *actions, const char *lines)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpState) silent = qp_state_copy(state);
    g_autoptr(GArray) played = qp_actions_new();
    g_autoptr(GArray) events =
        *actions == '\0' ? qp_story_opening_events(state->setup, state->seed) : qp_events_new();
    g_autoptr(GString) said = g_string_new(NULL);

    if (!qp_recording_play(silent, actions, 1, played, problems))
        g_error("%s", qp_problems_get(problems, 0)->message);
    for (guint i = 0; i < played->len; i++)
        g_assert_true(qp_state_apply(state, g_array_index(played, QpAction, i), events, NULL));
    for (guint i = 0; i < events->len; i++) {
        const QpEvent *event = &g_array_index(events, QpEvent, i);
        if (event->kind == QP_EVENT_LINE_SPOKEN)
            g_string_append_printf(said, "%s|", qp_story_line(state->setup, event)->words);
    }
    g_assert_cmpstr(said->str, ==, lines);

    /* A search applies actions without collecting events, and must reach the same state. */
    g_assert_cmpmem(state, state->size, silent, silent->size);
}
