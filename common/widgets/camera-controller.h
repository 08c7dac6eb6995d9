/* Moves a scene's camera: by dragging, by the wheel, by the fly keys, and in glides. */
#pragma once

#include "render/scene.h"

#include <gtk/gtk.h>

typedef struct QpNavigator QpNavigator;

/* Calls `moved` with the widget after each change. It must not outlive the widget or the scene. */
QpNavigator *qp_navigator_new(GtkWidget *widget, QpScene *scene, void (*moved)(GtkWidget *widget));
void qp_navigator_free(QpNavigator *self);

/* While Shift means something to a click, it does not fly. */
void qp_navigator_lend_shift(QpNavigator *self, bool is_lent);

void qp_navigator_set_insets(QpNavigator *self, QpInsets insets);

/* Call when the viewport or the grid has changed. A fitted camera stays fitted. */
void qp_navigator_refresh(QpNavigator *self);

/* Whether the camera is as fitting left it. */
bool qp_navigator_is_fitted(const QpNavigator *self);
void qp_navigator_jump(QpNavigator *self, QpCamera camera, bool fitted);

/* These glide. */
void qp_navigator_fit(QpNavigator *self);
void qp_navigator_set_top_down(QpNavigator *self, bool top_down);
void qp_navigator_turn(QpNavigator *self, float yaw);
void qp_navigator_zoom(QpNavigator *self, float factor);
void qp_navigator_look_at(QpNavigator *self, QpCell cell);
void qp_navigator_reset_zoom(QpNavigator *self);

/* The size of a cell where the camera looks, in percent of the size that resetting gives. */
int qp_navigator_zoom_percent(const QpNavigator *self);

/* Whether the camera looks straight down, or is on its way to. */
bool qp_navigator_is_top_down(const QpNavigator *self);
