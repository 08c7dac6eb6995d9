/* `qipan solve`: searches for a win in one level or all. */
#include "cli/command.h"

#include "analysis/game-analysis.h"
#include "analysis/solutions.h"
#include "base/i18n.h"
#include "base/parallel.h"
#include "base/text.h"
#include "cli/solution-store.h"
#include "formats/collection.h"
#include "rules/describe.h"
#include "rules/recording.h"

enum {
    NODES_TO_SHORTEN = 2 * QP_NODES_PER_SECOND,
};

static const char *const verdict_names[] = {"unknown", "solved", "unsolvable"};

typedef struct {
    QpProblems *problems;
    QpSetup *setup; /* NULL if the level cannot be searched */
    QpState *start, *end;
    GArray *actions;
    QpVerdict verdict;
    double seconds;
    gint64 nodes_left; /* with --nodes */
} Attempt;

typedef struct {
    const char *path;
    QpSearchLimit limit;
    QpSolveOptions solve_options;
    gboolean writes, prints_json;
    QpCollection *collection;
    guint first, count;

    GMutex lock;        /* guards the collection and the members below */
    Attempt **attempts; /* finished ones wait here, to be reported in order */
    guint n_reported, n_solved, n_endless;
    bool has_failed;
    QpSolutionStore *store;
} Job;

static void free_attempt(Attempt *attempt)
{
    qp_problems_free(attempt->problems);
    g_clear_pointer(&attempt->start, qp_state_free);
    g_clear_pointer(&attempt->end, qp_state_free);
    g_clear_pointer(&attempt->setup, qp_setup_unref);
    g_array_unref(attempt->actions);
    g_free(attempt);
}

static void print_json(const Job *job, guint index, const Attempt *attempt)
{
    json_auto_t *object = json_object();
    const QpSetup *setup = attempt->setup;
    g_autofree char *title = qp_collection_title_of(job->collection, index);
    g_autofree char *solution = qp_recording_write(setup, attempt->actions, false);

    qp_json_add_number(object, "level", index + 1);
    qp_json_add_string(object, "title", title);
    qp_json_add_string(object, "result", verdict_names[attempt->verdict]);
    qp_json_add_string(object, "solution", solution);
    qp_json_add_decimal(object, "seconds", attempt->seconds);
    if (setup != NULL && setup->is_endless)
        qp_json_add_bool(object, "endless", true);
    if (setup != NULL && attempt->verdict == QP_VERDICT_SOLVED) {
        qp_json_add_number(object, "score", setup->game_type->rules->score(attempt->end));
        if (qp_game_analysis_for(setup)->summarise_json != NULL)
            qp_game_analysis_for(setup)->summarise_json(attempt->end, object);
    }
    qp_print_json(object);
}

static void print_unknown(QpSearchLimit limit, const Attempt *attempt)
{
    if (limit.nodes > 0 && attempt->nodes_left <= 0)
        printf(_("unknown after %.2f s; --nodes allows more\n"), attempt->seconds);
    else if (limit.nodes == 0 && attempt->seconds >= limit.seconds)
        printf(_("unknown after %.2f s; --time allows more\n"), attempt->seconds);
    else
        printf(_("unknown; it met a limit of the search after %.2f s\n"), attempt->seconds);
}

static void print_text(const Job *job, guint index, const Attempt *attempt)
{
    g_autofree char *title = qp_collection_title_of(job->collection, index);
    g_autofree char *name = qp_text_printable(title);

    printf("# %u. %s: ", index + 1, name);
    if (attempt->setup == NULL) {
        puts(_("unknown; it was not searched"));
    } else if (attempt->setup->is_endless) {
        puts(_("endless, so there is nothing to solve"));
    } else if (attempt->verdict == QP_VERDICT_UNSOLVABLE) {
        puts(_("unsolvable"));
    } else if (attempt->verdict == QP_VERDICT_UNKNOWN) {
        print_unknown(job->limit, attempt);
    } else {
        g_autofree char *summary = qp_summarise_win(attempt->end);
        g_autofree char *solution = qp_recording_write(attempt->setup, attempt->actions, true);
        g_autofree char *printable_summary = qp_text_printable(summary);
        g_autofree char *printable_solution = qp_text_printable_lines(solution);
        printf(_("solved in %.2f s; it takes %s\n"), attempt->seconds, printable_summary);
        puts(printable_solution);
    }
}

