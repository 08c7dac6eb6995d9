/* The Check command: from the current document to the dialog, and from a line of it to its file. */
#pragma once

#include "ui/window.h"

void qp_check_current_document(QpEditorWindow *window);
