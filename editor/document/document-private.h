/* What the files that implement QpDocument share. */
#pragma once

#include "document/document.h"

struct QpDocument {
    QpLevel *level;
    QpLevel *saved;
    char *path;
    char *origin;       /* the file that its includes are relative to, or NULL */
    char *stamp;        /* of the file when it was opened or saved */
    bool had_companion; /* when it was drafted */

    /* For a level of a Sokoban file; otherwise the pointers are NULL. */
    char *collection;
    guint index;
    QpLevel *as_read; /* By this it is found again, if the file has changed. */
    guint n_levels;   /* that the file had when the level was last seen in it, or 0 */
    char *searched;   /* the stamp of the file when it was last searched for the level */
};

/* Makes the document count as modified, whatever is undone. */
void qp_document_mark_unsaved(QpDocument *self);

/*
 * Takes the level that is now in this one's place as its version in the file. If levels have been
 * added or removed, that could be another level, so it returns NULL.
 */
QpLevel *qp_document_reread_from_collection(QpDocument *self, QpProblems *problems);
