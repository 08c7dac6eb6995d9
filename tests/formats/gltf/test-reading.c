/* Valid glTF files: containers, accessors, meshes, nodes, skins, animations and materials. */
#include "base/file.h"
#include "formats/gltf/cache.h"
#include "render/pose.h"
#include "support/levels.h"
#include "support/model-files.h"
#include "support/suite.h"

static const QpModelVertex *vertex_of(const QpGltf *file, guint corner)
{
    return &g_array_index(file->model->vertices, QpModelVertex,
                          g_array_index(file->model->indices, guint32, corner));
}

static const QpModelPart *first_part(const QpGltf *file)
{
    return &g_array_index(file->model->parts, QpModelPart, 0);
}

static const QpModelClip *clip_at(const QpGltf *file, guint position)
{
    return &g_array_index(file->model->clips, QpModelClip, position);
}

static vec3s at_rest(const QpGltf *file, guint corner)
{
    return posed_corner(file->model, corner, NULL, 0);
}

/* Asserts that every triangle faces +z or -z, both by its winding and by its normals. */
static void assert_faces(const QpGltf *file, guint n_triangles, float z)
{
    mat4s joints[QP_MAX_JOINTS];

    qp_pose_joints(file->model, NULL, 0, joints);
    g_assert_cmpuint(file->model->indices->len, ==, 3 * (gsize)n_triangles);
    for (guint i = 0; i < 3 * n_triangles; i += 3) {
        const QpModelVertex *vertex = vertex_of(file, i);
        vec3s across = glms_vec3_cross(glms_vec3_sub(at_rest(file, i + 1), at_rest(file, i)),
                                       glms_vec3_sub(at_rest(file, i + 2), at_rest(file, i)));
        vec3s normal = glms_mat4_mulv3(qp_pose_vertex_matrix(vertex, joints), vertex->normal, 0);
        assert_vec3(glms_vec3_normalize(across), 0, 0, z);
        assert_vec3(glms_vec3_normalize(normal), 0, 0, z);
    }
}

static void assert_loads_triangle(const char *name)
{
    g_autofree char *path = scratch_path(name);
    g_autoptr(GError) error = NULL;
    g_autoptr(QpGltf) file = qp_gltf_load(path, &error);

    g_assert_no_error(error);
    assert_faces(file, 1, 1);
    assert_vec3(at_rest(file, 1), 1, 0, 0);
}

static void test_a_buffer_is_a_chunk_a_data_uri_or_a_file(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    put_gltf("a.glb", gltf);
    put_gltf("b.gltf", gltf);
    gltf_move_buffer_out(gltf, "data/my 骑士.bin", "data/my%20%E9%AA%91士.bin");
    put_gltf("c.gltf", gltf);
    gltf_set(gltf, "buffers/0/uri", "'data\\\\my 骑士.bin'");
    gltf_set(gltf, "buffers/1", "{'uri':'unused-and-missing.bin'}");
    put_gltf("d.gltf", gltf);
    assert_loads_triangle("a.glb");
    assert_loads_triangle("b.gltf");
    assert_loads_triangle("c.gltf");
    assert_loads_triangle("d.gltf");
}

static void test_quantised_numbers_are_scaled_to_their_range(void)
{
    static const struct {
        int code;
        guint8 bytes[6];
        float normalised[3], plain[3];
    } cases[] = {
        {5120, {0x80, 0x7f, 0xc0}, {-1, 1, -0.504F}, {-128, 127, -64}},
        {5121, {0, 0xff, 0x33}, {0, 1, 0.2F}, {0, 255, 51}},
        {5122, {0, 0x80, 0xff, 0x7f, 0, 0x40}, {-1, 1, 0.5F}, {-32768, 32767, 16384}},
        {5123, {0, 0, 0xff, 0xff, 0, 0x80}, {0, 1, 0.5F}, {0, 65535, 32768}},
    };

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(json_t) gltf = triangle_gltf();
        gsize size = cases[i / 2].code < 5122 ? 3 : 6;
        const float *expected = i % 2 == 0 ? cases[i / 2].normalised : cases[i / 2].plain;
        guint8 bytes[18] = {0};

        memcpy(bytes, cases[i / 2].bytes, size);
        bytes[size] = 100;
        gltf_set_accessor(gltf, PRIMITIVE "attributes/POSITION", "VEC3", cases[i / 2].code, bytes,
                          3 * size);
        gltf_set(gltf, "accessors/1/normalized", i % 2 == 0 ? "true" : "false");
        gltf_set(gltf, "extensionsRequired", "['KHR_mesh_quantization']");

        g_autoptr(QpGltf) file = read_gltf(gltf);
        assert_vec3(at_rest(file, 0), expected[0], expected[1], expected[2]);
    }
}

