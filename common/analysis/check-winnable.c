#include "analysis/check-winnable.h"

#include "analysis/balance.h"
#include "analysis/computer.h"
#include "analysis/solutions.h"
#include "analysis/solve.h"
#include "analysis/unwinnable-proofs.h"
#include "base/i18n.h"

/* What the recorded solutions, and then the search, have shown. */
typedef struct {
    QpSolutionTally tally;
    QpStanding standing;
    QpStrength opponent; /* that the last `against` names */
    bool wins_with_own_seed;
    bool beats_computer_with_own_seed;
    bool is_over_limit;
} Evidence;

/* Goes through the solutions of one level. */
typedef struct {
    const QpSetup *setup;
    QpReview review;
    QpBudget budget;    /* for comparing replies */
    GHashTable *agreed; /* the games whose replies are the computer's, to compare each only once */
    Evidence evidence;
} Replayer;

/* Returns false if there was no time to decide. */
static bool compare_replies(Replayer *self, const QpSolution *solution, QpReplay *replay,
                            QpProblems *problems)
{
    g_autofree char *game = g_strdup_printf("%u %d %s", replay->start->seed, solution->against,
                                            replay->actions->len > 0 ? solution->record.text : "");
    if (g_hash_table_contains(self->agreed, game))
        return true;

    QpReplayLimit *limit = self->review.replay_limit;
    bool is_timed = !qp_replay_limit_take_untimed(limit, replay->actions->len);
    QpReplayTimer timer = qp_replay_timer_start(limit);
    bool is_decided =
        qp_replay_check_replies(replay, solution, self->budget, is_timed ? &timer : NULL, problems);
    if (is_timed)
        qp_replay_timer_stop(&timer);
    replay->is_over_limit = !is_decided && timer.is_over;
    if (is_decided && !replay->is_refuted)
        g_hash_table_add(self->agreed, g_steal_pointer(&game));
    return is_decided;
}

/* A win without `against` may still be one against the normal computer, if that matters. */
static void check_replies(Replayer *self, const QpSolution *solution, QpReplay *replay,
                          QpProblems *problems)
{
    bool searches = self->review.seconds_to_solve > 0;
    bool matters = qp_setup_has_computer_side(self->setup) &&
                   (searches || qp_level_heading(self->setup->level)->par > 0);

    if (replay->wins && self->setup->n_sides > 1 && (self->review.advises || searches) &&
        (solution->against != QP_UNSET || matters))
        self->evidence.tally.unchecked += !compare_replies(self, solution, replay, problems);
}

/* Returns false if the replay limit is passed. */
static bool replay_solution(Replayer *self, const QpSolution *solution, QpProblems *problems)
{
    Evidence *evidence = &self->evidence;
    QpReplayLimit *limit = self->review.replay_limit;
    bool is_named = solution->against != QP_UNSET;
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpReplay) recorded = qp_replay_new_limited(self->setup, solution, limit, problems);
    if (recorded->is_over_limit)
        return false;

    g_autoptr(QpReplay) again = qp_replay_again_on_level_seed(recorded, solution, limit);
    const QpReplay *as_played = again != NULL ? again : recorded;
    check_replies(self, solution, recorded, problems);
    if (again != NULL)
        check_replies(self, solution, again, ignored);
    if (recorded->is_over_limit || as_played->is_over_limit) {
        qp_problems_add_replay_limit(problems, solution);
        return false;
    }

    if (recorded->wins && self->setup->n_sides > 1) {
        evidence->tally.scripted += !is_named || recorded->is_refuted;
        evidence->opponent = is_named ? (QpStrength)solution->against : evidence->opponent;
    }
    evidence->tally.won += recorded->wins;
    qp_standing_add(&evidence->standing, as_played);
    evidence->wins_with_own_seed |= as_played->wins;
    evidence->beats_computer_with_own_seed |= as_played->wins && is_named && !as_played->is_refuted;
    return true;
}

static Evidence replay_solutions(const QpSetup *setup, QpReview review, QpProblems *problems)
{
    const QpLevel *level = setup->level;
    g_autoptr(GHashTable) agreed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    QpBudget budget = review.seconds_for_replies > 0
                          ? qp_budget_of(review.seconds_for_replies, review.cancellable)
                          : qp_budget_until_cancelled(review.cancellable);
    Replayer self = {setup, review, budget, agreed, {.opponent = QP_STRENGTH_NORMAL}};

    self.evidence.tally.replayed = qp_level_count(level, QP_SECTION_SOLUTIONS);
    qp_replay_limit_add_level(review.replay_limit, level);
    for (guint i = 0; i < self.evidence.tally.replayed && !self.evidence.is_over_limit; i++)
        self.evidence.is_over_limit = !replay_solution(
            &self, qp_as_solution(qp_level_get(level, QP_SECTION_SOLUTIONS, i)), problems);
    return self.evidence;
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
            evidence->wins_with_own_seed
                ? _("the par is %d, but no recorded solution wins against the computer")
            : evidence->tally.won > 0
                ? _("the par is %d, but no recorded solution wins with the level's seed")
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

static void check_recordings(const QpSetup *setup, const Evidence *evidence, QpProblems *problems)
{
    const QpHeading *heading = qp_level_heading(setup->level);

    if (evidence->tally.replayed == 0)
        qp_problems_add(problems, QP_CHECK_NO_SOLUTION, heading->record.line,
                        _("no recorded solution shows that the level can be won"));
    else if (evidence->tally.won > 0 && !evidence->wins_with_own_seed)
        qp_problems_add(problems, QP_CHECK_NO_SOLUTION, heading->record.line,
                        _("no recorded solution wins with the level's seed, %u, which players get"),
                        heading->seed);
    else if (qp_setup_has_computer_side(setup) && evidence->wins_with_own_seed &&
             !evidence->beats_computer_with_own_seed)
        qp_problems_add_for(
            problems, QP_CHECK_SCRIPTED_ONLY, qp_level_get(setup->level, QP_SECTION_SOLUTIONS, 0),
            _("the level is won only against scripted replies, not against the computer"));
}

QpSolutionTally qp_check_proof(const QpSetup *setup, QpReview review, QpProblems *problems)
{
    Evidence evidence = replay_solutions(setup, review, problems);
    bool searches = review.seconds_to_solve > 0;
    bool is_unwinnable = false;
    if (setup->is_endless || evidence.is_over_limit)
        return evidence.tally;

    if (searches && evidence.standing.n_winning == 0)
        is_unwinnable = search(setup, review, &evidence, problems) == QP_VERDICT_UNSOLVABLE;
    else if (review.advises && !evidence.wins_with_own_seed)
        is_unwinnable = qp_is_proved_unwinnable(setup);

    if (is_unwinnable)
        qp_problems_add(problems, QP_CHECK_UNSOLVABLE, qp_level_heading(setup->level)->record.line,
                        _("the level cannot be won"));
    else if (review.advises && !searches)
        check_recordings(setup, &evidence, problems);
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
