/* Shows the editor context's notices as toasts. */
#pragma once

#include "tools/editor-context.h"

#include <adwaita.h>

/*
 * A new notice replaces the one on show, so that a run of them never queues up. A NULL notice only
 * takes away the one on show.
 */
void qp_toasts_follow(AdwToastOverlay *overlay, QpEditorContext *context);
