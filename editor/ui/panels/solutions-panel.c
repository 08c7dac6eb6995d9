#include "ui/panels/solutions-panel.h"

#include "analysis/game-analysis.h"
#include "analysis/solutions.h"
#include "base/async-task.h"
#include "base/i18n.h"
#include "play/captions.h"
#include "ui/panels/job-bar.h"

enum {
    SECONDS_TO_SOLVE = 60,
    MOST_ROWS = 100,
};

typedef enum {
    WINS,
    UNCHECKED, /* It wins, but there was no time to compare its replies with the computer's. */
    IS_STALE,
    FAILS,
    UNTRIED,
} ReplayStatus;

typedef struct {
    ReplayStatus status;
    char *words;
} Finding;

typedef struct {
    QpLevel *level;
    Finding findings[MOST_ROWS];
    guint count;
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
    QpLevel *asked, *shown; /* or NULL */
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

    if (replay->end->setup->n_sides == 1)
        return g_strdup_printf(_("Wins with %s"), summary);
    return g_strdup_printf(_("Wins in %s against %s"), summary,
                           solution->against != QP_UNSET ? _(opponents[solution->against])
                                                         : _("scripted replies only"));
}

static Finding examine(const QpSetup *setup, const QpSolution *solution, QpBudget budget,
                       QpReplayLimit *limit)
{
    if (setup == NULL)
        return (Finding){UNTRIED, g_strdup(_("It is replayed once the level has no errors"))};

    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpReplay) replay = qp_replay_new_limited(setup, solution, limit, problems);
    if (replay->is_over_limit)
        return (Finding){UNTRIED, g_strdup(_("Not replayed: the solutions take too long"))};
    if (solution->against != QP_UNSET &&
        !qp_replay_check_replies(replay, solution, budget, NULL, problems))
        return (Finding){UNCHECKED, g_strdup(_("Checking the computer’s replies…"))};

    g_autoptr(QpReplay) again = qp_replay_on_level_seed(replay, solution, limit);
    if (again != NULL && !again->wins && !again->is_over_limit)
        return (Finding){IS_STALE,
                         g_strdup_printf(_("Wins with seed %u, but not with the level’s seed"),
                                         replay->start->seed)};
    if (replay->wins && !replay->has_other_replies)
        return (Finding){WINS, describe_win(solution, replay)};

    const QpProblem *problem = qp_problems_get(problems, 0);
    if (replay->has_other_replies)
        return (Finding){IS_STALE, qp_caption_capitalised(problem->message)};

    bool has_number =
        problem->check != &qp_illegal_action_check || setup->game_type->rules->verbs == NULL;
    return (Finding){FAILS, has_number
                                ? qp_caption_capitalised(problem->message)
                                : g_strdup_printf(_("Breaks at action %u: %s"),
                                                  replay->actions->len + 1, problem->message)};
}

static void replay_all(gpointer data, const QpCancelFlag *cancel)
{
    Review *review = data;
    guint count = MIN(qp_level_count(review->level, QP_SECTION_SOLUTIONS), MOST_ROWS);
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpSetup) setup = count > 0 ? qp_setup_new(review->level, ignored) : NULL;
    QpBudget budget = review->has_time_limit ? qp_budget_of_seconds(seconds_for_replies, cancel)
                                             : qp_budget_until_cancelled(cancel);
    g_autoptr(QpReplayLimit) limit = qp_replay_limit_new();

    qp_replay_limit_add_level(limit, review->level);
    for (; review->count < count && !qp_cancel_flag_is_set(cancel); review->count++)
        review->findings[review->count] = examine(
            setup, qp_as_solution(qp_level_get(review->level, QP_SECTION_SOLUTIONS, review->count)),
            budget, limit);
}

static void free_review(gpointer data)
{
    Review *review = data;

    for (guint i = 0; i < review->count; i++)
        g_free(review->findings[i].words);
    qp_level_free(review->level);
    g_free(review);
}

static const QpRecord *solution_of(QpSolutionsPanel *self, GtkWidget *button)
{
    GtkListBoxRow *row = GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW));
    return qp_level_get(self->shown, QP_SECTION_SOLUTIONS, (guint)gtk_list_box_row_get_index(row));
}

static void on_watch(QpSolutionsPanel *self, GtkWidget *button)
{
    g_signal_emit(self, watch_signal, 0, solution_of(self, button));
}

