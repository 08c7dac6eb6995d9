#include "rules/skills/query.h"

#include "base/limits.h"
#include "base/error.h"
#include "base/i18n.h"

static int piece_for(const QpOccasion *occasion, int who, int target)
{
    if (who == QP_WHO_SELF)
        return occasion->self;
    return who == QP_WHO_TARGET && target >= 0 ? target : occasion->other;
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
    bool is_shared = found->kind == QP_PIECE_DISC && (stat == QP_STAT_HP || stat == QP_STAT_MAX_HP);

    return (is_shared ? qp_body_of_side(state, found->side) : qp_body(state, piece))->stats[stat];
}

/* Passive skills read unmodified stats, so that two of them can never depend on each other. */
static int read_stat(const QpState *state, const QpOccasion *occasion, int who, int target,
                     int stat)
{
    int piece = piece_for(occasion, who, target);

    if (stat == QP_STAT_DAMAGE)
        return occasion->damage != NULL ? *occasion->damage : 0;
    if (stat == QP_STAT_DISTANCE) {
        int far = who == QP_WHO_SELF ? occasion->other : piece;
        return qp_is_unit(state, far) && qp_cell_is_set(occasion->origin)
                   ? qp_grid_distance(state->setup->grid.kind, occasion->origin,
                                      state->pieces[far].at)
                   : 0;
    }
    if (piece < 0)
        return 0;
    if (stat >= QP_N_KEPT_STATS)
        return count_near(state, piece, stat == QP_STAT_ALLIES_NEAR);
    return occasion->skill->record->on == QP_ON_USE ? qp_stat(state, piece, (QpStat)stat)
                                                    : unmodified_stat(state, piece, (QpStat)stat);
}

int qp_rule_amount(const QpState *state, const QpRule *rule, const QpOccasion *occasion, int target)
{
    const QpClause *clause = rule->clause;
    gint64 amount = clause->amount;
    if (clause->percent != 0)
        amount += (gint64)clause->percent *
                  read_stat(state, occasion, clause->whose, target, clause->of) / 100;
    return (int)CLAMP(amount, -QP_MAX_STAT, QP_MAX_STAT);
}

static bool compares(const QpState *state, const QpRule *rule, const QpOccasion *occasion,
                     int target)
{
    const QpClause *clause = rule->clause;
    int excess = read_stat(state, occasion, clause->whose, target, clause->stat) -
                 qp_rule_amount(state, rule, occasion, target);
    const bool results[] = {
        [QP_IS_LESS] = excess<0, [QP_IS_AT_MOST] = excess <= 0, [QP_IS_EQUAL] = excess == 0,
                              [QP_IS_AT_LEAST] = excess >= 0, [QP_IS_MORE] = excess> 0,
    };
    return results[clause->choice];
}

static bool has_tag(const QpState *state, const QpClause *clause, const QpOccasion *occasion,
                    int target)
{
    if (clause->whose == QP_WHO_CAUSE)
        return occasion->cause != NULL && g_strv_contains(occasion->cause, clause->tag);
    int piece = piece_for(occasion, clause->whose, target);
    return piece >= 0 && qp_body_has_tag(state, piece, clause->tag);
}

static bool holds(const QpState *state, QpRandom *random, const QpRule *rule,
                  const QpOccasion *occasion, int target)
{
    switch (qp_clause_kind(rule->clause)) {
    case QP_CONDITION_COMPARE:
        return compares(state, rule, occasion, target);
    case QP_CONDITION_HAS_TAG:
        return has_tag(state, rule->clause, occasion, target);
    case QP_CONDITION_CHANCE:
        return random != NULL && qp_random_chance(random, rule->clause->chance);
    case QP_CONDITION_ALL:
        return qp_rule_allows(state, random, rule, occasion, target);
    case QP_CONDITION_NOT:
        return !qp_rule_allows(state, random, rule, occasion, target);
    case QP_CONDITION_ANY:
        for (int i = 0; i < rule->n_children; i++) {
            if (holds(state, random, &rule->children[i], occasion, target))
                return true;
        }
        return false;
    default:
        return true;
    }
}

