#include "games/reversi/analysis/evaluate.h"

enum {
    FOR_A_CORNER = 400,
    FOR_AN_EDGE = 15,
    FOR_OPENING_A_CORNER = -70, /* from an edge; twice that from inside */
    FOR_A_MOVE = 40,
    FOR_A_FRONTIER_DISC = -12,
    FOR_ALL_HP = 12000,
    COMBO_SHARE = 3,        /* a character is worth this fraction of its combo */
    CORNER_COMBO_SHARE = 1, /* or this, where it can never be flipped */
};

typedef struct {
    int axes;   /* along which a disc here can be flipped; none makes a corner */
    int corner; /* a square that this one gives away, or 0 */
} Square;

struct QpSquareValues {
    Square *squares;
    int most_axes;
};

QpSquareValues *qp_square_values_new(const QpState *state)
{
    const QpArena *arena = qp_arena(state);
    const QpLattice *lattice = &arena->lattice;
    const guint8 *board = qp_duel(state)->squares;
    const int *open = (const int *)arena->open->data;
    QpSquareValues *self = g_new(QpSquareValues, 1);

    *self = (QpSquareValues){g_new0(Square, lattice->size), lattice->n_rays / 2};
    for (guint i = 0; i < arena->open->len; i++) {
        for (int axis = 0; axis < self->most_axes; axis++)
            self->squares[open[i]].axes += board[open[i] + lattice->rays[axis]] != QP_RIM &&
                                           board[open[i] - lattice->rays[axis]] != QP_RIM;
    }
    for (guint i = 0; i < arena->open->len; i++) {
        for (int ray = 0; self->squares[open[i]].axes == 0 && ray < lattice->n_rays; ray++)
            self->squares[open[i] + lattice->rays[ray]].corner = open[i];
    }
    return self;
}

void qp_square_values_free(QpSquareValues *self)
{
    g_free(self->squares);
    g_free(self);
}

static int value_of_disc(const QpSquareValues *self, const QpLattice *lattice, const guint8 *board,
                         int at)
{
    Square square = self->squares[at];
    bool is_edge = square.axes < self->most_axes;
    if (square.axes == 0)
        return FOR_A_CORNER;

    int value = is_edge ? FOR_AN_EDGE : 0;
    if (square.corner != 0 && board[square.corner] == QP_VACANT)
        value += is_edge ? FOR_OPENING_A_CORNER : 2 * FOR_OPENING_A_CORNER;
    for (int ray = 0; ray < lattice->n_rays; ray++) {
        if (board[at + lattice->rays[ray]] == QP_VACANT)
            return value + FOR_A_FRONTIER_DISC;
    }
    return value;
}

/* For the first side, as is the next. */
static gint64 value_of_board(const QpState *state, const QpSquareValues *squares)
{
    const QpArena *arena = qp_arena(state);
    const guint8 *board = qp_duel(state)->squares;
    gint64 value = 0;

    for (guint i = 0; i < arena->open->len; i++) {
        int at = g_array_index(arena->open, int, i);
        if (board[at] == QP_VACANT)
            value += (gint64)FOR_A_MOVE * (qp_lattice_allows(&arena->lattice, board, at, 0) -
                                           qp_lattice_allows(&arena->lattice, board, at, 1));
        else
            value +=
                (gint64)value_of_disc(squares, &arena->lattice, board, at) * (1 - 2 * board[at]);
    }
    return value;
}

static gint64 value_of_duel(const QpState *state, const QpSquareValues *squares)
{
    const QpArena *arena = qp_arena(state);
    gint64 full = MAX(qp_setup_side(state->setup, 0)->hp, qp_setup_side(state->setup, 1)->hp);
    gint64 value = (gint64)(qp_duel(state)->hp[0] - qp_duel(state)->hp[1]) * FOR_ALL_HP;

    for (int disc = 0; arena->has_bodies && disc < state->n_pieces; disc++) {
        const QpPiece *piece = &state->pieces[disc];
        if (piece->card < 0)
            continue;
        bool is_safe = squares->squares[qp_lattice_square(&arena->lattice, piece->at)].axes == 0;
        gint64 combo = MIN(qp_body(state, disc)->stats[QP_STAT_COMBO], full);
        value += combo * FOR_ALL_HP / (is_safe ? CORNER_COMBO_SHARE : COMBO_SHARE) *
                 (1 - 2 * piece->side);
    }
    return value / full;
}

int qp_reversi_value(const QpState *state, const QpSquareValues *squares, int haste)
{
    const QpDuel *duel = qp_duel(state);
    int sign = 1 - 2 * state->turn;

    if (state->status == QP_STATUS_DRAW)
        return 0;
    if (state->status != QP_STATUS_PLAYING) {
        int margin = ABS(duel->hp[0] - duel->hp[1]) + ABS(duel->discs[0] - duel->discs[1]);
        return (QP_REVERSI_WIN + 1000 * haste + margin) * (state->winner == state->turn ? 1 : -1);
    }

    gint64 value = value_of_board(state, squares) +
                   (qp_arena(state)->has_hp ? value_of_duel(state, squares) : 0);
    return sign * (int)CLAMP(value, -QP_REVERSI_WIN / 2, QP_REVERSI_WIN / 2);
}
