#include "formats/gltf/mesh.h"

#include "base/error.h"
#include "base/i18n.h"
#include "formats/gltf/material.h"
#include "formats/gltf/skin.h"

/* Lower modes are points and lines, which are not drawn. */
enum {
    MODE_TRIANGLES = 4,
    MODE_STRIP,
    MODE_FAN,
};

/* Squares of coordinates up to this stay finite. */
static const float farthest = 1e15F;

typedef struct {
    QpGltfMeshReader *reader;
    gsize mode;
    QpGltfMaterial material;
    const QpGltfAccessor *positions;
    const QpGltfAccessor *indices, *normals, *uvs, *colours; /* each may be NULL */
    QpGltfWeightSet weight_sets[QP_GLTF_WEIGHT_SETS];

    /* A rigid primitive has no skin. Its vertices are moved into the coordinates of one joint. */
    QpGltfSkin *skin;
    int joint;
    mat4s transform, normal_transform;

    GHashTable *added; /* an element of the accessors → its position in the model's vertices */
} Primitive;

/* Leaves `*accessor` NULL if the primitive does not have the attribute. */
static bool read_attribute(const Primitive *self, const json_t *attributes, const char *key,
                           QpGltfAccessorUse use, const QpGltfAccessor **accessor, GError **error)
{
    if (json_object_get(attributes, key) == NULL)
        return true;

    *accessor = qp_gltf_read_accessor(self->reader->document, attributes, key, use, error);
    return *accessor != NULL &&
           ((*accessor)->count == self->positions->count ||
            qp_refuse(error, _("\"%s\" and \"POSITION\" differ in length"), key));
}

static bool read_weight_sets(Primitive *self, const json_t *attributes, GError **error)
{
    static const char *const keys[QP_GLTF_WEIGHT_SETS][2] = {{"JOINTS_0", "WEIGHTS_0"},
                                                             {"JOINTS_1", "WEIGHTS_1"}};

    for (int i = 0; i < QP_GLTF_WEIGHT_SETS; i++) {
        QpGltfWeightSet *set = &self->weight_sets[i];
        if (!read_attribute(self, attributes, keys[i][0],
                            (QpGltfAccessorUse){4, 4, .must_be_integer = true}, &set->joints,
                            error) ||
            !read_attribute(self, attributes, keys[i][1], (QpGltfAccessorUse){4, 4}, &set->weights,
                            error))
            return false;
    }
    if (self->weight_sets->joints == NULL || self->weight_sets->weights == NULL)
        self->skin = NULL;
    return true;
}

static bool read_accessors(Primitive *self, const json_t *json, GError **error)
{
    QpGltfDocument *document = self->reader->document;
    const json_t *attributes = json_object_get(json, "attributes");
    g_autofree char *uv_key = g_strdup_printf("TEXCOORD_%u", (guint)self->material.uv_set);

    if (json_object_get(json, "indices") != NULL) {
        self->indices = qp_gltf_read_accessor(
            document, json, "indices", (QpGltfAccessorUse){1, 1, .must_be_integer = true}, error);
        if (self->indices == NULL)
            return false;
    }
    self->positions = qp_gltf_read_accessor(
        document, attributes, "POSITION", (QpGltfAccessorUse){3, 3, .must_be_finite = true}, error);
    return self->positions != NULL &&
           read_attribute(self, attributes, "NORMAL", (QpGltfAccessorUse){3, 3}, &self->normals,
                          error) &&
           read_attribute(self, attributes, "COLOR_0", (QpGltfAccessorUse){3, 4}, &self->colours,
                          error) &&
           (self->material.part.texture < 0 ||
            read_attribute(self, attributes, uv_key, (QpGltfAccessorUse){2, 2}, &self->uvs,
                           error)) &&
           (self->skin == NULL || read_weight_sets(self, attributes, error));
}

