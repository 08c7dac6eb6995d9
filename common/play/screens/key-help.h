/* The nodes that name keys, as the user's keyboard layout has them, or else gestures. */
#pragma once

#include "play/controls.h"
#include "play/outbox.h"
#include "play/screen.h"

/* The How to Play button with its text. */
QpNode *qp_help_node(const QpOutbox *outbox, const QpControls *controls);

/* A button for each key that steps, laid out as the directions lie on screen. */
QpNode *qp_direction_pad_node(const QpOutbox *outbox, QpGridKind kind, bool is_enabled);
