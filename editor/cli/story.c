#include "cli/story.h"

#include "base/i18n.h"
#include "rules/describe.h"
#include "rules/story.h"

GArray *qp_story_replay_events(const QpState *end, const GArray *actions)
{
    GArray *events = qp_events_new();
    g_autoptr(QpState) state = end->setup->skills->n_level_events > 0
                                   ? qp_state_try_new(end->setup, end->seed, events, NULL)
                                   : NULL;

    for (guint i = 0; state != NULL && i < actions->len; i++)
        qp_state_apply(state, g_array_index(actions, QpAction, i), events, NULL);
    return events;
}

static const char *id_of(const QpState *state, const QpEvent *fired)
{
    return qp_index_get(state->setup->index, &qp_level_event_type, fired->level_event)->id;
}

void qp_story_describe_text(const QpState *state, const GArray *events, GString *out)
{
    g_autoptr(GPtrArray) awards = qp_story_awards(state);

    for (guint i = 0; i < events->len; i++) {
        const QpEvent *event = &g_array_index(events, QpEvent, i);
        if (event->kind == QP_EVENT_LEVEL_EVENT_FIRED)
            qp_append_line(out, _("Event: %s"), id_of(state, event));
        if (event->kind != QP_EVENT_LINE_SPOKEN)
            continue;

        const char *speaker = qp_story_speaker_name(state, event);
        g_autofree char *words =
            g_strdelimit(g_strdup(qp_say_text(qp_story_line(state->setup, event))), "\n", ' ');
        qp_append_line(out, "  %s%s%s", speaker != NULL ? speaker : "", speaker != NULL ? ": " : "",
                       words);
    }
    for (guint i = 0; i < awards->len; i++) {
        const QpAward *award = awards->pdata[i];
        qp_append_line(out, _("Award: %d × %s"), award->count, award->card);
    }
}

static void add_lines(const QpState *state, const GArray *events, json_t *object)
{
    json_t *lines = qp_json_add_array(object, "dialogue");

    for (guint i = 0; i < events->len; i++) {
        const QpEvent *event = &g_array_index(events, QpEvent, i);
        if (event->kind != QP_EVENT_LINE_SPOKEN)
            continue;

        json_t *line = qp_json_append_object(lines);
        if (qp_story_speaker_name(state, event) != NULL)
            qp_json_add_string(line, "speaker", qp_story_speaker_name(state, event));
        qp_json_add_string(line, "text", qp_say_text(qp_story_line(state->setup, event)));
    }
}

void qp_story_describe_json(const QpState *state, const GArray *events, json_t *object)
{
    g_autoptr(GPtrArray) awards = qp_story_awards(state);

    if (state->setup->skills->n_level_events > 0) {
        json_t *ids = qp_json_add_array(object, "events");
        for (guint i = 0; i < events->len; i++) {
            if (g_array_index(events, QpEvent, i).kind == QP_EVENT_LEVEL_EVENT_FIRED)
                qp_json_append_string(ids, id_of(state, &g_array_index(events, QpEvent, i)));
        }
        add_lines(state, events, object);
    }
    if (qp_level_find(state->setup->level, &qp_award_type, NULL) == NULL)
        return;

    json_t *cards = qp_json_add_array(object, "awards");
    for (guint i = 0; i < awards->len; i++) {
        const QpAward *award = awards->pdata[i];
        for (int copy = 0; copy < award->count; copy++)
            qp_json_append_string(cards, award->card);
    }
}
