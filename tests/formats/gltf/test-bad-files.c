/* Broken, unsupported and oversized glTF files, each of which gets an error with its cause. */
#include "base/file.h"
#include "support/levels.h"
#include "support/model-files.h"
#include "support/program.h"
#include "support/suite.h"

static void assert_refused(const json_t *gltf, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(QpGltf) file = try_gltf(gltf, &error);

    if (file != NULL)
        g_error("no error, where \"%s\" was expected", message);
    assert_contains(error->message, message);
}

/* A textured, skinned and animated triangle. */
static json_t *full_gltf(void)
{
    json_t *gltf = triangle_gltf();

    put_png("t.png", 10);
    gltf_set_bytes(gltf, PRIMITIVE "indices", "SCALAR", 0, 1, 2);
    gltf_set_texture(gltf, "t.png");
    gltf_set_bytes(gltf, PRIMITIVE "attributes/JOINTS_0", "VEC4", [0] = 1, [11] = 0);
    gltf_set_floats(gltf, PRIMITIVE "attributes/WEIGHTS_0", "VEC4", [11] = 0);
    gltf_set(gltf, "skins", "[{'joints':[0,0]}]");
    gltf_set(gltf, "nodes/0/skin", "0");
    gltf_add_clip(gltf, "idle", 1);
    return gltf;
}

static const struct {
    const char *path, *value, *message;
} faults[] = {
    {"asset/version", "'1.0'", "it is not version 2 of glTF"},
    {"extensionsRequired", "['KHR_draco_mesh_compression']", "compressed with Draco; export it"},
    {"extensionsRequired", "['EXT_meshopt_compression']", "compressed with meshopt; export it"},
    {"extensionsRequired", "['EXT_texture_webp']", "need EXT_texture_webp; export them as PNG"},
    {"extensionsRequired", "['X_new']", "it needs the extension X_new"},
    {"scene", "3", "\"scene\" is missing or has a wrong value"},
    {"scenes", "[{'nodes':[1]}]", "scenes[0]: it refers to nodes[1], which does not exist"},
    {"scenes", "[{}]", "its scene has no triangles"},
    {"nodes/0/children", "[0]", "one of its nodes is its own ancestor"},
    {"nodes/1", "{'children':[0,0]}", "nodes[1]: its child nodes[0] has a parent already"},
    {"nodes/0/scale", "[1,1]", "nodes[0]: \"scale\" is missing"},
    {"nodes/0/scale", "[1,1,1e300]", "nodes[0]: \"scale\" is missing"},
    {"nodes/0/scale", "[1e30,1,1]", "a vertex is too far from the origin"},
    {"nodes/0/mesh", "-1", "nodes[0]: a reference to \"meshes\" is missing or is not a whole"},
    {PRIMITIVE "mode", "7", "nodes[0]: meshes[0]: primitives[0]: \"mode\""},
    {PRIMITIVE "mode", "0", "its scene has no triangles"},
    {PRIMITIVE "indices", "0", "accessors[0]: it has the wrong type for \"indices\""},
    {"accessors/0/count", "4", "accessors[0]: it reaches past the end of its buffer view"},
    {"accessors/0/count", "2000000000", "more than the limit of 20000000 numbers"},
    {"accessors/0/count", "0", "accessors[0]: \"count\""},
    {"accessors/0/type", "'VEC9'", "accessors[0]: \"type\""},
    {"accessors/0/componentType", "5124", "accessors[0]: \"componentType\""},
    {"accessors/2/count", "2", "\"TEXCOORD_0\" and \"POSITION\" differ in length"},
    {"accessors/0/sparse",
     "{'count':1,'indices':{'bufferView':0,'byteOffset':12,'componentType':5125},"
     "'values':{'bufferView':0}}",
     "accessors[0]: \"sparse\""},
    {"bufferViews/0/byteStride", "4", "\"byteStride\""},
    {"bufferViews/0/byteOffset", "2147483647", "bufferViews[0]: it reaches past the end of its"},
    {"buffers/0/uri", NULL, "buffers[0]: \"uri\" is missing"},
    {"buffers/0/uri", "'data:,abc'", "its data URI is not in Base64"},
    {"buffers/0/uri", "'gone.bin'", "buffers[0]: \"gone.bin\": No such file"},
    {"buffers/0/uri", "'t.png'", "the name of a buffer's file must end in .bin"},
    {"buffers/1/uri", "'data:;base64,AAEJ'", "a triangle uses a vertex that does not exist"},
    {"images/0/uri", "'gone.png'", "materials[0]: textures[0]: images[0]: \"gone.png\": No such"},
    {"images/0/uri", "'C:/art/t.png'", "only a path relative to the model can be followed"},
    {"images/0/uri", "'.'", "it is not an ordinary file"},
    {"images/0/uri", "'data:;base64,AAEJ'", "images[0]: it is not a PNG or JPEG image"},
    {"materials/0/alphaMode", "'GLASS'", "materials[0]: \"alphaMode\""},
    {"skins/0/joints", "[0]", "a vertex follows a joint that its skin does not have"},
    {"skins/0/joints", "[0,7]", "skins[0]: it refers to nodes[7]"},
    {"animations/0/channels/0/sampler", "1", "animations[0]: channels[0]: \"sampler\""},
    {"animations/0/samplers/0/interpolation", "'CUBICSPLINE'", "times and values differ in number"},
    {"animations/0/samplers/0/interpolation", "'BOUNCE'", "\"interpolation\""},
};

