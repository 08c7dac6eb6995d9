/* The page before a level: its board, its story and the choice of deck. Emits "begun". */
#pragma once

#include "play/loadout.h"

#include <gtk/gtk.h>

#define QP_TYPE_BRIEFING (qp_briefing_get_type())
G_DECLARE_FINAL_TYPE(QpBriefing, qp_briefing, QP, BRIEFING, GtkBox)

/* It changes the cards that the outfit has chosen. */
void qp_briefing_show(QpBriefing *self, const QpCollection *collection, QpLoadout *loadout);
