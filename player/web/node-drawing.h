/* Draws cards and pictures with Cairo, as pixels for the script's canvases. */
#pragma once

#include "play/screen.h"

/*
 * Returns a text that changes whenever a card or a picture would look different. Nodes are made
 * anew for most screens, so their addresses would cause needless drawing.
 */
char *qp_web_drawing_key(const QpNode *node);
