#include "formats/gltf/skin.h"

#include "base/error.h"
#include "base/i18n.h"

#include <string.h>

typedef struct {
    float joint, weight;
} Influence;

static bool read_joints(QpGltfSkin *self, QpGltfDocument *document, GError **error)
{
    static const char key[] = "inverseBindMatrices";
    const json_t *json = self->element.json;

    self->n_joints = (guint)json_array_size(json_object_get(json, "joints"));
    if (self->n_joints == 0 || self->n_joints > QP_GLTF_MAX_NODES)
        return qp_gltf_refuse_property("joints", error);
    self->in_model = g_new0(int, self->n_joints);
    if (json_object_get(json, key) == NULL)
        return true;

    self->inverse_binds = qp_gltf_read_accessor(
        document, json, key, (QpGltfAccessorUse){16, 16, .must_be_finite = true}, error);
    return self->inverse_binds != NULL &&
           (self->inverse_binds->count >= self->n_joints || qp_gltf_refuse_property(key, error));
}

bool qp_gltf_skin_read(QpGltfSkin *self, QpGltfDocument *document, QpGltfSkeleton *skeleton,
                       const json_t *reference, GError **error)
{
    *self = (QpGltfSkin){document, skeleton, qp_gltf_follow(document, "skins", reference, error)};
    return self->element.json != NULL &&
           (read_joints(self, document, error) || qp_gltf_fail_in(self->element, error));
}

void qp_gltf_skin_clear(QpGltfSkin *self)
{
    g_clear_pointer(&self->in_model, g_free);
}

/* Makes sure that one of the skin's joints is in the model. */
static bool use_joint(QpGltfSkin *self, guint joint, GError **error)
{
    if (self->in_model[joint] > 0)
        return true;

    const json_t *reference = json_array_get(json_object_get(self->element.json, "joints"), joint);
    QpGltfElement node = qp_gltf_follow(self->document, "nodes", reference, error);
    mat4s inverse_bind = glms_mat4_identity();
    if (node.json == NULL)
        return qp_gltf_fail_in(self->element, error);
    if (self->inverse_binds != NULL)
        memcpy(&inverse_bind, qp_gltf_accessor_at(self->inverse_binds, joint), sizeof inverse_bind);

    self->in_model[joint] =
        qp_gltf_skeleton_use_joint(self->skeleton, node.position, inverse_bind, error) + 1;
    return self->in_model[joint] > 0;
}

/* Keeps the list in order, with the heaviest first. The lightest drops out. */
static void insert(Influence *list, Influence influence)
{
    for (int i = 0; i < QP_JOINTS_PER_VERTEX; i++) {
        if (influence.weight > list[i].weight) {
            Influence lighter = list[i];
            list[i] = influence;
            influence = lighter;
        }
    }
}

bool qp_gltf_skin_bind(QpGltfSkin *self, const QpGltfWeightSet *sets, guint element,
                       QpModelVertex *vertex, GError **error)
{
    /* A vertex without any weight follows the first joint that it lists. */
    Influence heaviest[QP_JOINTS_PER_VERTEX] = {{*qp_gltf_accessor_at(sets->joints, element)}};
    double total = 0;
    int left = 255;

    for (const QpGltfWeightSet *set = sets; set < sets + QP_GLTF_WEIGHT_SETS; set++) {
        for (int i = 0; set->joints != NULL && set->weights != NULL && i < 4; i++)
            insert(heaviest, (Influence){qp_gltf_accessor_at(set->joints, element)[i],
                                         qp_gltf_accessor_at(set->weights, element)[i]});
    }
    for (int i = 0; i < QP_JOINTS_PER_VERTEX; i++)
        total += heaviest[i].weight;

    /* The heaviest comes last, and takes what rounding has left. */
    for (int i = QP_JOINTS_PER_VERTEX - 1; i >= 0; i--) {
        int weight = i == 0 ? left : total > 0 ? (int)lround(heaviest[i].weight / total * 255) : 0;
        if (weight == 0)
            continue;
        if (heaviest[i].joint >= (float)self->n_joints)
            return qp_refuse(error, _("a vertex follows a joint that its skin does not have"));
        if (!use_joint(self, (guint)heaviest[i].joint, error))
            return false;

        vertex->joints[i] = (guint8)(self->in_model[(guint)heaviest[i].joint] - 1);
        vertex->weights[i] = (guint8)weight;
        left -= weight;
    }
    return true;
}
