/* The state and helpers that the files of the play controller share. */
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

struct QpPlayController {
    GArray *subscribers; /* QpSubscriber */
    QpMatch *match;
    const QpControls *controls;
    QpIntent intent;
    QpHintTask *hint_task;
    int viewer;
    char *refusal;  /* why the last action was refused, or NULL */
    GArray *queued; /* the QpAction that a click has asked for */
    guint n_dequeued;
    QpMatch *suspended; /* the match that waits while a solution is watched, or NULL */
    gint64 best;
    QpAssistance assistance;
    QpAssistance redo_assistance; /* of the attempt that a restart left to be redone */
    QpResultEligibility eligibility;
    QpRestrictions restrictions;
    guint32 undo_floor;      /* how many actions QP_UNDO_TURN keeps from being undone */
    int turn, round;         /* before the last action */
    QpSetup *solution_setup; /* or NULL */
    GArray *lines;           /* the QpEvent that are still to be read */
    bool has_warned, is_paused, varies_seed, is_touch_screen;
    bool is_animating; /* The board is still showing the last action. */
};

/* Skips the animation and plays all queued actions, so that input is neither delayed nor lost. */
void qp_controller_catch_up(QpPlayController *self);

/* Skips the animation, and drops the queued actions, the selection and the hint. */
void qp_controller_interrupt(QpPlayController *self);

/* Takes note of the action that has just been applied, and tells the listeners. */
void qp_controller_announce(QpPlayController *self, const GArray *events);

/* Replaces the lines to be read with the level's opening, or with none after the first action. */
void qp_controller_queue_opening_lines(QpPlayController *self);

/*
 * Counts a hint that is ready as help. In a game with a default card it also picks the hinted card,
 * so that a click on the hinted cell plays the hint.
 */
void qp_controller_pick_hinted_card(QpPlayController *self);

/* Adds to the help that this attempt has had. */
void qp_controller_note_assistance(QpPlayController *self, QpAssistance assistance);

/* Counts an action as help if the level means someone else to play that side. */
void qp_controller_note_actor(QpPlayController *self, int side, bool is_computer);

/* Decides what the position that has just been reached counts for. */
void qp_controller_update_eligibility(QpPlayController *self);
