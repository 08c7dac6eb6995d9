#include "actions/test-actions.h"

#include "analysis/solutions.h"
#include "base/i18n.h"
#include "actions/campaign-test.h"
#include "ui/panels/balance-panel.h"
#include "ui/playtest-window.h"
#include "ui/panels/solutions-panel.h"
#include "ui/window.h"

struct QpProving {
    GtkWindow *window;
    QpBench *bench;
    QpDock *dock;
    QpProver *prover;
    QpSolutionsPanel *solutions;
    QpBalancePanel *balance;

    GtkWindow *playtest; /* or NULL */
    QpDocument *tested;  /* NULL once it is closed */
    QpRecord *continued; /* the solution that the play-test goes on from, or NULL */
};

static void keep(QpMatch *match, gpointer data)
{
    QpProving *self = data;
    const QpState *end = qp_match_state(match);
    g_autoptr(QpState) start = qp_state_new(end->setup, end->seed);
    g_autoptr(GArray) actions = qp_history_actions(qp_match_history(match));

    qp_bench_switch_to(self->bench, self->tested);
    qp_proving_show_solutions(self);
    qp_prover_keep(self->prover, self->tested,
                   (QpWin){start, actions, qp_match_strength(match), self->continued});
}

/* NULL if the level cannot be played. */
static QpSeat *play(QpProving *self)
{
    qp_editor_window_settle(QP_EDITOR_WINDOW(self->window));
    if (!qp_playtest_run(self->window, &self->playtest, qp_bench_level(self->bench)))
        return NULL;
    self->tested = qp_bench_document(self->bench);
    g_clear_pointer(&self->continued, qp_record_unref);
    qp_playtest_offer_keeping(self->playtest, keep, self);
    return qp_playtest_seat(self->playtest);
}

static void watch(QpProving *self, const QpSolution *solution)
{
    QpSeat *seat = play(self);
    if (seat != NULL)
        qp_seat_watch(seat, solution);
}

/* A window that opens by itself must not take the keys from other work. */
static void on_found(QpProving *self, const QpSolution *solution)
{
    GtkWidget *focus = gtk_window_get_focus(self->window);

    if (gtk_widget_get_mapped(GTK_WIDGET(self->solutions)) && gtk_window_is_active(self->window) &&
        !GTK_IS_EDITABLE(focus))
        watch(self, solution);
}

static void go_on_from(QpProving *self, const QpSolution *solution)
{
    g_autoptr(QpRecord) record = qp_record_ref(&solution->record);
    QpSeat *seat = play(self);
    if (seat == NULL)
        return;

    self->continued = g_steal_pointer(&record);
    qp_seat_go_on_from(seat, solution);
}

static void on_bench_changed(QpProving *self)
{
    if (self->tested == NULL ||
        qp_workspace_index_of(qp_bench_workspace(self->bench), self->tested) >= 0)
        return;
    self->tested = NULL;
    if (self->playtest != NULL)
        qp_playtest_offer_keeping(self->playtest, NULL, NULL);
}

static void show_panel(QpProving *self, gpointer panel)
{
    g_action_group_activate_action(G_ACTION_GROUP(self->window), "page",
                                   g_variant_new_string("board"));
    qp_dock_show(self->dock, panel);
}

static void play_game(GSimpleAction *action, GVariant *parameter, gpointer proving)
{
    QpProving *self = proving;

    qp_editor_window_settle(QP_EDITOR_WINDOW(self->window));
    qp_game_test_run(self->window, self->bench);
}

static void play_test(GSimpleAction *action, GVariant *parameter, gpointer proving)
{
    if (qp_level_has_board(qp_bench_level(((QpProving *)proving)->bench)))
        play(proving);
    else
        play_game(action, parameter, proving);
}

static void solve(GSimpleAction *action, GVariant *parameter, gpointer proving)
{
    qp_proving_show_solutions(proving);
    qp_solutions_panel_solve(((QpProving *)proving)->solutions);
}

static void simulate(GSimpleAction *action, GVariant *parameter, gpointer proving)
{
    QpProving *self = proving;

    show_panel(self, self->balance);
    qp_balance_panel_simulate(self->balance);
}

QpProving *qp_proving_new(GtkWindow *window, QpBench *bench, QpDock *dock, QpEditCanvas *canvas)
{
    static const GActionEntry actions[] = {{"play-test", play_test},
                                           {"play-game", play_game},
                                           {"solve", solve},
                                           {"simulate", simulate}};
    QpProving *self =
        g_memdup2(&(QpProving){window, bench, dock, qp_prover_new(bench)}, sizeof *self);

    self->solutions = qp_solutions_panel_new(bench, self->prover);
    self->balance = qp_balance_panel_new(bench);
    qp_dock_add(dock, gtk_label_new(_("Solutions")), GTK_WIDGET(self->solutions));
    qp_dock_add(dock, gtk_label_new(_("Balance")), GTK_WIDGET(self->balance));
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->solutions, "watch", G_CALLBACK(watch), self);
    g_signal_connect_swapped(self->solutions, "continue", G_CALLBACK(go_on_from), self);
    g_signal_connect_swapped(self->prover, "found", G_CALLBACK(on_found), self);
    g_signal_connect_swapped(bench, "changed", G_CALLBACK(on_bench_changed), self);
    g_signal_connect_object(self->balance, "heat", G_CALLBACK(qp_edit_canvas_show_heat), canvas,
                            G_CONNECT_SWAPPED);
    return self;
}

void qp_proving_free(QpProving *self)
{
    g_signal_handlers_disconnect_by_data(self->bench, self);
    g_signal_handlers_disconnect_by_data(self->prover, self);
    g_object_unref(self->prover);
    g_clear_weak_pointer(&self->playtest);
    g_clear_pointer(&self->continued, qp_record_unref);
    g_free(self);
}

void qp_proving_report_to(QpProving *self, QpProblemsPanel *problems)
{
    g_signal_connect_object(self->prover, "refuted", G_CALLBACK(qp_problems_panel_check_again),
                            problems, G_CONNECT_SWAPPED);
}

void qp_proving_show_solutions(QpProving *self)
{
    show_panel(self, self->solutions);
}

void qp_proving_try(QpProving *self, const QpLevel *level)
{
    if (qp_playtest_run(self->window, &self->playtest, level))
        qp_playtest_select_first(self->playtest);
}