static void test_each_fault_is_named_with_its_place(void)
{
    g_autoptr(json_t) good = full_gltf();

    qp_gltf_unref(read_gltf(good));
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(json_t) gltf = json_deep_copy(good);
        gltf_set(gltf, faults[i].path, faults[i].value);
        assert_refused(gltf, faults[i].message);
    }
    gltf_set_floats(good, "animations/0/samplers/0/input", "SCALAR", 1, 0);
    assert_refused(good, "its keyframes are not in order of time");
    gltf_set_floats(good, PRIMITIVE "attributes/POSITION", "VEC3", [8] = INFINITY);
    assert_refused(good, "a number that is infinite or undefined");
}

static void test_a_glb_that_is_cut_anywhere_is_refused(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();
    g_autofree char *path = scratch_path("a.glb");

    put_gltf("a.glb", gltf);
    g_autoptr(GBytes) whole = qp_file_read(path, NULL);
    for (gsize size = 4; size < g_bytes_get_size(whole); size++) {
        g_autoptr(GBytes) start = g_bytes_new(g_bytes_get_data(whole, NULL), size);
        g_autoptr(GError) error = NULL;
        g_assert_null(qp_gltf_read(start, path, &error));
        g_assert_cmpstr(error->message, ==, "the file is cut short");
    }
}

/* Makes a list `count` long with copies of its first element. */
static void repeat_first(json_t *list, gsize count)
{
    while (json_array_size(list) < count)
        json_array_append(list, json_array_get(list, 0));
}

static json_t *inner_list(json_t *gltf, const char *outer, const char *inner)
{
    return json_object_get(json_array_get(json_object_get(gltf, outer), 0), inner);
}

static void test_long_lists_meet_their_limits(void)
{
    static const struct {
        const char *list;
        gsize most;
    } limits[] = {{"nodes", QP_GLTF_MAX_NODES},
                  {"animations", QP_GLTF_MAX_CLIPS},
                  {"buffers", QP_GLTF_MAX_SIDE_FILES},
                  {"images", QP_GLTF_MAX_SIDE_FILES}};

    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autoptr(json_t) gltf = full_gltf();
        g_autofree char *message = g_strdup_printf("the limit of %d", (int)limits[i].most);
        repeat_first(json_object_get(gltf, limits[i].list), limits[i].most);
        qp_gltf_unref(read_gltf(gltf));
        repeat_first(json_object_get(gltf, limits[i].list), limits[i].most + 1);
        assert_refused(gltf, message);
    }
}

