/* The page that lists a campaign's levels. */
#include "base/i18n.h"
#include "play/campaign-progress.h"
#include "play/screens/campaign-pages.h"
#include "play/screens/parts.h"

enum {
    THUMBNAIL_WIDTH = 84,
    THUMBNAIL_HEIGHT = 56,
};

/* A row opens its level, so rows are made only as they come into view. */
static QpNode *build_row(void *data, guint index)
{
    const QpCampaignFlow *flow = data;
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open_numbered(flow->collection, index + 1, ignored);
    bool is_locked =
        level != NULL && qp_campaign_level_is_locked(flow->progress, flow->collection, index);
    bool is_done = qp_campaign_level_result(flow->progress, flow->collection, index).is_done;
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autofree char *title = qp_collection_title_of(flow->collection, index);
    g_autofree char *note =
        qp_campaign_describe_level(flow->progress, flow->collection, index, level);
    QpNode *row = qp_node_new((QpNode){QP_NODE_BOX, "level", (int)index, "level-row",
                                       .is_disabled = is_locked, .fade = is_locked ? 0.6F : 0});

    qp_node_add(row, (QpNode){QP_NODE_TEXT, "number", .style = "dim-label", .text = number,
                              .label = {.align = QP_ALIGN_END, .min_chars = 3}});
    qp_node_add(row, (QpNode){QP_NODE_PICTURE, "thumbnail",
                              .picture = {QP_PICTURE_OF_LEVEL, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT,
                                          .level = level}});
    qp_node_add(row, qp_one_line_text("title", "heading", title));
    qp_node_add(row, (QpNode){QP_NODE_TEXT, "note", .style = "dim-label", .text = note});
    qp_node_add(row, (QpNode){QP_NODE_PICTURE, "done", .icon = "qipan-passed-symbolic",
                              .fade = is_done ? 0 : 1, .picture = {QP_PICTURE_OF_ICON, 16, 16}});
    return row;
}

static void add_credits_button(QpNode *column, const QpCampaignFlow *flow)
{
    QpNode button = qp_button_for(QP_COMMAND_SHOW_CREDITS, true);

    button.text = flow->has_earned_ending ? _("The Ending") : button.text;
    button.placement.across = QP_ALIGN_CENTRE;
    button.takes_focus = true;
    if (qp_campaign_flow_is_enabled(flow, button.command))
        qp_node_add(column, button);
}

QpNode *qp_levels_page(QpCampaignFlow *flow)
{
    guint count = qp_collection_count(flow->collection);
    g_autofree char *levels = g_strdup_printf(ngettext("%u level", "%u levels", count), count);
    g_autofree char *about =
        g_strjoin(" · ", levels, qp_collection_metadata(flow->collection)->author, NULL);
    QpNode *page = qp_node_new(
        (QpNode){QP_NODE_BOX, "levels", .style = "story-page split", .box.is_even = true});

    qp_node_add(page, qp_cover_picture(flow->collection, 0));

    QpNode *column =
        qp_node_add(page, (QpNode){QP_NODE_BOX, "contents", .style = "contents", QP_COLUMN});
    qp_node_add(column, qp_title_text("title_label", flow->title, 30, QP_ALIGN_START));
    qp_node_add(column, (QpNode){QP_NODE_TEXT, "about_label", .style = "dim-label", .text = about,
                                 .label = {QP_TEXT_FLOW_TRUNCATE, .max_chars = 50}});
    qp_node_add(column, (QpNode){QP_NODE_LIST, qp_command_info(QP_COMMAND_OPEN_LEVEL)->id,
                                 .style = "level-list", .command = {QP_COMMAND_OPEN_LEVEL},
                                 .takes_focus = true, .placement.grows_down = true,
                                 .list = {count, flow->current, build_row, flow}});
    add_credits_button(column, flow);
    return page;
}
