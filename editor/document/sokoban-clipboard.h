/* Converts a board to and from Sokoban text for the clipboard. Errors are whole sentences. */
#pragma once

#include "model/level.h"

char *qp_sokoban_clipboard_from_level(const QpLevel *level, GError **error);

/* Returns the first board in the text. */
QpLevel *qp_sokoban_clipboard_to_level(const char *text, GError **error);

/* Replaces a level's board, pieces, goals and saved games, and keeps its own floors and walls. */
void qp_sokoban_clipboard_paste(QpLevel *level, const QpLevel *pasted);
