/*
 * The form for a level's title, grid and size. When the user edits those, it emits "renamed" or
 * "reshaped".
 */
#pragma once

#include "grid/grid.h"

#include <adwaita.h>

#define QP_TYPE_LEVEL_FORM (qp_level_form_get_type())
G_DECLARE_FINAL_TYPE(QpLevelForm, qp_level_form, QP, LEVEL_FORM, AdwPreferencesGroup)

void qp_level_form_show(QpLevelForm *self, const char *title, QpGrid grid);
const char *qp_level_form_title(QpLevelForm *self);
QpGrid qp_level_form_grid(QpLevelForm *self);

/* Commits any number that has been typed but not yet confirmed. */
void qp_level_form_finish(QpLevelForm *self);
void qp_level_form_focus(QpLevelForm *self);
