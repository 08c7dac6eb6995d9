#include "ui/panels/balance-panel.h"

#include "analysis/computer.h"
#include "analysis/game-analysis.h"
#include "base/async-task.h"
#include "base/i18n.h"
#include "render/marks.h"
#include "ui/panels/balance-charts.h"
#include "ui/panels/job-bar.h"
#include "widgets/labels.h"

#include <math.h>

typedef enum {
    HEAT_OF_VISITS,
    HEAT_OF_DEATHS,
    NO_HEAT,
} Heat;

typedef struct {
    const QpDocument *document;
    QpLevel *level;
    QpSetup *setup;
    QpSimulateOptions options;
    int n_played;
    QpBalance *balance; /* NULL until the simulation has finished */
} Simulation;

struct _QpBalancePanel {
    GtkBox parent;
    QpJobBar *bar;
    GtkWidget *games, *strength, *heat, *legend, *scroller, *advice;
    QpEditorContext *context;
    QpAsyncTask *running;
    Simulation *simulation; /* the latest that was started; valid while it is running */
    GHashTable *results;    /* QpDocument → the latest Simulation of it that finished */
    bool shows_heat;
    const char *refusal;
};

G_DEFINE_FINAL_TYPE(QpBalancePanel, qp_balance_panel, GTK_TYPE_BOX)

static const guint game_counts[] = {50, QP_DEFAULT_GAMES, 1000, 5000};

static guint heat_signal;

static void clear_simulation(gpointer data)
{
    Simulation *simulation = data;

    qp_level_free(simulation->level);
    qp_setup_unref(simulation->setup);
    g_clear_pointer(&simulation->balance, qp_balance_free);
}

static void release_simulation(gpointer simulation)
{
    g_atomic_rc_box_release_full(simulation, clear_simulation);
}

/* Returns the current document's latest result, or NULL. */
static const Simulation *current_result(QpBalancePanel *self)
{
    return g_hash_table_lookup(self->results, qp_editor_context_document(self->context));
}

static guint highest_count(const Simulation *simulation, const guint *counts)
{
    guint most = 0;
    for (int i = 0; i < qp_grid_area(simulation->setup->grid); i++)
        most = MAX(most, counts[i]);
    return most;
}

static const guint *counts_of(const Simulation *simulation, Heat heat)
{
    return heat == HEAT_OF_VISITS ? simulation->balance->visits : simulation->balance->deaths;
}

/* Only a mean that is shown as exactly 1 takes the singular. */
static char *describe_pieces_a_game(double mean)
{
    g_autofree char *number = g_strdup_printf(mean < 10 ? "%.2g" : "%.0f", mean);

    return g_strdup_printf(
        ngettext("%s piece a game", "%s pieces a game", g_str_equal(number, "1") ? 1 : 2), number);
}

/*
 * Sends the heat map to the canvas. The scale is a square root, so that one busy cell does not
 * leave all others pale.
 */
static void emit_heat(QpBalancePanel *self, const Simulation *simulation, Heat heat)
{
    g_autoptr(GArray) marks = qp_marks_new();
    const guint *counts = heat != NO_HEAT ? counts_of(simulation, heat) : NULL;
    double most = counts != NULL ? highest_count(simulation, counts) : 0;

    for (int i = 0; counts != NULL && i < qp_grid_area(simulation->setup->grid); i++) {
        if (counts[i] > 0)
            g_array_append_vals(marks,
                                &(QpMark){qp_grid_cell(simulation->setup->grid, i), QP_MARK_HEAT,
                                          (guint)(255 * sqrt(counts[i] / most))},
                                1);
    }
    if (counts != NULL)
        qp_label_take_text(GTK_LABEL(gtk_widget_get_last_child(self->legend)),
                           describe_pieces_a_game(most / simulation->balance->n_games));
    g_signal_emit(self, heat_signal, 0, marks);
}

/*
 * Shows the heat map on the board, but only while the panel is visible and the grid is the one that
 * was simulated.
 */
