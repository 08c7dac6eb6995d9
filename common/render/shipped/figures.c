/* Puts a figure together from the parts that its design names. */
#include "render/layout.h"
#include "render/shipped/builder.h"
#include "render/shipped/models.h"
#include "render/shipped/parts.h"

static QpJoint parent_of(QpJoint joint)
{
    switch (joint) {
    case QP_JOINT_BODY:
    case QP_JOINT_LEFT_LEG:
    case QP_JOINT_RIGHT_LEG:
        return QP_JOINT_ROOT;
    case QP_JOINT_LEFT_HAND:
        return QP_JOINT_LEFT_ARM;
    case QP_JOINT_RIGHT_HAND:
        return QP_JOINT_RIGHT_ARM;
    default:
        return QP_JOINT_BODY;
    }
}

static bool is_on_right(QpJoint joint)
{
    return joint > QP_JOINT_LEFT_ARM && (joint - QP_JOINT_LEFT_ARM) % 2 == 1;
}

static vec3s pivot_of(const QpBodyPart *body, QpJoint joint)
{
    const float *pivot = body->pivots[is_on_right(joint) ? joint - 1 : joint];
    return qp_vec3(is_on_right(joint) ? -pivot[0] : pivot[0], pivot[1], pivot[2]);
}

/* The head is tipped back, because the camera looks down on it. */
static void add_head(QpModel3d *model, const QpBodyPart *body, const QpFigureDesign *design)
{
    const QpHeadgearPart *headgear = &qp_headgear_parts[design->headgear];
    bool is_person = qp_body_is_person(design->body);
    mat4s place = glms_scale_uni(glms_rotate_x(glms_translate_make(pivot_of(body, QP_JOINT_HEAD)),
                                               glm_rad(is_person ? -13 : -5)),
                                 body->head_size / 100);

    qp_solids_build(headgear->solids, place, QP_JOINT_HEAD, design, model);
    if (!is_person || headgear->covers == QP_COVERS_HEAD)
        return;
    qp_solids_build(qp_bare_head, place, QP_JOINT_HEAD, design, model);
    qp_solids_build(qp_head_parts[design->head], place, QP_JOINT_HEAD, design, model);
    if (headgear->covers < QP_COVERS_HAIR)
        qp_solids_build(qp_hair_parts[design->hair].rest, place, QP_JOINT_HEAD, design, model);
    if (headgear->covers < QP_COVERS_CROWN)
        qp_solids_build(qp_hair_parts[design->hair].top, place, QP_JOINT_HEAD, design, model);
}

/* What is held leans outward, clear of the head, and back, so that it looks long from above. */
static void add_held(QpModel3d *model, const QpBodyPart *body, const QpFigureDesign *design,
                     const QpHeldPart *held, QpJoint hand)
{
    mat4s place = glms_scale(glms_translate_make(pivot_of(body, hand)),
                             qp_vec3(is_on_right(hand) ? -1 : 1, 1, 1));

    place = glms_mat4_mul(place, glms_quat_mat4(qp_solids_rotation(-15, -7, 0)));
    qp_solids_build(held->solids, glms_scale_uni(place, 1.1F), hand, design, model);
    if (held->lamp_colour != 0)
        model->lamp_colour = held->lamp_colour;
}

QpModel3d *qp_shipped_figure_new(const QpFigureDesign *design)
{
    const QpBodyPart *body = &qp_body_parts[design->body];
    bool is_person = qp_body_is_person(design->body);
    const QpHeldPart *weapon = &qp_weapon_parts[is_person ? design->weapon : QP_WEAPON_NONE];
    QpModel3d *model = qp_model_3d_new();
    QpFigureDesign whole = qp_figure_design_coloured(*design);

    for (QpJoint joint = 0; joint < QP_N_JOINTS; joint++)
        qp_solids_add_joint(model, joint == QP_JOINT_ROOT ? -1 : (int)parent_of(joint),
                            glms_vec3_scale(pivot_of(body, joint), QP_SOLID_UNIT));
    qp_solids_build(body->solids, glms_mat4_identity(), QP_JOINT_BODY, &whole, model);
    add_head(model, body, &whole);
    if (is_person) {
        add_held(model, body, &whole, weapon, QP_JOINT_RIGHT_HAND);
        add_held(model, body, &whole, &qp_off_hand_parts[design->off_hand], QP_JOINT_LEFT_HAND);
        qp_solids_build(qp_back_parts[design->back],
                        glms_translate_make(pivot_of(body, QP_JOINT_TAIL)), QP_JOINT_BODY, &whole,
                        model);
    }
    qp_shipped_clips_add(model, body->gait, weapon->attack);
    model->fit = glms_scale_uni(
        model->fit, (float)CLAMP(design->size, QP_MIN_FIGURE_SIZE, QP_MAX_FIGURE_SIZE) / 100);
    return model;
}
