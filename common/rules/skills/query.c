#include "rules/skills/query.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"

static int piece_for(const QpTriggerContext *context, int who, int target)
{
    if (who == QP_WHO_SELF)
        return context->self;
    return who == QP_WHO_TARGET && target >= 0 ? target : context->other;
}

static int count_near(const QpState *state, int piece, bool allies)
{
    QpGridKind kind = state->setup->grid.kind;
    const QpPiece *centre = &state->pieces[piece];
    int count = 0;

    for (int direction = 0; qp_cell_is_set(centre->at) && direction < qp_grid_directions(kind);
         direction++) {
        int near = qp_state_piece_at(state, qp_grid_step(kind, centre->at, direction));
        count += qp_is_unit(state, near) && qp_is_ally(state, near, centre->side) == allies;
    }
    return count;
}

static int unmodified_stat(const QpState *state, int piece, QpStat stat)
{
    const QpPiece *found = &state->pieces[piece];
    bool is_shared = found->type->shares_side_hp && (stat == QP_STAT_HP || stat == QP_STAT_MAX_HP);

    return (is_shared ? qp_side_unit_state(state, found->side) : qp_unit_state(state, piece))
        ->stats[stat];
}

/*
 * Reads a stat for a clause. Only active skills see the effect of always-on skills, so that two
 * passive skills can never depend on each other.
 */
static int read_stat(const QpState *state, const QpTriggerContext *context, int who, int target,
                     int stat)
{
    int piece = piece_for(context, who, target);

    if (stat == QP_STAT_DAMAGE)
        return context->damage != NULL ? *context->damage : 0;
    if (stat == QP_STAT_DISTANCE) {
        int far = who == QP_WHO_SELF ? context->other : piece;
        return qp_is_unit(state, far) && qp_cell_is_set(context->origin)
                   ? qp_grid_distance(state->setup->grid.kind, context->origin,
                                      state->pieces[far].at)
                   : 0;
    }
    if (piece < 0)
        return 0;
    if (stat >= QP_N_KEPT_STATS)
        return count_near(state, piece, stat == QP_STAT_ALLIES_NEAR);
    return context->skill->record->on == QP_ON_USE ? qp_stat(state, piece, (QpStat)stat)
                                                   : unmodified_stat(state, piece, (QpStat)stat);
}

int qp_clause_evaluate_amount(const QpState *state, const QpCompiledClause *compiled,
                              const QpTriggerContext *context, int target)
{
    const QpClause *clause = compiled->clause;
    gint64 amount = clause->amount;
    if (clause->percent != 0)
        amount += (gint64)clause->percent *
                  read_stat(state, context, clause->whose, target, clause->of) / 100;
    return (int)CLAMP(amount, -QP_MAX_STAT, QP_MAX_STAT);
}

static bool compares(const QpState *state, const QpCompiledClause *compiled,
                     const QpTriggerContext *context, int target)
{
    const QpClause *clause = compiled->clause;
    int excess = read_stat(state, context, clause->whose, target, clause->stat) -
                 qp_clause_evaluate_amount(state, compiled, context, target);

    switch (clause->choice) {
    case QP_IS_LESS:
        return excess < 0;
    case QP_IS_AT_MOST:
        return excess <= 0;
    case QP_IS_EQUAL:
        return excess == 0;
    case QP_IS_AT_LEAST:
        return excess >= 0;
    default:
        return excess > 0;
    }
}

static bool has_tag(const QpState *state, const QpClause *clause, const QpTriggerContext *context,
                    int target)
{
    if (clause->whose == QP_WHO_CAUSE)
        return context->cause != NULL && g_strv_contains(context->cause, clause->tag);
    int piece = piece_for(context, clause->whose, target);
    return piece >= 0 && qp_unit_has_tag(state, piece, clause->tag);
}

static bool holds(const QpState *state, QpRandom *random, const QpCompiledClause *compiled,
                  const QpTriggerContext *context, int target)
{
    switch (qp_clause_kind(compiled->clause)) {
    case QP_CONDITION_COMPARE:
        return compares(state, compiled, context, target);
    case QP_CONDITION_HAS_TAG:
        return has_tag(state, compiled->clause, context, target);
    case QP_CONDITION_CHANCE:
        return random != NULL && qp_random_chance(random, compiled->clause->chance);
    case QP_CONDITION_ALL:
        return qp_clause_conditions_hold(state, random, compiled, context, target);
    case QP_CONDITION_NOT:
        return !qp_clause_conditions_hold(state, random, compiled, context, target);
    case QP_CONDITION_ANY:
        for (int i = 0; i < compiled->n_children; i++) {
            if (holds(state, random, &compiled->children[i], context, target))
                return true;
        }
        return false;
    default:
        return true;
    }
}

