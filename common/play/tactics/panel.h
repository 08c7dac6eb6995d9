/* What the play view says about a battle: the objective, a unit, its skills, and the hand. */
#pragma once

#include "play/controls.h"

char *qp_tactics_describe_objective(const QpState *state);
void qp_tactics_describe_piece(const QpState *state, int piece, char **title, char **stats);
bool qp_tactics_uses_tray(const QpState *state);
char *qp_tactics_list_offers(const QpState *state, const QpIntent *intent, QpOfferKind kind,
                             int viewer, GArray *offers);
