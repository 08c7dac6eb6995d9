/* A game's cover, or else its first level. The image is read on another thread, and fills the room.
 */
#pragma once

#include "formats/collection.h"

#include <gtk/gtk.h>

#define QP_TYPE_COVER (qp_cover_get_type())
G_DECLARE_FINAL_TYPE(QpCover, qp_cover, QP, COVER, GtkWidget)

/* `side` is the most pixels that it can use. */
void qp_cover_show(QpCover *self, const QpCollection *game, int side);

/* Only the cover's colours, to stand behind a page; or nothing, for a game that has none. */
void qp_cover_show_blurred(QpCover *self, const QpCollection *game);
