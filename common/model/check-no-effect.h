/* Finds the parts of skills and events that are allowed, but can never do anything. */
#pragma once

#include "model/level-event.h"
#include "model/problem.h"

/* The facts about one skill or level event that decide whether its clauses can do anything. */
typedef struct {
    const QpSkill *skill; /* or that of a QpLevelEvent */

    /* Why the skill has no "self" or no "other" unit, translated; or NULL if it may have one. */
    const char *no_self, *no_other;

    /* These depend on the game and the level, and are zero where those are not known. */
    guint32 unused_stats;           /* a bit for each QpStat that the rules never look at */
    bool has_cards_on_fixed_pieces; /* its cards are on pieces with no turn, owner or HP */
    bool has_no_hp;
    bool is_only_used_by_units; /* no action card casts it, so its range applies */
    bool has_no_deck;
    const int *most_stats;    /* by kept QpStat, the most that any unit can have; or NULL */
    GHashTable *given_skills; /* the ids of those that a unit can have as its own; or NULL */
    bool stays_in_range; /* No unit can move between the aiming of an active skill and its use. */
} QpClauseScope;

/* The attributes of a skill that only matter to an active one, NULL-terminated. */
extern const char *const qp_active_skill_attributes[];

/* Whether a skill's attribute has a value other than its default. */
bool qp_skill_sets(const QpSkill *skill, const char *attribute);

/* Returns the facts about a skill or a level event that hold in every game. */
QpClauseScope qp_clause_scope_of(const QpSkill *skill);

/*
 * Returns why a clause does nothing, translated, or NULL if it may do something. `effect` is the
 * clause itself or the effect that holds it, or NULL for a condition of the whole skill.
 */
const char *qp_clause_why_no_effect(const QpClauseScope *scope, const QpClause *clause,
                                    const QpClause *effect);

/*
 * Reports every clause that does nothing. Those that do nothing in the scope `reported` too have
 * been reported already, and are skipped. `reported` may be NULL.
 */
void qp_check_no_effect(const QpClauseScope *scope, const QpClauseScope *reported,
                        QpProblems *problems);
