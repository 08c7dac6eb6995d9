#include "play/screens/hand-panel.h"

#include "base/i18n.h"
#include "play/screens/parts.h"

enum {
    CARD_HEIGHT = 144,
    ENLARGED_HEIGHT = 440,
    MAX_UNCROWDED_SHAPES = 3,
};

/* How the slots of a hand are arranged. */
typedef struct {
    int columns;
    int face_height;
} Arrangement;

static Arrangement arrange(const QpHand *hand, QpHandPosition position, QpScreenLayout layout)
{
    /* The heights of a shape in a tray that has few slots, and in one that has many. */
    static const int shape_heights[][2] = {[QP_SCREEN_WIDE] = {124, 72},
                                           [QP_SCREEN_UPRIGHT] = {116, 66},
                                           [QP_SCREEN_SIDEWAYS] = {104, 68}};
    bool is_crowded = hand->slots->len > MAX_UNCROWDED_SHAPES;
    bool is_tray = qp_hand_is_tray(hand);
    int columns_beside = is_tray && !is_crowded ? 1 : 2;

    return (Arrangement){position == QP_HAND_BELOW_BOARD ? G_MAXINT : columns_beside,
                         is_tray ? shape_heights[layout][is_crowded] : CARD_HEIGHT};
}

static QpPlacement place_slot(Arrangement arrangement, int slot)
{
    return (QpPlacement){QP_ALIGN_CENTRE, QP_ALIGN_CENTRE, .column = slot % arrangement.columns,
                         .row = slot / arrangement.columns};
}

static void add_face(QpNode *slot, const QpHand *hand, int place, int height)
{
    const QpOffer *offer = qp_hand_offer(hand, place);
    bool is_dim = !offer->is_available || (hand->dragged != NULL && place == hand->pressed);
    float dimming = qp_hand_is_tray(hand) ? 0.7F : 0.4F;
    QpNode face = qp_card_face(offer->face, height, is_dim ? dimming : 0);

    face.placement.sizes_parent = true;
    qp_node_add(slot, face);
}

/* A slot's number is the key that picks a shape, or else the group that a card is in. */
static void add_slot(QpNode *grid, const QpHand *hand, int place, Arrangement arrangement)
{
    const QpHandCard *card = qp_hand_card(hand, place);
    bool is_tray = qp_hand_is_tray(hand);
    bool has_keys = !qp_controller_is_touch_screen(hand->controller);
    int number = is_tray ? (card->slot + 1) * has_keys : card->group;
    g_autofree char *digits = g_strdup_printf("%d", number);
    QpNode *slot = qp_node_add(
        grid,
        (QpNode){QP_NODE_OVERLAY, "slot", place, card->is_selected ? "slot selected" : "slot",
                 .tooltip = hand->is_enlarged ? NULL : qp_hand_offer(hand, place)->description,
                 .placement = place_slot(arrangement, is_tray ? card->slot : place)});

    add_face(slot, hand, place, arrangement.face_height);
    if (number > 0)
        qp_node_add(slot, (QpNode){QP_NODE_TEXT, "number", .style = "group", .text = digits,
                                   QP_PLACED(END, START), .label.align = QP_ALIGN_CENTRE});
}

/* Its blank picture makes it as large as a full slot. */
static void add_empty_slot(QpNode *grid, int slot, Arrangement arrangement)
{
    int height = arrangement.face_height;
    QpNode *box = qp_node_add(grid, (QpNode){QP_NODE_BOX, "empty_slot", slot, "slot empty",
                                             .ignores_pointer = true,
                                             .placement = place_slot(arrangement, slot)});

    qp_node_add(box, (QpNode){QP_NODE_PICTURE, "blank",
                              .picture = {QP_PICTURE_OF_LEVEL,
                                          (int)ceil(height * QP_SHAPE_FACE_ASPECT), height}});
}

static void add_slots(QpNode *panel, const QpHand *hand, QpHandPosition position,
                      Arrangement arrangement)
{
    bool is_row = position == QP_HAND_BELOW_BOARD;
    QpNode *scroll = qp_node_add(
        panel, (QpNode){QP_NODE_SCROLL, "scroll", .scroll = {G_MAXINT16, .is_sideways = is_row}});
    QpNode *grid = qp_node_add(scroll, (QpNode){QP_NODE_GRID, "cards", .accessible_name = _("Hand"),
                                                QP_PLACED(CENTRE, FILL), .grid.is_hand = true});

    for (int place = 0; place < qp_hand_count(hand); place++)
        add_slot(grid, hand, place, arrangement);
    for (int slot = 0; slot < (int)hand->slots->len; slot++) {
        if (qp_hand_place_in_slot(hand, slot) == QP_NO_PLACE)
            add_empty_slot(grid, slot, arrangement);
    }
}

QpNode *qp_hand_panel_node(const QpHand *hand, QpHandPosition position, QpScreenLayout layout)
{
    bool is_row = position == QP_HAND_BELOW_BOARD;
    bool has_caption_beside = is_row && layout == QP_SCREEN_WIDE;
    g_autofree char *style = g_strconcat(is_row ? "hand below" : "hand beside",
                                         qp_hand_is_tray(hand) ? " tray" : "", NULL);
    QpNode *panel = qp_node_new(
        (QpNode){QP_NODE_BOX, "hand", .style = style, .takes_focus = true, .passes_pointer = true,
                 .placement = {is_row ? QP_ALIGN_CENTRE : QP_ALIGN_END,
                               is_row || qp_hand_is_tray(hand) ? QP_ALIGN_CENTRE : QP_ALIGN_START},
                 .box.is_column = !has_caption_beside});
    QpNode *heading = qp_node_add(panel, (QpNode){QP_NODE_BOX, "hand_heading", .style = "spaced",
                                                  .passes_pointer = true, QP_PLACED(CENTRE, END),
                                                  .box.is_column = has_caption_beside || !is_row});
    g_autoptr(GString) caption = g_string_new(hand->caption);

    if (has_caption_beside)
        g_string_replace(caption, " · ", "\n", 0);
    qp_node_add(heading, (QpNode){QP_NODE_TEXT, "caption_label", .style = "plate hand-caption",
                                  .text = caption->str, QP_PLACED(FILL, CENTRE),
                                  .label = {QP_TEXT_FLOW_WRAP, QP_ALIGN_CENTRE, .max_chars = 40}});
    if (qp_hand_style(hand) == QP_HAND_SELECTED) {
        QpNode button = qp_button_for(QP_COMMAND_PLACE_CARD, qp_hand_can_place(hand));
        button.text = qp_hand_would_cast(hand) ? C_("button", "Cast") : button.text;
        qp_node_add(heading, button);
    }
    add_slots(panel, hand, position, arrange(hand, position, layout));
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
    if (!qp_controller_is_touch_screen(hand->controller))
        return qp_node_new(card);

    /* On a phone the card hides much of the page, so a tap closes it and does not go through. */
    QpNode *button = qp_node_new((QpNode){
        QP_NODE_BUTTON, "close_card_button", .style = "flat", .accessible_name = _("Close"),
        .command = {QP_COMMAND_ENLARGE_CARD}, QP_PLACED(CENTRE, CENTRE)});
    qp_node_add(button, card);
    return button;
}
