/*
 * An open level, library or campaign, and the file that it belongs to. Only the document's
 * workspace changes its level. An etag is a string that changes whenever a file does.
 */
#pragma once

#include "formats/collection.h"
#include "formats/output.h"

typedef struct QpDocument QpDocument;

/* Loads a file, but not its libraries. Returns NULL, and adds the causes, if it is refused. */
QpDocument *qp_document_load(const char *path, QpProblems *problems);

/* Takes the level, which counts as unmodified. `path` may be NULL. */
QpDocument *qp_document_new(QpLevel *level, const char *path);

/* Takes a level that has no file yet, but whose paths are relative to `origin`. */
QpDocument *qp_document_new_unsaved(QpLevel *level, const char *origin);

/* Takes a level of a Sokoban file. The document has no path, and is saved into that file. */
QpDocument *qp_document_new_in_collection(QpLevel *level, const QpCollection *collection,
                                          guint index);

/* Returns a copy that has no file yet, and names the same libraries and art. */
QpDocument *qp_document_copy(const QpDocument *self);
void qp_document_free(QpDocument *self);

const QpLevel *qp_document_level(const QpDocument *self);

/* Returns the absolute path of its own file, or NULL if it has none. */
const char *qp_document_path(const QpDocument *self);

/* These return the Sokoban file that holds it, or NULL, and its position in that file. */
const char *qp_document_collection_path(const QpDocument *self);
guint qp_document_collection_index(const QpDocument *self);

/* Returns its own file, or the Sokoban file that holds it. NULL if it has never been saved. */
const char *qp_document_file(const QpDocument *self);

/* Returns its file's name, or words such as "Level 3 of set.xsb". */
char *qp_document_describe_file(const QpDocument *self);

/*
 * Looks for the level in its Sokoban file again, if that has been written. The document counts as
 * changed on disk only if the level is not found. This does nothing for other documents.
 */
void qp_document_relocate_in_collection(QpDocument *self);

/* Returns the file that its paths are relative to, or NULL. Save As does not change it. */
const char *qp_document_origin(const QpDocument *self);

/* Returns what its file's name should have before ".xml", such as ".level". */
const char *qp_document_name_suffix(const QpDocument *self);

/* Returns its title. A library or a campaign that has none gets the name of its file. */
char *qp_document_title(const QpDocument *self);

/* Returns its file's name, or a name made from the title if it has no file. */
char *qp_document_file_name(const QpDocument *self);

/* Whether it differs from what was saved. Undoing back to that point makes it false again. */
bool qp_document_has_edits(const QpDocument *self);

/* Whether closing it would lose something: it has edits, or its file no longer holds it. */
bool qp_document_is_modified(const QpDocument *self);

/* Whether another program has moved or deleted its file. */
bool qp_document_file_is_missing(const QpDocument *self);

/* Whether its file no longer has the version that was opened or saved: it is missing or changed. */
bool qp_document_file_is_lost(const QpDocument *self);

/* Makes it count as modified because its file is lost, or not. Saving or reloading ends that. */
void qp_document_set_holds_only_copy(QpDocument *self, bool holds_only_copy);

/* Whether another program has written the file since it was opened or saved. */
bool qp_document_changed_on_disk(const QpDocument *self);

/* Returns the file's etag in that case, and otherwise NULL. */
char *qp_document_changed_etag(const QpDocument *self);

/*
 * Lets the next save replace a file that has changed. Until then the document counts as modified.
 */
void qp_document_allow_overwrite(QpDocument *self);

/*
 * A draft consists of a level and this metadata. qp_document_recover() takes the level and makes a
 * modified document of the two.
 */
char *qp_document_draft_metadata(const QpDocument *self, bool has_companion);
QpDocument *qp_document_recover(QpLevel *level, const char *metadata);
bool qp_document_had_companion(const QpDocument *self);

/* Returns what saving the document at `path` would write. */
GBytes *qp_document_bytes_at(const QpDocument *self, const char *path);

/* To save, add the document to an output, write the output, and then mark the document as saved. */
void qp_document_add_to_output(const QpDocument *self, const char *path, QpOutput *output);
void qp_document_mark_saved(QpDocument *self, const char *path);

/* Changes only this level in its Sokoban file. A failure changes neither file nor document. */
bool qp_document_save_in_collection(QpDocument *self, GError **error);

/* Reads its libraries again. This cannot be undone, and does not modify the document. */
void qp_document_reread_libraries(QpDocument *self, const QpFileOverlay *overlay);

/* Returns the relative path by which this document would name a file. */
char *qp_document_href_for(QpDocument *self, const char *path);

/* Returns the absolute path for an href in this document, or NULL if it has no origin. */
char *qp_document_path_for(const QpDocument *self, const char *href);

/*
 * Returns the absolute paths of the XML files that it is checked with, missing ones too: its
 * libraries, and the levels of a campaign.
 */
GStrv qp_document_list_xml_dependencies(const QpDocument *self);

/* Does the same for every file that it depends on: its own, those above, and art. */
GStrv qp_document_list_files(const QpDocument *self);

/* Reads the file again, within a command. A file that is refused changes nothing. */
bool qp_document_reload(QpDocument *self, QpProblems *problems);

/* These are for the workspace, and for documents that are not in one. */
QpLevel *qp_document_writable_level(QpDocument *self);
void qp_document_restore(QpDocument *self, const QpLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpDocument, qp_document_free)
