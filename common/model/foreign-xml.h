/* XML that is not ours (comments, other namespaces), kept as text so that saving can restore it. */
#pragma once

#include <glib.h>

typedef struct {
    char *xml;
    gsize offset; /* for a note inside an element, how much of the element's text came before */
} QpNote;

/* Reference-counted, and never changed once its element has been read. */
typedef struct {
    GString *attributes; /* each with a space before it */
    GArray *before;      /* QpNote */
    GArray *inside;      /* QpNote that no child element follows */
    GArray *after;       /* QpNote; only the root has these */
} QpMarkup;

/* Returns `*slot`, making it first if need be: most elements never have any markup. */
QpMarkup *qp_markup_ensure(QpMarkup **slot);
QpMarkup *qp_markup_copy(const QpMarkup *self);
QpMarkup *qp_markup_ref(QpMarkup *self);
void qp_markup_unref(QpMarkup *self);

GArray *qp_notes_new(void);
