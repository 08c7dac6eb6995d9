/* The Check command: shows the dialog, and opens the file of the result that the user chooses. */
#pragma once

#include "ui/window.h"

void qp_check_current_document(QpEditorWindow *window);
