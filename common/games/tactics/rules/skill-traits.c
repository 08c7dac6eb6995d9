#include "games/tactics/rules/skill-traits.h"

#include "model/check-events.h"
#include "model/dependencies.h"
#include "rules/skills/level-events.h"

enum {
    LONGEST_STATUS_CHAIN = 4, /* how far to follow statuses that grant other statuses */
    /* Speed and flight matter only before a unit's first step, and Tactics has no combos. */
    STATS_IGNORED_AFTER_MOVING = 1U << QP_STAT_SPEED | 1U << QP_STAT_FLIGHT | 1U << QP_STAT_COMBO,
};

static bool effect_harms(const QpSkillTraits *self, const QpSkill *skill,
                         const QpCompiledClause *effect)
{
    const QpClause *clause = effect->clause;
    bool more_is_worse = clause->stat == QP_STAT_DAMAGE ? skill->on == QP_ON_TAKING_DAMAGE
                                                        : qp_stat_is_bad((QpStat)clause->stat);

    switch (qp_clause_kind(clause)) {
    case QP_EFFECT_DAMAGE:
        return true;
    case QP_EFFECT_MOVE:
    case QP_EFFECT_CONVERT:
        return skill->on == QP_ON_USE;
    case QP_EFFECT_MODIFY:
        return more_is_worse ? clause->amount > 0 || clause->percent > 0
                             : clause->amount < 0 || clause->percent < 0;
    case QP_EFFECT_GRANT:
        return self->harms_bearer[effect->ref];
    default:
        return false;
    }
}

static bool harms_bearer(const QpSkillTraits *self, const QpCompiledSkill *entry)
{
    const QpSkill *skill = entry->record;
    bool is_in_area =
        skill->around == QP_WHO_SELF && !skill->hollow && skill->affects != QP_AFFECTS_ENEMIES;

    for (int i = 0; i < entry->body.n_children && skill->on != QP_ON_USE; i++) {
        const QpCompiledClause *effect = &entry->body.children[i];
        bool reaches_bearer = effect->clause->target == QP_TARGET_SELF ||
                              (effect->clause->target == QP_TARGET_AREA && is_in_area) ||
                              effect->clause->stat == QP_STAT_DAMAGE;
        if (reaches_bearer && effect_harms(self, skill, effect))
            return true;
    }
    return false;
}

static bool harms_area(const QpSkillTraits *self, const QpCompiledSkill *entry)
{
    const QpSkill *skill = entry->record;
    if (!qp_skill_fires_each_turn(skill) || skill->area == 0 || skill->around != QP_WHO_SELF)
        return false;

    for (int i = 0; i < entry->body.n_children; i++) {
        const QpCompiledClause *effect = &entry->body.children[i];
        if (effect->clause->target == QP_TARGET_AREA &&
            (effect_harms(self, skill, effect) ||
             qp_clause_kind(effect->clause) == QP_EFFECT_CONVERT))
            return true;
    }
    return false;
}

static bool is_aimed_at_enemies(const QpSkill *skill)
{
    return skill->on == QP_ON_USE && skill->affects != QP_AFFECTS_ALLIES;
}

bool qp_skill_damages_target(const QpCompiledSkill *skill)
{
    for (int i = 0; i < skill->body.n_children && is_aimed_at_enemies(skill->record); i++) {
        const QpClause *clause = skill->body.children[i].clause;
        if (qp_clause_kind(clause) == QP_EFFECT_DAMAGE && clause->target != QP_TARGET_SELF)
            return true;
    }
    return false;
}

bool qp_skill_traits_harms_target(const QpSkillTraits *self, const QpCompiledSkill *skill)
{
    if (!is_aimed_at_enemies(skill->record))
        return false;
    for (int i = 0; i < skill->body.n_children; i++) {
        const QpCompiledClause *effect = &skill->body.children[i];
        if (effect->clause->target != QP_TARGET_SELF && effect_harms(self, skill->record, effect))
            return true;
    }
    return false;
}

static bool is_about_neighbours(int stat)
{
    return stat == QP_STAT_ALLIES_NEAR || stat == QP_STAT_ENEMIES_NEAR;
}

