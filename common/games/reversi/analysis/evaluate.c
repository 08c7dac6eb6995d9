#include "games/reversi/analysis/evaluate.h"

enum {
    FOR_A_CORNER = 400,
    FOR_AN_EDGE = 15,

    /* For a disc beside an empty corner; doubled if it is not on an edge. */
    FOR_OPENING_A_CORNER = -70,

    FOR_A_MOVE = 40,
    FOR_A_FRONTIER_DISC = -12,
    FOR_ALL_HP = 12000,
    COMBO_SHARE = 3,        /* A card on the board is worth its combo divided by this, */
    CORNER_COMBO_SHARE = 1, /* or by this in a corner, where it can never be flipped. */
};

typedef struct {
    int axes;   /* along which a disc here can be flipped; a corner has none */
    int corner; /* the neighbouring corner, or 0 */
} Square;

struct QpSquareValues {
    Square *squares;
    int max_axes;
};

QpSquareValues *qp_square_values_new(const QpState *state)
{
    const QpReversiSetup *reversi_setup = qp_reversi_setup(state);
    const QpMailbox *mailbox = &reversi_setup->mailbox;
    const guint8 *board = qp_reversi_state(state)->squares;
    const int *open = (const int *)reversi_setup->open->data;
    QpSquareValues *self = g_new(QpSquareValues, 1);

    *self = (QpSquareValues){g_new0(Square, mailbox->size), mailbox->n_rays / 2};
    for (guint i = 0; i < reversi_setup->open->len; i++) {
        for (int axis = 0; axis < self->max_axes; axis++)
            self->squares[open[i]].axes +=
                board[open[i] + mailbox->rays[axis]] != QP_SQUARE_BORDER &&
                board[open[i] - mailbox->rays[axis]] != QP_SQUARE_BORDER;
    }
    for (guint i = 0; i < reversi_setup->open->len; i++) {
        for (int ray = 0; self->squares[open[i]].axes == 0 && ray < mailbox->n_rays; ray++)
            self->squares[open[i] + mailbox->rays[ray]].corner = open[i];
    }
    return self;
}

void qp_square_values_free(QpSquareValues *self)
{
    g_free(self->squares);
    g_free(self);
}

static int value_of_disc(const QpSquareValues *self, const QpMailbox *mailbox, const guint8 *board,
                         int at)
{
    Square square = self->squares[at];
    bool is_edge = square.axes < self->max_axes;
    if (square.axes == 0)
        return FOR_A_CORNER;

    int value = is_edge ? FOR_AN_EDGE : 0;
    if (square.corner != 0 && board[square.corner] == QP_SQUARE_EMPTY)
        value += is_edge ? FOR_OPENING_A_CORNER : 2 * FOR_OPENING_A_CORNER;
    for (int ray = 0; ray < mailbox->n_rays; ray++) {
        if (board[at + mailbox->rays[ray]] == QP_SQUARE_EMPTY)
            return value + FOR_A_FRONTIER_DISC;
    }
    return value;
}

/* This function and the next return the value for the first side. */
static gint64 value_of_board(const QpState *state, const QpSquareValues *squares)
{
    const QpReversiSetup *reversi_setup = qp_reversi_setup(state);
    const guint8 *board = qp_reversi_state(state)->squares;
    gint64 value = 0;

    for (guint i = 0; i < reversi_setup->open->len; i++) {
        int at = g_array_index(reversi_setup->open, int, i);
        if (board[at] == QP_SQUARE_EMPTY)
            value +=
                (gint64)FOR_A_MOVE * (qp_mailbox_allows(&reversi_setup->mailbox, board, at, 0) -
                                      qp_mailbox_allows(&reversi_setup->mailbox, board, at, 1));
        else
            value += (gint64)value_of_disc(squares, &reversi_setup->mailbox, board, at) *
                     (1 - 2 * board[at]);
    }
    return value;
}

static gint64 value_of_hp(const QpState *state, const QpSquareValues *squares)
{
    const QpReversiSetup *reversi_setup = qp_reversi_setup(state);
    gint64 full = MAX(qp_setup_side(state->setup, 0)->hp, qp_setup_side(state->setup, 1)->hp);
    gint64 value =
        (gint64)(qp_reversi_state(state)->hp[0] - qp_reversi_state(state)->hp[1]) * FOR_ALL_HP;

    for (int disc = 0; reversi_setup->has_unit_states && disc < state->n_pieces; disc++) {
        const QpPiece *piece = &state->pieces[disc];
        if (piece->card < 0)
            continue;
        bool is_safe =
            squares->squares[qp_mailbox_square(&reversi_setup->mailbox, piece->at)].axes == 0;
        gint64 combo = MIN(qp_unit_state(state, disc)->stats[QP_STAT_COMBO], full);
        value += combo * FOR_ALL_HP / (is_safe ? CORNER_COMBO_SHARE : COMBO_SHARE) *
                 (1 - 2 * piece->side);
    }
    return value / full;
}

int qp_reversi_evaluate(const QpState *state, const QpSquareValues *squares, int depth_left)
{
    const QpReversiState *reversi_state = qp_reversi_state(state);
    int sign = 1 - 2 * state->turn;

    if (state->status == QP_STATUS_DRAW)
        return 0;
    if (state->status != QP_STATUS_PLAYING) {
        int margin = ABS(reversi_state->hp[0] - reversi_state->hp[1]) +
                     ABS(reversi_state->discs[0] - reversi_state->discs[1]);
        return (QP_REVERSI_WIN + 1000 * depth_left + margin) *
               (state->winner == state->turn ? 1 : -1);
    }

    gint64 value = value_of_board(state, squares) +
                   (qp_reversi_setup(state)->has_hp ? value_of_hp(state, squares) : 0);
    return sign * (int)CLAMP(value, -QP_REVERSI_WIN / 2, QP_REVERSI_WIN / 2);
}
