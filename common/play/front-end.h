/* What a session asks of the front end that shows it. */
#pragma once

#include "play/input.h"

#include <stdbool.h>

/* Each function is given the front end's `data`. */
typedef struct {
    /* Says that the screen, the requests or the need for ticks may have changed. It must not call
     * back into the session, but schedule an update. */
    void (*changed)(void *data);

    /* Returns what is printed on the key at a position, which is named as on a US keyboard. */
    char *(*key_label)(void *data, QpKey position);

    /* Returns our own sentence with each shortcut letter replaced by the key to press for it. */
    char *(*name_shortcuts)(void *data, const char *text);
} QpFrontEnd;

typedef enum {
    QP_REQUEST_FOCUS,       /* Give the keyboard to the screen's `focus`. */
    QP_REQUEST_OPEN_POPUP,  /* Open the popup whose id is `text`. */
    QP_REQUEST_MESSAGE,     /* Show `heading` and `text` until the user closes them. */
    QP_REQUEST_CHOOSE_FILE, /* Let the user pick a file near `text` (or NULL), and open it. */
    QP_REQUEST_FULLSCREEN,  /* Enter or leave full screen, as `is_on` says. */
    QP_REQUEST_SAVE_FILE,   /* Offer `text` as a file, with the name `heading`. */
    QP_REQUEST_CHOOSE_PROGRESS_FILE, /* Let the user pick one, for qp_session_import_progress(). */
    QP_REQUEST_SHOW_LICENCES,        /* Show the licences of the program and its libraries. */
} QpRequestKind;

/* Something that only the front end can do. The session does not wait for it. */
typedef struct {
    QpRequestKind kind;
    char *heading, *text;
    bool is_on;
} QpRequest;

void qp_request_free(QpRequest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpRequest, qp_request_free)
