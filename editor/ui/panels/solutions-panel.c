#include "ui/panels/solutions-panel.h"

#include "analysis/computer.h"
#include "analysis/game-analysis.h"
#include "analysis/solutions.h"
#include "base/async-task.h"
#include "base/i18n.h"
#include "play/captions.h"
#include "ui/panels/job-bar.h"
#include "ui/panels/solution-row.h"
#include "widgets/labels.h"

enum {
    SECONDS_TO_SOLVE = 60,
    MAX_ROWS = 100,
};

typedef struct {
    QpLevel *level;
    GPtrArray *results; /* QpReplayResult */
    bool has_time_limit;
} Review;

/* The list is first shown after this long, even if the computer has not confirmed every reply. */
static const double seconds_for_replies = 0.2;

struct _QpSolutionsPanel {
    GtkBox parent;
    QpJobBar *bar;
    GtkWidget *optimise, *opponent, *list;
    GtkLabel *advice;
    QpEditorContext *context;
    QpSolveJob *solve_job;
    GListStore *rows;       /* QpListItem, each with a QpReplayResult */
    bool has_level_changed; /* since the latest review was started */
    QpAsyncTask *replaying;
};

G_DEFINE_FINAL_TYPE(QpSolutionsPanel, qp_solutions_panel, GTK_TYPE_BOX)

static guint watch_signal;
static guint continue_signal;

static char *describe_win(const QpSolution *solution, const QpReplay *replay)
{
    static const char *const opponents[] = {N_("the easy computer"), N_("the normal computer"),
                                            N_("the hard computer")};
    g_autofree char *summary = qp_summarise_win(replay->end);

    if (!qp_setup_has_other_sides(replay->end->setup))
        return g_strdup_printf(_("Wins with %s"), summary);
    return g_strdup_printf(_("Wins in %s against %s"), summary,
                           solution->against != QP_UNSET ? _(opponents[solution->against])
                                                         : _("scripted replies only"));
}

static QpReplayResult examine(const QpSetup *setup, const QpSolution *solution, QpBudget budget,
                              QpReplayLimit *limit)
{
    if (setup == NULL)
        return (QpReplayResult){QP_REPLAY_UNTRIED,
                                g_strdup(_("It is replayed once the level has no errors"))};

    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpReplay) replay = qp_replay_new_limited(setup, solution, limit, problems);
    if (replay->is_over_limit)
        return (QpReplayResult){QP_REPLAY_UNTRIED,
                                g_strdup(_("Not replayed: the solutions take too long"))};
    if (solution->against != QP_UNSET &&
        !qp_replay_check_replies(replay, solution, budget, NULL, problems))
        return (QpReplayResult){QP_REPLAY_UNCHECKED,
                                g_strdup(_("Checking the computer’s replies…"))};

    g_autoptr(QpReplay) again = qp_replay_on_level_seed(replay, solution, limit);
    if (again != NULL && !again->wins && !again->is_over_limit)
        return (QpReplayResult){
            QP_REPLAY_STALE, g_strdup_printf(_("Wins with seed %u, but not with the level’s seed"),
                                             replay->start->seed)};
    if (replay->wins && !replay->has_other_replies)
        return (QpReplayResult){QP_REPLAY_WINS, describe_win(solution, replay)};

    const QpProblem *problem = qp_problems_get(problems, 0);
    if (replay->has_other_replies)
        return (QpReplayResult){QP_REPLAY_STALE, qp_caption_capitalised(problem->message)};

    bool has_number =
        problem->check != &qp_illegal_action_check || setup->game_type->rules->writes_letters;
    return (QpReplayResult){
        QP_REPLAY_FAILS, has_number ? qp_caption_capitalised(problem->message)
                                    : g_strdup_printf(_("Breaks at action %u: %s"),
                                                      replay->actions->len + 1, problem->message)};
}

