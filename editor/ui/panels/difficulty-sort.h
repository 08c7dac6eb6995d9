/*
 * The toggle button that sorts a collection's levels by difficulty. It also finds levels that
 * duplicate each other, and emits "changed" when it has new results.
 */
#pragma once

#include "formats/collection.h"
#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_DIFFICULTY_SORT (qp_difficulty_sort_get_type())
G_DECLARE_FINAL_TYPE(QpDifficultySort, qp_difficulty_sort, QP, DIFFICULTY_SORT, GtkToggleButton)

QpDifficultySort *qp_difficulty_sort_new(QpEditorContext *context);

/*
 * Returns to the playing order, and starts looking for duplicates. The collection must stay valid
 * until another is shown.
 */
void qp_difficulty_sort_show(QpDifficultySort *self, const QpCollection *collection);

bool qp_difficulty_sort_is_applied(QpDifficultySort *self);

/* Compares two levels by position: easiest first, and unrated last. All are equal unless it is
 * applied. */
int qp_difficulty_sort_compare(QpDifficultySort *self, guint a, guint b);

/* Return a caption for a level, or NULL if there is nothing to say about it. */
char *qp_difficulty_sort_describe_difficulty(QpDifficultySort *self, guint position);
char *qp_difficulty_sort_describe_duplicate(QpDifficultySort *self, guint position);
