/* Art is copied into the game, so that its folder holds all that it needs. */
#pragma once

#include "document/document.h"

/*
 * How a document names an image, once that is in the `art` folder of its game. No file is ever
 * replaced. One that is in the game already is not copied, and nor is any before the first save.
 */
char *qp_art_import(QpDocument *document, const char *image, GError **error);

/*
 * Both are only within a command. The first imports what pasted definitions, from `first` on, have
 * absolute paths to; the second, all that the level's own have relative paths to.
 */
void qp_art_import_pasted(QpDocument *document, QpLevel *level, guint first);
void qp_art_import_all(QpDocument *document, QpLevel *level);

/* Whether it names art in the folder below, as it does again when copying that out is undone. */
bool qp_art_is_staged(const QpDocument *document);

/* Where the art of an imported level waits for its first save. It is copied out even from a game.
 */
char *qp_art_staging_folder(void);