static void report(Job *job, guint index, const Attempt *attempt)
{
    bool is_skipped = attempt->setup != NULL && attempt->setup->is_endless && job->count > 1;

    if (attempt->setup == NULL)
        qp_print_problems(stderr, attempt->problems, job->path);
    (job->prints_json ? print_json : print_text)(job, index, attempt);
    fflush(stdout);
    job->n_solved += attempt->verdict == QP_VERDICT_SOLVED;
    job->n_endless += is_skipped;
    job->has_failed |= attempt->verdict != QP_VERDICT_SOLVED && !is_skipped;
    if (job->writes && attempt->verdict == QP_VERDICT_SOLVED) {
        g_autoptr(QpRecord) solution =
            qp_solution_new(attempt->start, attempt->actions, (int)job->solve_options.opponent);
        qp_solution_store_add(job->store, index, attempt->setup, solution);
    }
}

static void show_progress(const Job *job)
{
    g_autofree char *text =
        g_strdup_printf(_("Solving level %u of %u…"), job->first + job->n_reported + 1,
                        qp_collection_count(job->collection));
    qp_show_progress(job->n_reported < job->count ? text : NULL);
}

/*
 * Searches one level. Its time includes compiling it, so `budget` and `began` date from before
 * that.
 */
static void search(const Job *job, Attempt *attempt, QpBudget budget, gint64 began)
{
    const QpLevelAttributes *attributes = qp_level_attributes(attempt->setup->level);
    QpSolveOptions solve_options = job->solve_options;

    if (solve_options.optimise != QP_OPTIMISE_NONE && !qp_solver_can_optimise(attempt->setup)) {
        qp_problems_add(attempt->problems, &qp_wrong_game_check, 0,
                        _("--optimal does not apply to a level with the %s rules"),
                        attributes->rules);
        g_clear_pointer(&attempt->setup, qp_setup_unref);
        return;
    }
    solve_options.budget = budget;
    attempt->start = qp_state_new(attempt->setup, attributes->seed);
    attempt->verdict = job->writes ? qp_solve_and_shorten(attempt->start, solve_options,
                                                          NODES_TO_SHORTEN, attempt->actions)
                                   : qp_solve(attempt->start, solve_options, attempt->actions);
    attempt->end = qp_state_after(attempt->start, attempt->actions);
    attempt->seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
}

static void attempt_level(guint number, gpointer data)
{
    Job *job = data;
    Attempt *attempt =
        g_memdup2(&(Attempt){qp_problems_new(), .actions = qp_actions_new()}, sizeof *attempt);

    g_mutex_lock(&job->lock);
    gint64 began = g_get_monotonic_time();
    attempt->nodes_left = job->limit.nodes;
    QpBudget budget = job->limit.nodes > 0 ? qp_budget_of_nodes(&attempt->nodes_left, NULL)
                                           : qp_budget_of_seconds(job->limit.seconds, NULL);
    attempt->setup =
        qp_collection_new_setup(job->collection, job->first + number + 1, attempt->problems);
    g_mutex_unlock(&job->lock);
    if (attempt->setup != NULL)
        search(job, attempt, budget, began);

    g_mutex_lock(&job->lock);
    job->attempts[number] = attempt;
    qp_show_progress(NULL);
    for (; job->attempts[job->n_reported] != NULL; job->n_reported++) {
        report(job, job->first + job->n_reported, job->attempts[job->n_reported]);
        free_attempt(job->attempts[job->n_reported]);
    }
    show_progress(job);
    g_mutex_unlock(&job->lock);
}