static bool counts_neighbours(const QpCompiledClause *compiled)
{
    for (int i = 0; i < compiled->n_children; i++) {
        const QpCompiledClause *child = &compiled->children[i];
        if (is_about_neighbours(child->clause->stat) || is_about_neighbours(child->clause->of) ||
            counts_neighbours(child))
            return true;
    }
    return false;
}

bool qp_skill_has_effect(const QpCompiledSkill *skill, guint32 kinds)
{
    for (int i = 0; i < skill->body.n_children; i++) {
        if (kinds & 1U << qp_clause_kind(skill->body.children[i].clause))
            return true;
    }
    return false;
}

static const guint32 stat_effects =
    1U << QP_EFFECT_MODIFY | 1U << QP_EFFECT_GRANT | 1U << QP_EFFECT_REMOVE;

bool qp_skill_traits_may_protect(const QpSkillTraits *self, const QpCompiledSkill *skill)
{
    return !harms_bearer(self, skill) &&
           (skill->record->on == QP_ON_TAKING_DAMAGE || skill->record->on == QP_ON_TOOK_DAMAGE ||
            (qp_skill_fires_each_turn(skill->record) &&
             qp_skill_has_effect(skill, 1U << QP_EFFECT_HEAL)));
}

/*
 * Returns whether a skill changes a unit's speed, directly or by a status, when the unit enters a
 * cell or as its turn starts or ends.
 */
static bool grants_speed(const QpCompiledSkills *skills, const QpCompiledSkill *skill)
{
    if (skill->record->on != QP_ON_ENTERED && !qp_skill_fires_each_turn(skill->record))
        return false;
    for (int i = 0; i < skill->body.n_children; i++) {
        const QpCompiledClause *effect = &skill->body.children[i];
        QpClauseKind kind = qp_clause_kind(effect->clause);
        if ((kind == QP_EFFECT_MODIFY && effect->clause->stat == QP_STAT_SPEED) ||
            (kind == QP_EFFECT_GRANT &&
             (skills->skills[effect->ref].modifies & 1U << QP_STAT_SPEED) != 0))
            return true;
    }
    return false;
}

/* Notes the traits that apply only to a skill of terrain. */
static void note_terrain_skill(QpSkillTraits *self, const QpCompiledSkills *skills,
                               const QpCompiledSkill *skill)
{
    bool acts_in_fights =
        skill->record->on >= QP_ON_BEFORE_ACTING && skill->record->on <= QP_ON_KILL;

    self->terrain_changes_speed |=
        (skill->modifies & (1U << QP_STAT_SPEED | 1U << QP_STAT_STUN)) != 0;
    self->terrain_grants_speed |= grants_speed(skills, skill);
    self->terrain_acts_in_fights |= acts_in_fights;
    self->terrain_changes_stats |= acts_in_fights;
    self->stats_depend_on_place |= acts_in_fights;
    self->terrain_protects |= qp_skill_traits_may_protect(self, skill);
    self->staying_harms |= qp_skill_fires_each_turn(skill->record) && harms_bearer(self, skill);
}

static void note_skill(QpSkillTraits *self, const QpCompiledSkill *skill, bool is_of_terrain)
{
    if ((skill->modifies & ~(guint32)STATS_IGNORED_AFTER_MOVING) != 0) {
        self->terrain_changes_stats |= is_of_terrain;
        self->stats_depend_on_place |=
            is_of_terrain || skill->record->area > 0 || counts_neighbours(&skill->body);
    }
    self->turn_start_changes_units |=
        skill->record->on == QP_ON_TURN_START &&
        qp_skill_has_effect(skill, stat_effects | 1U << QP_EFFECT_MOVE | 1U << QP_EFFECT_REFRESH);
    if (harms_area(self, skill))
        self->widest_harmful_area = MAX(self->widest_harmful_area, skill->record->area);
    if (skill->record->on == QP_ON_ENTERED) {
        self->entering_may_trigger = true;
        self->entering_changes_stats |= qp_skill_has_effect(skill, stat_effects);
    }
}

static void note_zone_traps(QpSkillTraits *self, const QpSetup *setup)
{
    for (int level_event = 0; level_event < setup->skills->n_level_events; level_event++) {
        const QpCompiledSkill *entry = qp_compiled_level_event(setup, level_event);
        if (entry->level_event->trigger != QP_WHEN_ZONE ||
            qp_as_zone(qp_index_record(setup->index, &qp_zone_type, entry->body.zone))->hidden ||
            !qp_skill_has_effect(entry, stat_effects | 1U << QP_EFFECT_DAMAGE))
            continue;
        g_array_append_val(self->zone_traps, level_event);
        self->entering_may_trigger = true;
        self->entering_changes_stats |= qp_skill_has_effect(entry, stat_effects);
    }
}

