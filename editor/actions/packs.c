#include "actions/packs.h"

#include "actions/file-actions.h"
#include "actions/save-and-close.h"
#include "analysis/validate.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "document/campaign-edits.h"
#include "document/unused-files.h"
#include "formats/collection.h"
#include "formats/pack.h"
#include "ui/dialogs/message-dialog.h"
#include "widgets/dialogs.h"

#include <string.h>

enum {
    MAX_FILES_LISTED = 12,
};

typedef struct {
    GtkWindow *window; /* holds a reference */
    QpEditorContext *context;
    char *campaign, *destination;
    GtkCheckButton *solutions_check;
    GStrv outside; /* the files that the campaign uses from outside its folder */
    QpPackOptions options;
    QpProblems *problems;
    GError *error;
} Export;

static void free_export(Export *export)
{
    g_object_unref(export->window);
    g_free(export->campaign);
    g_free(export->destination);
    g_strfreev(export->outside);
    qp_problems_free(export->problems);
    g_clear_error(&export->error);
    g_free(export);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Export, free_export)

static void validate(GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
    Export *export = data;
    g_autoptr(QpCollection) campaign = qp_collection_load(export->campaign, export->problems);

    if (campaign != NULL) {
        g_autoptr(QpLevel) list = qp_collection_as_list_level(campaign);
        qp_validate_level(list, (QpValidateOptions){true, true}, export->problems);
    }
    export->outside = qp_pack_list_outside_files(export->campaign);
    g_task_return_boolean(task, TRUE);
}

static void pack(GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
    Export *export = data;

    qp_pack_save(export->campaign, export->options, export->destination, &export->error);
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

/* Takes away the notice of the work. Returns false if the window was closed meanwhile. */
static bool end_work(const Export *export)
{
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

static void on_packed(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Export) export = data;
    g_autofree char *name = g_filename_display_basename(export->destination);
    g_autofree char *notice = g_strdup_printf(_("“%s” is ready to send."), name);
    g_autofree char *warning = g_strdup_printf(_("“%s” is written, with warnings"), name);

    if (!end_work(export))
        return;
    if (export->error != NULL)
        qp_dialog_show_error(export->window, _("The pack could not be written"), export->error);
    else if (has_warning_for_players(export->problems))
        qp_dialog_show_problems(export->window, warning, export->campaign, export->problems);
    if (export->error == NULL)
        qp_editor_context_show_notice(export->context, notice);
}

static bool has_pack_suffix(const char *path)
{
    return qp_text_has_any_suffix(path, (const char *[]){QP_PACK_SUFFIX, NULL});
}

/* The chooser asks before replacing the typed name, but has not seen a name that we complete. */
static void on_destination_chosen(const char *path, gpointer data)
{
    g_autoptr(Export) export = data;
    if (path == NULL)
        return;

    export->destination =
        has_pack_suffix(path) ? g_strdup(path) : g_strconcat(path, QP_PACK_SUFFIX, NULL);
    if (!has_pack_suffix(path) && g_file_test(export->destination, G_FILE_TEST_EXISTS)) {
        qp_dialog_show_message(export->window, _("There is a pack of that name"),
                               _("To replace it, choose it by its whole name."));
        return;
    }

    run_in_thread(g_steal_pointer(&export), _("Packing the game…"), pack, on_packed);
}

static void on_export_answer(QpAnswer answer, gpointer data)
{
    g_autoptr(Export) export = data;
    if (answer != QP_ANSWER_ACCEPT)
        return;

    g_autofree char *folder = g_path_get_dirname(export->campaign);
    g_autofree char *title = qp_file_folder_name(export->campaign);
    g_autofree char *name = g_strconcat(title, QP_PACK_SUFFIX, NULL);
    GtkWindow *window = export->window;

    export->options.has_solutions = gtk_check_button_get_active(export->solutions_check);
    qp_dialog_choose_destination(window, _("Export the Game"), folder, name, on_destination_chosen,
                                 g_steal_pointer(&export));
}

/* Adds a list of files. Those in the campaign's folder are shown relative to it. */
static void list_files(GtkBox *box, const char *heading, GStrv paths, const char *campaign)
{
    g_autofree char *folder = g_path_get_dirname(campaign);
    g_autofree char *prefix = g_strconcat(folder, "/", NULL);
    g_autoptr(GString) text = g_string_new(heading);
    guint count = g_strv_length(paths);

    for (guint i = 0; i < MIN(count, MAX_FILES_LISTED); i++) {
        g_autofree char *name =
            qp_text_printable(paths[i] + (g_str_has_prefix(paths[i], prefix) ? strlen(prefix) : 0));
        g_string_append_printf(text, "\n• %s", name);
    }
    if (count > MAX_FILES_LISTED) {
        guint rest = count - MAX_FILES_LISTED;
        g_string_append_printf(g_string_append_c(text, '\n'),
                               ngettext("and %u more file", "and %u more files", rest), rest);
    }
    gtk_box_append(box, qp_message_dialog_new_lines(text->str));
}

static void on_outside_toggled(GtkCheckButton *check, gpointer data)
{
    Export *export = data;

    export->options.includes_outside = gtk_check_button_get_active(check);
    qp_message_dialog_set_can_accept(ADW_MESSAGE_DIALOG(gtk_widget_get_root(GTK_WIDGET(check))),
                                     export->options.includes_outside);
}

/* A stranger's level could name the user's private files, so exporting them needs consent. */
static void ask_about_outside_files(GtkBox *box, Export *export)
{
    GtkWidget *check = gtk_check_button_new_with_mnemonic(_("Put these _files in the pack"));

    list_files(box, _("The game uses files from outside its folder:"), export->outside,
               export->campaign);
    gtk_box_append(box, check);
    g_signal_connect(check, "toggled", G_CALLBACK(on_outside_toggled), export);
}

static void ask_what_to_export(Export *export)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    GtkWidget *check = gtk_check_button_new_with_mnemonic(_("Include the recorded _solutions"));
    g_auto(GStrv) unused =
        qp_campaign_unused_files(qp_editor_context_workspace(export->context), export->campaign);

    export->solutions_check = GTK_CHECK_BUTTON(check);
    gtk_check_button_set_active(export->solutions_check, TRUE);
    if (unused[0] != NULL)
        list_files(box, _("The game does not use these, so they are left out:"), unused,
                   export->campaign);
    if (export->outside[0] != NULL)
        ask_about_outside_files(box, export);
    gtk_box_append(box, check);

    QpPrompt prompt = {_("Export the game as one file"),
                       _("The pack holds its levels, libraries and art, and opens in the player."),
                       .cancel = _("_Cancel"), .accept = _("_Export…"), .extra = GTK_WIDGET(box)};
    qp_message_dialog_set_can_accept(
        qp_message_dialog_ask(export->window, prompt, on_export_answer, export),
        export->outside[0] == NULL);
}

