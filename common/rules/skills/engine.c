#include "rules/skills/engine.h"

#include "base/limits.h"
#include "base/error.h"
#include "base/i18n.h"

#include <string.h>

enum {
    MOST_NAMED_LINKS = 6,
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

bool qp_slot_is_ready(const QpState *state, int piece, const QpSlot *slot)
{
    const QpSkill *skill = qp_skill_entry(state, slot->skill)->record;
    return slot->wait == 0 && (skill->times == 0 || slot->uses < skill->times) &&
           qp_body(state, piece)->stats[QP_STAT_MP] >= skill->mp;
}

void qp_slot_spend(QpState *state, int piece, QpSlot *slot)
{
    const QpSkill *skill = qp_skill_entry(state, slot->skill)->record;
    qp_body(state, piece)->stats[QP_STAT_MP] -= skill->mp;
    slot->wait = skill->reload;
    slot->uses += skill->times > 0;
}

static void run_away(QpRun *run, const char *limit)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < MIN(run->depth, MOST_NAMED_LINKS); i++)
        g_string_append_printf(names, "%s → ",
                               qp_skill_entry(run->state, run->chain[i].skill)->record->named.id);
    qp_refuse(&run->runaway, _("skills set each other off past the limit of %s: %s…"), limit,
              names->str);
}

static void add_event(QpRun *run, QpEventKind kind, int piece, int amount)
{
    QpCell at = run->state->pieces[piece].at;
    qp_events_add(run->events, (QpEvent){kind, piece, at, at, amount});
}

static void modify(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    int *stats = qp_body(run->state, target)->stats;
    int *value =
        rule->clause->stat == QP_STAT_DAMAGE ? occasion->damage : &stats[rule->clause->stat];
    int least = rule->clause->stat == QP_STAT_MAX_HP ? 1 : 0;
    int changed = *value + qp_rule_amount(run->state, rule, occasion, target);

    *value = CLAMP(changed, least, QP_MAX_STAT);
    stats[QP_STAT_HP] = MIN(stats[QP_STAT_HP], stats[QP_STAT_MAX_HP]);
    stats[QP_STAT_MP] = MIN(stats[QP_STAT_MP], stats[QP_STAT_MAX_MP]);
}

static void grant(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    if (qp_random_chance(&run->state->random, rule->clause->chance)) {
        qp_body_add(run->state, target, (QpSlot){rule->ref, .turns = rule->clause->turns});
        add_event(run, QP_EVENT_GRANTED, target, rule->ref);
    }
}

/* By name it takes any skill away; by tag, only statuses. */
static void remove_skills(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    const QpBody *body = qp_body(run->state, target);
    const char *tag = rule->clause->tag;

    for (int i = body->n_slots; i-- > 0;) {
        int skill = body->slots[i].skill;
        const char *const *tags = (const char *const *)qp_skill_entry(run->state, skill)->tags;
        if (skill == rule->ref ||
            (tag != NULL && body->slots[i].turns > 0 && g_strv_contains(tags, tag)))
            qp_body_remove(run->state, target, skill);
    }
}

static void reload(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    QpBody *body = qp_body(run->state, target);
    for (int i = 0; i < body->n_slots; i++)
        body->slots[i].wait = 0;
}

/* A line that names no speaker at all is a message. */
static void say(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    const QpDeed *line = qp_as_say(&rule->clause->record);
    QpCell at = rule->unit >= 0 ? run->state->pieces[rule->unit].at : QP_NO_CELL;

    bool is_silenced = rule->unit >= 0 && !qp_cell_is_set(at) && rule->unit != occasion->self;
    if (line->words != NULL && !is_silenced)
        qp_events_add(run->events, (QpEvent){QP_EVENT_SAID, rule->unit, at, at, .deed = line});
}

