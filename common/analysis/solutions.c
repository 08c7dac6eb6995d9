#include "analysis/solutions.h"

#include "analysis/computer.h"
#include "analysis/game-analysis.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "rules/recording.h"

static const char *const failures[] = {
    [QP_STATUS_PLAYING] = N_("the solution ends before the game is won"),
    [QP_STATUS_LOST] = N_("the solution ends in a loss, but the first side must win"),
    [QP_STATUS_DRAW] = N_("the solution ends in a draw, but the first side must win"),
};

/* Replays a solution with a given seed. `timer` may be NULL. */
static QpReplay *replay_on_seed(const QpSetup *setup, const QpSolution *solution, guint32 seed,
                                QpReplayTimer *timer, QpProblems *problems)
{
    const QpRecord *record = &solution->record;
    QpReplay *self = g_new0(QpReplay, 1);

    self->start = qp_state_new(setup, seed);
    self->end = qp_state_copy(self->start);
    self->actions = qp_actions_new();

    bool is_played =
        qp_recording_play_until(self->end, record->text, record->text_line, self->actions,
                                timer != NULL ? qp_replay_timer_is_over : NULL, timer, problems);
    if (timer != NULL)
        qp_replay_timer_stop(timer);
    self->is_over_limit = timer != NULL && timer->is_over;
    self->wins = is_played && !self->is_over_limit && self->end->status == QP_STATUS_WON;
    if (self->is_over_limit)
        qp_problems_add_replay_limit(problems, solution);
    else if (is_played && !self->wins)
        qp_problems_add(problems, &qp_solution_fails_check, record->line, "%s",
                        _(failures[self->end->status]));
    return self;
}

void qp_problems_add_replay_limit(QpProblems *problems, const QpSolution *solution)
{
    qp_problems_add(problems, &qp_limit_check, solution->record.line,
                    _("the solutions up to this one pass the limit on the time to replay them; "
                      "delete some, or keep shorter ones"));
}

QpReplay *qp_replay_new(const QpSetup *setup, const QpSolution *solution, QpProblems *problems)
{
    return replay_on_seed(setup, solution, qp_level_solution_seed(setup->level, solution), NULL,
                          problems);
}

QpReplay *qp_replay_new_limited(const QpSetup *setup, const QpSolution *solution,
                                QpReplayLimit *limit, QpProblems *problems)
{
    QpReplayTimer timer = qp_replay_timer_start(limit);

    return replay_on_seed(setup, solution, qp_level_solution_seed(setup->level, solution), &timer,
                          problems);
}

static bool is_on_level_seed(const QpReplay *replay)
{
    return replay->start->seed == qp_level_attributes(replay->start->setup->level)->seed;
}

QpReplay *qp_replay_on_level_seed(const QpReplay *self, const QpSolution *solution,
                                  QpReplayLimit *limit)
{
    if (!self->wins || is_on_level_seed(self))
        return NULL;

    const QpSetup *setup = self->start->setup;
    g_autoptr(QpProblems) ignored = qp_problems_new();
    QpReplayTimer timer = qp_replay_timer_start(limit);
    return replay_on_seed(setup, solution, qp_level_attributes(setup->level)->seed, &timer,
                          ignored);
}

void qp_replay_free(QpReplay *self)
{
    qp_state_free(self->start);
    qp_state_free(self->end);
    g_array_unref(self->actions);
    g_free(self);
}

bool qp_setup_has_computer_side(const QpSetup *setup)
{
    for (int side = 1; side < setup->n_sides; side++) {
        if (qp_setup_side(setup, side)->control == QP_CONTROL_COMPUTER)
            return true;
    }
    return false;
}

bool qp_replay_check_replies(QpReplay *self, const QpSolution *solution, QpBudget budget,
                             QpReplayTimer *timer, QpProblems *problems)
{
    const QpSetup *setup = self->start->setup;
    if (!self->wins || !qp_setup_has_other_sides(setup))
        return true;

    budget.should_stop = timer != NULL ? qp_replay_timer_is_over : NULL;
    budget.stop_data = timer;

    QpStrength strength =
        solution->against != QP_UNSET ? (QpStrength)solution->against : QP_STRENGTH_NORMAL;
    guint n_agreed = qp_computer_count_matching(self->start, self->actions, strength, budget);
    if (n_agreed < self->actions->len && qp_budget_is_spent(budget))
        return false;

    self->has_other_replies = n_agreed < self->actions->len;
    if (self->has_other_replies && solution->against != QP_UNSET) {
        g_autoptr(GString) reply = g_string_new(NULL);
        setup->game_type->rules->format(setup, g_array_index(self->actions, QpAction, n_agreed),
                                        reply);
        qp_problems_add_for(problems, &qp_stale_solution_check, &solution->record,
                            _("the %s computer no longer plays action %u of this solution, \"%s\""),
                            qp_strength_keywords[strength], n_agreed + 1, reply->str);
    }
    return true;
}

const QpSolution *qp_best_solution(const QpSetup *setup)
{
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new();
    return qp_best_solution_limited(setup, limit);
}

