/*
 * A button that chooses or clears a record's image. It emits "chosen" with the image's path, or
 * with NULL to clear it.
 */
#pragma once

#include <gtk/gtk.h>

#define QP_TYPE_ART_BUTTON (qp_art_button_get_type())
G_DECLARE_FINAL_TYPE(QpArtButton, qp_art_button, QP, ART_BUTTON, GtkBox)

/* `href` is the current image, or NULL. */
GtkWidget *qp_art_button_new(const char *href);
