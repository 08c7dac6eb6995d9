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
    bool is_selected;
    bool is_anchor; /* the one that was last clicked, from which Shift extends */
} QpHandCard;

typedef enum {
    QP_SELECT_ONLY,
    QP_SELECT_TOGGLE,
    QP_SELECT_RANGE,
} QpSelectMode;

/* A GArray of QpHandCard, in the order shown. */
GArray *qp_hand_order_new(void);

/* Follows a change of the hand. Of equal cards, the one that was in use is the one that left. */
void qp_hand_order_update(GArray *self, const GArray *offers);

/* A place past the end selects nothing. */
void qp_hand_order_select(GArray *self, guint place, QpSelectMode mode);
guint qp_hand_order_count_selected(const GArray *self);

/* Puts the selection in a group, or takes it out if it is all in. With none, selects the group. */
void qp_hand_order_group(GArray *self, int group);
