#include "analysis/check-winnable.h"

#include "analysis/balance.h"
#include "analysis/computer.h"
#include "analysis/solutions.h"
#include "analysis/solve.h"
#include "analysis/unwinnable-proofs.h"
#include "base/i18n.h"

/* What the recorded solutions and the search have shown about a level. */
typedef struct {
    QpSolutionTally tally;
    QpSolutionStats stats;
    QpStrength opponent; /* the strength in the last `against` attribute */
    bool wins_with_own_seed;
    bool beats_computer_with_own_seed;
    bool is_over_limit;
} Evidence;

/* The context for replaying the solutions of one level. */
typedef struct {
    const QpSetup *setup;
    QpValidateOptions options;
    QpBudget budget;    /* for comparing replies */
    GHashTable *agreed; /* solutions whose replies match the computer's, so copies are skipped */
    Evidence evidence;
} Replayer;

static bool wants_search(QpValidateOptions options)
{
    return options.seconds_to_solve > 0 || options.nodes_to_solve > 0;
}

/* Compares a solution's replies with the computer's. Returns false if it ran out of time. */
static bool compare_replies(Replayer *self, const QpSolution *solution, QpReplay *replay,
                            QpProblems *problems)
{
    g_autofree char *key = g_strdup_printf("%u %d %s", replay->start->seed, solution->against,
                                           replay->actions->len > 0 ? solution->record.text : "");
    if (g_hash_table_contains(self->agreed, key))
        return true;

    QpReplayLimit *limit = self->options.replay_limit;
    bool is_timed = !qp_replay_limit_take_untimed(limit, replay->actions->len);
    QpReplayTimer timer = qp_replay_timer_start(limit);
    bool is_decided =
        qp_replay_check_replies(replay, solution, self->budget, is_timed ? &timer : NULL, problems);
    if (is_timed)
        qp_replay_timer_stop(&timer);
    replay->is_over_limit = !is_decided && timer.is_over;
    if (is_decided && !replay->has_other_replies)
        g_hash_table_add(self->agreed, g_steal_pointer(&key));
    return is_decided;
}

/*
 * Compares the replies if the result is needed. A solution without `against` is compared with the
 * normal computer.
 */
static void check_replies(Replayer *self, const QpSolution *solution, QpReplay *replay,
                          QpProblems *problems)
{
    bool searches = wants_search(self->options);
    bool matters = qp_setup_has_computer_side(self->setup) &&
                   (searches || qp_level_attributes(self->setup->level)->par > 0);

    if (replay->wins && qp_setup_has_other_sides(self->setup) &&
        (self->options.warns || searches) && (solution->against != QP_UNSET || matters))
        self->evidence.tally.unchecked += !compare_replies(self, solution, replay, problems);
}

/* Replays a solution and adds it to the evidence. Returns false if it passes the replay limit. */
static bool replay_solution(Replayer *self, const QpSolution *solution, QpProblems *problems)
{
    Evidence *evidence = &self->evidence;
    QpReplayLimit *limit = self->options.replay_limit;
    bool is_named = solution->against != QP_UNSET;
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpReplay) recorded = qp_replay_new_limited(self->setup, solution, limit, problems);
    if (recorded->is_over_limit)
        return false;

    g_autoptr(QpReplay) again = qp_replay_on_level_seed(recorded, solution, limit);
    const QpReplay *as_played = again != NULL ? again : recorded;
    check_replies(self, solution, recorded, problems);
    if (again != NULL)
        check_replies(self, solution, again, ignored);
    if (recorded->is_over_limit || as_played->is_over_limit) {
        qp_problems_add_replay_limit(problems, solution);
        return false;
    }

    if (recorded->wins && qp_setup_has_other_sides(self->setup)) {
        evidence->tally.scripted += !is_named || recorded->has_other_replies;
        evidence->opponent = is_named ? (QpStrength)solution->against : evidence->opponent;
    }
    evidence->tally.won += recorded->wins;
    qp_solution_stats_add(&evidence->stats, as_played);
    evidence->wins_with_own_seed |= as_played->wins;
    evidence->beats_computer_with_own_seed |=
        as_played->wins && is_named && !as_played->has_other_replies;
    return true;
}

