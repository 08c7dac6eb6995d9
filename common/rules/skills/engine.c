#include "rules/skills/engine.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/limits.h"

#include <string.h>

enum {
    MAX_NAMED_LINKS = 6,
};

static int compare_pieces(gconstpointer a, gconstpointer b, gpointer state)
{
    const QpPiece *first = &((const QpState *)state)->pieces[*(const int *)a];
    const QpPiece *second = &((const QpState *)state)->pieces[*(const int *)b];
    if (first->side != second->side)
        return first->side - second->side;
    return first->at.y != second->at.y ? first->at.y - second->at.y : first->at.x - second->at.x;
}

void qp_pieces_sort(const QpState *state, GArray *pieces)
{
    g_array_sort_with_data(pieces, compare_pieces, (gpointer)state);
}

bool qp_skill_slot_is_ready(const QpState *state, int piece, const QpSkillSlot *slot)
{
    const QpSkill *skill = qp_compiled_skill(state, slot->skill)->record;
    return slot->wait == 0 && (skill->times == 0 || slot->uses < skill->times) &&
           qp_unit_state(state, piece)->stats[QP_STAT_MP] >= skill->mp;
}

void qp_skill_slot_spend(QpState *state, int piece, QpSkillSlot *slot)
{
    const QpSkill *skill = qp_compiled_skill(state, slot->skill)->record;
    qp_unit_state(state, piece)->stats[QP_STAT_MP] -= skill->mp;
    slot->wait = skill->reload;
    slot->uses += skill->times > 0;
}

static void stop_runaway_chain(QpSkillRunner *runner, const char *limit)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < MIN(runner->depth, MAX_NAMED_LINKS); i++)
        g_string_append_printf(
            names, "%s → ",
            qp_compiled_skill(runner->state, runner->chain[i].skill)->record->named.id);
    qp_refuse(&runner->runaway, _("skills set each other off past the limit of %s: %s…"), limit,
              names->str);
}

static void modify(QpSkillRunner *runner, const QpCompiledClause *compiled,
                   const QpTriggerContext *context, int target)
{
    int *stats = qp_unit_state(runner->state, target)->stats;
    int *value =
        compiled->clause->stat == QP_STAT_DAMAGE ? context->damage : &stats[compiled->clause->stat];
    int least = compiled->clause->stat == QP_STAT_MAX_HP ? 1 : 0;
    int changed = *value + qp_clause_evaluate_amount(runner->state, compiled, context, target);

    *value = CLAMP(changed, least, QP_MAX_STAT);
    stats[QP_STAT_HP] = MIN(stats[QP_STAT_HP], stats[QP_STAT_MAX_HP]);
    stats[QP_STAT_MP] = MIN(stats[QP_STAT_MP], stats[QP_STAT_MAX_MP]);
}

static void grant(QpSkillRunner *runner, const QpCompiledClause *compiled,
                  const QpTriggerContext *context, int target)
{
    if (qp_random_chance(&runner->state->random, compiled->clause->chance)) {
        qp_unit_add_skill(runner->state, target,
                          (QpSkillSlot){compiled->ref, .turns = compiled->clause->turns});
        qp_events_add(runner->events,
                      (QpEvent){QP_EVENT_STATUS_GRANTED, target, runner->state->pieces[target].at,
                                .granted_skill = compiled->ref});
    }
}

/* Removes the named skill or status, or every status that has the tag. */
static void remove_skills(QpSkillRunner *runner, const QpCompiledClause *compiled,
                          const QpTriggerContext *context, int target)
{
    const QpUnitState *body = qp_unit_state(runner->state, target);
    const char *tag = compiled->clause->tag;

    for (int i = body->n_slots; i-- > 0;) {
        int skill = body->slots[i].skill;
        const char *const *tags =
            (const char *const *)qp_compiled_skill(runner->state, skill)->tags;
        if (skill == compiled->ref ||
            (tag != NULL && body->slots[i].turns > 0 && g_strv_contains(tags, tag)))
            qp_unit_remove_skill(runner->state, target, skill);
    }
}

static void reload(QpSkillRunner *runner, const QpCompiledClause *compiled,
                   const QpTriggerContext *context, int target)
{
    QpUnitState *body = qp_unit_state(runner->state, target);
    for (int i = 0; i < body->n_slots; i++)
        body->slots[i].wait = 0;
}

/*
 * Reports a line of dialogue. A unit that has left the board speaks only in the level event that it
 * triggered itself, such as that of its death.
 */
