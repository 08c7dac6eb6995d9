/* Cards to take into a level, each with its number. Emits "changed". */
#pragma once

#include "formats/card-rewards.h"

#include <gtk/gtk.h>

#define QP_TYPE_DECK_PICKER (qp_deck_picker_get_type())
G_DECLARE_FINAL_TYPE(QpDeckPicker, qp_deck_picker, QP, DECK_PICKER, GtkBox)

/* It changes what the QpCardReward have chosen. With NULL for them, it hides. */
void qp_deck_picker_show(QpDeckPicker *self, const QpLevel *level, GArray *card_rewards);

/* Whether the choice is within the level's limit. */
bool qp_deck_picker_is_legal(QpDeckPicker *self);
