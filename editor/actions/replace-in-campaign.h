/* Asks, after Save As on a level of a campaign, whether the campaign should use the new file. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

/* `has_failed` is true if the change could not be made, which the user has then been told. */
typedef void (*QpReplaceDoneFunc)(gpointer data, bool has_failed);

/* Asks only if a campaign lists `old_path` and not `new_path`. Calls `done` in any case. */
void qp_offer_replace_in_campaign(GtkWindow *window, QpEditorContext *context, const char *old_path,
                                  const char *new_path, QpReplaceDoneFunc done, gpointer data);
