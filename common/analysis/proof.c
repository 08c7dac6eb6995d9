#include "analysis/proof.h"

#include "analysis/balance.h"
#include "analysis/computer.h"
#include "analysis/solutions.h"
#include "analysis/solve.h"
#include "analysis/unwinnable.h"
#include "base/i18n.h"

/* What the recorded solutions, and then the search, have shown. */
typedef struct {
    QpSolutionTally tally;
    QpStanding standing;
    QpStrength opponent; /* that the last `against` names */
    bool wins_with_own_seed;
} Evidence;

/* A win without `against` may still be one against the normal computer, if that matters. */
static void check_replies(const QpSolution *solution, QpReplay *replay, QpReview review,
                          QpBudget budget, Evidence *evidence, QpProblems *problems)
{
    const QpSetup *setup = replay->start->setup;
    bool is_named = solution->against != QP_UNSET;
    bool matters = qp_setup_has_computer_side(setup) &&
                   (review.seconds_to_solve > 0 || qp_level_heading(setup->level)->par > 0);

    if ((review.advises || review.seconds_to_solve > 0) && (is_named || matters))
        evidence->tally.unchecked += !qp_replay_check_replies(replay, solution, budget, problems);
    evidence->tally.scripted += !is_named || replay->is_refuted;
    if (is_named)
        evidence->opponent = (QpStrength)solution->against;
}

static Evidence replay_solutions(const QpSetup *setup, QpReview review, QpProblems *problems)
{
    const QpLevel *level = setup->level;
    Evidence evidence = {{qp_level_count(level, QP_SECTION_SOLUTIONS)},
                         .opponent = QP_STRENGTH_NORMAL};
    QpBudget budget = review.seconds_for_replies > 0
                          ? qp_budget_of(review.seconds_for_replies, review.cancellable)
                          : qp_budget_until_cancelled(review.cancellable);

    for (guint i = 0; i < evidence.tally.replayed; i++) {
        const QpSolution *solution = qp_as_solution(qp_level_get(level, QP_SECTION_SOLUTIONS, i));
        g_autoptr(QpReplay) replay = qp_replay_new(setup, solution, problems);
        if (replay->wins && setup->n_sides > 1)
            check_replies(solution, replay, review, budget, &evidence, problems);
        qp_standing_add(&evidence.standing, replay);
        evidence.tally.won += replay->wins;
        evidence.wins_with_own_seed |=
            replay->wins && replay->start->seed == qp_level_heading(level)->seed;
    }
    return evidence;
}

static QpVerdict search(const QpSetup *setup, QpReview review, Evidence *evidence,
                        QpProblems *problems)
{
    const QpHeading *heading = qp_level_heading(setup->level);
    QpQuest quest = {qp_budget_of(review.seconds_to_solve, review.cancellable),
                     .opponent = evidence->opponent};
    g_autoptr(QpState) start = qp_state_new(setup, heading->seed);
    g_autoptr(GArray) actions = qp_actions_new();
    QpVerdict verdict = qp_solve(start, quest, actions);
    char time[G_ASCII_DTOSTR_BUF_SIZE];

    g_ascii_formatd(time, sizeof time, "%g", review.seconds_to_solve);
    if (verdict == QP_VERDICT_UNKNOWN && setup->n_sides > 1) {
        qp_problems_add(problems, QP_CHECK_UNSOLVED, heading->record.line,
                        _("no win against the %s computer was found in %s s"),
                        qp_strength_keywords[quest.opponent], time);
    } else if (verdict == QP_VERDICT_UNKNOWN) {
        qp_problems_add(problems, QP_CHECK_UNSOLVED, heading->record.line,
                        _("no solution was found in %s s"), time);
    } else if (verdict == QP_VERDICT_SOLVED) {
        g_autoptr(QpState) end = qp_state_after(start, actions);
        qp_standing_add(&evidence->standing, &(QpReplay){start, end, actions, .wins = true});
        evidence->tally.found = 1;
    }
    return verdict;
}

