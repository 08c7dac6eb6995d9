#include "formats/gltf/material.h"

#include "base/error.h"
#include "base/i18n.h"

enum {
    FILTER_NEAREST = 9728,
    WRAP_CLAMP = 33071,
};

/* A blended surface that is fainter than this is not drawn. */
static const float least_opacity = 0.05F;

static bool has_code(const json_t *sampler, const char *key, int code)
{
    return json_number_value(json_object_get(sampler, key)) == code;
}

/* Returns the position of a texture in the model, where it is added if it is new; or -1. */
static int add_texture(QpModel3d *model, QpModelTexture texture, GError **error)
{
    for (guint i = 0; i < model->textures->len; i++) {
        const QpModelTexture *other = &g_array_index(model->textures, QpModelTexture, i);
        if (other->encoded == texture.encoded && other->is_pixelated == texture.is_pixelated &&
            other->is_clamped == texture.is_clamped)
            return (int)i;
    }
    if (model->textures->len == QP_GLTF_MAX_TEXTURES) {
        qp_refuse(error, _("the model has more than the limit of %d colour textures"),
                  QP_GLTF_MAX_TEXTURES);
        return -1;
    }
    g_bytes_ref(texture.encoded);
    g_array_append_val(model->textures, texture);
    return (int)model->textures->len - 1;
}

static int read_texture(QpGltfDocument *document, const json_t *json, QpModel3d *model,
                        GError **error)
{
    const json_t *reference = json_object_get(json, "sampler");
    const json_t *sampler =
        reference != NULL ? qp_gltf_follow(document, "samplers", reference, error).json : NULL;
    if (reference != NULL && sampler == NULL)
        return -1;

    QpModelTexture texture = {
        qp_gltf_read_image(document, json_object_get(json, "source"), error),
        .is_pixelated = has_code(sampler, "magFilter", FILTER_NEAREST),
        .is_clamped =
            has_code(sampler, "wrapS", WRAP_CLAMP) && has_code(sampler, "wrapT", WRAP_CLAMP),
    };
    return texture.encoded != NULL ? add_texture(model, texture, error) : -1;
}

/* `info` is what the specification calls a texture info: a texture, and how it is laid on. */
static bool use_texture(QpGltfDocument *document, const json_t *info, QpModel3d *model,
                        QpGltfMaterial *material, GError **error)
{
    const json_t *transform = qp_gltf_extension(info, "KHR_texture_transform");
    QpGltfElement texture =
        qp_gltf_follow(document, "textures", json_object_get(info, "index"), error);
    if (texture.json == NULL)
        return false;

    material->part.texture = read_texture(document, texture.json, model, error);
    if (material->part.texture < 0)
        return qp_gltf_fail_in(texture, error);
    return qp_gltf_read_size(info, "texCoord", &material->uv_set, error) &&
           qp_gltf_read_size(transform, "texCoord", &material->uv_set, error) &&
           qp_gltf_read_floats(transform, "offset", 2, material->uv_offset.raw, error) &&
           qp_gltf_read_floats(transform, "scale", 2, material->uv_scale.raw, error) &&
           qp_gltf_read_floats(transform, "rotation", 1, &material->uv_rotation, error);
}

/* Nothing is drawn translucent, so a blended material is cut out at half its own opacity. */
static bool read_alpha(const json_t *json, QpGltfMaterial *material, GError **error)
{
    const char *mode = qp_gltf_text(json, "alphaMode");

    material->is_opaque = *mode == '\0' || g_str_equal(mode, "OPAQUE");
    if (g_str_equal(mode, "MASK")) {
        material->part.alpha_cutoff = 0.5F;
        return qp_gltf_read_floats(json, "alphaCutoff", 1, &material->part.alpha_cutoff, error);
    }
    if (g_str_equal(mode, "BLEND")) {
        material->part.alpha_cutoff = fmaxf(material->colour.w / 2, least_opacity);
        return true;
    }
    return material->is_opaque || qp_gltf_refuse_property("alphaMode", error);
}

/* Returns the JSON of the image that a texture info leads to, or NULL. */
static const json_t *image_of(const QpGltfDocument *document, const json_t *info)
{
    QpGltfElement texture =
        qp_gltf_follow(document, "textures", json_object_get(info, "index"), NULL);
    return qp_gltf_follow(document, "images", json_object_get(texture.json, "source"), NULL).json;
}

