/*
 * The button that puts a list of levels in order of difficulty, and what is known of each level.
 * Emits "changed" when either is new.
 */
#pragma once

#include "formats/collection.h"
#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_RANKING (qp_ranking_get_type())
G_DECLARE_FINAL_TYPE(QpRanking, qp_ranking, QP, RANKING, GtkToggleButton)

QpRanking *qp_ranking_new(QpBench *bench);

/* Looks for twins, and goes back to the playing order. The collection must outlast its use. */
void qp_ranking_show(QpRanking *self, const QpCollection *collection);

bool qp_ranking_is_in_force(QpRanking *self);

/* If it is, sorts an array of positions (guint), easiest first. */
void qp_ranking_sort(QpRanking *self, GArray *positions);

/* Each is NULL if there is nothing to say. */
char *qp_ranking_describe_difficulty(QpRanking *self, guint position);
char *qp_ranking_describe_twin(QpRanking *self, guint position);
