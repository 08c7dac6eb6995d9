#include "actions/check.h"

#include "actions/file-actions.h"
#include "base/file.h"
#include "document/campaign-edits.h"
#include "ui/dialogs/check-dialog.h"
#include "widgets/dialogs.h"

/*
 * Opens the file in which a problem can be fixed, and returns whether it is now current. For a
 * missing level, that is the campaign's own file.
 */
static bool open_result(QpEditorWindow *window, const QpBatchItem *item, const QpProblem *problem)
{
    QpEditorContext *context = qp_editor_window_context(window);
    const char *path = problem != NULL && problem->file != NULL ? problem->file : item->path;

    if (item->document != NULL && path == item->path) {
        qp_editor_context_switch_to(context, item->document);
        return true;
    }
    if (path == NULL)
        return qp_level_switcher_open_from_collection(qp_editor_window_level_switcher(window),
                                                      item->position);
    if (item->subject == QP_BATCH_LEVEL && !qp_file_exists(path))
        path = qp_collection_path(item->source);
    qp_file_actions_open(window, path);
    return qp_workspace_find(qp_editor_context_workspace(context), path) ==
           qp_editor_context_document(context);
}

static void on_result_chosen(GtkWindow *window, const QpBatchItem *item, const QpProblem *problem)
{
    if (open_result(QP_EDITOR_WINDOW(window), item, problem))
        qp_editor_window_reveal_problem(QP_EDITOR_WINDOW(window), problem);
}

void qp_check_current_document(QpEditorWindow *window)
{
    QpEditorContext *context = qp_editor_window_finish_input(window);
    const QpDocument *document = qp_editor_context_document(context);
    g_autofree char *campaign = qp_campaign_file_of(document);
    g_autoptr(QpProblems) problems = qp_problems_new();
    GPtrArray *plan = qp_batch_check_plan(
        qp_editor_context_workspace(context), document,
        qp_level_switcher_collection(qp_editor_window_level_switcher(window)), problems);

    if (plan != NULL)
        qp_check_dialog_show(GTK_WINDOW(window), plan, on_result_chosen);
    else
        qp_dialog_show_open_failure(GTK_WINDOW(window), campaign, problems);
}
