/* The animation of the shipped figures. Every clip stays in place. */
#pragma once

#include "formats/model-3d.h"
#include "render/shipped/solid.h"

typedef enum {
    QP_GAIT_TWO_LEGS,
    QP_GAIT_FOUR_LEGS,
    QP_GAIT_FLYING,
} QpGait;

/* How a figure on two legs attacks. Its blow lands half-way through the clip. */
typedef enum {
    QP_ATTACK_SWING,
    QP_ATTACK_THRUST,
    QP_ATTACK_SHOOT,
    QP_ATTACK_CAST,
} QpAttackStyle;

/* Adds a clip for every motion to a model whose nodes are those of QpJoint. */
void qp_shipped_clips_add(QpModel3d *model, QpGait gait, QpAttackStyle attack);
