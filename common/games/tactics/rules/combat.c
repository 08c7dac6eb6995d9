/* Strikes, counters, damage and death. */
#include "games/tactics/rules/private.h"

#include "base/limits.h"
#include "games/tactics/rules/range.h"
#include "games/tactics/rules/stalling.h"

enum {
    MOST_STRIKES = 100,
};

const char *const qp_tactics_attack_tags[] = {"strike", "attack", NULL};
static const char *const counter_tags[] = {"strike", "counter", NULL};

static void fire(QpRun *run, QpTrigger trigger, int self, int other, int *damage,
                 const char *const *cause)
{
    if (!qp_is_unit(run->state, self))
        return;
    QpOccasion occasion = qp_occasion_of(run->state, self, other);
    occasion.damage = damage;
    occasion.cause = cause;
    qp_skills_fire(run, trigger, occasion);
}

/* It leaves the board before its death skills fire, so that a token can take its very cell. */
static void die(QpRun *run, int victim, int killer, const char *const *cause)
{
    QpState *state = run->state;
    QpFighter *fighter = qp_tactics_fighter(state, victim);
    QpOccasion occasion = qp_occasion_of(state, victim, killer);
    QpCell at = occasion.origin;

    occasion.cause = cause;
    qp_state_move_piece(state, victim, QP_NO_CELL);
    fighter->is_dying = true;
    qp_skills_fire(run, QP_ON_DEATH, occasion);
    fighter->is_dying = false;

    QpCell refuge = qp_body(state, victim)->stats[QP_STAT_HP] > 0
                        ? qp_tactics_free_cell_near(state, at)
                        : QP_NO_CELL;
    if (qp_cell_is_set(refuge)) {
        qp_state_move_piece(state, victim, refuge);
        if (!qp_cell_equal(refuge, at))
            qp_events_add(run->events, (QpEvent){QP_EVENT_MOVED, victim, at, refuge});
        return;
    }

    qp_events_add(run->events, (QpEvent){QP_EVENT_REMOVED, victim, at, at});
    qp_cues_note_death(state, victim);
    if (!fighter->is_token) {
        qp_holding_add_fallen(qp_tactics_holding(state, fighter->owner),
                              &qp_battle(state)->camps[fighter->owner].deck,
                              state->pieces[victim].card);
    }
    fire(run, QP_ON_KILL, killer, victim, NULL, cause);
}

void qp_tactics_damage(QpRun *run, int source, int victim, int amount, const char *const *cause)
{
    QpState *state = run->state;
    int *hp = &qp_body(state, victim)->stats[QP_STAT_HP];

    /* Poison is a unit's own skill, but should not count as a blow that it deals. */
    source = source == victim ? -1 : source;
    if (amount <= 0 || !qp_is_unit(state, victim))
        return;
    fire(run, QP_ON_DEALING_DAMAGE, source, victim, &amount, cause);
    if (amount > 0)
        fire(run, QP_ON_TAKING_DAMAGE, victim, source, &amount, cause);
    if (!qp_is_unit(state, victim))
        return;

    QpCell at = state->pieces[victim].at;
    int lost = MIN(amount, *hp);
    *hp -= lost;
    qp_events_add(run->events,
                  (QpEvent){QP_EVENT_DAMAGED, victim,
                            qp_is_unit(state, source) ? state->pieces[source].at : at, at, amount,
                            .dealer = source >= 0 ? state->pieces[source].card : -1,
                            qp_run_skill(run)});
    if (lost > 0 && source >= 0) {
        qp_stall_note_fight(state, state->pieces[source].side);
        qp_stall_note_fight(state, state->pieces[victim].side);
    }
    if (lost > 0) {
        fire(run, QP_ON_DEALT_DAMAGE, source, victim, &lost, cause);
        fire(run, QP_ON_TOOK_DAMAGE, victim, source, &lost, cause);
    }
    if (*hp == 0 && qp_is_unit(state, victim))
        die(run, victim, source, cause);
}

static void strike(QpRun *run, int striker, int victim, const char *const *cause)
{
    QpState *state = run->state;
    if (qp_is_unit(state, striker) && qp_is_unit(state, victim)) {
        int attack = qp_stat(state, striker, QP_STAT_ATTACK);
        qp_events_add(run->events, (QpEvent){QP_EVENT_STRUCK, striker, state->pieces[striker].at,
                                             state->pieces[victim].at, attack});
        qp_tactics_damage(
            run, striker, victim,
            MIN(attack - qp_ground_record(state, state->pieces[victim].at)->defence, QP_MAX_STAT),
            cause);
    }
}

static void counter(QpRun *run, int defender, int attacker)
{
    const QpState *state = run->state;
    int rule = qp_battle(state)->options->counters;

    if (rule == QP_COUNTERS_NEVER || !qp_is_unit(state, defender) || !qp_is_unit(state, attacker) ||
        qp_is_ally(state, defender, state->pieces[attacker].side) ||
        qp_stat(state, defender, QP_STAT_STUN) > 0 || qp_stat(state, defender, QP_STAT_ATTACK) == 0)
        return;
    if (rule == QP_COUNTERS_ALWAYS ||
        qp_tactics_in_range(state, defender, state->pieces[attacker].at))
        strike(run, defender, attacker, counter_tags);
}

void qp_tactics_fight(QpRun *run, int attacker, int defender)
{
    const QpState *state = run->state;

    fire(run, QP_ON_TARGETED, defender, attacker, NULL, qp_tactics_attack_tags);
    bool counters_first =
        qp_stat(state, defender, QP_STAT_INITIATIVE) > qp_stat(state, attacker, QP_STAT_INITIATIVE);
    if (counters_first)
        counter(run, defender, attacker);
    for (int left = MIN(qp_stat(state, attacker, QP_STAT_STRIKES), MOST_STRIKES); left > 0; left--)
        strike(run, attacker, defender, qp_tactics_attack_tags);
    if (!counters_first)
        counter(run, defender, attacker);
}
