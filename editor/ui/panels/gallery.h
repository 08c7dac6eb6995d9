/*
 * Shows the levels of a collection as pictures, below a search field. Its signals give positions in
 * the collection, as guint. The last two are emitted only by a gallery that arranges.
 *
 *   "chosen"    the user wants to open a level
 *   "selected"  another level is selected (no argument)
 *   "moved"     the user dragged one level onto another
 *   "sorted"    the user wants the levels in the order of a GArray of positions
 */
#pragma once

#include "formats/collection.h"
#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_GALLERY (qp_gallery_get_type())
G_DECLARE_FINAL_TYPE(QpGallery, qp_gallery, QP, GALLERY, GtkBox)

/*
 * With `arranges`, levels can be reordered, a click selects and a double click opens. Without it, a
 * click opens.
 */
QpGallery *qp_gallery_new(QpEditorContext *context, bool arranges);

/*
 * Returns the box that holds the search field, to which more controls can be appended. In a gallery
 * that arranges, those are hidden while it is sorted.
 */
GtkBox *qp_gallery_bar(QpGallery *self);

/*
 * Shows a collection, which must stay valid until another is shown. Levels that are open are shown
 * with their unsaved changes.
 */
void qp_gallery_show(QpGallery *self, const QpCollection *collection, guint selected);

/* Returns the selected level's position in the collection, or -1 if the search matches none. */
int qp_gallery_selected(QpGallery *self);

/* Returns whether the levels are sorted by difficulty, and so are not in playing order. */
bool qp_gallery_is_sorted(QpGallery *self);

void qp_gallery_begin_search(QpGallery *self);
void qp_gallery_end_search(QpGallery *self);
