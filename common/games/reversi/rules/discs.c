/* Placing and flipping discs, the damage that follows, and what skills' effects mean here. */
#include "games/reversi/rules/private.h"

#include "base/limits.h"

#include <string.h>

static const char *const attack_tags[] = {"strike", "attack", NULL};
static const char *const combo_tags[] = {"strike", "combo", NULL};

/* A closed run: the side's own disc at its far end, and the enemy next to that. */
typedef struct {
    int closer, last;
} Run;

static guint8 *square_of(const QpState *state, int disc)
{
    return &qp_duel(state)
                ->squares[qp_lattice_square(&qp_arena(state)->lattice, state->pieces[disc].at)];
}

static int disc_on(const QpState *state, int square)
{
    return qp_state_piece_at(state, qp_lattice_cell(&qp_arena(state)->lattice, square));
}

void qp_reversi_set_hp(QpState *state, int side, int hp)
{
    qp_duel(state)->hp[side] = hp;
    if (!qp_arena(state)->has_bodies)
        return;
    qp_body_of_side(state, side)->stats[QP_STAT_HP] = hp;
    qp_body_of_side(state, side)->stats[QP_STAT_MAX_HP] = qp_setup_side(state->setup, side)->hp;
}

void qp_reversi_enrol(QpState *state, int disc)
{
    int side = state->pieces[disc].side;

    *square_of(state, disc) = (guint8)side;
    qp_duel(state)->discs[side]++;
    if (!qp_arena(state)->has_bodies)
        return;
    if (state->pieces[disc].card >= 0)
        qp_body_init(state, disc, NULL);
    else
        memset(qp_body(state, disc), 0, qp_body_size(state->setup));
}

static void fire(QpRun *run, QpTrigger trigger, int disc, int other)
{
    if (run->state->setup->skills->n_skills > 0)
        qp_skills_fire(run, trigger, qp_occasion_of(run->state, disc, other));
}

static void turn_over(QpRun *run, int disc, int side, bool joins)
{
    QpPiece *piece = &run->state->pieces[disc];
    if (piece->side == side)
        return;

    qp_duel(run->state)->discs[piece->side]--;
    piece->side = side;
    piece->card = -1;
    qp_reversi_enrol(run->state, disc);
    qp_events_add(run->events,
                  (QpEvent){QP_EVENT_FLIPPED, disc, piece->at, piece->at, side, .joins = joins});
}

/* Once a side is at 0 the game is decided, and nothing changes that. */
static void change_hp(QpRun *run, int side, int change, QpCell at, int source)
{
    QpState *state = run->state;
    const int *hp = qp_duel(state)->hp;
    if (hp[0] == 0 || hp[1] == 0)
        return;

    change = MIN(change, qp_setup_side(state->setup, side)->hp - hp[side]);
    qp_reversi_set_hp(state, side, MAX(hp[side] + change, 0));
    if (change != 0)
        qp_events_add(run->events,
                      (QpEvent){change < 0 ? QP_EVENT_DAMAGED : QP_EVENT_HEALED, -1, at, at,
                                ABS(change), side,
                                .dealer = source >= 0 ? state->pieces[source].card : -1,
                                qp_run_skill(run)});
}

/* `source` is a disc or -1. */
static void hurt(QpRun *run, int source, int side, int amount, QpCell at, const char *const *cause)
{
    bool is_dealt = source >= 0 && run->state->pieces[source].side != side &&
                    run->state->setup->skills->n_skills > 0;
    QpOccasion occasion = is_dealt ? qp_occasion_of(run->state, source, -1) : (QpOccasion){0};

    occasion.damage = &amount;
    occasion.cause = cause;
    if (is_dealt && amount > 0)
        qp_skills_fire(run, QP_ON_DEALING_DAMAGE, occasion);
    if (amount > 0)
        change_hp(run, side, -amount, at, source);
    if (is_dealt && amount > 0)
        qp_skills_fire(run, QP_ON_DEALT_DAMAGE, occasion);
}

