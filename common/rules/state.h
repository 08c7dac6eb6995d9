/*
 * A state is one position of a match, in any game.
 *
 * It is a single block of memory: the QpState header, the pieces, a hash table from cell to piece,
 * and the game's own data. Its size depends on the number of pieces and not on the board, and a
 * copy is one memcpy, which keeps searches fast.
 */
#pragma once

#include "rules/random.h"
#include "rules/setup.h"

/* How a match stands, from the first side's point of view. */
typedef enum {
    QP_STATUS_PLAYING,
    QP_STATUS_WON,
    QP_STATUS_LOST,
    QP_STATUS_DRAW,
} QpStatus;

/* Returns the word for a status in JSON: "playing", "won", "lost" or "draw". */
const char *qp_status_name(QpStatus status);

struct QpState {
    const QpSetup *setup; /* must outlive the state */
    QpRandom random;
    guint32 seed, n_actions;   /* the match's seed, and how many actions have been applied */
    guint32 size, data_offset; /* in bytes: the whole block, and all before its data */
    int slot_bits;             /* The hash table has 2^slot_bits slots. */
    QpStatus status;
    int winner;       /* the first side of the winning team, or -1 */
    int turn;         /* the side to play */
    int round;        /* from 1 */
    int n_pieces;     /* including those that have left the board */
    QpPiece pieces[]; /* A piece keeps its number while it is on the board. */
};

/* Returns the starting state of a match. */
QpState *qp_state_new(const QpSetup *setup, guint32 seed);

/* Returns a starting state in which `side` plays first. */
QpState *qp_state_new_with_first_side(const QpSetup *setup, guint32 seed, int side);

/*
 * Like qp_state_new(), but appends the events of the start to `events`, unless that is NULL.
 * Returns NULL if skills trigger each other endlessly as the match starts.
 */
QpState *qp_state_try_new(const QpSetup *setup, guint32 seed, GArray *events, GError **error);

QpState *qp_state_copy(const QpState *self);
void qp_state_free(QpState *self);

/*
 * Returns a copy in which the computer can search without cheating: the cards that the side to play
 * cannot see are dealt again, and the generator is reseeded.
 */
QpState *qp_state_determinize(const QpState *self);

/* Returns a new array of every legal QpAction. It is empty once the match is over. */
GArray *qp_state_legal_actions(const QpState *self);

/*
 * Applies an action, and appends what it caused to `events`, unless that is NULL. If the action is
 * refused, it sets `error` and changes nothing.
 */
bool qp_state_apply(QpState *self, QpAction action, GArray *events, GError **error);

/* Returns the number of the piece on a cell, or -1. The cell may be off the board. */
int qp_state_piece_at(const QpState *self, QpCell cell);

/* Returns what is shown about a piece, such as its HP. */
QpPieceInfo qp_state_piece_info(const QpState *self, int piece);

/* Returns whether a cell is passable and empty. */
bool qp_state_is_free(const QpState *self, QpCell cell);

/* Iterates over the pieces within a distance of a cell, in no particular order. */
typedef struct {
    const QpState *state;
    QpCell centre;
    int radius;
    QpBox box;
    bool by_cell; /* It scans the cells of `box`, since they are fewer than the pieces. */
    int next, end;
} QpNearbyIter;

QpNearbyIter qp_nearby_begin(const QpState *state, QpCell centre, int radius);

/* Returns the next piece, or -1 at the end. */
int qp_nearby_next(QpNearbyIter *self);

/* The rest is for rulesets. */

/* Returns the game's own data, of `setup->data_size` bytes. */
static inline gpointer qp_state_data(const QpState *self)
{
    return (char *)self + self->data_offset;
}

/* Ends the match. `winner` is a side, which wins with its team, or -1 for a draw. */
void qp_state_finish(QpState *self, int winner);

/* Adds a piece and returns its number. The setup's `piece_capacity` must allow for it. */
int qp_state_add_piece(QpState *self, QpPiece piece);

/* Moves a piece to an empty cell, or off the board if `to` is QP_NO_CELL. */
void qp_state_move_piece(QpState *self, int piece, QpCell to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpState, qp_state_free)
