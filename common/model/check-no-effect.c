#include "model/check-no-effect.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "model/check-definitions.h"

#define TRIGGER(name) (1U << QP_ON_##name)

enum {
    WITH_DAMAGE = TRIGGER(DEALING_DAMAGE) | TRIGGER(TAKING_DAMAGE) | TRIGGER(DEALT_DAMAGE) |
                  TRIGGER(TOOK_DAMAGE),
    WITH_CAUSE = WITH_DAMAGE | TRIGGER(TARGETED) | TRIGGER(KILL) | TRIGGER(DEATH),
    WITHOUT_OTHER = TRIGGER(TURN_START) | TRIGGER(TURN_END) | TRIGGER(ENTERED) | TRIGGER(EXPIRY),
};

const char *const qp_active_skill_attributes[] = {"range", "min-range",     "aim",
                                                  "quick", "ignores-sight", NULL};

bool qp_skill_sets(const QpSkill *skill, const char *attribute)
{
    const QpField *field = qp_record_type_find_field(&qp_skill_type, attribute);
    return *(const int *)qp_record_value(&skill->named.record, field) != field->default_value;
}

static const QpLevelEvent *event_of(const QpClauseScope *scope)
{
    return qp_as_level_event(&scope->skill->named.record);
}

static bool fires_on(const QpClauseScope *scope, guint triggers)
{
    return event_of(scope) == NULL && (triggers & 1U << scope->skill->on) != 0;
}

QpClauseScope qp_clause_scope_of(const QpSkill *skill)
{
    QpClauseScope scope = {skill};
    const QpLevelEvent *event = event_of(&scope);

    if (event != NULL) {
        bool is_set_off_by_unit = event->trigger == QP_WHEN_ZONE || event->trigger == QP_WHEN_DEATH;
        scope.no_other = _("an event has no other unit");
        if (event->trigger == QP_WHEN_GOAL || (!is_set_off_by_unit && event->filter.unit == NULL))
            scope.no_self = _("no unit sets this event off, so it has no self");
    } else if (fires_on(&scope, WITHOUT_OTHER)) {
        scope.no_other = _("this trigger has no other unit");
    } else if (skill->on == QP_ON_USE && skill->aim == QP_AIM_FREE) {
        scope.no_other = _("the skill is aimed at a free cell, so there is no other unit");
    }
    return scope;
}

static bool is_done_to_units(const QpClause *effect)
{
    QpClauseKind kind = qp_clause_kind(effect);
    return kind != QP_EFFECT_SUMMON && kind != QP_EFFECT_DRAW &&
           (kind < QP_EFFECT_SAY || kind == QP_EFFECT_SET_STANCE);
}

/*
 * Returns why a clause has no such unit, or NULL. In a clause without a target, "target" means the
 * other unit.
 */
static const char *why_no_unit(const QpClauseScope *scope, QpWho who, const QpClause *effect)
{
    bool has_target = effect != NULL && is_done_to_units(effect);

    if (who == QP_WHO_SELF)
        return scope->no_self;
    return who == QP_WHO_TARGET && has_target ? NULL : scope->no_other;
}

static const char *why_always_zero(const QpClauseScope *scope, QpStat stat, QpWho who,
                                   const QpClause *effect)
{
    if (stat == QP_STAT_DAMAGE)
        return fires_on(scope, WITH_DAMAGE)
                   ? NULL
                   : _("it reads the stat damage, which is 0 unless damage is the trigger; name "
                       "another stat, such as attack");
    if (stat == QP_STAT_DISTANCE && event_of(scope) != NULL && scope->no_self != NULL)
        return scope->no_self;
    return why_no_unit(scope, stat == QP_STAT_DISTANCE && who == QP_WHO_SELF ? QP_WHO_OTHER : who,
                       effect);
}

/*
 * Returns why an effect's amount is never useful, or NULL. A percentage cannot change the sign,
 * since stats are never negative.
 */
