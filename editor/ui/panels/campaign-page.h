/* What a game.xml's tab shows: its levels in order, and its own title and credits. */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_GAME_PAGE (qp_game_page_get_type())
G_DECLARE_FINAL_TYPE(QpGamePage, qp_game_page, QP, GAME_PAGE, GtkBox)

void qp_game_page_follow(QpGamePage *self, QpBench *bench);
