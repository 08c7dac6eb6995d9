/* The page for a game.xml: the campaign's levels in order, and its own title and credits. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_CAMPAIGN_PAGE (qp_campaign_page_get_type())
G_DECLARE_FINAL_TYPE(QpCampaignPage, qp_campaign_page, QP, CAMPAIGN_PAGE, GtkBox)

void qp_campaign_page_follow(QpCampaignPage *self, QpEditorContext *context);