/*
 * A surface glows as a whole, in its one texture. An emissive texture therefore counts only if it
 * is the colour texture too, or if the surface is otherwise black. It then replaces `*texture`.
 */
static bool read_emission(const QpGltfDocument *document, const json_t *json,
                          const json_t **texture, QpGltfMaterial *material, GError **error)
{
    const json_t *emissive_texture = json_object_get(json, "emissiveTexture");
    vec3s emission = GLMS_VEC3_ZERO_INIT;
    float strength = 1;

    if (!qp_gltf_read_floats(json, "emissiveFactor", 3, emission.raw, error) ||
        !qp_gltf_read_floats(qp_gltf_extension(json, "KHR_materials_emissive_strength"),
                             "emissiveStrength", 1, &strength, error))
        return false;

    float brightest = glms_vec3_max(emission);
    bool is_black = glms_vec3_max(glms_vec3(material->colour)) <= 0;
    if (brightest <= 0 || (emissive_texture != NULL && !is_black &&
                           image_of(document, emissive_texture) != image_of(document, *texture)))
        return true;

    material->glow = glm_clamp_zo(brightest * strength);
    material->colour =
        glms_vec4(glms_vec3_lerp(glms_vec3(material->colour), glms_vec3_divs(emission, brightest),
                                 material->glow),
                  material->colour.w);
    if (emissive_texture != NULL)
        *texture = emissive_texture;
    return true;
}

static bool read_properties(QpGltfDocument *document, const json_t *json, QpModel3d *model,
                            QpGltfMaterial *material, GError **error)
{
    /* Older exporters give the colour only in this extension. */
    const json_t *glossy = qp_gltf_extension(json, "KHR_materials_pbrSpecularGlossiness");
    const json_t *surface = glossy != NULL ? glossy : json_object_get(json, "pbrMetallicRoughness");
    const json_t *texture =
        json_object_get(surface, glossy != NULL ? "diffuseTexture" : "baseColorTexture");

    material->part.is_double_sided = json_is_true(json_object_get(json, "doubleSided"));
    return qp_gltf_read_floats(surface, glossy != NULL ? "diffuseFactor" : "baseColorFactor", 4,
                               material->colour.raw, error) &&
           read_alpha(json, material, error) &&
           read_emission(document, json, &texture, material, error) &&
           (texture == NULL || use_texture(document, texture, model, material, error));
}

bool qp_gltf_read_material(QpGltfDocument *document, const json_t *reference, QpModel3d *model,
                           QpGltfMaterial *material, GError **error)
{
    *material = (QpGltfMaterial){
        {.texture = -1}, GLMS_VEC4_ONE_INIT, .is_opaque = true, .uv_scale = {{1, 1}}};
    if (reference == NULL)
        return true;

    QpGltfElement element = qp_gltf_follow(document, "materials", reference, error);
    return element.json != NULL &&
           (read_properties(document, element.json, model, material, error) ||
            qp_gltf_fail_in(element, error));
}

/* NaN becomes 0. */
static guint8 to_byte(float share)
{
    return (guint8)lroundf(fminf(fmaxf(share, 0), 1) * 255);
}

static float to_srgb(float linear)
{
    return linear <= 0.0031308F ? 12.92F * linear : 1.055F * powf(linear, 1 / 2.4F) - 0.055F;
}

void qp_gltf_material_apply(const QpGltfMaterial *self, vec4s colour, vec2s uv,
                            QpModelVertex *vertex)
{
    vec4s product = glms_vec4_mul(self->colour, colour);

    for (int i = 0; i < 3; i++)
        vertex->colour[i] = to_byte(to_srgb(product.raw[i]));
    vertex->colour[3] = self->is_opaque ? 255 : to_byte(product.w);
    vertex->glow = to_byte(self->glow);

    /* The angle is anticlockwise in an image, where v points down. */
    vertex->uv = glms_vec2_add(
        glms_vec2_rotate(glms_vec2_mul(uv, self->uv_scale), -self->uv_rotation), self->uv_offset);
}
