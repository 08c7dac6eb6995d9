/* The line that is being spoken, with its speaker's portrait. A click goes on to the next. */
#pragma once

#include "play/controller.h"

#include <gtk/gtk.h>

#define QP_TYPE_DIALOGUE (qp_dialogue_get_type())
G_DECLARE_FINAL_TYPE(QpDialogue, qp_dialogue, QP, DIALOGUE, GtkBox)

/* It hides itself while the seat has no line. */
void qp_dialogue_show(QpDialogue *self, QpPlayController *controller);