static Evidence replay_solutions(const QpSetup *setup, QpValidateOptions options,
                                 QpProblems *problems)
{
    const QpLevel *level = setup->level;
    g_autoptr(GHashTable) agreed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    QpBudget budget = options.seconds_for_replies > 0
                          ? qp_budget_of_seconds(options.seconds_for_replies, options.cancel)
                          : qp_budget_until_cancelled(options.cancel);
    Replayer self = {setup, options, budget, agreed, {.opponent = QP_STRENGTH_NORMAL}};

    self.evidence.tally.replayed = qp_level_count(level, QP_SECTION_SOLUTIONS);
    qp_replay_limit_add_level(options.replay_limit, level);
    for (guint i = 0; i < self.evidence.tally.replayed && !self.evidence.is_over_limit; i++)
        self.evidence.is_over_limit = !replay_solution(
            &self, qp_as_solution(qp_level_get(level, QP_SECTION_SOLUTIONS, i)), problems);
    return self.evidence;
}

static void report_unsolved(const QpSetup *setup, QpValidateOptions options, QpStrength opponent,
                            QpProblems *problems)
{
    bool counts_nodes = options.nodes_to_solve > 0;
    int line = qp_level_attributes(setup->level)->record.line;
    char limit[G_ASCII_DTOSTR_BUF_SIZE];

    if (counts_nodes)
        g_snprintf(limit, sizeof limit, "%" G_GINT64_FORMAT, options.nodes_to_solve);
    else
        g_ascii_formatd(limit, sizeof limit, "%g", options.seconds_to_solve);
    if (qp_setup_has_other_sides(setup))
        qp_problems_add(problems, &qp_unsolved_check, line,
                        counts_nodes ? _("no win against the %s computer was found in %s nodes")
                                     : _("no win against the %s computer was found in %s s"),
                        qp_strength_keywords[opponent], limit);
    else
        qp_problems_add(problems, &qp_unsolved_check, line,
                        counts_nodes ? _("no solution was found in %s nodes")
                                     : _("no solution was found in %s s"),
                        limit);
}

static QpVerdict search(const QpSetup *setup, QpValidateOptions options, Evidence *evidence,
                        QpProblems *problems)
{
    gint64 nodes_left = options.nodes_to_solve;
    QpSolveOptions solve_options = {
        nodes_left > 0 ? qp_budget_of_nodes(&nodes_left, options.cancel)
                       : qp_budget_of_seconds(options.seconds_to_solve, options.cancel),
        .opponent = evidence->opponent};
    g_autoptr(QpState) start = qp_state_new(setup, qp_level_attributes(setup->level)->seed);
    g_autoptr(GArray) actions = qp_actions_new();
    QpVerdict verdict = qp_solve(start, solve_options, actions);

    if (verdict == QP_VERDICT_UNKNOWN) {
        report_unsolved(setup, options, evidence->opponent, problems);
    } else if (verdict == QP_VERDICT_SOLVED) {
        g_autoptr(QpState) end = qp_state_after(start, actions);
        qp_solution_stats_add(&evidence->stats, &(QpReplay){start, end, actions, .wins = true});
        evidence->tally.found = 1;
    }
    return verdict;
}

static void check_par(const QpSetup *setup, const Evidence *evidence, QpProblems *problems)
{
    const QpLevelAttributes *attributes = qp_level_attributes(setup->level);
    QpSolutionStats stats = evidence->stats;

    if (attributes->par == 0)
        return;
    if (stats.n_winning == 0)
        qp_problems_add_for(
            problems, &qp_unmet_par_check, &attributes->record,
            evidence->wins_with_own_seed
                ? _("the par is %d, but no recorded solution wins against the computer")
            : evidence->tally.won > 0
                ? _("the par is %d, but no recorded solution wins with the level's seed")
                : _("the par is %d, but no recorded solution wins"),
            attributes->par);
    else if (!qp_score_meets(setup->game_type, stats.best, attributes->par))
        qp_problems_add_for(
            problems, &qp_unmet_par_check, &attributes->record,
            evidence->tally.found > 0
                ? _("the par is %d, but the solution that the search found makes %.0f")
                : _("the par is %d, but the best recorded solution makes %.0f"),
            attributes->par, (double)stats.best);
}

