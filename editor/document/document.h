/* One open level, and the file that it belongs to. Only its workspace changes the level. */
#pragma once

#include "formats/collection.h"
#include "formats/output.h"

typedef struct QpDocument QpDocument;

/* A level, a library or a game.xml, not yet linked. NULL, with the causes, if it is refused. */
QpDocument *qp_document_load(const char *path, QpProblems *problems);

/* Takes the level, which counts as unmodified. `path` may be NULL. */
QpDocument *qp_document_new(QpLevel *level, const char *path);

/* Takes a level that has no file yet, but whose paths are relative to `origin`. */
QpDocument *qp_document_new_unsaved(QpLevel *level, const char *origin);

/* Takes a level of a Sokoban file, into which it is saved. It has no path of its own. */
QpDocument *qp_document_new_in_collection(QpLevel *level, const QpCollection *collection,
                                          guint index);

/* It has no file yet, and names the same libraries and art. */
QpDocument *qp_document_copy(const QpDocument *self);
void qp_document_free(QpDocument *self);

const QpLevel *qp_document_level(const QpDocument *self);

/* Absolute, or NULL if it has never been saved. */
const char *qp_document_path(const QpDocument *self);

/* The Sokoban file that holds it, or NULL; and its position there. */
const char *qp_document_collection_path(const QpDocument *self);
guint qp_document_collection_index(const QpDocument *self);

/* Its own file, or the Sokoban file that holds it. NULL if it has never been saved. */
const char *qp_document_file(const QpDocument *self);

/* Its file's name, or words such as "Level 3 of set.xsb". */
char *qp_document_describe_file(const QpDocument *self);

/*
 * If its Sokoban file has been written, looks for the level there again. It counts as changed
 * outside only if it is not found. This does nothing for other documents.
 */
void qp_document_relocate_in_collection(QpDocument *self);

/* The file that its paths are relative to, which Save As does not change; or NULL. */
const char *qp_document_origin(const QpDocument *self);

/* What its name should have before ".xml", such as ".level". */
const char *qp_document_name_suffix(const QpDocument *self);

/* Its title; or for a library or a game without one, the name of its file. */
char *qp_document_title(const QpDocument *self);

/* The file's name, or one made from the title. */
char *qp_document_file_name(const QpDocument *self);

/* False again once undo has come back to what was saved. */
bool qp_document_is_modified(const QpDocument *self);

/* Whether something else has written the file since it was opened or saved. */
bool qp_document_changed_on_disk(const QpDocument *self);

/* If so, a text that differs for each such write; otherwise NULL. */
char *qp_document_changed_stamp(const QpDocument *self);

/* Lets the next save replace that file. Until then the document is modified. */
void qp_document_allow_overwrite(QpDocument *self);

/* All but the level that it takes to make the document again, and that making. It is modified. */
char *qp_document_draft_metadata(const QpDocument *self, bool has_companion);
QpDocument *qp_document_recover(QpLevel *level, const char *note);
bool qp_document_had_companion(const QpDocument *self);

/* What saving it at a path would write. */
GBytes *qp_document_bytes_at(const QpDocument *self, const char *path);

/* Saving takes two steps, between which the output is written. */
void qp_document_add_to_output(const QpDocument *self, const char *path, QpOutput *output);
void qp_document_mark_saved(QpDocument *self, const char *path);

/* Changes only this level in its Sokoban file. On failure both stay as they were. */
bool qp_document_save_in_collection(QpDocument *self, GError **error);

/* This is no edit: it cannot be undone, and does not modify the document. */
void qp_document_reread_libraries(QpDocument *self, const QpFileOverlay *overlay);

/* How this document names a file. */
char *qp_document_href_for(QpDocument *self, const char *path);

/* The file that a path in this document names. NULL if it has never had one. */
char *qp_document_path_for(const QpDocument *self, const char *href);

/* Returns the absolute paths of the libraries that it includes, missing ones too. */
GStrv qp_document_list_libraries(const QpDocument *self);

/* The same for every file that it depends on: its own, its libraries, and the art of both. */
GStrv qp_document_list_files(const QpDocument *self);

/* Only within a command. A file that is refused changes nothing. */
bool qp_document_reload(QpDocument *self, QpProblems *problems);

/* For the workspace. */
QpLevel *qp_document_writable_level(QpDocument *self);
void qp_document_restore(QpDocument *self, const QpLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpDocument, qp_document_free)
