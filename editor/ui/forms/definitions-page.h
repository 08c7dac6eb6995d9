/*
 * The page that edits a level's definitions of one type, with a list, a form and a preview. It
 * emits "try" with a QpSkill that the user wants to try out.
 */
#pragma once

#include "tools/editor-context.h"

#include <gtk/gtk.h>

#define QP_TYPE_DEFINITIONS_PAGE (qp_definitions_page_get_type())
G_DECLARE_FINAL_TYPE(QpDefinitionsPage, qp_definitions_page, QP, DEFINITIONS_PAGE, GtkBox)

void qp_definitions_page_follow(QpDefinitionsPage *self, QpEditorContext *context);

/*
 * Lists the definitions for a page: "terrain", "skills", "cards", "shapes", "decks" or "libraries".
 * Any other name empties the list.
 */
void qp_definitions_page_show(QpDefinitionsPage *self, const char *page);

/* Gives the list the keyboard focus, if it is shown and has a definition. */
void qp_definitions_page_focus(QpDefinitionsPage *self);

/*
 * Convert between a page's name and its type of record. Both return NULL if there is no such page.
 */
const QpRecordType *qp_definitions_page_type_of(const char *page);
const char *qp_definitions_page_name_for(const QpRecordType *type);
void qp_definitions_page_choose(QpDefinitionsPage *self, const QpRecordPath *path);
