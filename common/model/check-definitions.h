/* Definitions that are well spelled but could never do what they say. */
#pragma once

#include "model/index.h"

void qp_check_definitions(const QpIndex *index, QpProblems *problems);

/* A deck's cards, counting each copy. */
gint64 qp_deck_size(const QpDeck *deck);

/* Reports a card id, named by `user`, that is an action card where a unit is needed. */
void qp_check_is_unit_card(const QpIndex *index, const char *card, const QpRecord *user,
                           QpProblems *problems);

/* Those below `parent`, which is the skill or a clause of it. */
void qp_check_clauses(const QpIndex *index, const QpSkill *skill, const QpRecord *parent,
                      QpProblems *problems);

/* Why a clause is an error in a skill or an event, as a translated clause; or NULL. */
const char *qp_clause_error(const QpSkill *skill, const QpClause *clause);
