#include "tools/solve-job.h"

#include "analysis/computer.h"
#include "analysis/solutions.h"
#include "analysis/unwinnable-proofs.h"
#include "base/async-task.h"
#include "base/i18n.h"

static const gint64 nodes_to_shorten = 3 * QP_NODES_PER_SECOND;

typedef struct {
    QpDocument *document;
    QpSetup *setup;
    QpState *start;
    GArray *actions;
    QpSolveOptions solve_options;
    double seconds; /* the time limit of a search, or 0 */
    int n_positions;
    QpRecord *replaces;
    QpLevel *level; /* a copy from when the search began; NULL for a win that was played */

    QpVerdict verdict;
    QpRecord *solution;
} Task;

struct _QpSolveJob {
    GObject parent;
    QpEditorContext *context;
    QpAsyncTask *searching, *checking;
    const Task *search; /* while `searching` */
    GSList *waiting;    /* Task: results that wait for their document to be current */
    GQueue unchecked;   /* Task: played wins that wait for `checking` to end */
    guint idle;
    char *status;
    QpLevel *status_level; /* the level that `status` is about, or NULL */
};

G_DEFINE_FINAL_TYPE(QpSolveJob, qp_solve_job, G_TYPE_OBJECT)

static guint changed_signal;
static guint found_signal;
static guint refuted_signal;

static void clear_task(gpointer data)
{
    Task *task = data;

    qp_state_free(task->start);
    qp_setup_unref(task->setup);
    g_array_unref(task->actions);
    g_clear_pointer(&task->replaces, qp_record_unref);
    g_clear_pointer(&task->solution, qp_record_unref);
    g_clear_pointer(&task->level, qp_level_free);
}

static void release_task(gpointer task)
{
    g_atomic_rc_box_release_full(task, clear_task);
}

static Task *new_task(QpDocument *document, const QpState *start, QpSolveOptions solve_options)
{
    Task task = {document, qp_setup_ref(start->setup), qp_state_copy(start), qp_actions_new(),
                 solve_options};
    return g_atomic_rc_box_dup(sizeof task, &task);
}

/* Takes the status, which is about `document` and may be NULL. */
static void set_status(QpSolveJob *self, const QpDocument *document, char *status)
{
    g_free(self->status);
    self->status = status;
    g_clear_pointer(&self->status_level, qp_level_free);
    self->status_level = status != NULL ? qp_level_copy(qp_document_level(document)) : NULL;
    g_signal_emit(self, changed_signal, 0);
}

static char *describe_keeping(const Task *task, QpAddSolutionResult added)
{
    g_autoptr(QpState) end = qp_state_after(task->start, task->actions);
    g_autofree char *summary = qp_summarise_win(end);
    bool is_scripted = qp_setup_has_other_sides(task->setup) &&
                       qp_as_solution(task->solution)->against == QP_UNSET;

    if (added.n_broken > 0)
        return g_strdup_printf(
            _("The level can be won with %s. Delete the broken solutions, or continue them."),
            summary);
    if (!added.adds_solution)
        return g_strdup_printf(_("This win takes %s. The level has as good a solution already."),
                               summary);
    if (is_scripted)
        return g_strdup(_("Kept, as a win against scripted replies: not all were the computer’s."));
    return g_strdup_printf(added.sets_par ? _("Kept a solution of %s, which sets the par.")
                                          : _("Kept a solution of %s."),
                           summary);
}

/*
 * Adds a task's solution to the current level. It is replayed first, since the level may have been
 * edited.
 */
static void add_to_level(QpSolveJob *self, const Task *task)
{
    const QpLevel *now = qp_editor_context_level(self->context);
    bool was_left_alone = task->level != NULL && qp_level_same(task->level, now);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(now, problems);
    g_autoptr(QpReplay) replay =
        setup != NULL ? qp_replay_new(setup, qp_as_solution(task->solution), problems) : NULL;
    if (replay == NULL || !replay->wins) {
        set_status(
            self, task->document,
            g_strdup(
                _("That solution is not kept: the level has been edited, and it no longer wins.")));
        return;
    }

    QpLevel *level = qp_editor_context_begin(
        self->context, task->level != NULL ? _("Solve") : _("Keep as Solution"));
    if (task->replaces != NULL)
        qp_level_remove_record(level, task->replaces);
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new();
    QpAddSolutionOptions options = {task->solve_options.optimise != QP_OPTIMISE_NONE,
                                    .omits_par =
                                        qp_document_collection_path(task->document) != NULL};
    QpAddSolutionResult added =
        task->level != NULL
            ? qp_level_add_solver_solution(level, task->solution, replay, options, limit)
            : (QpAddSolutionResult){qp_level_add_solution(level, task->solution)};
    qp_editor_context_commit(self->context, false, NULL);
    set_status(self, task->document, describe_keeping(task, added));
    if (was_left_alone)
        g_signal_emit(self, found_signal, 0, task->solution);
}

