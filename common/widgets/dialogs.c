#include "widgets/dialogs.h"

#include "base/display-text.h"
#include "base/i18n.h"
#include "base/text.h"
#include "play/problem-text.h"

static const char *const web_page_endings[] = {".html", ".zip", NULL};

typedef struct {
    QpPathChosen chosen;
    gpointer data;
    const char *filter_name;    /* or NULL */
    const char *const *endings; /* with their dots */
    bool wants_web_page;
} Request;

/*
 * Closes a dialog. It is detached from its parent first, because GTK would keep a dangling pointer
 * if the parent closed next.
 */
static void dismiss(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
    gtk_window_destroy(dialog);
}

static void show_gtk_message(GtkWindow *parent, const char *heading, const char *body)
{
    GtkWidget *dialog =
        gtk_message_dialog_new(parent, GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                               GTK_MESSAGE_OTHER, GTK_BUTTONS_NONE, "%s", heading);

    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", body);
    gtk_dialog_add_button(GTK_DIALOG(dialog), _("_Close"), GTK_RESPONSE_CLOSE);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), GTK_RESPONSE_CLOSE);
    g_signal_connect(dialog, "response", G_CALLBACK(dismiss), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

static QpShowMessageFunc show_message = show_gtk_message;

void qp_dialog_set_message_func(QpShowMessageFunc show)
{
    show_message = show;
}

void qp_dialog_show_message(GtkWindow *parent, const char *heading, const char *body)
{
    g_autofree char *shown_heading = qp_text_for_display(heading, QP_TEXT_CAPTION);
    g_autofree char *shown_body = qp_text_for_display(body, QP_TEXT_CAPTION);

    show_message(parent, shown_heading, shown_body);
}

void qp_dialog_show_error(GtkWindow *parent, const char *heading, const GError *error)
{
    g_autofree char *body = g_strdup_printf(_("The cause: %s."), error->message);
    qp_dialog_show_message(parent, heading, body);
}

void qp_dialog_show_problems(GtkWindow *parent, const char *heading, const char *path,
                             const QpProblems *problems)
{
    g_autofree char *body = qp_problems_describe(problems, path);
    qp_dialog_show_message(parent, heading, body);
}

void qp_dialog_show_open_failure(GtkWindow *parent, const char *path, const QpProblems *problems)
{
    g_autofree char *heading = qp_refusal_heading(path);
    qp_dialog_show_problems(parent, heading, path, problems);
}

static void on_chooser_response(GtkNativeDialog *chooser, int response, gpointer data)
{
    g_autofree Request *request = data;
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                                : NULL;

    if (file != NULL && g_file_peek_path(file) == NULL) {
        qp_dialog_show_message(gtk_native_dialog_get_transient_for(chooser),
                               _("That place cannot be used"),
                               _("Choose a file on this computer or on a mounted drive."));
    }
    gtk_native_dialog_set_transient_for(chooser, NULL);
    request->chosen(file != NULL ? g_file_peek_path(file) : NULL, request->data);
    g_object_unref(chooser);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *const *suffixes)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    if (suffixes == NULL)
        gtk_file_filter_add_pattern(filter, "*");
    for (; suffixes != NULL && *suffixes != NULL; suffixes++)
        gtk_file_filter_add_suffix(filter, *suffixes + (**suffixes == '.'));
    gtk_file_chooser_add_filter(chooser, filter);
}

static void run_chooser(GtkFileChooserNative *chooser, const char *near_path, Request request)
{
    g_autofree char *path = near_path != NULL ? g_path_get_dirname(near_path) : g_get_current_dir();
    g_autoptr(GFile) folder = g_file_new_for_path(path);

    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder, NULL);
    if (request.filter_name != NULL)
        add_filter(GTK_FILE_CHOOSER(chooser), request.filter_name, request.endings);
    else if (request.wants_web_page)
        add_filter(GTK_FILE_CHOOSER(chooser), _("Web pages and zips"),
                   (const char *[]){"html", "htm", "zip", NULL});
    else
        add_filter(
            GTK_FILE_CHOOSER(chooser), _("Qipan, Tiled and Sokoban files"),
            (const char *[]){"qipan", "xml", "tmx", "xsb", "sok", "txt", "hsb", "slc", NULL});
    add_filter(GTK_FILE_CHOOSER(chooser), _("All files"), NULL);
    g_signal_connect(chooser, "response", G_CALLBACK(on_chooser_response),
                     g_memdup2(&request, sizeof request));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void qp_dialog_choose_file(GtkWindow *parent, const char *title, const char *near_path,
                           QpPathChosen chosen, gpointer data)
{
    run_chooser(
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL),
        near_path, (Request){chosen, data});
}

void qp_dialog_choose_matching(GtkWindow *parent, const char *title, const char *filter_name,
                               const char *const *endings, QpPathChosen chosen, gpointer data)
{
    run_chooser(
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL), NULL,
        (Request){chosen, data, filter_name, endings});
}

void qp_dialog_choose_destination(GtkWindow *parent, const char *title, const char *near_path,
                                  const char *name, QpPathChosen chosen, gpointer data)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    run_chooser(
        chooser, near_path,
        (Request){chosen, data, .wants_web_page = qp_text_has_any_suffix(name, web_page_endings)});
}
