/* The line of dialogue that is being spoken, with its speaker's name and portrait. */
#pragma once

#include "play/controller.h"
#include "play/screen.h"

/* Returns NULL while nobody speaks. */
QpNode *qp_dialogue_node(QpPlayController *controller);
