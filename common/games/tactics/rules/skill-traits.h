/* Works out what a level's skills could do, by reading their clauses without running them. */
#pragma once

#include "rules/state.h"

/* What the skills that are in play can do. Other code uses it to skip needless trials. */
typedef struct {
    bool terrain_has_skills;
    bool terrain_changes_stats; /* or has a skill that fires in a fight */
    bool terrain_changes_speed; /* or stuns */
    bool terrain_grants_speed;  /* as a unit enters it, or as a turn ends or starts there */
    bool staying_harms;         /* Some terrain harms a unit as its turn starts or ends. */
    bool stats_depend_on_place; /* through terrain, an aura or a count of neighbours */
    bool entering_may_trigger;  /* A step can trigger a skill or a visible trap. */
    bool entering_changes_stats;
    bool terrain_acts_in_fights;   /* by a trigger such as dealing-damage */
    bool terrain_protects;         /* See qp_skill_traits_may_protect(). */
    bool turn_start_changes_units; /* their stats or their cells */
    int widest_harmful_area;       /* of the skills in `harms_area`; 0 if none is in play */
    bool *harms_bearer;            /* for each skill: it harms the unit that has it */
    bool *harms_area;              /* for each skill: it harms others as a turn starts or ends */
    GArray *zone_traps;            /* int: the level events that act on units in visible zones */
} QpSkillTraits;

QpSkillTraits qp_skill_traits_of(const QpSetup *setup);
void qp_skill_traits_clear(QpSkillTraits *self);

/* Returns whether terrain or an area skill could harm a unit between its turns. */
static inline bool qp_skill_traits_has_harm_between_turns(const QpSkillTraits *self)
{
    return self->staying_harms || self->widest_harmful_area > 0;
}

/* Returns whether any cell could harm a unit that enters it or stays there. */
static inline bool qp_skill_traits_has_hazards(const QpSkillTraits *self)
{
    return self->entering_may_trigger || qp_skill_traits_has_harm_between_turns(self);
}

/* Returns whether a skill fires as a turn starts or ends. */
static inline bool qp_skill_fires_each_turn(const QpSkill *skill)
{
    return skill->on == QP_ON_TURN_END || skill->on == QP_ON_TURN_START;
}

/* Returns whether a skill may reduce or heal the damage that its unit takes. */
bool qp_skill_traits_may_protect(const QpSkillTraits *self, const QpCompiledSkill *skill);

/* Returns whether a skill has an effect in `kinds`, which has a bit for each QpClauseKind. */
bool qp_skill_has_effect(const QpCompiledSkill *skill, guint32 kinds);

/* Returns whether a skill is active and can damage an enemy. */
bool qp_skill_damages_target(const QpCompiledSkill *skill);

/* Returns whether a skill is active and can harm an enemy in any way. */
bool qp_skill_traits_harms_target(const QpSkillTraits *self, const QpCompiledSkill *skill);

/* Returns whether a higher value of a stat is worse for the unit. */
static inline bool qp_stat_is_bad(QpStat stat)
{
    return stat == QP_STAT_STUN;
}