/* As the specification says, a skinned mesh ignores the transform of its own node. */
static bool place(Primitive *self, const QpGltfNode *node, GError **error)
{
    self->transform = self->skin != NULL ? glms_mat4_identity() : node->to_anchor;
    self->normal_transform = glms_mat4_transpose(glms_mat4_inv(self->transform));
    if (self->skin == NULL)
        self->joint = qp_gltf_skeleton_use_joint(self->reader->skeleton, node->anchor,
                                                 glms_mat4_identity(), error);
    return self->joint >= 0;
}

static vec3s vec3_at(const QpGltfAccessor *accessor, guint element)
{
    const float *numbers = qp_gltf_accessor_at(accessor, element);
    return (vec3s){{numbers[0], numbers[1], numbers[2]}};
}

/* Returns false if the vector has no direction. Unlike cglm, this copes with any length. */
static bool normalise(vec3s *vector)
{
    double length = hypot(hypot((double)vector->x, (double)vector->y), (double)vector->z);

    for (int i = 0; length > 0 && i < 3; i++)
        vector->raw[i] = (float)(vector->raw[i] / length);
    return length > 0 && isfinite(length);
}

static bool is_within_reach(vec3s point)
{
    return fabsf(point.x) < farthest && fabsf(point.y) < farthest && fabsf(point.z) < farthest;
}

/* Fills in all but the normal. */
static bool read_vertex(const Primitive *self, guint element, QpModelVertex *vertex, GError **error)
{
    vec4s colour = GLMS_VEC4_ONE_INIT;
    vec2s uv = {{0, 0}};

    *vertex =
        (QpModelVertex){glms_mat4_mulv3(self->transform, vec3_at(self->positions, element), 1),
                        .joints = {(guint8)self->joint}, .weights = {255}};
    for (int i = 0; self->colours != NULL && i < self->colours->width; i++)
        colour.raw[i] = qp_gltf_accessor_at(self->colours, element)[i];
    for (int i = 0; self->uvs != NULL && i < 2; i++)
        uv.raw[i] = qp_gltf_accessor_at(self->uvs, element)[i];
    qp_gltf_material_apply(&self->material, colour, uv, vertex);
    if (self->skin != NULL &&
        !qp_gltf_skin_bind(self->skin, self->weight_sets, element, vertex, error))
        return false;

    mat4s at_rest = self->reader->skeleton->rest_joints[vertex->joints[0]];
    return (is_within_reach(vertex->position) &&
            is_within_reach(glms_mat4_mulv3(at_rest, vertex->position, 1))) ||
           qp_refuse(error, _("a vertex is too far from the origin"));
}

/* Adds one corner of a triangle. Without a usable normal of its own, it is shaded flat. */
static void add_corner(Primitive *self, guint element, QpModelVertex vertex, vec3s flat_normal)
{
    QpModel3d *model = self->reader->skeleton->model;
    guint32 index = model->vertices->len;
    gpointer earlier = NULL;

    if (g_hash_table_lookup_extended(self->added, GUINT_TO_POINTER(element), NULL, &earlier)) {
        index = GPOINTER_TO_UINT(earlier);
    } else {
        if (self->normals != NULL)
            vertex.normal =
                glms_mat4_mulv3(self->normal_transform, vec3_at(self->normals, element), 0);
        if (normalise(&vertex.normal))
            g_hash_table_insert(self->added, GUINT_TO_POINTER(element), GUINT_TO_POINTER(index));
        else
            vertex.normal = flat_normal;
        g_array_append_val(model->vertices, vertex);
    }
    g_array_append_val(model->indices, index);
}

/* Returns which of a primitive's indices is a corner of a triangle. */
static guint corner_of(gsize mode, guint triangle, guint corner)
{
    if (mode == MODE_STRIP)
        return triangle + (triangle % 2 == 0 ? corner : (3 - corner) % 3);
    if (mode == MODE_FAN)
        return corner == 0 ? 0 : triangle + corner;
    return 3 * triangle + corner;
}

static bool is_mirroring(mat4s matrix)
{
    return glms_mat3_det(glms_mat4_pick3(matrix)) < 0;
}