static void test_offsets_and_strides_skip_other_data(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_set_floats(gltf, PRIMITIVE "attributes/POSITION", "VEC3", 9, 9, 0, 0, 0, 9, 2, 0, 0, 9, 0,
                    3, 0);
    gltf_set(gltf, "bufferViews/1", "{'buffer':1,'byteOffset':4,'byteLength':48,'byteStride':16}");
    gltf_set(gltf, "accessors/1/byteOffset", "4.0");
    gltf_set(gltf, "accessors/1/count", "3");

    g_autoptr(QpGltf) file = read_gltf(gltf);
    assert_vec3(at_rest(file, 1), 2, 0, 0);
    assert_vec3(at_rest(file, 2), 0, 3, 0);
}

static void test_a_sparse_accessor_replaces_stored_values_or_zeros(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_add_view(gltf, (const guint8[]){1, 2}, 2);
    gltf_add_view(gltf, (const float[]){5, 0, 0, 0, 7, 0}, 24);
    gltf_set(
        gltf, "accessors/0/sparse",
        "{'count':1,'indices':{'bufferView':1,'componentType':5121},'values':{'bufferView':2}}");
    g_autoptr(QpGltf) stored = read_gltf(gltf);
    assert_vec3(at_rest(stored, 1), 5, 0, 0);
    assert_vec3(at_rest(stored, 2), 0, 1, 0);

    gltf_set(gltf, "accessors/0/bufferView", NULL);
    gltf_set(gltf, "accessors/0/sparse/count", "2");
    g_autoptr(QpGltf) zeros = read_gltf(gltf);
    assert_vec3(at_rest(zeros, 0), 0, 0, 0);
    assert_vec3(at_rest(zeros, 2), 0, 7, 0);
}

static void test_lists_strips_and_fans_face_the_same_way(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_set_floats(gltf, PRIMITIVE "attributes/POSITION", "VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1,
                    0);
    gltf_set(gltf, PRIMITIVE "mode", "5");
    gltf_set(gltf, "meshes/0/primitives/1", "{'mode':1,'attributes':{'POSITION':0}}");
    g_autoptr(QpGltf) strip = read_gltf(gltf);
    assert_faces(strip, 2, 1);

    gltf_set(gltf, PRIMITIVE "mode", "6");
    GLTF_SET_ARRAY(gltf, PRIMITIVE "indices", "SCALAR", 5125, guint32, 0, 1, 3, 2);
    g_autoptr(QpGltf) fan = read_gltf(gltf);
    assert_faces(fan, 2, 1);

    gltf_set(gltf, PRIMITIVE "mode", NULL);
    gltf_set_bytes(gltf, PRIMITIVE "indices", "SCALAR", 0, 1, 2, 2, 2, 1, 2, 1, 3);
    gltf_set_floats(gltf, PRIMITIVE "attributes/NORMAL", "VEC3", 0, 0, 2, 0, 0, 1, 0, 0, 1, NAN, 0,
                    0);
    g_autoptr(QpGltf) list = read_gltf(gltf);
    assert_faces(list, 2, 1);
    g_assert_cmpuint(list->model->vertices->len, ==, 4);
    assert_vec3(vertex_of(list, 5)->normal, 0, 0, 1);
}

