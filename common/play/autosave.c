#include "play/autosave.h"

#include "formats/setup-digest.h"
#include "formats/card-rewards.h"
#include "model/saved-ids.h"
#include "rules/recording.h"

enum {
    DELAY_MS = 200, /* A walk is many actions, and each write waits for the disk. */
};

struct QpKeeper {
    QpSeat *seat;
    QpProgress *progress;
    QpKeeperComplaint complain;
    gpointer data;

    char *game, *level;
    QpBookmark *bookmark; /* NULL while it follows nothing */
    bool is_under_way;
    guint timeout;
};

static void write_down(gpointer data)
{
    QpKeeper *self = data;
    g_autoptr(GError) error = NULL;

    self->timeout = 0;
    if (!qp_progress_set_bookmark(self->progress, self->game, self->level,
                                  self->is_under_way ? self->bookmark : NULL, &error))
        self->complain(self->data, error);
}

/* Returns whether they have changed. */
static bool note_people(QpBookmark *bookmark, QpMatch *match)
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
static bool note_position(QpKeeper *self)
{
    QpMatch *match = qp_seat_match(self->seat);
    const QpState *state = qp_match_state(match);
    g_autoptr(GArray) actions = qp_history_actions(qp_match_history(match));
    g_autofree char *recording = qp_recording_write(state->setup, actions, false);
    g_autofree char *old = self->bookmark->actions;

    self->is_under_way = state->status == QP_STATUS_PLAYING && state->n_actions > 0;
    self->bookmark->seed = state->seed;
    self->bookmark->actions = qp_recording_to_saved_ids(state->setup, recording);
    return note_people(self->bookmark, match) || g_strcmp0(old, self->bookmark->actions) != 0;
}

static void take_note(QpKeeper *self)
{
    if (self->bookmark == NULL)
        return;

    bool is_news = self->bookmark->assistance != qp_seat_assistance(self->seat);
    self->bookmark->assistance = qp_seat_assistance(self->seat);
    if (!qp_seat_is_watching(self->seat))
        is_news |= note_position(self);
    if (is_news && self->timeout == 0)
        self->timeout = g_timeout_add_once(DELAY_MS, write_down, self);
}

QpKeeper *qp_keeper_new(QpSeat *seat, QpProgress *progress, QpKeeperComplaint complain,
                        gpointer data)
{
    QpKeeper *self = g_new(QpKeeper, 1);

    *self = (QpKeeper){g_object_ref(seat), progress, complain, data};
    g_signal_connect_swapped(seat, "played", G_CALLBACK(take_note), self);
    g_signal_connect_swapped(seat, "changed", G_CALLBACK(take_note), self);
    return self;
}

void qp_keeper_free(QpKeeper *self)
{
    qp_keeper_let_go(self);
    g_signal_handlers_disconnect_by_data(self->seat, self);
    g_object_unref(self->seat);
    g_free(self);
}

void qp_keeper_write(QpKeeper *self)
{
    if (self->timeout != 0) {
        g_source_remove(self->timeout);
        write_down(self);
    }
}

void qp_keeper_let_go(QpKeeper *self)
{
    qp_keeper_write(self);
    g_clear_pointer(&self->bookmark, qp_bookmark_free);
    g_clear_pointer(&self->game, g_free);
    g_clear_pointer(&self->level, g_free);
}

void qp_keeper_follow(QpKeeper *self, const char *game, const char *level, const GArray *spoils)
{
    const QpSetup *setup = qp_seat_state(self->seat)->setup;
    g_autoptr(QpSavedIds) saved_ids = qp_saved_ids_new(setup->index);

    qp_keeper_let_go(self);
    self->game = g_strdup(game);
    self->level = g_strdup(level);
    self->bookmark = qp_bookmark_new();
    self->bookmark->edition = qp_edition_of(setup);
    for (guint i = 0; spoils != NULL && i < spoils->len; i++) {
        const QpSpoil *spoil = &g_array_index(spoils, QpSpoil, i);
        const char *card = qp_saved_ids_get(saved_ids, &qp_card_type, spoil->card->named.id);
        g_hash_table_insert(self->bookmark->deck, g_strdup(card), GINT_TO_POINTER(spoil->n_chosen));
    }
    take_note(self);
}

bool qp_bookmark_fits(const QpBookmark *self, const QpSetup *setup)
{
    g_autofree char *actions = qp_recording_from_saved_ids(setup, self->actions);
    g_autoptr(QpState) state = qp_state_new(setup, self->seed);
    g_autoptr(QpProblems) ignored = qp_problems_new();

    return qp_edition_matches(setup, self->edition) &&
           qp_recording_play(state, actions, 1, NULL, ignored) &&
           state->status == QP_STATUS_PLAYING;
}

void qp_bookmark_resume(const QpBookmark *self, QpSeat *seat)
{
    g_autoptr(QpRecord) recording = qp_record_new(&qp_solution_type);
    g_autofree char *seed = g_strdup_printf("%u", self->seed);
    g_autofree char *actions =
        qp_recording_from_saved_ids(qp_seat_state(seat)->setup, self->actions);

    qp_record_parse(recording, qp_record_type_find_field(&qp_solution_type, "seed"), seed, NULL);
    qp_record_set_string(&recording->text, actions);
    qp_seat_go_on_from(seat, (const QpSolution *)recording);
    qp_seat_set_assistance(seat, self->assistance);

    int n_sides = qp_seat_state(seat)->setup->n_sides;
    for (int side = 0; n_sides > 1 && side < n_sides; side++) {
        bool is_person = false;
        for (guint i = 0; i < self->people->len; i++)
            is_person |= g_array_index(self->people, int, i) == side;
        qp_match_set_computer(qp_seat_match(seat), side, !is_person);
    }
    qp_seat_proceed(seat);
}