static void test_a_small_file_cannot_multiply_its_data_without_limit(void)
{
    g_autoptr(json_t) triangles = triangle_gltf();
    gltf_set(triangles, "accessors/0", "{'type':'VEC3','componentType':5126,'count':3000}");
    repeat_first(json_object_get(triangles, "nodes"), 201);
    assert_refused(triangles, "more than the limit of 200000 triangles");

    g_autoptr(json_t) primitives = triangle_gltf();
    gltf_set(primitives, PRIMITIVE "mode", "0");
    repeat_first(json_object_get(primitives, "nodes"), 101);
    repeat_first(inner_list(primitives, "meshes", "primitives"), 100);
    assert_refused(primitives, "more than the limit of 10000 primitives");

    g_autoptr(json_t) keys = triangle_gltf();
    gltf_add_clip(keys, "a", 1);
    gltf_set(keys, "accessors/1", "{'type':'SCALAR','componentType':5126,'count':10000}");
    gltf_set(keys, "accessors/2", "{'type':'VEC3','componentType':5126,'count':10000}");
    repeat_first(inner_list(keys, "animations", "channels"), 201);
    assert_refused(keys, "more than the limit of 2000000 keyframes");
}

static void test_too_many_moving_parts_are_refused(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_add_clip(gltf, "a", 1);
    for (int i = 1; i <= QP_MAX_JOINTS; i++) {
        if (i == QP_MAX_JOINTS)
            qp_gltf_unref(read_gltf(gltf));
        repeat_first(json_object_get(gltf, "nodes"), (gsize)i + 1);
        json_array_append_new(
            inner_list(gltf, "animations", "channels"),
            json_pack("{s:i,s:{s:i,s:s}}", "sampler", 0, "target", "node", i, "path", "scale"));
    }
    assert_refused(gltf, "more than the limit of 255 bones and moving parts");
}

static void assert_validation(int status, const char *out)
{
    g_auto(Run) run = qipan("validate a.library.xml", NULL);

    assert_contains(run.out, out);
    g_assert_cmpint(run.status, ==, status);
}

static void test_validate_reports_a_model_at_its_card(void)
{
    g_autoptr(json_t) gltf = full_gltf();
    g_autofree char *png = scratch_path("t.png");

    put("a.library.xml", "<library format='1'>\n<card id='hero' model='a.glb'/></library>");
    assert_validation(1, "\"hero\" cannot show the model \"a.glb\": there is no such file");
    put("a.glb", "Kaydara FBX Binary");
    assert_validation(1, "it is not a glTF file; export the model as glTF 2.0 (.glb) [bad-model]");
    put("a.glb", "{\"asset\":\n{]");
    assert_validation(1, "its JSON is malformed at line 2, column 2");
    put_gltf("a.glb", gltf);
    assert_validation(0, "0 errors, 0 warnings");
    g_assert_true(g_file_set_contents(png, "\x89PNG\r\n\x1a\n", -1, NULL));
    assert_validation(1, "a.library.xml:2: error: \"hero\" cannot show the model \"a.glb\": "
                         "images[0]: the image is damaged");
}

static void test_validate_reports_choices_that_the_model_lacks(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_add_clip(gltf, "Wiggle", 1);
    gltf_add_slot(gltf);
    put_gltf("a.glb", gltf);
    put("a.library.xml", "<library format='1'><card id='hero' model='a.glb'>\n"
                         "<clips idle='Wiggle' walk='Wigle'/>\n"
                         "<holds slot='handslot.r' item='Bow'/>\n"
                         "<holds slot='tail'/></card></library>");
    assert_validation(0, ":2: warning: the model has no clip \"Wigle\"; did you mean \"Wiggle\"");
    assert_validation(0, ":3: warning: the model has no item \"Bow\" in the slot \"handslot.r\"");
    assert_validation(0, ":4: warning: the model has no slot \"tail\" [not-in-model]");
    assert_validation(0, "0 errors, 3 warnings");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(each_fault_is_named_with_its_place);
    ADD_TEST(a_glb_that_is_cut_anywhere_is_refused);
    ADD_TEST(long_lists_meet_their_limits);
    ADD_TEST(a_small_file_cannot_multiply_its_data_without_limit);
    ADD_TEST(too_many_moving_parts_are_refused);
    ADD_TEST(validate_reports_a_model_at_its_card);
    ADD_TEST(validate_reports_choices_that_the_model_lacks);
    return g_test_run();
}
