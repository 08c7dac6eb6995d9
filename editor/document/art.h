/* Copies art into a campaign's folder, so that the folder holds all that the campaign needs. */
#pragma once

#include "document/document.h"

/*
 * Copies an image into the `art` folder of the document's campaign, and returns the href for the
 * copy. No file is replaced. The image is used where it lies if it is in the campaign already, or
 * if the document has never been saved.
 */
char *qp_art_import(QpDocument *document, const char *image, GError **error);

/*
 * These two import several images, and must be called within a command. The first is for pasted
 * definitions, from position `first` on, whose art has an absolute path. The second is for all of
 * the level's own art that has a relative path.
 */
void qp_art_import_pasted(QpDocument *document, QpLevel *level, guint first);
void qp_art_import_all(QpDocument *document, QpLevel *level);

/* Whether the document uses art in the staging folder, as it does again if the import is undone. */
bool qp_art_is_staged(const QpDocument *document);

/* Returns the folder where the art of an imported map waits until the level is first saved. */
char *qp_art_staging_folder(void);
