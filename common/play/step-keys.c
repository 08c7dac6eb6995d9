#include "play/step-keys.h"

#include "base/i18n.h"

static const QpStepKey keys[][QP_MAX_DIRECTIONS] = {
    [QP_GRID_SQUARE] = {{'d', QP_KEY_RIGHT, "→", N_("Step right"), 4, 1},
                        {'s', QP_KEY_DOWN, "↓", N_("Step down"), 2, 1},
                        {'a', QP_KEY_LEFT, "←", N_("Step left"), 0, 1},
                        {'w', QP_KEY_UP, "↑", N_("Step up"), 2, 0}},
    [QP_GRID_HEX] = {{'d', QP_KEY_RIGHT, "→", N_("Step right"), 4, 1},
                     {'x', QP_KEY_DOWN, "↘", N_("Step down and right"), 3, 2},
                     {'z', QP_KEY_END, "↙", N_("Step down and left"), 1, 2},
                     {'a', QP_KEY_LEFT, "←", N_("Step left"), 0, 1},
                     {'w', QP_KEY_UP, "↖", N_("Step up and left"), 1, 0},
                     {'e', QP_KEY_PAGE_UP, "↗", N_("Step up and right"), 3, 0}},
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
