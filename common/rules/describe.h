/* What the games' descriptions of a state have in common. */
#pragma once

#include "rules/deck.h"
#include "rules/json.h"
#include "rules/state.h"

/* The cells of the pieces of one kind, in the order of their numbers or row by row. */
void qp_json_add_pieces(json_t *object, const char *key, const QpState *state,
                        const QpPieceType *type, bool sorted);

/* The ids of the living or the fallen cards of a hand. The array is NULL-terminated. */
const char **qp_hand_ids(const QpSetup *setup, const QpDeckState *deck_state,
                         const QpDeckSetup *deck, bool fallen);
void qp_json_append_hand(json_t *array, const QpSetup *setup, int side,
                         const QpDeckState *deck_state, const QpDeckSetup *deck);

/* Adds a line that a stranger's ids cannot use to drive a terminal. */
void qp_append_line(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