static void apply_to(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    static const QpEffectHandler own[QP_N_CLAUSE_KINDS] = {[QP_EFFECT_MODIFY] = modify,
                                                           [QP_EFFECT_GRANT] = grant,
                                                           [QP_EFFECT_REMOVE] = remove_skills,
                                                           [QP_EFFECT_SAY] = say};
    QpClauseKind kind = qp_clause_kind(rule->clause);
    QpEffectHandler handler = own[kind] != NULL ? own[kind] : run->host->handlers[kind];

    if (kind == QP_EFFECT_REFRESH && rule->clause->choice == QP_REFRESH_RELOADS)
        handler = reload;
    if (run->runaway == NULL && handler != NULL &&
        qp_rule_allows(run->state, &run->state->random, rule, occasion, target))
        handler(run, rule, occasion, target);
}

/* A unit whose death skills are running is off the board, but they may still act on it. */
static bool is_dying_self(const QpOccasion *occasion, int piece)
{
    return piece >= 0 && piece == occasion->self && occasion->skill->record->on == QP_ON_DEATH;
}

static void apply_effect(QpRun *run, const QpRule *rule, const QpOccasion *occasion,
                         const GArray *area)
{
    QpClauseKind kind = qp_clause_kind(rule->clause);
    int single = rule->clause->target == QP_TARGET_SELF ? occasion->self : occasion->other;

    if (++run->n_effects > QP_MAX_EFFECTS) {
        run_away(run, _("1,000 effects"));
    } else if (kind == QP_EFFECT_SUMMON || kind == QP_EFFECT_DRAW) {
        apply_to(run, rule, occasion, -1);
    } else if (kind == QP_EFFECT_MODIFY && rule->clause->stat == QP_STAT_DAMAGE) {
        apply_to(run, rule, occasion, occasion->self);
    } else {
        bool on_area = rule->clause->target == QP_TARGET_AREA;
        for (guint i = 0; i < (on_area ? area->len : 1); i++) {
            int target = on_area ? g_array_index(area, int, i) : single;
            if (qp_is_unit(run->state, target) || is_dying_self(occasion, target))
                apply_to(run, rule, occasion, target);
        }
    }
}

/* Fixed before the first effect, so that knocking a unit out of the area spares it nothing. */
static GArray *gather_area(const QpState *state, const QpOccasion *occasion)
{
    const QpSkill *skill = occasion->skill->record;
    GArray *area = g_array_new(FALSE, FALSE, sizeof(int));
    QpNearby nearby = qp_nearby_begin(state, occasion->centre, skill->area);

    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (qp_occasion_covers(state, occasion, piece))
            g_array_append_val(area, piece);
    }
    qp_pieces_sort(state, area);
    if (is_dying_self(occasion, occasion->self) && skill->around == QP_WHO_SELF && !skill->hollow &&
        skill->affects != QP_AFFECTS_ENEMIES)
        g_array_prepend_val(area, occasion->self);
    return area;
}

static void carry_out(QpRun *run, int skill, const QpOccasion *occasion)
{
    if (run->runaway != NULL)
        return;
    if (run->depth == QP_MAX_SKILL_DEPTH) {
        run_away(run, _("32 steps"));
        return;
    }
    run->chain[run->depth].piece = occasion->self;
    run->chain[run->depth++].skill = skill;

    const QpRule *body = &occasion->skill->body;
    g_autoptr(GArray) area = gather_area(run->state, occasion);
    if (run->sole_target != NULL && run->depth == 1)
        g_array_append_vals(g_array_set_size(area, 0), run->sole_target,
                            qp_occasion_covers(run->state, occasion, *run->sole_target));
    for (guint i = 0; occasion->skill->record->on == QP_ON_USE && i < area->len; i++) {
        int target = g_array_index(area, int, i);
        QpOccasion targeted = qp_occasion_of(run->state, target, occasion->self);
        targeted.cause = (const char *const *)occasion->skill->tags;
        qp_skills_fire(run, QP_ON_TARGETED, targeted);
    }
    for (int i = 0; i < body->n_children && run->runaway == NULL; i++) {
        if (qp_clause_is_effect(body->children[i].clause))
            apply_effect(run, &body->children[i], occasion, area);
    }
    run->depth--;
}

