#include "actions/clipboard.h"

#include "base/i18n.h"
#include "document/sokoban-clipboard.h"
#include "formats/collection.h"
#include "model/game-type.h"

#include <string.h>

static char *fragment_as_text(QpEditorContext *context)
{
    g_autoptr(QpLevel) fragment = qp_editor_context_copy(context);
    g_autoptr(GBytes) bytes = qp_level_write(fragment);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void qp_clipboard_copy(GtkWidget *widget, QpEditorContext *context)
{
    bool is_whole = qp_editor_context_selected_area(context) == NULL &&
                    qp_editor_context_selected_piece(context) < 0;
    g_autofree char *sokoban =
        is_whole ? qp_sokoban_clipboard_from_level(qp_editor_context_level(context), NULL) : NULL;
    g_autofree char *fragment = sokoban == NULL ? fragment_as_text(context) : NULL;

    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), sokoban != NULL ? sokoban : fragment);
    if (sokoban != NULL)
        qp_editor_context_show_notice(context, _("The board is copied as Sokoban text."));
    else
        qp_editor_context_show_notice(context,
                                      is_whole ? _("The whole board is copied.") : _("Copied."));
}

static void paste_fragment(QpEditorContext *context, GBytes *bytes)
{
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) fragment = qp_level_read(bytes, problems);

    if (fragment != NULL && qp_level_has_board(fragment)) {
        qp_editor_context_choose_stamp(context, fragment);
    } else if (fragment != NULL) {
        qp_editor_context_show_notice(context, _("The clipboard holds no board."));
    } else {
        g_autofree char *notice =
            g_strdup_printf(_("Line %d of the clipboard: %s."), qp_problems_get(problems, 0)->line,
                            qp_problems_get(problems, 0)->message);
        qp_editor_context_show_notice(context, notice);
    }
}

static void paste_sokoban(QpEditorContext *context, const char *text)
{
    g_autoptr(GError) refusal = NULL;
    g_autoptr(QpLevel) pasted = qp_sokoban_clipboard_to_level(text, &refusal);

    if (pasted == NULL) {
        qp_editor_context_show_notice(context, refusal->message);
    } else if (qp_game_type_of(qp_editor_context_level(context)) == qp_game_type_of(pasted)) {
        qp_sokoban_clipboard_paste(qp_editor_context_begin(context, _("Paste")), pasted);
        qp_editor_context_commit(context, false, NULL);
    } else {
        qp_editor_context_add(context, qp_document_new(g_steal_pointer(&pasted), NULL));
    }

    g_autoptr(QpCollection) all = refusal == NULL ? qp_collection_from_text(text) : NULL;
    if (all != NULL && qp_collection_count(all) > 1) {
        g_autofree char *notice = g_strdup_printf(
            _("The first of the clipboard's %u levels is pasted."), qp_collection_count(all));
        qp_editor_context_show_notice(context, notice);
    }
}

static void on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(QpEditorContext) context = data;
    g_autofree char *read = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    const char *text = read != NULL ? read : "";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

    if (qp_file_is_qipan_xml(bytes))
        paste_fragment(context, bytes);
    else
        paste_sokoban(context, text);
}

void qp_clipboard_paste(GtkWidget *widget, QpEditorContext *context)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_text_read,
                                  g_object_ref(context));
}
