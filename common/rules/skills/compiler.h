/* A level's skills compiled for play, with every id turned into a position. */
#pragma once

#include "model/index.h"

/* A clause, with what it names; each is -1 for none. */
typedef struct QpRule {
    const QpClause *clause;
    int ref; /* a skill, a card, a terrain, an objective or the side that is joined */
    int unit, side, zone, post; /* of a cue or a deed; the unit is a piece */
    int n_children;
    struct QpRule *children;
} QpRule;

typedef struct {
    const QpSkill *record;
    const QpCue *cue; /* the same record, or NULL for a real skill */
    QpRule body;      /* has no clause */
    GStrv tags;
    guint32 modifies; /* a bit for each stat, if it is always on */
} QpSkillEntry;

/* One skill as a unit has it. */
typedef struct {
    int skill;
    int wait;  /* turn ends until it is loaded */
    int turns; /* left, for a status; 0 for a known skill */
    int uses;
} QpSlot;

typedef struct {
    int n_skills, n_cues;
    QpSkillEntry *skills;     /* the skills, then the cues */
    GPtrArray *card_tags;     /* GStrv */
    GPtrArray *terrain_slots; /* a GArray of QpSlot for each terrain */

    /* These let the engine skip what no skill of the level could do. */
    guint32 modified_stats, aura_stats;
    int widest_aura;
    bool summons;

    int most_slots; /* that any unit can come to have */
} QpSkillbook;

QpSkillbook *qp_skillbook_new(const QpLevel *level, const QpIndex *index);
void qp_skillbook_free(QpSkillbook *self);

/* The slot that a <knows> or <status> gives. */
QpSlot qp_slot_from_knack(const QpKnack *knack, const QpIndex *index);
