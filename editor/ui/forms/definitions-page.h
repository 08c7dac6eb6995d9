/*
 * A level's records of one type: a list, a form and a preview.
 * Emits "try" with a QpSkill.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_DEFINITIONS_PAGE (qp_definitions_page_get_type())
G_DECLARE_FINAL_TYPE(QpDefinitionsPage, qp_definitions_page, QP, DEFINITIONS_PAGE, GtkBox)

void qp_definitions_page_follow(QpDefinitionsPage *self, QpEditorContext *context);

/* `page` is "terrain", "skills", "cards", "shapes", "decks" or "libraries"; any other shows
 * nothing. */
void qp_definitions_page_show(QpDefinitionsPage *self, const char *page);

/* These give NULL for a page or a type that is not among those. */
const QpRecordType *qp_definitions_page_type_of(const char *page);
const char *qp_definitions_page_name_for(const QpRecordType *type);
void qp_definitions_page_choose(QpDefinitionsPage *self, const QpRecordPath *path);
