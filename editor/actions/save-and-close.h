/* Saving and closing documents, with the questions that go with them. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Both are for the current document, and those that its commands have changed too. */
void qp_save_current(GtkWindow *window, QpEditorContext *context);
void qp_save_current_as(GtkWindow *window, QpEditorContext *context);

void qp_save_all(GtkWindow *window, QpEditorContext *context);

typedef void (*QpAfterSaveFunc)(GtkWindow *window, QpEditorContext *context);

/* Goes on only when every document that has a file is saved, which it asks leave for. */
void qp_save_all_then(GtkWindow *window, QpEditorContext *context, QpAfterSaveFunc after_save);

/* These ask about unsaved changes. The window goes with its last document. */
void qp_close_document(GtkWindow *window, QpEditorContext *context, QpDocument *document);
void qp_close_all_documents(GtkWindow *window, QpEditorContext *context);

/* Folders are searched by ending, so a file needs one. `kind` is such as ".level". */
char *qp_complete_file_name(const char *path, const char *kind);
