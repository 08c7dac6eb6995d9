#include "support/model-files.h"

#include "formats/gltf/container.h"
#include "render/pose.h"
#include "support/levels.h"
#include "support/tiled-maps.h"

#define DATA_PREFIX "data:application/octet-stream;base64,"

static json_t *parse(const char *text)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    json_t *value = json_loads(quoted, JSON_DECODE_ANY, NULL);

    g_assert_nonnull(value);
    return value;
}

json_t *triangle_gltf(void)
{
    json_t *gltf = parse("{'asset':{'version':'2.0'},'nodes':[{'mesh':0}],'buffers':[],"
                         "'meshes':[{'primitives':[{'attributes':{}}]}],'bufferViews':[],"
                         "'accessors':[],'animations':[]}");

    gltf_set_floats(gltf, PRIMITIVE "attributes/POSITION", "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    return gltf;
}

void gltf_set(json_t *gltf, const char *path, const char *value)
{
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    char **step = steps;

    for (; step[1] != NULL; step++)
        gltf = json_is_array(gltf) ? json_array_get(gltf, g_ascii_strtoull(*step, NULL, 10))
                                   : json_object_get(gltf, *step);

    gsize position = g_ascii_strtoull(*step, NULL, 10);
    int status = value == NULL          ? json_object_del(gltf, *step)
                 : !json_is_array(gltf) ? json_object_set_new(gltf, *step, parse(value))
                 : position == json_array_size(gltf)
                     ? json_array_append_new(gltf, parse(value))
                     : json_array_set_new(gltf, position, parse(value));
    g_assert_cmpint(status, ==, 0);
}

static int append(json_t *gltf, const char *list, json_t *element)
{
    json_array_append_new(json_object_get(gltf, list), element);
    return (int)json_array_size(json_object_get(gltf, list)) - 1;
}

int gltf_add_view(json_t *gltf, gconstpointer data, gsize size)
{
    g_autofree char *encoded = g_base64_encode(data, size);
    int buffer =
        append(gltf, "buffers",
               json_pack("{s:s+,s:i}", "uri", DATA_PREFIX, encoded, "byteLength", (int)size));

    return append(gltf, "bufferViews",
                  json_pack("{s:i,s:i}", "buffer", buffer, "byteLength", (int)size));
}

void gltf_set_accessor(json_t *gltf, const char *path, const char *type, int component_type,
                       gconstpointer data, gsize size)
{
    int width = *type == 'S' ? 1 : *type == 'M' ? 16 : type[3] - '0';
    int number_size = component_type < 5122 ? 1 : component_type < 5125 ? 2 : 4;
    int accessor = append(gltf, "accessors",
                          json_pack("{s:i,s:s,s:i,s:i}", "bufferView",
                                    gltf_add_view(gltf, data, size), "type", type, "componentType",
                                    component_type, "count", (int)size / width / number_size));
    g_autofree char *reference = g_strdup_printf("%d", accessor);

    gltf_set(gltf, path, reference);
}

void gltf_add_clip(json_t *gltf, const char *name, float x)
{
    json_t *clip = parse("{'samplers':[{}],"
                         "'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}}]}");
    int position = append(gltf, "animations", clip);
    g_autofree char *input = g_strdup_printf("animations/%d/samplers/0/input", position);
    g_autofree char *output = g_strdup_printf("animations/%d/samplers/0/output", position);

    json_object_set_new(clip, "name", json_string(name));
    gltf_set_floats(gltf, input, "SCALAR", 0, 1);
    gltf_set_floats(gltf, output, "VEC3", 0, 0, 0, x, 0, 0);
}

void gltf_set_texture(json_t *gltf, const char *uri)
{
    json_object_set_new(gltf, "images", json_pack("[{s:s}]", "uri", uri));
    gltf_set(gltf, "textures", "[{'source':0}]");
    gltf_set(gltf, "materials", "[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}]");
    gltf_set(gltf, PRIMITIVE "material", "0");
    gltf_set_floats(gltf, PRIMITIVE "attributes/TEXCOORD_0", "VEC2", 0, 0, 1, 0, 0, 1);
}

void gltf_add_slot(json_t *gltf)
{
    gltf_set(gltf, "nodes/1", "{'name':'handslot.r','children':[2,3,4]}");
    gltf_set(gltf, "nodes/2", "{'name':'Knife_Offhand','mesh':0,'translation':[0,0,1]}");
    gltf_set(gltf, "nodes/3", "{'name':'Sword','mesh':0,'translation':[0,0,2]}");
    gltf_set(gltf, "nodes/4", "{'name':'Axe','mesh':0,'translation':[0,0,3]}");
    gltf_set(gltf, "skins", "[{'joints':[1]}]");
}

static GBytes *take_first_buffer(json_t *gltf)
{
    json_t *buffer = json_array_get(json_object_get(gltf, "buffers"), 0);
    gsize size = 0;
    guchar *data = g_base64_decode(
        json_string_value(json_object_get(buffer, "uri")) + strlen(DATA_PREFIX), &size);

    json_object_del(buffer, "uri");
    return g_bytes_new_take(data, size);
}

static void put_bytes(const char *name, GBytes *bytes)
{
    g_autofree char *path = scratch_path(name);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
}

static GBytes *encode(const json_t *gltf, bool is_glb)
{
    g_auto(QpGltfContainer) file = {json_deep_copy(gltf), NULL, is_glb};

    if (is_glb)
        file.binary = take_first_buffer(file.json);
    return qp_gltf_container_write(&file);
}

void put_gltf(const char *name, const json_t *gltf)
{
    g_autoptr(GBytes) bytes = encode(gltf, g_str_has_suffix(name, ".glb"));
    put_bytes(name, bytes);
}

void put_png(const char *name, guint8 red)
{
    g_autoptr(QpRgbaImage) image = qp_rgba_image_new(1, 1);

    image->pixels[0] = red;
    image->pixels[3] = 255;
    put_image(name, image);
}

void gltf_move_buffer_out(json_t *gltf, const char *name, const char *uri)
{
    g_autoptr(GBytes) bytes = take_first_buffer(gltf);

    put_bytes(name, bytes);
    json_object_set_new(json_array_get(json_object_get(gltf, "buffers"), 0), "uri",
                        json_string(uri));
}

QpGltf *try_gltf(const json_t *gltf, GError **error)
{
    g_autofree char *path = scratch_path("model.gltf");
    g_autoptr(GBytes) bytes = encode(gltf, false);

    return qp_gltf_read(bytes, path, error);
}

QpGltf *read_gltf(const json_t *gltf)
{
    g_autoptr(GError) error = NULL;
    QpGltf *result = try_gltf(gltf, &error);

    g_assert_no_error(error);
    return result;
}

vec3s posed_corner(const QpModel3d *model, guint corner, const QpModelClip *clip, float time)
{
    const QpModelVertex *vertex = &g_array_index(model->vertices, QpModelVertex,
                                                 g_array_index(model->indices, guint32, corner));
    mat4s joints[QP_MAX_JOINTS];

    qp_pose_joints(model, clip, time, joints);
    return glms_mat4_mulv3(qp_pose_vertex_matrix(vertex, joints), vertex->position, 1);
}
