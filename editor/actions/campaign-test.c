#include "actions/campaign-test.h"

#include "base/i18n.h"
#include "document/campaign-edits.h"
#include "ui/playtest-window.h"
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
    QpCollection *campaign =
        qp_campaign_as_edited(qp_editor_context_workspace(context), path, problems);
    if (campaign != NULL)
        qp_playtest_run_campaign(editor, campaign, path);
    else
        qp_dialog_show_open_failure(editor, path, problems);
}
