/* Resolves strikes, counters, damage and death. */
#include "games/tactics/rules/private.h"

#include "base/limits.h"
#include "games/tactics/rules/range.h"
#include "games/tactics/rules/stalling.h"

enum {
    MAX_STRIKES = 100,
};

const char *const qp_tactics_attack_tags[] = {"strike", "attack", NULL};
static const char *const counter_tags[] = {"strike", "counter", NULL};

static void fire(QpSkillRunner *runner, QpTrigger trigger, int self, int other, int *damage,
                 const char *const *cause)
{
    if (!qp_is_unit(runner->state, self))
        return;
    QpTriggerContext context = qp_trigger_context_of(runner->state, self, other);
    context.damage = damage;
    context.cause = cause;
    qp_skills_fire(runner, trigger, context);
}

/*
 * Kills a unit, unless its death skills heal it. It leaves the board before they fire, so that a
 * unit which they summon can take its cell.
 */
static void die(QpSkillRunner *runner, int victim, int killer, const char *const *cause)
{
    QpState *state = runner->state;
    QpTacticsUnit *tactics_unit = qp_tactics_unit(state, victim);
    QpTriggerContext context = qp_trigger_context_of(state, victim, killer);
    QpCell at = context.origin;

    context.cause = cause;
    qp_state_move_piece(state, victim, QP_NO_CELL);
    tactics_unit->is_dying = true;
    qp_skills_fire(runner, QP_ON_DEATH, context);
    tactics_unit->is_dying = false;

    QpCell nearby_cell = qp_unit_state(state, victim)->stats[QP_STAT_HP] > 0
                             ? qp_tactics_free_cell_near(state, at)
                             : QP_NO_CELL;
    if (qp_cell_is_set(nearby_cell)) {
        qp_state_move_piece(state, victim, nearby_cell);
        if (!qp_cell_equal(nearby_cell, at))
            qp_events_add(runner->events, qp_step_event(QP_EVENT_MOVED, victim, at, nearby_cell));
        return;
    }

    qp_events_add(runner->events, (QpEvent){QP_EVENT_REMOVED, victim, at});
    qp_level_events_note_death(state, victim);
    if (!tactics_unit->is_token) {
        qp_deck_state_add_fallen(qp_tactics_deck_state(state, tactics_unit->owner),
                                 &qp_tactics_setup(state)->sides[tactics_unit->owner].deck,
                                 state->pieces[victim].card);
    }
    fire(runner, QP_ON_KILL, killer, victim, NULL, cause);
}

static void add_damage_event(QpSkillRunner *runner, int source, int victim, int amount)
{
    const QpPiece *pieces = runner->state->pieces;
    QpEvent event = {QP_EVENT_DAMAGED, victim, pieces[victim].at};

    event.damage.amount = amount;
    event.damage.side = pieces[victim].side;
    event.damage.from = qp_is_unit(runner->state, source) ? pieces[source].at : event.at;
    event.damage.source_card = source >= 0 ? pieces[source].card : -1;
    event.damage.skill = qp_skill_runner_current_skill(runner);
    qp_events_add(runner->events, event);
}

void qp_tactics_damage(QpSkillRunner *runner, int source, int victim, int amount,
                       const char *const *cause)
{
    QpState *state = runner->state;
    int *hp = &qp_unit_state(state, victim)->stats[QP_STAT_HP];

    /* Damage from a unit's own skill, such as a poison, does not count as dealt by that unit. */
    source = source == victim ? -1 : source;
    if (amount <= 0 || !qp_is_unit(state, victim))
        return;
    fire(runner, QP_ON_DEALING_DAMAGE, source, victim, &amount, cause);
    if (amount > 0)
        fire(runner, QP_ON_TAKING_DAMAGE, victim, source, &amount, cause);
    if (!qp_is_unit(state, victim))
        return;

    int lost = MIN(amount, *hp);
    *hp -= lost;
    add_damage_event(runner, source, victim, amount);
    if (lost > 0 && source >= 0) {
        qp_stall_note_fight(state, state->pieces[source].side);
        qp_stall_note_fight(state, state->pieces[victim].side);
    }
    if (lost > 0) {
        fire(runner, QP_ON_DEALT_DAMAGE, source, victim, &lost, cause);
        fire(runner, QP_ON_TOOK_DAMAGE, victim, source, &lost, cause);
    }
    if (*hp == 0 && qp_is_unit(state, victim))
        die(runner, victim, source, cause);
}

static void strike(QpSkillRunner *runner, int striker, int victim, const char *const *cause)
{
    QpState *state = runner->state;
    if (qp_is_unit(state, striker) && qp_is_unit(state, victim)) {
        int attack = qp_stat(state, striker, QP_STAT_ATTACK);
        qp_events_add(runner->events, (QpEvent){QP_EVENT_STRUCK, striker, state->pieces[victim].at,
                                                .strike = {state->pieces[striker].at, attack}});
        qp_tactics_damage(
            runner, striker, victim,
            MIN(attack - qp_state_terrain_record(state, state->pieces[victim].at)->defence,
                QP_MAX_STAT),
            cause);
    }
}

static void counter(QpSkillRunner *runner, int defender, int attacker)
{
    const QpState *state = runner->state;
    int rule = qp_tactics_setup(state)->options->counters;

    if (rule == QP_COUNTERS_NEVER || !qp_is_unit(state, defender) || !qp_is_unit(state, attacker) ||
        qp_is_ally(state, defender, state->pieces[attacker].side) ||
        qp_stat(state, defender, QP_STAT_STUN) > 0 || qp_stat(state, defender, QP_STAT_ATTACK) == 0)
        return;
    if (rule == QP_COUNTERS_ALWAYS ||
        qp_tactics_in_range(state, defender, state->pieces[attacker].at))
        strike(runner, defender, attacker, counter_tags);
}

void qp_tactics_fight(QpSkillRunner *runner, int attacker, int defender)
{
    const QpState *state = runner->state;

    fire(runner, QP_ON_TARGETED, defender, attacker, NULL, qp_tactics_attack_tags);
    bool counters_first =
        qp_stat(state, defender, QP_STAT_INITIATIVE) > qp_stat(state, attacker, QP_STAT_INITIATIVE);
    if (counters_first)
        counter(runner, defender, attacker);
    for (int left = MIN(qp_stat(state, attacker, QP_STAT_STRIKES), MAX_STRIKES); left > 0; left--)
        strike(runner, attacker, defender, qp_tactics_attack_tags);
    if (!counters_first)
        counter(runner, defender, attacker);
}