static void show_heat(QpBalancePanel *self)
{
    const Simulation *simulation = current_result(self);
    bool fits =
        simulation != NULL && qp_grid_equal(simulation->setup->grid,
                                            qp_level_grid(qp_editor_context_level(self->context)));
    Heat heat = fits && gtk_widget_get_mapped(GTK_WIDGET(self))
                    ? gtk_drop_down_get_selected(GTK_DROP_DOWN(self->heat))
                    : NO_HEAT;

    if (self->shows_heat || heat != NO_HEAT)
        emit_heat(self, simulation, heat);
    self->shows_heat = heat != NO_HEAT;
    gtk_widget_set_visible(self->heat, fits);
    gtk_widget_set_visible(self->legend, self->shows_heat);
}

static void show_charts(QpBalancePanel *self)
{
    const Simulation *simulation = current_result(self);
    const QpLevel *level = qp_editor_context_level(self->context);

    gtk_scrolled_window_set_child(
        GTK_SCROLLED_WINDOW(self->scroller),
        simulation != NULL ? qp_balance_charts_new(simulation->balance, level) : NULL);
    gtk_widget_set_visible(self->scroller, simulation != NULL);
    gtk_widget_set_visible(self->advice, simulation == NULL);
}

static void show_availability(QpBalancePanel *self, const QpLevel *level)
{
    const QpGameAnalysis *analysis = qp_game_analysis_of(level);
    const char *advice = _("Simulate shows who wins, how soon, with what, and where.");

    if (analysis == NULL)
        advice = _("Open a level to see its balance.");
    else if (!analysis->has_computer)
        advice =
            _("This game has no chance and no opponent to simulate. Solve shows if it can be won.");
    gtk_label_set_text(GTK_LABEL(self->advice), advice);
    qp_job_bar_set_available(self->bar, analysis != NULL && analysis->has_computer);
}

static void show_status(QpBalancePanel *self)
{
    const QpLevel *level = qp_editor_context_level(self->context);
    const Simulation *simulation = current_result(self);
    if (level == NULL)
        return;

    bool is_stale = simulation != NULL && !qp_level_same_play(simulation->level, level);
    const char *status = is_stale ? _("The level has changed. Simulate again.") : "";
    qp_job_bar_update(self->bar, self->refusal != NULL ? self->refusal : status);
    show_availability(self, level);
    gtk_widget_set_opacity(self->scroller, is_stale ? 0.45 : 1);
}

/* The charts show the win rate that the level's attributes expect. */
static void on_level_changed(QpBalancePanel *self, QpChanges changes)
{
    if (changes & QP_CHANGE_ATTRIBUTES)
        show_charts(self);
    if (changes & QP_CHANGE_GRID)
        show_heat(self);
    self->refusal = NULL;
    show_status(self);
}

static void on_document_closed(QpBalancePanel *self, gconstpointer document)
{
    if (self->running != NULL && self->simulation->document == document)
        qp_async_task_cancel(&self->running);
    g_hash_table_remove(self->results, document);
    show_status(self);
}

static void simulate(gpointer data, const QpCancelFlag *cancel)
{
    Simulation *simulation = data;
    QpSimulateOptions options = simulation->options;

    options.cancel = cancel;
    simulation->balance = qp_balance_simulate(simulation->setup, options);
}

static void finish(gpointer panel, gpointer data)
{
    QpBalancePanel *self = panel;
    Simulation *simulation = data;

    g_hash_table_insert(self->results, (gpointer)simulation->document,
                        g_atomic_rc_box_acquire(simulation));
    if (simulation == current_result(self)) {
        show_charts(self);
        show_heat(self);
    }
    show_status(self);
}

void qp_balance_panel_simulate(QpBalancePanel *self)
{
    static const QpAsyncTaskFuncs funcs = {simulate, finish, release_simulation};
    const QpLevel *level = qp_editor_context_level(self->context);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(level, problems);

    self->refusal = setup == NULL ? _("Mend the level’s errors first.") : NULL;
    if (setup != NULL && qp_computer_plays(setup)) {
        Simulation simulation = {
            qp_editor_context_document(self->context),
            qp_level_copy(level),
            g_steal_pointer(&setup),
            {game_counts[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->games))],
             qp_level_attributes(level)->seed,
             gtk_drop_down_get_selected(GTK_DROP_DOWN(self->strength)), true}};
        self->simulation = g_atomic_rc_box_dup(sizeof simulation, &simulation);
        self->simulation->options.n_played = &self->simulation->n_played;
        qp_async_task_start(&self->running, &funcs, self, self->simulation);
    }
    show_status(self);
}