/* Fills `runs` and `flips`, clockwise from east, and returns the number of runs. */
static int find_runs(const QpState *state, QpCell at, Run *runs, GArray *flips)
{
    const QpLattice *lattice = &qp_arena(state)->lattice;
    int square = qp_lattice_square(lattice, at);
    int count = 0;

    for (const int *ray = lattice->rays; ray < lattice->rays + lattice->n_rays; ray++) {
        int length = qp_lattice_run(qp_duel(state)->squares, square, *ray, state->turn);
        for (int i = 1; i <= length; i++)
            g_array_append_vals(flips, (int[]){disc_on(state, square + i * *ray)}, 1);
        if (length > 0)
            runs[count++] = (Run){disc_on(state, square + (length + 1) * *ray),
                                  g_array_index(flips, int, flips->len - 1)};
    }
    return count;
}

static void strike(QpRun *run, int disc, guint n_flips, const Run *runs, int n_runs)
{
    const QpState *state = run->state;
    QpCell at = state->pieces[disc].at;
    int enemy = 1 - state->turn;
    gint64 percent =
        100 + (gint64)qp_level_heading(state->setup->level)->flip_bonus * (n_flips - 1);
    gint64 attack = qp_stat(state, disc, QP_STAT_ATTACK) * percent / 100;

    hurt(run, disc, enemy, (int)MIN(attack, QP_MAX_STAT), at, attack_tags);
    for (int i = 0; i < n_runs; i++) {
        QpCell end = state->pieces[runs[i].closer].at;
        int combo = qp_stat(state, runs[i].closer, QP_STAT_COMBO);
        if (combo == 0 || state->pieces[runs[i].closer].side == enemy)
            continue;
        qp_events_add(run->events, (QpEvent){QP_EVENT_COMBO, runs[i].closer, at, end, combo});
        hurt(run, runs[i].closer, enemy, combo, end, combo_tags);
    }
}

/* Skills fire before the flips, while their `other` is still an enemy. */
void qp_reversi_place(QpRun *run, QpCell at, int card)
{
    QpState *state = run->state;
    g_autoptr(GArray) flips = g_array_new(FALSE, FALSE, sizeof(int));
    Run runs[QP_MOST_RAYS];
    int n_runs = find_runs(state, at, runs, flips);
    int disc = qp_state_add_piece(state, (QpPiece){QP_PIECE_DISC, at, state->turn, card});

    qp_reversi_enrol(state, disc);
    qp_events_add(run->events, (QpEvent){QP_EVENT_SET_DOWN, disc, at, at, card, state->turn});
    if (state->setup->skills->n_skills > 0) {
        fire(run, QP_ON_PLACED, disc, g_array_index(flips, int, 0));
        for (int i = 0; i < n_runs; i++)
            fire(run, QP_ON_COMBO, runs[i].closer, runs[i].last);
        qp_pieces_sort(state, flips);
        for (guint i = 0; i < flips->len; i++) {
            if (state->pieces[g_array_index(flips, int, i)].side != state->turn)
                fire(run, QP_ON_FLIPPED, g_array_index(flips, int, i), disc);
        }
    }
    for (guint i = 0; i < flips->len; i++)
        turn_over(run, g_array_index(flips, int, i), state->turn, i > 0);
    if (qp_arena(state)->has_bodies && qp_arena(state)->has_hp)
        strike(run, disc, flips->len, runs, n_runs);
}

static void damage(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    const QpPiece *piece = &run->state->pieces[target];
    hurt(run, occasion->self, piece->side, qp_rule_amount(run->state, rule, occasion, target),
         piece->at, (const char *const *)occasion->skill->tags);
}

static void heal(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    const QpPiece *piece = &run->state->pieces[target];
    change_hp(run, piece->side, MAX(qp_rule_amount(run->state, rule, occasion, target), 0),
              piece->at, -1);
}

static void draw(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    QpState *state = run->state;
    qp_holding_draw_some(qp_reversi_holding(state, occasion->side),
                         &qp_arena(state)->decks[occasion->side], &state->random,
                         qp_rule_amount(state, rule, occasion, target));
}

/* A disc has no owner but its side, so there is no going back to one. */
static void convert(QpRun *run, const QpRule *rule, const QpOccasion *occasion, int target)
{
    if (rule->clause->choice == QP_TO_OWNER || run->state->pieces[target].side == occasion->side)
        return;
    fire(run, QP_ON_FLIPPED, target, occasion->self);
    turn_over(run, target, occasion->side, false);
}

const QpSkillHost qp_reversi_host = {{
    [QP_EFFECT_DAMAGE] = damage,
    [QP_EFFECT_HEAL] = heal,
    [QP_EFFECT_DRAW] = draw,
    [QP_EFFECT_CONVERT] = convert,
}};
