#include "actions/libraries.h"

#include "actions/save-and-close.h"
#include "base/error.h"
#include "base/i18n.h"
#include "formats/output.h"
#include "widgets/dialogs.h"

typedef struct {
    GtkWindow *window;
    QpEditorContext *context;
} Request;

static void on_library_chosen(const char *path, gpointer data)
{
    g_autofree Request *request = data;
    if (path == NULL)
        return;

    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpLevel) library = qp_level_load(path, problems);
    if (library == NULL)
        qp_dialog_show_open_failure(request->window, path, problems);
    else if (!qp_level_is_library(library))
        qp_dialog_show_message(request->window, _("That file is a level"),
                               _("Only a library can be included."));
    else
        qp_editor_context_include(request->context, path);
}

void qp_libraries_choose_and_include(GtkWindow *window, QpEditorContext *context)
{
    qp_dialog_choose_file(window, _("Include a Library"),
                          qp_document_path(qp_editor_context_document(context)), on_library_chosen,
                          g_memdup2(&(Request){window, context}, sizeof(Request)));
}

static bool write_empty_library(const char *path, GError **error)
{
    g_autoptr(QpLevel) library = qp_level_new_library();
    g_autoptr(GBytes) bytes = qp_level_write(library);

    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return qp_refuse(error,
                         _("a file of that name exists, and an empty library would wipe it out"));
    return qp_output_create(path, bytes, error);
}

static void on_place_chosen(const char *chosen, gpointer data)
{
    g_autofree Request *request = data;
    if (chosen == NULL)
        return;

    g_autofree char *path = qp_complete_file_name(chosen, ".library");
    g_autoptr(GError) error = NULL;
    if (write_empty_library(path, &error)) {
        qp_editor_context_include(request->context, path);
        gtk_widget_activate_action(GTK_WIDGET(request->window), "win.open-path", "^ay", path);
    } else {
        qp_dialog_show_error(request->window, _("The library could not be made"), error);
    }
}

void qp_libraries_create(GtkWindow *window, QpEditorContext *context)
{
    qp_dialog_choose_destination(
        window, _("New Library"), qp_document_path(qp_editor_context_document(context)),
        "my.library.xml", on_place_chosen, g_memdup2(&(Request){window, context}, sizeof(Request)));
}