static void check_par(const QpSetup *setup, const Evidence *evidence, QpProblems *problems)
{
    const QpHeading *heading = qp_level_heading(setup->level);
    QpStanding standing = evidence->standing;

    if (heading->par == 0)
        return;
    if (standing.n_winning == 0)
        qp_problems_add_for(
            problems, QP_CHECK_UNMET_PAR, &heading->record,
            evidence->tally.won > 0
                ? _("the par is %d, but no recorded solution wins against the computer")
                : _("the par is %d, but no recorded solution wins"),
            heading->par);
    else if (!qp_score_meets(setup->ruleset, standing.best, heading->par))
        qp_problems_add_for(
            problems, QP_CHECK_UNMET_PAR, &heading->record,
            evidence->tally.found > 0
                ? _("the par is %d, but the solution that the search found makes %.0f")
                : _("the par is %d, but the best recorded solution makes %.0f"),
            heading->par, (double)standing.best);
}

static void check_recordings(const QpSetup *setup, QpSolutionTally tally, QpProblems *problems)
{
    if (tally.replayed == 0)
        qp_problems_add(problems, QP_CHECK_NO_SOLUTION, qp_level_heading(setup->level)->record.line,
                        _("no recorded solution shows that the level can be won"));
    else if (qp_setup_has_computer_side(setup) && tally.won > 0 && tally.won == tally.scripted)
        qp_problems_add_for(
            problems, QP_CHECK_SCRIPTED_ONLY, qp_level_get(setup->level, QP_SECTION_SOLUTIONS, 0),
            _("the level is won only against scripted replies, not against the computer"));
}

QpSolutionTally qp_check_proof(const QpSetup *setup, QpReview review, QpProblems *problems)
{
    Evidence evidence = replay_solutions(setup, review, problems);
    bool searches = review.seconds_to_solve > 0;
    bool is_unwinnable = false;
    if (setup->is_endless)
        return evidence.tally;

    if (searches && evidence.standing.n_winning == 0)
        is_unwinnable = search(setup, review, &evidence, problems) == QP_VERDICT_UNSOLVABLE;
    else if (review.advises && !evidence.wins_with_own_seed)
        is_unwinnable = qp_is_proved_unwinnable(setup);

    if (is_unwinnable)
        qp_problems_add(problems, QP_CHECK_UNSOLVABLE, qp_level_heading(setup->level)->record.line,
                        _("the level cannot be won"));
    else if (review.advises && !searches)
        check_recordings(setup, evidence.tally, problems);
    if (review.advises)
        check_par(setup, &evidence, problems);
    return evidence.tally;
}

void qp_check_win_rate(const QpSetup *setup, GCancellable *cancellable, QpProblems *problems)
{
    const QpHeading *heading = qp_level_heading(setup->level);
    if (!qp_level_expects_win_rate(setup->level) || !qp_computer_plays(setup))
        return;

    g_autoptr(QpBalance) balance =
        qp_balance_simulate(setup, (QpTrials){QP_USUAL_GAMES, heading->seed, QP_STRENGTH_NORMAL,
                                              .cancellable = cancellable});
    if (balance == NULL || qp_balance_compare(balance, heading) != QP_EXPECTATION_MISSED)
        return;

    QpRate rate = qp_balance_rate(balance, balance->wins[0]);
    const char *side = qp_named_label(&qp_setup_side(setup, 0)->named);
    if (balance->n_unfinished == 0)
        qp_problems_add_for(problems, QP_CHECK_WIN_RATE, &heading->record,
                            _("%s wins %.0f%% of %u simulated games (%.0f to %.0f%%), but the "
                              "level expects %d to %d%%"),
                            side, 100 * rate.value, balance->n_games, 100 * rate.low,
                            100 * rate.high, heading->min_win_rate, heading->max_win_rate);
    else
        qp_problems_add_for(problems, QP_CHECK_WIN_RATE, &heading->record,
                            _("%s wins %.0f to %.0f%% of %u simulated games, however the %u "
                              "unfinished would end, but the level expects %d to %d%%"),
                            side, 100 * rate.low, 100 * rate.high, balance->n_games,
                            balance->n_unfinished, heading->min_win_rate, heading->max_win_rate);
}
