#include "base/error.h"

#include "base/i18n.h"

typedef struct {
    const char *player_text; /* untranslated, or NULL */
} QpErrorPrivate;

static void qp_error_private_init(QpErrorPrivate *self)
{
    self->player_text = NULL;
}

static void qp_error_private_copy(const QpErrorPrivate *from, QpErrorPrivate *to)
{
    *to = *from;
}

static void qp_error_private_clear(QpErrorPrivate *self)
{
}

G_DEFINE_EXTENDED_ERROR(QpError, qp_error)

bool qp_refuse(GError **error, const char *format, ...)
{
    if (error == NULL)
        return false;

    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(QP_ERROR, QP_ERROR_REFUSED, format, arguments));
    va_end(arguments);
    return false;
}

bool qp_refuse_at(GError **error, const char *player_text, const char *format, ...)
{
    if (error == NULL)
        return false;

    va_list arguments;
    va_start(arguments, format);
    GError *refusal = g_error_new_valist(QP_ERROR, QP_ERROR_REFUSED, format, arguments);
    va_end(arguments);
    qp_error_get_private(refusal)->player_text = player_text;
    g_propagate_error(error, refusal);
    return false;
}

const char *qp_error_for_player(const GError *error)
{
    const char *text = error->domain == QP_ERROR ? qp_error_get_private(error)->player_text : NULL;
    return text != NULL ? _(text) : error->message;
}
