#include "play/autosave.h"

#include "formats/card-rewards.h"
#include "formats/setup-digest.h"
#include "model/saved-ids.h"
#include "rules/recording.h"

enum {
    DELAY_MS = 200, /* A walk is many actions, and each write waits for the disk. */
};

struct QpAutosave {
    QpPlayController *controller;
    QpProgress *progress;
    QpAutosaveFailed on_failure;
    gpointer data;

    char *game, *level;
    QpSavedMatch *bookmark; /* NULL while it follows nothing */
    bool is_under_way;
    guint timeout;
};

static void save(gpointer data)
{
    QpAutosave *self = data;
    g_autoptr(GError) error = NULL;

    self->timeout = 0;
    if (!qp_progress_set_saved_match(self->progress, self->game, self->level,
                                     self->is_under_way ? self->bookmark : NULL, &error))
        self->on_failure(self->data, error);
}

/* Returns whether they have changed. */
static bool note_people(QpSavedMatch *bookmark, QpMatch *match)
{
    g_autoptr(GArray) old = bookmark->people;
    bool is_same = true;

    bookmark->people = g_array_new(FALSE, FALSE, sizeof(int));
    for (int side = 0; side < qp_match_state(match)->setup->n_sides; side++) {
        guint place = bookmark->people->len;
        if (qp_match_is_computer(match, side))
            continue;
        is_same = is_same && place < old->len && g_array_index(old, int, place) == side;
        g_array_append_val(bookmark->people, side);
    }
    return !is_same || old->len != bookmark->people->len;
}

/* Returns whether it has changed. */
static bool note_position(QpAutosave *self)
{
    QpMatch *match = qp_controller_match(self->controller);
    const QpState *state = qp_match_state(match);
    g_autoptr(GArray) actions = qp_history_actions(qp_match_history(match));
    g_autofree char *recording = qp_recording_write(state->setup, actions, false);
    g_autofree char *old = self->bookmark->actions;

    self->is_under_way = state->status == QP_STATUS_PLAYING && state->n_actions > 0;
    self->bookmark->seed = state->seed;
    self->bookmark->actions = qp_recording_to_saved_ids(state->setup, recording);
    return note_people(self->bookmark, match) || g_strcmp0(old, self->bookmark->actions) != 0;
}

static void take_note(QpAutosave *self)
{
    if (self->bookmark == NULL)
        return;

    bool is_news = self->bookmark->assistance != qp_controller_assistance(self->controller);
    self->bookmark->assistance = qp_controller_assistance(self->controller);
    if (!qp_controller_is_watching(self->controller))
        is_news |= note_position(self);
    if (is_news && self->timeout == 0)
        self->timeout = g_timeout_add_once(DELAY_MS, save, self);
}

QpAutosave *qp_autosave_new(QpPlayController *controller, QpProgress *progress,
                            QpAutosaveFailed on_failure, gpointer data)
{
    QpAutosave *self = g_new(QpAutosave, 1);

    *self = (QpAutosave){g_object_ref(controller), progress, on_failure, data};
    g_signal_connect_swapped(controller, "played", G_CALLBACK(take_note), self);
    g_signal_connect_swapped(controller, "changed", G_CALLBACK(take_note), self);
    return self;
}

void qp_autosave_free(QpAutosave *self)
{
    qp_autosave_stop(self);
    g_signal_handlers_disconnect_by_data(self->controller, self);
    g_object_unref(self->controller);
    g_free(self);
}

void qp_autosave_flush(QpAutosave *self)
{
    if (self->timeout != 0) {
        g_source_remove(self->timeout);
        save(self);
    }
}

void qp_autosave_stop(QpAutosave *self)
{
    qp_autosave_flush(self);
    g_clear_pointer(&self->bookmark, qp_saved_match_free);
    g_clear_pointer(&self->game, g_free);
    g_clear_pointer(&self->level, g_free);
}

void qp_autosave_start(QpAutosave *self, const char *game, const char *level,
                       const GArray *card_rewards)
{
    const QpSetup *setup = qp_controller_state(self->controller)->setup;
    g_autoptr(QpSavedIds) saved_ids = qp_saved_ids_new(setup->index);

    qp_autosave_stop(self);
    self->game = g_strdup(game);
    self->level = g_strdup(level);
    self->bookmark = qp_saved_match_new();
    self->bookmark->setup_digest = qp_setup_digest(setup);
    for (guint i = 0; card_rewards != NULL && i < card_rewards->len; i++) {
        const QpCardReward *card_reward = &g_array_index(card_rewards, QpCardReward, i);
        const char *card = qp_saved_ids_get(saved_ids, &qp_card_type, card_reward->card->named.id);
        g_hash_table_insert(self->bookmark->deck, g_strdup(card),
                            GINT_TO_POINTER(card_reward->n_chosen));
    }
    take_note(self);
}

bool qp_bookmark_fits(const QpSavedMatch *self, const QpSetup *setup)
{
    g_autofree char *actions = qp_recording_from_saved_ids(setup, self->actions);
    g_autoptr(QpState) state = qp_state_new(setup, self->seed);
    g_autoptr(QpProblems) ignored = qp_problems_new();

    return qp_setup_digest_matches(setup, self->setup_digest) &&
           qp_recording_play(state, actions, 1, NULL, ignored) &&
           state->status == QP_STATUS_PLAYING;
}

void qp_bookmark_resume(const QpSavedMatch *self, QpPlayController *controller)
{
    g_autoptr(QpRecord) recording = qp_record_new(&qp_solution_type);
    g_autofree char *seed = g_strdup_printf("%u", self->seed);
    g_autofree char *actions =
        qp_recording_from_saved_ids(qp_controller_state(controller)->setup, self->actions);

    qp_record_parse(recording, qp_record_type_find_field(&qp_solution_type, "seed"), seed, NULL);
    qp_record_set_string(&recording->text, actions);
    qp_controller_continue_from(controller, (const QpSolution *)recording);
    qp_controller_set_assistance(controller, self->assistance);

    int n_sides = qp_controller_state(controller)->setup->n_sides;
    for (int side = 0; n_sides > 1 && side < n_sides; side++) {
        bool is_person = false;
        for (guint i = 0; i < self->people->len; i++)
            is_person |= g_array_index(self->people, int, i) == side;
        qp_match_set_computer(qp_controller_match(controller), side, !is_person);
    }
    qp_controller_proceed(controller);
}