static const char *why_no_amount(const QpClause *clause)
{
    QpClauseKind kind = qp_clause_kind(clause);
    bool must_be_positive = kind == QP_EFFECT_DAMAGE || kind == QP_EFFECT_HEAL ||
                            kind == QP_EFFECT_DRAW ||
                            (kind == QP_EFFECT_MOVE && clause->choice != QP_WAY_TELEPORT);

    if ((must_be_positive || kind == QP_EFFECT_MODIFY) && clause->amount == 0 &&
        clause->percent == 0)
        return _("its amount is 0");
    if (must_be_positive && clause->amount <= 0 && clause->percent <= 0)
        return _("its amount is below 0, which counts as 0");
    return NULL;
}

static const char *why_empty_area(const QpClauseScope *scope)
{
    const QpSkill *skill = scope->skill;
    bool is_around_self = skill->on == QP_ON_USE
                              ? scope->is_only_used_by_units && skill->range == 0
                              : skill->around == QP_WHO_SELF || skill->on == QP_ON_ALWAYS;

    if (skill->area > 0)
        return NULL;
    if (skill->hollow)
        return _("the skill's area is one cell, which hollow leaves out");
    if (skill->on == QP_ON_USE && skill->aim == QP_AIM_FREE)
        return _("the skill's area is one free cell, with no unit on it");
    if (is_around_self && skill->affects == QP_AFFECTS_ENEMIES)
        return _("the skill affects only enemies, but its area is only its own unit's cell");
    return NULL;
}

static const char *why_no_target(const QpClauseScope *scope, const QpClause *effect)
{
    const QpLevelEventEffect *event_effect = qp_as_level_event_effect(&effect->record);

    if (event_effect != NULL) {
        const QpLevelEvent *event = event_of(scope);
        bool is_on_self = !qp_unit_filter_is_set(&event_effect->filter) ||
                          (event_effect->filter.unit != NULL &&
                           g_strcmp0(event_effect->filter.unit, event->filter.unit) == 0);
        return event->trigger == QP_WHEN_DEATH && is_on_self
                   ? _("it is done to the unit that has fallen; name another unit, a side or a "
                       "zone")
                   : NULL;
    }
    if (qp_clause_kind(effect) == QP_EFFECT_MODIFY && effect->stat == QP_STAT_DAMAGE)
        return NULL;
    if (effect->target == QP_TARGET_SELF)
        return scope->no_self;
    if (effect->target == QP_TARGET_AREA || scope->skill->on == QP_ON_ALWAYS)
        return why_empty_area(scope);
    return scope->skill->on == QP_ON_KILL ? _("the other unit has fallen") : scope->no_other;
}

/* Whether the only unit that an effect can reach stands where the skill comes from. */
static bool is_at_origin(const QpClauseScope *scope, const QpClause *effect)
{
    const QpSkill *skill = scope->skill;

    if (effect->target != QP_TARGET_AREA)
        return effect->target == QP_TARGET_SELF ||
               (skill->on == QP_ON_USE && scope->no_self != NULL);
    if (skill->on != QP_ON_USE)
        return skill->area == 0 && skill->around == QP_WHO_SELF;
    return skill->area == 0 &&
           (scope->no_self != NULL || (scope->is_only_used_by_units && skill->range == 0));
}

static bool follows_a_move(const QpSkill *skill, const QpClause *effect)
{
    const QpRecord *record = &skill->named.record;

    for (guint i = 0; i < qp_record_n_children(record) && record->children->pdata[i] != effect;
         i++) {
        if (qp_clause_kind(record->children->pdata[i]) == QP_EFFECT_MOVE)
            return true;
    }
    return false;
}

static const char *why_no_move(const QpClauseScope *scope, const QpClause *move)
{
    const QpSkill *skill = scope->skill;
    bool is_centred_on_self = skill->on != QP_ON_USE && skill->around == QP_WHO_SELF;

    if (follows_a_move(skill, move))
        return NULL;
    if (move->choice != QP_WAY_TELEPORT)
        return is_at_origin(scope, move) ? _("its target stands where the push or pull comes from, "
                                             "so it has no direction")
                                         : NULL;

    bool is_at_centre = move->target == QP_TARGET_AREA
                            ? skill->area == 0
                            : is_centred_on_self == (move->target == QP_TARGET_SELF);
    return is_at_centre ? _("its target is at the centre already") : NULL;
}

