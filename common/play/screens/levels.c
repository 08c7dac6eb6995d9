/* The map of a campaign: its levels as stops on a winding path. */
#include "base/i18n.h"
#include "play/campaign-progress.h"
#include "play/screens/campaign-pages.h"
#include "play/screens/parts.h"
#include "play/screens/stars.h"

enum {
    THUMBNAIL_WIDTH = 96,
    THUMBNAIL_HEIGHT = 64,
    STAR_SIZE = 15,
    LOCK_SIZE = 26,
    STEPS_BETWEEN_STOPS = 2,
};

/* How far the path bends from one stop to the next, in radians of a sine wave. */
static const float bend_per_stop = 1.25F;

/* Returns the indent of the path at a position, counted in stops. */
static int indent_at(const QpCampaignFlow *flow, float position)
{
    float widest = flow->play->outbox->metrics.layout == QP_SCREEN_WIDE ? 14 : 5;
    return (int)lroundf(widest * (1 - cosf(position * bend_per_stop)) / 2);
}

static void add_medallion(QpNode *stop, guint index, const QpLevel *level, bool is_locked)
{
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    QpNode *medallion = qp_node_add(stop, (QpNode){QP_NODE_OVERLAY, "medallion",
                                                   .style = "medallion", QP_PLACED(START, CENTRE)});

    qp_node_add(medallion, (QpNode){QP_NODE_PICTURE, "thumbnail", .style = "thumbnail",
                                    .fade = is_locked ? 0.8F : 0, .placement.sizes_parent = true,
                                    .picture = {QP_PICTURE_OF_LEVEL, THUMBNAIL_WIDTH,
                                                THUMBNAIL_HEIGHT, .level = level}});
    if (is_locked)
        qp_node_add(medallion, qp_icon_picture("qipan-lock-symbolic", LOCK_SIZE));
    qp_node_add(medallion, (QpNode){QP_NODE_TEXT, "number", .style = "level-number", .text = number,
                                    QP_PLACED(START, START), .label.align = QP_ALIGN_CENTRE});
}

static void add_signpost(QpNode *stop, const QpCampaignFlow *flow, guint index,
                         const QpLevel *level)
{
    QpLevelResult result = qp_campaign_level_result(flow->progress, flow->collection, index);
    g_autofree char *title = qp_collection_title_of(flow->collection, index);
    g_autofree char *note =
        qp_campaign_describe_level(flow->progress, flow->collection, index, level);
    QpNode *signpost = qp_node_add(
        stop, (QpNode){QP_NODE_BOX, "signpost", .style = "signpost",
                       .placement = {.down = QP_ALIGN_CENTRE, .grows_across = true}, QP_COLUMN});

    qp_node_add(signpost,
                (QpNode){QP_NODE_TEXT, "title", .style = "level-name", .text = title,
                         QP_PLACED(START, FILL),
                         .label = {QP_TEXT_FLOW_TRUNCATE, .max_chars = 30, .max_lines = 1}});
    qp_node_add(signpost, qp_one_line_text("note", "note", note));
    if (result.is_done && level != NULL)
        qp_node_append(signpost, qp_stars_node(qp_stars_for_win(level, result.best), STAR_SIZE,
                                               QP_ALIGN_START));
}

/* The path goes on from every stop but the last. */
static void add_steps(QpNode *row, const QpCampaignFlow *flow, guint index)
{
    bool is_last = index + 1 == qp_collection_count(flow->collection);

    for (int step = 1; step <= STEPS_BETWEEN_STOPS; step++) {
        float position = (float)index + (float)step / (STEPS_BETWEEN_STOPS + 1);
        QpNode *line = qp_node_add(row, (QpNode){QP_NODE_BOX, "step", step, .fade = is_last ? 1 : 0,
                                                 .placement.indent = indent_at(flow, position)});
        qp_node_add(line, (QpNode){QP_NODE_BOX, "stone", .style = "stepping-stone"});
    }
}

/* A row opens its level, so rows are made only as they come into view. */
static QpNode *build_row(void *data, guint index)
{
    const QpCampaignFlow *flow = data;
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open_numbered(flow->collection, index + 1, ignored);
    bool is_locked =
        level != NULL && qp_campaign_level_is_locked(flow->progress, flow->collection, index);
    bool is_done = qp_campaign_level_result(flow->progress, flow->collection, index).is_done;
    g_autofree char *style =
        g_strconcat("level-row", is_done ? " done" : "", is_locked ? " locked" : "", NULL);
    QpNode *row = qp_node_new(
        (QpNode){QP_NODE_BOX, "level", (int)index, style, .is_disabled = is_locked, QP_COLUMN});
    QpNode *stop = qp_node_add(row, (QpNode){QP_NODE_BOX, "stop", .style = "stop",
                                             .placement.indent = indent_at(flow, (float)index)});

    add_medallion(stop, index, level, is_locked);
    add_signpost(stop, flow, index, level);
    add_steps(row, flow, index);
    return row;
}

void qp_add_credits_button(QpNode *parent, const QpCampaignFlow *flow, QpAlign align)
{
    QpNode button = qp_button_for(QP_COMMAND_SHOW_CREDITS, true);

    button.text = flow->has_earned_ending ? _("The Ending") : button.text;
    button.placement.across = align;
    button.takes_focus = true;
    if (qp_campaign_flow_is_enabled(flow, button.command))
        qp_node_add(parent, button);
}

QpNode *qp_levels_page(QpCampaignFlow *flow)
{
    guint count = qp_collection_count(flow->collection);
    g_autofree char *levels = g_strdup_printf(ngettext("%u level", "%u levels", count), count);
    g_autofree char *about =
        g_strjoin(" · ", levels, qp_collection_metadata(flow->collection)->author, NULL);
    QpAlign across = qp_has_title_page(flow) ? QP_ALIGN_START : QP_ALIGN_CENTRE;
    if (flow->play->outbox->metrics.layout == QP_SCREEN_UPRIGHT)
        across = QP_ALIGN_FILL;

    QpNode *page = qp_node_new(
        (QpNode){QP_NODE_BOX, "levels", .style = "map", .placement.across = across, QP_COLUMN});
    QpNode title = qp_one_line_text("title_label", "large-title", flow->title);
    QpNode subtitle = qp_one_line_text("about_label", "byline", about);

    title.label.align = subtitle.label.align = QP_ALIGN_CENTRE;
    qp_node_add(page, title);
    qp_node_add(page, subtitle);
    qp_node_add(page, (QpNode){QP_NODE_LIST, qp_command_info(QP_COMMAND_OPEN_LEVEL)->id,
                               .style = "level-list", .command = {QP_COMMAND_OPEN_LEVEL},
                               .takes_focus = true, .placement.grows_down = true,
                               .list = {count, flow->current, build_row, flow}});
    qp_add_credits_button(page, flow, QP_ALIGN_CENTRE);
    return page;
}
