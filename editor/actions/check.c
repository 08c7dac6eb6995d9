#include "actions/check.h"

#include "actions/file-actions.h"
#include "base/file.h"
#include "document/campaign-edits.h"
#include "ui/dialogs/check-dialog.h"
#include "widgets/dialogs.h"

/* A problem is mended in its own file, and a level that is missing in the game's list. */
static bool open_finding(QpEditorWindow *window, const QpBatchItem *finding,
                         const QpProblem *problem)
{
    QpEditorContext *context = qp_editor_window_context(window);
    const char *path = problem != NULL && problem->file != NULL ? problem->file : finding->path;

    if (finding->document != NULL && path == finding->path) {
        qp_editor_context_switch_to(context, finding->document);
        return true;
    }
    if (path == NULL)
        return qp_level_switcher_open_from_collection(qp_editor_window_level_switcher(window),
                                                      finding->position);
    if (finding->subject == QP_BATCH_LEVEL && !qp_file_exists(path))
        path = qp_collection_path(finding->source);
    qp_file_actions_open(window, path);
    return qp_workspace_find(qp_editor_context_workspace(context), path) ==
           qp_editor_context_document(context);
}

static void on_finding_chosen(GtkWindow *window, const QpBatchItem *finding,
                              const QpProblem *problem)
{
    if (open_finding(QP_EDITOR_WINDOW(window), finding, problem))
        qp_editor_window_reveal_problem(QP_EDITOR_WINDOW(window), problem);
}

void qp_check_current_document(QpEditorWindow *window)
{
    QpEditorContext *context = qp_editor_window_finish_input(window);
    const QpDocument *document = qp_editor_context_document(context);
    g_autofree char *game = qp_campaign_file_of(document);
    g_autoptr(QpProblems) problems = qp_problems_new();
    GPtrArray *plan = qp_batch_check_plan(
        qp_editor_context_workspace(context), document,
        qp_level_switcher_collection(qp_editor_window_level_switcher(window)), problems);

    if (plan != NULL)
        qp_check_dialog_show(GTK_WINDOW(window), plan, on_finding_chosen);
    else
        qp_dialog_show_open_failure(GTK_WINDOW(window), game, problems);
}
