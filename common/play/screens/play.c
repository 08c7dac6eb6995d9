#include "play/screens/play.h"

#include "play/screens/banner.h"
#include "play/screens/hand-panel.h"
#include "play/screens/key-help.h"
#include "play/screens/parts.h"
#include "play/screens/play-bar.h"
#include "play/screens/result.h"

static const char board_id[] = "board";

static void add_side_panel(QpNode *row, const QpLevelPlay *play)
{
    QpNode *panel =
        qp_node_add(row, (QpNode){QP_NODE_BOX, "side_panel", .style = "side-panel", QP_COLUMN});
    QpNode *scroll =
        qp_node_add(panel, (QpNode){QP_NODE_SCROLL, "scroll", .placement.grows_down = true});

    qp_node_append(scroll, qp_unit_panel_node(play->panel));
    if (qp_controller_controls(play->controller)->has_step_keys)
        qp_node_append(panel,
                       qp_direction_pad_node(
                           play->outbox, qp_controller_state(play->controller)->setup->grid.kind,
                           qp_level_play_is_enabled(play, (QpCommand){QP_COMMAND_STEP})));
}

static void add_board(QpNode *row, const QpLevelPlay *play)
{
    float announcement = qp_play_board_announcement(play->board);
    const char *cell = qp_play_board_cell_caption(play->board);
    QpNode *area =
        qp_node_add(row, (QpNode){QP_NODE_OVERLAY, "board_area", .placement.grows_across = true});

    qp_node_add(area, (QpNode){QP_NODE_BOARD, board_id, .takes_focus = true,
                               .placement.sizes_parent = true});
    if (announcement > 0)
        qp_node_append(
            area, qp_turn_announcement_node(qp_controller_state(play->controller), announcement));
    else if (qp_controller_shows_result(play->controller))
        qp_node_append(area, qp_result_node(play));
    else
        qp_node_append(area, qp_node_ref(play->banner));
    qp_node_append(area, qp_node_ref(play->dialogue));
    if (cell != NULL)
        qp_node_add(area, (QpNode){QP_NODE_TEXT, "cell_label", .style = "cell-caption",
                                   .text = cell, .ignores_pointer = true, QP_PLACED(START, END),
                                   .label.flow = QP_TEXT_FLOW_TRUNCATE});
}

void qp_play_page_build(QpScreen *screen, const QpLevelPlay *play, const QpNode *help)
{
    QpNode *page = qp_node_new((QpNode){QP_NODE_BOX, "play", QP_COLUMN});
    QpNode *table =
        qp_node_add(page, (QpNode){QP_NODE_OVERLAY, "table", .placement.grows_down = true});
    QpNode *row = qp_node_add(table, (QpNode){QP_NODE_BOX, "row", .placement.sizes_parent = true});

    add_side_panel(row, play);
    add_board(row, play);
    if (play->shows_hand)
        qp_node_append(row, qp_hand_panel_node(play->hand));
    qp_node_append(table, qp_enlarged_card_node(play->hand));
    qp_node_append(page, qp_play_bar_node(play, help));

    screen->page = page;
    screen->focus = board_id;
    screen->uses_hex_keys = qp_controller_controls(play->controller)->has_step_keys &&
                            qp_controller_state(play->controller)->setup->grid.kind == QP_GRID_HEX;
}