bool qp_rule_allows(const QpState *state, QpRandom *random, const QpRule *rule,
                    const QpOccasion *occasion, int target)
{
    for (int i = 0; i < rule->n_children; i++) {
        if (!holds(state, random, &rule->children[i], occasion, target))
            return false;
    }
    return true;
}

bool qp_occasion_covers(const QpState *state, const QpOccasion *occasion, int piece)
{
    const QpSkill *skill = occasion->skill->record;
    if (!qp_is_unit(state, piece))
        return false;

    int distance =
        qp_grid_distance(state->setup->grid.kind, occasion->centre, state->pieces[piece].at);
    bool is_ally = qp_is_ally(state, piece, occasion->side);
    return distance <= skill->area && (distance > 0 || !skill->hollow) &&
           skill->affects != (is_ally ? QP_AFFECTS_ENEMIES : QP_AFFECTS_ALLIES);
}

/* What the skills in some of one unit's slots add to a stat of another, or of the same. */
static gint64 bonus_from(const QpState *state, int holder, const QpSlot *slots, int count,
                         int piece, QpStat stat)
{
    gint64 bonus = 0;

    for (int i = 0; i < count; i++) {
        const QpSkillEntry *skill = qp_skill_entry(state, slots[i].skill);
        if ((skill->modifies & 1U << stat) == 0)
            continue;
        QpOccasion occasion = qp_occasion_of(state, holder, piece);
        occasion.skill = skill;
        if (!qp_rule_allows(state, NULL, &skill->body, &occasion, piece))
            continue;

        for (int n = 0; n < skill->body.n_children; n++) {
            const QpRule *rule = &skill->body.children[n];
            bool reaches = rule->clause->target == QP_TARGET_SELF
                               ? holder == piece
                               : qp_occasion_covers(state, &occasion, piece);
            if (qp_clause_is_effect(rule->clause) && rule->clause->stat == (int)stat && reaches &&
                qp_rule_allows(state, NULL, rule, &occasion, piece))
                bonus += qp_rule_amount(state, rule, &occasion, piece);
        }
    }
    return bonus;
}

static gint64 bonus_of(const QpState *state, int holder, int piece, QpStat stat)
{
    const QpBody *body = qp_body(state, holder);
    const GArray *ground = qp_body_ground_slots(state, state->pieces[holder].at);
    return bonus_from(state, holder, body->slots, body->n_slots, piece, stat) +
           bonus_from(state, holder, (const QpSlot *)ground->data, (int)ground->len, piece, stat);
}

int qp_stat(const QpState *state, int piece, QpStat stat)
{
    const QpSkillbook *book = state->setup->skills;
    gint64 value = unmodified_stat(state, piece, stat);
    if ((book->modified_stats & 1U << stat) == 0 || !qp_is_unit(state, piece))
        return (int)value;

    if (book->aura_stats & 1U << stat) {
        QpNearby nearby = qp_nearby_begin(state, state->pieces[piece].at, book->widest_aura);
        for (int holder; (holder = qp_nearby_next(&nearby)) >= 0;)
            value += qp_is_unit(state, holder) ? bonus_of(state, holder, piece, stat) : 0;
    } else {
        value += bonus_of(state, piece, piece, stat);
    }
    return (int)CLAMP(value, 0, QP_MAX_STAT);
}

bool qp_skill_may_aim(const QpState *state, int skill, QpCell at, GError **error)
{
    const QpSkill *record = qp_skill_entry(state, skill)->record;
    int target = qp_state_piece_at(state, at);

    if (record->aim == QP_AIM_FREE && target >= 0)
        return error != NULL && qp_refuse(error, _("%d,%d is taken"), at.x, at.y);
    if (record->aim != QP_AIM_UNIT)
        return true;
    if (!qp_is_unit(state, target))
        return error != NULL && qp_refuse(error, _("there is no unit at %d,%d"), at.x, at.y);
    if (record->affects ==
        (qp_is_ally(state, target, state->turn) ? QP_AFFECTS_ENEMIES : QP_AFFECTS_ALLIES))
        return error != NULL && qp_refuse(error, _("%s does not affect the unit at %d,%d"),
                                          qp_named_label(&record->named), at.x, at.y);
    return true;
}
