/* The page before a level: its story, and its board or the choice of a deck. */
#include "base/i18n.h"
#include "play/card-faces.h"
#include "play/screens/campaign-pages.h"
#include "play/screens/parts.h"

enum {
    MAX_CARDS_IN_A_ROW = 9,
    FACE_HEIGHT = 150,
    DETAILS_CHARS = 18,
};

static const float preview_aspect = 1.2F;

static void add_tally(QpNode *column, const QpLoadout *loadout)
{
    int count = qp_card_rewards_count_chosen(loadout->card_rewards);
    int limit = qp_card_rewards_limit(loadout->level);
    int excess = count - limit;
    g_autofree char *text =
        excess > 0 ? g_strdup_printf(ngettext("Your deck: leave %d card behind",
                                              "Your deck: leave %d cards behind", (gulong)excess),
                                     excess)
                   : g_strdup_printf(ngettext("Your deck: %d of %d card",
                                              "Your deck: %d of %d cards", (gulong)limit),
                                     count, limit);

    qp_node_add(column,
                (QpNode){QP_NODE_TEXT, "tally", .style = excess > 0 ? "heading error" : "heading",
                         .text = text, .label.align = QP_ALIGN_CENTRE});
}

static void add_choice(QpNode *grid, const QpLoadout *loadout, const QpIndex *index, int position,
                       bool is_touch)
{
    const QpCardReward *reward = &g_array_index(loadout->card_rewards, QpCardReward, position);
    g_autoptr(QpFace) face = qp_face_for_card(qp_game_type_of(loadout->level), index, reward->card,
                                              qp_side_colour_in(index, 0));
    g_autofree char *won =
        reward->n_won > 0 ? g_strdup_printf(_("%d won"), reward->n_won) : g_strdup("");
    QpNode *tile =
        qp_node_add(grid, (QpNode){QP_NODE_BOX, reward->card->named.id, position, "deck-card",
                                   .tooltip = *face->details != '\0' ? face->details : NULL,
                                   QP_PLACED(CENTRE, FILL), QP_COLUMN});

    qp_node_add(tile, qp_card_face(face, FACE_HEIGHT, reward->n_chosen > 0 ? 0 : 0.65F));
    qp_node_add(tile,
                (QpNode){QP_NODE_NUMBER, qp_command_info(QP_COMMAND_SET_DECK_COUNT)->id, position,
                         .accessible_name = face->name,
                         .command = {QP_COMMAND_SET_DECK_COUNT, position}, .takes_focus = true,
                         .number = {reward->n_chosen, 0, reward->n_own + reward->n_won, 1}});
    qp_node_add(tile, (QpNode){QP_NODE_TEXT, "won", .style = "heading", .text = won,
                               .label.align = QP_ALIGN_CENTRE});

    /* A finger cannot bring up the tooltip. */
    if (is_touch && tile->tooltip != NULL)
        qp_node_add(tile, (QpNode){QP_NODE_TEXT, "details", .style = "note", .text = tile->tooltip,
                                   .label = {QP_TEXT_FLOW_WRAP, .max_chars = DETAILS_CHARS}});
}

static void add_deck_picker(QpNode *story, const QpLoadout *loadout, bool is_touch)
{
    g_autoptr(QpIndex) index = qp_index_new(loadout->level);
    int count = (int)loadout->card_rewards->len;
    QpNode *grid = qp_node_add(story, (QpNode){QP_NODE_GRID, "choices", .style = "deck-cards",
                                               QP_PLACED(CENTRE, FILL),
                                               .grid.max_columns = MIN(count, MAX_CARDS_IN_A_ROW)});
    for (int position = 0; position < count; position++)
        add_choice(grid, loadout, index, position, is_touch);
}

static void add_story(QpNode *scroll, const QpCampaignFlow *flow)
{
    const QpCollection *collection = flow->collection;
    const QpLoadout *loadout = flow->entered;
    g_autofree char *number =
        g_strdup_printf(_("Level %u of %u"), loadout->index + 1, qp_collection_count(collection));
    const char *briefing = qp_collection_briefing_of(collection, loadout->index);
    QpNode *story = qp_node_add(scroll, (QpNode){QP_NODE_BOX, "story", .style = "story",
                                                 QP_PLACED(FILL, CENTRE), QP_COLUMN});

    qp_node_add(story, (QpNode){QP_NODE_TEXT, "number_label", .style = "byline", .text = number,
                                .label.align = QP_ALIGN_CENTRE});
    qp_node_add(story, qp_title_text("level_label", flow->page_title, 30, QP_ALIGN_CENTRE));
    if (briefing != NULL)
        qp_node_add(story,
                    (QpNode){QP_NODE_TEXT, "briefing_label", .style = "prose", .text = briefing,
                             QP_PLACED(CENTRE, FILL), .label.flow = QP_TEXT_FLOW_PROSE});
    if (loadout->card_rewards != NULL)
        add_deck_picker(story, loadout, flow->play->outbox->is_touch_screen);
}

QpNode *qp_briefing_page(const QpCampaignFlow *flow)
{
    const QpLoadout *loadout = flow->entered;
    bool is_upright = flow->play->outbox->metrics.layout == QP_SCREEN_UPRIGHT;
    QpNode *page = qp_node_new((QpNode){QP_NODE_BOX, "briefing", .style = "story-page split",
                                        .box = {.is_column = is_upright, .is_even = true}});

    /* A choice of cards needs the whole width. */
    if (loadout->card_rewards == NULL)
        qp_node_add(page, (QpNode){QP_NODE_PICTURE, "preview",
                                   .picture = {QP_PICTURE_OF_SETUP, .aspect = preview_aspect,
                                               .setup = loadout->solution_setup}});

    QpNode *column = qp_node_add(
        page, (QpNode){QP_NODE_BOX, "column", .style = "story-column",
                       .placement = {.grows_across = true, .grows_down = true}, QP_COLUMN});
    add_story(qp_node_add(column, (QpNode){QP_NODE_SCROLL, "scroll", .placement.grows_down = true}),
              flow);

    /* It says why Begin is disabled, so it must not scroll away from that button. */
    if (loadout->card_rewards != NULL)
        add_tally(column, loadout);

    QpNode begin = qp_button_for(QP_COMMAND_BEGIN, qp_loadout_is_legal(loadout));
    begin.style = "suggested-action onward";
    begin.placement.across = QP_ALIGN_CENTRE;
    begin.takes_focus = true;
    qp_node_add(column, begin);
    return page;
}
