/*
 * A player's way through a campaign: the list of levels, a briefing with its choice of deck, the
 * level itself, and the ending. It records results, and saves and resumes unfinished matches.
 */
#pragma once

#include "play/autosave.h"
#include "play/level-play.h"
#include "play/loadout.h"

typedef enum {
    QP_CAMPAIGN_PAGE_LEVELS,
    QP_CAMPAIGN_PAGE_BRIEFING,
    QP_CAMPAIGN_PAGE_PLAY,
    QP_CAMPAIGN_PAGE_ENDING,
} QpCampaignPage;

/* Screens read these fields. Only the functions below change them. */
typedef struct {
    QpLevelPlay *play;
    QpProgress *progress;
    QpAutosave *autosave;
    QpCollection *collection;
    char *path; /* NULL for the samples */
    char *title;
    bool has_earned_ending;

    QpCampaignPage page;
    char *page_title;  /* It is kept, since finding a level's title reads its file. */
    QpNode *page_node; /* of any page but the level's; NULL until it is asked for */
    QpNode *backdrop;

    QpLoadout *entered;   /* the level that was entered last, or NULL */
    guint current;        /* the level that was begun last, or else the first that is not won */
    char *key;            /* of `current` in the progress; NULL while there is no match */
    char *sokoban_digest; /* of a Sokoban file, which has no id; otherwise NULL */
    bool is_starting;
} QpCampaignFlow;

/* Takes the collection, and starts at its list of levels. `play` and `progress` must outlive it. */
QpCampaignFlow *qp_campaign_flow_new(QpLevelPlay *play, QpProgress *progress,
                                     QpCollection *collection, const char *path);

/* Saves the position first. */
void qp_campaign_flow_free(QpCampaignFlow *self);

/* Resumes a level where it was left, or else leads to its briefing or its start. */
void qp_campaign_flow_enter(QpCampaignFlow *self, guint index);

/* Enters the level that was last left unfinished, if there is one. */
void qp_campaign_flow_resume(QpCampaignFlow *self);

/*
 * Brings the page up to date after `merged` has been merged into the progress, and enters its
 * current level if it has one. The autosave must have been flushed before the merge.
 */
void qp_campaign_flow_show_merged(QpCampaignFlow *self, const QpProgress *merged);

/* Returns false for a command that does not concern a campaign. */
bool qp_campaign_flow_is_enabled(const QpCampaignFlow *self, QpCommand command);

/* The command must be enabled. */
void qp_campaign_flow_run(QpCampaignFlow *self, QpCommand command);
