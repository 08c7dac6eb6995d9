/* The map of a campaign: its levels as stops on a winding road. */
#include "base/i18n.h"
#include "model/theme.h"
#include "play/campaign-progress.h"
#include "play/screens/campaign-pages.h"
#include "play/screens/parts.h"
#include "play/screens/stars.h"

enum {
    STAR_SIZE = 16,
    LOCK_SIZE = 16,
    MAX_LEVELS_WITHOUT_BAR = 30, /* A longer map shows a scroll bar. */
    MIN_CAPTION_CHARS = 4,
};

/* How far the road bends from one stop to the next, in radians of a sine wave. */
static const float bend_per_stop = 1.9F;

/* How far the road swings from side to side, in heights of a miniature. */
static const float swings[] = {
    [QP_SCREEN_WIDE] = 1, [QP_SCREEN_UPRIGHT] = 0.4F, [QP_SCREEN_SIDEWAYS] = 0.35F};

static bool is_upright(const QpCampaignFlow *flow)
{
    return flow->play->outbox->metrics.layout == QP_SCREEN_UPRIGHT;
}

static QpThemeStyle theme_of(const QpCampaignFlow *flow)
{
    return qp_theme_style_of(NULL, qp_collection_metadata(flow->collection));
}

/* Returns how far a stop is from the map's top or left, in heights of a miniature. */
static float offset_of(const QpCampaignFlow *flow, guint index)
{
    return swings[flow->play->outbox->metrics.layout] * (1 + cosf((float)index * bend_per_stop)) /
           2;
}

/* Returns the level that was begun last, or the one after it if only that is yet to be won. */
static guint next_level(const QpCampaignFlow *flow)
{
    guint after = flow->current + 1;
    bool goes_on =
        after < qp_collection_count(flow->collection) &&
        qp_campaign_level_result(flow->progress, flow->collection, flow->current).is_done &&
        !qp_campaign_level_result(flow->progress, flow->collection, after).is_done;

    return goes_on ? after : flow->current;
}

/* `neighbour` may be beyond either end of the map. */
static QpMapRoad road_between(const QpCampaignFlow *flow, guint index, guint neighbour)
{
    if (neighbour >= qp_collection_count(flow->collection))
        return (QpMapRoad){0};

    QpLevelResult first =
        qp_campaign_level_result(flow->progress, flow->collection, MIN(index, neighbour));
    return (QpMapRoad){true, first.is_done, offset_of(flow, index) - offset_of(flow, neighbour)};
}

static void add_picture(QpNode *row, const QpCampaignFlow *flow, guint index, const QpLevel *level)
{
    QpMapStop stop = {.is_vertical = is_upright(flow),
                      .is_locked = row->is_disabled,
                      .is_current = index == next_level(flow),
                      .accent = (QpRgb)theme_of(flow).accent,
                      .before = road_between(flow, index, index - 1),
                      .after = road_between(flow, index, index + 1)};
    int offset = (int)lroundf(offset_of(flow, index) * QP_MAP_STOP_HEIGHT);

    qp_node_add(row, (QpNode){QP_NODE_PICTURE, "picture", QP_PLACED(START, START),
                              .picture = {QP_PICTURE_OF_MAP_STOP,
                                          QP_MAP_STOP_WIDTH + (stop.is_vertical ? offset : 0),
                                          QP_MAP_STOP_HEIGHT + (stop.is_vertical ? 0 : offset),
                                          .level = level, .map_stop = stop}});
}

static void add_caption(QpNode *row, const QpCampaignFlow *flow, guint index, const QpLevel *level)
{
    QpLevelResult result = qp_campaign_level_result(flow->progress, flow->collection, index);
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autofree char *title = qp_collection_title_of(flow->collection, index);
    g_autofree char *note =
        qp_campaign_describe_level(flow->progress, flow->collection, index, level);
    QpNode *caption = qp_node_add(
        row, (QpNode){QP_NODE_BOX, "caption", .style = "plate level-caption", QP_COLUMN,
                      .placement = {.down = QP_ALIGN_CENTRE, .grows_across = is_upright(flow)}});
    QpNode *badge = qp_node_add(
        caption, (QpNode){QP_NODE_BOX, "badge", .style = "level-number", QP_PLACED(CENTRE, FILL)});
    QpNode name = qp_wrapped_text("title", "level-name", title);
    QpNode detail = qp_wrapped_text("note", "note", note);

    if (row->is_disabled) {
        QpNode lock = qp_icon_picture("qipan-lock-symbolic", LOCK_SIZE);
        lock.accessible_name = note;
        qp_node_add(badge, lock);
    }
    qp_node_add(badge, (QpNode){QP_NODE_TEXT, "number", .text = number});
    name.label.min_chars = MIN_CAPTION_CHARS;
    detail.label = name.label;
    name.label.max_lines = detail.label.max_lines = 2;
    name.label.align = detail.label.align = QP_ALIGN_CENTRE;
    qp_node_add(caption, name);
    if (*note != '\0' && !row->is_disabled)
        qp_node_add(caption, detail);
    if (level != NULL && result.is_done)
        qp_node_append(caption, qp_stars_node(qp_stars_for_win(level, result.best), STAR_SIZE,
                                              QP_ALIGN_CENTRE));
}

/* A row opens its level, so rows are made only as they come into view. */
static QpNode *build_row(void *data, guint index)
{
    const QpCampaignFlow *flow = data;
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open_numbered(flow->collection, index + 1, ignored);
    bool is_locked =
        level != NULL && qp_campaign_level_is_locked(flow->progress, flow->collection, index);
    const char *style = is_locked ? "level-row locked" : "level-row";
    QpNode *row =
        qp_node_new((QpNode){QP_NODE_BOX, "level", (int)index, style, .is_disabled = is_locked,
                             .box.is_column = !is_upright(flow)});

    add_picture(row, flow, index, level);
    add_caption(row, flow, index, level);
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
    QpNode *page = qp_node_new((QpNode){QP_NODE_BOX, "levels", .style = "map", QP_COLUMN});
    QpNode title = qp_title_text("title_label", flow->title, 40, QP_ALIGN_CENTRE);
    QpNode subtitle = qp_one_line_text("about_label", "byline", about);

    subtitle.label.max_chars = 50;
    subtitle.label.align = QP_ALIGN_CENTRE;
    QpNode *banner = qp_node_add(page, (QpNode){QP_NODE_BOX, "banner", .style = "plate map-banner",
                                                QP_PLACED(CENTRE, START), QP_COLUMN});
    qp_node_add(banner, title);
    qp_node_add(banner, subtitle);
    qp_node_add(
        page, (QpNode){QP_NODE_LIST, qp_command_info(QP_COMMAND_OPEN_LEVEL)->id,
                       .style = count <= MAX_LEVELS_WITHOUT_BAR ? "level-list short" : "level-list",
                       .command = {QP_COMMAND_OPEN_LEVEL}, .takes_focus = true,
                       .placement = {.down = is_upright(flow) ? QP_ALIGN_FILL : QP_ALIGN_CENTRE,
                                     .grows_down = true},
                       .list = {count, next_level(flow), build_row, flow,
                                .is_sideways = !is_upright(flow)}});
    qp_add_credits_button(page, flow, QP_ALIGN_CENTRE);
    return page;
}

QpNode *qp_map_backdrop(const QpCampaignFlow *flow)
{
    return qp_node_new((QpNode){QP_NODE_PICTURE, "landscape", .style = "landscape",
                                .picture = {QP_PICTURE_OF_LANDSCAPE, .theme = theme_of(flow)}});
}
