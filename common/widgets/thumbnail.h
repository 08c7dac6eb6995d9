/* A small picture of a level. It takes the size that it is given. */
#pragma once

#include "model/level.h"

#include <gtk/gtk.h>

#define QP_TYPE_THUMBNAIL (qp_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(QpThumbnail, qp_thumbnail, QP, THUMBNAIL, GtkWidget)

QpThumbnail *qp_thumbnail_new(int least_width, int least_height);

/* `level` may be NULL. */
void qp_thumbnail_show(QpThumbnail *self, const QpLevel *level);