/* Returns, for each terrain, whether a unit could stand on it now or after an event. */
static bool *find_used_terrains(const QpSetup *setup)
{
    bool *is_used = g_new0(bool, setup->skills->terrain_slots->len + 1);
    g_autoptr(GPtrArray) event_effects = qp_level_event_effects(setup->level, &qp_set_terrain_type);

    for (int cell = 0; cell < qp_grid_area(setup->grid); cell++)
        is_used[setup->terrains[cell]] |= setup->step_costs[cell] > 0;
    for (guint i = 0; i < event_effects->len; i++) {
        const QpLevelEventEffect *event_effect = event_effects->pdata[i];
        is_used[qp_index_find(setup->index, &qp_terrain_type, event_effect->terrain)] = true;
    }
    return is_used;
}

/* Notes the skills of the terrains that are in play, and adds those terrains to `holders`. */
static void note_terrain(QpSkillTraits *self, const QpSetup *setup, GPtrArray *holders)
{
    g_autofree bool *is_used = find_used_terrains(setup);

    for (guint terrain = 0; terrain < setup->skills->terrain_slots->len; terrain++) {
        const GArray *slots = setup->skills->terrain_slots->pdata[terrain];
        if (!is_used[terrain] || slots->len == 0)
            continue;
        self->terrain_has_skills = true;
        g_ptr_array_add(holders, (gpointer)setup->terrain_records[terrain]);
        for (guint i = 0; i < slots->len; i++) {
            const QpCompiledSkill *skill =
                &setup->skills->skills[g_array_index(slots, QpSkillSlot, i).skill];
            note_skill(self, skill, true);
            note_terrain_skill(self, setup->skills, skill);
        }
    }
}

static void note_skills_in_play(QpSkillTraits *self, const QpSetup *setup)
{
    g_autoptr(GPtrArray) holders = g_ptr_array_new();

    note_terrain(self, setup, holders);
    for (int side = 0; side < setup->n_sides; side++)
        g_ptr_array_add(holders, (gpointer)qp_setup_side(setup, side));
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_PIECES); i++)
        g_ptr_array_add(holders, (gpointer)qp_level_get(setup->level, QP_SECTION_PIECES, i));
    for (int level_event = 0; level_event < setup->skills->n_level_events; level_event++)
        g_ptr_array_add(holders,
                        (gpointer)qp_compiled_level_event(setup, level_event)->level_event);

    g_autoptr(GPtrArray) dependencies = qp_find_dependencies_of_all(setup->index, holders);
    for (guint i = 0; i < dependencies->len; i++) {
        const QpSkill *skill = qp_as_skill(dependencies->pdata[i]);
        if (skill != NULL)
            note_skill(self,
                       &setup->skills
                            ->skills[qp_index_find(setup->index, &qp_skill_type, skill->named.id)],
                       false);
    }
}

QpSkillTraits qp_skill_traits_of(const QpSetup *setup)
{
    const QpCompiledSkills *skills = setup->skills;
    QpSkillTraits self = {.harms_bearer = g_new0(bool, skills->n_skills),
                          .harms_area = g_new(bool, skills->n_skills),
                          .zone_traps = g_array_new(FALSE, FALSE, sizeof(int))};

    for (int pass = 0; pass < LONGEST_STATUS_CHAIN; pass++) {
        for (int skill = 0; skill < skills->n_skills; skill++)
            self.harms_bearer[skill] = harms_bearer(&self, &skills->skills[skill]);
    }
    for (int skill = 0; skill < skills->n_skills; skill++)
        self.harms_area[skill] = harms_area(&self, &skills->skills[skill]);
    if (skills->n_skills > 0)
        note_skills_in_play(&self, setup);
    note_zone_traps(&self, setup);
    return self;
}

void qp_skill_traits_clear(QpSkillTraits *self)
{
    g_free(self->harms_bearer);
    g_free(self->harms_area);
    g_array_unref(self->zone_traps);
}
