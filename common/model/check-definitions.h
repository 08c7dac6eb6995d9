/*
 * Checks for skills, cards, shapes and decks that are valid XML but could never do what they say.
 */
#pragma once

#include "model/index.h"

void qp_check_definitions(const QpIndex *index, QpProblems *problems);

/* Returns the number of cards in a deck, counting each copy. */
gint64 qp_deck_size(const QpDeck *deck);

/* Reports an error if `card`, which the record `user` names as a unit, is an action card. */
void qp_check_is_unit_card(const QpIndex *index, const char *card, const QpRecord *user,
                           QpProblems *problems);

/* Checks the clauses below `parent`, which is the skill or one of its clauses. */
void qp_check_clauses(const QpIndex *index, const QpSkill *skill, const QpRecord *parent,
                      QpProblems *problems);

/*
 * Returns why a clause is not allowed in a skill or a level event, translated, or NULL if it is
 * allowed.
 */
const char *qp_clause_error(const QpSkill *skill, const QpClause *clause);
