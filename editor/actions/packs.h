/* The commands that export a campaign as a pack, and unpack one to edit it. */
#pragma once

#include "ui/window.h"

/* Exports the campaign that the current document is or belongs to. */
void qp_packs_export(GtkWindow *window, QpEditorContext *context);

/* Asks for a folder, unpacks the pack there, and opens its campaign. */
void qp_packs_unpack(QpEditorWindow *window, const char *path);
