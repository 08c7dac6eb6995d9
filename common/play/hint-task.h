/* The hint that a player has asked for. It is found on another thread. */
#pragma once

#include "play/controls.h"

typedef enum {
    QP_HINT_NONE,
    QP_HINT_SEARCHING,
    QP_HINT_NOT_FOUND,
    QP_HINT_READY,
} QpHintStatus;

typedef struct QpHintTask QpHintTask;

/* `ready` is called with `data` when a hint has come. */
QpHintTask *qp_hint_task_new(void (*ready)(gpointer data), gpointer data);
void qp_hint_task_free(QpHintTask *self);

void qp_hint_task_ask(QpHintTask *self, const QpState *state);
void qp_hint_task_dismiss(QpHintTask *self);

/* A hint is only for the very position that it was asked for. */
QpHintStatus qp_hint_task_status(const QpHintTask *self, const QpState *state);

/* Once it is ready. */
QpAction qp_hint_task_first_action(const QpHintTask *self);

/* In any stage but the first: adds the QpMark and QpAction of the hint, and returns its words. */
char *qp_hint_task_present(const QpHintTask *self, GArray *marks, GArray *actions);
