#include "formats/gltf/animations.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/gltf/accessor.h"

#include <string.h>

enum {
    STEPS_PER_CURVE = 6, /* the straight lines that replace a cubic spline between two keyframes */
};

typedef enum {
    LINEAR,
    STEP,
    CUBIC_SPLINE,
} Interpolation;

/* A clip that is only a pose lasts this many seconds. */
static const float shortest_clip = 0.1F;

/* Times within this many seconds of 0 can be subtracted safely. */
static const float latest_time = 1e6F;

typedef struct {
    QpGltfDocument *document;
    const QpGltfSkeleton *skeleton;
    gsize n_keyframes; /* so far */
} Reader;

typedef struct {
    Interpolation interpolation;
    const QpGltfAccessor *times;
    const QpGltfAccessor *values; /* A spline has an in-tangent, a value and an out-tangent. */
} Sampler;

static bool read_sampler(Reader *self, const json_t *json, int width, Sampler *sampler,
                         GError **error)
{
    static const char *const names[] = {"LINEAR", "STEP", "CUBICSPLINE", NULL};
    const char *name = qp_gltf_text(json, "interpolation");
    int interpolation = *name != '\0' ? qp_text_find_keyword(names, name) : LINEAR;
    if (interpolation < 0) {
        qp_gltf_refuse_property("interpolation", error);
        return false;
    }

    sampler->interpolation = (Interpolation)interpolation;
    sampler->times = qp_gltf_read_accessor(
        self->document, json, "input", (QpGltfAccessorUse){1, 1, .must_be_finite = true}, error);
    if (sampler->times == NULL)
        return false;
    sampler->values =
        qp_gltf_read_accessor(self->document, json, "output",
                              (QpGltfAccessorUse){width, width, .must_be_finite = true}, error);
    if (sampler->values == NULL)
        return false;

    guint count = sampler->times->count;
    if (sampler->values->count != (interpolation == CUBIC_SPLINE ? 3 * count : count))
        return qp_refuse(error, _("its keyframes' times and values differ in number"));
    self->n_keyframes += (gsize)count * (interpolation == CUBIC_SPLINE ? STEPS_PER_CURVE : 1);
    if (self->n_keyframes > QP_GLTF_MAX_KEYFRAMES)
        return qp_refuse(error, _("the model has more than the limit of %d keyframes"),
                         QP_GLTF_MAX_KEYFRAMES);
    for (guint i = 1; i < count; i++) {
        if (sampler->times->numbers[i] < sampler->times->numbers[i - 1])
            return qp_refuse(error, _("its keyframes are not in order of time"));
    }
    return (sampler->times->numbers[0] > -latest_time &&
            sampler->times->numbers[count - 1] < latest_time) ||
           qp_gltf_refuse_property("input", error);
}

static QpKeyframe key_at(const Sampler *sampler, guint key)
{
    QpKeyframe keyframe = {sampler->times->numbers[key]};
    guint element = sampler->interpolation == CUBIC_SPLINE ? 3 * key + 1 : key;

    memcpy(keyframe.value, qp_gltf_accessor_at(sampler->values, element),
           (gsize)sampler->values->width * sizeof(float));
    return keyframe;
}

/* Returns the point that lies a share of the way along the spline from one keyframe to the next. */
static QpKeyframe key_on_spline(const Sampler *sampler, guint key, float share)
{
    QpKeyframe from = key_at(sampler, key);
    QpKeyframe to = key_at(sampler, key + 1);
    const float *leaving = qp_gltf_accessor_at(sampler->values, 3 * key + 2);
    const float *arriving = qp_gltf_accessor_at(sampler->values, 3 * key + 3);
    float span = to.time - from.time;
    QpKeyframe between = {from.time + share * span};

    for (int i = 0; i < sampler->values->width; i++)
        between.value[i] =
            glm_hermite(share, from.value[i], span * leaving[i], span * arriving[i], to.value[i]);
    return between;
}

static void add_keys(const Sampler *sampler, GArray *keys)
{
    guint count = sampler->times->count;

    for (guint i = 0; i < count; i++) {
        int n_steps = sampler->interpolation == CUBIC_SPLINE && i + 1 < count ? STEPS_PER_CURVE : 1;
        for (int step = 0; step < n_steps; step++) {
            QpKeyframe key = step == 0 ? key_at(sampler, i)
                                       : key_on_spline(sampler, i, (float)step / (float)n_steps);
            g_array_append_val(keys, key);
        }
    }
}

