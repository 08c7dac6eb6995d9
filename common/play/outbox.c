#include "play/outbox.h"

#include "base/i18n.h"
#include "play/problem-text.h"

void qp_request_free(QpRequest *self)
{
    g_free(self->heading);
    g_free(self->text);
    g_free(self);
}

void qp_outbox_clear(QpOutbox *self)
{
    while (!g_queue_is_empty(&self->requests))
        qp_request_free(g_queue_pop_head(&self->requests));
}

void qp_outbox_wake(QpOutbox *self)
{
    if (self->front_end != NULL)
        self->front_end->changed(self->data);
}

void qp_outbox_invalidate(QpOutbox *self)
{
    self->is_screen_stale = true;
    qp_outbox_wake(self);
}

/* Takes the request's strings. */
static void push(QpOutbox *self, QpRequest request)
{
    g_queue_push_tail(&self->requests, g_memdup2(&request, sizeof request));
    qp_outbox_wake(self);
}

void qp_outbox_request(QpOutbox *self, QpRequestKind kind, const char *text)
{
    push(self, (QpRequest){kind, .text = g_strdup(text)});
}

void qp_outbox_request_fullscreen(QpOutbox *self, bool is_on)
{
    push(self, (QpRequest){QP_REQUEST_FULLSCREEN, .is_on = is_on});
}

void qp_outbox_request_save(QpOutbox *self, const char *name, const char *contents)
{
    push(self, (QpRequest){QP_REQUEST_SAVE_FILE, g_strdup(name), g_strdup(contents)});
}

void qp_outbox_show_message(QpOutbox *self, const char *heading, const char *text)
{
    push(self, (QpRequest){QP_REQUEST_MESSAGE, g_strdup(heading), g_strdup(text)});
}

void qp_outbox_show_problems(QpOutbox *self, const char *heading, const char *path,
                             const QpProblems *problems)
{
    g_autofree char *text = qp_problems_describe(problems, path);
    qp_outbox_show_message(self, heading, text);
}

void qp_outbox_report_progress_error(QpOutbox *self, QpProgress *progress, const GError *error)
{
    if (error != NULL && qp_progress_note_error(progress, error))
        qp_outbox_show_message(self, _("There is trouble with your saved results"), error->message);
}

void qp_load_progress_or_report(QpProgress *progress, QpOutbox *outbox)
{
    g_autoptr(GError) error = NULL;

    qp_progress_load(progress, &error);
    qp_outbox_report_progress_error(outbox, progress, error);
}
