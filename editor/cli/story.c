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

static const char *id_of(const QpState *state, const QpEvent *cued)
{
    return qp_index_get(state->setup->index, &qp_level_event_type, cued->amount)->id;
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
            g_strdelimit(g_strdup(qp_say_text(event->event_effect)), "\n", ' ');
        qp_append_line(out, "  %s%s%s", speaker != NULL ? speaker : "", speaker != NULL ? ": " : "",
                       words);
    }
    for (guint i = 0; i < awards->len; i++) {
        const QpAward *award = awards->pdata[i];
        qp_append_line(out, _("Award: %d × %s"), award->count, award->card);
    }
}

static void add_lines(const QpState *state, const GArray *events, JsonBuilder *builder)
{
    json_builder_begin_array(json_builder_set_member_name(builder, "dialogue"));
    for (guint i = 0; i < events->len; i++) {
        const QpEvent *event = &g_array_index(events, QpEvent, i);
        if (event->kind != QP_EVENT_LINE_SPOKEN)
            continue;
        json_builder_begin_object(builder);
        if (qp_story_speaker_name(state, event) != NULL)
            qp_json_add_string(builder, "speaker", qp_story_speaker_name(state, event));
        qp_json_add_string(builder, "text", qp_say_text(event->event_effect));
        json_builder_end_object(builder);
    }
    json_builder_end_array(builder);
}

void qp_story_describe_json(const QpState *state, const GArray *events, JsonBuilder *builder)
{
    g_autoptr(GPtrArray) awards = qp_story_awards(state);

    if (state->setup->skills->n_level_events > 0) {
        json_builder_begin_array(json_builder_set_member_name(builder, "events"));
        for (guint i = 0; i < events->len; i++) {
            if (g_array_index(events, QpEvent, i).kind == QP_EVENT_LEVEL_EVENT_FIRED)
                json_builder_add_string_value(builder,
                                              id_of(state, &g_array_index(events, QpEvent, i)));
        }
        json_builder_end_array(builder);
        add_lines(state, events, builder);
    }
    if (qp_level_find(state->setup->level, &qp_award_type, NULL) == NULL)
        return;

    json_builder_begin_array(json_builder_set_member_name(builder, "awards"));
    for (guint i = 0; i < awards->len; i++) {
        const QpAward *award = awards->pdata[i];
        for (int copy = 0; copy < award->count; copy++)
            json_builder_add_string_value(builder, award->card);
    }
    json_builder_end_array(builder);
}