static void start(gpointer panel)
{
    qp_balance_panel_simulate(panel);
}

static void cancel(gpointer panel)
{
    qp_async_task_cancel(&QP_BALANCE_PANEL(panel)->running);
    show_status(panel);
}

static char *measure(gpointer panel, double *share)
{
    QpBalancePanel *self = panel;
    if (self->running == NULL)
        return NULL;

    *share = (double)g_atomic_int_get(&self->simulation->n_played) /
             qp_simulate_count_games(self->simulation->setup, self->simulation->options);
    return g_strdup_printf(_("Playing “%s”… %.0f%%"), qp_level_title(self->simulation->level),
                           100 * *share);
}

static void dispose(GObject *object)
{
    QpBalancePanel *self = QP_BALANCE_PANEL(object);

    qp_async_task_cancel(&self->running);
    g_signal_handlers_disconnect_by_func(self, show_heat, NULL);
    G_OBJECT_CLASS(qp_balance_panel_parent_class)->dispose(object);
    g_clear_pointer(&self->results, g_hash_table_unref);
    g_clear_object(&self->context);
}

static void qp_balance_panel_class_init(QpBalancePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    heat_signal = g_signal_new("heat", QP_TYPE_BALANCE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static GtkWidget *new_legend(void)
{
    GtkWidget *legend = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);

    gtk_box_append(GTK_BOX(legend), gtk_label_new("0"));
    gtk_box_append(GTK_BOX(legend),
                   g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, "css-classes",
                                (const char *[]){"heat-ramp", NULL}, NULL));
    gtk_box_append(GTK_BOX(legend), gtk_label_new(NULL));
    return legend;
}

static void qp_balance_panel_init(QpBalancePanel *self)
{
    GtkStringList *counts = gtk_string_list_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(game_counts); i++)
        gtk_string_list_take(
            counts,
            g_strdup_printf(ngettext("%u game", "%u games", game_counts[i]), game_counts[i]));
    self->results = g_hash_table_new_full(NULL, NULL, NULL, release_simulation);
    self->bar =
        qp_job_bar_new(_("Simulate"), _("Have the computer play every side, many times over (F7)"),
                       (QpJobBarCallbacks){start, cancel, measure, self});
    self->games = gtk_drop_down_new(G_LIST_MODEL(counts), NULL);
    self->strength =
        gtk_drop_down_new_from_strings((const char *[]){_("Easy"), _("Normal"), _("Hard"), NULL});
    self->heat = gtk_drop_down_new_from_strings(
        (const char *[]){_("Where pieces go"), _("Where pieces fall"), _("No heat map"), NULL});
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, "min-content-height", 150, NULL);
    self->advice = GTK_WIDGET(qp_label_new_line("dim-label"));
    g_object_set(self->advice, "xalign", 0.5, "vexpand", TRUE, "height-request", 40, NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->games), 1);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->strength), QP_STRENGTH_NORMAL);
    qp_job_bar_add_option(self->bar, self->games, _("How many games"));
    qp_job_bar_add_option(self->bar, self->strength, _("The strength of every side"));
    qp_job_bar_add_option(self->bar, self->heat, _("The heat map on the board"));
    self->legend = new_legend();
    qp_job_bar_add_option(self->bar, self->legend, _("The scale of the heat map"));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->bar));
    gtk_box_append(GTK_BOX(self), self->scroller);
    gtk_box_append(GTK_BOX(self), self->advice);
}

QpBalancePanel *qp_balance_panel_new(QpEditorContext *context)
{
    QpBalancePanel *self = g_object_new(QP_TYPE_BALANCE_PANEL, NULL);

    self->context = g_object_ref(context);
    g_signal_connect_object(context, "document-closed", G_CALLBACK(on_document_closed), self,
                            G_CONNECT_SWAPPED);
    qp_editor_context_subscribe(context, QP_CHANGES_LEVEL | QP_CHANGES_AFTER_STROKE,
                                G_CALLBACK(on_level_changed), self);
    g_signal_connect_swapped(self->heat, "notify::selected", G_CALLBACK(show_heat), self);
    g_signal_connect_after(self, "map", G_CALLBACK(show_heat), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(show_heat), NULL);
    return self;
}
