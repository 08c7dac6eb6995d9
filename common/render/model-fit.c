#include "render/model-fit.h"

#include "formats/gltf/clip-matching.h"
#include "model/clip-names.h"
#include "model/elements.h"
#include "model/held-item.h"
#include "render/pose.h"

#include <string.h>

/* All are in cells. */
static const float figure_height = 1;
static const float widest_figure = 1.2F;
static const float tallest_prop = 1.5F;
static const float smallest_prop = 0.2F; /* A smaller one was not made at the scale of a cell. */

/* A second weapon for the other hand goes with special clips, so a shield is the better default. */
int qp_model_usual_item(const QpGltf *gltf, const char *slot)
{
    for (guint i = 0; i < gltf->items->len; i++) {
        const QpGltfItem *item = &g_array_index(gltf->items, QpGltfItem, i);
        if (!g_str_equal(item->slot, slot))
            continue;

        g_autofree char *name = g_ascii_strdown(item->name, -1);
        if (strstr(name, "offhand") == NULL)
            return (int)i;
    }
    return -1;
}

static bool is_held(const QpGltf *gltf, const QpRecord *record, int item)
{
    const char *slot = g_array_index(gltf->items, QpGltfItem, item).slot;
    const QpHeldItem *held = qp_held_item_in(record, slot);
    if (held != NULL && held->item == NULL)
        return false;

    int chosen = held != NULL ? qp_gltf_find_item(gltf, slot, held->item) : -1;
    return item == (chosen >= 0 ? chosen : qp_model_usual_item(gltf, slot));
}

static bool have_same_material(const QpModelPart *a, const QpModelPart *b)
{
    return a->texture == b->texture && a->is_double_sided == b->is_double_sided &&
           a->alpha_cutoff == b->alpha_cutoff;
}

/*
 * Each part of a file has a run of vertices to itself. A part is joined to the one before it if
 * they have the same material, which saves a draw call.
 */
static void copy_part(QpModel3d *self, const QpModel3d *source, QpModelPart part)
{
    const guint32 *indices = &g_array_index(source->indices, guint32, part.first_index);
    guint32 first = G_MAXUINT32;
    guint32 last = 0;

    for (guint i = 0; i < part.n_indices; i++) {
        first = MIN(first, indices[i]);
        last = MAX(last, indices[i]);
    }
    part.first_index = self->indices->len;
    for (guint i = 0; i < part.n_indices; i++) {
        guint32 index = self->vertices->len + indices[i] - first;
        g_array_append_val(self->indices, index);
    }
    g_array_append_vals(self->vertices, &g_array_index(source->vertices, QpModelVertex, first),
                        last - first + 1);

    QpModelPart *previous = self->parts->len > 0
                                ? &g_array_index(self->parts, QpModelPart, self->parts->len - 1)
                                : NULL;
    if (previous != NULL && have_same_material(previous, &part))
        previous->n_indices += part.n_indices;
    else
        g_array_append_val(self->parts, part);
}

static void copy_body(QpModel3d *self, const QpGltf *gltf)
{
    for (guint i = 0; i < gltf->part_items->len; i++) {
        if (g_array_index(gltf->part_items, int, i) < 0)
            copy_part(self, gltf->model, g_array_index(gltf->model->parts, QpModelPart, i));
    }
}

static void copy_held_items(QpModel3d *self, const QpGltf *gltf, const QpRecord *record)
{
    for (guint i = 0; i < gltf->part_items->len; i++) {
        int item = g_array_index(gltf->part_items, int, i);
        if (item >= 0 && is_held(gltf, record, item))
            copy_part(self, gltf->model, g_array_index(gltf->model->parts, QpModelPart, i));
    }
}

/* The game moves a figure from cell to cell, so a clip that also travels would make it jump back.
 */
static void keep_in_place(GArray *keys)
{
    QpKeyframe first = g_array_index(keys, QpKeyframe, 0);
    QpKeyframe last = g_array_index(keys, QpKeyframe, keys->len - 1);

    for (guint i = 0; last.time > first.time && i < keys->len; i++) {
        QpKeyframe *key = &g_array_index(keys, QpKeyframe, i);
        float share = (key->time - first.time) / (last.time - first.time);
        for (int axis = 0; axis < 3; axis++)
            key->value[axis] -= share * (last.value[axis] - first.value[axis]);
    }
}

