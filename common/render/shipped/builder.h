/* Turns tables of solids into the flat-shaded triangles of a model. */
#pragma once

#include "formats/model-3d.h"
#include "model/figure-parts.h"
#include "render/shipped/solid.h"

/* Converts the lengths of the tables to cells. */
#define QP_SOLID_UNIT 0.01F

/*
 * Adds a table, which may be NULL, to a model that has one part. `place` moves the solids, in their
 * own units. `design` gives the colours that paints refer to, and is NULL for a prop.
 */
void qp_solids_build(const QpSolid *solids, mat4s place, QpJoint joint,
                     const QpFigureDesign *design, QpModel3d *model);

/* Adds a node and its joint. `pivot` is where it is at rest, in cells. */
void qp_solids_add_joint(QpModel3d *model, int parent, vec3s pivot);

/* Returns the rotation by some degrees about z, then x, then y. */
versors qp_solids_rotation(float roll, float pitch, float yaw);
