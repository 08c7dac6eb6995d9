#include "play/screens/play.h"

#include "play/screens/banner.h"
#include "play/screens/duel-bar.h"
#include "play/screens/hand-panel.h"
#include "play/screens/hud-layout.h"
#include "play/screens/key-help.h"
#include "play/screens/parts.h"
#include "play/screens/play-bar.h"
#include "play/screens/result.h"

static const char board_id[] = "board";

static QpScreenLayout layout_of(const QpLevelPlay *play)
{
    return play->outbox->metrics.layout;
}

static bool is_duel(const QpLevelPlay *play)
{
    return qp_controller_controls(play->controller)->is_duel;
}

/* Dialogue and the result clear the lower edge of the window for themselves. */
static bool is_interrupted(const QpLevelPlay *play)
{
    return play->dialogue != NULL || qp_controller_shows_result(play->controller);
}

/* Returns the name and the effects of the terrain that is pointed at, or NULL. */
static QpNode *terrain_node(const QpLevelPlay *play)
{
    const QpGameType *game_type = qp_controller_state(play->controller)->setup->game_type;
    const char *caption = qp_play_board_cell_caption(play->board);
    if (caption == NULL || !qp_game_has(game_type, QP_FEATURE_TERRAIN_STATS) ||
        is_interrupted(play))
        return NULL;

    g_auto(GStrv) parts = g_strsplit(caption, " · ", 2);
    QpNode *box = qp_node_new((QpNode){QP_NODE_BOX, "terrain", .style = "plate terrain",
                                       .ignores_pointer = true, QP_COLUMN});
    qp_node_add(box, qp_one_line_text("name", "heading", parts[0]));
    if (parts[0] != NULL && parts[1] != NULL)
        qp_node_add(box, qp_wrapped_text("effects", "note", parts[1]));
    return box;
}

static void add_side_panel(QpNode *page, const QpLevelPlay *play, const char *title)
{
    QpNode *column =
        qp_node_add(page, (QpNode){QP_NODE_BOX, "side_panel", .style = "side-panel",
                                   .passes_pointer = true, QP_PLACED(START, FILL), QP_COLUMN});

    if (layout_of(play) == QP_SCREEN_WIDE) {
        QpNode heading = qp_wrapped_text("level_title", "plate level-title", title);
        heading.label.max_lines = 2;
        heading.ignores_pointer = true;
        qp_node_add(column, heading);
    }
    if (is_duel(play))
        qp_node_append(column, qp_node_ref(play->banner));

    QpNode *scroll = qp_node_add(column, (QpNode){QP_NODE_SCROLL, "scroll",
                                                  .placement = {.down = QP_ALIGN_START},
                                                  .scroll.max_height = G_MAXINT16});
    qp_node_append(scroll, qp_unit_panel_node(play->panel, QP_UNIT_PANEL_COLUMN));
    qp_node_add(column, qp_spacer());
    qp_node_append(column, terrain_node(play));
}

/* An upright window has room for one strip above the board. A duel lends it to a piece. */
static void add_top_strip(QpNode *page, const QpLevelPlay *play)
{
    if (is_duel(play) && !qp_unit_panel_shows_piece(play->panel)) {
        qp_node_append(page, qp_duel_bar_node(play));
        return;
    }

    QpNode *scroll =
        qp_node_add(page, (QpNode){QP_NODE_SCROLL, "top_panel", .style = "top-panel",
                                   QP_PLACED(FILL, START), .scroll.is_sideways = true});
    qp_node_append(scroll, qp_unit_panel_node(play->panel, QP_UNIT_PANEL_ROW));
}

static void add_status(QpNode *page, const QpLevelPlay *play, const char *title)
{
    bool is_upright = layout_of(play) == QP_SCREEN_UPRIGHT;

    if (qp_controller_shows_result(play->controller))
        return;

    /* A small window held sideways has no room for the panel beside dialogue. */
    if (layout_of(play) == QP_SCREEN_WIDE || (!is_upright && !is_interrupted(play)))
        add_side_panel(page, play, title);
    if (is_upright)
        add_top_strip(page, play);
    if (is_duel(play) && !is_upright)
        qp_node_append(page, qp_duel_bar_node(play));
    else
        qp_node_append(page, qp_node_ref(play->banner));
}

/* Returns the hand if it belongs at `position`, or NULL. It never goes while a card is held. */
static QpNode *hand_at(const QpLevelPlay *play, QpHandPosition position)
{
    bool is_in_the_way = position == QP_HAND_BELOW_BOARD
                             ? is_interrupted(play)
                             : qp_controller_shows_result(play->controller);

    if (!play->shows_hand || qp_hud_hand_position(play) != position ||
        (is_in_the_way && play->hand->pressed == QP_NO_PLACE))
        return NULL;
    return qp_hand_panel_node(play->hand, position, layout_of(play));
}

static void add_lower_edge(QpNode *page, const QpLevelPlay *play, const QpNode *help)
{
    QpNode *edge =
        qp_node_add(page, (QpNode){QP_NODE_BOX, "lower_edge", .style = "lower-edge",
                                   .passes_pointer = true, QP_PLACED(FILL, END), QP_COLUMN});
    QpNode *hand = hand_at(play, QP_HAND_BELOW_BOARD);

    qp_node_append(edge, qp_node_ref(play->dialogue));
    if (is_interrupted(play) && !qp_controller_is_watching(play->controller) && hand == NULL)
        return;
    if (layout_of(play) == QP_SCREEN_UPRIGHT)
        qp_node_append(edge, terrain_node(play));
    qp_play_bar_add(edge, play, hand, help);
}

static void add_direction_pad(QpNode *page, const QpLevelPlay *play)
{
    QpGridKind kind = qp_controller_state(play->controller)->setup->grid.kind;
    bool is_enabled = qp_level_play_is_enabled(play, (QpCommand){QP_COMMAND_STEP});

    if (qp_controller_controls(play->controller)->has_step_keys && !is_interrupted(play))
        qp_node_append(page, qp_direction_pad_node(play->outbox, kind, is_enabled));
}

void qp_play_page_build(QpScreen *screen, const QpLevelPlay *play, const char *title,
                        const QpNode *help)
{
    const QpState *state = qp_controller_state(play->controller);
    float announcement = qp_play_board_announcement(play->board);
    QpNode *page = qp_node_new((QpNode){QP_NODE_OVERLAY, "play"});

    qp_node_add(page,
                (QpNode){QP_NODE_BOARD, board_id,
                         .board.has_camera_buttons = !qp_controller_shows_result(play->controller),
                         .takes_focus = true, .placement.sizes_parent = true});
    add_status(page, play, title);
    qp_node_append(page, hand_at(play, QP_HAND_BESIDE_BOARD));
    add_lower_edge(page, play, help);
    if (layout_of(play) == QP_SCREEN_WIDE) {
        add_direction_pad(page, play);
        qp_node_append(page, qp_match_menus_node(play, help));
    }
    if (announcement > 0)
        qp_node_append(page, qp_turn_announcement_node(state, announcement));
    else if (qp_controller_shows_result(play->controller))
        qp_node_append(page, qp_result_node(play));
    qp_node_append(page, qp_enlarged_card_node(play->hand));

    screen->page = page;
    screen->focus = board_id;
    screen->uses_hex_keys = qp_controller_controls(play->controller)->has_step_keys &&
                            state->setup->grid.kind == QP_GRID_HEX;
}
