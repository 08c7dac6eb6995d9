/* A level's skills compiled for play, with every id turned into a position. */
#pragma once

#include "model/index.h"

/* A clause, with what it names; each is -1 for none. */
typedef struct QpCompiledClause {
    const QpClause *clause;
    int ref; /* a skill, a card, a terrain, an objective or the side that is joined */
    int unit, side, zone, post; /* of a cue or a deed; the unit is a piece */
    int n_children;
    struct QpCompiledClause *children;
} QpCompiledClause;

typedef struct {
    const QpSkill *record;
    const QpLevelEvent *level_event; /* the same record, or NULL for a real skill */
    QpCompiledClause body;           /* has no clause */
    GStrv tags;
    guint32 modifies; /* a bit for each stat, if it is always on */
} QpCompiledSkill;

/* One skill as a unit has it. */
typedef struct {
    int skill;
    int wait;  /* turn ends until it is loaded */
    int turns; /* left, for a status; 0 for a known skill */
    int uses;
} QpSkillSlot;

typedef struct {
    int n_skills, n_level_events;
    QpCompiledSkill *skills;  /* the skills, then the cues */
    GPtrArray *card_tags;     /* GStrv */
    GPtrArray *terrain_slots; /* a GArray of QpSkillSlot for each terrain */

    /* These let the engine skip what no skill of the level could do. */
    guint32 modified_stats, aura_stats;
    int widest_aura;
    bool summons;

    int max_slots; /* that any unit can come to have */
} QpCompiledSkills;

QpCompiledSkills *qp_compiled_skills_new(const QpLevel *level, const QpIndex *index);
void qp_compiled_skills_free(QpCompiledSkills *self);

/* The slot that a <knows> or <status> gives. */
QpSkillSlot qp_skill_slot_from_reference(const QpSkillRef *skill_ref, const QpIndex *index);
