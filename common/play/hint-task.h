/* The hint that a player has asked for. It is found on another thread. */
#pragma once

#include "play/controls.h"

typedef enum {
    QP_ADVICE_NONE,
    QP_ADVICE_COMING,
    QP_ADVICE_LACKING,
    QP_ADVICE_READY,
} QpAdviceStage;

typedef struct QpAdviser QpAdviser;

/* `ready` is called with `data` when a hint has come. */
QpAdviser *qp_adviser_new(void (*ready)(gpointer data), gpointer data);
void qp_adviser_free(QpAdviser *self);

void qp_adviser_ask(QpAdviser *self, const QpState *state);
void qp_adviser_dismiss(QpAdviser *self);

/* A hint is only for the very position that it was asked for. */
QpAdviceStage qp_adviser_stage(const QpAdviser *self, const QpState *state);

/* Once it is ready. */
QpAction qp_adviser_first_action(const QpAdviser *self);

/* In any stage but the first: adds the QpMark and QpAction of the hint, and returns its words. */
char *qp_adviser_present(const QpAdviser *self, GArray *marks, GArray *actions);
