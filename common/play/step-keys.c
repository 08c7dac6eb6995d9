#include "play/step-keys.h"

static const QpStepKey keys[][QP_MAX_DIRECTIONS] = {
    [QP_GRID_SQUARE] = {{'d', QP_KEY_RIGHT, "→", 4, 1},
                        {'s', QP_KEY_DOWN, "↓", 2, 1},
                        {'a', QP_KEY_LEFT, "←", 0, 1},
                        {'w', QP_KEY_UP, "↑", 2, 0}},
    [QP_GRID_HEX] = {{'d', QP_KEY_RIGHT, "→", 4, 1},
                     {'x', QP_KEY_DOWN, "↘", 3, 2},
                     {'z', QP_KEY_END, "↙", 1, 2},
                     {'a', QP_KEY_LEFT, "←", 0, 1},
                     {'w', QP_KEY_UP, "↖", 1, 0},
                     {'e', QP_KEY_PAGE_UP, "↗", 3, 0}},
};

const QpStepKey *qp_step_key(QpGridKind kind, int direction)
{
    return &keys[kind][direction];
}

int qp_step_key_direction(QpGridKind kind, QpKey position)
{
    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        const QpStepKey *key = qp_step_key(kind, direction);
        if (position == key->position || position == key->alternative)
            return direction;
    }
    return -1;
}
