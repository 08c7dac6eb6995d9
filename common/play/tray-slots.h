/* Keeps each shape of a tray in the slot that it was dealt to, while others come and go. */
#pragma once

#include "play/hand-order.h"

typedef struct {
    int ref; /* the shape that it holds, or held last; or -1 */
    bool is_filled;
} QpTraySlot;

/* Returns an array of `count` empty QpTraySlot. */
GArray *qp_tray_slots_new(int count);

/*
 * Gives each QpHandCard of `order` its slot, and sorts `order` by them. A shape that comes back,
 * as after an undo, gets the slot that it had. Slots are added if there are too few.
 */
void qp_tray_slots_assign(GArray *slots, GArray *order);
