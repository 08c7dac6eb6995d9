#include "games/reversi/analysis/endgame.h"

enum {
    MIN_EMPTIES_TO_SORT = 6,
    INFINITE_MARGIN = 1000000,
};

/* A single board, on which moves are made and unmade. */
typedef struct {
    QpMailbox mailbox;
    guint8 *squares;
    int empties[QP_MAX_EMPTIES_TO_SOLVE];
    int n_empties; /* Squares stay in the list once they are filled. */
} Endgame;

typedef struct {
    int square, replies;
} Move;

static void flip_runs(Endgame *self, int square, const int *lengths, int side)
{
    for (int ray = 0; ray < self->mailbox.n_rays; ray++) {
        for (int i = 1; i <= lengths[ray]; i++)
            self->squares[square + i * self->mailbox.rays[ray]] = (guint8)side;
    }
}

/* Places a disc and returns the number of flips. If there are none, nothing changes. */
static int make_move(Endgame *self, int square, int side, int *lengths)
{
    int flips = 0;

    for (int ray = 0; ray < self->mailbox.n_rays; ray++) {
        lengths[ray] =
            qp_mailbox_count_flanked(self->squares, square, self->mailbox.rays[ray], side);
        flips += lengths[ray];
    }
    if (flips > 0) {
        flip_runs(self, square, lengths, side);
        self->squares[square] = (guint8)side;
    }
    return flips;
}

static void unmake_move(Endgame *self, int square, int side, const int *lengths)
{
    flip_runs(self, square, lengths, 1 - side);
    self->squares[square] = QP_SQUARE_EMPTY;
}

static int count_moves(const Endgame *self, int side)
{
    int count = 0;
    for (int i = 0; i < self->n_empties; i++)
        count += qp_mailbox_allows(&self->mailbox, self->squares, self->empties[i], side);
    return count;
}

/*
 * Lists the moves fastest first: those that leave the fewest replies, which prunes most of the
 * tree. Near the end it lists every empty square, unsorted.
 */
static int list_moves(Endgame *self, int side, int left, Move *moves)
{
    int lengths[QP_MAX_RAYS];
    int count = 0;

    for (int i = 0; i < self->n_empties; i++) {
        Move move = {self->empties[i]};
        if (self->squares[move.square] != QP_SQUARE_EMPTY)
            continue;
        if (left >= MIN_EMPTIES_TO_SORT) {
            if (make_move(self, move.square, side, lengths) == 0)
                continue;
            move.replies = count_moves(self, 1 - side);
            unmake_move(self, move.square, side, lengths);
        }
        int place = count++;
        for (; place > 0 && moves[place - 1].replies > move.replies; place--)
            moves[place] = moves[place - 1];
        moves[place] = move;
    }
    return count;
}

typedef struct {
    /* `lead` is the side's margin in discs, and `left` counts the empty squares. */
    int side, lead, left;

    bool after_pass;
} Node;

static int solve(Endgame *self, Node node, int alpha, int beta, int *best_square)
{
    Move moves[QP_MAX_EMPTIES_TO_SOLVE];
    int lengths[QP_MAX_RAYS];
    int count = list_moves(self, node.side, node.left, moves);
    int best = -INFINITE_MARGIN;

    for (int i = 0; i < count && best < beta; i++) {
        int flips = make_move(self, moves[i].square, node.side, lengths);
        if (flips == 0)
            continue;
        Node next = {1 - node.side, -(node.lead + 2 * flips + 1), node.left - 1};
        int margin =
            next.left > 0 ? -solve(self, next, -beta, -MAX(alpha, best), NULL) : -next.lead;
        unmake_move(self, moves[i].square, node.side, lengths);
        if (margin > best && best_square != NULL)
            *best_square = moves[i].square;
        best = MAX(best, margin);
    }
    if (best > -INFINITE_MARGIN)
        return best;
    if (node.after_pass)
        return node.lead + node.left * ((node.lead > 0) - (node.lead < 0));
    return -solve(self, (Node){1 - node.side, -node.lead, node.left, true}, -beta, -alpha, NULL);
}

int qp_reversi_solve_endgame(const QpState *state, QpCell *best)
{
    const QpReversiSetup *reversi_setup = qp_reversi_setup(state);
    const QpReversiState *reversi_state = qp_reversi_state(state);
    g_autofree guint8 *squares =
        g_memdup2(reversi_state->squares, (gsize)reversi_setup->mailbox.size);
    Endgame self = {reversi_setup->mailbox, squares};
    int square = 0;

    g_assert(state->setup->piece_capacity - state->n_pieces <= QP_MAX_EMPTIES_TO_SOLVE);
    for (guint i = 0; i < reversi_setup->open->len; i++) {
        if (squares[g_array_index(reversi_setup->open, int, i)] == QP_SQUARE_EMPTY)
            self.empties[self.n_empties++] = g_array_index(reversi_setup->open, int, i);
    }

    Node root = {state->turn,
                 reversi_state->discs[state->turn] - reversi_state->discs[1 - state->turn],
                 self.n_empties};
    int margin = solve(&self, root, -INFINITE_MARGIN, INFINITE_MARGIN, &square);
    *best = qp_mailbox_cell(&reversi_setup->mailbox, square);
    return margin;
}
