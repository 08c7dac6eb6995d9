#include "rules/random.h"

bool qp_roll_script_next(QpRollScript *self, int percent)
{
    if (self->results == NULL)
        self->results = g_byte_array_new();
    if (self->n_rolled == self->results->len)
        g_byte_array_append(self->results, &(guint8){self->default_result}, 1);

    bool succeeds = self->results->data[self->n_rolled++];
    gint64 share = self->probability * percent / 100;
    self->probability = succeeds ? share : self->probability - share;
    return succeeds;
}
