/* Puts a model's skeleton in the pose that one of its clips has at some time. */
#pragma once

#include "formats/model-3d.h"
#include "render/layout.h"

/* Whether a motion repeats. Any other is played once. */
static inline bool qp_motion_loops(QpMotion motion)
{
    return motion != QP_MOTION_ATTACK && motion != QP_MOTION_HIT && motion != QP_MOTION_FALL;
}

/* Returns the clip that shows a motion, or NULL if the model has none. */
const QpModelClip *qp_model_3d_clip(const QpModel3d *self, QpMotion motion);

/*
 * Fills in one matrix for each of the model's joints, which includes its `fit`. A NULL `clip` gives
 * the rest pose. Times outside the clip give its first or last pose.
 */
void qp_pose_joints(const QpModel3d *model, const QpModelClip *clip, float time, mat4s *joints);

/* Returns the matrix that moves a vertex into a pose. */
mat4s qp_pose_vertex_matrix(const QpModelVertex *vertex, const mat4s *joints);

/* Returns the box around a model at the start of its idle clip. */
QpBounds qp_pose_idle_bounds(const QpModel3d *model);
