/* Lists what the panels show of a battle: the armies, a unit, its skills, and the hand. */
#pragma once

#include "play/controls.h"

void qp_tactics_list_meters(const QpState *state, int piece, GArray *meters);
void qp_tactics_list_skills(const QpState *state, int piece, GArray *offers);
char *qp_tactics_list_hand(const QpState *state, int side, GArray *offers);
int qp_tactics_hand_receiving(const QpState *state, int piece);
const char *qp_tactics_describe_stance(const QpState *state, int piece);