static void check_recordings(const QpSetup *setup, const Evidence *evidence, QpProblems *problems)
{
    const QpLevelAttributes *attributes = qp_level_attributes(setup->level);

    if (evidence->tally.replayed == 0)
        qp_problems_add(problems, &qp_no_solution_check, attributes->record.line,
                        _("no recorded solution shows that the level can be won"));
    else if (evidence->tally.won > 0 && !evidence->wins_with_own_seed)
        qp_problems_add(problems, &qp_no_solution_check, attributes->record.line,
                        _("no recorded solution wins with the level's seed, %u, which players get"),
                        attributes->seed);
    else if (qp_setup_has_computer_side(setup) && evidence->wins_with_own_seed &&
             !evidence->beats_computer_with_own_seed)
        qp_problems_add_for(
            problems, &qp_scripted_only_check, qp_level_get(setup->level, QP_SECTION_SOLUTIONS, 0),
            _("the level is won only against scripted replies, not against the computer"));
}

QpSolutionTally qp_check_winnable(const QpSetup *setup, QpValidateOptions options,
                                  QpProblems *problems)
{
    Evidence evidence = replay_solutions(setup, options, problems);
    bool searches = wants_search(options);
    bool is_unwinnable = false;
    if (setup->is_endless || evidence.is_over_limit)
        return evidence.tally;

    if (searches && evidence.stats.n_winning == 0)
        is_unwinnable = search(setup, options, &evidence, problems) == QP_VERDICT_UNSOLVABLE;
    else if (options.warns && !evidence.wins_with_own_seed)
        is_unwinnable = qp_is_proved_unwinnable(setup);

    if (is_unwinnable)
        qp_problems_add(problems, &qp_unsolvable_check,
                        qp_level_attributes(setup->level)->record.line,
                        _("the level cannot be won"));
    else if (options.warns && !searches)
        check_recordings(setup, &evidence, problems);
    if (options.warns)
        check_par(setup, &evidence, problems);
    return evidence.tally;
}

void qp_check_win_rate(const QpSetup *setup, const QpCancelFlag *cancel, QpProblems *problems)
{
    const QpLevelAttributes *attributes = qp_level_attributes(setup->level);
    if (!qp_level_expects_win_rate(setup->level) || !qp_computer_plays(setup))
        return;

    g_autoptr(QpBalance) balance =
        qp_balance_simulate(setup, (QpSimulateOptions){QP_DEFAULT_GAMES, attributes->seed,
                                                       QP_STRENGTH_NORMAL, .cancel = cancel});
    if (balance == NULL || qp_balance_compare(balance, attributes) != QP_EXPECTATION_MISSED)
        return;

    QpRate rate = qp_balance_rate(balance, balance->wins[0]);
    const char *side = qp_named_label(&qp_setup_side(setup, 0)->named);
    if (balance->n_unfinished == 0)
        qp_problems_add_for(problems, &qp_win_rate_check, &attributes->record,
                            _("%s wins %.0f%% of %u simulated games (%.0f to %.0f%%), but the "
                              "level expects %d to %d%%"),
                            side, 100 * rate.value, balance->n_games, 100 * rate.low,
                            100 * rate.high, attributes->min_win_rate, attributes->max_win_rate);
    else
        qp_problems_add_for(problems, &qp_win_rate_check, &attributes->record,
                            _("%s wins %.0f to %.0f%% of %u simulated games, however the %u "
                              "unfinished would end, but the level expects %d to %d%%"),
                            side, 100 * rate.low, 100 * rate.high, balance->n_games,
                            balance->n_unfinished, attributes->min_win_rate,
                            attributes->max_win_rate);
}