static void say(QpSkillRunner *runner, const QpCompiledClause *compiled,
                const QpTriggerContext *context, int target)
{
    const QpLevelEventEffect *line = qp_as_say(&compiled->clause->record);
    QpCell at = compiled->unit >= 0 ? runner->state->pieces[compiled->unit].at : QP_NO_CELL;
    const QpCompiledSkills *skills = runner->state->setup->skills;
    int level_event = (int)(context->skill - skills->skills) - skills->n_skills;
    int clause = (int)(compiled - context->skill->body.children);

    bool is_silenced =
        compiled->unit >= 0 && !qp_cell_is_set(at) && compiled->unit != context->self;
    if (line->words != NULL && !is_silenced)
        qp_events_add(runner->events, (QpEvent){QP_EVENT_LINE_SPOKEN, compiled->unit, at,
                                                .line = {level_event, clause}});
}

static void apply_to(QpSkillRunner *runner, const QpCompiledClause *compiled,
                     const QpTriggerContext *context, int target)
{
    static const QpEffectHandler own[QP_N_CLAUSE_KINDS] = {[QP_EFFECT_MODIFY] = modify,
                                                           [QP_EFFECT_GRANT] = grant,
                                                           [QP_EFFECT_REMOVE] = remove_skills,
                                                           [QP_EFFECT_SAY] = say};
    QpClauseKind kind = qp_clause_kind(compiled->clause);
    QpEffectHandler handler = own[kind] != NULL ? own[kind] : runner->effect_table->handlers[kind];

    if (kind == QP_EFFECT_REFRESH && compiled->clause->choice == QP_REFRESH_RELOADS)
        handler = reload;
    if (runner->runaway == NULL && handler != NULL &&
        qp_clause_conditions_hold(runner->state, &runner->state->random, compiled, context, target))
        handler(runner, compiled, context, target);
}

/*
 * Returns whether a piece is the unit whose death skill is running. It has left the board, but that
 * skill may still affect it.
 */
static bool is_dying_self(const QpTriggerContext *context, int piece)
{
    return piece >= 0 && piece == context->self && context->skill->record->on == QP_ON_DEATH;
}

static void apply_effect(QpSkillRunner *runner, const QpCompiledClause *compiled,
                         const QpTriggerContext *context, const GArray *area)
{
    QpClauseKind kind = qp_clause_kind(compiled->clause);
    int single = compiled->clause->target == QP_TARGET_SELF ? context->self : context->other;

    if (++runner->n_effects > QP_MAX_EFFECTS) {
        stop_runaway_chain(runner, _("1,000 effects"));
    } else if (kind == QP_EFFECT_SUMMON || kind == QP_EFFECT_DRAW) {
        apply_to(runner, compiled, context, -1);
    } else if (kind == QP_EFFECT_MODIFY && compiled->clause->stat == QP_STAT_DAMAGE) {
        apply_to(runner, compiled, context, context->self);
    } else {
        bool on_area = compiled->clause->target == QP_TARGET_AREA;
        for (guint i = 0; i < (on_area ? area->len : 1); i++) {
            int target = on_area ? g_array_index(area, int, i) : single;
            if (qp_is_unit(runner->state, target) || is_dying_self(context, target))
                apply_to(runner, compiled, context, target);
        }
    }
}

/*
 * Returns the units in a skill's area. They are chosen before the first effect, so a unit that is
 * pushed out of the area still gets the later ones.
 */
static GArray *gather_area(const QpState *state, const QpTriggerContext *context)
{
    const QpSkill *skill = context->skill->record;
    GArray *area = g_array_new(FALSE, FALSE, sizeof(int));
    QpNearbyIter nearby = qp_nearby_begin(state, context->centre, skill->area);

    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (qp_trigger_context_covers(state, context, piece))
            g_array_append_val(area, piece);
    }
    qp_pieces_sort(state, area);
    if (is_dying_self(context, context->self) && skill->around == QP_WHO_SELF && !skill->hollow &&
        skill->affects != QP_AFFECTS_ENEMIES)
        g_array_prepend_val(area, context->self);
    return area;
}