/* A triangle without area is left out. One that is mirrored gets its corners in reverse. */
static bool add_triangle(Primitive *self, guint triangle, GError **error)
{
    guint elements[3];
    QpModelVertex corners[3];

    for (guint i = 0; i < 3; i++) {
        guint position = corner_of(self->mode, triangle, i);
        double element =
            self->indices != NULL ? (double)self->indices->numbers[position] : (double)position;
        if (element >= self->positions->count)
            return qp_refuse(error, _("a triangle uses a vertex that does not exist"));
        elements[i] = (guint)element;
        if (!read_vertex(self, elements[i], &corners[i], error))
            return false;
    }

    bool is_mirrored = is_mirroring(self->transform);
    bool is_reversed =
        is_mirrored != is_mirroring(self->reader->skeleton->rest_joints[corners->joints[0]]);
    vec3s normal = glms_vec3_cross(glms_vec3_sub(corners[1].position, corners[0].position),
                                   glms_vec3_sub(corners[2].position, corners[0].position));
    if (!normalise(&normal))
        return true;
    for (int i = 0; i < 3; i++) {
        int corner = is_reversed ? 2 - i : i;
        add_corner(self, elements[corner], corners[corner],
                   is_mirrored ? glms_vec3_negate(normal) : normal);
    }
    return true;
}

static bool add_part(Primitive *self, GError **error)
{
    QpModel3d *model = self->reader->skeleton->model;
    guint n_corners = (self->indices != NULL ? self->indices : self->positions)->count;
    guint n_triangles = self->mode == MODE_TRIANGLES ? n_corners / 3 : MAX(n_corners, 2) - 2;
    QpModelPart part = self->material.part;

    self->reader->n_triangles += n_triangles;
    if (self->reader->n_triangles > QP_GLTF_MAX_TRIANGLES)
        return qp_refuse(error, _("the model has more than the limit of %d triangles"),
                         QP_GLTF_MAX_TRIANGLES);

    part.first_index = model->indices->len;
    for (guint i = 0; i < n_triangles; i++) {
        if (!add_triangle(self, i, error))
            return false;
    }
    part.n_indices = model->indices->len - part.first_index;
    if (part.n_indices > 0)
        g_array_append_val(model->parts, part);
    return true;
}

static bool read_primitive(QpGltfMeshReader *reader, const json_t *json, const QpGltfNode *node,
                           QpGltfSkin *skin, GError **error)
{
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    Primitive self = {reader, MODE_TRIANGLES, .skin = skin, .added = added};

    if (++reader->n_primitives > QP_GLTF_MAX_PRIMITIVES)
        return qp_refuse(error, _("the model has more than the limit of %d primitives"),
                         QP_GLTF_MAX_PRIMITIVES);
    if (!qp_gltf_read_size(json, "mode", &self.mode, error))
        return false;
    if (self.mode > MODE_FAN)
        return qp_gltf_refuse_property("mode", error);
    if (self.mode < MODE_TRIANGLES ||
        json_object_get(json_object_get(json, "attributes"), "POSITION") == NULL)
        return true;

    return qp_gltf_read_material(reader->document, json_object_get(json, "material"),
                                 reader->skeleton->model, &self.material, error) &&
           read_accessors(&self, json, error) && place(&self, node, error) &&
           add_part(&self, error);
}

bool qp_gltf_read_mesh(QpGltfMeshReader *self, const QpGltfNode *node, GError **error)
{
    const json_t *skin_reference = json_object_get(node->json, "skin");
    g_auto(QpGltfSkin) skin = {NULL};
    QpGltfElement mesh =
        qp_gltf_follow(self->document, "meshes", json_object_get(node->json, "mesh"), error);
    if (mesh.json == NULL ||
        (skin_reference != NULL &&
         !qp_gltf_skin_read(&skin, self->document, self->skeleton, skin_reference, error)))
        return false;

    const json_t *primitives = json_object_get(mesh.json, "primitives");
    for (gsize i = 0; i < json_array_size(primitives); i++) {
        if (!read_primitive(self, json_array_get(primitives, i), node,
                            skin_reference != NULL ? &skin : NULL, error)) {
            qp_gltf_fail_at("primitives", i, error);
            return qp_gltf_fail_in(mesh, error);
        }
    }
    return true;
}
