/* The pages of a campaign that come before and after its levels. */
#pragma once

#include "play/campaign-flow.h"
#include "play/screen.h"

/* The id of the button that leaves the ending. */
#define QP_BACK_BUTTON_ID "back_button"

/* The cover and the list of levels. The flow must outlive the page, since it supplies the rows. */
QpNode *qp_levels_page(QpCampaignFlow *flow);

/* The story before the level that was entered, with its board or the choice of a deck. */
QpNode *qp_briefing_page(const QpCampaignFlow *flow);

/* The credits, under the campaign's ending if that has been earned. */
QpNode *qp_ending_page(const QpCampaignFlow *flow);
