/*
 * Compiles a level's skills and level events for play, by replacing each id with a position in the
 * level's index. A level event is compiled as one more skill.
 */
#pragma once

#include "model/index.h"

/* A condition or an effect, with its references resolved. Each is -1 if the clause has none. */
typedef struct QpCompiledClause {
    const QpClause *clause;
    int ref; /* the skill, card, terrain, objective or joined side that it names */
    int unit, side, zone, post; /* only in level events; `unit` is a piece's number */
    int n_children;
    struct QpCompiledClause *children;
} QpCompiledClause;

typedef struct {
    const QpSkill *record;
    const QpLevelEvent *level_event; /* the same record, or NULL for a skill */
    QpCompiledClause body;           /* Its children are the skill's clauses. */
    GStrv tags;
    guint32 modifies; /* if always on: a bit for each stat it changes */
} QpCompiledSkill;

/* A skill or a status that one unit has, with its counters. */
typedef struct {
    int skill;
    int wait;  /* turns until it has reloaded */
    int turns; /* how long a status still lasts; 0 for a skill that the unit knows */
    int uses;  /* counted only if the skill limits them */
} QpSkillSlot;

/* All the skills and level events of a level. */
typedef struct {
    int n_skills, n_level_events;
    QpCompiledSkill *skills;  /* the skills, and then the level events */
    GPtrArray *card_tags;     /* a GStrv for each card */
    GPtrArray *terrain_slots; /* a GArray of QpSkillSlot for each terrain */

    /*
     * These let the engine skip work that no skill of the level needs. The masks have a bit for
     * each stat that an always-on skill changes: at all, or across an area (an aura).
     */
    guint32 modified_stats, aura_stats;
    int widest_aura;
    bool summons;

    int max_slots; /* the most skills and statuses that one unit can come to have */
} QpCompiledSkills;

QpCompiledSkills *qp_compiled_skills_new(const QpLevel *level, const QpIndex *index);
void qp_compiled_skills_free(QpCompiledSkills *self);

/* Returns the slot that a <knows> or a <status> gives to a unit. */
QpSkillSlot qp_skill_slot_from_reference(const QpSkillRef *skill_ref, const QpIndex *index);
