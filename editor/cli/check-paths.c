#include "cli/check-paths.h"

#include "analysis/check-libraries.h"
#include "base/i18n.h"
#include "base/parallel.h"
#include "cli/command.h"
#include "cli/file-walk.h"
#include "formats/campaign-file.h"

/* How many jobs, and how many cells of their levels, may be queued before they are run. */
enum {
    MAX_JOBS = 1024,
    MAX_CELLS = 1 << 22,
};

/* One entry of the report, and the work that is left to do for it. */
typedef struct {
    char *path;
    QpProblems *problems;
    bool is_unread;
    QpLevel *level;              /* to validate, or NULL */
    QpCollection *collection;    /* set if a .level.xml file holds a collection */
    QpReplayLimit *replay_limit; /* shared with its collection, or NULL */
    QpSolutionTally tally;
    bool is_level;
} Job;

typedef struct {
    QpValidationReport *report;
    QpValidateOptions validation;
    guint n_jobs;
    GHashTable *files; /* those already seen, since paths may overlap */
    GArray *jobs;
    gsize n_cells;
    int n_begun;       /* atomic */
    GArray *libraries; /* QpFileReport: the problems of each campaign's libraries */
} Checker;

static void validate(Checker *self, const QpLevel *level, Job *job)
{
    g_autofree char *progress =
        g_strdup_printf(_("Checking level %u…"), (guint)g_atomic_int_add(&self->n_begun, 1) + 1);
    QpValidateOptions options = self->validation;

    options.replay_limit = job->replay_limit;
    qp_show_progress(progress);
    job->tally = qp_validate_level(level, options, job->problems);
    job->is_level = !qp_level_is_library(level);
}

static void do_job(guint number, gpointer data)
{
    Checker *self = data;
    Job *job = &g_array_index(self->jobs, Job, number);
    g_autoptr(QpCollection) collection =
        job->is_unread ? qp_collection_load(job->path, job->problems) : NULL;

    if (collection != NULL && qp_collection_kind(collection) == QP_COLLECTION_SINGLE)
        job->level = qp_collection_open(collection, 0, job->problems);
    else
        job->collection = g_steal_pointer(&collection);
    if (job->level != NULL)
        validate(self, job->level, job);
    g_clear_pointer(&job->level, qp_level_free);
}

static void count(QpValidationReport *report, const Job *job)
{
    qp_solution_tally_add(&report->solutions, job->tally);
    report->levels += job->is_level;
}

static void add_collection(Checker *self, const QpCollection *collection, QpProblems *problems);

static void do_jobs(Checker *self)
{
    g_autoptr(GArray) jobs = self->jobs;

    qp_parallel_for(jobs->len, self->n_jobs, do_job, self);
    self->jobs = g_array_new(FALSE, FALSE, sizeof(Job));
    self->n_cells = 0;
    for (guint i = 0; i < jobs->len; i++) {
        const Job *job = &g_array_index(jobs, Job, i);
        count(self->report, job);
        if (job->collection != NULL) {
            add_collection(self, job->collection, job->problems);
            qp_collection_unref(job->collection);
            do_jobs(self);
        } else {
            qp_report_add(self->report, job->path, job->problems);
        }
        g_free(job->path);
    }
}

/* Queues a job, and takes over its problems and its level. */
static void add_job(Checker *self, const char *path, Job job)
{
    job.path = g_strdup(path);
    g_array_append_val(self->jobs, job);
    self->n_cells += job.level != NULL ? qp_box_area(qp_grid_box(qp_level_grid(job.level))) : 0;
    if (self->jobs->len == MAX_JOBS || self->n_cells > MAX_CELLS)
        do_jobs(self);
}

/* Queues one level of a campaign, unless the search of a folder has already found its file. */
static void add_campaign_entry(Checker *self, const QpCollection *campaign, guint index,
                               QpLibraryCheck *libraries, QpReplayLimit *limit,
                               QpProblems *problems)
{
    const char *path = qp_collection_path_of(campaign, index);
    g_autoptr(QpProblems) refusals = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open(campaign, index, refusals);
    bool is_missing =
        level == NULL && qp_problems_get(refusals, 0)->check == &qp_missing_level_check;

    if (level != NULL)
        qp_library_check_add(libraries, level);
    if (!is_missing && !qp_first_visit(self->files, path))
        return;
    qp_problems_append(problems, refusals, NULL);
    self->report->checked += !is_missing;
    if (level != NULL)
        add_job(self, path,
                (Job){.problems = qp_problems_new(),
                      .level = g_steal_pointer(&level),
                      .replay_limit = limit});
}

