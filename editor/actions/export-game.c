#include "actions/export-game.h"

#include "actions/save-and-close.h"
#include "analysis/validate.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/campaign-edits.h"
#include "document/unused-files.h"
#include "play/problem-text.h"
#include "ui/dialogs/build-dialog.h"
#include "ui/dialogs/export-dialog.h"
#include "ui/dialogs/message-dialog.h"
#include "widgets/dialogs.h"

#include <string.h>

typedef struct {
    GtkWindow *window; /* holds a reference */
    QpEditorContext *context;
    char *path, *destination;
    QpCollection *source; /* what `path` holds, or NULL if it is refused */
    GStrv outside;        /* the files that the source uses from outside its folder */
    QpProblems *problems;
    QpExportChoice choice;
    QpBuildDialog *build_dialog; /* or NULL */
    QpExportResult result;
    GError *error;
} Export;

static void free_export(Export *export)
{
    g_object_unref(export->window);
    g_free(export->path);
    g_free(export->destination);
    g_clear_pointer(&export->source, qp_collection_unref);
    g_strfreev(export->outside);
    qp_problems_free(export->problems);
    g_clear_error(&export->error);
    g_free(export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Export, free_export)

static void validate(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Export *export = data;

    export->source = qp_collection_load(export->path, export->problems);
    if (export->source != NULL &&
        qp_export_accepts(export->source, QP_FILE_WEB_PAGE, &export->error)) {
        qp_validate_collection(export->source, (QpValidateOptions){true, true}, export->problems);
        export->outside = qp_pack_list_outside_files(export->source);
    }
    g_task_return_boolean(task, TRUE);
}

static void write_file(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Export *export = data;
    QpBuildWatcher watcher = export->build_dialog != NULL
                                 ? qp_build_dialog_watcher(export->build_dialog)
                                 : (QpBuildWatcher){NULL};

    export->result = qp_export(export->source, export->choice.options, export->destination, watcher,
                               &export->error);
    g_task_return_boolean(task, TRUE);
}

/* Runs `work` on a thread. `finish` takes the export, and must call end_work(). */
static void run_in_thread(Export *export, const char *notice, GTaskThreadFunc work,
                          GAsyncReadyCallback finish)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, export);

    qp_editor_context_show_notice(export->context, notice);
    g_application_hold(g_application_get_default());
    g_task_set_task_data(task, export, NULL);
    g_task_run_in_thread(task, work);
}

/* Takes away the signs of the work. Returns false if the window was closed meanwhile. */
static bool end_work(Export *export)
{
    g_clear_pointer(&export->build_dialog, qp_build_dialog_free);
    g_application_release(g_application_get_default());
    if (!gtk_widget_get_visible(GTK_WIDGET(export->window)))
        return false;

    qp_editor_context_show_notice(export->context, NULL);
    return true;
}

/* Unused definitions do not count, since every level that began as a template has some. */
static bool has_warning_for_players(const QpProblems *problems)
{
    for (guint i = 0; i < problems->listed->len; i++) {
        if (qp_problems_get(problems, i)->check != &qp_unused_definition_check)
            return true;
    }
    return false;
}

static void on_browser_answer(QpAnswer answer, gpointer data)
{
    g_autoptr(Export) export = data;
    g_autofree char *uri = g_filename_to_uri(export->destination, NULL, NULL);

    /* GTK shows its own message if there is no browser. */
    if (answer == QP_ANSWER_ACCEPT)
        gtk_show_uri(export->window, uri, GDK_CURRENT_TIME);
}

/* Takes the export. */
static void report_success(Export *export)
{
    g_autofree char *name = g_filename_display_basename(export->destination);
    g_autofree char *warnings = has_warning_for_players(export->problems)
                                    ? qp_problems_describe(export->problems, export->path)
                                    : NULL;
    g_autofree char *heading = warnings != NULL
                                   ? g_strdup_printf(_("“%s” is written, with warnings"), name)
                                   : g_strdup(_("Ready to send"));

    if (qp_export_kind_for(export->destination) == QP_FILE_WEB_PAGE) {
        g_autofree char *body =
            g_strdup_printf(_("“%s” holds the whole game, and plays without a network."), name);
        QpPrompt prompt = {heading, body, .cancel = _("_Close"), .accept = _("_Open in Browser"),
                           .extra =
                               warnings != NULL ? qp_message_dialog_new_lines(warnings) : NULL};
        qp_message_dialog_ask(export->window, prompt, on_browser_answer, export);
        return;
    }

    g_autofree char *notice = g_strdup_printf(_("“%s” is ready to send."), name);
    if (warnings != NULL)
        qp_dialog_show_message(export->window, heading, warnings);
    qp_editor_context_show_notice(export->context, notice);
    free_export(export);
}

