/*
 * A position of any game, in one block of memory: this header, the pieces, a table that finds
 * them by cell, and the ruleset's own data. Its size follows the pieces and not the board, and
 * copying it is one memcpy.
 */
#pragma once

#include "rules/random.h"
#include "rules/setup.h"

/* For the first side. */
typedef enum {
    QP_STATUS_PLAYING,
    QP_STATUS_WON,
    QP_STATUS_LOST,
    QP_STATUS_DRAW,
} QpStatus;

struct QpState {
    const QpSetup *setup; /* must outlive the state */
    QpRandom random;
    guint32 seed, n_actions;
    guint32 size, data_offset;
    int slot_bits;
    QpStatus status;
    int winner; /* the first side of a team, or -1 */
    int turn;   /* the side to play */
    int round;  /* from 1 */
    int n_pieces;
    QpPiece pieces[]; /* A piece keeps its number while it is on the board. */
};

QpState *qp_state_new(const QpSetup *setup, guint32 seed);

/* The same, out of order: another side begins. */
QpState *qp_state_new_with_first_side(const QpSetup *setup, guint32 seed, int side);

/* As the first, but NULL if skills never end as the game starts. `events` may be NULL. */
QpState *qp_state_try_new(const QpSetup *setup, guint32 seed, GArray *events, GError **error);

QpState *qp_state_copy(const QpState *self);
void qp_state_free(QpState *self);

/* A copy to search in: what the side to play cannot know is dealt again, and chance is reseeded. */
QpState *qp_state_determinize(const QpState *self);

/* Every legal QpAction. There is none after the end. */
GArray *qp_state_legal_actions(const QpState *self);

/* A refused action changes nothing. `events` may be NULL. */
bool qp_state_apply(QpState *self, QpAction action, GArray *events, GError **error);

/* The piece on any cell, or -1. */
int qp_state_piece_at(const QpState *self, QpCell cell);

/* Returns what is shown about a piece, such as its HP. */
QpPieceInfo qp_state_piece_info(const QpState *self, int piece);

/* Whether a piece could be put on a cell. */
bool qp_state_is_free(const QpState *self, QpCell cell);

/* Goes through the pieces within a distance of a cell, in no useful order. */
typedef struct {
    const QpState *state;
    QpCell centre;
    int radius;
    QpBox box;
    bool by_cell; /* whichever are fewer are looked through: the cells or the pieces */
    int next, end;
} QpNearbyIter;

QpNearbyIter qp_nearby_begin(const QpState *state, QpCell centre, int radius);

/* A piece, or -1 at the end. */
int qp_nearby_next(QpNearbyIter *self);

/* The rest is for rulesets. */

static inline gpointer qp_state_data(const QpState *self)
{
    return (char *)self + self->data_offset;
}

/* Ends the game. `winner` is a side, which wins with its team, or -1 for a draw. */
void qp_state_finish(QpState *self, int winner);

int qp_state_add_piece(QpState *self, QpPiece piece);

/* To a free cell, or off the board with QP_NO_CELL. */
void qp_state_move_piece(QpState *self, int piece, QpCell to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpState, qp_state_free)
