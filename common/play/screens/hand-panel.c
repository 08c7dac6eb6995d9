#include "play/screens/hand-panel.h"

#include "base/i18n.h"
#include "play/screens/parts.h"

enum {
    FACE_HEIGHT = 144,
    CROWDED_SHAPE_HEIGHT = 104,
    ENLARGED_HEIGHT = 440,
};

static void add_face(QpNode *slot, const QpHand *hand, int place)
{
    const QpOffer *offer = qp_hand_offer(hand, place);
    bool is_tray = qp_hand_is_tray(hand);
    bool is_dim = !offer->is_available || (hand->dragged != NULL && place == hand->pressed);
    float dimming = is_tray ? 0.7F : 0.4F;
    QpNode face =
        qp_card_face(offer->face, is_tray && hand->is_crowded ? CROWDED_SHAPE_HEIGHT : FACE_HEIGHT,
                     is_dim ? dimming : 0);

    face.placement.sizes_parent = true;
    face.card.offset = place >= hand->first_sliding ? hand->slide_left * hand->slide_left : 0;
    qp_node_add(slot, face);
}

/* A slot's number is the key that picks a shape, or else the group that a card is in. */
static void add_slot(QpNode *grid, const QpHand *hand, int place)
{
    const QpHandCard *card = qp_hand_card(hand, place);
    bool is_tray = qp_hand_is_tray(hand);
    int columns = is_tray && !hand->is_crowded ? 1 : 2;
    int number = is_tray ? place + 1 : card->group;
    g_autofree char *digits = g_strdup_printf("%d", number);
    QpNode *slot = qp_node_add(
        grid,
        (QpNode){QP_NODE_OVERLAY, "slot", place, card->is_selected ? "slot selected" : "slot",
                 .tooltip = hand->is_enlarged ? NULL : qp_hand_offer(hand, place)->description,
                 .placement = {is_tray ? QP_ALIGN_FILL : QP_ALIGN_CENTRE, .column = place % columns,
                               .row = place / columns}});

    add_face(slot, hand, place);
    if (number > 0)
        qp_node_add(slot, (QpNode){QP_NODE_TEXT, "number", .style = "group", .text = digits,
                                   QP_PLACED(END, START), .label.align = QP_ALIGN_CENTRE});
}

QpNode *qp_hand_panel_node(const QpHand *hand)
{
    QpNode *panel = qp_node_new((QpNode){QP_NODE_BOX, "hand",
                                         .style = qp_hand_is_tray(hand) ? "hand tray" : "hand",
                                         .takes_focus = true, QP_COLUMN});
    QpNode caption = qp_one_line_text("caption_label", "heading", hand->caption);

    caption.placement.grows_across = false;
    caption.label.align = QP_ALIGN_CENTRE;
    qp_node_add(panel, caption);

    QpNode *scroll =
        qp_node_add(panel, (QpNode){QP_NODE_SCROLL, "scroll", .placement.grows_down = true});
    QpNode *grid = qp_node_add(scroll, (QpNode){QP_NODE_GRID, "cards", .accessible_name = _("Hand"),
                                                .grid.is_hand = true});
    for (int place = 0; place < qp_hand_count(hand); place++)
        add_slot(grid, hand, place);
    if (qp_hand_style(hand) == QP_HAND_SELECTED)
        qp_node_add(panel, qp_button_for(QP_COMMAND_PLACE_CARD, qp_hand_can_place(hand)));
    return panel;
}

QpNode *qp_enlarged_card_node(const QpHand *hand)
{
    const QpFace *face = qp_hand_enlarged_face(hand);
    if (face == NULL)
        return NULL;

    QpNode card = qp_card_face(face, ENLARGED_HEIGHT, 0);
    card.id = "large_face";
    card.style = "enlarged";
    card.ignores_pointer = true;
    card.placement.across = QP_ALIGN_END;
    if (!qp_controller_is_touch_screen(hand->controller))
        return qp_node_new(card);

    /* On a phone the card hides much of the page, so a tap closes it and does not go through. */
    QpNode *button = qp_node_new((QpNode){
        QP_NODE_BUTTON, "close_card_button", .style = "flat", .accessible_name = _("Close"),
        .command = {QP_COMMAND_ENLARGE_CARD}, QP_PLACED(CENTRE, CENTRE)});
    qp_node_add(button, card);
    return button;
}
