/* The weight of one search node in a Tactics level, which makes effort follow the level's size. */
#pragma once

#include "games/tactics/rules/tactics.h"

/*
 * Returns how much work it counts as to try one action on a copy of a state. It depends only on how
 * many pieces, skills, cards, objectives and events the level has, and never on how they are
 * stored.
 *
 * The hard computer stops searching after a fixed amount of work, and solutions record its replies.
 * A change to this function therefore makes users' solutions stale.
 */
gint64 qp_tactics_node_weight(const QpSetup *setup);
