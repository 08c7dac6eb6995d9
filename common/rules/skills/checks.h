/* Skills and events that could work elsewhere, but do nothing in this level or under its rules. */
#pragma once

#include "model/check-no-effect.h"
#include "rules/ruleset.h"

/* The scope of a skill or an event under some rules. Without `ruleset`, that in any game. */
QpClauseScope qp_clause_scope_in_game(const QpGameType *game_type, const QpSkill *skill);

/* The set of the ids of all skills that a card, unit, skill or event gives to a unit as its own. */
GHashTable *qp_find_given_skills(const QpLevel *level, const QpIndex *index);

/* Only skills that are in play count, since a library may hold others for other games. */
void qp_check_skills_in_play(const QpGameType *game_type, const QpLevel *level,
                             const QpIndex *index, QpProblems *problems);
