/* What the files of a seat share. */
#pragma once

#include "play/controller.h"

typedef struct {
    const QpControllerListener *listener;
    void *data;
} QpSubscriber;

/* Calls one function of every listener that has it. */
#define QP_CONTROLLER_NOTIFY(self, function, ...)                                           \
    do {                                                                                    \
        for (guint i_ = 0; i_ < (self)->subscribers->len; i_++) {                           \
            QpSubscriber subscriber = g_array_index((self)->subscribers, QpSubscriber, i_); \
            if (subscriber.listener->function != NULL)                                      \
                subscriber.listener->function(subscriber.data, ##__VA_ARGS__);              \
        }                                                                                   \
    } while (0)

struct _QpPlayController {
    GObject parent;
    GArray *subscribers; /* QpSubscriber */
    QpMatch *match;
    const QpControls *controls;
    QpIntent intent;
    QpHintTask *hint_task;
    int viewer;
    char *refusal;  /* of the last action asked for, or NULL */
    GArray *queued; /* the QpAction of a click that takes several */
    guint n_dequeued;
    QpMatch *suspended; /* the game that waits while a solution is watched, or NULL */
    gint64 best;
    QpAssistance assistance;
    QpAssistance redo_assistance; /* of the attempt that a restart left to be redone */
    QpCredit credit;
    QpRestrictions restrictions;
    guint32 undo_floor;      /* the actions that the terms keep from being undone */
    int turn, round;         /* before the last action */
    QpSetup *solution_setup; /* or NULL */
    GArray *lines;           /* the QpEvent that are still to be read */
    bool has_warned, is_paused, varies_seed;
    bool is_animating; /* of the view, which is still showing the last action */
};

/* Input never waits for an animation, and is never lost to one. */
void qp_controller_catch_up(QpPlayController *self);

/* The same for a command that is not about the selection. It stops a walk where it is. */
void qp_controller_interrupt(QpPlayController *self);

/* Tells the view of the action that has just been applied. */
void qp_controller_announce(QpPlayController *self, const GArray *events);

/* Makes the lines of the game's start the ones to read, if it is at its start. */
void qp_controller_queue_opening_lines(QpPlayController *self);

/*
 * Notes a hint that is ready as help, and takes up its card: where a click plays the card at hand,
 * a hinted cell is right only with the hinted card.
 */
void qp_controller_pick_hinted_card(QpPlayController *self);

/* Adds to the help that this attempt has had. */
void qp_controller_note_assistance(QpPlayController *self, QpAssistance assistance);

/* Notes an action for a side as help, if the level means someone else to play that side. */
void qp_controller_note_actor(QpPlayController *self, int side, bool is_computer);

/* Fixes what the position that has just been reached counts for. */
void qp_controller_update_credit(QpPlayController *self);
