/* Places and flips discs, deals the damage that follows, and applies the effects of skills. */
#include "games/reversi/rules/private.h"

#include "base/limits.h"
#include "games/reversi/pieces.h"

#include <string.h>

static const char *const attack_tags[] = {"strike", "attack", NULL};
static const char *const combo_tags[] = {"strike", "combo", NULL};

/*
 * A row of enemy discs that a move flips. `closer` is the mover's own disc at its far end, and
 * `last` is the enemy disc next to that.
 */
typedef struct {
    int closer, last;
} Flank;

static guint8 *square_of(const QpState *state, int disc)
{
    return &qp_reversi_state(state)->squares[qp_mailbox_square(&qp_reversi_setup(state)->mailbox,
                                                               state->pieces[disc].at)];
}

static int disc_on(const QpState *state, int square)
{
    return qp_state_piece_at(state, qp_mailbox_cell(&qp_reversi_setup(state)->mailbox, square));
}

void qp_reversi_set_hp(QpState *state, int side, int hp)
{
    qp_reversi_state(state)->hp[side] = hp;
    if (!qp_reversi_setup(state)->has_unit_states)
        return;
    qp_side_unit_state(state, side)->stats[QP_STAT_HP] = hp;
    qp_side_unit_state(state, side)->stats[QP_STAT_MAX_HP] = qp_setup_side(state->setup, side)->hp;
}

void qp_reversi_register_disc(QpState *state, int disc)
{
    int side = state->pieces[disc].side;

    *square_of(state, disc) = (guint8)side;
    qp_reversi_state(state)->discs[side]++;
    if (!qp_reversi_setup(state)->has_unit_states)
        return;
    if (state->pieces[disc].card >= 0)
        qp_unit_state_init(state, disc, NULL);
    else
        memset(qp_unit_state(state, disc), 0, qp_unit_state_size(state->setup));
}

static void fire(QpSkillRunner *runner, QpTrigger trigger, int disc, int other)
{
    if (runner->state->setup->skills->n_skills > 0)
        qp_skills_fire(runner, trigger, qp_trigger_context_of(runner->state, disc, other));
}

static void flip(QpSkillRunner *runner, int disc, int side, bool is_simultaneous)
{
    QpPiece *piece = &runner->state->pieces[disc];
    if (piece->side == side)
        return;

    qp_reversi_state(runner->state)->discs[piece->side]--;
    piece->side = side;
    piece->card = -1;
    qp_reversi_register_disc(runner->state, disc);
    qp_events_add(runner->events, (QpEvent){QP_EVENT_FLIPPED, disc, piece->at,
                                            .is_simultaneous = is_simultaneous, .new_side = side});
}

/*
 * Damages or heals a side. Once either side has 0 HP the match is decided, and this does nothing.
 */
static void change_hp(QpSkillRunner *runner, int side, int change, QpCell at, int source)
{
    QpState *state = runner->state;
    const int *hp = qp_reversi_state(state)->hp;
    if (hp[0] == 0 || hp[1] == 0)
        return;

    change = MIN(change, qp_setup_side(state->setup, side)->hp - hp[side]);
    qp_reversi_set_hp(state, side, MAX(hp[side] + change, 0));
    if (change > 0)
        qp_events_add(runner->events,
                      (QpEvent){QP_EVENT_HEALED, -1, at, .healing = {change, side}});
    if (change < 0) {
        int card = source >= 0 ? state->pieces[source].card : -1;
        int skill = qp_skill_runner_current_skill(runner);
        qp_events_add(runner->events, (QpEvent){QP_EVENT_DAMAGED, -1, at,
                                                .damage = {-change, side, at, card, skill}});
    }
}

/* Damages a side, and fires the damage skills of the disc `source`, which may be -1. */
static void hurt(QpSkillRunner *runner, int source, int side, int amount, QpCell at,
                 const char *const *cause)
{
    bool is_dealt = source >= 0 && runner->state->pieces[source].side != side &&
                    runner->state->setup->skills->n_skills > 0;
    QpTriggerContext context =
        is_dealt ? qp_trigger_context_of(runner->state, source, -1) : (QpTriggerContext){0};

    context.damage = &amount;
    context.cause = cause;
    if (is_dealt && amount > 0)
        qp_skills_fire(runner, QP_ON_DEALING_DAMAGE, context);
    if (amount > 0)
        change_hp(runner, side, -amount, at, source);
    if (is_dealt && amount > 0)
        qp_skills_fire(runner, QP_ON_DEALT_DAMAGE, context);
}

/* Fills `flanks` and `flips` for a move, clockwise from east. Returns the number of flanks. */
static int find_flanks(const QpState *state, QpCell at, Flank *flanks, GArray *flips)
{
    const QpMailbox *mailbox = &qp_reversi_setup(state)->mailbox;
    int square = qp_mailbox_square(mailbox, at);
    int count = 0;

    for (const int *ray = mailbox->rays; ray < mailbox->rays + mailbox->n_rays; ray++) {
        int length =
            qp_mailbox_count_flanked(qp_reversi_state(state)->squares, square, *ray, state->turn);
        for (int i = 1; i <= length; i++)
            g_array_append_vals(flips, (int[]){disc_on(state, square + i * *ray)}, 1);
        if (length > 0)
            flanks[count++] = (Flank){disc_on(state, square + (length + 1) * *ray),
                                      g_array_index(flips, int, flips->len - 1)};
    }
    return count;
}

