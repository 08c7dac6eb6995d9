/*
 * A 3D model in memory: triangles, a skeleton and animation clips. Shipped models are built by code
 * and designers' own are read from glTF, whose conventions this follows: y is up, the model faces
 * +z, and triangles are anticlockwise from outside. After `fit`, it stands on the origin and a cell
 * is 1 wide.
 *
 * A model is reference-counted, and never changes once it has been shown.
 */
#pragma once

#include <cglm/struct.h>
#include <glib.h>
#include <stdbool.h>

enum {
    QP_MAX_JOINTS = 255,
    QP_JOINTS_PER_VERTEX = 4,
};

/* What a figure is doing. */
typedef enum {
    QP_MOTION_IDLE,
    QP_MOTION_WALK,
    QP_MOTION_ATTACK,
    QP_MOTION_HIT,
    QP_MOTION_FALL,
    QP_MOTION_PUSH,
    QP_MOTION_CHEER,
    QP_N_MOTIONS,
} QpMotion;

/* Every vertex follows joints. A rigid one gives its whole weight to one of them. */
typedef struct {
    vec3s position, normal;
    vec2s uv;
    guint8 colour[4]; /* sRGB and opacity; multiplies the texture */
    guint8 joints[QP_JOINTS_PER_VERTEX];
    guint8 weights[QP_JOINTS_PER_VERTEX]; /* They add up to 255. */
    guint8 side_tint; /* 255 multiplies the colour by that of the side, or of the terrain */
    guint8 glow;      /* 255 shows the colour at full brightness, whatever the light */
} QpModelVertex;

/* A run of triangles with one material. */
typedef struct {
    guint first_index, n_indices;
    int texture; /* or -1 */
    bool is_double_sided;
    float alpha_cutoff; /* Pixels less opaque than this are left out. */
} QpModelPart;

typedef struct {
    GBytes *encoded;   /* a PNG or a JPEG */
    bool is_pixelated; /* It is magnified without blending. */
    bool is_clamped;   /* It does not repeat. */
} QpModelTexture;

typedef struct {
    int parent; /* an earlier node, or -1 */
    vec3s translation;
    versors rotation;
    vec3s scale;
} QpModelNode;

typedef struct {
    int node;
    mat4s inverse_bind; /* from the vertices' coordinates to the node's */
} QpModelJoint;

typedef enum {
    QP_CHANNEL_TRANSLATION,
    QP_CHANNEL_ROTATION,
    QP_CHANNEL_SCALE,
} QpChannelProperty;

typedef struct {
    float time;
    float value[4]; /* a vector, or a quaternion as x, y, z, w */
} QpKeyframe;

/* The keyframes of one property of one node. */
typedef struct {
    int node;
    QpChannelProperty property;
    bool is_stepped; /* Otherwise it is interpolated linearly. */
    GArray *keys;    /* QpKeyframe, at least one, in order of time */
} QpModelChannel;

typedef struct {
    char *name;
    float duration;   /* in seconds */
    GArray *channels; /* QpModelChannel */
} QpModelClip;

typedef struct {
    GArray *vertices; /* QpModelVertex */
    GArray *indices;  /* guint32 */
    GArray *parts;    /* QpModelPart */
    GArray *textures; /* QpModelTexture */
    GArray *nodes;    /* QpModelNode */
    GArray *joints;   /* QpModelJoint, at least one */
    GArray *clips;    /* QpModelClip */

    int motion_clips[QP_N_MOTIONS]; /* a position in `clips`, or -1 */
    mat4s fit;                      /* applied after the pose */

    guint32 lamp_colour; /* 0xrrggbb of the light that it casts around it, or 0 for none */
} QpModel3d;

/* Returns a model whose arrays are empty. They own what their elements point to. */
QpModel3d *qp_model_3d_new(void);
QpModel3d *qp_model_3d_ref(const QpModel3d *self);
void qp_model_3d_unref(QpModel3d *self);

/* These append an empty clip or channel, whose address holds until the next is added. */
QpModelClip *qp_model_3d_add_clip(QpModel3d *self, const char *name);
QpModelChannel *qp_model_clip_add_channel(QpModelClip *self, int node, QpChannelProperty property);

/* Returns the matrix from a node's coordinates into its parent's. */
mat4s qp_model_node_matrix(const QpModelNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpModel3d, qp_model_3d_unref)