static void schedule_adding(QpSolveJob *self);

static void add_waiting(gpointer data)
{
    QpSolveJob *self = data;

    self->idle = 0;
    for (GSList *link = self->waiting; link != NULL && !qp_editor_context_in_stroke(self->context);
         link = link->next) {
        Task *task = link->data;
        if (task->document != qp_editor_context_document(self->context))
            continue;
        self->waiting = g_slist_delete_link(self->waiting, link);
        add_to_level(self, task);
        release_task(task);
        schedule_adding(self);
        return;
    }
}

static bool is_open(QpSolveJob *self, const QpDocument *document)
{
    return qp_workspace_index_of(qp_editor_context_workspace(self->context), document) >= 0;
}

/*
 * Adds the results to the level from an idle callback, since an edit must not begin while
 * subscribers are being told of another edit.
 */
static void schedule_adding(QpSolveJob *self)
{
    if (self->waiting != NULL && self->idle == 0)
        self->idle = g_idle_add_once(add_waiting, self);
}

static void on_document_closed(QpSolveJob *self, const QpDocument *document)
{
    for (GSList *link = self->waiting, *next; link != NULL; link = next) {
        next = link->next;
        if (((const Task *)link->data)->document != document)
            continue;
        release_task(link->data);
        self->waiting = g_slist_delete_link(self->waiting, link);
    }
    if (self->searching != NULL && self->search->document == document) {
        qp_async_task_cancel(&self->searching);
        set_status(self, NULL, NULL);
    }
}

static void finish(gpointer solve_job, gpointer data)
{
    QpSolveJob *self = solve_job;
    const Task *task = data;

    if (!is_open(self, task->document))
        return;
    if (task->document != qp_editor_context_document(self->context)) {
        g_autofree char *notice =
            g_strdup_printf(_("The search of “%s” has ended. Go to its tab for the result."),
                            qp_level_title(task->setup->level));
        qp_editor_context_show_notice(self->context, notice);
    }
    if (task->solution != NULL) {
        self->waiting = g_slist_append(self->waiting, g_atomic_rc_box_acquire(data));
        set_status(self, task->document, NULL);
        schedule_adding(self);
    } else if (task->verdict == QP_VERDICT_UNSOLVABLE) {
        set_status(self, task->document,
                   g_strdup(_("The level cannot be won. The search has ruled out every way.")));
        g_signal_emit(self, refuted_signal, 0);
    } else {
        set_status(self, task->document,
                   g_strdup(_("No solution was found, though there may be one.")));
    }
}

static void search(gpointer data, const QpCancelFlag *cancel)
{
    Task *task = data;
    QpSolveOptions solve_options = task->solve_options;

    solve_options.budget.cancel = cancel;
    task->verdict =
        qp_solve_and_shorten(task->start, solve_options, nodes_to_shorten, task->actions);
    if (task->verdict == QP_VERDICT_SOLVED)
        task->solution = qp_solution_new(task->start, task->actions, (int)solve_options.opponent);
    else if (task->verdict == QP_VERDICT_UNSOLVABLE)
        qp_remember_unwinnable(task->setup);
}

/*
 * Creates the solution of a played win. Its replies are compared with the computer's, since the
 * designer can take over any side.
 */
static void check_replies(gpointer data, const QpCancelFlag *cancel)
{
    Task *task = data;
    QpStrength strength = task->solve_options.opponent;
    bool is_computers =
        qp_computer_count_matching(task->start, task->actions, strength,
                                   qp_budget_until_cancelled(cancel)) == task->actions->len;

    task->solution =
        qp_solution_new(task->start, task->actions, is_computers ? (int)strength : QP_UNSET);
}

static void finish_check(gpointer solve_job, gpointer data);