bool qp_clause_conditions_hold(const QpState *state, QpRandom *random,
                               const QpCompiledClause *compiled, const QpTriggerContext *context,
                               int target)
{
    for (int i = 0; i < compiled->n_children; i++) {
        if (!holds(state, random, &compiled->children[i], context, target))
            return false;
    }
    return true;
}

bool qp_trigger_context_covers(const QpState *state, const QpTriggerContext *context, int piece)
{
    const QpSkill *skill = context->skill->record;
    if (!qp_is_unit(state, piece))
        return false;

    int distance =
        qp_grid_distance(state->setup->grid.kind, context->centre, state->pieces[piece].at);
    bool is_ally = qp_is_ally(state, piece, context->side);
    return distance <= skill->area && (distance > 0 || !skill->hollow) &&
           skill->affects != (is_ally ? QP_AFFECTS_ENEMIES : QP_AFFECTS_ALLIES);
}

/* Returns what the always-on skills in some slots of `holder` add to a stat of `piece`. */
static gint64 bonus_from(const QpState *state, int holder, const QpSkillSlot *slots, int count,
                         int piece, QpStat stat)
{
    gint64 bonus = 0;

    for (int i = 0; i < count; i++) {
        const QpCompiledSkill *skill = qp_compiled_skill(state, slots[i].skill);
        if ((skill->modifies & 1U << stat) == 0)
            continue;
        QpTriggerContext context = qp_trigger_context_of(state, holder, piece);
        context.skill = skill;
        if (!qp_clause_conditions_hold(state, NULL, &skill->body, &context, piece))
            continue;

        for (int n = 0; n < skill->body.n_children; n++) {
            const QpCompiledClause *compiled = &skill->body.children[n];
            bool reaches = compiled->clause->target == QP_TARGET_SELF
                               ? holder == piece
                               : qp_trigger_context_covers(state, &context, piece);
            if (qp_clause_is_effect(compiled->clause) && compiled->clause->stat == (int)stat &&
                reaches && qp_clause_conditions_hold(state, NULL, compiled, &context, piece))
                bonus += qp_clause_evaluate_amount(state, compiled, &context, piece);
        }
    }
    return bonus;
}

static gint64 bonus_of(const QpState *state, int holder, int piece, QpStat stat)
{
    const QpUnitState *body = qp_unit_state(state, holder);
    const GArray *terrain_slots = qp_terrain_skill_slots(state, state->pieces[holder].at);
    return bonus_from(state, holder, body->slots, body->n_slots, piece, stat) +
           bonus_from(state, holder, (const QpSkillSlot *)terrain_slots->data,
                      (int)terrain_slots->len, piece, stat);
}

int qp_stat(const QpState *state, int piece, QpStat stat)
{
    const QpCompiledSkills *skills = state->setup->skills;
    gint64 value = unmodified_stat(state, piece, stat);
    if ((skills->modified_stats & 1U << stat) == 0 || !qp_is_unit(state, piece))
        return (int)value;

    if (skills->aura_stats & 1U << stat) {
        QpNearbyIter nearby = qp_nearby_begin(state, state->pieces[piece].at, skills->widest_aura);
        for (int holder; (holder = qp_nearby_next(&nearby)) >= 0;)
            value += qp_is_unit(state, holder) ? bonus_of(state, holder, piece, stat) : 0;
    } else {
        value += bonus_of(state, piece, piece, stat);
    }
    return (int)CLAMP(value, 0, QP_MAX_STAT);
}

bool qp_skill_may_aim(const QpState *state, int skill, QpCell at, GError **error)
{
    const QpSkill *record = qp_compiled_skill(state, skill)->record;
    int target = qp_state_piece_at(state, at);

    if (record->aim == QP_AIM_FREE && target >= 0)
        return error != NULL &&
               qp_refuse_at(error, N_("that cell is taken"), _("%d,%d is taken"), at.x, at.y);
    if (record->aim != QP_AIM_UNIT)
        return true;
    if (!qp_is_unit(state, target))
        return error != NULL && qp_refuse_at(error, N_("there is no unit there"),
                                             _("there is no unit at %d,%d"), at.x, at.y);
    if (record->affects ==
        (qp_is_ally(state, target, state->turn) ? QP_AFFECTS_ENEMIES : QP_AFFECTS_ALLIES))
        return error != NULL && qp_refuse_at(error, N_("it has no effect on that unit"),
                                             _("%s does not affect the unit at %d,%d"),
                                             qp_named_label(&record->named), at.x, at.y);
    return true;
}
