/* Shows the current level in its theme as that is edited, with a sample of the HUD's colours. */
#pragma once

#include "tools/editor-context.h"

#include <adwaita.h>

#define QP_TYPE_THEME_PREVIEW (qp_theme_preview_get_type())
G_DECLARE_FINAL_TYPE(QpThemePreview, qp_theme_preview, QP, THEME_PREVIEW, AdwBin)

/* For a game, it shows the first level that opens, without that level's own theme. */
GtkWidget *qp_theme_preview_new(QpEditorContext *context);
