/* How a person has arranged a hand: what is selected, and which groups sort first. */
#pragma once

#include "play/controls.h"

enum {
    QP_N_GROUPS = 5,
};

typedef struct {
    int ref;
    guint offer; /* its position among the offers */
    int group;   /* from 1, or 0 for none */
    int slot;    /* in a tray; see tray-slots.h */
    bool is_selected;
    bool is_anchor; /* the one that was last clicked, from which Shift extends */
} QpHandCard;

typedef enum {
    QP_SELECT_ONLY,
    QP_SELECT_TOGGLE,
    QP_SELECT_RANGE,
} QpSelectMode;

/* Returns an empty array of QpHandCard. It is kept in the order in which the cards are shown. */
GArray *qp_hand_order_new(void);

/*
 * Updates the order for a new hand. If one of several equal cards has left, it is the selected one.
 */
void qp_hand_order_update(GArray *self, const GArray *offers);

/* Changes the selection as a click on a place does. A place past the end stands for no card. */
void qp_hand_order_select(GArray *self, guint place, QpSelectMode mode);
guint qp_hand_order_count_selected(const GArray *self);

/*
 * Puts the selected cards in a group, or takes them out if they are all in it already. If no card
 * is selected, selects the group.
 */
void qp_hand_order_group(GArray *self, int group);