static void replay_all(gpointer data, const QpCancelFlag *cancel)
{
    Review *review = data;
    guint count = MIN(qp_level_count(review->level, QP_SECTION_SOLUTIONS), MAX_ROWS);
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpSetup) setup = count > 0 ? qp_setup_new(review->level, ignored) : NULL;
    QpBudget budget = review->has_time_limit ? qp_budget_of_seconds(seconds_for_replies, cancel)
                                             : qp_budget_until_cancelled(cancel);
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new();

    qp_replay_limit_add_level(limit, review->level);
    for (guint i = 0; i < count && !qp_cancel_flag_is_set(cancel); i++) {
        const QpRecord *solution = qp_level_get(review->level, QP_SECTION_SOLUTIONS, i);
        QpReplayResult result = examine(setup, qp_as_solution(solution), budget, limit);
        result.solution = qp_record_ref(solution);
        result.number = i + 1;
        g_ptr_array_add(review->results, g_memdup2(&result, sizeof result));
    }
}

static void free_result(gpointer data)
{
    QpReplayResult *result = data;

    g_free(result->description);
    qp_record_unref(result->solution);
    g_free(result);
}

static void free_review(gpointer data)
{
    Review *review = data;

    g_ptr_array_unref(review->results);
    qp_level_free(review->level);
    g_free(review);
}

static void on_watch(QpSolutionsPanel *self, const QpRecord *solution)
{
    g_signal_emit(self, watch_signal, 0, solution);
}

static void on_continue(QpSolutionsPanel *self, const QpRecord *solution)
{
    g_signal_emit(self, continue_signal, 0, solution);
}

static void on_delete(QpSolutionsPanel *self, const QpRecord *solution)
{
    qp_level_remove_record(qp_editor_context_begin(self->context, _("Delete Solution")), solution);
    qp_editor_context_commit(self->context, false, NULL);
}

static GtkWidget *new_row(gpointer item, gpointer panel)
{
    GtkWidget *row = qp_solution_row_new(item);

    g_signal_connect_swapped(row, "watch", G_CALLBACK(on_watch), panel);
    g_signal_connect_swapped(row, "continue", G_CALLBACK(on_continue), panel);
    g_signal_connect_swapped(row, "delete", G_CALLBACK(on_delete), panel);
    return row;
}

static gboolean is_same_solution(gconstpointer a, gconstpointer b)
{
    return ((const QpReplayResult *)a)->solution == ((const QpReplayResult *)b)->solution;
}

static void start_review(QpSolutionsPanel *self, const QpLevel *level, bool has_time_limit);

static void show_review(gpointer panel, gpointer data)
{
    QpSolutionsPanel *self = panel;
    const Review *review = data;
    bool is_complete = true;

    for (guint i = 0; i < review->results->len; i++)
        is_complete &=
            ((const QpReplayResult *)review->results->pdata[i])->status != QP_REPLAY_UNCHECKED;
    qp_list_store_update(self->rows, review->results, is_same_solution, free_result);
    if (!is_complete)
        start_review(self, review->level, false);
}

static void start_review(QpSolutionsPanel *self, const QpLevel *level, bool has_time_limit)
{
    static const QpAsyncTaskFuncs funcs = {replay_all, show_review, free_review};
    Review *review = g_new0(Review, 1);

    review->level = qp_level_copy(level);
    review->results = g_ptr_array_new_with_free_func(free_result);
    review->has_time_limit = has_time_limit;
    qp_async_task_start(&self->replaying, &funcs, self, review);
}

static void show_job_status(QpSolutionsPanel *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    if (level == NULL)
        return;

    const char *status = qp_solve_job_status(self->solve_job);
    qp_job_bar_update(self->bar, status);
    qp_job_bar_set_available(self->bar, qp_level_has_board(level));
    gtk_widget_set_visible(GTK_WIDGET(self->advice), *status == '\0');
}

static void show_options(QpSolutionsPanel *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    bool has_board = qp_level_has_board(level);

    gtk_label_set_text(
        self->advice,
        has_board ? _("No solution yet. Solve finds one; or win a play-test, and keep that.")
                  : _("Open a level to see its solutions."));
    gtk_widget_set_visible(self->optimise, has_board && qp_game_analysis_of(level)->can_optimise);
    gtk_widget_set_visible(self->opponent,
                           has_board && qp_game_has(qp_game_type_of(level), QP_FEATURE_OPPONENTS));
}