void qp_skills_use(QpRun *run, int skill, QpOccasion occasion)
{
    occasion.skill = qp_skill_entry(run->state, skill);
    qp_events_add(run->events,
                  (QpEvent){QP_EVENT_USED, occasion.self, occasion.origin, occasion.centre, skill});
    if (qp_rule_allows(run->state, &run->state->random, &occasion.skill->body, &occasion, -1))
        carry_out(run, skill, &occasion);
}

/* A deed that names nobody is done to the unit that set it off, or else to all. */
static GArray *gather_named(const QpState *state, const QpRule *rule, int subject)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(int));
    const GArray *zone = qp_setup_zone(state->setup, rule->zone);
    int only = qp_whom_is_given(&qp_as_deed(&rule->clause->record)->whom) ? rule->unit : subject;

    for (int piece = MAX(only, 0); piece < (only >= 0 ? only + 1 : state->n_pieces); piece++) {
        if (qp_is_unit(state, piece) &&
            (rule->side < 0 || state->pieces[piece].side == rule->side) &&
            (zone == NULL || qp_cells_contain(zone, state->pieces[piece].at)))
            g_array_append_val(units, piece);
    }
    qp_pieces_sort(state, units);
    return units;
}

static void apply_deed(QpRun *run, const QpRule *rule, QpOccasion occasion)
{
    QpClauseKind kind = qp_clause_kind(rule->clause);

    occasion.side = kind == QP_EFFECT_CONVERT ? rule->ref : MAX(rule->side, 0);
    if (kind == QP_EFFECT_DRAW || (kind >= QP_EFFECT_SAY && kind != QP_EFFECT_SET_STANCE)) {
        apply_to(run, rule, &occasion, -1);
        return;
    }

    g_autoptr(GArray) units = gather_named(run->state, rule, occasion.self);
    for (guint i = 0; i < units->len; i++) {
        if (qp_is_unit(run->state, g_array_index(units, int, i)))
            apply_to(run, rule, &occasion, g_array_index(units, int, i));
    }
}

bool qp_skills_perform(QpRun *run, int cue, int subject)
{
    QpState *state = run->state;
    int skill = state->setup->skills->n_skills + cue;
    QpOccasion occasion = subject >= 0 ? qp_occasion_of(state, subject, -1)
                                       : (QpOccasion){-1, -1, 0, QP_NO_CELL, QP_NO_CELL};

    occasion.skill = qp_skill_entry(state, skill);
    const QpRule *body = &occasion.skill->body;
    if (!qp_rule_allows(state, &state->random, body, &occasion, -1))
        return false;

    qp_events_add(run->events, (QpEvent){QP_EVENT_CUED, -1, QP_NO_CELL, QP_NO_CELL, cue});
    run->chain[run->depth].piece = subject;
    run->chain[run->depth++].skill = skill;
    for (int i = 0; i < body->n_children; i++) {
        if (qp_clause_is_effect(body->children[i].clause))
            apply_deed(run, &body->children[i], occasion);
    }
    run->depth--;
    return true;
}

void qp_skills_cast(QpRun *run, int card, QpCell at)
{
    int aimed = qp_state_piece_at(run->state, at);
    qp_skills_use(
        run, qp_setup_cast_of(run->state->setup, card),
        (QpOccasion){-1, qp_is_unit(run->state, aimed) ? aimed : -1, run->state->turn, at, at});
}

bool qp_skills_run(QpRun run, void (*work)(QpRun *run, const QpAction *action),
                   const QpAction *action, GError **error)
{
    g_autoptr(QpState) before =
        run.state->setup->skills->n_skills > 0 ? qp_state_copy(run.state) : NULL;
    guint n_events = run.events != NULL ? run.events->len : 0;

    work(&run, action);
    if (run.runaway == NULL || before == NULL)
        return true;

    memcpy(run.state, before, before->size);
    if (run.events != NULL)
        g_array_set_size(run.events, n_events);
    g_propagate_error(error, run.runaway);
    return false;
}

