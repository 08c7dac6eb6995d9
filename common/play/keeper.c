#include "play/keeper.h"

#include "formats/spoils.h"
#include "model/needs.h"
#include "rules/recording.h"

enum {
    DELAY_MS = 200, /* A walk is many actions, and each write waits for the disk. */
    EDITION_LENGTH = 20,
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

static QpRecord *without_words(const QpRecord *record, gpointer unused)
{
    QpRecord *copy = qp_record_copy_to_edit(record);

    g_clear_pointer(&copy->translations, g_ptr_array_unref);
    g_clear_pointer(&copy->markup, qp_markup_unref);
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (qp_field_is_wording(field))
            qp_record_reset(copy, field);
    }
    for (guint i = 0; i < qp_record_n_children(record); i++)
        qp_record_replace_child(copy, i, without_words(record->children->pdata[i], NULL));
    return copy;
}

/* Wording, solutions, the par and what a library has for other levels do not change how it plays.
 */
static char *edition_of(const QpSetup *setup)
{
    g_autoptr(QpLevel) core = qp_level_copy(setup->level);
    g_autoptr(GPtrArray) needs = qp_find_needs_of_level(setup->index, setup->level);
    QpHeading *heading = (QpHeading *)without_words(&qp_level_heading(core)->record, NULL);

    qp_record_reset(&heading->record, qp_record_type_find_field(&qp_heading_type, "par"));
    qp_level_set_heading(core, heading);
    qp_level_empty(core, QP_SECTION_SOLUTIONS);
    qp_level_empty(core, QP_SECTION_INCLUDES);
    qp_level_empty(core, QP_SECTION_DEFINITIONS);
    for (guint i = 0; i < needs->len; i++)
        qp_level_append(core, without_words(needs->pdata[i], NULL));
    qp_level_map(core, QP_SECTION_SIDES, without_words, NULL);
    qp_level_map(core, QP_SECTION_AIMS, without_words, NULL);

    g_autoptr(GBytes) bytes = qp_level_write(core);
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    return g_strndup(digest, EDITION_LENGTH);
}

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

static void take_note(QpKeeper *self)
{
    if (self->bookmark == NULL || qp_seat_is_watching(self->seat))
        return;

    QpMatch *match = qp_seat_match(self->seat);
    const QpState *state = qp_match_state(match);
    g_autoptr(GArray) actions = qp_history_actions(qp_match_history(match));
    g_autofree char *old = self->bookmark->actions;

    self->is_under_way = state->status == QP_STATUS_PLAYING && state->n_actions > 0;
    self->bookmark->seed = state->seed;
    self->bookmark->actions = qp_recording_write(state->setup, actions, false);
    bool is_news =
        note_people(self->bookmark, match) || g_strcmp0(old, self->bookmark->actions) != 0;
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
    qp_keeper_let_go(self);
    self->game = g_strdup(game);
    self->level = g_strdup(level);
    self->bookmark = qp_bookmark_new();
    self->bookmark->edition = edition_of(qp_seat_state(self->seat)->setup);
    for (guint i = 0; spoils != NULL && i < spoils->len; i++) {
        const QpSpoil *spoil = &g_array_index(spoils, QpSpoil, i);
        g_hash_table_insert(self->bookmark->deck, g_strdup(spoil->card->named.id),
                            GINT_TO_POINTER(spoil->n_chosen));
    }
    take_note(self);
}

bool qp_bookmark_fits(const QpBookmark *self, const QpSetup *setup)
{
    g_autofree char *edition = edition_of(setup);
    g_autoptr(QpState) state = qp_state_new(setup, self->seed);
    g_autoptr(QpProblems) ignored = qp_problems_new();

    return g_strcmp0(edition, self->edition) == 0 &&
           qp_recording_play(state, self->actions, 1, NULL, ignored) &&
           state->status == QP_STATUS_PLAYING;
}

void qp_bookmark_resume(const QpBookmark *self, QpSeat *seat)
{
    g_autoptr(QpRecord) recording = qp_record_new(&qp_solution_type);
    g_autofree char *seed = g_strdup_printf("%u", self->seed);

    qp_record_parse(recording, qp_record_type_find_field(&qp_solution_type, "seed"), seed, NULL);
    qp_record_set_string(&recording->text, self->actions);
    qp_seat_go_on_from(seat, (const QpSolution *)recording);

    int n_sides = qp_seat_state(seat)->setup->n_sides;
    for (int side = 0; n_sides > 1 && side < n_sides; side++) {
        bool is_person = false;
        for (guint i = 0; i < self->people->len; i++)
            is_person |= g_array_index(self->people, int, i) == side;
        qp_match_set_computer(qp_seat_match(seat), side, !is_person);
    }
    qp_seat_proceed(seat);
}
