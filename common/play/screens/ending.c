/* The page with a campaign's ending and credits. */
#include "base/i18n.h"
#include "play/screens/campaign-pages.h"
#include "play/screens/parts.h"

enum {
    COVER_WIDTH = 320,
    MAX_CHARS = 62,
};

/* Adds nothing if `text` is NULL. */
static void add_prose(QpNode *story, const char *id, const char *style, const char *text,
                      QpAlign align)
{
    if (text != NULL)
        qp_node_add(story, (QpNode){QP_NODE_TEXT, id, .style = style, .text = text,
                                    QP_PLACED(CENTRE, FILL),
                                    .label = {QP_TEXT_FLOW_PROSE, align, .max_chars = MAX_CHARS}});
}

QpNode *qp_ending_page(const QpCampaignFlow *flow)
{
    const QpRecord *campaign = &qp_collection_metadata(flow->collection)->record;
    QpNode *page =
        qp_node_new((QpNode){QP_NODE_BOX, "ending", .style = "story-page story-column", QP_COLUMN});
    QpNode *scroll =
        qp_node_add(page, (QpNode){QP_NODE_SCROLL, "scroll", .placement.grows_down = true});
    QpNode *story = qp_node_add(scroll, (QpNode){QP_NODE_BOX, "story", .style = "story",
                                                 QP_PLACED(FILL, CENTRE), QP_COLUMN});

    qp_node_add(story, qp_cover_picture(flow->collection, COVER_WIDTH));
    qp_node_add(story,
                qp_title_text("end_title", flow->has_earned_ending ? _("The End") : flow->title, 30,
                              QP_ALIGN_CENTRE));
    if (flow->has_earned_ending)
        add_prose(story, "ending_label", "prose", qp_record_localised_text(campaign, "ending"),
                  QP_ALIGN_START);
    add_prose(story, "credits_label", "dim-label credits",
              qp_record_localised_text(campaign, "credits"), QP_ALIGN_CENTRE);
    qp_node_add(page, (QpNode){QP_NODE_BUTTON, QP_BACK_BUTTON_ID, .style = "onward",
                               .text = _("Back to the Levels"), .command = {QP_COMMAND_LIST_LEVELS},
                               .takes_focus = true, QP_PLACED(CENTRE, FILL)});
    return page;
}
