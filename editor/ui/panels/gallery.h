/*
 * The levels of a collection as pictures, under a search field. Its signals give positions (guint):
 *
 *   "chosen"  a level is to be opened
 *   "selected" another is selected; it gives nothing
 *   "moved"   one was dragged onto another, if it allows that
 *   "sorted"  all are to be put in the order of a GArray of them, likewise
 */
#pragma once

#include "formats/collection.h"
#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_GALLERY (qp_gallery_get_type())
G_DECLARE_FINAL_TYPE(QpGallery, qp_gallery, QP, GALLERY, GtkBox)

/* Where levels can be arranged, one click selects and two open. Elsewhere one click opens. */
QpGallery *qp_gallery_new(QpEditorContext *context, bool arranges);

/* The row that holds the search field, for more controls. Those that arrange hide while it is
 * sorted. */
GtkBox *qp_gallery_bar(QpGallery *self);

/* The collection must last until another is shown. Open levels are shown as they are now. */
void qp_gallery_show(QpGallery *self, const QpCollection *collection, guint selected);

/* -1 if the search leaves none. */
int qp_gallery_selected(QpGallery *self);

/* Whether they are shown by difficulty, and not in playing order. */
bool qp_gallery_is_sorted(QpGallery *self);

void qp_gallery_begin_search(QpGallery *self);
void qp_gallery_end_search(QpGallery *self);