static void carry_out(QpSkillRunner *runner, int skill, const QpTriggerContext *context)
{
    if (runner->runaway != NULL)
        return;
    if (runner->depth == QP_MAX_SKILL_DEPTH) {
        stop_runaway_chain(runner, _("32 steps"));
        return;
    }
    runner->chain[runner->depth].piece = context->self;
    runner->chain[runner->depth++].skill = skill;

    const QpCompiledClause *body = &context->skill->body;
    g_autoptr(GArray) area = gather_area(runner->state, context);
    if (runner->sole_target != NULL && runner->depth == 1)
        g_array_append_vals(
            g_array_set_size(area, 0), runner->sole_target,
            qp_trigger_context_covers(runner->state, context, *runner->sole_target));
    for (guint i = 0; context->skill->record->on == QP_ON_USE && i < area->len; i++) {
        int target = g_array_index(area, int, i);
        QpTriggerContext targeted = qp_trigger_context_of(runner->state, target, context->self);
        targeted.cause = (const char *const *)context->skill->tags;
        qp_skills_fire(runner, QP_ON_TARGETED, targeted);
    }
    for (int i = 0; i < body->n_children && runner->runaway == NULL; i++) {
        if (qp_clause_is_effect(body->children[i].clause))
            apply_effect(runner, &body->children[i], context, area);
    }
    runner->depth--;
}

void qp_skills_use(QpSkillRunner *runner, int skill, QpTriggerContext context)
{
    context.skill = qp_compiled_skill(runner->state, skill);
    qp_events_add(runner->events, (QpEvent){QP_EVENT_SKILL_USED, context.self, context.centre,
                                            .use = {context.origin, skill}});
    if (qp_clause_conditions_hold(runner->state, &runner->state->random, &context.skill->body,
                                  &context, -1))
        carry_out(runner, skill, &context);
}

/*
 * Returns the units that an effect of a level event applies to. An effect without a filter applies
 * to the unit that triggered the level event, or to all units if there is none.
 */
static GArray *gather_named(const QpState *state, const QpCompiledClause *compiled, int subject)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(int));
    const GArray *zone = qp_setup_zone(state->setup, compiled->zone);
    int only = qp_unit_filter_is_set(&qp_as_level_event_effect(&compiled->clause->record)->filter)
                   ? compiled->unit
                   : subject;

    for (int piece = MAX(only, 0); piece < (only >= 0 ? only + 1 : state->n_pieces); piece++) {
        if (qp_is_unit(state, piece) &&
            (compiled->side < 0 || state->pieces[piece].side == compiled->side) &&
            (zone == NULL || qp_cells_contain(zone, state->pieces[piece].at)))
            g_array_append_val(units, piece);
    }
    qp_pieces_sort(state, units);
    return units;
}

static void apply_event_effect(QpSkillRunner *runner, const QpCompiledClause *compiled,
                               QpTriggerContext context)
{
    QpClauseKind kind = qp_clause_kind(compiled->clause);

    context.side = kind == QP_EFFECT_CONVERT ? compiled->ref : MAX(compiled->side, 0);
    if (kind == QP_EFFECT_DRAW || (kind >= QP_EFFECT_SAY && kind != QP_EFFECT_SET_STANCE)) {
        apply_to(runner, compiled, &context, -1);
        return;
    }

    g_autoptr(GArray) units = gather_named(runner->state, compiled, context.self);
    for (guint i = 0; i < units->len; i++) {
        if (qp_is_unit(runner->state, g_array_index(units, int, i)))
            apply_to(runner, compiled, &context, g_array_index(units, int, i));
    }
}

bool qp_skills_run_level_event(QpSkillRunner *runner, int level_event, int subject)
{
    QpState *state = runner->state;
    int skill = state->setup->skills->n_skills + level_event;
    QpTriggerContext context = subject >= 0 ? qp_trigger_context_of(state, subject, -1)
                                            : (QpTriggerContext){-1, -1, 0, QP_NO_CELL, QP_NO_CELL};

    context.skill = qp_compiled_skill(state, skill);
    const QpCompiledClause *body = &context.skill->body;
    if (!qp_clause_conditions_hold(state, &state->random, body, &context, -1))
        return false;

    qp_events_add(runner->events, (QpEvent){QP_EVENT_LEVEL_EVENT_FIRED, -1, QP_NO_CELL,
                                            .level_event = level_event});
    runner->chain[runner->depth].piece = subject;
    runner->chain[runner->depth++].skill = skill;
    for (int i = 0; i < body->n_children; i++) {
        if (qp_clause_is_effect(body->children[i].clause))
            apply_event_effect(runner, &body->children[i], context);
    }
    runner->depth--;
    return true;
}

void qp_skills_cast(QpSkillRunner *runner, int card, QpCell at)
{
    int aimed = qp_state_piece_at(runner->state, at);
    qp_skills_use(runner, qp_setup_card_skill(runner->state->setup, card),
                  (QpTriggerContext){-1, qp_is_unit(runner->state, aimed) ? aimed : -1,
                                     runner->state->turn, at, at});
}