static void copy_clip(QpModel3d *self, const QpModelClip *source, QpMotion motion)
{
    QpModelClip *clip = qp_model_3d_add_clip(self, source->name);

    self->motion_clips[motion] = (int)self->clips->len - 1;
    clip->duration = source->duration;
    for (guint i = 0; i < source->channels->len; i++) {
        const QpModelChannel *original = &g_array_index(source->channels, QpModelChannel, i);
        QpModelChannel *channel =
            qp_model_clip_add_channel(clip, original->node, original->property);

        channel->is_stepped = original->is_stepped;
        g_array_append_vals(channel->keys, original->keys->data, original->keys->len);
        if (channel->property == QP_CHANNEL_TRANSLATION && !channel->is_stepped &&
            (motion == QP_MOTION_WALK || motion == QP_MOTION_PUSH))
            keep_in_place(channel->keys);
    }
}

static void copy_clips(QpModel3d *self, const QpGltf *gltf, const QpRecord *record)
{
    static const QpClipNames none = {{NULL}};
    const QpClipNames *own = qp_as_clip_names(qp_record_find_child(record, &qp_clip_names_type));
    const QpClipNames *names = own != NULL ? own : &none;
    const char *chosen[QP_N_MOTIONS] = {
        [QP_MOTION_IDLE] = names->idle,     [QP_MOTION_WALK] = names->walk,
        [QP_MOTION_ATTACK] = names->attack, [QP_MOTION_HIT] = names->hit,
        [QP_MOTION_FALL] = names->fall,
    };

    for (QpMotion motion = 0; motion < QP_N_MOTIONS; motion++) {
        int clip = qp_gltf_find_clip(gltf, chosen[motion]);
        if (clip < 0)
            clip = qp_clip_matching(gltf->model, motion);
        if (clip >= 0)
            copy_clip(self, &g_array_index(gltf->model->clips, QpModelClip, clip), motion);
    }
}

static void copy_skeleton_and_textures(QpModel3d *self, const QpModel3d *source)
{
    g_array_append_vals(self->nodes, source->nodes->data, source->nodes->len);
    g_array_append_vals(self->joints, source->joints->data, source->joints->len);
    g_array_append_vals(self->textures, source->textures->data, source->textures->len);
    for (guint i = 0; i < self->textures->len; i++)
        g_bytes_ref(g_array_index(self->textures, QpModelTexture, i).encoded);
}

static mat4s standing_on(vec3s point, float scale)
{
    return glms_translate(glms_scale_make(glms_vec3_broadcast(scale)), glms_vec3_negate(point));
}

/* A figure's own origin is normally between its feet, and its box is skewed by a tail or a cape. */
static mat4s fit_figure(QpBounds bounds)
{
    vec3s size = glms_vec3_sub(bounds.max, bounds.min);
    vec3s centre = glms_vec3_center(bounds.min, bounds.max);
    bool is_on_origin = fabsf(centre.x) <= size.x / 4 && fabsf(centre.z) <= size.z / 4;

    return standing_on(is_on_origin ? qp_vec3(0, bounds.min.y, 0)
                                    : qp_vec3(centre.x, bounds.min.y, centre.z),
                       1 / fmaxf(size.y / figure_height, fmaxf(size.x, size.z) / widest_figure));
}

/* A prop that was made for a cell keeps its size and its place, so that a kit's pieces match. */
static mat4s fit_prop(QpBounds bounds)
{
    vec3s size = glms_vec3_sub(bounds.max, bounds.min);
    vec3s centre = glms_vec3_center(bounds.min, bounds.max);
    vec3s reach = glms_vec3_maxv(bounds.max, glms_vec3_negate(bounds.min));
    float excess = fmaxf(size.y / tallest_prop, fmaxf(size.x, size.z));
    bool keeps_size = excess <= 1 && glms_vec3_max(size) >= smallest_prop;
    bool keeps_place = keeps_size && reach.x <= 0.5F && reach.z <= 0.5F;

    return standing_on(keeps_place ? qp_vec3(0, bounds.min.y, 0)
                                   : qp_vec3(centre.x, bounds.min.y, centre.z),
                       keeps_size ? 1 : 1 / excess);
}

QpModel3d *qp_model_fit(const QpGltf *gltf, const QpRecord *record)
{
    g_autoptr(QpModel3d) self = qp_model_3d_new();

    copy_skeleton_and_textures(self, gltf->model);
    copy_clips(self, gltf, record);
    copy_body(self, gltf);

    /* The items come afterwards, so that a figure is the same size whatever it holds. */
    QpBounds bounds = qp_pose_idle_bounds(self);
    copy_held_items(self, gltf, record);
    self->fit = qp_as_terrain(record) != NULL ? fit_prop(bounds) : fit_figure(bounds);

    bool has_size = isnormal(self->fit.m00) && self->fit.m00 > 0 &&
                    glms_vec4_isvalid(self->fit.col[3]) && self->parts->len > 0;
    return has_size ? g_steal_pointer(&self) : NULL;
}
