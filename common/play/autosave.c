#include "play/autosave.h"

#include "formats/card-rewards.h"
#include "formats/setup-digest.h"
#include "model/heights.h"
#include "rules/recording.h"

#include <string.h>

/* A walk is many actions, and each write waits for the disk, so changes are gathered first. */
static const float delay_seconds = 0.2F;

struct QpAutosave {
    QpPlayController *controller;
    QpProgress *progress;
    QpAutosaveFailed on_failure;
    gpointer data;

    char *campaign, *level;
    QpSavedMatch *saved; /* NULL while it is stopped */
    bool is_under_way;
    bool has_new_position, has_new_assistance; /* `saved` has changes that are not written yet. */
    float seconds_pending;
};

static bool are_same_sides(const GArray *sides, const GArray *others)
{
    return sides->len == others->len &&
           (sides->len == 0 || memcmp(sides->data, others->data, sides->len * sizeof(int)) == 0);
}

bool qp_saved_match_same_actions(const QpSavedMatch *self, const QpSavedMatch *other)
{
    return self->seed == other->seed && g_strcmp0(self->actions, other->actions) == 0;
}

/* Records which sides people play. Returns whether that has changed. */
static bool note_people(QpSavedMatch *saved, QpMatch *match)
{
    g_autoptr(GArray) old = saved->people;

    saved->people = g_array_new(FALSE, FALSE, sizeof(int));
    for (int side = 0; side < qp_match_state(match)->setup->n_sides; side++) {
        if (!qp_match_is_computer(match, side))
            g_array_append_val(saved->people, side);
    }
    return !are_same_sides(old, saved->people);
}

/* Records the match's actions and players. Returns whether they have changed. */
static bool note_position(QpAutosave *self)
{
    QpMatch *match = qp_controller_match(self->controller);
    const QpState *state = qp_match_state(match);
    g_autoptr(GArray) actions = qp_history_actions(qp_match_history(match));
    g_autofree char *recording = qp_recording_write(state->setup, actions, false);
    g_autofree char *old = self->saved->actions;

    self->is_under_way = state->status == QP_STATUS_PLAYING && state->n_actions > 0;
    self->saved->seed = state->seed;
    self->saved->actions = qp_recording_to_saved_ids(state->setup, recording);
    return note_people(self->saved, match) || g_strcmp0(old, self->saved->actions) != 0;
}

static void take_note(void *data)
{
    QpAutosave *self = data;
    if (self->saved == NULL)
        return;

    self->has_new_assistance |=
        self->saved->assistance != qp_controller_assistance(self->controller);
    self->saved->assistance = qp_controller_assistance(self->controller);
    if (!qp_controller_is_watching(self->controller))
        self->has_new_position |= note_position(self);
}

static void on_played(void *data, const QpState *state, QpAction action, const GArray *events)
{
    take_note(data);
}

QpAutosave *qp_autosave_new(QpPlayController *controller, QpProgress *progress,
                            QpAutosaveFailed on_failure, gpointer data)
{
    static const QpControllerListener listener = {.changed = take_note, .played = on_played};
    QpAutosave *self = g_new(QpAutosave, 1);

    *self = (QpAutosave){qp_controller_ref(controller), progress, on_failure, data};
    qp_controller_add_listener(controller, &listener, self);
    return self;
}

void qp_autosave_free(QpAutosave *self)
{
    qp_autosave_stop(self);
    qp_controller_remove_listener(self->controller, self);
    qp_controller_unref(self->controller);
    g_free(self);
}

bool qp_autosave_is_pending(const QpAutosave *self)
{
    return self->has_new_position || self->has_new_assistance;
}

void qp_autosave_tick(QpAutosave *self, float seconds)
{
    if (qp_autosave_is_pending(self))
        self->seconds_pending += seconds;
    if (self->seconds_pending >= delay_seconds)
        qp_autosave_flush(self);
}

static bool is_position_stored(const QpAutosave *self)
{
    g_autoptr(QpSavedMatch) stored =
        qp_progress_saved_match(self->progress, self->campaign, self->level);

    return stored != NULL && qp_saved_match_same_actions(stored, self->saved);
}

static bool write_match(QpAutosave *self, GError **error)
{
    return qp_progress_set_saved_match(self->progress, self->campaign, self->level,
                                       self->is_under_way ? self->saved : NULL, error);
}

/* Taking a hint is not an action, so it must not replace a position from another window. */
static bool write_assistance(QpAutosave *self, GError **error)
{
    bool is_loaded = qp_progress_load(self->progress, error);
    bool is_written = !is_position_stored(self) || write_match(self, is_loaded ? error : NULL);

    return is_loaded && is_written;
}