/* Channels for morph targets, for extensions, and for nodes that move no vertex are passed over. */
static bool read_channel(Reader *self, const json_t *json, const json_t *samplers,
                         QpModelClip *clip, GError **error)
{
    static const char *const paths[] = {[QP_CHANNEL_TRANSLATION] = "translation",
                                        [QP_CHANNEL_ROTATION] = "rotation",
                                        [QP_CHANNEL_SCALE] = "scale",
                                        NULL};
    const json_t *target = json_object_get(json, "target");
    const json_t *reference = json_object_get(target, "node");
    int property = qp_text_find_keyword(paths, qp_gltf_text(target, "path"));
    if (property < 0 || reference == NULL)
        return true;

    QpGltfElement node = qp_gltf_follow(self->document, "nodes", reference, error);
    gsize position = G_MAXSIZE;
    if (node.json == NULL || !qp_gltf_read_size(json, "sampler", &position, error))
        return false;
    if (position >= json_array_size(samplers))
        return qp_gltf_refuse_property("sampler", error);

    int in_model = qp_gltf_node(self->skeleton, node.position)->in_model;
    Sampler sampler = {LINEAR};
    if (in_model < 0)
        return true;
    if (!read_sampler(self, json_array_get(samplers, position),
                      property == QP_CHANNEL_ROTATION ? 4 : 3, &sampler, error))
        return false;

    QpModelChannel *channel =
        qp_model_clip_add_channel(clip, in_model, (QpChannelProperty)property);
    channel->is_stepped = sampler.interpolation == STEP;
    add_keys(&sampler, channel->keys);
    return true;
}

/* Blender keeps the times of an action in its timeline, where it may start late. */
static void start_at_zero(QpModelClip *clip)
{
    float start = G_MAXFLOAT;

    for (guint i = 0; i < clip->channels->len; i++) {
        const GArray *keys = g_array_index(clip->channels, QpModelChannel, i).keys;
        start = fminf(start, g_array_index(keys, QpKeyframe, 0).time);
    }
    for (guint i = 0; i < clip->channels->len; i++) {
        const GArray *keys = g_array_index(clip->channels, QpModelChannel, i).keys;
        for (guint j = 0; j < keys->len; j++)
            g_array_index(keys, QpKeyframe, j).time -= start;
        clip->duration = fmaxf(clip->duration, g_array_index(keys, QpKeyframe, keys->len - 1).time);
    }
    if (clip->duration <= 0)
        clip->duration = shortest_clip;
}

/* A clip without a name is called "clip". Later clips of the same name get a number. */
static char *choose_name(const QpModel3d *model, const json_t *animation, GHashTable *taken)
{
    g_autofree char *own = qp_gltf_name(animation);
    const char *stem = *own != '\0' ? own : "clip";
    char *name = g_strdup(stem);

    for (guint number = model->clips->len + 1; g_hash_table_contains(taken, name); number++) {
        g_free(name);
        name = qp_text_numbered(stem, (int)number);
    }
    g_hash_table_add(taken, name);
    return name;
}

bool qp_gltf_read_animations(QpGltfDocument *document, const QpGltfSkeleton *skeleton,
                             GError **error)
{
    const json_t *animations = qp_gltf_list(document, "animations");
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader self = {document, skeleton};
    if (json_array_size(animations) > QP_GLTF_MAX_CLIPS)
        return qp_refuse(error, _("it has more than the limit of %d animations"),
                         QP_GLTF_MAX_CLIPS);

    for (gsize i = 0; i < json_array_size(animations); i++) {
        const json_t *animation = json_array_get(animations, i);
        const json_t *channels = json_object_get(animation, "channels");
        QpModelClip *clip =
            qp_model_3d_add_clip(skeleton->model, choose_name(skeleton->model, animation, names));

        for (gsize j = 0; j < json_array_size(channels); j++) {
            if (!read_channel(&self, json_array_get(channels, j),
                              json_object_get(animation, "samplers"), clip, error)) {
                qp_gltf_fail_at("channels", j, error);
                return qp_gltf_fail_at("animations", i, error);
            }
        }
        start_at_zero(clip);
    }
    return true;
}
