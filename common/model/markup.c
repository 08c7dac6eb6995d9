#include "model/markup.h"

static void clear_note(gpointer note)
{
    g_free(((QpNote *)note)->xml);
}

GArray *qp_notes_new(void)
{
    GArray *notes = g_array_new(FALSE, FALSE, sizeof(QpNote));
    g_array_set_clear_func(notes, clear_note);
    return notes;
}

QpMarkup *qp_markup_ensure(QpMarkup **slot)
{
    if (*slot == NULL) {
        *slot = g_atomic_rc_box_new(QpMarkup);
        **slot = (QpMarkup){g_string_new(NULL), qp_notes_new(), qp_notes_new(), qp_notes_new()};
    }
    return *slot;
}

QpMarkup *qp_markup_ref(QpMarkup *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_markup(gpointer data)
{
    QpMarkup *self = data;
    g_string_free(self->attributes, TRUE);
    g_array_unref(self->before);
    g_array_unref(self->inside);
    g_array_unref(self->after);
}

void qp_markup_unref(QpMarkup *self)
{
    g_atomic_rc_box_release_full(self, clear_markup);
}
