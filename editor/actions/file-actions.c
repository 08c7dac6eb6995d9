#include "actions/file-actions.h"

#include "actions/export-game.h"
#include "actions/libraries.h"
#include "actions/packs.h"
#include "actions/save-and-close.h"
#include "actions/tiled-maps.h"
#include "base/i18n.h"
#include "base/settings.h"
#include "document/new-campaign.h"
#include "document/template.h"
#include "formats/campaign-file.h"
#include "formats/tiled/tmx.h"
#include "formats/zip.h"
#include "play/samples.h"
#include "ui/dialogs/new-level-dialog.h"
#include "ui/dialogs/translate-dialog.h"
#include "ui/dialogs/welcome-dialog.h"
#include "ui/forms/rows.h"
#include "widgets/dialogs.h"

static void add_level(QpLevel *level, gpointer window)
{
    qp_editor_context_add(qp_editor_window_context(window), qp_document_new(level, NULL));
}

static void new_level(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_editor_window_finish_input(window);
    qp_new_level_dialog_run(window, _("New Level"), add_level, window);
}

static void use_template(GSimpleAction *action, GVariant *position, gpointer window)
{
    for (guint i = 0; qp_template_at(i) != NULL; i++) {
        const QpTemplate *entry = qp_template_at(i);
        if (i == g_variant_get_uint32(position))
            add_level(qp_template_new_level(entry, "", entry->grid), window);
    }
}

typedef struct {
    QpEditorWindow *window;
    QpLevel *level;
} NewCampaign;

static void on_campaign_folder_chosen(const char *folder, gpointer data)
{
    g_autofree NewCampaign *campaign = data;
    g_autoptr(QpLevel) level = campaign->level;
    g_autoptr(GError) error = NULL;

    if (folder != NULL && qp_new_campaign_write(level, folder, &error)) {
        qp_file_actions_open(campaign->window, folder);
    } else if (folder != NULL) {
        qp_dialog_show_error(GTK_WINDOW(campaign->window), _("The game could not be made there"),
                             error);
    }
}

static void ask_for_campaign_folder(QpLevel *level, gpointer window)
{
    qp_dialog_choose_destination(window, _("Name the Game’s Folder"), NULL, _("My game"),
                                 on_campaign_folder_chosen,
                                 g_memdup2(&(NewCampaign){window, level}, sizeof(NewCampaign)));
}

static void new_campaign(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_editor_window_finish_input(window);
    qp_new_level_dialog_run(window, _("The Game’s First Level"), ask_for_campaign_folder, window);
}

void qp_file_actions_open(QpEditorWindow *window, const char *path)
{
    QpEditorContext *context = qp_editor_window_context(window);
    if (qp_file_is_tiled_map(path)) {
        if (qp_tiled_maps_open(GTK_WINDOW(window), context, path))
            qp_settings_add_recent_file(QP_SETTINGS_EDITOR, path);
        return;
    }

    g_autofree char *inside = g_build_filename(path, QP_CAMPAIGN_FILE, NULL);
    const char *file = g_file_test(inside, G_FILE_TEST_IS_REGULAR) ? inside : path;
    QpDocument *open = qp_workspace_find(qp_editor_context_workspace(context), file);
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = open == NULL ? qp_collection_load(file, problems) : NULL;

    if (open != NULL) {
        qp_editor_context_switch_to(context, open);
    } else if (collection == NULL) {
        qp_dialog_show_open_failure(GTK_WINDOW(window), file, problems);
        return;
    } else if (qp_file_is_zip(file)) {
        qp_packs_unpack(window, file);
        return;
    } else if (qp_collection_kind(collection) == QP_COLLECTION_SINGLE) {
        qp_editor_context_add(context,
                              qp_document_new(qp_collection_open(collection, 0, problems), file));
    } else if (qp_collection_kind(collection) == QP_COLLECTION_CAMPAIGN) {
        qp_editor_context_add(context,
                              qp_document_new(qp_collection_as_list_level(collection), file));
    } else {
        qp_level_switcher_open_collection(qp_editor_window_level_switcher(window),
                                          g_steal_pointer(&collection), file);
    }
    qp_settings_add_recent_file(QP_SETTINGS_EDITOR, file);
}

static void on_file_chosen(const char *path, gpointer window)
{
    if (path != NULL)
        qp_file_actions_open(window, path);
}

static void choose_file(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_dialog_choose_file(
        window, _("Open Level"),
        qp_document_path(qp_editor_context_document(qp_editor_window_finish_input(window))),
        on_file_chosen, window);
}

