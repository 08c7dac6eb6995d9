/* A game.xml: a title, and levels in playing order. */
#pragma once

#include "model/level.h"
#include "model/problem.h"

#define QP_CAMPAIGN_FILE "game.xml"

/* NULL, with the causes in `problems`, for a file that is refused. */
QpCampaign *qp_campaign_read(GBytes *bytes, QpProblems *problems);

/* A level, a library or a game.xml, whose list becomes a level with no board. It is not linked. */
QpLevel *qp_level_or_campaign_read(GBytes *bytes, QpProblems *problems);

/* The faults of the list itself. A game with these still opens. */
void qp_campaign_check(const QpCampaign *campaign, QpProblems *problems);

GBytes *qp_campaign_write(const QpCampaign *campaign);

/* For a game that is not shared yet. */
QpCampaignEntry *qp_campaign_insert(QpCampaign *campaign, guint position, const char *id,
                                    const char *href);
