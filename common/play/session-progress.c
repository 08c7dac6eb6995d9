/* Saves the progress in a session's game to a file, and loads it from one. */
#include "base/i18n.h"
#include "formats/progress-file.h"
#include "play/problem-text.h"
#include "play/session-private.h"

/* What a load has found. Each member counts levels. */
typedef struct {
    guint n_won, n_unfinished;
    guint n_replaced; /* whose position here has given way to a different one */
    guint n_unfit;    /* whose position in the file does not fit the level */
} Tally;

/*
 * Returns the game's progress. If another window has saved a position for the level on the screen,
 * `prefers_screen` says which of the two is taken.
 */
static QpProgress *copy_present_progress(QpSession *self, bool prefers_screen)
{
    const QpCampaignFlow *flow = self->campaign;

    qp_session_save(self);
    qp_load_progress_or_report(self->progress, &self->outbox);

    QpProgress *copy = qp_progress_extract(self->progress, flow->collection);
    const QpSavedMatch *match = qp_autosave_unfinished_match(flow->autosave);
    if (match != NULL && qp_session_is_playing(self) &&
        (prefers_screen || !qp_autosave_differs_from_stored(flow->autosave)))
        qp_progress_set_saved_match(copy, qp_collection_metadata(flow->collection)->id, flow->key,
                                    match, NULL);
    return copy;
}

void qp_session_export_progress(QpSession *self)
{
    g_autoptr(QpProgress) progress = copy_present_progress(self, true);
    g_autofree char *name = qp_progress_file_name(self->campaign->title);
    g_autofree char *contents = qp_progress_file_write(progress);

    qp_outbox_request_save(&self->outbox, name, contents);
}

static bool fits(const QpCampaignFlow *flow, guint index, const QpSavedMatch *match)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    QpLoadout *loadout = qp_loadout_new(flow->collection, flow->progress, index, ignored);
    if (loadout == NULL)
        return false;

    g_autoptr(QpSetup) setup = qp_loadout_set_up_saved(loadout, match);
    qp_loadout_free(loadout);
    return setup != NULL;
}

/* An old and a new digest differ even for the same level, and so are not compared. */
static bool is_same_position(const QpSavedMatch *match, const QpSavedMatch *other)
{
    return qp_saved_match_same_actions(match, other) &&
           (match->has_old_digest != other->has_old_digest ||
            g_strcmp0(match->setup_digest, other->setup_digest) == 0);
}

/*
 * Drops each loaded position that cannot be resumed, so that it replaces none that can. Leaves in
 * `before` only the positions that the others will replace.
 */
static Tally sift_positions(const QpCampaignFlow *flow, QpProgress *loaded, QpProgress *before)
{
    const char *id = qp_collection_metadata(flow->collection)->id;
    Tally tally = {0};

    for (guint i = 0; i < qp_collection_count(flow->collection); i++) {
        g_autofree char *key = qp_collection_key_of(flow->collection, i);
        g_autoptr(QpSavedMatch) match = qp_progress_saved_match(loaded, id, key);
        g_autoptr(QpSavedMatch) old = qp_progress_saved_match(before, id, key);
        bool is_fit = match != NULL && fits(flow, i, match);
        bool is_replaced = is_fit && old != NULL && !is_same_position(old, match);

        tally.n_won += qp_progress_get(loaded, id, key).is_done;
        tally.n_unfinished += is_fit;
        tally.n_unfit += match != NULL && !is_fit;
        tally.n_replaced += is_replaced;
        if (!is_fit)
            qp_progress_set_saved_match(loaded, id, key, NULL, NULL);
        if (!is_replaced)
            qp_progress_set_saved_match(before, id, key, NULL, NULL);
    }
    return tally;
}

static Tally merge_positions(QpSession *self, QpProgress *loaded)
{
    QpCampaignFlow *flow = self->campaign;
    g_autoptr(QpProgress) before = copy_present_progress(self, false);
    g_autoptr(GError) error = NULL;
    Tally tally = sift_positions(flow, loaded, before);

    qp_progress_merge_saved_matches(self->progress, loaded, flow->collection, &error);
    qp_outbox_report_progress_error(&self->outbox, self->progress, error);
    qp_campaign_flow_show_merged(flow, loaded);

    if (tally.n_replaced > 0) {
        g_clear_pointer(&self->replaced_progress, qp_progress_free);
        self->replaced_progress = g_steal_pointer(&before);
    }
    return tally;
}

/* The results come first, since a position may need the cards that they award. */
static Tally merge(QpSession *self, QpProgress *loaded)
{
    g_autoptr(GError) error = NULL;

    qp_session_save(self);
    qp_progress_merge_results(self->progress, loaded, self->campaign->collection, &error);
    qp_outbox_report_progress_error(&self->outbox, self->progress, error);
    return merge_positions(self, loaded);
}

static char *describe(Tally tally)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text,
                    _("Levels won: %u. Levels in progress: %u. Your own wins, best results "
                      "and cards are kept."),
                    tally.n_won, tally.n_unfinished);
    if (tally.n_replaced > 0) {
        g_string_append(text, "\n\n");
        g_string_append_printf(
            text,
            ngettext("It replaced your position in %u level. To get that back, choose “Restore "
                     "Replaced Positions” in the settings before you close the game.",
                     "It replaced your positions in %u levels. To get them back, choose “Restore "
                     "Replaced Positions” in the settings before you close the game.",
                     tally.n_replaced),
            tally.n_replaced);
    }
    if (tally.n_unfit > 0) {
        g_string_append(text, "\n\n");
        g_string_append_printf(
            text,
            ngettext("%u position was left out, since it does not fit this edition of the game.",
                     "%u positions were left out, since they do not fit this edition of the game.",
                     tally.n_unfit),
            tally.n_unfit);
    }
    return g_string_free(text, FALSE);
}

void qp_session_import_progress(QpSession *self, const char *name, GBytes *contents)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(QpProgress) loaded =
        qp_session_has_game(self)
            ? qp_progress_file_read(contents, self->campaign->collection, &error)
            : NULL;
    if (loaded == NULL) {
        g_autofree char *heading = qp_refusal_heading(name);
        qp_outbox_show_message(&self->outbox, heading,
                               error != NULL ? error->message : _("No game is open."));
        return;
    }

    g_autofree char *text = describe(merge(self, loaded));
    g_autofree char *shown_name = g_filename_display_basename(name);
    g_autofree char *heading = g_strdup_printf(_("“%s” has been loaded"), shown_name);
    qp_outbox_show_message(&self->outbox, heading, text);
}

/* The positions that this replaces can be restored in their turn. */
void qp_session_restore_positions(QpSession *self)
{
    g_autoptr(QpProgress) earlier = g_steal_pointer(&self->replaced_progress);
    merge_positions(self, earlier);
}