const QpSolution *qp_best_solution_limited(const QpSetup *setup, QpReplayLimit *limit)
{
    const QpSolution *on_other_seed = NULL;

    qp_replay_limit_add_level(limit, setup->level);
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_SOLUTIONS); i++) {
        const QpSolution *solution =
            qp_as_solution(qp_level_get(setup->level, QP_SECTION_SOLUTIONS, i));
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(QpReplay) replay = qp_replay_new_limited(setup, solution, limit, ignored);
        if (replay->is_over_limit)
            return on_other_seed;
        if (replay->wins && is_on_level_seed(replay))
            return solution;
        if (replay->wins && on_other_seed == NULL)
            on_other_seed = solution;
    }
    return on_other_seed != NULL
               ? on_other_seed
               : qp_as_solution(qp_level_get(setup->level, QP_SECTION_SOLUTIONS, 0));
}

QpState *qp_state_after(const QpState *start, const GArray *actions)
{
    QpState *state = qp_state_copy(start);

    for (guint i = 0; i < actions->len; i++)
        qp_state_apply(state, g_array_index(actions, QpAction, i), NULL, NULL);
    return state;
}

char *qp_summarise_win(const QpState *end)
{
    return qp_game_analysis_for(end->setup)->summarise(end);
}

char *qp_summarise_moves(const QpState *end)
{
    return g_strdup_printf(ngettext("%u move", "%u moves", end->n_actions), end->n_actions);
}

QpRecord *qp_solution_new(const QpState *start, const GArray *actions, int against)
{
    QpRecord *record = qp_record_new(&qp_solution_type);
    g_autofree char *text = qp_recording_write(start->setup, actions, true);
    g_autofree char *seed = g_strdup_printf("%u", start->seed);

    qp_record_set_string(&record->text, text);
    ((QpSolution *)record)->against = qp_setup_has_other_sides(start->setup) ? against : QP_UNSET;
    if (start->seed != qp_level_attributes(start->setup->level)->seed)
        qp_record_set_plain_text(record, "seed", seed);
    return record;
}

bool qp_level_add_solution(QpLevel *level, const QpRecord *solution)
{
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_SOLUTIONS); i++) {
        const QpRecord *other = qp_level_get(level, QP_SECTION_SOLUTIONS, i);
        if (qp_record_equal(other, solution) && other->text != NULL &&
            qp_text_equal_ignoring_space(other->text, solution->text))
            return false;
    }
    qp_level_append(level, qp_record_ref(solution));
    return true;
}

bool qp_score_meets(const QpGameType *game_type, gint64 score, gint64 mark)
{
    return game_type->rules->high_score_is_best ? score >= mark : score <= mark;
}

/*
 * Replays the level's solutions. It skips the slow check of replies, so if a side is played by the
 * computer, no recording counts as a win.
 */
static QpSolutionStats stats_of(const QpSetup *setup, QpReplayLimit *limit)
{
    QpSolutionStats stats = {0};

    qp_replay_limit_add_level(limit, setup->level);
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_SOLUTIONS); i++) {
        const QpSolution *solution =
            qp_as_solution(qp_level_get(setup->level, QP_SECTION_SOLUTIONS, i));
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(QpReplay) replay = qp_replay_new_limited(setup, solution, limit, ignored);
        if (replay->is_over_limit)
            break;
        if (replay->wins && qp_setup_has_computer_side(setup))
            continue;

        g_autoptr(QpReplay) again = qp_replay_on_level_seed(replay, solution, limit);
        qp_solution_stats_add(&stats, again != NULL && again->wins ? again : replay);
    }
    return stats;
}

void qp_solution_stats_add(QpSolutionStats *self, const QpReplay *replay)
{
    const QpSetup *setup = replay->end->setup;
    gint64 score = setup->game_type->rules->score(replay->end);
    bool counts = replay->wins && is_on_level_seed(replay) &&
                  !(replay->has_other_replies && qp_setup_has_computer_side(setup));

    if (counts && (self->n_winning == 0 || qp_score_meets(setup->game_type, score, self->best)))
        self->best = score;
    self->n_winning += counts;
    self->n_broken += !replay->wins;
}

QpAddSolutionResult qp_level_add_solver_solution(QpLevel *level, const QpRecord *solution,
                                                 const QpReplay *replay,
                                                 QpAddSolutionOptions options, QpReplayLimit *limit)
{
    const QpSetup *setup = replay->end->setup;
    QpSolutionStats stats = stats_of(setup, limit);
    bool is_needless =
        !options.always_adds && !qp_setup_has_other_sides(setup) && stats.n_winning > 0 &&
        qp_score_meets(setup->game_type, stats.best, setup->game_type->rules->score(replay->end));
    QpAddSolutionResult entered = {!is_needless && qp_level_add_solution(level, solution),
                                   .n_broken = stats.n_broken};

    qp_solution_stats_add(&stats, replay);
    entered.sets_par = !options.omits_par && qp_level_attributes(level)->par == 0 &&
                       stats.best > 0 && stats.best <= QP_MAX_STAT;
    if (entered.sets_par) {
        QpLevelAttributes *attributes =
            (QpLevelAttributes *)qp_record_copy(&qp_level_attributes(level)->record);
        attributes->par = (int)stats.best;
        qp_level_set_attributes(level, attributes);
    }
    return entered;
}