static void on_continue(QpSolutionsPanel *self, GtkWidget *button)
{
    g_signal_emit(self, continue_signal, 0, solution_of(self, button));
}

static void on_delete(QpSolutionsPanel *self, GtkWidget *button)
{
    qp_level_remove_record(qp_editor_context_begin(self->context, _("Delete Solution")),
                           solution_of(self, button));
    qp_editor_context_commit(self->context, false, NULL);
}

static void add_button(QpSolutionsPanel *self, GtkWidget *row, const char *label, const char *tip,
                       GCallback clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tip, "valign",
                                     GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(row), button);
}

static GtkWidget *new_row(QpSolutionsPanel *self, guint number, const Finding *finding)
{
    static const char *const styles[] = {[WINS] = "success",
                                         [UNCHECKED] = "dim-label",
                                         [IS_STALE] = "warning",
                                         [FAILS] = "error",
                                         [UNTRIED] = "dim-label"};
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *icon = gtk_image_new_from_icon_name(
        finding->status == WINS ? "qipan-passed-symbolic" : "qipan-problem-symbolic");
    g_autofree char *words = g_strdup_printf("%u. %s", number, finding->words);
    GtkLabel *label = qp_label_new_line(NULL);

    g_object_set(label, "label", words, "single-line-mode", FALSE, "wrap", TRUE, "lines", 2,
                 "tooltip-text", words, NULL);
    gtk_widget_add_css_class(icon, styles[finding->status]);
    gtk_box_append(GTK_BOX(row), icon);
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(label));
    if (finding->status == FAILS)
        add_button(self, row, _("Continue"),
                   _("Play on from its last good action, and keep the new win in its place"),
                   G_CALLBACK(on_continue));
    if (finding->status != UNTRIED)
        add_button(self, row, _("Watch"), _("See it played on the board"), G_CALLBACK(on_watch));
    add_button(self, row, _("Delete"), _("Take this solution out of the level"),
               G_CALLBACK(on_delete));
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, "focusable",
                        FALSE, NULL);
}

static void start_review(QpSolutionsPanel *self, const QpLevel *level, bool has_time_limit);

static void show_review(gpointer panel, gpointer data)
{
    QpSolutionsPanel *self = panel;
    const Review *review = data;
    GtkListBox *list = GTK_LIST_BOX(self->list);

    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0)) != NULL;)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    g_clear_pointer(&self->shown, qp_level_free);
    self->shown = qp_level_copy(review->level);
    for (guint i = 0; i < review->count; i++) {
        gtk_list_box_append(list, new_row(self, i + 1, &review->findings[i]));
        if (review->findings[i].status == UNCHECKED && self->replaying == NULL)
            start_review(self, review->level, false);
    }
}

static void start_review(QpSolutionsPanel *self, const QpLevel *level, bool has_time_limit)
{
    static const QpAsyncTaskFuncs errand = {replay_all, show_review, free_review};
    Review *review = g_new0(Review, 1);

    review->level = qp_level_copy(level);
    review->has_time_limit = has_time_limit;
    qp_async_task_start(&self->replaying, &errand, self, review);
}

static void refresh(QpSolutionsPanel *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    if (level == NULL || qp_editor_context_in_stroke(self->context))
        return;

    const QpGameAnalysis *analysis = qp_game_analysis_of(level);
    qp_job_bar_update(self->bar, qp_solve_job_status(self->solve_job));
    qp_job_bar_set_available(self->bar, analysis != NULL);
    gtk_label_set_text(
        self->advice,
        analysis != NULL ? _("No solution yet. Solve finds one; or win a play-test, and keep that.")
                         : _("Open a level to see its solutions."));
    gtk_widget_set_visible(GTK_WIDGET(self->advice), *qp_solve_job_status(self->solve_job) == '\0');
    gtk_widget_set_visible(self->optimise, analysis != NULL && analysis->can_optimise);
    gtk_widget_set_visible(self->opponent, analysis != NULL && analysis->promise != NULL);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        (self->asked != NULL && qp_level_same(level, self->asked)))
        return;

    g_clear_pointer(&self->asked, qp_level_free);
    self->asked = qp_level_copy(level);
    start_review(self, level, true);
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
    g_clear_pointer(&self->asked, qp_level_free);
    g_clear_pointer(&self->shown, qp_level_free);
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
    g_signal_connect_object(context, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(solve_job, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    return self;
}
