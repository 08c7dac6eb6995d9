/* Finds the hint that a player has asked for, in the background. */
#pragma once

#include "play/controls.h"

typedef enum {
    QP_HINT_NONE,
    QP_HINT_SEARCHING,
    QP_HINT_NOT_FOUND,
    QP_HINT_READY,
} QpHintStatus;

typedef struct QpHintTask QpHintTask;

/* `ready` is called with `data` when a search has finished. */
QpHintTask *qp_hint_task_new(void (*ready)(gpointer data), gpointer data);
void qp_hint_task_free(QpHintTask *self);

void qp_hint_task_ask(QpHintTask *self, const QpState *state);
void qp_hint_task_dismiss(QpHintTask *self);

/* Returns QP_HINT_NONE for any position but the one that the hint was asked for. */
QpHintStatus qp_hint_task_status(const QpHintTask *self, const QpState *state);

/* The status must be QP_HINT_READY. */
QpAction qp_hint_task_first_action(const QpHintTask *self);

/*
 * Adds the hint's QpMark and QpAction, and returns its text. The status must not be QP_HINT_NONE.
 */
char *qp_hint_task_present(const QpHintTask *self, GArray *marks, GArray *actions);
