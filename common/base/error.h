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

/*
 * The same, for a refusal that names a cell by its coordinates. Players are shown no coordinates,
 * so they get `player_text` instead, which is a literal in N_().
 */
bool qp_refuse_at(GError **error, const char *player_text, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

const char *qp_error_for_player(const GError *error);
