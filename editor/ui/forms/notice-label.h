/* A label that shows the bench's notices on a page that has no status line. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* Each stays for some seconds. A change of the bench need not be the designer's, so none ends it.
 */
void qp_notice_label_follow(GtkLabel *label, QpEditorContext *context);
