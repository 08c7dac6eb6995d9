/* Passes each command to the part of a session that it concerns, and runs those of the player. */
#include "base/platform.h"
#include "play/preferences.h"
#include "play/session-private.h"

static bool is_for_level(const QpSession *self, QpCommand command)
{
    return qp_session_is_playing(self) && qp_level_play_is_enabled(self->play, command);
}

static bool is_for_campaign(const QpSession *self, QpCommand command)
{
    return qp_session_has_game(self) && qp_campaign_flow_is_enabled(self->campaign, command);
}

static bool is_for_session(const QpSession *self, QpCommand command)
{
    switch (command.kind) {
    case QP_COMMAND_SET_SPEED:
    case QP_COMMAND_SET_GRAPHICS:
    case QP_COMMAND_TOGGLE_AMBIENT_MOTION:
        return true;
    case QP_COMMAND_TOGGLE_MUTE:
        return qp_platform()->has_audio;
    case QP_COMMAND_SET_VOLUME:
    case QP_COMMAND_SET_MUSIC_VOLUME:
        return qp_platform()->has_audio && !qp_preference_get(QP_PREFERENCE_MUTED);
    case QP_COMMAND_SET_DIFFICULTY:
        return self->is_player;
    case QP_COMMAND_HOME:
    case QP_COMMAND_OPEN_FILE:
        return self->is_player && !self->options.is_single_game;
    case QP_COMMAND_TOGGLE_FULLSCREEN:
        return self->is_player && !self->options.lacks_fullscreen;
    case QP_COMMAND_SAVE_PROGRESS:
    case QP_COMMAND_LOAD_PROGRESS:
        return self->options.has_progress_files && qp_session_has_game(self);
    case QP_COMMAND_RESTORE_POSITIONS:
        return self->replaced_progress != NULL && qp_session_has_game(self);
    case QP_COMMAND_SHOW_LICENCES:
        return self->options.has_licences;
    case QP_COMMAND_OPEN_GAME:
        return self->is_at_home && self->home != NULL &&
               (guint)command.index < self->home->paths->len;
    default:
        return false;
    }
}

/* The progress is saved and read again first, since the tiles say where each game stands. */
static void go_home(QpSession *self)
{
    qp_session_save(self);
    qp_load_progress_or_report(self->progress, &self->outbox);
    self->is_at_home = true;
    g_clear_pointer(&self->home, qp_home_free);
    qp_outbox_request(&self->outbox, QP_REQUEST_FOCUS, NULL);
}

static void run_own_command(QpSession *self, QpCommand command)
{
    switch (command.kind) {
    case QP_COMMAND_SET_SPEED:
        qp_preference_set(QP_PREFERENCE_SPEED, command.value);
        break;
    case QP_COMMAND_SET_VOLUME:
        qp_preference_set(QP_PREFERENCE_VOLUME, command.value);
        break;
    case QP_COMMAND_SET_MUSIC_VOLUME:
        qp_preference_set(QP_PREFERENCE_MUSIC_VOLUME, command.value);
        break;
    case QP_COMMAND_SET_GRAPHICS:
        qp_preference_set(QP_PREFERENCE_GRAPHICS, command.value);
        break;
    case QP_COMMAND_TOGGLE_AMBIENT_MOTION:
        qp_preference_set(QP_PREFERENCE_AMBIENT_MOTION,
                          !qp_preference_get(QP_PREFERENCE_AMBIENT_MOTION));
        break;
    case QP_COMMAND_SET_DIFFICULTY:
        qp_preference_set(QP_PREFERENCE_DIFFICULTY, command.value);
        break;
    case QP_COMMAND_TOGGLE_MUTE:
        qp_preference_set(QP_PREFERENCE_MUTED, !qp_preference_get(QP_PREFERENCE_MUTED));
        break;
    case QP_COMMAND_HOME:
        go_home(self);
        break;
    case QP_COMMAND_OPEN_FILE:
        qp_outbox_request(&self->outbox, QP_REQUEST_CHOOSE_FILE,
                          self->campaign != NULL ? self->campaign->path : NULL);
        break;
    case QP_COMMAND_OPEN_GAME:
        qp_session_open(self, self->home->paths->pdata[command.index], 0);
        break;
    case QP_COMMAND_TOGGLE_FULLSCREEN:
        qp_outbox_request_fullscreen(&self->outbox, !qp_preference_get(QP_PREFERENCE_FULLSCREEN));
        break;
    case QP_COMMAND_SAVE_PROGRESS:
        qp_session_export_progress(self);
        break;
    case QP_COMMAND_LOAD_PROGRESS:
        qp_outbox_request(&self->outbox, QP_REQUEST_CHOOSE_PROGRESS_FILE, NULL);
        break;
    case QP_COMMAND_RESTORE_POSITIONS:
        qp_session_restore_positions(self);
        break;
    case QP_COMMAND_SHOW_LICENCES:
        qp_outbox_request(&self->outbox, QP_REQUEST_SHOW_LICENCES, NULL);
        break;
    default:
        g_return_if_reached();
    }
}

static void run_campaign_command(QpSession *self, QpCommand command)
{
    /* A level that cannot be opened leaves the flow on its page, which must then become the map. */
    if (self->is_at_title)
        qp_node_replace(&self->campaign->page_node, NULL);
    self->is_at_title = false;
    qp_campaign_flow_run(self->campaign, command);
}

bool qp_session_is_enabled(QpSession *self, QpCommand command)
{
    return is_for_level(self, command) || is_for_campaign(self, command) ||
           is_for_session(self, command);
}

bool qp_session_run(QpSession *self, QpCommand command)
{
    if (is_for_level(self, command))
        qp_level_play_run(self->play, command);
    else if (is_for_campaign(self, command))
        run_campaign_command(self, command);
    else if (is_for_session(self, command))
        run_own_command(self, command);
    else
        return false;
    qp_outbox_invalidate(&self->outbox);
    return true;
}
