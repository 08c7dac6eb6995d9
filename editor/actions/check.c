#include "actions/check.h"

#include "base/file.h"
#include "ui/dialogs/check-dialog.h"
#include "document/campaign-edits.h"
#include "actions/file-actions.h"
#include "widgets/dialogs.h"

/* A problem is mended in its own file, and a level that is missing in the game's list. */
static bool open_finding(QpEditorWindow *window, const QpFinding *finding, const QpProblem *problem)
{
    QpBench *bench = qp_editor_window_bench(window);
    const char *path = problem != NULL && problem->file != NULL ? problem->file : finding->path;

    if (finding->document != NULL && path == finding->path) {
        qp_bench_switch_to(bench, finding->document);
        return true;
    }
    if (path == NULL)
        return qp_shelf_open_foreign(qp_editor_window_shelf(window), finding->position);
    if (finding->subject == QP_SUBJECT_LEVEL && !qp_file_exists(path))
        path = qp_collection_path(finding->source);
    qp_file_actions_open(window, path);
    return qp_workspace_find(qp_bench_workspace(bench), path) == qp_bench_document(bench);
}

static void on_finding_chosen(GtkWindow *window, const QpFinding *finding, const QpProblem *problem)
{
    if (open_finding(QP_EDITOR_WINDOW(window), finding, problem))
        qp_editor_window_lead_to(QP_EDITOR_WINDOW(window), problem);
}

void qp_checking_run(QpEditorWindow *window)
{
    QpBench *bench = qp_editor_window_settle(window);
    const QpDocument *document = qp_bench_document(bench);
    g_autofree char *game = qp_game_file_of(document);
    g_autoptr(QpProblems) problems = qp_problems_new();
    GPtrArray *plan = qp_audit_plan(qp_bench_workspace(bench), document,
                                    qp_shelf_foreign(qp_editor_window_shelf(window)), problems);

    if (plan != NULL)
        qp_checkup_show(GTK_WINDOW(window), plan, on_finding_chosen);
    else
        qp_dialog_tell_refused(GTK_WINDOW(window), game, problems);
}
