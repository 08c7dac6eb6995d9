#include "ui/playtest-window.h"

#include "base/i18n.h"
#include "ui/panels/event-log.h"
#include "widgets/dialogs.h"
#include "widgets/long-text.h"
#include "widgets/screen-view.h"

enum {
    MAX_CAUSES_SHOWN = 5,
};

static void explain_refusal(GtkWindow *editor, const QpProblems *problems)
{
    g_autoptr(GString) causes = g_string_new(NULL);
    guint shown = 0;

    for (guint i = 0; i < problems->listed->len && shown < MAX_CAUSES_SHOWN; i++) {
        const QpProblem *problem = qp_problems_get(problems, i);
        if (problem->check->severity == QP_SEVERITY_ERROR)
            g_string_append_printf(causes, "%s%s", shown++ > 0 ? "\n" : "", problem->message);
    }
    if (problems->errors > shown)
        g_string_append_printf(causes, "\n%s", _("The list under the board has more."));
    qp_dialog_show_message(editor, _("This level cannot be played yet"), causes->str);
}

/* The parts of a level's play-test window. */
typedef struct {
    QpSession *session; /* owned by the screen view */
    GtkWidget *seed, *keep_button;
    QpKeepSolutionFunc keep;
    gpointer data;
} Parts;

static Parts *parts_of(GtkWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "parts");
}

QpPlayController *qp_playtest_controller(GtkWindow *window)
{
    return qp_session_controller(parts_of(window)->session);
}

static void on_seed_changed(GtkWindow *window, GtkSpinButton *field)
{
    QpPlayController *controller = qp_playtest_controller(window);
    g_autoptr(QpSetup) setup = qp_setup_ref(qp_controller_state(controller)->setup);
    guint32 seed = (guint32)gtk_spin_button_get_value(field);

    if (seed != qp_controller_state(controller)->seed)
        qp_controller_start(controller, setup, seed);
}

static void on_started(void *window)
{
    QpPlayController *controller = qp_playtest_controller(window);

    gtk_spin_button_set_value(GTK_SPIN_BUTTON(parts_of(window)->seed),
                              qp_controller_state(controller)->seed);
}

static void on_changed(void *window)
{
    QpPlayController *controller = qp_playtest_controller(window);
    GtkWidget *button = parts_of(window)->keep_button;
    bool is_won = qp_controller_state(controller)->status == QP_STATUS_WON &&
                  !qp_controller_is_watching(controller);

    gtk_widget_set_sensitive(button, is_won);
    gtk_widget_set_css_classes(
        button, (const char *[]){"text-button", is_won ? "suggested-action" : NULL, NULL});
}

static void on_unrealize(GtkWindow *window)
{
    g_signal_handlers_disconnect_by_data(parts_of(window)->seed, window);
    qp_controller_remove_listener(qp_playtest_controller(window), window);
}

static void on_keep(GtkWindow *window)
{
    const Parts *parts = parts_of(window);

    parts->keep(qp_controller_match(qp_playtest_controller(window)), parts->data);
    gtk_window_close(window);
}

static GtkWidget *new_keep_button(GtkWindow *window)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("_Keep as Solution"), "use-underline", TRUE,
                     "focus-on-click", FALSE, "tooltip-text",
                     _("Record a win in the level, to be replayed after every edit"), NULL);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_keep), window);
    return button;
}

/* Returns an empty window with a GtkHeaderBar, which Ctrl+W closes. */
static GtkWindow *new_window(GtkWindow *editor)
{
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "transient-for", editor,
                                     "destroy-with-parent", TRUE, "default-width", 1240,
                                     "default-height", 660, "titlebar", gtk_header_bar_new(), NULL);
    GtkEventController *shortcuts = gtk_shortcut_controller_new();

    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>w"),
                         gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(window), shortcuts);
    return window;
}

static GtkHeaderBar *header_of(GtkWindow *window)
{
    return GTK_HEADER_BAR(gtk_window_get_titlebar(window));
}

