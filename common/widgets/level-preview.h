/* A widget that shows a level at its start, drawn as it is in play. */
#pragma once

#include "model/theme-style.h"
#include "rules/setup.h"

#include <gtk/gtk.h>

#define QP_TYPE_LEVEL_PREVIEW (qp_level_preview_get_type())
G_DECLARE_FINAL_TYPE(QpLevelPreview, qp_level_preview, QP, LEVEL_PREVIEW, GtkWidget)

void qp_level_preview_show(QpLevelPreview *self, const QpSetup *setup);

/* Shows a level that may have errors, in any theme. */
void qp_level_preview_show_themed(QpLevelPreview *self, const QpLevel *level, QpThemeStyle theme);