static const char *why_not_in_game(const QpClauseScope *scope, const QpClause *effect)
{
    QpClauseKind kind = qp_clause_kind(effect);

    if (kind == QP_EFFECT_MODIFY && (scope->unused_stats & 1U << effect->stat) != 0)
        return _("these rules make no use of that stat");
    if ((kind == QP_EFFECT_DAMAGE || kind == QP_EFFECT_HEAL) && scope->has_no_hp)
        return _("the sides have no hp");
    if (kind == QP_EFFECT_REMOVE && effect->skill != NULL && scope->given_skills != NULL &&
        !g_hash_table_contains(scope->given_skills, effect->skill))
        return _("no card, unit, skill or event gives a unit that skill");
    if (kind == QP_EFFECT_DRAW && scope->has_no_deck)
        return _("no side has a deck to draw from");
    if (scope->most_stats != NULL && effect->amount == 0 && effect->percent != 0 &&
        effect->of < QP_N_KEPT_STATS &&
        !(kind == QP_EFFECT_MOVE && effect->choice == QP_WAY_TELEPORT) &&
        (gint64)effect->percent * scope->most_stats[effect->of] / 100 == 0)
        return _("no unit has enough of that stat, so its amount is rounded down to 0");
    if (kind == QP_EFFECT_CONVERT && effect->choice == QP_TO_OWNER &&
        scope->has_cards_on_fixed_pieces)
        return _("a piece of this game has no owner to go back to");
    if (kind == QP_EFFECT_REFRESH && effect->choice == QP_REFRESH_TURN &&
        scope->has_cards_on_fixed_pieces)
        return _("a piece of this game has no turn to be given back");
    return NULL;
}

static const char *why_effect_does_nothing(const QpClauseScope *scope, const QpClause *effect)
{
    QpClauseKind kind = qp_clause_kind(effect);
    const char *cause = is_done_to_units(effect) ? why_no_target(scope, effect) : NULL;

    cause = cause != NULL ? cause : why_no_amount(effect);
    cause = cause != NULL ? cause : why_not_in_game(scope, effect);
    if (cause != NULL)
        return cause;
    if (kind == QP_EFFECT_GRANT && effect->chance == 0)
        return _("its chance is 0");
    if (kind == QP_EFFECT_MOVE)
        return why_no_move(scope, effect);
    if (kind == QP_EFFECT_CONVERT && event_of(scope) == NULL && effect->choice == QP_TO_SELF &&
        scope->no_self == NULL &&
        (is_at_origin(scope, effect) ||
         (effect->target == QP_TARGET_AREA && scope->skill->affects == QP_AFFECTS_ALLIES &&
          scope->has_cards_on_fixed_pieces)))
        return _("its target is on that side already");
    return NULL;
}

static bool asks_for_more_than_maximum(const QpClause *compare)
{
    bool is_of_maximum = (compare->stat == QP_STAT_HP && compare->of == QP_STAT_MAX_HP) ||
                         (compare->stat == QP_STAT_MP && compare->of == QP_STAT_MAX_MP);

    return is_of_maximum && compare->choice == QP_IS_MORE && compare->percent >= 100 &&
           compare->amount >= 0;
}

/*
 * Whether a condition asks for a distance at which the skill cannot be aimed. This is known only
 * for a condition of the whole skill (`effect` is NULL), which is tested before any effect moves a
 * unit.
 */
static bool asks_for_more_than_range(const QpClauseScope *scope, const QpClause *compare,
                                     const QpClause *effect)
{
    return scope->stays_in_range && scope->is_only_used_by_units && scope->skill->on == QP_ON_USE &&
           effect == NULL && compare->stat == QP_STAT_DISTANCE && compare->percent == 0 &&
           compare->choice >= QP_IS_EQUAL &&
           compare->amount > scope->skill->range - (compare->choice == QP_IS_MORE);
}

