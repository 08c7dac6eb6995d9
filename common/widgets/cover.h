/*
 * A widget that fills its area with a campaign's cover, or else with its first level. It loads them
 * on another thread.
 */
#pragma once

#include "formats/collection.h"

#include <gtk/gtk.h>

#define QP_TYPE_COVER (qp_cover_get_type())
G_DECLARE_FINAL_TYPE(QpCover, qp_cover, QP, COVER, GtkWidget)

/* The image is scaled down to at most `side` pixels. */
void qp_cover_show(QpCover *self, const QpCollection *collection, int side);

/* Shows the cover blurred, as a page's background. Shows nothing if there is no cover. */
void qp_cover_show_blurred(QpCover *self, const QpCollection *collection);
