#include "game-test.h"

#include "base/i18n.h"
#include "document/game.h"
#include "panels/playtest.h"
#include "play/dialogs.h"
#include "play/game-view.h"

static bool has_unsaved_library(const QpWorkspace *workspace)
{
    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        const QpDocument *document = qp_workspace_get(workspace, i);
        if (qp_level_is_library(qp_document_level(document)) && qp_document_is_modified(document))
            return true;
    }
    return false;
}

static void add_unsaved_edits(QpCollection *game, const QpWorkspace *workspace)
{
    bool relinks = has_unsaved_library(workspace);

    for (guint i = 0; i < qp_collection_count(game); i++) {
        const char *path = qp_collection_path_of(game, i);
        const QpDocument *open = qp_workspace_find(workspace, path);
        g_autoptr(QpProblems) ignored = qp_problems_new();
        g_autoptr(QpDocument) copy = open != NULL ? qp_document_copy(open) : NULL;
        if (copy == NULL && relinks && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            copy = qp_document_load(path, ignored);
        if (copy == NULL || !qp_level_has_board(qp_document_level(copy)))
            continue;
        qp_workspace_link(workspace, copy);
        qp_collection_stand_in(game, i, qp_document_level(copy));
    }
}

void qp_game_test_run(GtkWindow *editor, QpBench *bench)
{
    g_autofree char *path = qp_game_file_of(qp_bench_document(bench));
    if (path == NULL) {
        qp_dialog_tell(editor, _("This level is in no game"),
                       _("F5 plays it alone. New Game, in the menu, starts a game to put it in."));
        return;
    }

    const QpDocument *open = qp_workspace_find(qp_bench_workspace(bench), path);
    g_autoptr(QpProblems) problems = qp_problems_new();
    QpCollection *game =
        open != NULL && qp_level_is_game(qp_document_level(open))
            ? qp_collection_for_game(qp_level_heading(qp_document_level(open)), path)
            : qp_collection_load(path, problems);
    if (game == NULL) {
        qp_dialog_tell_refused(editor, path, problems);
        return;
    }

    GtkWindow *window = qp_playtest_window_new(editor);
    GtkWidget *header = gtk_header_bar_new();
    gtk_header_bar_pack_end(GTK_HEADER_BAR(header),
                            g_object_new(GTK_TYPE_LABEL, "label", _("A test: progress is not kept"),
                                         "css-classes", (const char *[]){"dim-label", NULL}, NULL));
    gtk_window_set_titlebar(window, header);
    if (qp_collection_kind(game) == QP_COLLECTION_GAME)
        add_unsaved_edits(game, qp_bench_workspace(bench));
    QpGameView *view =
        qp_game_view_new(window, GTK_HEADER_BAR(header), qp_progress_new_throwaway());
    gtk_window_set_child(window, GTK_WIDGET(view));
    qp_game_view_show(view, game, path, true);
    gtk_window_present(window);
}
