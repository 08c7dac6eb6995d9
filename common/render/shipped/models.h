/* Builds the models that come with Qipan. Each call builds a new one. */
#pragma once

#include "formats/model-3d.h"
#include "model/shipped-models.h"

QpModel3d *qp_shipped_figure_new(const QpFigureDesign *design);
QpModel3d *qp_shipped_prop_new(QpShippedProp prop);
