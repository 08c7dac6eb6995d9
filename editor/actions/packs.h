/* The command that unpacks a pack to edit it. */
#pragma once

#include "ui/window.h"

/* Asks for a folder, unpacks the pack there, and opens its campaign. */
void qp_packs_unpack(QpEditorWindow *window, const char *path);
