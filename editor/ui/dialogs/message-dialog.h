/* Modal questions and messages. Their text is plain text, never markup, and none of them blocks. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

typedef enum {
    QP_ANSWER_CANCEL, /* also given by Escape, and by closing the dialog */
    QP_ANSWER_DESTRUCTIVE,
    QP_ANSWER_ACCEPT,
} QpAnswer;

/* The dialog is off the screen by then, so the function may open another or close the parent. */
typedef void (*QpAnswerFunc)(QpAnswer answer, gpointer data);

typedef struct {
    const char *heading, *body;

    /* The buttons' labels, with mnemonics. A NULL label leaves its button out. */
    const char *cancel, *destructive, *accept;

    GtkWidget *extra; /* shown below the body, or NULL */
} QpPrompt;

/* Shows a question. Enter accepts, or cancels if there is no button to accept. */
AdwMessageDialog *qp_message_dialog_ask(GtkWindow *parent, QpPrompt prompt, QpAnswerFunc answered,
                                        gpointer data);

/* Enables or disables the button that accepts. While it is disabled, Enter cancels. */
void qp_message_dialog_set_can_accept(AdwMessageDialog *dialog, bool can_accept);

/* Shows a message with a Close button. */
void qp_message_dialog_show(GtkWindow *parent, const char *heading, const char *body);

/* Returns a left-aligned label for several lines of text, to use as a prompt's `extra`. */
GtkWidget *qp_message_dialog_new_lines(const char *text);
