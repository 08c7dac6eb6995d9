/* The tables of the parts that a figure is composed from. */
#pragma once

#include "model/figure-parts.h"
#include "render/shipped/clips.h"

typedef struct {
    const QpSolid *solids;
    QpGait gait;

    /* Where each joint is. The right ones mirror the left, and are not given. */
    float pivots[QP_N_JOINTS][3];

    float head_size; /* a percentage of the size in the tables of heads */
} QpBodyPart;

/* Headgear, like heads and hair, has its origin at the neck, and is made for a head 34 wide. */
typedef struct {
    const QpSolid *solids;
    enum {
        QP_COVERS_NOTHING,
        QP_COVERS_CROWN,
        QP_COVERS_HAIR,
        QP_COVERS_HEAD,
    } covers;
} QpHeadgearPart;

/* Headgear may hide the top of the hair, and leave the rest. */
typedef struct {
    const QpSolid *top, *rest;
} QpHairPart;

/* What a hand holds has its origin at the grip, points up, and has +x away from the body. */
typedef struct {
    const QpSolid *solids;
    QpAttackStyle attack;
    guint32 lamp_colour;
} QpHeldPart;

extern const QpBodyPart qp_body_parts[QP_N_BODIES];
extern const QpSolid qp_bare_head[];
extern const QpSolid *const qp_head_parts[QP_N_HEADS];
extern const QpHairPart qp_hair_parts[QP_N_HAIRS];
extern const QpHeadgearPart qp_headgear_parts[QP_N_HEADGEARS];
extern const QpHeldPart qp_weapon_parts[QP_N_WEAPONS];
extern const QpHeldPart qp_off_hand_parts[QP_N_OFF_HANDS];

/* These have their origin at the back of the neck. */
extern const QpSolid *const qp_back_parts[QP_N_BACKS];
