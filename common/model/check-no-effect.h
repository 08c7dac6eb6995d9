/* Finds the parts of skills and events that are allowed, but can never do anything. */
#pragma once

#include "model/level-event.h"
#include "model/problem.h"

/* What the clauses of one skill or event have to work with. */
typedef struct {
    const QpSkill *skill; /* or that of a QpLevelEvent */

    /* Why there is no such unit, as a translated clause; NULL if there may be one. */
    const char *no_self, *no_other;

    /* These depend on the game and the level, and are zero where those are not known. */
    guint32 unused_stats;           /* a bit for each QpStat that the rules never look at */
    bool has_cards_on_fixed_pieces; /* in place of units, which have turns, owners and HP of their
                                       own */
    bool has_no_hp;
    bool is_only_used_by_units; /* and by no action card, so its range counts */
    bool has_no_deck;
    const int *most_stats;    /* by kept QpStat, the most that any unit can have; or NULL */
    GHashTable *given_skills; /* the ids of those that a unit can have as its own; or NULL */
    bool stays_in_range; /* No unit can move between the aiming of an active skill and its use. */
} QpClauseScope;

/* The attributes of a skill that only matter to an active one, NULL-terminated. */
extern const char *const qp_active_skill_attributes[];

/* Whether a skill's attribute has a value other than its default. */
bool qp_skill_sets(const QpSkill *skill, const char *attribute);

/* The scope of a skill or an event in any game. */
QpClauseScope qp_clause_scope_of(const QpSkill *skill);

/*
 * Why a clause does nothing, as a translated clause; or NULL. `effect` is the effect that it is or
 * is inside of, or NULL for a condition of the whole skill.
 */
const char *qp_clause_why_no_effect(const QpClauseScope *scope, const QpClause *clause,
                                    const QpClause *effect);

/* Reports every such clause, except those that do nothing in `reported` too, which may be NULL. */
void qp_check_no_effect(const QpClauseScope *scope, const QpClauseScope *reported,
                        QpProblems *problems);
