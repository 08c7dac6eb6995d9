#include "games/reversi/analysis/endgame.h"

enum {
    LEAST_EMPTIES_TO_SORT = 6,
    BEYOND_ANY_MARGIN = 1000000,
};

/* One board, on which moves are made and taken back. */
typedef struct {
    QpLattice lattice;
    guint8 *squares;
    int empties[QP_MOST_EMPTIES_TO_SOLVE];
    int n_empties; /* Filled ones stay in the list. */
} Ending;

typedef struct {
    int square, replies;
} Move;

static void paint(Ending *self, int square, const int *lengths, int side)
{
    for (int ray = 0; ray < self->lattice.n_rays; ray++) {
        for (int i = 1; i <= lengths[ray]; i++)
            self->squares[square + i * self->lattice.rays[ray]] = (guint8)side;
    }
}

/* Returns the number of flips. With none, nothing has changed. */
static int make(Ending *self, int square, int side, int *lengths)
{
    int flips = 0;

    for (int ray = 0; ray < self->lattice.n_rays; ray++) {
        lengths[ray] = qp_lattice_run(self->squares, square, self->lattice.rays[ray], side);
        flips += lengths[ray];
    }
    if (flips > 0) {
        paint(self, square, lengths, side);
        self->squares[square] = (guint8)side;
    }
    return flips;
}

static void take_back(Ending *self, int square, int side, const int *lengths)
{
    paint(self, square, lengths, 1 - side);
    self->squares[square] = QP_VACANT;
}

static int count_moves(const Ending *self, int side)
{
    int count = 0;
    for (int i = 0; i < self->n_empties; i++)
        count += qp_lattice_allows(&self->lattice, self->squares, self->empties[i], side);
    return count;
}

/* Moves that leave few replies come first, which cuts most of the tree. Near the end, any square.
 */
static int list_moves(Ending *self, int side, int left, Move *moves)
{
    int lengths[QP_MOST_RAYS];
    int count = 0;

    for (int i = 0; i < self->n_empties; i++) {
        Move move = {self->empties[i]};
        if (self->squares[move.square] != QP_VACANT)
            continue;
        if (left >= LEAST_EMPTIES_TO_SORT) {
            if (make(self, move.square, side, lengths) == 0)
                continue;
            move.replies = count_moves(self, 1 - side);
            take_back(self, move.square, side, lengths);
        }
        int place = count++;
        for (; place > 0 && moves[place - 1].replies > move.replies; place--)
            moves[place] = moves[place - 1];
        moves[place] = move;
    }
    return count;
}

typedef struct {
    int side, lead, left; /* `lead` is that side's, in discs */
    bool after_pass;
} Node;

static int solve(Ending *self, Node node, int alpha, int beta, int *best_square)
{
    Move moves[QP_MOST_EMPTIES_TO_SOLVE];
    int lengths[QP_MOST_RAYS];
    int count = list_moves(self, node.side, node.left, moves);
    int best = -BEYOND_ANY_MARGIN;

    for (int i = 0; i < count && best < beta; i++) {
        int flips = make(self, moves[i].square, node.side, lengths);
        if (flips == 0)
            continue;
        Node next = {1 - node.side, -(node.lead + 2 * flips + 1), node.left - 1};
        int margin =
            next.left > 0 ? -solve(self, next, -beta, -MAX(alpha, best), NULL) : -next.lead;
        take_back(self, moves[i].square, node.side, lengths);
        if (margin > best && best_square != NULL)
            *best_square = moves[i].square;
        best = MAX(best, margin);
    }
    if (best > -BEYOND_ANY_MARGIN)
        return best;
    if (node.after_pass)
        return node.lead + node.left * ((node.lead > 0) - (node.lead < 0));
    return -solve(self, (Node){1 - node.side, -node.lead, node.left, true}, -beta, -alpha, NULL);
}

int qp_reversi_solve(const QpState *state, QpCell *best)
{
    const QpArena *arena = qp_arena(state);
    const QpDuel *duel = qp_duel(state);
    g_autofree guint8 *squares = g_memdup2(duel->squares, (gsize)arena->lattice.size);
    Ending self = {arena->lattice, squares};
    int square = 0;

    g_assert(state->setup->piece_capacity - state->n_pieces <= QP_MOST_EMPTIES_TO_SOLVE);
    for (guint i = 0; i < arena->open->len; i++) {
        if (squares[g_array_index(arena->open, int, i)] == QP_VACANT)
            self.empties[self.n_empties++] = g_array_index(arena->open, int, i);
    }

    Node root = {state->turn, duel->discs[state->turn] - duel->discs[1 - state->turn],
                 self.n_empties};
    int margin = solve(&self, root, -BEYOND_ANY_MARGIN, BEYOND_ANY_MARGIN, &square);
    *best = qp_lattice_cell(&arena->lattice, square);
    return margin;
}
