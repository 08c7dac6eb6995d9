#include "play/session-private.h"

#include "base/i18n.h"
#include "base/settings.h"
#include "play/preferences.h"
#include "play/problem-text.h"
#include "play/samples.h"
#include "play/screens/campaign-pages.h"
#include "play/sound/music-player.h"
#include "render/model-file.h"

static QpSession *new_session(QpProgress *progress)
{
    QpSession *self = g_new0(QpSession, 1);

    self->outbox.is_screen_stale = true;
    self->outbox.metrics = qp_screen_metrics_for(self->outbox.window_size);
    self->play = qp_level_play_new(&self->outbox);
    self->progress = progress;
    return self;
}

QpSession *qp_session_new_player(QpPlayerOptions options)
{
    QpSession *self = new_session(qp_progress_new(NULL));

    self->is_player = self->is_at_home = true;
    self->options = options;
    if (!options.lacks_fullscreen && qp_preference_get(QP_PREFERENCE_FULLSCREEN))
        qp_outbox_request_fullscreen(&self->outbox, true);
    qp_outbox_request(&self->outbox, QP_REQUEST_FOCUS, NULL);
    qp_load_progress_or_report(self->progress, &self->outbox);
    return self;
}

QpSession *qp_session_new_campaign(QpCollection *collection, const char *path, QpProgress *progress)
{
    QpSession *self = new_session(progress);

    self->campaign = qp_campaign_flow_new(self->play, progress, collection, path);
    return self;
}

QpSession *qp_session_new_level(const QpSetup *setup, guint32 seed)
{
    QpSession *self = new_session(NULL);

    qp_controller_start(self->play->controller, setup, seed);
    return self;
}

void qp_session_free(QpSession *self)
{
    qp_music_request(self, NULL);
    self->outbox.front_end = NULL;
    qp_session_clear_screen(self);
    qp_node_replace(&self->help, NULL);
    g_clear_pointer(&self->home, qp_home_free);
    g_clear_pointer(&self->campaign, qp_campaign_flow_free);
    g_clear_pointer(&self->replaced_progress, qp_progress_free);
    g_clear_pointer(&self->progress, qp_progress_free);
    qp_level_play_free(self->play);
    qp_outbox_clear(&self->outbox);
    g_free(self);
}

void qp_session_attach(QpSession *self, const QpFrontEnd *front_end, void *data)
{
    self->outbox.front_end = front_end;
    self->outbox.data = data;
    qp_session_note_keyboard_layout(self);
}

bool qp_session_is_playing(const QpSession *self)
{
    return !self->is_at_home &&
           (self->campaign == NULL || self->campaign->page == QP_CAMPAIGN_PAGE_PLAY);
}

bool qp_session_has_game(const QpSession *self)
{
    return self->campaign != NULL && !self->is_at_home;
}

/* Takes the collection. */
static void show_campaign(QpSession *self, QpCollection *collection, const char *path)
{
    /* A pack that is opened again may be a new version, with other art. */
    qp_models_and_images_invalidate_changed();
    g_clear_pointer(&self->campaign, qp_campaign_flow_free);
    g_clear_pointer(&self->replaced_progress, qp_progress_free);
    self->is_at_home = false;
    self->campaign = qp_campaign_flow_new(self->play, self->progress, collection, path);
    self->is_at_title = qp_has_title_page(self->campaign);
    if (path != NULL && !self->options.is_single_game)
        qp_settings_add_recent_file(QP_SETTINGS_PLAYER, path);
}

/* Returns how many levels the file has. */
static guint open_file(QpSession *self, const char *path, guint number)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection =
        path != NULL ? qp_collection_load(path, problems) : qp_samples_load();
    guint count = collection != NULL ? qp_collection_count(collection) : 0;

    qp_collection_print_note(collection);
    if (self->options.lacks_terminal && collection != NULL &&
        qp_collection_encoding_note(collection) != NULL)
        qp_outbox_show_message(
            &self->outbox, _("This file is not UTF-8"),
            _("It is read as Windows-1252. If its titles look wrong, save it as UTF-8."));
    number = number == 0 && count == 1 ? 1 : number;

    g_autoptr(QpSetup) setup = collection != NULL && number > 0
                                   ? qp_collection_new_setup(collection, number, problems)
                                   : NULL;
    bool is_shown = setup != NULL || count > 1;
    if (is_shown)
        show_campaign(self, g_steal_pointer(&collection), path);
    if (setup != NULL) {
        qp_campaign_flow_enter(self->campaign, number - 1);
    } else if (problems->errors > 0) {
        const char *name = path != NULL ? path : _("Samples");
        g_autofree char *heading = qp_refusal_heading(name);
        qp_outbox_show_problems(&self->outbox, heading, name, problems);
    } else if (is_shown) {
        qp_campaign_flow_resume(self->campaign);
    }
    return count;
}

