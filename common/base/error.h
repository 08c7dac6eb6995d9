/* The GError domain for Qipan's own errors. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define QP_ERROR (qp_error_quark())

typedef enum {
    QP_ERROR_REFUSED,
    QP_ERROR_LIMIT,
    QP_ERROR_UNSUPPORTED, /* The input may be valid, but this installation cannot read it. */
} QpErrorCode;

GQuark qp_error_quark(void);

/* Sets QP_ERROR_REFUSED and returns false, so that a guard is one statement. */
bool qp_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
