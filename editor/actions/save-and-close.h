/* Saving and closing documents, with the questions that go with them. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Both are for the current document, and those that its commands have changed too. */
void qp_filing_save(GtkWindow *window, QpBench *bench);
void qp_filing_save_as(GtkWindow *window, QpBench *bench);

void qp_filing_save_all(GtkWindow *window, QpBench *bench);

typedef void (*QpFilingSequel)(GtkWindow *window, QpBench *bench);

/* Goes on only when every document that has a file is saved, which it asks leave for. */
void qp_filing_save_first(GtkWindow *window, QpBench *bench, QpFilingSequel sequel);

/* These ask about unsaved changes. The window goes with its last document. */
void qp_filing_close(GtkWindow *window, QpBench *bench, QpDocument *document);
void qp_filing_close_all(GtkWindow *window, QpBench *bench);

/* Folders are searched by ending, so a file needs one. `kind` is such as ".level". */
char *qp_filing_complete_name(const char *path, const char *kind);
