/* Helpers with which the games describe a state, as text and as JSON, for `qipan play`. */
#pragma once

#include "rules/deck.h"
#include "rules/json.h"
#include "rules/state.h"

/*
 * Adds an array with the cell of each piece of one type. It is ordered row by row if `sorted` is
 * set, and otherwise by the pieces' numbers.
 */
void qp_json_add_pieces(json_t *object, const char *key, const QpState *state,
                        const QpPieceType *type, bool sorted);

/*
 * Returns the ids of a hand's playable cards, or of its fallen ones, NULL-terminated. The caller
 * frees the array but not the strings.
 */
const char **qp_hand_ids(const QpSetup *setup, const QpDeckState *deck_state,
                         const QpDeckSetup *deck, bool fallen);

/* Appends an object with a side's hand and the size of its pile. */
void qp_json_append_hand(json_t *array, const QpSetup *setup, int side,
                         const QpDeckState *deck_state, const QpDeckSetup *deck);

/* Appends a formatted line. It escapes control characters, since ids come from untrusted files. */
void qp_append_line(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
