/* Exporting a game as a pack, and unpacking one to edit it. */
#pragma once

#include "ui/window.h"

/* The game that the current document is, or is in. */
void qp_packs_export(GtkWindow *window, QpEditorContext *context);

/* Asks for a folder, and opens the game there. */
void qp_packs_unpack(QpEditorWindow *window, const char *path);