static bool is_running(const QpRun *run, int piece, int skill)
{
    for (int i = 0; i < run->depth; i++) {
        if (run->chain[i].piece == piece && run->chain[i].skill == skill)
            return true;
    }
    return false;
}

/* A skill of the ground has no slot, and so no costs. */
static void fire_one(QpRun *run, int skill, bool of_ground, QpOccasion occasion)
{
    QpState *state = run->state;
    occasion.skill = qp_skill_entry(state, skill);
    QpSlot *slot = of_ground ? NULL : qp_body_find(state, occasion.self, skill);

    if ((!of_ground && (slot == NULL || !qp_slot_is_ready(state, occasion.self, slot))) ||
        !(qp_is_unit(state, occasion.self) || is_dying_self(&occasion, occasion.self)) ||
        is_running(run, occasion.self, skill))
        return;
    if (occasion.skill->record->around == QP_WHO_OTHER) {
        if (!qp_is_unit(state, occasion.other))
            return;
        occasion.centre = state->pieces[occasion.other].at;
    }
    if (!qp_rule_allows(state, &state->random, &occasion.skill->body, &occasion, -1))
        return;

    if (slot != NULL)
        qp_slot_spend(state, occasion.self, slot);
    qp_events_add(run->events, (QpEvent){QP_EVENT_TRIGGERED, occasion.self, occasion.origin,
                                         occasion.origin, skill});
    carry_out(run, skill, &occasion);
}

/* The skills of a unit that match, as they are now: firing one may add or remove others. */
static GArray *skills_with(const QpState *state, int piece, QpTrigger trigger)
{
    const QpBody *body = qp_body(state, piece);
    GArray *skills = NULL;

    for (int i = 0; i < body->n_slots; i++) {
        if (qp_skill_entry(state, body->slots[i].skill)->record->on != (int)trigger)
            continue;
        skills = skills != NULL ? skills : g_array_new(FALSE, FALSE, sizeof(int));
        g_array_append_val(skills, body->slots[i].skill);
    }
    return skills;
}

void qp_skills_fire(QpRun *run, QpTrigger trigger, QpOccasion occasion)
{
    if (!qp_cell_is_set(occasion.origin))
        return;

    g_autoptr(GArray) skills = skills_with(run->state, occasion.self, trigger);
    for (guint i = 0; skills != NULL && i < skills->len; i++)
        fire_one(run, g_array_index(skills, int, i), false, occasion);

    const GArray *ground = qp_body_ground_slots(run->state, occasion.origin);
    for (guint i = 0; i < ground->len; i++) {
        int skill = g_array_index(ground, QpSlot, i).skill;
        if (qp_skill_entry(run->state, skill)->record->on == (int)trigger)
            fire_one(run, skill, true, occasion);
    }
}

void qp_skills_end_turn(QpRun *run, int piece)
{
    QpState *state = run->state;
    QpBody *body = qp_body(state, piece);
    g_autoptr(GArray) expired = NULL;

    qp_skills_fire(run, QP_ON_TURN_END, qp_occasion_of(state, piece, -1));
    for (QpSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        slot->wait -= slot->wait > 0;
        if (slot->turns == 1) {
            expired = expired != NULL ? expired : g_array_new(FALSE, FALSE, sizeof(int));
            g_array_append_val(expired, slot->skill);
        }
        slot->turns -= slot->turns > 1;
    }
    for (guint i = 0; expired != NULL && i < expired->len; i++) {
        int skill = g_array_index(expired, int, i);
        qp_body_remove(state, piece, skill);
        if (qp_skill_entry(state, skill)->record->on == QP_ON_EXPIRY)
            fire_one(run, skill, true, qp_occasion_of(state, piece, -1));
    }
}
