#include "actions/campaign-test.h"

#include "base/i18n.h"
#include "document/campaign-edits.h"
#include "ui/playtest-window.h"
#include "widgets/campaign-view.h"
#include "widgets/dialogs.h"

void qp_campaign_test_run(GtkWindow *editor, QpEditorContext *context)
{
    g_autofree char *path = qp_campaign_file_of(qp_editor_context_document(context));
    if (path == NULL) {
        qp_dialog_show_message(
            editor, _("This level is in no game"),
            _("F5 plays it alone. New Game, in the menu, starts a game to put it in."));
        return;
    }

    g_autoptr(QpProblems) problems = qp_problems_new();
    QpCollection *game =
        qp_campaign_as_edited(qp_editor_context_workspace(context), path, problems);
    if (game == NULL) {
        qp_dialog_show_open_failure(editor, path, problems);
        return;
    }

    GtkWindow *window = qp_playtest_window_new(editor);
    GtkWidget *header = gtk_header_bar_new();
    gtk_header_bar_pack_end(GTK_HEADER_BAR(header),
                            g_object_new(GTK_TYPE_LABEL, "label", _("A test: progress is not kept"),
                                         "css-classes", (const char *[]){"dim-label", NULL}, NULL));
    gtk_window_set_titlebar(window, header);
    QpGameView *view =
        qp_game_view_new(window, GTK_HEADER_BAR(header), qp_progress_new_in_memory());
    gtk_window_set_child(window, GTK_WIDGET(view));
    qp_game_view_show(view, game, path, true);
    gtk_window_present(window);
}
