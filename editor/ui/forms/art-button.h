/* Chooses or clears the image of a terrain or a card. Emits "chosen" with its path, or NULL. */
#pragma once

#include <gtk/gtk.h>

#define QP_TYPE_ART_BUTTON (qp_art_button_get_type())
G_DECLARE_FINAL_TYPE(QpArtButton, qp_art_button, QP, ART_BUTTON, GtkBox)

/* `href` is the image that there is, or NULL. */
GtkWidget *qp_art_button_new(const char *href);