static void test_a_mirrored_node_keeps_its_outside(void)
{
    static const char *const mirrors[] = {
        "{'children':[0],'scale':[-2,1,1],'translation':[5,0,0]}",
        "{'children':[0],'matrix':[-2,0,0,0, 0,1,0,0, 0,0,1,0, 5,0,0,1]}",
    };

    for (guint i = 0; i < 8; i++) {
        g_autoptr(json_t) gltf = triangle_gltf();
        gltf_set(gltf, "nodes/1", mirrors[i % 2]);
        if (i & 2)
            gltf_add_clip(gltf, "a", 1);
        if (i & 4)
            gltf_set_floats(gltf, PRIMITIVE "attributes/NORMAL", "VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1);

        g_autoptr(QpGltf) file = read_gltf(gltf);
        assert_faces(file, 1, 1);
        assert_vec3(at_rest(file, 1), 3, 0, 0);
    }
}

static void test_only_the_default_scene_shows(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_set(gltf, "nodes/1", "{'mesh':0,'rotation':[0,1,0,0]}");
    gltf_set(gltf, "scenes", "[{'nodes':[0]},{'nodes':[1]}]");
    gltf_set(gltf, "scene", "1");

    g_autoptr(QpGltf) file = read_gltf(gltf);
    assert_faces(file, 1, -1);
}

static void test_parts_that_never_move_share_one_joint(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    for (int i = 1; i < 2 * QP_MAX_JOINTS; i++)
        json_array_append_new(json_object_get(gltf, "nodes"),
                              json_pack("{s:i,s:[iii]}", "mesh", 0, "translation", i, 0, 0));

    g_autoptr(QpGltf) file = read_gltf(gltf);
    g_assert_cmpuint(file->model->joints->len, ==, 1);
    assert_vec3(at_rest(file, 3 * 300), 300, 0, 0);
}

static void test_a_skin_blends_its_joints_and_ignores_its_own_node(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_set(gltf, "nodes",
             "[{}, {'translation':[0,2,0]}, {'mesh':0,'skin':0,'translation':[50,0,0]}, {}]");
    gltf_set(gltf, "skins", "[{'joints':[1,0,3]}]");
    gltf_set_floats(gltf, "skins/0/inverseBindMatrices", "MAT4", [0] = 1, [5] = 1, [10] = 1,
                    [13] = -2, [15] = 1, [16] = 1, [21] = 1, [26] = 1, [31] = 1, [47] = 1);
    gltf_set_bytes(gltf, PRIMITIVE "attributes/JOINTS_0", "VEC4", 0, 9, 9, 9, 0, 0, 0, 0, 1, 0, 0,
                   0);
    gltf_set_floats(gltf, PRIMITIVE "attributes/WEIGHTS_0", "VEC4", 1, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0,
                    0);
    gltf_set_bytes(gltf, PRIMITIVE "attributes/JOINTS_1", "VEC4", [4] = 1, [11] = 0);
    gltf_set_floats(gltf, PRIMITIVE "attributes/WEIGHTS_1", "VEC4", [4] = 1, [11] = 0);
    gltf_add_clip(gltf, "a", 1);

    g_autoptr(QpGltf) file = read_gltf(gltf);
    g_assert_cmpuint(file->model->joints->len, ==, 2);
    assert_vec3(posed_corner(file->model, 0, clip_at(file, 0), 1), 0, 0, 0);
    assert_vec3(posed_corner(file->model, 1, clip_at(file, 0), 1), 1.25, 0, 0);
    assert_vec3(posed_corner(file->model, 2, clip_at(file, 0), 1), 1, 1, 0);
}

static void test_each_interpolation_gives_its_own_pose(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    for (int i = 0; i < 4; i++)
        gltf_add_clip(gltf, i < 2 ? "a" : "", 6);
    gltf_set(gltf, "animations/1/samplers/0/interpolation", "'STEP'");
    gltf_set(gltf, "animations/2/samplers/0/interpolation", "'CUBICSPLINE'");
    gltf_set_floats(gltf, "animations/2/samplers/0/input", "SCALAR", 10, 12);
    gltf_set_floats(gltf, "animations/2/samplers/0/output",
                    "VEC3", [0] = 99, [7] = 4, [12] = 6, [17] = 99);
    gltf_set(gltf, "animations/3/channels/0/target/path", "'rotation'");
    gltf_set(gltf, "animations/3/channels/1", "{'sampler':0,'target':{'node':0,'path':'weights'}}");
    gltf_set_floats(gltf, "animations/3/samplers/0/output", "VEC4", 0, 0, 0, 1, 0, 0, 1, 0);

    g_autoptr(QpGltf) file = read_gltf(gltf);
    assert_vec3(posed_corner(file->model, 0, clip_at(file, 0), 0.5F), 3, 0, 0);
    assert_vec3(posed_corner(file->model, 0, clip_at(file, 1), 0.9F), 0, 0, 0);
    assert_vec3(posed_corner(file->model, 0, clip_at(file, 2), 1), 3, 1, 0);
    assert_vec3(posed_corner(file->model, 1, clip_at(file, 3), 0.5F), 0, 1, 0);
    g_assert_cmpfloat(clip_at(file, 2)->duration, ==, 2);
    g_assert_cmpstr(clip_at(file, 1)->name, ==, "a-2");
    g_assert_cmpstr(clip_at(file, 2)->name, ==, "clip");
    g_assert_cmpstr(clip_at(file, 3)->name, ==, "clip-4");
}

static void test_materials_become_colour_glow_and_cut_out(void)
{
    static const struct {
        const char *material;
        guint8 colour[4], glow;
        float cutoff;
    } cases[] = {
        {"{}", {255, 255, 188, 255}},
        {"{'pbrMetallicRoughness':{'baseColorFactor':[0.2,0,0.5,0]}}", {124, 0, 137, 255}},
        {"{'alphaMode':'MASK'}", {255, 255, 188, 204}, 0, 0.5F},
        {"{'alphaMode':'MASK','alphaCutoff':0.25}", {255, 255, 188, 204}, 0, 0.25F},
        {"{'alphaMode':'BLEND','pbrMetallicRoughness':{'baseColorFactor':[1,1,1,0.25]}}",
         {255, 255, 188, 51},
         0,
         0.125F},
        {"{'emissiveFactor':[0.5,0,0],"
         "'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':4}}}",
         {255, 0, 0, 255},
         255},
        {"{'emissiveFactor':[1,1,1],'emissiveTexture':{'index':0}}", {255, 255, 188, 255}},
        {"{'extensions':{'KHR_materials_pbrSpecularGlossiness':{'diffuseFactor':[0,1,0,1]}}}",
         {0, 255, 0, 255}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(json_t) gltf = triangle_gltf();
        gltf_set_texture(gltf, "unused.png");
        gltf_set(gltf, "materials/0", cases[i].material);
        gltf_set_floats(gltf, PRIMITIVE "attributes/COLOR_0", "VEC4", 1, 1, 0.5F, 0.8F, [11] = 0);

        g_autoptr(QpGltf) file = read_gltf(gltf);
        g_assert_cmpmem(vertex_of(file, 0)->colour, 4, cases[i].colour, 4);
        g_assert_cmpuint(vertex_of(file, 0)->glow, ==, cases[i].glow);
        g_assert_cmpfloat(first_part(file)->alpha_cutoff, ==, cases[i].cutoff);
        g_assert_cmpint(first_part(file)->texture, ==, -1);
        g_assert_false(first_part(file)->is_double_sided);
    }
}

static void test_a_texture_has_its_sampler_and_transform(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    put_png("t.png", 10);
    gltf_set_texture(gltf, "t.png");
    gltf_set(gltf, "samplers", "[{'magFilter':9728,'wrapS':33071,'wrapT':33071}]");
    gltf_set(gltf, "textures/0/sampler", "0");
    gltf_set(gltf, "materials/0/doubleSided", "true");
    gltf_set(gltf, "materials/0/pbrMetallicRoughness/baseColorTexture/extensions",
             "{'KHR_texture_transform':"
             "{'offset':[0,1],'rotation':1.5707963,'scale':[0.5,2],'texCoord':1}}");
    gltf_set_floats(gltf, PRIMITIVE "attributes/TEXCOORD_1", "VEC2", 1, 1, 0, 0, 0, 0);

    g_autoptr(QpGltf) file = read_gltf(gltf);
    const QpModelTexture *texture = &g_array_index(file->model->textures, QpModelTexture, 0);
    g_assert_true(texture->is_pixelated && texture->is_clamped);
    g_assert_true(first_part(file)->is_double_sided);
    g_assert_cmpfloat_with_epsilon(vertex_of(file, 0)->uv.x, 2, 0.001);
    g_assert_cmpfloat_with_epsilon(vertex_of(file, 0)->uv.y, 0.5, 0.001);
}

static void test_an_emissive_texture_glows_if_it_is_all_that_shows(void)
{
    static const struct {
        const char *surface;
        guint8 glow;
    } cases[] = {{"{'baseColorTexture':{'index':0}}", 255},
                 {"{'baseColorFactor':[0,0,0,1]}", 255},
                 {"{'baseColorTexture':{'index':1}}", 0}};

    put_png("t.png", 10);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(json_t) gltf = triangle_gltf();
        gltf_set_texture(gltf, "t.png");
        gltf_set(gltf, "images/1", "{'uri':'t.png'}");
        gltf_set(gltf, "textures/1", "{'source':1}");
        gltf_set(gltf, "materials/0", "{'emissiveFactor':[1,1,1],'emissiveTexture':{'index':0}}");
        gltf_set(gltf, "materials/0/pbrMetallicRoughness", cases[i].surface);

        g_autoptr(QpGltf) file = read_gltf(gltf);
        g_assert_cmpuint(vertex_of(file, 0)->glow, ==, cases[i].glow);
        g_assert_cmpuint(vertex_of(file, 0)->colour[0], ==, 255);
        g_assert_cmpint(first_part(file)->texture, ==, 0);
    }
}

static void test_an_image_is_a_file_a_data_uri_or_a_view(void)
{
    g_autofree char *path = scratch_path("t.png");
    put_png("t.png", 10);
    g_autoptr(GBytes) png = qp_file_read(path, NULL);
    g_autofree char *encoded = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_autofree char *uri = g_strconcat("data:image/png;base64,", encoded, NULL);

    for (int i = 0; i < 3; i++) {
        g_autoptr(json_t) gltf = triangle_gltf();
        gltf_add_view(gltf, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
        gltf_set_texture(gltf, i == 0 ? "t.png" : uri);
        gltf_set(gltf, "nodes/1", "{'mesh':0}");
        if (i == 2)
            gltf_set(gltf, "images/0", "{'bufferView':1}");

        g_autoptr(QpGltf) file = read_gltf(gltf);
        g_assert_cmpuint(file->model->textures->len, ==, 1);
        g_assert_cmpint(first_part(file)->texture, ==, 0);
        g_assert_true(
            g_bytes_equal(g_array_index(file->model->textures, QpModelTexture, 0).encoded, png));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_buffer_is_a_chunk_a_data_uri_or_a_file);
    ADD_TEST(quantised_numbers_are_scaled_to_their_range);
    ADD_TEST(offsets_and_strides_skip_other_data);
    ADD_TEST(a_sparse_accessor_replaces_stored_values_or_zeros);
    ADD_TEST(lists_strips_and_fans_face_the_same_way);
    ADD_TEST(a_mirrored_node_keeps_its_outside);
    ADD_TEST(only_the_default_scene_shows);
    ADD_TEST(parts_that_never_move_share_one_joint);
    ADD_TEST(a_skin_blends_its_joints_and_ignores_its_own_node);
    ADD_TEST(each_interpolation_gives_its_own_pose);
    ADD_TEST(materials_become_colour_glow_and_cut_out);
    ADD_TEST(a_texture_has_its_sampler_and_transform);
    ADD_TEST(an_emissive_texture_glows_if_it_is_all_that_shows);
    ADD_TEST(an_image_is_a_file_a_data_uri_or_a_view);
    return g_test_run();
}
