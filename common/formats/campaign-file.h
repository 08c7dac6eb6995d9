/* Reads and writes game.xml, which holds a campaign's title and its levels in playing order. */
#pragma once

#include "model/level.h"
#include "model/problem.h"

#define QP_CAMPAIGN_FILE "game.xml"

/* Returns NULL if the file is refused, and adds the causes to `problems`. */
QpCampaign *qp_campaign_read(GBytes *bytes, QpProblems *problems);

/*
 * Reads a level, a library or a game.xml, which becomes a level with no board. Included libraries
 * are not loaded.
 */
QpLevel *qp_level_or_campaign_read(GBytes *bytes, QpProblems *problems);

/* Reports duplicate ids of levels, and numbers out of range. A campaign with them still opens. */
void qp_campaign_check(const QpCampaign *campaign, QpProblems *problems);

GBytes *qp_campaign_write(const QpCampaign *campaign);

/* Inserts a level's entry. This changes the campaign in place, so it must not be shared yet. */
QpCampaignEntry *qp_campaign_insert(QpCampaign *campaign, guint position, const char *id,
                                    const char *href);
