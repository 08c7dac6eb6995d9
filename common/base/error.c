#include "base/error.h"

G_DEFINE_QUARK(qp - error - quark, qp_error)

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