void qp_session_open(QpSession *self, const char *path, guint number)
{
    guint count = open_file(self, path, number);

    /* The number was refused, and there is neither a list of levels nor a home page to show. */
    if (self->options.is_single_game && count == 1 && number > 1)
        open_file(self, path, 1);
}

void qp_session_go_to_level(QpSession *self, guint number)
{
    if (qp_session_has_game(self)) {
        qp_campaign_flow_enter(self->campaign, number - 1);
        return;
    }

    g_autofree char *heading = g_strdup_printf(_("Level %u cannot be played"), number);
    qp_outbox_show_message(&self->outbox, heading, _("No game is open."));
}

guint qp_session_level_number(QpSession *self)
{
    const QpCampaignFlow *flow = self->campaign;

    if (qp_session_is_playing(self))
        return flow != NULL ? flow->current + 1 : 1;
    if (qp_session_has_game(self) && flow->page == QP_CAMPAIGN_PAGE_BRIEFING)
        return flow->entered->index + 1;
    return 0;
}

const char *qp_session_status(QpSession *self)
{
    return qp_session_is_playing(self)
               ? qp_status_name(qp_controller_own_status(self->play->controller))
               : NULL;
}

void qp_session_save(QpSession *self)
{
    if (self->campaign != NULL)
        qp_autosave_flush(self->campaign->autosave);
}

QpPlayBoard *qp_session_board(QpSession *self)
{
    return self->play->board;
}

QpPlayController *qp_session_controller(QpSession *self)
{
    return self->play->controller;
}

QpRequest *qp_session_take_request(QpSession *self)
{
    return g_queue_pop_head(&self->outbox.requests);
}

/* A match stands still while another page is showing. */
void qp_session_tick(QpSession *self, float seconds)
{
    if (self->campaign != NULL)
        qp_autosave_tick(self->campaign->autosave, seconds);
    if (qp_session_is_playing(self))
        qp_level_play_tick(self->play, seconds);
}

bool qp_session_needs_ticks(QpSession *self)
{
    return (self->campaign != NULL && qp_autosave_is_pending(self->campaign->autosave)) ||
           (qp_session_is_playing(self) && qp_level_play_needs_ticks(self->play));
}

void qp_session_touch(QpSession *self, QpTouchPhase phase, int finger, vec2s point)
{
    if (qp_session_is_playing(self))
        qp_level_play_touch(self->play, phase, finger, point);
    else
        qp_gesture_recogniser_reset(self->play->recogniser);
}

void qp_session_press_card(QpSession *self, int index, QpModifiers modifiers)
{
    qp_gesture_recogniser_reset(self->play->recogniser);
    if (qp_session_is_playing(self))
        qp_hand_press(self->play->hand, index, modifiers);
}

void qp_session_drag_card(QpSession *self, vec2s point, bool is_touch)
{
    if (qp_session_is_playing(self))
        qp_level_play_drag_card(self->play, point, is_touch);
}

void qp_session_release_card(QpSession *self, QpDragAnchor home)
{
    if (qp_session_is_playing(self))
        qp_level_play_release_card(self->play, home);
}

void qp_session_note_fullscreen(QpSession *self, bool is_fullscreen)
{
    if (self->is_player)
        qp_preference_set(QP_PREFERENCE_FULLSCREEN, is_fullscreen);
}

void qp_session_note_keyboard_layout(QpSession *self)
{
    self->help_controls = NULL;
    qp_outbox_invalidate(&self->outbox);
}

void qp_session_note_touch_screen(QpSession *self, bool is_touch)
{
    if (self->outbox.is_touch_screen == is_touch)
        return;

    self->outbox.is_touch_screen = is_touch;
    self->help_controls = NULL;
    if (self->campaign != NULL && self->campaign->page == QP_CAMPAIGN_PAGE_BRIEFING)
        qp_node_replace(&self->campaign->page_node, NULL);
    qp_controller_set_touch_screen(self->play->controller, is_touch);
    qp_outbox_invalidate(&self->outbox);
}

void qp_session_note_window_size(QpSession *self, vec2s size)
{
    QpScreenMetrics old = self->outbox.metrics;
    if (glms_vec2_eqv(size, self->outbox.window_size))
        return;

    self->outbox.window_size = size;
    self->outbox.metrics = qp_screen_metrics_for(size);
    qp_level_play_update_insets(self->play);
    if (old.layout == self->outbox.metrics.layout && old.scale == self->outbox.metrics.scale)
        return;

    self->help_controls = NULL;
    if (self->campaign != NULL)
        qp_node_replace(&self->campaign->page_node, NULL);
    qp_outbox_invalidate(&self->outbox);
}