void qp_playtest_run_campaign(GtkWindow *editor, QpCollection *campaign, const char *path)
{
    GtkWindow *window = new_window(editor);
    QpSession *session = qp_session_new_campaign(campaign, path, qp_progress_new_in_memory());

    gtk_header_bar_pack_end(header_of(window),
                            g_object_new(GTK_TYPE_LABEL, "label", _("A test: progress is not kept"),
                                         "css-classes", (const char *[]){"dim-label", NULL}, NULL));
    gtk_window_set_child(window, GTK_WIDGET(qp_screen_view_new(session, window)));
    gtk_window_present(window);
}

static GtkWidget *add_seed_field(GtkWindow *window, guint32 seed)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *field = gtk_spin_button_new_with_range(0, G_MAXUINT32, 1);

    gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), seed);
    gtk_widget_set_tooltip_text(
        field, _("Another seed starts the game again, with other shuffles and rolls"));
    g_signal_connect_swapped(field, "value-changed", G_CALLBACK(on_seed_changed), window);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", _("Seed"), "mnemonic-widget",
                                              field, "margin-start", 6, NULL));
    gtk_box_append(GTK_BOX(box), field);
    gtk_header_bar_pack_start(header_of(window), box);
    return field;
}

/* Puts the player's screen view in the window, with a seed field, a log and a button to keep a win.
 */
static void populate(GtkWindow *window, const QpSetup *setup, guint32 seed)
{
    static const QpControllerListener listener = {.started = on_started, .changed = on_changed};
    Parts parts = {qp_session_new_level(setup, seed), add_seed_field(window, seed),
                   new_keep_button(window)};
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *log = qp_event_log_new(qp_session_controller(parts.session));
    GtkWidget *shows_log =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Log"), "focus-on-click", FALSE,
                     "tooltip-text", _("Show what each action did"), NULL);

    g_object_set_data_full(G_OBJECT(window), "parts", g_memdup2(&parts, sizeof parts), g_free);
    g_object_bind_property(shows_log, "active", log, "visible", G_BINDING_SYNC_CREATE);
    gtk_header_bar_pack_end(header_of(window), shows_log);
    gtk_header_bar_pack_end(header_of(window), parts.keep_button);
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(qp_screen_view_new(parts.session, window)));
    gtk_box_append(GTK_BOX(row), log);
    gtk_window_set_child(window, row);
    qp_controller_add_listener(qp_session_controller(parts.session), &listener, window);
    g_signal_connect(window, "unrealize", G_CALLBACK(on_unrealize), NULL);
}

bool qp_playtest_run(GtkWindow *editor, GtkWindow **window, const QpLevel *level)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(level, problems);
    if (setup == NULL) {
        explain_refusal(editor, problems);
        return false;
    }

    g_autofree char *title = g_strdup_printf(_("Play-test: %s"), qp_level_title(level));
    guint32 seed = qp_level_attributes(level)->seed;
    if (*window == NULL) {
        g_set_weak_pointer(window, new_window(editor));
        populate(*window, setup, seed);
    }
    qp_window_set_title(*window, title);
    GtkWidget *seed_box = gtk_widget_get_parent(parts_of(*window)->seed);
    gtk_widget_set_visible(seed_box, qp_game_has(setup->game_type, QP_FEATURE_CHANCE));
    qp_controller_start(qp_playtest_controller(*window), setup, seed);
    qp_playtest_offer_keeping(*window, NULL, NULL);
    gtk_window_present(*window);
    return true;
}

void qp_playtest_offer_keeping(GtkWindow *window, QpKeepSolutionFunc keep, gpointer data)
{
    Parts *parts = parts_of(window);

    parts->keep = keep;
    parts->data = data;
    gtk_widget_set_visible(
        parts->keep_button,
        keep != NULL && !qp_controller_state(qp_playtest_controller(window))->setup->is_endless);
}

void qp_playtest_select_first(GtkWindow *window)
{
    qp_session_run(parts_of(window)->session, (QpCommand){QP_COMMAND_NEXT_PIECE});
}
