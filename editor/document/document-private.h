/* Declarations that the files which implement QpDocument share. */
#pragma once

#include "document/document.h"

struct QpDocument {
    QpLevel *level;
    QpLevel *saved;
    char *path;
    char *origin;         /* the file that its includes are relative to, or NULL */
    char *etag;           /* the file's etag when it was opened or saved */
    bool holds_only_copy; /* whether it counts as modified because its file is lost */
    bool had_companion;   /* whether it had an unsaved companion when its draft was written */

    /* The rest is for a level of a Sokoban file. For other documents the pointers are NULL. */
    char *collection;
    guint index;
    QpLevel *as_read;         /* the file's version, which is searched for if the file changes */
    char *searched;           /* the etag of the file when it was last searched for the level */
    bool is_position_unknown; /* That search could read the file, but did not find the level. */

    /* These describe the file as it was when the level was last found in it. */
    char *neighbours; /* the levels around this one, or NULL */
    guint n_levels;
    guint n_copies; /* the levels that equal this one, itself included */
    guint copy;     /* which of those it is, from 0 */
};

/* Makes the document count as modified, whatever is undone. */
void qp_document_mark_unsaved(QpDocument *self);

/*
 * Reads the level that is now at this one's position in the file, and makes it `as_read`. Returns
 * NULL if the number of levels or a board next to it has changed, since it could then be a
 * different level.
 */
QpLevel *qp_document_reread_from_collection(QpDocument *self, QpProblems *problems);
