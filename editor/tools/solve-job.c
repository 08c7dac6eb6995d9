#include "tools/solve-job.h"

#include "analysis/computer.h"
#include "analysis/solutions.h"
#include "analysis/unwinnable-proofs.h"
#include "base/async-task.h"
#include "base/i18n.h"

enum {
    SECONDS_TO_NEATEN = 3,
};

typedef struct {
    QpDocument *document;
    QpSetup *setup;
    QpState *start;
    GArray *actions;
    QpQuest quest;
    double seconds; /* 0 for a win that was played */
    int n_steps;
    QpRecord *replaces;
    QpLevel *level; /* as it was when a search began */

    QpVerdict verdict;
    QpRecord *solution;
} Proof;

struct _QpProver {
    GObject parent;
    QpBench *bench;
    GCancellable *searching, *judging;
    const Proof *search; /* while `searching` */
    GSList *waiting;     /* Proof */
    guint idle;
    char *news;
    QpLevel *subject; /* of the news, or NULL */
};

G_DEFINE_FINAL_TYPE(QpProver, qp_prover, G_TYPE_OBJECT)

static guint changed_signal;
static guint found_signal;
static guint refuted_signal;

static void clear_proof(gpointer data)
{
    Proof *proof = data;

    qp_state_free(proof->start);
    qp_setup_unref(proof->setup);
    g_array_unref(proof->actions);
    g_clear_pointer(&proof->replaces, qp_record_unref);
    g_clear_pointer(&proof->solution, qp_record_unref);
    g_clear_pointer(&proof->level, qp_level_free);
}

static void release_proof(gpointer proof)
{
    g_atomic_rc_box_release_full(proof, clear_proof);
}

static Proof *new_proof(QpDocument *document, const QpState *start, QpQuest quest)
{
    Proof proof = {document, qp_setup_ref(start->setup), qp_state_copy(start), qp_actions_new(),
                   quest};
    return g_atomic_rc_box_dup(sizeof proof, &proof);
}

/* Takes the news. */
static void tell(QpProver *self, const QpDocument *subject, char *news)
{
    g_free(self->news);
    self->news = news;
    g_clear_pointer(&self->subject, qp_level_free);
    self->subject = news != NULL ? qp_level_copy(qp_document_level(subject)) : NULL;
    g_signal_emit(self, changed_signal, 0);
}

static char *describe_keeping(const Proof *proof, QpEntered entered)
{
    g_autoptr(QpState) end = qp_state_after(proof->start, proof->actions);
    g_autofree char *summary = qp_win_summarise(end);
    bool is_scripted =
        proof->setup->n_sides > 1 && qp_as_solution(proof->solution)->against == QP_UNSET;

    if (entered.n_broken > 0)
        return g_strdup_printf(
            _("The level can be won with %s. Delete the broken solutions, or continue them."),
            summary);
    if (!entered.adds_solution)
        return g_strdup_printf(_("This win takes %s. The level has as good a solution already."),
                               summary);
    if (is_scripted)
        return g_strdup(_("Kept, as a win against scripted replies: not all were the computer’s."));
    return g_strdup_printf(entered.sets_par ? _("Kept a solution of %s, which sets the par.")
                                            : _("Kept a solution of %s."),
                           summary);
}

/* The level may have been edited since, so the solution is replayed on it as it is now. */
static void enter(QpProver *self, const Proof *proof)
{
    const QpLevel *now = qp_bench_level(self->bench);
    bool was_left_alone = proof->level != NULL && qp_level_same(proof->level, now);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(now, problems);
    g_autoptr(QpReplay) replay =
        setup != NULL ? qp_replay_new(setup, qp_as_solution(proof->solution), problems) : NULL;
    if (replay == NULL || !replay->wins) {
        tell(self, proof->document,
             g_strdup(_(
                 "That solution is not kept: the level has been edited, and it no longer wins.")));
        return;
    }

    QpLevel *level =
        qp_bench_begin(self->bench, proof->level != NULL ? _("Solve") : _("Keep as Solution"));
    if (proof->replaces != NULL)
        qp_level_remove_record(level, proof->replaces);
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new();
    QpEnterOptions options = {proof->quest.thrift != QP_THRIFT_NONE,
                              .omits_par = qp_document_collection_path(proof->document) != NULL};
    QpEntered entered =
        proof->level != NULL
            ? qp_level_enter_solution(level, proof->solution, replay, options, limit)
            : (QpEntered){qp_level_add_solution(level, proof->solution)};
    qp_bench_commit(self->bench, false, NULL);
    tell(self, proof->document, describe_keeping(proof, entered));
    if (was_left_alone)
        g_signal_emit(self, found_signal, 0, proof->solution);
}

static void enter_waiting(gpointer data)
{
    QpProver *self = data;

    self->idle = 0;
    for (GSList *link = self->waiting; link != NULL && !qp_bench_in_stroke(self->bench);
         link = link->next) {
        Proof *proof = link->data;
        if (proof->document != qp_bench_document(self->bench))
            continue;
        self->waiting = g_slist_delete_link(self->waiting, link);
        enter(self, proof);
        release_proof(proof);
        return;
    }
}

static bool is_open(QpProver *self, const QpDocument *document)
{
    return qp_workspace_index_of(qp_bench_workspace(self->bench), document) >= 0;
}

/* A command must not begin while the bench is telling of another. */
static void on_bench_changed(QpProver *self)
{
    for (GSList *link = self->waiting, *next; link != NULL; link = next) {
        next = link->next;
        if (is_open(self, ((const Proof *)link->data)->document))
            continue;
        release_proof(link->data);
        self->waiting = g_slist_delete_link(self->waiting, link);
    }
    if (self->searching != NULL && !is_open(self, self->search->document)) {
        qp_errand_cancel(&self->searching);
        tell(self, NULL, NULL);
    }
    if (self->waiting != NULL && self->idle == 0)
        self->idle = g_idle_add_once(enter_waiting, self);
}

