/* Copies assets into a campaign's folder, so that the folder holds all that the campaign needs. */
#pragma once

#include "document/document.h"

/*
 * Copies an asset and its side files into the `art`, `models` or `audio` folder of the document's
 * campaign, and returns the href for the copy. No file is replaced. The asset is used where it lies
 * if it is in the campaign already, or if the document has never been saved.
 */
char *qp_art_import(QpDocument *document, QpAssetKind kind, const char *path, GError **error);

/*
 * These two import several assets, and must be called within a command. The first is for those with
 * an absolute path in pasted definitions, from position `first` on. The second is for all of the
 * level's own that have a relative path.
 */
void qp_art_import_pasted(QpDocument *document, QpLevel *level, guint first);
void qp_art_import_all(QpDocument *document, QpLevel *level);

/* Whether the document uses art in the staging folder, as it does again if the import is undone. */
bool qp_art_is_staged(const QpDocument *document);

/* Returns the folder where the art of an imported map waits until the level is first saved. */
char *qp_art_staging_folder(void);