static bool save(QpAutosave *self, GError **error)
{
    bool is_written = self->has_new_position
                          ? write_match(self, error)
                          : !self->has_new_assistance || write_assistance(self, error);

    return is_written && qp_progress_save_pending(self->progress, error);
}

void qp_autosave_flush(QpAutosave *self)
{
    g_autoptr(GError) error = NULL;
    bool is_saved = save(self, &error);

    self->has_new_position = self->has_new_assistance = false;
    self->seconds_pending = 0;
    if (!is_saved)
        self->on_failure(self->data, error);
}

void qp_autosave_stop(QpAutosave *self)
{
    qp_autosave_flush(self);
    g_clear_pointer(&self->saved, qp_saved_match_free);
    g_clear_pointer(&self->campaign, g_free);
    g_clear_pointer(&self->level, g_free);
}

void qp_autosave_start(QpAutosave *self, const char *campaign, const char *level,
                       const GArray *card_rewards)
{
    const QpSetup *setup = qp_controller_state(self->controller)->setup;

    qp_autosave_stop(self);
    self->campaign = g_strdup(campaign);
    self->level = g_strdup(level);
    self->saved = qp_saved_match_new();
    self->saved->setup_digest = qp_setup_digest(setup);
    if (card_rewards != NULL) {
        g_hash_table_unref(self->saved->deck);
        self->saved->deck = qp_card_rewards_to_deck(card_rewards, setup->level);
    }
    take_note(self);
}

const QpSavedMatch *qp_autosave_unfinished_match(const QpAutosave *self)
{
    return self->is_under_way ? self->saved : NULL;
}

bool qp_autosave_differs_from_stored(const QpAutosave *self)
{
    g_autoptr(QpSavedMatch) stored =
        self->saved != NULL ? qp_progress_saved_match(self->progress, self->campaign, self->level)
                            : NULL;

    return stored != NULL && (!qp_saved_match_same_actions(stored, self->saved) ||
                              stored->assistance != self->saved->assistance ||
                              !are_same_sides(stored->people, self->saved->people));
}

/*
 * An export without solutions has no notes or comments either. An old digest may cover those, and
 * so it cannot show whether such a level has changed.
 */
static bool is_digest_inconclusive(const QpSavedMatch *self, const QpLevel *level)
{
    return self->has_old_digest && qp_level_count(level, QP_SECTION_SOLUTIONS) == 0;
}

/* Returns the position after the saved actions, or NULL if one is refused or the match ends. */
static QpState *replay(const QpSavedMatch *self, const QpSetup *setup)
{
    g_autofree char *actions = qp_recording_from_saved_ids(setup, self->actions);
    g_autoptr(QpState) state = qp_state_new(setup, self->seed);
    g_autoptr(QpProblems) ignored = qp_problems_new();

    return qp_recording_play(state, actions, 1, NULL, ignored) && state->status == QP_STATUS_PLAYING
               ? g_steal_pointer(&state)
               : NULL;
}

/*
 * Whether the match was saved before its level had heights, and would have come to the same
 * `position` with them.
 */
static bool is_from_before_heights(const QpSavedMatch *self, const QpState *position)
{
    if (position->setup->heights == NULL)
        return false;

    g_autoptr(QpLevel) level = qp_level_copy(position->setup->level);
    g_autoptr(QpProblems) ignored = qp_problems_new();
    qp_level_remove_heights(level);

    g_autoptr(QpSetup) flat = qp_setup_new(level, ignored);
    g_autoptr(QpState) left = flat != NULL && qp_setup_digest_matches(flat, self->setup_digest)
                                  ? replay(self, flat)
                                  : NULL;
    if (left == NULL || left->size != position->size)
        return false;

    /* A state has no other pointer that depends on the setup. */
    left->setup = position->setup;
    return memcmp(left, position, position->size) == 0;
}

bool qp_saved_match_fits(const QpSavedMatch *self, const QpSetup *setup)
{
    g_autoptr(QpState) position = replay(self, setup);

    return position != NULL && (is_digest_inconclusive(self, setup->level) ||
                                qp_setup_digest_matches(setup, self->setup_digest) ||
                                is_from_before_heights(self, position));
}

void qp_saved_match_resume(const QpSavedMatch *self, QpPlayController *controller)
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
        qp_match_set_player(qp_controller_match(controller), side,
                            is_person ? QP_PLAYER_LOCAL : QP_PLAYER_COMPUTER);
    }
    qp_controller_proceed(controller);
}
