#include "clipboard.h"

#include "base/i18n.h"
#include "document/clip.h"
#include "rules/ruleset.h"

void qp_clipboard_copy(GtkWidget *widget, QpBench *bench)
{
    g_autoptr(GError) refusal = NULL;
    g_autofree char *text = qp_clip_from_level(qp_bench_level(bench), &refusal);

    if (text != NULL)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    qp_bench_tell(bench,
                  text != NULL ? _("The board is copied as Sokoban text.") : refusal->message);
}

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(QpBench) bench = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GError) refusal = NULL;
    g_autoptr(QpLevel) clip = qp_clip_to_level(text != NULL ? text : "", &refusal);

    if (clip == NULL) {
        qp_bench_tell(bench, refusal->message);
    } else if (qp_ruleset_of(qp_bench_level(bench)) == qp_ruleset_of(clip)) {
        qp_clip_paste(qp_bench_begin(bench, _("Paste")), clip);
        qp_bench_commit(bench, false, NULL);
    } else {
        qp_bench_add(bench, qp_document_new(g_steal_pointer(&clip), NULL));
    }
}

void qp_clipboard_paste(GtkWidget *widget, QpBench *bench)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_text_read,
                                  g_object_ref(bench));
}
