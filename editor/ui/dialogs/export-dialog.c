#include "ui/dialogs/export-dialog.h"

#include "base/i18n.h"
#include "base/text.h"
#include "ui/dialogs/message-dialog.h"

#include <string.h>

enum {
    MAX_FILES_LISTED = 12,
};

/* The first is the default. */
static const struct {
    const char *suffix, *title, *subtitle;
} formats[] = {
    {".html", N_("Web page (.html)"),
     N_("Send it, and it plays in a browser on a phone or a computer.")},
    {".zip", N_("Web page in a zip, for itch.io (.zip)"), N_("Upload it as an HTML game.")},
    {QP_PACK_SUFFIX, N_("Pack (.qipan)"), N_("It opens in Qipan’s player and editor.")},
};

typedef struct {
    QpExportChosen chosen;
    gpointer data;
    GtkCheckButton *format_checks[G_N_ELEMENTS(formats)]; /* NULL for one that is not offered */
    GtkCheckButton *solutions_check;
    GtkCheckButton *outside_check; /* or NULL */
} Dialog;

static bool is_ticked(GtkCheckButton *check)
{
    return check != NULL && gtk_check_button_get_active(check);
}

static void on_answer(QpAnswer answer, gpointer data)
{
    g_autofree Dialog *self = data;
    QpExportChoice choice = {
        .options = {is_ticked(self->solutions_check), is_ticked(self->outside_check)}};

    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (is_ticked(self->format_checks[i]))
            choice.suffix = formats[i].suffix;
    }
    self->chosen(answer == QP_ANSWER_ACCEPT ? &choice : NULL, self->data);
}

static GtkWidget *new_format_list(Dialog *self, const QpCollection *source)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    gtk_widget_add_css_class(list, "boxed-list");
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (!qp_export_accepts(source, qp_export_kind_for(formats[i].suffix), NULL))
            continue;

        /* The row takes the focus, so that each choice is one stop for Tab. */
        GtkWidget *check =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "group", self->format_checks[0], "active", i == 0,
                         "valign", GTK_ALIGN_CENTER, "can-focus", FALSE, NULL);
        GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(formats[i].title), "subtitle",
                                      _(formats[i].subtitle), "activatable-widget", check, NULL);
        adw_action_row_add_prefix(ADW_ACTION_ROW(row), check);
        gtk_list_box_append(GTK_LIST_BOX(list), row);
        self->format_checks[i] = GTK_CHECK_BUTTON(check);
    }
    return list;
}

/* Adds a list of files. Those in the source's folder are shown relative to it. */
static void list_files(GtkBox *box, const char *heading, GStrv paths, const QpCollection *source)
{
    g_autofree char *folder = g_path_get_dirname(qp_collection_path(source));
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

static GtkCheckButton *add_check(GtkBox *box, const char *label, bool is_active)
{
    GtkWidget *check = gtk_check_button_new_with_mnemonic(label);

    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), is_active);
    gtk_box_append(box, check);
    return GTK_CHECK_BUTTON(check);
}

static void on_outside_toggled(GtkCheckButton *check)
{
    qp_message_dialog_set_can_accept(ADW_MESSAGE_DIALOG(gtk_widget_get_root(GTK_WIDGET(check))),
                                     is_ticked(check));
}

/* A stranger's level could name the user's private files, so exporting them needs consent. */
static GtkCheckButton *ask_about_outside_files(GtkBox *box, QpExportQuestion question)
{
    list_files(box,
               qp_collection_kind(question.source) == QP_COLLECTION_CAMPAIGN
                   ? _("The game uses files from outside its folder:")
                   : _("The level uses files from outside its folder:"),
               question.outside, question.source);

    GtkCheckButton *check = add_check(box, _("Include these _files"), false);
    g_signal_connect(check, "toggled", G_CALLBACK(on_outside_toggled), NULL);
    return check;
}

void qp_export_dialog_run(GtkWindow *parent, QpExportQuestion question, QpExportChosen chosen,
                          gpointer data)
{
    static const char *const headings[] = {
        [QP_COLLECTION_SINGLE] = N_("Export the level as one file"),
        [QP_COLLECTION_CAMPAIGN] = N_("Export the game as one file"),
        [QP_COLLECTION_SOKOBAN] = N_("Export the collection as one file"),
    };
    Dialog *self = g_memdup2(&(Dialog){chosen, data}, sizeof *self);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));

    gtk_box_append(box, new_format_list(self, question.source));
    self->solutions_check = add_check(box, _("Include the recorded _solutions"), true);
    if (question.unused != NULL && question.unused[0] != NULL)
        list_files(box, _("The game does not use these, so they are left out:"), question.unused,
                   question.source);
    if (question.outside[0] != NULL)
        self->outside_check = ask_about_outside_files(box, question);

    QpPrompt prompt = {_(headings[qp_collection_kind(question.source)]), .cancel = _("_Cancel"),
                       .accept = _("_Export…"), .extra = GTK_WIDGET(box)};
    qp_message_dialog_set_can_accept(qp_message_dialog_ask(parent, prompt, on_answer, self),
                                     self->outside_check == NULL);
}