/* Returns 1 if a condition always holds, -1 if it never does, or else 0. */
static int certainty_of(const QpClause *clause)
{
    QpClauseKind kind = qp_clause_kind(clause);
    int least = 1;
    int most = -1;

    if (kind == QP_CONDITION_CHANCE)
        return (clause->chance >= 100) - (clause->chance <= 0);
    if (kind == QP_CONDITION_COMPARE && clause->percent == 0 && clause->amount < 0)
        return clause->choice >= QP_IS_AT_LEAST ? 1 : -1;
    if (kind == QP_CONDITION_COMPARE && clause->percent == 0 && clause->amount == 0)
        return (clause->choice == QP_IS_AT_LEAST) - (clause->choice == QP_IS_LESS);
    if (qp_record_n_children(&clause->record) == 0)
        return 0;

    for (guint i = 0; i < qp_record_n_children(&clause->record); i++) {
        int certainty = certainty_of(clause->record.children->pdata[i]);
        least = MIN(least, certainty);
        most = MAX(most, certainty);
    }
    if (kind == QP_CONDITION_ANY)
        return most;
    return kind == QP_CONDITION_NOT ? -least : least;
}

static const char *why_condition_does_nothing(const QpClauseScope *scope, const QpClause *clause,
                                              const QpClause *effect)
{
    switch (qp_clause_kind(clause)) {
    case QP_CONDITION_CHANCE:
        return certainty_of(clause) < 0 ? _("its chance is 0, so it never holds") : NULL;
    case QP_CONDITION_NOT:
        return certainty_of(clause) < 0 ? _("all that is inside it always holds, so it never does")
                                        : NULL;
    case QP_CONDITION_COMPARE:
        if (asks_for_more_than_maximum(clause))
            return _("hp and mp are never above their maximum, so it never holds");
        if (asks_for_more_than_range(scope, clause, effect))
            return _("the skill cannot be aimed that far, so it never holds");
        return certainty_of(clause) < 0
                   ? _("a stat is never below 0, so it never holds")
                   : why_always_zero(scope, clause->stat, clause->whose, effect);
    case QP_CONDITION_HAS_TAG:
        if (clause->whose != QP_WHO_CAUSE)
            return why_no_unit(scope, clause->whose, effect);
        return fires_on(scope, WITH_CAUSE) ? NULL : _("this trigger has no cause");
    default:
        return NULL;
    }
}

const char *qp_clause_why_no_effect(const QpClauseScope *scope, const QpClause *clause,
                                    const QpClause *effect)
{
    const char *cause = qp_clause_is_effect(clause)
                            ? why_effect_does_nothing(scope, clause)
                            : why_condition_does_nothing(scope, clause, effect);

    return cause == NULL && clause->percent != 0
               ? why_always_zero(scope, clause->of, clause->whose, effect)
               : cause;
}

static char *why_never_fires(const QpClauseScope *scope)
{
    const QpSkill *skill = scope->skill;

    if (skill->on == QP_ON_USE && scope->is_only_used_by_units && skill->range == 0 &&
        (skill->aim == QP_AIM_FREE ||
         (skill->aim == QP_AIM_UNIT && skill->affects == QP_AFFECTS_ENEMIES)))
        return g_strdup(_("its range is 0, but it cannot be aimed at its own unit"));
    if (skill->around != QP_WHO_OTHER || skill->on == QP_ON_USE || skill->on == QP_ON_ALWAYS)
        return NULL;

    const char *cause = skill->on == QP_ON_KILL ? _("the other unit has fallen") : scope->no_other;
    return cause != NULL ? g_strdup_printf(_("it is centred on the other unit, but %s"), cause)
                         : NULL;
}

/* The values of a stat that satisfy all the comparisons so far. */
typedef struct {
    bool is_compared;
    int least, most;
} Interval;

