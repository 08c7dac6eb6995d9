/*
 * The panel beside the board. It shows one piece with its stats and skills, or else the match's
 * numbers, and under those the objectives and records. It keeps what it showed at its last update.
 */
#pragma once

#include "play/controller.h"
#include "play/screen.h"
#include "render/scene.h"

typedef struct QpUnitPanel QpUnitPanel;

QpUnitPanel *qp_unit_panel_new(void);
void qp_unit_panel_free(QpUnitPanel *self);

/* `piece` may be -1. A headline bar that has fallen drains to its new value over the next ticks. */
void qp_unit_panel_update(QpUnitPanel *self, QpPlayController *controller, int piece);

bool qp_unit_panel_needs_ticks(const QpUnitPanel *self);
void qp_unit_panel_tick(QpUnitPanel *self, float seconds);

typedef enum {
    QP_UNIT_PANEL_COLUMN,
    QP_UNIT_PANEL_ROW,
} QpUnitPanelShape;

QpNode *qp_unit_panel_node(const QpUnitPanel *self, QpUnitPanelShape shape);
bool qp_unit_panel_shows_piece(const QpUnitPanel *self);

/* In a duel the panel leaves its array of QpMeter to the duel bar, which shows them with these. */
const GArray *qp_unit_panel_meters(const QpUnitPanel *self);
QpNode *qp_unit_panel_meter_node(const QpUnitPanel *self, guint index);

/* Shows a side's health without its maximum, and the change in `forecast` unless that is NULL. */
QpNode *qp_unit_panel_health_node(const QpUnitPanel *self, guint index, const QpForecast *forecast,
                                  bool is_mirrored);

/* Moves the bar of a side in a duel, until the next update. */
void qp_unit_panel_change_health(QpUnitPanel *self, int side, int change);