static void strike(QpSkillRunner *runner, int disc, guint n_flips, const Flank *flanks,
                   int n_flanks)
{
    const QpState *state = runner->state;
    QpCell at = state->pieces[disc].at;
    int enemy = 1 - state->turn;
    gint64 percent =
        100 + (gint64)qp_level_attributes(state->setup->level)->flip_bonus * (n_flips - 1);
    gint64 attack = qp_stat(state, disc, QP_STAT_ATTACK) * percent / 100;

    hurt(runner, disc, enemy, (int)MIN(attack, QP_MAX_STAT), at, attack_tags);
    for (int i = 0; i < n_flanks; i++) {
        QpCell end = state->pieces[flanks[i].closer].at;
        int combo = qp_stat(state, flanks[i].closer, QP_STAT_COMBO);
        if (combo == 0 || state->pieces[flanks[i].closer].side == enemy)
            continue;
        qp_events_add(runner->events,
                      (QpEvent){QP_EVENT_COMBO, flanks[i].closer, end, .combo = {at, combo}});
        hurt(runner, flanks[i].closer, enemy, combo, end, combo_tags);
    }
}

/* Skills fire before the discs flip, so that their `other` is still an enemy. */
void qp_reversi_place(QpSkillRunner *runner, QpCell at, int card)
{
    QpState *state = runner->state;
    g_autoptr(GArray) flips = g_array_new(FALSE, FALSE, sizeof(int));
    Flank flanks[QP_MAX_RAYS];
    int n_flanks = find_flanks(state, at, flanks, flips);
    int disc = qp_state_add_piece(state, (QpPiece){&qp_disc_piece, at, state->turn, card});

    qp_reversi_register_disc(state, disc);
    qp_events_add(runner->events,
                  (QpEvent){QP_EVENT_PLACED, disc, at, .placement = {state->turn, card}});
    if (state->setup->skills->n_skills > 0) {
        fire(runner, QP_ON_PLACED, disc, g_array_index(flips, int, 0));
        for (int i = 0; i < n_flanks; i++)
            fire(runner, QP_ON_COMBO, flanks[i].closer, flanks[i].last);
        qp_pieces_sort(state, flips);
        for (guint i = 0; i < flips->len; i++) {
            if (state->pieces[g_array_index(flips, int, i)].side != state->turn)
                fire(runner, QP_ON_FLIPPED, g_array_index(flips, int, i), disc);
        }
    }
    for (guint i = 0; i < flips->len; i++)
        flip(runner, g_array_index(flips, int, i), state->turn, i > 0);
    if (qp_reversi_setup(state)->has_unit_states && qp_reversi_setup(state)->has_hp)
        strike(runner, disc, flips->len, flanks, n_flanks);
}

static void damage(QpSkillRunner *runner, const QpCompiledClause *compiled,
                   const QpTriggerContext *context, int target)
{
    const QpPiece *piece = &runner->state->pieces[target];
    hurt(runner, context->self, piece->side,
         qp_clause_evaluate_amount(runner->state, compiled, context, target), piece->at,
         (const char *const *)context->skill->tags);
}

static void heal(QpSkillRunner *runner, const QpCompiledClause *compiled,
                 const QpTriggerContext *context, int target)
{
    const QpPiece *piece = &runner->state->pieces[target];
    change_hp(runner, piece->side,
              MAX(qp_clause_evaluate_amount(runner->state, compiled, context, target), 0),
              piece->at, -1);
}

static void draw(QpSkillRunner *runner, const QpCompiledClause *compiled,
                 const QpTriggerContext *context, int target)
{
    QpState *state = runner->state;
    qp_deck_state_draw(qp_reversi_deck_state(state, context->side),
                       &qp_reversi_setup(state)->decks[context->side], &state->random,
                       qp_clause_evaluate_amount(state, compiled, context, target));
}

/* Flips a disc. A disc has no original owner, so converting it back to one does nothing. */
static void convert(QpSkillRunner *runner, const QpCompiledClause *compiled,
                    const QpTriggerContext *context, int target)
{
    if (compiled->clause->choice == QP_TO_OWNER ||
        runner->state->pieces[target].side == context->side)
        return;
    fire(runner, QP_ON_FLIPPED, target, context->self);
    flip(runner, target, context->side, false);
}

const QpEffectTable qp_reversi_effect_table = {{
    [QP_EFFECT_DAMAGE] = damage,
    [QP_EFFECT_HEAL] = heal,
    [QP_EFFECT_DRAW] = draw,
    [QP_EFFECT_CONVERT] = convert,
}};
