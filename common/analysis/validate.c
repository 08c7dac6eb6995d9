#include "analysis/validate.h"

#include "base/i18n.h"
#include "formats/collection.h"
#include "formats/game-file.h"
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

/* NULL if the path leads to a file. */
static const char *fault_of_path(const QpIndex *index, const QpRecord *record, const char *href)
{
    g_autofree char *path = qp_index_locate(index, record, href);

    if (g_path_is_absolute(href))
        return _("the path must be relative to this file");
    return path != NULL && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? NULL
                                                                     : _("there is no such file");
}

static void check_art(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    for (QpSection section = QP_SECTION_INCLUDED; section <= QP_SECTION_DEFINITIONS; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++) {
            const QpRecord *record = qp_level_get(level, section, i);
            const char *art = qp_record_art(record);
            const char *fault = art != NULL ? fault_of_path(index, record, art) : NULL;
            if (fault != NULL)
                qp_problems_add_for(problems, QP_CHECK_MISSING_ART, record,
                                    _("\"%s\" cannot show the art \"%s\": %s"),
                                    qp_record_id(record), art, fault);
        }
    }
}

/* Its levels are checked as they are saved. */
static void check_game(const QpLevel *list, QpProblems *problems)
{
    const char *home = qp_level_home(list);
    g_autoptr(QpCollection) game = qp_collection_for_game(qp_level_heading(list), home);

    qp_game_check(qp_level_heading(list), problems);
    for (guint i = 0; home != NULL && i < qp_collection_count(game); i++) {
        g_autoptr(QpLevel) level = qp_collection_open(game, i, problems);
        g_autoptr(QpProblems) own = qp_problems_new();
        if (level != NULL)
            qp_validate_level(level, own);
        qp_problems_append(problems, own, qp_collection_path_of(game, i));
    }
}

QpSolutionTally qp_validate_level(const QpLevel *level, QpProblems *problems)
{
    QpSolutionTally tally = {0};
    g_autoptr(QpIndex) index = qp_index_new(level);

    check_art(level, index, problems);
    if (qp_level_is_game(level))
        check_game(level, problems);
    else if (qp_level_is_library(level))
        qp_check_integrity(level, index, problems);
    qp_problems_sort_by_line(problems);
    if (!qp_level_has_board(level))
        return tally;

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
