#include "analysis/validate.h"

#include "base/i18n.h"
#include "model/integrity.h"
#include "rules/recording.h"

static const char *const failures[] = {
    [QP_STATUS_PLAYING] = N_("the solution ends before the game is won"),
    [QP_STATUS_LOST] = N_("the solution ends in a loss, but the first side must win"),
    [QP_STATUS_DRAW] = N_("the solution ends in a draw, but the first side must win"),
};

static bool wins(const QpSetup *setup, const QpSolution *solution, QpProblems *problems)
{
    const QpRecord *record = &solution->record;
    g_autoptr(QpState) state = qp_state_new(setup, qp_level_solution_seed(setup->level, solution));

    if (!qp_recording_play(state, record->text, record->text_line, NULL, problems))
        return false;
    if (state->status == QP_STATUS_WON)
        return true;
    qp_problems_add(problems, QP_CHECK_SOLUTION_FAILS, record->line, "%s",
                    _(failures[state->status]));
    return false;
}

QpSolutionTally qp_validate_level(const QpLevel *level, QpProblems *problems)
{
    QpSolutionTally tally = {0};
    if (qp_level_is_library(level)) {
        g_autoptr(QpIndex) index = qp_index_new(level);
        qp_check_integrity(level, index, problems);
        qp_problems_sort_by_line(problems);
        return tally;
    }

    g_autoptr(QpSetup) setup = qp_setup_new(level, problems);
    if (setup == NULL)
        return tally;

    for (; tally.replayed < qp_level_count(level, QP_SECTION_SOLUTIONS); tally.replayed++) {
        const QpSolution *solution =
            (const QpSolution *)qp_level_get(level, QP_SECTION_SOLUTIONS, tally.replayed);
        if (wins(setup, solution, problems)) {
            tally.won++;
            tally.scripted += setup->n_sides > 1 && solution->against == QP_UNSET;
        }
    }
    qp_problems_sort_by_line(problems);
    return tally;
}
