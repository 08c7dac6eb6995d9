/* What the files of a seat share. */
#pragma once

#include "play/controller.h"

struct _QpSeat {
    GObject parent;
    QpMatch *match;
    const QpControls *controls;
    QpIntent intent;
    QpAdviser *adviser;
    int viewer;
    char *refusal;  /* of the last action asked for, or NULL */
    GArray *queued; /* the QpAction of a click that takes several */
    guint n_dequeued;
    QpMatch *own; /* the game that waits while a solution is watched, or NULL */
    gint64 best;
    QpAssistance assistance;
    QpAssistance redo_assistance; /* of the attempt that a restart left to be redone */
    QpCredit credit;
    QpTerms terms;
    guint32 undo_floor; /* the actions that the terms keep from being undone */
    int turn, round;    /* before the last action */
    QpSetup *proved;    /* or NULL */
    GArray *lines;      /* the QpEvent that are still to be read */
    bool has_warned, is_paused, varies_seed;
    bool is_ahead; /* of the view, which is still showing the last action */
};

/* Input never waits for an animation, and is never lost to one. */
void qp_seat_catch_up(QpSeat *self);

/* The same for a command that is not about the selection. It stops a walk where it is. */
void qp_seat_interrupt(QpSeat *self);

/* Tells the view of the action that has just been applied. */
void qp_seat_announce(QpSeat *self, const GArray *events);

/* Makes the lines of the game's start the ones to read, if it is at its start. */
void qp_seat_note_opening(QpSeat *self);

/*
 * Notes a hint that is ready as help, and takes up its card: where a click plays the card at hand,
 * a hinted cell is right only with the hinted card.
 */
void qp_seat_take_advised_card(QpSeat *self);

/* Adds to the help that this attempt has had. */
void qp_seat_note_assistance(QpSeat *self, QpAssistance assistance);

/* Notes an action for a side as help, if the level means someone else to play that side. */
void qp_seat_note_actor(QpSeat *self, int side, bool is_computer);

/* Fixes what the position that has just been reached counts for. */
void qp_seat_settle_credit(QpSeat *self);
