#include "games/reversi/rules/mailbox.h"

/* Returns how far a row is shifted left, so that south-east is straight down in the array. */
static int slant_of(const QpMailbox *self, int y)
{
    return self->grid.kind == QP_GRID_HEX ? y / 2 : 0;
}

QpMailbox qp_mailbox_for(QpGrid grid)
{
    int down = grid.width + 1;
    int size = (grid.height + 2) * down + 1;

    /* Slanted rows shift along the array. One border square still separates each from the next. */
    if (grid.kind == QP_GRID_HEX)
        return (QpMailbox){
            grid, down + 1, size + grid.height + 2, 6, {1, down + 1, down, -1, -down - 1, -down}};
    return (QpMailbox){
        grid, down, size, 8, {1, down + 1, down, down - 1, -1, -down - 1, -down, 1 - down}};
}

int qp_mailbox_square(const QpMailbox *self, QpCell cell)
{
    return (cell.y + 1) * self->stride + 1 + cell.x - slant_of(self, cell.y);
}

QpCell qp_mailbox_cell(const QpMailbox *self, int square)
{
    int y = MIN((square - 1) / self->stride - 1, self->grid.height - 1);

    while (y + 1 < self->grid.height && qp_mailbox_square(self, (QpCell){0, y + 1}) <= square)
        y++;
    return (QpCell){square - qp_mailbox_square(self, (QpCell){0, y}), y};
}
