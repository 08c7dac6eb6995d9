/* Collects what the parts of a session have to tell the front end. */
#pragma once

#include "formats/progress.h"
#include "model/problem.h"
#include "play/front-end.h"
#include "play/screen-style.h"

typedef struct {
    const QpFrontEnd *front_end; /* NULL while the session is not shown */
    void *data;
    GQueue requests;
    bool is_screen_stale;
    bool is_touch_screen; /* The front end is used with fingers, and not with a mouse and keys. */
    vec2s window_size;    /* zero until the front end has given it */
    QpScreenMetrics metrics;
} QpOutbox;

void qp_outbox_clear(QpOutbox *self);

/* Tells the front end to look at the session again, as when it has begun to need ticks. */
void qp_outbox_wake(QpOutbox *self);

/* The same, and has the screen built anew. */
void qp_outbox_invalidate(QpOutbox *self);

/* Queues a request. `text` may be NULL. */
void qp_outbox_request(QpOutbox *self, QpRequestKind kind, const char *text);
void qp_outbox_request_fullscreen(QpOutbox *self, bool is_on);
void qp_outbox_request_save(QpOutbox *self, const char *name, const char *contents);

void qp_outbox_show_message(QpOutbox *self, const char *heading, const char *text);
void qp_outbox_show_problems(QpOutbox *self, const char *heading, const char *path,
                             const QpProblems *problems);

/*
 * Shows an error in reading or writing progress, unless the same one has been shown since the last
 * save. `error` may be NULL.
 */
void qp_outbox_report_progress_error(QpOutbox *self, QpProgress *progress, const GError *error);

/* Reads the progress from its file, and reports a failure in that way. */
void qp_load_progress_or_report(QpProgress *progress, QpOutbox *outbox);
