/*
 * A level's records of one type: a list, a form and a preview.
 * Emits "try" with a QpSkill.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_CATALOGUE (qp_catalogue_get_type())
G_DECLARE_FINAL_TYPE(QpCatalogue, qp_catalogue, QP, CATALOGUE, GtkBox)

void qp_catalogue_follow(QpCatalogue *self, QpBench *bench);

/* `page` is "terrain", "skills", "cards", "shapes", "decks" or "libraries"; any other shows
 * nothing. */
void qp_catalogue_turn_to(QpCatalogue *self, const char *page);

/* These give NULL for a page or a type that is not among those. */
const QpRecordType *qp_catalogue_type_of(const char *page);
const char *qp_catalogue_page_for(const QpRecordType *type);
void qp_catalogue_choose(QpCatalogue *self, const QpPath *wanted);