static void on_validated(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Export) export = data;

    if (!end_work(export))
        return;
    if (export->problems->errors > 0)
        qp_dialog_show_problems(export->window, _("The game has errors, so it is not exported"),
                                export->campaign, export->problems);
    else
        ask_what_to_export(g_steal_pointer(&export));
}

static void check_campaign(GtkWindow *window, QpEditorContext *context)
{
    Export export = {.campaign = qp_campaign_file_of(qp_editor_context_document(context)),
                     .context = context};
    if (export.campaign == NULL)
        return;

    export.window = g_object_ref(window);
    export.problems = qp_problems_new();
    run_in_thread(g_memdup2(&export, sizeof export), _("Checking the game…"), validate,
                  on_validated);
}

void qp_packs_export(GtkWindow *window, QpEditorContext *context)
{
    g_autofree char *campaign = qp_campaign_file_of(qp_editor_context_document(context));

    if (campaign != NULL)
        qp_save_all_then(window, context, check_campaign);
    else
        qp_dialog_show_message(window, _("This level is in no game"),
                               _("New Game, in the menu, starts a game to put it in."));
}

typedef struct {
    QpEditorWindow *window;
    char *path;
} Unpacking;

static void on_folder_chosen(const char *folder, gpointer data)
{
    g_autofree Unpacking *job = data;
    g_autofree char *path = job->path;
    g_autoptr(GError) error = NULL;

    if (folder != NULL && qp_pack_unpack(path, folder, &error))
        qp_file_actions_open(job->window, folder);
    else if (folder != NULL)
        qp_dialog_show_error(GTK_WINDOW(job->window), _("The game could not be unpacked there"),
                             error);
}

void qp_packs_unpack(QpEditorWindow *window, const char *path)
{
    g_autofree char *base = g_filename_display_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);

    base[strcspn(base, ".")] = '\0';
    g_autofree char *spare = qp_file_unused_path(folder, base, "", NULL);
    g_autofree char *name = g_filename_display_basename(spare);
    qp_dialog_choose_destination(
        GTK_WINDOW(window), _("Name a Folder to Unpack the Game Into"), path, name,
        on_folder_chosen, g_memdup2(&(Unpacking){window, g_strdup(path)}, sizeof(Unpacking)));
}