static void finish(gpointer prover, gpointer data)
{
    QpProver *self = prover;
    const Proof *proof = data;

    if (!is_open(self, proof->document))
        return;
    if (proof->document != qp_bench_document(self->bench)) {
        g_autofree char *notice =
            g_strdup_printf(_("The search of “%s” has ended. Go to its tab for the result."),
                            qp_level_title(proof->setup->level));
        qp_bench_tell(self->bench, notice);
    }
    if (proof->solution != NULL) {
        self->waiting = g_slist_append(self->waiting, g_atomic_rc_box_acquire(data));
        tell(self, proof->document, NULL);
        on_bench_changed(self);
    } else if (proof->verdict == QP_VERDICT_UNSOLVABLE) {
        tell(self, proof->document,
             g_strdup(_("The level cannot be won. The search has ruled out every way.")));
        g_signal_emit(self, refuted_signal, 0);
    } else {
        tell(self, proof->document, g_strdup(_("No solution was found, though there may be one.")));
    }
}

static void search(gpointer data, GCancellable *cancellable)
{
    Proof *proof = data;
    QpQuest quest = proof->quest;

    quest.budget.cancellable = cancellable;
    proof->verdict = qp_solve_neatly(proof->start, quest, SECONDS_TO_NEATEN, proof->actions);
    if (proof->verdict == QP_VERDICT_SOLVED)
        proof->solution = qp_solution_new(proof->start, proof->actions, (int)quest.opponent);
    else if (proof->verdict == QP_VERDICT_UNSOLVABLE)
        qp_remember_unwinnable(proof->setup);
}

/* The replies are tested, since a designer can take over any side at any time. */
static void judge(gpointer data, GCancellable *cancellable)
{
    Proof *proof = data;
    QpStrength strength = proof->quest.opponent;
    bool is_computers =
        qp_computer_count_agreed(proof->start, proof->actions, strength,
                                 qp_budget_until_cancelled(cancellable)) == proof->actions->len;

    proof->solution =
        qp_solution_new(proof->start, proof->actions, is_computers ? (int)strength : QP_UNSET);
}

static void dispose(GObject *object)
{
    QpProver *self = QP_PROVER(object);

    qp_errand_cancel(&self->searching);
    qp_errand_cancel(&self->judging);
    g_clear_slist(&self->waiting, release_proof);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_pointer(&self->news, g_free);
    g_clear_pointer(&self->subject, qp_level_free);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qp_prover_parent_class)->dispose(object);
}

static void qp_prover_class_init(QpProverClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    changed_signal = g_signal_new("changed", QP_TYPE_PROVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    found_signal = g_signal_new("found", QP_TYPE_PROVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
    refuted_signal = g_signal_new("refuted", QP_TYPE_PROVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void qp_prover_init(QpProver *self)
{
}

QpProver *qp_prover_new(QpBench *bench)
{
    QpProver *self = g_object_new(QP_TYPE_PROVER, NULL);

    self->bench = g_object_ref(bench);
    g_signal_connect_object(bench, "changed", G_CALLBACK(on_bench_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

void qp_prover_solve(QpProver *self, QpQuest quest, double seconds)
{
    static const QpErrand errand = {search, finish, release_proof};
    QpDocument *document = qp_bench_document(self->bench);
    const QpLevel *level = qp_document_level(document);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(level, problems);

    if (setup == NULL || setup->is_endless) {
        tell(self, document,
             g_strdup(setup == NULL ? _("Mend the level’s errors first.")
                                    : _("An endless game has no solution. Give it an objective.")));
        return;
    }

    g_autoptr(QpState) start = qp_state_new(setup, qp_level_heading(level)->seed);
    Proof *proof = new_proof(document, start, quest);
    proof->seconds = seconds;
    proof->quest.budget = qp_budget_of(seconds, NULL);
    proof->quest.budget.n_steps = &proof->n_steps;
    proof->level = qp_level_copy(level);
    self->search = proof;
    qp_errand_start(&self->searching, &errand, self, proof);
    tell(self, document, NULL);
}

void qp_prover_cancel(QpProver *self)
{
    if (self->searching == NULL)
        return;

    const QpDocument *document = self->search->document;
    qp_errand_cancel(&self->searching);
    tell(self, document, g_strdup(_("The search was cancelled.")));
}

void qp_prover_keep(QpProver *self, QpDocument *document, QpWin win)
{
    static const QpErrand errand = {judge, finish, release_proof};
    Proof *proof = new_proof(document, win.start, (QpQuest){.opponent = win.strength});

    g_array_append_vals(proof->actions, win.actions->data, win.actions->len);
    proof->replaces = win.replaces != NULL ? qp_record_ref(win.replaces) : NULL;
    qp_errand_start(&self->judging, &errand, self, proof);
}

const QpLevel *qp_prover_progress(QpProver *self, double *share, int *n_steps)
{
    if (self->searching == NULL)
        return NULL;

    gint64 left = self->search->quest.budget.deadline - g_get_monotonic_time();
    *share = 1 - (double)MAX(left, 0) / G_USEC_PER_SEC / self->search->seconds;
    *n_steps = g_atomic_int_get(&self->search->n_steps);
    return self->search->level;
}

const char *qp_prover_news(QpProver *self)
{
    const QpLevel *level = qp_bench_level(self->bench);

    return level != NULL && self->subject != NULL && qp_level_same(self->subject, level)
               ? self->news
               : "";
}
