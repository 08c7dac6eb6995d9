/* Saves and closes documents, and asks the questions that go with that. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Both save the current document and its companions. */
void qp_save_current(GtkWindow *window, QpEditorContext *context);
void qp_save_current_as(GtkWindow *window, QpEditorContext *context);

void qp_save_all(GtkWindow *window, QpEditorContext *context);

typedef void (*QpAfterSaveFunc)(GtkWindow *window, QpEditorContext *context);

/*
 * Calls `after_save` once the current document, and every other that has a file, is saved. It asks
 * before saving any.
 */
void qp_save_all_then(GtkWindow *window, QpEditorContext *context, QpAfterSaveFunc after_save);

/* These ask about unsaved changes. Closing the last document closes the window. */
void qp_close_document(GtkWindow *window, QpEditorContext *context, QpDocument *document);
void qp_close_all_documents(GtkWindow *window, QpEditorContext *context);

/* Adds `suffix`, such as ".level", and ".xml" to a name without them. Searches rely on both. */
char *qp_complete_file_name(const char *path, const char *suffix);
