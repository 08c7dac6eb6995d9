#include "actions/test-actions.h"

#include "actions/campaign-test.h"
#include "analysis/solutions.h"
#include "base/i18n.h"
#include "ui/panels/balance-panel.h"
#include "ui/panels/solutions-panel.h"
#include "ui/playtest-window.h"
#include "ui/window.h"

struct QpTestActions {
    GtkWindow *window;
    QpEditorContext *context;
    QpDock *dock;
    QpSolveJob *solve_job;
    QpSolutionsPanel *solutions;
    QpBalancePanel *balance;

    GtkWindow *playtest; /* or NULL */
    QpDocument *tested;  /* the document of the play-test, or NULL once it is closed */
    QpRecord *continued; /* the solution that the play-test goes on from, or NULL */
};

static void keep(QpMatch *match, gpointer data)
{
    QpTestActions *self = data;
    const QpState *end = qp_match_state(match);
    g_autoptr(QpState) start = qp_state_new(end->setup, end->seed);
    g_autoptr(GArray) actions = qp_history_actions(qp_match_history(match));

    qp_editor_context_switch_to(self->context, self->tested);
    qp_test_actions_show_solutions(self);
    qp_solve_job_keep_win(self->solve_job, self->tested,
                          (QpWin){start, actions, qp_match_strength(match), self->continued});
}

/* Play-tests the current level. Returns NULL if it cannot be played. */
static QpPlayController *play(QpTestActions *self)
{
    qp_editor_window_finish_input(QP_EDITOR_WINDOW(self->window));
    if (!qp_playtest_run(self->window, &self->playtest, qp_editor_context_level(self->context)))
        return NULL;
    self->tested = qp_editor_context_document(self->context);
    g_clear_pointer(&self->continued, qp_record_unref);
    qp_playtest_offer_keeping(self->playtest, keep, self);
    return qp_playtest_controller(self->playtest);
}

static void watch(QpTestActions *self, const QpSolution *solution)
{
    QpPlayController *controller = play(self);
    if (controller != NULL)
        qp_controller_watch(controller, solution);
}

/* Replays a new solution, unless the window for that would interrupt other work. */
static void on_found(QpTestActions *self, const QpSolution *solution)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);

    if (gtk_widget_get_mapped(GTK_WIDGET(self->solutions)) && gtk_window_is_active(self->window) &&
        !GTK_IS_EDITABLE(focus))
        watch(self, solution);
}

static void continue_from(QpTestActions *self, const QpSolution *solution)
{
    g_autoptr(QpRecord) record = qp_record_ref(&solution->record);
    QpPlayController *controller = play(self);
    if (controller == NULL)
        return;

    self->continued = g_steal_pointer(&record);
    qp_controller_continue_from(controller, solution);
}

static void on_document_closed(QpTestActions *self, const QpDocument *document)
{
    if (document != self->tested)
        return;
    self->tested = NULL;
    if (self->playtest != NULL)
        qp_playtest_offer_keeping(self->playtest, NULL, NULL);
}

static void show_panel(QpTestActions *self, gpointer panel)
{
    g_action_group_activate_action(G_ACTION_GROUP(self->window), "page",
                                   g_variant_new_string("board"));
    qp_dock_show(self->dock, panel);
}

static void play_campaign(GSimpleAction *action, GVariant *parameter, gpointer test_actions)
{
    QpTestActions *self = test_actions;

    qp_editor_window_finish_input(QP_EDITOR_WINDOW(self->window));
    qp_campaign_test_run(self->window, self->context);
}

static void play_test(GSimpleAction *action, GVariant *parameter, gpointer test_actions)
{
    if (qp_level_has_board(qp_editor_context_level(((QpTestActions *)test_actions)->context)))
        play(test_actions);
    else
        play_campaign(action, parameter, test_actions);
}

static void solve(GSimpleAction *action, GVariant *parameter, gpointer test_actions)
{
    qp_test_actions_show_solutions(test_actions);
    qp_solutions_panel_solve(((QpTestActions *)test_actions)->solutions);
}

static void simulate(GSimpleAction *action, GVariant *parameter, gpointer test_actions)
{
    QpTestActions *self = test_actions;

    show_panel(self, self->balance);
    qp_balance_panel_simulate(self->balance);
}

QpTestActions *qp_test_actions_new(GtkWindow *window, QpEditorContext *context, QpDock *dock,
                                   QpEditCanvas *canvas)
{
    static const GActionEntry actions[] = {{"play-test", play_test},
                                           {"play-game", play_campaign},
                                           {"solve", solve},
                                           {"simulate", simulate}};
    QpTestActions *self =
        g_memdup2(&(QpTestActions){window, context, dock, qp_solve_job_new(context)}, sizeof *self);

    self->solutions = qp_solutions_panel_new(context, self->solve_job);
    self->balance = qp_balance_panel_new(context);
    qp_dock_add(dock, gtk_label_new(_("Solutions")), GTK_WIDGET(self->solutions));
    qp_dock_add(dock, gtk_label_new(_("Balance")), GTK_WIDGET(self->balance));
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->solutions, "watch", G_CALLBACK(watch), self);
    g_signal_connect_swapped(self->solutions, "continue", G_CALLBACK(continue_from), self);
    g_signal_connect_swapped(self->solve_job, "found", G_CALLBACK(on_found), self);
    g_signal_connect_swapped(context, "document-closed", G_CALLBACK(on_document_closed), self);
    g_signal_connect_object(self->balance, "heat", G_CALLBACK(qp_edit_canvas_show_heat), canvas,
                            G_CONNECT_SWAPPED);
    return self;
}

void qp_test_actions_free(QpTestActions *self)
{
    g_signal_handlers_disconnect_by_data(self->context, self);
    g_signal_handlers_disconnect_by_data(self->solve_job, self);
    g_object_unref(self->solve_job);
    g_clear_weak_pointer(&self->playtest);
    g_clear_pointer(&self->continued, qp_record_unref);
    g_free(self);
}

void qp_test_actions_report_to(QpTestActions *self, QpProblemsPanel *problems)
{
    g_signal_connect_object(self->solve_job, "refuted", G_CALLBACK(qp_problems_panel_check_again),
                            problems, G_CONNECT_SWAPPED);
}

void qp_test_actions_show_solutions(QpTestActions *self)
{
    show_panel(self, self->solutions);
}

void qp_test_actions_play_sandbox(QpTestActions *self, const QpLevel *level)
{
    if (qp_playtest_run(self->window, &self->playtest, level))
        qp_playtest_select_first(self->playtest);
}
