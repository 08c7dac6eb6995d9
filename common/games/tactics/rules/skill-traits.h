/* What a level's skills could do, read from their clauses without running them. */
#pragma once

#include "rules/state.h"

/* The flags count only skills that are in play, and let the rest of the code skip work. */
typedef struct {
    bool terrain_has_skills;
    bool terrain_changes_stats; /* or acts in fights */
    bool terrain_changes_speed; /* or stuns */
    bool terrain_grants_speed;  /* as a unit enters it, or as a turn ends or starts there */
    bool staying_harms;         /* Some ground harms a unit as its turn ends or starts. */
    bool stats_depend_on_place; /* by the ground, an aura or a count of neighbours */
    bool entering_may_trigger;  /* A skill or an event can act on a unit as it walks. */
    bool entering_changes_stats;
    bool terrain_acts_in_fights;   /* by a trigger such as dealing-damage */
    bool terrain_protects;         /* See qp_skill_traits_may_protect(). */
    bool turn_start_changes_units; /* in their stats or their places */
    int widest_harmful_area;       /* of the skills in `harms_area`; 0 if none is in play */
    bool *harms_bearer;            /* for each skill */
    bool *harms_area;   /* for each skill: whether it harms other units as a turn ends or starts */
    GArray *zone_traps; /* int: each event that acts on units entering a zone that players see */
} QpSkillTraits;

QpSkillTraits qp_skill_traits_of(const QpSetup *setup);
void qp_skill_traits_clear(QpSkillTraits *self);

/* Whether ground or an area could harm a unit between its turns. */
static inline bool qp_skill_traits_has_harm_between_turns(const QpSkillTraits *self)
{
    return self->staying_harms || self->widest_harmful_area > 0;
}

/* Whether a cell could harm a unit that enters it or stays there. */
static inline bool qp_skill_traits_has_hazards(const QpSkillTraits *self)
{
    return self->entering_may_trigger || qp_skill_traits_has_harm_between_turns(self);
}

/* Whether a skill fires as a turn ends or starts. */
static inline bool qp_skill_fires_each_turn(const QpSkill *skill)
{
    return skill->on == QP_ON_TURN_END || skill->on == QP_ON_TURN_START;
}

/* Whether a skill lessens or heals the damage that its bearer takes. */
bool qp_skill_traits_may_protect(const QpSkillTraits *self, const QpCompiledSkill *skill);

/* Whether a skill has an effect of one of `kinds`, which has a bit for each QpClauseKind. */
bool qp_skill_has_effect(const QpCompiledSkill *skill, guint32 kinds);

/* Whether an active skill can take HP from an enemy in its area. */
bool qp_skill_damages_target(const QpCompiledSkill *skill);

/* Whether an active skill can harm an enemy in its area. */
bool qp_skill_traits_harms_target(const QpSkillTraits *self, const QpCompiledSkill *skill);

/* Whether a unit is worse off for a rise in a kept stat, and not for a fall. */
static inline bool qp_stat_is_bad(QpStat stat)
{
    return stat == QP_STAT_STUN;
}
