/* The title screen of a game. */
#include "base/i18n.h"
#include "play/campaign-progress.h"
#include "play/screens/campaign-pages.h"
#include "play/screens/parts.h"

bool qp_has_title_page(const QpCampaignFlow *flow)
{
    g_autofree char *cover = qp_collection_cover(flow->collection);
    return cover != NULL;
}

QpNode *qp_cover_backdrop(const QpCampaignFlow *flow)
{
    QpNode *backdrop = qp_node_new((QpNode){QP_NODE_OVERLAY, "cover_backdrop"});

    qp_node_add(backdrop,
                (QpNode){QP_NODE_PICTURE, "cover", .style = "key-art",
                         .picture = {QP_PICTURE_OF_COVER, .collection = flow->collection}});
    qp_node_add(backdrop, (QpNode){QP_NODE_BOX, "shade", .style = "shade"});
    return backdrop;
}

static void add_choice(QpNode *menu, QpNode button)
{
    button.takes_focus = true;
    qp_node_add(menu, button);
}

/* It leads to the first level that is not won, so a finished game has no such button. */
static void add_start_button(QpNode *menu, const QpCampaignFlow *flow)
{
    QpCommand open = {QP_COMMAND_OPEN_LEVEL, (int)flow->current};

    if (!flow->has_earned_ending && qp_campaign_flow_is_enabled(flow, open))
        add_choice(menu, (QpNode){QP_NODE_BUTTON, QP_START_BUTTON_ID, .style = "suggested-action",
                                  .text = flow->current > 0 ? _("Continue") : _("Play"),
                                  .command = open});
}

QpNode *qp_title_page(const QpCampaignFlow *flow)
{
    const char *author = qp_collection_metadata(flow->collection)->author;
    bool is_upright = flow->play->outbox->metrics.layout == QP_SCREEN_UPRIGHT;
    QpAlign align = is_upright ? QP_ALIGN_CENTRE : QP_ALIGN_START;
    QpNode *page =
        qp_node_new((QpNode){QP_NODE_BOX, "title", .style = "title-page", QP_COLUMN,
                             .placement = {is_upright ? QP_ALIGN_FILL : QP_ALIGN_START,
                                           is_upright ? QP_ALIGN_END : QP_ALIGN_CENTRE}});
    QpNode title = qp_wrapped_text("title_label", "game-title", flow->title);

    title.label.max_lines = 3;
    title.label.align = align;
    qp_node_add(page, title);
    if (author != NULL) {
        QpNode byline = qp_one_line_text("author_label", "byline", author);
        byline.label.align = align;
        qp_node_add(page, byline);
    }

    QpNode *menu = qp_node_add(page, (QpNode){QP_NODE_BOX, "title_menu", .style = "title-menu",
                                              .placement.across = align, QP_COLUMN});
    add_start_button(menu, flow);
    add_choice(menu, (QpNode){QP_NODE_BUTTON, QP_MAP_BUTTON_ID, .text = _("Levels"),
                              .command = {QP_COMMAND_LIST_LEVELS}});
    qp_add_credits_button(menu, flow, QP_ALIGN_FILL);
    return page;
}
