#include "analysis/proof.h"

#include "analysis/balance.h"
#include "analysis/computer.h"
#include "analysis/solutions.h"
#include "analysis/solve.h"
#include "base/i18n.h"

static bool has_computer_side(const QpSetup *setup)
{
    for (int side = 1; side < setup->n_sides; side++) {
        if (qp_setup_side(setup, side)->control == QP_CONTROL_COMPUTER)
            return true;
    }
    return false;
}

/* Whether the replies in a winning solution are those of today's computer. */
static bool is_current(const QpSolution *solution, const QpReplay *replay, QpProblems *problems)
{
    const QpSetup *setup = replay->start->setup;
    QpStrength strength =
        solution->against != QP_UNSET ? (QpStrength)solution->against : QP_STRENGTH_NORMAL;
    guint n_agreed = qp_computer_count_agreed(replay->start, replay->actions, strength);

    if (n_agreed < replay->actions->len && solution->against != QP_UNSET) {
        g_autoptr(GString) reply = g_string_new(NULL);
        setup->ruleset->format(setup, g_array_index(replay->actions, QpAction, n_agreed), reply);
        qp_problems_add_for(problems, QP_CHECK_STALE_SOLUTION, &solution->record,
                            _("the %s computer no longer plays action %u of this solution, \"%s\""),
                            qp_strength_keywords[strength], n_agreed + 1, reply->str);
    }
    return n_agreed == replay->actions->len;
}

static bool search(const QpSetup *setup, double seconds, QpStrength opponent, QpProblems *problems)
{
    const QpHeading *heading = qp_level_heading(setup->level);
    g_autoptr(QpState) start = qp_state_new(setup, heading->seed);
    g_autoptr(GArray) actions = qp_actions_new();
    QpVerdict verdict =
        qp_solve(start, (QpQuest){qp_budget_of(seconds, NULL), .opponent = opponent}, actions);
    char time[G_ASCII_DTOSTR_BUF_SIZE];

    g_ascii_formatd(time, sizeof time, "%g", seconds);
    if (verdict == QP_VERDICT_UNSOLVABLE)
        qp_problems_add(problems, QP_CHECK_UNSOLVABLE, heading->record.line,
                        _("the level cannot be won"));
    else if (verdict == QP_VERDICT_UNKNOWN && setup->n_sides > 1)
        qp_problems_add(problems, QP_CHECK_UNSOLVED, heading->record.line,
                        _("no win against the %s computer was found in %s s"),
                        qp_strength_keywords[opponent], time);
    else if (verdict == QP_VERDICT_UNKNOWN)
        qp_problems_add(problems, QP_CHECK_UNSOLVED, heading->record.line,
                        _("no solution was found in %s s"), time);
    return verdict == QP_VERDICT_SOLVED;
}

static void check_par(const QpSetup *setup, QpStanding standing, QpProblems *problems)
{
    const QpHeading *heading = qp_level_heading(setup->level);

    if (heading->par > 0 && standing.n_winning > 0 &&
        !qp_score_meets(setup->ruleset, standing.best, heading->par))
        qp_problems_add_for(problems, QP_CHECK_UNMET_PAR, &heading->record,
                            _("the par is %d, but the best recorded solution makes %.0f"),
                            heading->par, (double)standing.best);
}

QpSolutionTally qp_check_proof(const QpSetup *setup, QpReview review, QpProblems *problems)
{
    const QpLevel *level = setup->level;
    QpSolutionTally tally = {0};
    QpStanding standing = {0};
    bool meets_computer = has_computer_side(setup);
    bool is_proved = setup->is_endless;
    QpStrength opponent = QP_STRENGTH_NORMAL;

    for (; tally.replayed < qp_level_count(level, QP_SECTION_SOLUTIONS); tally.replayed++) {
        const QpSolution *solution =
            qp_as_solution(qp_level_get(level, QP_SECTION_SOLUTIONS, tally.replayed));
        g_autoptr(QpReplay) replay = qp_replay_new(setup, solution, problems);
        qp_standing_add(&standing, replay);
        if (!replay->wins)
            continue;
        tally.won++;
        tally.scripted += setup->n_sides > 1 && solution->against == QP_UNSET;
        opponent = solution->against != QP_UNSET ? (QpStrength)solution->against : opponent;
        if (review.seconds_to_solve > 0)
            is_proved |= !meets_computer || is_current(solution, replay, problems);
    }

    if (review.advises)
        check_par(setup, standing, problems);
    if (review.seconds_to_solve > 0) {
        tally.found = !is_proved && search(setup, review.seconds_to_solve, opponent, problems);
    } else if (review.advises && tally.replayed == 0 && !setup->is_endless) {
        qp_problems_add(problems, QP_CHECK_NO_SOLUTION, qp_level_heading(level)->record.line,
                        _("no recorded solution shows that the level can be won"));
    } else if (review.advises && meets_computer && tally.won > 0 && tally.won == tally.scripted) {
        qp_problems_add_for(
            problems, QP_CHECK_SCRIPTED_ONLY, qp_level_get(level, QP_SECTION_SOLUTIONS, 0),
            _("the level is won only against scripted replies, not against the computer"));
    }
    return tally;
}

void qp_check_win_rate(const QpSetup *setup, GCancellable *cancellable, QpProblems *problems)
{
    const QpHeading *heading = qp_level_heading(setup->level);
    if (!qp_level_expects_win_rate(setup->level) || !qp_computer_plays(setup))
        return;

    g_autoptr(QpBalance) balance =
        qp_balance_simulate(setup, (QpTrials){QP_USUAL_GAMES, heading->seed, QP_STRENGTH_NORMAL,
                                              .cancellable = cancellable});
    if (balance == NULL)
        return;

    QpRate rate = qp_rate_of(balance->wins[0], balance->n_games);
    if (!qp_balance_is_as_expected(balance, heading))
        qp_problems_add_for(problems, QP_CHECK_WIN_RATE, &heading->record,
                            _("%s wins %.0f%% of %u simulated games (%.0f to %.0f%%), but the "
                              "level expects %d to %d%%"),
                            qp_named_label(&qp_setup_side(setup, 0)->named), 100 * rate.value,
                            balance->n_games, 100 * rate.low, 100 * rate.high,
                            heading->min_win_rate, heading->max_win_rate);
}