bool qp_skills_run_action(QpSkillRunner runner,
                          void (*work)(QpSkillRunner *runner, const QpAction *action),
                          const QpAction *action, GError **error)
{
    g_autoptr(QpState) before =
        runner.state->setup->skills->n_skills > 0 ? qp_state_copy(runner.state) : NULL;
    guint n_events = runner.events != NULL ? runner.events->len : 0;

    work(&runner, action);
    if (runner.runaway == NULL || before == NULL)
        return true;

    memcpy(runner.state, before, before->size);
    if (runner.events != NULL)
        g_array_set_size(runner.events, n_events);
    g_propagate_error(error, runner.runaway);
    return false;
}

static bool is_running(const QpSkillRunner *runner, int piece, int skill)
{
    for (int i = 0; i < runner->depth; i++) {
        if (runner->chain[i].piece == piece && runner->chain[i].skill == skill)
            return true;
    }
    return false;
}

/*
 * Fires one skill if it is ready and its conditions hold. A skill of terrain or an expired status
 * has no slot, and is fired with `is_free_of_cost`.
 */
static void fire_one(QpSkillRunner *runner, int skill, bool is_free_of_cost,
                     QpTriggerContext context)
{
    QpState *state = runner->state;
    context.skill = qp_compiled_skill(state, skill);
    QpSkillSlot *slot = is_free_of_cost ? NULL : qp_unit_find_skill(state, context.self, skill);

    if ((!is_free_of_cost &&
         (slot == NULL || !qp_skill_slot_is_ready(state, context.self, slot))) ||
        !(qp_is_unit(state, context.self) || is_dying_self(&context, context.self)) ||
        is_running(runner, context.self, skill))
        return;
    if (context.skill->record->around == QP_WHO_OTHER) {
        if (!qp_is_unit(state, context.other))
            return;
        context.centre = state->pieces[context.other].at;
    }
    if (!qp_clause_conditions_hold(state, &state->random, &context.skill->body, &context, -1))
        return;

    if (slot != NULL)
        qp_skill_slot_spend(state, context.self, slot);
    qp_events_add(runner->events, (QpEvent){QP_EVENT_SKILL_TRIGGERED, context.self, context.origin,
                                            .triggered_skill = skill});
    carry_out(runner, skill, &context);
}

/*
 * Returns a unit's skills that have a trigger, or NULL for none. It is a copy, since firing one may
 * add or remove others.
 */
static GArray *skills_with(const QpState *state, int piece, QpTrigger trigger)
{
    const QpUnitState *body = qp_unit_state(state, piece);
    GArray *skills = NULL;

    for (int i = 0; i < body->n_slots; i++) {
        if (qp_compiled_skill(state, body->slots[i].skill)->record->on != (int)trigger)
            continue;
        skills = skills != NULL ? skills : g_array_new(FALSE, FALSE, sizeof(int));
        g_array_append_val(skills, body->slots[i].skill);
    }
    return skills;
}

void qp_skills_fire(QpSkillRunner *runner, QpTrigger trigger, QpTriggerContext context)
{
    if (!qp_cell_is_set(context.origin))
        return;

    g_autoptr(GArray) skills = skills_with(runner->state, context.self, trigger);
    for (guint i = 0; skills != NULL && i < skills->len; i++)
        fire_one(runner, g_array_index(skills, int, i), false, context);

    const GArray *terrain_slots = qp_terrain_skill_slots(runner->state, context.origin);
    for (guint i = 0; i < terrain_slots->len; i++) {
        int skill = g_array_index(terrain_slots, QpSkillSlot, i).skill;
        if (qp_compiled_skill(runner->state, skill)->record->on == (int)trigger)
            fire_one(runner, skill, true, context);
    }
}

void qp_skills_end_turn(QpSkillRunner *runner, int piece)
{
    QpState *state = runner->state;
    QpUnitState *body = qp_unit_state(state, piece);
    g_autoptr(GArray) expired = NULL;

    qp_skills_fire(runner, QP_ON_TURN_END, qp_trigger_context_of(state, piece, -1));
    for (QpSkillSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        slot->wait -= slot->wait > 0;
        if (slot->turns == 1) {
            expired = expired != NULL ? expired : g_array_new(FALSE, FALSE, sizeof(int));
            g_array_append_val(expired, slot->skill);
        }
        slot->turns -= slot->turns > 1;
    }
    for (guint i = 0; expired != NULL && i < expired->len; i++) {
        int skill = g_array_index(expired, int, i);
        qp_unit_remove_skill(state, piece, skill);
        if (qp_compiled_skill(state, skill)->record->on == QP_ON_EXPIRY)
            fire_one(runner, skill, true, qp_trigger_context_of(state, piece, -1));
    }
}