static void open_path(GSimpleAction *action, GVariant *path, gpointer window)
{
    qp_editor_window_finish_input(window);
    qp_file_actions_open(window, g_variant_get_bytestring(path));
}

static gboolean on_drop(QpEditorWindow *window, const GValue *files)
{
    qp_editor_window_finish_input(window);
    for (const GSList *file = g_value_get_boxed(files); file != NULL; file = file->next) {
        if (g_file_peek_path(file->data) != NULL)
            qp_file_actions_open(window, g_file_peek_path(file->data));
        else
            qp_editor_context_show_notice(
                qp_editor_window_context(window),
                _("Choose a file on this computer or on a mounted drive."));
    }
    return TRUE;
}

static void open_sample(GSimpleAction *action, GVariant *index, gpointer window)
{
    g_autoptr(QpCollection) samples = qp_samples_load();
    g_autoptr(QpProblems) problems = qp_problems_new();

    qp_editor_window_finish_input(window);
    if (g_variant_get_uint32(index) < qp_collection_count(samples))
        add_level(qp_collection_open(samples, g_variant_get_uint32(index), problems), window);
}

static void welcome(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(QpCollection) samples = qp_samples_load();
    qp_welcome_dialog_show(window, samples);
}

static void include_library(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_libraries_choose_and_include(window, qp_editor_window_finish_input(window));
}

static void new_library(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_libraries_create(window, qp_editor_window_finish_input(window));
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    g_autoptr(GtkWidget) field =
        GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus) ? g_object_ref(focus) : NULL;
    QpEditorContext *context = qp_editor_window_finish_input(window);

    /* Leaving a field commits its text. The focus then goes back, so that typing can go on. */
    if (field != NULL && gtk_widget_get_mapped(field) && GTK_IS_TEXT(field))
        gtk_text_grab_focus_without_selecting(GTK_TEXT(field));
    else if (field != NULL && gtk_widget_get_mapped(field))
        gtk_widget_grab_focus(field);
    qp_save_current(window, context);
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_save_current_as(window, qp_editor_window_finish_input(window));
}

static void save_all(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_save_all(window, qp_editor_window_finish_input(window));
}

static void export_map(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_tiled_maps_export(window, qp_editor_window_finish_input(window));
}

static void export_campaign(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_export_game(window, qp_editor_window_finish_input(window));
}

static void translate(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    qp_translate_dialog_run(window, qp_editor_window_finish_input(window));
}

static void close_document(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    QpEditorContext *context = qp_editor_window_finish_input(window);
    qp_close_document(window, context, qp_editor_context_document(context));
}

static const GActionEntry actions[] = {
    {"new", new_level},
    {"new-game", new_campaign},
    {"template", use_template, "u"},
    {"open", choose_file},
    {"open-path", open_path, "ay"},
    {"sample", open_sample, "u"},
    {"welcome", welcome},
    {"include", include_library},
    {"new-library", new_library},
    {"save", save},
    {"save-as", save_as},
    {"save-all", save_all},
    {"export-map", export_map},
    {"export-game", export_campaign},
    {"translate", translate},
    {"close", close_document},
};

void qp_file_actions_add(QpEditorWindow *window)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}

static void fill_recent(GtkMenuButton *button, gpointer data)
{
    GMenu *menu = G_MENU(gtk_menu_button_get_menu_model(button));
    g_auto(GStrv) paths = qp_settings_recent_files(QP_SETTINGS_EDITOR);

    g_menu_remove_all(menu);
    for (char **path = paths; *path != NULL; path++) {
        g_autofree char *name = qp_recent_file_label(*path, paths);
        qp_menu_add(menu, name, "win.open-path", g_variant_new_bytestring(*path));
    }
    g_menu_append(menu, _("Templates and Samples…"), "win.welcome");
}

void qp_file_actions_list_recent(GtkMenuButton *button)
{
    g_autoptr(GMenu) menu = g_menu_new();

    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    gtk_menu_button_set_create_popup_func(button, fill_recent, NULL, NULL);
}

void qp_file_actions_list_samples(GMenu *menu)
{
    g_autoptr(QpCollection) samples = qp_samples_load();

    for (guint i = 0; i < qp_collection_count(samples); i++) {
        g_autofree char *title = qp_collection_title_of(samples, i);
        qp_menu_add(menu, title, "win.sample", g_variant_new_uint32(i));
    }
}