static void on_written(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autoptr(Export) export = data;

    if (!end_work(export))
        return;
    if (export->result == QP_EXPORT_DONE)
        report_success(g_steal_pointer(&export));
    else if (export->result == QP_EXPORT_CANCELLED)
        qp_editor_context_show_notice(export->context, _("The export was cancelled."));
    else
        qp_dialog_show_error(export->window, _("Nothing was exported"), export->error);
}

static bool has_export_suffix(const char *path)
{
    return qp_export_kind_for(path) != QP_FILE_PACK ||
           qp_text_has_any_suffix(path, (const char *[]){QP_PACK_SUFFIX, NULL});
}

/*
 * A typed ending decides the kind of file, as it does for `qipan pack`. The chooser asks before
 * replacing the typed name, but has not seen a name that we complete.
 */
static void on_destination_chosen(const char *path, gpointer data)
{
    g_autoptr(Export) export = data;
    if (path == NULL)
        return;

    export->destination =
        g_strconcat(path, has_export_suffix(path) ? "" : export->choice.suffix, NULL);
    if (!has_export_suffix(path) && g_file_test(export->destination, G_FILE_TEST_EXISTS)) {
        qp_dialog_show_message(export->window, _("There is a file of that name"),
                               _("To replace it, choose it by its whole name."));
        return;
    }

    if (qp_export_kind_for(export->destination) != QP_FILE_PACK && qp_web_runtime_needs_build())
        export->build_dialog = qp_build_dialog_open(export->window);

    const char *notice = export->build_dialog == NULL ? _("Exporting…") : NULL;
    run_in_thread(g_steal_pointer(&export), notice, write_file, on_written);
}

static bool is_campaign(const Export *export)
{
    return qp_collection_kind(export->source) == QP_COLLECTION_CAMPAIGN;
}

/* Returns a file's name without an ending such as ".sok" or ".level.xml". */
static char *name_without_ending(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GRegex) ending = g_regex_new("(?<=.)(\\.level)?\\.\\w+$", 0, 0, NULL);

    return g_regex_replace_literal(ending, name, -1, 0, "", 0, NULL);
}

/* The file is suggested beside a game's folder, or beside a level's or a collection's file. */
static void on_chosen(const QpExportChoice *choice, gpointer data)
{
    g_autoptr(Export) export = data;
    if (choice == NULL)
        return;

    g_autofree char *near =
        is_campaign(export) ? g_path_get_dirname(export->path) : g_strdup(export->path);
    g_autofree char *stem =
        is_campaign(export) ? qp_file_folder_name(export->path) : name_without_ending(export->path);
    g_autofree char *name = g_strconcat(stem, choice->suffix, NULL);
    GtkWindow *window = export->window;

    export->choice = *choice;
    qp_dialog_choose_destination(window, _("Export the Game"), near, name, on_destination_chosen,
                                 g_steal_pointer(&export));
}

/* Takes the export. */
static void ask_what_to_export(Export *export)
{
    const QpWorkspace *workspace = qp_editor_context_workspace(export->context);
    g_auto(GStrv) unused =
        is_campaign(export) ? qp_campaign_unused_files(workspace, export->path) : NULL;

    qp_export_dialog_run(export->window,
                         (QpExportQuestion){export->source, unused, export->outside}, on_chosen,
                         export);
}

static void on_validated(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autoptr(Export) export = data;

    if (!end_work(export))
        return;
    if (export->error != NULL)
        qp_dialog_show_error(export->window, _("Nothing was exported"), export->error);
    else if (export->problems->errors > 0)
        qp_dialog_show_problems(export->window, _("The game has errors, so it is not exported"),
                                export->path, export->problems);
    else
        ask_what_to_export(g_steal_pointer(&export));
}

static void check_source(GtkWindow *window, QpEditorContext *context)
{
    const QpDocument *document = qp_editor_context_document(context);
    Export export = {.path = qp_campaign_file_of(document), .context = context};

    if (export.path == NULL)
        export.path = g_strdup(qp_document_file(document));
    if (export.path == NULL)
        return;

    export.window = g_object_ref(window);
    export.problems = qp_problems_new();
    run_in_thread(g_memdup2(&export, sizeof export), _("Checking the game…"), validate,
                  on_validated);
}

void qp_export_game(GtkWindow *window, QpEditorContext *context)
{
    qp_save_all_then(window, context, check_source);
}
