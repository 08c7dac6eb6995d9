/* The state that the files of a session share. */
#pragma once

#include "play/campaign-flow.h"
#include "play/screens/home.h"
#include "play/session.h"

struct QpSession {
    QpOutbox outbox;
    QpLevelPlay *play;
    QpProgress *progress;     /* NULL for a lone level */
    QpCampaignFlow *campaign; /* or NULL */
    bool is_player;           /* It has a home page, settings, and opens files. */
    QpPlayerOptions options;
    bool is_at_home;
    bool is_at_title; /* The title screen stands in for the map, until the player leaves it. */
    QpHome *home;     /* NULL until the home page is asked for */

    /* The game's progress as it was before a load last replaced a position in it, or NULL. */
    QpProgress *replaced_progress;

    QpScreen screen;
    QpNode *help;                    /* or NULL */
    const QpControls *help_controls; /* what `help` is for */
};

/* Returns whether the page on which a level is played is showing. */
bool qp_session_is_playing(const QpSession *self);

/* Returns whether any page of a campaign is showing. */
bool qp_session_has_game(const QpSession *self);

/* These carry out QP_COMMAND_SAVE_PROGRESS and QP_COMMAND_RESTORE_POSITIONS. */
void qp_session_export_progress(QpSession *self);
void qp_session_restore_positions(QpSession *self);

/* Asks for the music of the page that is showing. */
void qp_session_update_music(const QpSession *self);

/* Drops the screen's nodes. */
void qp_session_clear_screen(QpSession *self);
