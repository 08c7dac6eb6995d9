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
    bool is_at_home;
    QpHome *home; /* NULL until the home page is asked for */

    QpScreen screen;
    QpNode *help;                    /* or NULL */
    const QpControls *help_controls; /* what `help` is for */
};

/* Returns whether the page on which a level is played is showing. */
bool qp_session_is_playing(const QpSession *self);

/* Drops the screen's nodes. */
void qp_session_clear_screen(QpSession *self);