/* Narrows an interval by a comparison with a number. Returns whether that just made it empty. */
static bool narrows_to_nothing(Interval *interval, const QpClause *compare)
{
    Interval before = interval->is_compared ? *interval : (Interval){true, G_MININT, G_MAXINT};
    int amount = CLAMP(compare->amount, -QP_MAX_STAT, QP_MAX_STAT);

    *interval = before;
    if (compare->choice >= QP_IS_EQUAL)
        interval->least = MAX(before.least, amount + (compare->choice == QP_IS_MORE));
    if (compare->choice <= QP_IS_EQUAL)
        interval->most = MIN(before.most, amount - (compare->choice == QP_IS_LESS));
    return before.least <= before.most && interval->least > interval->most;
}

/* Among conditions that must all hold, reports comparisons that exclude each other. */
static void check_contradictions(const QpSkill *skill, const QpRecord *parent, QpProblems *problems)
{
    Interval intervals[QP_WHO_CAUSE + 1][QP_STAT_ENEMIES_NEAR + 1] = {0};

    for (guint i = 0; i < qp_record_n_children(parent); i++) {
        const QpClause *clause = parent->children->pdata[i];
        if (qp_clause_kind(clause) == QP_CONDITION_COMPARE && clause->percent == 0 &&
            parent->type->variant != QP_CONDITION_ANY &&
            narrows_to_nothing(&intervals[clause->whose][clause->stat], clause))
            qp_problems_add_for(problems, &qp_no_effect_check, &clause->record,
                                _("<%s> in \"%s\": %s"), clause->record.type->element,
                                skill->named.id,
                                _("it contradicts an earlier comparison, so they never both hold"));
        check_contradictions(skill, &clause->record, problems);
    }
}

static void check_active_attributes(const QpSkill *skill, QpProblems *problems)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (const char *const *name = qp_active_skill_attributes; *name != NULL; name++) {
        if (qp_skill_sets(skill, *name))
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", *name);
    }
    if (names->len > 0)
        qp_problems_add_for(problems, &qp_no_effect_check, &skill->named.record,
                            _("\"%s\" is passive, so it ignores %s; its area says whom it reaches"),
                            skill->named.id, names->str);
}

typedef struct {
    const QpClauseScope *scope, *reported;
    QpProblems *problems;
} Check;

static void check_clauses(const Check *check, const QpRecord *parent, const QpClause *effect)
{
    for (guint i = 0; i < qp_record_n_children(parent); i++) {
        const QpClause *clause = parent->children->pdata[i];
        const QpClause *within = qp_clause_is_effect(clause) ? clause : effect;
        const char *cause = qp_clause_why_no_effect(check->scope, clause, within);

        /* Other checks report faults, and an event's own chance of 0. */
        bool is_reported =
            qp_clause_error(check->scope->skill, clause) != NULL ||
            (qp_as_level_event(parent) != NULL && qp_clause_kind(clause) == QP_CONDITION_CHANCE) ||
            (check->reported != NULL &&
             qp_clause_why_no_effect(check->reported, clause, within) != NULL);
        if (cause != NULL && !is_reported)
            qp_problems_add_for(check->problems, &qp_no_effect_check, &clause->record,
                                _("<%s> in \"%s\": %s"), clause->record.type->element,
                                check->scope->skill->named.id, cause);
        check_clauses(check, &clause->record, within);
    }
}

void qp_check_no_effect(const QpClauseScope *scope, const QpClauseScope *reported,
                        QpProblems *problems)
{
    const QpNamed *named = &scope->skill->named;
    g_autofree char *cause = why_never_fires(scope);
    g_autofree char *reported_cause = reported != NULL ? why_never_fires(reported) : NULL;

    if (cause != NULL && reported_cause == NULL)
        qp_problems_add_for(problems, &qp_no_effect_check, &named->record,
                            _("\"%s\" never fires: %s"), named->id, cause);
    if (reported == NULL && event_of(scope) == NULL && scope->skill->on != QP_ON_USE)
        check_active_attributes(scope->skill, problems);
    if (reported == NULL)
        check_contradictions(scope->skill, &named->record, problems);
    if (cause == NULL)
        check_clauses(&(Check){scope, reported, problems}, &named->record, NULL);
}