/* Validates one level of a Sokoban file at once. Its problems are reported under that file. */
static void check_puzzle(Checker *self, const QpCollection *collection, guint index,
                         QpReplayLimit *limit, QpProblems *problems)
{
    g_autoptr(QpProblems) own = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open(collection, index, own);
    g_autofree char *prefix = g_strdup_printf(_("level %u: "), index + 1);
    Job job = {.problems = own, .replay_limit = limit};

    if (level != NULL)
        validate(self, level, &job);
    count(self->report, &job);
    qp_problems_prefix(own, prefix);
    qp_problems_append(problems, own, NULL);
}

static void check_libraries(Checker *self, const QpCollection *campaign, QpLibraryCheck *libraries)
{
    QpFileReport entry = {g_strdup(qp_collection_path(campaign)), qp_problems_new()};

    qp_library_check_run(libraries, entry.problems);
    g_array_append_val(self->libraries, entry);
}

/* Reports the problems of libraries. It runs last, to leave out those that are already reported. */
static void report_libraries(Checker *self)
{
    const GArray *files = self->report->files;

    for (guint i = 0; i < self->libraries->len; i++) {
        QpFileReport entry = g_array_index(self->libraries, QpFileReport, i);
        for (guint j = 0; j < files->len && entry.problems->listed->len > 0; j++) {
            const QpFileReport *file = &g_array_index(files, QpFileReport, j);
            g_autoptr(QpProblems) placed = qp_problems_new();
            qp_problems_append(placed, file->problems, g_intern_string(file->path));
            qp_problems_subtract(entry.problems, placed);
        }
        if (entry.problems->listed->len > 0)
            qp_report_add(self->report, entry.path, entry.problems);
        else
            qp_problems_free(entry.problems);
        g_free(entry.path);
    }
}

/* Checks every level of a collection, and takes over `problems`. */
static void add_collection(Checker *self, const QpCollection *collection, QpProblems *problems)
{
    QpCollectionKind kind = qp_collection_kind(collection);
    Job job = {.problems = problems};
    g_autoptr(QpLibraryCheck) libraries = qp_library_check_new();
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new();

    qp_collection_print_note(collection);
    self->report->has_collections |= kind != QP_COLLECTION_SINGLE;
    if (kind == QP_COLLECTION_CAMPAIGN)
        qp_validate_campaign_file(collection, problems);
    else if (qp_is_named_as_campaign(qp_collection_path(collection)))
        qp_problems_add(problems, &qp_not_a_level_check, 1,
                        _("the root of a %s must be <game>, with the list of levels"),
                        QP_CAMPAIGN_FILE);
    for (guint i = 0; i < qp_collection_count(collection); i++) {
        if (kind == QP_COLLECTION_CAMPAIGN)
            add_campaign_entry(self, collection, i, libraries, limit, problems);
        else if (kind == QP_COLLECTION_SOKOBAN)
            check_puzzle(self, collection, i, limit, problems);
        else
            job.level = qp_collection_open(collection, i, problems);
    }
    add_job(self, qp_collection_path(collection), job);
    /* Run the jobs now, since a pack's files can be read only while its collection exists. */
    if (kind == QP_COLLECTION_CAMPAIGN) {
        check_libraries(self, collection, libraries);
        do_jobs(self);
    }
}

static void add_file(const char *path, gpointer data)
{
    Checker *self = data;
    if (!qp_first_visit(self->files, path))
        return;

    QpProblems *problems = qp_problems_new();
    bool can_wait = g_str_has_suffix(path, ".level.xml");
    g_autoptr(QpCollection) collection = can_wait ? NULL : qp_collection_load(path, problems);

    self->report->checked++;
    if (collection != NULL)
        add_collection(self, collection, problems);
    else
        add_job(self, path, (Job){.problems = problems, .is_unread = can_wait});
}

static void report_problems(const char *path, QpProblems *problems, gpointer checker)
{
    add_job(checker, path, (Job){.problems = problems});
}

void qp_check_paths(const char *const *paths, QpValidateOptions validation, guint n_jobs,
                    QpValidationReport *report)
{
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) libraries = g_array_new(FALSE, FALSE, sizeof(QpFileReport));
    Checker self = {report,
                    validation,
                    n_jobs,
                    files,
                    g_array_new(FALSE, FALSE, sizeof(Job)),
                    .libraries = libraries};

    for (const char *const *path = paths; *path != NULL; path++)
        qp_file_walk(&(QpFileWalk){true, add_file, report_problems, &self}, *path);
    do_jobs(&self);
    report_libraries(&self);
    g_array_unref(self.jobs);
    qp_show_progress(NULL);
}
