/* The pages of a campaign that come before and after its levels. */
#pragma once

#include "play/campaign-flow.h"
#include "play/screen.h"

/* The id of the button that leaves the ending. */
#define QP_BACK_BUTTON_ID "back_button"

/* The ids of the title screen's buttons for the next level, which it may lack, and for the map. */
#define QP_START_BUTTON_ID "start_button"
#define QP_MAP_BUTTON_ID "map_button"

/* Only a game with a cover has a title screen. Any other opens at its map. */
bool qp_has_title_page(const QpCampaignFlow *flow);
QpNode *qp_title_page(const QpCampaignFlow *flow);

/* The cover as large as the window, with a panel behind the title screen's text. */
QpNode *qp_cover_backdrop(const QpCampaignFlow *flow);

/* Adds the button for the credits or the ending, if the game has them. */
void qp_add_credits_button(QpNode *parent, const QpCampaignFlow *flow, QpAlign align);

/* The map of levels. The flow must outlive the page, since it supplies the rows. */
QpNode *qp_levels_page(QpCampaignFlow *flow);
QpNode *qp_map_backdrop(const QpCampaignFlow *flow);

/* The story before the level that was entered, with its board or the choice of a deck. */
QpNode *qp_briefing_page(const QpCampaignFlow *flow);

/* The credits, under the campaign's ending if that has been earned. */
QpNode *qp_ending_page(const QpCampaignFlow *flow);
