/*
 * Warns about skills and level events that are valid, but can have no effect in this level or game.
 */
#pragma once

#include "model/check-no-effect.h"
#include "rules/ruleset.h"

/*
 * Returns what the clauses of a skill or a level event can rely on in a game. If `game_type` is
 * NULL, it returns what they can rely on in at least one game.
 */
QpClauseScope qp_clause_scope_in_game(const QpGameType *game_type, const QpSkill *skill);

/*
 * Returns the set of the ids of the skills that some card, unit, skill or level event gives to a
 * unit.
 */
GHashTable *qp_find_given_skills(const QpLevel *level, const QpIndex *index);

/*
 * Checks the skills that a level uses. It skips the rest, which a library may hold for other games.
 */
void qp_check_skills_in_play(const QpGameType *game_type, const QpLevel *level,
                             const QpIndex *index, QpProblems *problems);
