/* The keys that step in each direction, for games that are played by stepping. */
#pragma once

#include "grid/grid.h"
#include "play/input.h"

typedef struct {
    QpKey position;    /* the letter key, by what it types on a US keyboard */
    QpKey alternative; /* an arrow or navigation key */
    const char *arrow; /* such as "→" */
    const char *name;  /* untranslated */
    int column, row;   /* on a direction pad, where each key is two columns wide */
} QpStepKey;

/* Directions are as they look on screen, clockwise from the right. */
const QpStepKey *qp_step_key(QpGridKind kind, int direction);

/* Returns the direction that a key steps in, or -1. */
int qp_step_key_direction(QpGridKind kind, QpKey position);