/* The solutions are replayed only while the panel is visible. */
static void review_if_changed(QpSolutionsPanel *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    if (!self->has_level_changed || level == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    self->has_level_changed = false;
    start_review(self, level, true);
}

static void on_level_changed(QpSolutionsPanel *self, QpChanges changes)
{
    if (changes & QP_CHANGE_GAME_TYPE)
        show_options(self);
    show_job_status(self);
    self->has_level_changed = true;
    review_if_changed(self);
}

void qp_solutions_panel_solve(QpSolutionsPanel *self)
{
    QpSolveOptions solve_options = {.opponent =
                                        gtk_drop_down_get_selected(GTK_DROP_DOWN(self->opponent))};

    if (gtk_widget_get_visible(self->optimise))
        solve_options.optimise = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->optimise));
    qp_solve_job_start(self->solve_job, solve_options, SECONDS_TO_SOLVE);
}

static void start(gpointer panel)
{
    qp_solutions_panel_solve(panel);
}

static void cancel(gpointer panel)
{
    qp_solve_job_cancel(QP_SOLUTIONS_PANEL(panel)->solve_job);
}

static char *measure(gpointer panel, double *share)
{
    int n_steps = 0;
    const QpLevel *level =
        qp_solve_job_progress(QP_SOLUTIONS_PANEL(panel)->solve_job, share, &n_steps);
    if (level == NULL)
        return NULL;
    return g_strdup_printf(_("Searching “%s” for up to a minute; tries so far: %d"),
                           qp_level_title(level), n_steps);
}

static void dispose(GObject *object)
{
    QpSolutionsPanel *self = QP_SOLUTIONS_PANEL(object);

    qp_async_task_cancel(&self->replaying);
    G_OBJECT_CLASS(qp_solutions_panel_parent_class)->dispose(object);
    g_clear_object(&self->rows);
    g_clear_object(&self->solve_job);
    g_clear_object(&self->context);
}

static void qp_solutions_panel_class_init(QpSolutionsPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    watch_signal = g_signal_new("watch", QP_TYPE_SOLUTIONS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    continue_signal = g_signal_new("continue", QP_TYPE_SOLUTIONS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void qp_solutions_panel_init(QpSolutionsPanel *self)
{
    self->advice = qp_label_new_line("dim-label");
    self->bar = qp_job_bar_new(
        _("Solve"), _("Search for a win, keep it, and set the par if there is none (F6)"),
        (QpJobBarCallbacks){start, cancel, measure, self});
    self->optimise = gtk_drop_down_new_from_strings(
        (const char *[]){_("Any solution"), _("Fewest pushes"), _("Fewest moves"), NULL});
    self->opponent = gtk_drop_down_new_from_strings(
        (const char *[]){_("Against easy"), _("Against normal"), _("Against hard"), NULL});
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->opponent), QP_STRENGTH_NORMAL);
    qp_job_bar_add_option(self->bar, self->optimise, _("What to search for"));
    qp_job_bar_add_option(self->bar, self->opponent, _("The computer to beat"));
    gtk_label_set_xalign(self->advice, 0.5F);
    self->rows = g_list_store_new(QP_TYPE_LIST_ITEM);
    gtk_list_box_bind_model(GTK_LIST_BOX(self->list), G_LIST_MODEL(self->rows), new_row, self,
                            NULL);
    gtk_list_box_set_placeholder(GTK_LIST_BOX(self->list), GTK_WIDGET(self->advice));
    gtk_widget_add_css_class(self->list, "solutions");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->bar));
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, "min-content-height", 84, NULL));
}

QpSolutionsPanel *qp_solutions_panel_new(QpEditorContext *context, QpSolveJob *solve_job)
{
    QpSolutionsPanel *self = g_object_new(QP_TYPE_SOLUTIONS_PANEL, NULL);

    self->context = g_object_ref(context);
    self->solve_job = g_object_ref(solve_job);
    qp_editor_context_subscribe(context, QP_CHANGES_LEVEL | QP_CHANGES_AFTER_STROKE,
                                G_CALLBACK(on_level_changed), self);
    g_signal_connect_object(solve_job, "changed", G_CALLBACK(show_job_status), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(review_if_changed), NULL);
    return self;
}
