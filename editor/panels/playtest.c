#include "panels/playtest.h"

#include "base/i18n.h"
#include "play/dialogs.h"
#include "play/play-view.h"

enum {
    MOST_CAUSES_SHOWN = 5,
};

static void explain_refusal(GtkWindow *editor, const QpProblems *problems)
{
    g_autoptr(GString) causes = g_string_new(NULL);
    guint shown = 0;

    for (guint i = 0; i < problems->listed->len && shown < MOST_CAUSES_SHOWN; i++) {
        const QpProblem *problem = qp_problems_get(problems, i);
        if (!qp_check_is_warning(problem->check))
            g_string_append_printf(causes, "%s%s", shown++ > 0 ? "\n" : "", problem->message);
    }
    if (problems->errors > shown)
        g_string_append_printf(causes, "\n%s", _("The list under the board has more."));
    qp_dialog_tell(editor, _("This level cannot be played yet"), causes->str);
}

static GtkWindow *new_window(GtkWindow *editor)
{
    GtkWindow *window =
        g_object_new(GTK_TYPE_WINDOW, "transient-for", editor, "destroy-with-parent", TRUE,
                     "default-width", 1080, "default-height", 660, NULL);
    GtkEventController *shortcuts = gtk_shortcut_controller_new();

    gtk_window_set_titlebar(window, gtk_header_bar_new());
    gtk_window_set_child(window, g_object_new(QP_TYPE_PLAY_VIEW, NULL));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>w"),
                         gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(window), shortcuts);
    return window;
}

void qp_playtest_run(GtkWindow *editor, GtkWindow **window, const QpLevel *level)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpSetup) setup = qp_setup_new(level, problems);
    if (setup == NULL) {
        explain_refusal(editor, problems);
        return;
    }

    g_autofree char *title = g_strdup_printf(_("Play-test: %s"), qp_level_title(level));
    if (*window == NULL)
        g_set_weak_pointer(window, new_window(editor));
    gtk_window_set_title(*window, title);
    qp_play_view_start(QP_PLAY_VIEW(gtk_window_get_child(*window)), setup);
    gtk_window_present(*window);
}
