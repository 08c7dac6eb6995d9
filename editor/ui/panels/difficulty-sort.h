/*
 * The button that puts a list of levels in order of difficulty, and what is known of each level.
 * Emits "changed" when either is new.
 */
#pragma once

#include "formats/collection.h"
#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_DIFFICULTY_SORT (qp_difficulty_sort_get_type())
G_DECLARE_FINAL_TYPE(QpDifficultySort, qp_difficulty_sort, QP, DIFFICULTY_SORT, GtkToggleButton)

QpDifficultySort *qp_difficulty_sort_new(QpEditorContext *context);

/* Looks for twins, and goes back to the playing order. The collection must outlast its use. */
void qp_difficulty_sort_show(QpDifficultySort *self, const QpCollection *collection);

bool qp_difficulty_sort_is_applied(QpDifficultySort *self);

/* Compares two levels by position: easiest first, and unrated last. All are equal unless it is
 * applied. */
int qp_difficulty_sort_compare(QpDifficultySort *self, guint a, guint b);

/* Each is NULL if there is nothing to say. */
char *qp_difficulty_sort_describe_difficulty(QpDifficultySort *self, guint position);
char *qp_difficulty_sort_describe_duplicate(QpDifficultySort *self, guint position);
