#include "ui/dialogs/message-dialog.h"

#include "base/display-text.h"
#include "base/i18n.h"
#include "base/text.h"

#include <string.h>

static const char *const response_ids[] = {[QP_ANSWER_CANCEL] = "cancel",
                                           [QP_ANSWER_DESTRUCTIVE] = "destructive",
                                           [QP_ANSWER_ACCEPT] = "accept",
                                           NULL};

typedef struct {
    QpAnswerFunc answered; /* or NULL */
    gpointer data;
} Receiver;

static void on_response(GtkWindow *dialog, const char *id, const Receiver *receiver)
{
    /* The answer may close the parent, and GTK would then keep a dangling pointer to it. */
    gtk_widget_set_visible(GTK_WIDGET(dialog), FALSE);
    gtk_window_set_transient_for(dialog, NULL);
    if (receiver->answered != NULL)
        receiver->answered((QpAnswer)qp_text_find_keyword(response_ids, id), receiver->data);
}

static void add_response(AdwMessageDialog *dialog, QpAnswer answer, const char *label,
                         AdwResponseAppearance appearance)
{
    if (label == NULL)
        return;
    adw_message_dialog_add_response(dialog, response_ids[answer], label);
    adw_message_dialog_set_response_appearance(dialog, response_ids[answer], appearance);
}

/* The button takes the focus too, or Enter would go to a control in the extra widget. */
static void set_default_answer(AdwMessageDialog *dialog, QpAnswer answer)
{
    adw_message_dialog_set_default_response(dialog, response_ids[answer]);
    gtk_window_set_focus(GTK_WINDOW(dialog), gtk_window_get_default_widget(GTK_WINDOW(dialog)));
}

AdwMessageDialog *qp_message_dialog_ask(GtkWindow *parent, QpPrompt prompt, QpAnswerFunc answered,
                                        gpointer data)
{
    g_autofree char *heading = qp_text_for_display(prompt.heading, QP_TEXT_NAME);
    g_autofree char *body =
        qp_text_for_display(prompt.body != NULL ? prompt.body : "", QP_TEXT_CAPTION);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
    Receiver *receiver = g_memdup2(&(Receiver){answered, data}, sizeof *receiver);

    add_response(dialog, QP_ANSWER_CANCEL, prompt.cancel, ADW_RESPONSE_DEFAULT);
    add_response(dialog, QP_ANSWER_DESTRUCTIVE, prompt.destructive, ADW_RESPONSE_DESTRUCTIVE);
    add_response(dialog, QP_ANSWER_ACCEPT, prompt.accept, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_close_response(dialog, response_ids[QP_ANSWER_CANCEL]);
    adw_message_dialog_set_extra_child(dialog, prompt.extra);
    g_object_set_data_full(G_OBJECT(dialog), "receiver", receiver, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), receiver);
    gtk_window_present(GTK_WINDOW(dialog));
    set_default_answer(dialog, prompt.accept != NULL ? QP_ANSWER_ACCEPT : QP_ANSWER_CANCEL);
    return dialog;
}

void qp_message_dialog_set_can_accept(AdwMessageDialog *dialog, bool can_accept)
{
    adw_message_dialog_set_response_enabled(dialog, response_ids[QP_ANSWER_ACCEPT], can_accept);
    set_default_answer(dialog, can_accept ? QP_ANSWER_ACCEPT : QP_ANSWER_CANCEL);
}

GtkWidget *qp_message_dialog_new_lines(const char *text)
{
    g_autofree char *shown = qp_text_for_display(text, QP_TEXT_CAPTION);

    return g_object_new(GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, NULL);
}

/* libadwaita centres the body, which makes a list hard to read. */
void qp_message_dialog_show(GtkWindow *parent, const char *heading, const char *body)
{
    QpPrompt prompt = {heading, .cancel = _("_Close")};

    if (strchr(body, '\n') != NULL)
        prompt.extra = qp_message_dialog_new_lines(body);
    else
        prompt.body = body;
    qp_message_dialog_ask(parent, prompt, NULL, NULL);
}
