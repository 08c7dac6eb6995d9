/* A level's skills compiled for play, with every id turned into a position. */
#pragma once

#include "model/index.h"

/* A clause, with the skill or card that it names. */
typedef struct QpRule {
    const QpClause *clause;
    int ref; /* or -1 */
    int n_children;
    struct QpRule *children;
} QpRule;

typedef struct {
    const QpSkill *record;
    QpRule body; /* only its children count */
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
    int n_skills;
    QpSkillEntry *skills;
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