/* Checks one win at a time, in the order in which they were kept. */
static void check_next_win(QpSolveJob *self)
{
    static const QpAsyncTaskFuncs funcs = {check_replies, finish_check, release_task};

    if (self->checking == NULL && !g_queue_is_empty(&self->unchecked))
        qp_async_task_start(&self->checking, &funcs, self, g_queue_pop_head(&self->unchecked));
}

static void finish_check(gpointer solve_job, gpointer data)
{
    finish(solve_job, data);
    check_next_win(solve_job);
}

static void dispose(GObject *object)
{
    QpSolveJob *self = QP_SOLVE_JOB(object);

    qp_async_task_cancel(&self->searching);
    qp_async_task_cancel(&self->checking);
    g_queue_clear_full(&self->unchecked, release_task);
    g_clear_slist(&self->waiting, release_task);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_pointer(&self->status, g_free);
    g_clear_pointer(&self->status_level, qp_level_free);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_solve_job_parent_class)->dispose(object);
}

static void qp_solve_job_class_init(QpSolveJobClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    changed_signal = g_signal_new("changed", QP_TYPE_SOLVE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    found_signal = g_signal_new("found", QP_TYPE_SOLVE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
    refuted_signal = g_signal_new("refuted", QP_TYPE_SOLVE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void qp_solve_job_init(QpSolveJob *self)
{
}

QpSolveJob *qp_solve_job_new(QpEditorContext *context)
{
    QpSolveJob *self = g_object_new(QP_TYPE_SOLVE_JOB, NULL);

    self->context = g_object_ref(context);
    g_signal_connect_object(context, "document-closed", G_CALLBACK(on_document_closed), self,
                            G_CONNECT_SWAPPED);
    qp_editor_context_subscribe(context, QP_CHANGE_CURRENT_DOCUMENT | QP_CHANGE_STROKE,
                                G_CALLBACK(schedule_adding), self);
    return self;
}

void qp_solve_job_start(QpSolveJob *self, QpSolveOptions solve_options, double seconds)
{
    static const QpAsyncTaskFuncs funcs = {search, finish, release_task};
    QpDocument *document = qp_editor_context_document(self->context);
    const QpLevel *level = qp_document_level(document);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(level, problems);

    if (setup == NULL || setup->is_endless) {
        set_status(self, document,
                   g_strdup(setup == NULL
                                ? _("Mend the level’s errors first.")
                                : _("An endless game has no solution. Give it an objective.")));
        return;
    }

    g_autoptr(QpState) start = qp_state_new(setup, qp_level_attributes(level)->seed);
    Task *task = new_task(document, start, solve_options);
    task->seconds = seconds;
    task->solve_options.budget =
        seconds > 0 ? qp_budget_of_seconds(seconds, NULL) : qp_budget_unlimited();
    task->solve_options.budget.n_positions = &task->n_positions;
    task->level = qp_level_copy(level);
    self->search = task;
    qp_async_task_start(&self->searching, &funcs, self, task);
    set_status(self, document, NULL);
}

void qp_solve_job_cancel(QpSolveJob *self)
{
    if (self->searching == NULL)
        return;

    const QpDocument *document = self->search->document;
    qp_async_task_cancel(&self->searching);
    set_status(self, document, g_strdup(_("The search was cancelled.")));
}

void qp_solve_job_keep_win(QpSolveJob *self, QpDocument *document, QpWin win)
{
    Task *task = new_task(document, win.start, (QpSolveOptions){.opponent = win.strength});

    g_array_append_vals(task->actions, win.actions->data, win.actions->len);
    task->replaces = win.replaces != NULL ? qp_record_ref(win.replaces) : NULL;
    g_queue_push_tail(&self->unchecked, task);
    check_next_win(self);
}

const QpLevel *qp_solve_job_progress(QpSolveJob *self, double *share, int *n_positions)
{
    if (self->searching == NULL)
        return NULL;

    const Task *task = self->search;
    gint64 left = task->solve_options.budget.deadline - g_get_monotonic_time();
    *share = task->seconds > 0 ? 1 - (double)MAX(left, 0) / G_USEC_PER_SEC / task->seconds : 0;
    *n_positions = g_atomic_int_get(&self->search->n_positions);
    return self->search->level;
}

const char *qp_solve_job_status(QpSolveJob *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);

    return level != NULL && self->status_level != NULL && qp_level_same(self->status_level, level)
               ? self->status
               : "";
}
