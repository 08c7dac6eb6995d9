#include "play/screens/hud-layout.h"

/* The room that each part of the HUD takes, in pixels before scaling. */
typedef struct {
    QpInsets always;
    float duel_bar; /* more at the top */
    float hand_below, hand_beside, direction_pad;
    float dialogue; /* at the bottom, in place of all else there */
    QpInsets result;
} Room;

static const Room rooms[] = {
    [QP_SCREEN_WIDE] = {{.top = 60, .bottom = 62, .left = 224, .right = 44},
                        .duel_bar = 44,
                        .hand_below = 124,
                        .hand_beside = 232,
                        .direction_pad = 120,
                        .dialogue = 170,
                        .result = {160, 70, 250, 250}},
    [QP_SCREEN_UPRIGHT] = {{.top = 134, .bottom = 96},
                           .hand_below = 112,
                           .dialogue = 200,
                           .result = {160, 200}},
    [QP_SCREEN_SIDEWAYS] = {{.top = 38, .bottom = 48, .left = 146},
                            .duel_bar = 6,
                            .hand_beside = 146,
                            .dialogue = 116,
                            .result = {100, 44, 150, 150}},
};

/* About how much wider than deep a square board looks, since the camera is tilted. */
static const float foreshortening = 1.25F;

QpHandPosition qp_hud_hand_position(const QpLevelPlay *play)
{
    const QpControls *controls = qp_controller_controls(play->controller);
    QpScreenLayout layout = play->outbox->metrics.layout;

    /* Puzzles and duels have square boards, which need height more than width. */
    bool needs_height = controls->hand_style == QP_HAND_TRAY || controls->is_duel;
    return layout == QP_SCREEN_SIDEWAYS || (layout == QP_SCREEN_WIDE && needs_height)
               ? QP_HAND_BESIDE_BOARD
               : QP_HAND_BELOW_BOARD;
}

/* Widens the right inset toward the left one, as far as that does not shrink the board. */
static void centre_board(QpInsets *insets, vec2s window, QpGrid grid)
{
    float height = window.y - insets->top - insets->bottom;
    float width = height * foreshortening * (float)grid.width / (float)grid.height;

    insets->right = MAX(insets->right, MIN(window.x - insets->left - width, insets->left));
}

static QpInsets scaled(QpInsets insets, float scale)
{
    return (QpInsets){insets.top * scale, insets.bottom * scale, insets.left * scale,
                      insets.right * scale};
}

QpHudInsets qp_hud_insets(const QpLevelPlay *play)
{
    const QpControls *controls = qp_controller_controls(play->controller);
    const Room *room = &rooms[play->outbox->metrics.layout];
    float scale = play->outbox->metrics.scale;
    QpInsets insets = room->always;

    if (controls->is_duel)
        insets.top += room->duel_bar;
    if (controls->has_step_keys)
        insets.right += room->direction_pad;
    if (play->has_cards && qp_hud_hand_position(play) == QP_HAND_BELOW_BOARD)
        insets.bottom += room->hand_below;
    else if (play->has_cards)
        insets.right += room->hand_beside;

    insets = scaled(insets, scale);
    centre_board(&insets, play->outbox->window_size,
                 qp_controller_state(play->controller)->setup->grid);

    QpInsets dialogue = insets;
    dialogue.bottom = MAX(insets.bottom, room->dialogue * scale);
    return (QpHudInsets){insets, dialogue, scaled(room->result, scale)};
}
