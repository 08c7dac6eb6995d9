/*
 * A button that chooses or clears a record's asset. It emits "chosen" with the file's absolute
 * path, or with NULL to clear it.
 */
#pragma once

#include "model/record.h"

#include <gtk/gtk.h>

#define QP_TYPE_ART_BUTTON (qp_art_button_get_type())
G_DECLARE_FINAL_TYPE(QpArtButton, qp_art_button, QP, ART_BUTTON, GtkBox)

/* `href` is the current asset, or NULL. */
GtkWidget *qp_art_button_new(QpAssetKind kind, const char *href);
