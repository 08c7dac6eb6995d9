/* A widget that shows a small, flat picture of a level, at whatever size it is given. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

#define QP_TYPE_THUMBNAIL (qp_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(QpThumbnail, qp_thumbnail, QP, THUMBNAIL, GtkWidget)

QpThumbnail *qp_thumbnail_new(int min_width, int min_height);

/* `level` may be NULL. */
void qp_thumbnail_show(QpThumbnail *self, const QpLevel *level);