/* Solves the level at `number`, or every level for 0. */
static QpExitStatus solve(Job *job, guint64 number, guint n_jobs)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load(job->path, problems);
    guint total = collection != NULL ? qp_collection_count(collection) : 0;
    bool is_one = collection != NULL && (number > 0 || total <= 1);
    g_autoptr(QpLevel) only =
        is_one ? qp_collection_open_numbered(collection, MAX(number, 1), problems) : NULL;
    qp_collection_print_note(collection);
    if (collection == NULL || (is_one && only == NULL)) {
        qp_print_problems(stderr, problems, job->path);
        return QP_EXIT_BAD_INPUT;
    }

    g_autofree Attempt **attempts = g_new0(Attempt *, total + 1);
    g_autoptr(QpSolutionStore) store = qp_solution_store_new(
        collection, job->solve_options.optimise != QP_OPTIMISE_NONE, job->prints_json);
    job->store = store;
    job->collection = collection;
    job->attempts = attempts;
    job->first = number > 0 ? (guint)number - 1 : 0;
    job->count = is_one ? 1 : total;
    show_progress(job);
    g_mutex_init(&job->lock);
    qp_parallel_for(job->count, n_jobs, attempt_level, job);
    g_mutex_clear(&job->lock);

    if (!job->prints_json && !is_one)
        printf(_("# Solved %u of %u.\n"), job->n_solved, job->count - job->n_endless);
    bool is_written = qp_solution_store_write(store, job->path);
    return job->has_failed || !is_written ? QP_EXIT_BAD_INPUT : QP_EXIT_SUCCESS;
}

QpExitStatus qp_command_solve(GStrv *arguments)
{
    g_autofree char *level = NULL;
    g_autofree char *time = NULL;
    g_autofree char *nodes = NULL;
    g_autofree char *optimal = NULL;
    g_autofree char *against = NULL;
    g_autofree char *jobs = NULL;
    g_auto(GStrv) files = NULL;
    Job job = {0};
    const GOptionEntry options[] = {
        {"level", 0, 0, G_OPTION_ARG_STRING, &level, N_("Only this level, counted from 1"), "N"},
        {"time", 0, 0, G_OPTION_ARG_STRING, &time, N_("The time for each level (10)"),
         N_("SECONDS")},
        {"nodes", 0, 0, G_OPTION_ARG_STRING, &nodes,
         N_("Limit each search by nodes, and not by time"), "N"},
        {"optimal", 0, 0, G_OPTION_ARG_STRING, &optimal,
         N_("Find the fewest of these, in a game that counts them"), "pushes|moves"},
        {"against", 0, 0, G_OPTION_ARG_STRING, &against, N_("The computer to beat (normal)"),
         "easy|normal|hard"},
        {"jobs", 0, 0, G_OPTION_ARG_STRING, &jobs, N_("Levels at once (one for each processor)"),
         "N"},
        {"write", 0, 0, G_OPTION_ARG_NONE, &job.writes,
         N_("Add the solutions to the files, and a par where there is none")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &job.prints_json,
         N_("Print a line of JSON for each level")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files},
        G_OPTION_ENTRY_NULL,
    };
    guint64 number = 0;
    guint64 n_jobs = 0;
    int optimise = -1;
    int opponent = QP_STRENGTH_NORMAL;

    if (!qp_parse_options(arguments, _("FILE"), _("Searches for a solution to one level or all."),
                          options) ||
        !qp_read_number("--level", level, 1, &number) ||
        !qp_read_number("--jobs", jobs, 1, &n_jobs) ||
        !qp_read_search_limit(time, nodes, &job.limit) ||
        !qp_read_keyword("--optimal", optimal, (const char *[]){"pushes", "moves", NULL},
                         &optimise) ||
        !qp_read_keyword("--against", against, qp_strength_keywords, &opponent))
        return QP_EXIT_USAGE;
    if (files == NULL || files[1] != NULL)
        return qp_usage_error(_("name exactly one level file"));
    if (job.prints_json)
        qp_i18n_disable();

    job.path = files[0];
    job.solve_options = (QpSolveOptions){.optimise = (QpOptimise)(QP_OPTIMISE_PUSHES + optimise),
                                         (QpStrength)opponent};
    return solve(&job, number, (guint)n_jobs);
}
