#include "rules/story.h"

GArray *qp_story_opening_events(const QpSetup *setup, guint32 seed)
{
    GArray *events = qp_events_new();

    if (setup->skills->n_level_events > 0)
        qp_state_free(qp_state_try_new(setup, seed, events, NULL));
    return events;
}

const QpLevelEventEffect *qp_story_line(const QpSetup *setup, const QpEvent *said)
{
    const QpRecord *record =
        qp_index_record(setup->index, &qp_level_event_type, said->line.level_event);
    return qp_as_say(record->children->pdata[said->line.clause]);
}

int qp_story_speaker_card(const QpState *state, const QpEvent *said)
{
    const QpLevelEventEffect *line = qp_story_line(state->setup, said);
    int card = qp_index_find(state->setup->index, &qp_card_type, line->clause.card);
    return card < 0 && said->piece >= 0 ? state->pieces[said->piece].card : card;
}

int qp_story_speaker_piece(const QpState *state, const QpEvent *said)
{
    int card = qp_story_speaker_card(state, said);
    int found = said->piece;

    for (int piece = 0; said->piece < 0 && card >= 0 && piece < state->n_pieces; piece++) {
        if (state->pieces[piece].card == card &&
            (found < 0 || !qp_cell_is_set(state->pieces[found].at)))
            found = piece;
    }
    return found;
}

const char *qp_story_speaker_name(const QpState *state, const QpEvent *said)
{
    const QpLevelEventEffect *line = qp_story_line(state->setup, said);
    int card = qp_story_speaker_card(state, said);
    return line->name == NULL && card >= 0
               ? qp_named_label(&qp_setup_card(state->setup, card)->named)
               : qp_record_localised_text(&line->clause.record, "name");
}

GPtrArray *qp_story_awards(const QpState *state)
{
    const QpSetup *setup = state->setup;
    GPtrArray *awards = g_ptr_array_new();

    for (guint i = 0;
         state->status == QP_STATUS_WON && i < qp_level_count(setup->level, QP_SECTION_SCENARIO);
         i++) {
        const QpAward *award = qp_as_award(qp_level_get(setup->level, QP_SECTION_SCENARIO, i));
        if (award != NULL && (award->objective == NULL ||
                              setup->game_type->rules->has_met(
                                  state, qp_as_objective(qp_index_look_up(
                                             setup->index, &qp_objective_type, award->objective)))))
            g_ptr_array_add(awards, (gpointer)award);
    }
    return awards;
}
