#include "model/foreign-xml.h"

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

static void copy_notes(GArray *to, const GArray *from)
{
    for (guint i = 0; i < from->len; i++) {
        const QpNote *note = &g_array_index(from, QpNote, i);
        g_array_append_vals(to, &(QpNote){g_strdup(note->xml), note->offset}, 1);
    }
}

QpMarkup *qp_markup_copy(const QpMarkup *self)
{
    QpMarkup *copy = NULL;

    g_string_assign(qp_markup_ensure(&copy)->attributes, self->attributes->str);
    copy_notes(copy->before, self->before);
    copy_notes(copy->inside, self->inside);
    copy_notes(copy->after, self->after);
    return copy;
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
