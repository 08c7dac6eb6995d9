#include "actions/clipboard.h"

#include "base/i18n.h"
#include "document/sokoban-clipboard.h"
#include "formats/collection.h"
#include "rules/ruleset.h"

#include <string.h>

static char *patch_as_text(QpBench *bench)
{
    g_autoptr(QpLevel) patch = qp_bench_copy(bench);
    g_autoptr(GBytes) bytes = qp_level_write(patch);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void qp_clipboard_copy(GtkWidget *widget, QpBench *bench)
{
    bool is_whole = qp_bench_area(bench) == NULL && qp_bench_selected_piece(bench) < 0;
    g_autofree char *sokoban = is_whole ? qp_clip_from_level(qp_bench_level(bench), NULL) : NULL;
    g_autofree char *patch = sokoban == NULL ? patch_as_text(bench) : NULL;

    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), sokoban != NULL ? sokoban : patch);
    if (sokoban != NULL)
        qp_bench_tell(bench, _("The board is copied as Sokoban text."));
    else
        qp_bench_tell(bench, is_whole ? _("The whole board is copied.") : _("Copied."));
}

static void paste_patch(QpBench *bench, GBytes *bytes)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) patch = qp_level_read(bytes, problems);

    if (patch != NULL && qp_level_has_board(patch)) {
        qp_bench_choose_stamp(bench, patch);
    } else if (patch != NULL) {
        qp_bench_tell(bench, _("The clipboard holds no board."));
    } else {
        g_autofree char *notice =
            g_strdup_printf(_("Line %d of the clipboard: %s."), qp_problems_get(problems, 0)->line,
                            qp_problems_get(problems, 0)->message);
        qp_bench_tell(bench, notice);
    }
}

static void paste_sokoban(QpBench *bench, const char *text)
{
    g_autoptr(GError) refusal = NULL;
    g_autoptr(QpLevel) clip = qp_clip_to_level(text, &refusal);

    if (clip == NULL) {
        qp_bench_tell(bench, refusal->message);
    } else if (qp_ruleset_of(qp_bench_level(bench)) == qp_ruleset_of(clip)) {
        qp_clip_paste(qp_bench_begin(bench, _("Paste")), clip);
        qp_bench_commit(bench, false, NULL);
    } else {
        qp_bench_add(bench, qp_document_new(g_steal_pointer(&clip), NULL));
    }

    g_autoptr(QpCollection) all = refusal == NULL ? qp_collection_from_text(text) : NULL;
    if (all != NULL && qp_collection_count(all) > 1) {
        g_autofree char *notice = g_strdup_printf(
            _("The first of the clipboard's %u levels is pasted."), qp_collection_count(all));
        qp_bench_tell(bench, notice);
    }
}

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(QpBench) bench = data;
    g_autofree char *read = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    const char *text = read != NULL ? read : "";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

    if (qp_file_is_ours(bytes))
        paste_patch(bench, bytes);
    else
        paste_sokoban(bench, text);
}

void qp_clipboard_paste(GtkWidget *widget, QpBench *bench)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_text_read,
                                  g_object_ref(bench));
}
