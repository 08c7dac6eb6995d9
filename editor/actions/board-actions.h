/* The window's actions on the board and the selection. */
#pragma once

#include "ui/window.h"

void qp_board_actions_add(QpEditorWindow *window);

/* Enables the actions that have something to act on, and shows which tool is chosen. */
void qp_board_actions_update(QpEditorWindow *window, QpEditorContext *context, bool shows_board);
