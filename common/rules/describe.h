/* What the games' descriptions of a state have in common. */
#pragma once

#include "rules/deck.h"
#include "rules/state.h"

/* These add a member to an object. */
void qp_json_add_number(JsonBuilder *builder, const char *key, gint64 value);
void qp_json_add_string(JsonBuilder *builder, const char *key, const char *value);
void qp_json_add_cell(JsonBuilder *builder, const char *key, QpCell cell);

/* The cells of the pieces of one kind, in the order of their numbers or row by row. */
void qp_json_add_pieces(JsonBuilder *builder, const char *key, const QpState *state,
                        const QpPieceType *type, bool sorted);

/* The ids of the living or the fallen cards of a hand. The array is NULL-terminated. */
const char **qp_hand_ids(const QpSetup *setup, const QpDeckState *deck_state,
                         const QpDeckSetup *plan, bool fallen);
void qp_json_add_hand(JsonBuilder *builder, const QpSetup *setup, int side,
                      const QpDeckState *deck_state, const QpDeckSetup *plan);
void qp_json_add_strings(JsonBuilder *builder, const char *key, const char *const *words);

/* Adds a line that a stranger's ids cannot use to drive a terminal. */
void qp_append_line(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
