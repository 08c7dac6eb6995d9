#include "play/screens/duel-bar.h"

#include "base/i18n.h"
#include "play/screens/parts.h"

enum {
    FACE_SIZE = 100,
};

/* Returns the position of the card that has a side's id, or -1. */
static int namesake_card(const QpSetup *setup, int side)
{
    return qp_index_find(setup->index, &qp_card_type, qp_setup_side(setup, side)->named.id);
}

/* A card with its own picture makes the best face, and after that the one with the finest frame. */
static int rank_as_face(const QpSetup *setup, int card, int side)
{
    QpCardLook look = qp_card_look_in(setup->index, card, side);
    return (int)look.frame + (look.art != 0 ? QP_FRAME_GOLD + 1 : 0);
}

/* Returns the character in a side's deck that stands for it, or -1. */
static int leading_card(const QpSetup *setup, int side)
{
    const char *id = qp_setup_side(setup, side)->deck;
    const QpRecord *deck = id != NULL ? qp_index_look_up(setup->index, &qp_deck_type, id) : NULL;
    int best = -1;

    for (guint i = 0; deck != NULL && i < qp_record_n_children(deck); i++) {
        const QpDeckEntry *entry = qp_as_entry(deck->children->pdata[i]);
        int card = entry != NULL ? qp_index_find(setup->index, &qp_card_type, entry->ref) : -1;

        if (card < 0 || qp_setup_card(setup, card)->casts != NULL ||
            card == namesake_card(setup, 1 - side))
            continue;
        if (best < 0 || rank_as_face(setup, card, side) > rank_as_face(setup, best, side))
            best = card;
    }
    return best;
}

static QpCardLook face_of(const QpSetup *setup, int side)
{
    int card = namesake_card(setup, side);

    card = card >= 0 ? card : leading_card(setup, side);
    if (card >= 0)
        return qp_card_look_in(setup->index, card, side);
    return (QpCardLook){side == 0 ? QP_EMBLEM_SHIELD : QP_EMBLEM_CROWN, QP_FRAME_GOLD,
                        qp_side_colour_in(setup->index, side)};
}

/* Returns a side's health, with the change that the move under the pointer would make. */
static QpNode *headline_node(const QpLevelPlay *play, int side, guint index)
{
    const QpScene *scene = qp_viewport_scene(qp_play_board_viewport(play->board));
    const QpForecast *forecast = qp_scene_forecast_for_side(scene, side);

    return qp_unit_panel_health_node(play->panel, index, forecast, side == 1);
}

/* A side's meters are its headline at `first`, and the small numbers up to the next headline. */
static QpNode *health_node(const QpLevelPlay *play, int side, guint first)
{
    const GArray *meters = qp_unit_panel_meters(play->panel);
    QpNode *box = qp_node_new((QpNode){QP_NODE_BOX, "health", .style = "health",
                                       .placement = {.down = QP_ALIGN_CENTRE, .grows_across = true},
                                       QP_COLUMN});

    qp_node_append(box, headline_node(play, side, first));
    for (guint i = first + 1; i < meters->len && !g_array_index(meters, QpMeter, i).is_headline;
         i++) {
        QpNode *number = qp_unit_panel_meter_node(play->panel, i);

        number->box.is_column = false;
        number->placement.across = side == 0 ? QP_ALIGN_START : QP_ALIGN_END;
        qp_node_append(box, number);
    }
    return box;
}

static void add_duellist(QpNode *bar, const QpLevelPlay *play, int side, guint first_meter)
{
    const QpState *state = qp_controller_state(play->controller);
    g_autofree char *style = g_strconcat("duellist ", side == 0 ? "first" : "second",
                                         state->turn == side ? " to-play" : "", NULL);
    QpNode *box = qp_node_add(
        bar, (QpNode){QP_NODE_BOX, "duellist", side, style, .placement.grows_across = true});
    QpNode face = qp_emblem_picture(face_of(state->setup, side), FACE_SIZE);

    if (side == 0)
        qp_node_add(box, face);
    qp_node_append(box, health_node(play, side, first_meter));
    if (side == 1)
        qp_node_add(box, face);
}

QpNode *qp_duel_bar_node(const QpLevelPlay *play)
{
    const GArray *meters = qp_unit_panel_meters(play->panel);
    QpNode *bar = qp_node_new((QpNode){QP_NODE_OVERLAY, "duel_bar", .style = "duel-bar",
                                       .ignores_pointer = true, QP_PLACED(FILL, START)});
    QpNode *sides = qp_node_add(bar, (QpNode){QP_NODE_BOX, "duellists", .style = "duellists",
                                              .placement.sizes_parent = true, .box.is_even = true});
    int side = 0;

    for (guint i = 0; i < meters->len; i++) {
        if (g_array_index(meters, QpMeter, i).is_headline)
            add_duellist(sides, play, side++, i);
    }
    qp_node_add(bar, (QpNode){QP_NODE_TEXT, "versus", .style = "versus", .text = _("VS"),
                              QP_PLACED(CENTRE, CENTRE), .label.align = QP_ALIGN_CENTRE});
    return bar;
}
