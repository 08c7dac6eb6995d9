/* Models and their side files in packs and pages, and when the editor imports or saves them. */
#include "base/text.h"
#include "document/art.h"
#include "document/record-path.h"
#include "formats/asset-file.h"
#include "formats/zip.h"
#include "support/editor-contexts.h"
#include "support/levels.h"
#include "support/model-files.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/web-pages.h"

#define LEVEL(content)                                                                           \
    "<level format='1' rules='crates'>" content "<board grid='square'><legend symbol='.' "       \
    "terrain='floor'/><row>...</row></board><pusher at='0,0'/><crate at='1,0'/><goal at='2,0'/>" \
    "</level>"

/* Writes FOLDER/NAME.gltf, FOLDER/NAME.bin, and a texture in FOLDER/ROOT/My Textures. */
static void put_model_under(const char *root, const char *folder, const char *name, guint8 red)
{
    g_autoptr(json_t) gltf = triangle_gltf();
    g_autofree char *uri = g_strconcat(name, ".bin", NULL);
    g_autofree char *buffer = g_build_filename(folder, uri, NULL);
    g_autofree char *model = g_strdup_printf("%s/%s.gltf", folder, name);
    g_autofree char *texture = g_build_filename(folder, root, "My Textures/t.png", NULL);
    g_autofree char *texture_uri = g_strconcat(root, "/My%20Textures/t.png", NULL);

    gltf_set_texture(gltf, texture_uri);
    gltf_move_buffer_out(gltf, buffer, uri);
    put_gltf(model, gltf);
    put_png(texture, red);
}

static void put_model(const char *folder, const char *name, guint8 red)
{
    put_model_under("..", folder, name, red);
}

static void assert_succeeds(const char *arguments)
{
    g_auto(Run) run = qipan(arguments, NULL);

    assert_contains(run.out, "0 errors");
    g_assert_cmpint(run.status, ==, 0);
}

static void assert_names(GHashTable *entries, const char *expected)
{
    g_autoptr(GPtrArray) names = qp_text_sorted_keys(entries);

    g_ptr_array_add(names, NULL);
    g_autofree char *list = g_strjoinv(",", (char **)names->pdata);
    g_assert_cmpstr(list, ==, expected);
}

static void remove_scratch_folder(const char *name)
{
    g_autofree char *path = scratch_path(name);
    remove_folder(path);
}

static void put_game(void)
{
    put("g/game.xml", "<game format='1' id='g'><level id='one' href='1.level.xml'/></game>");
    put("g/1.level.xml", LEVEL("<include href='lib/a.library.xml'/>"));
    put("g/lib/a.library.xml", "<library format='1'><terrain id='floor' model='../m/tile.gltf'/>"
                               "<terrain id='spare' model='../m/spare.gltf'/></library>");
    put_model("g/m", "tile", 1);
    put_model("g/m", "spare", 1);
    put_model("g/m", "unnamed", 1);
}

static void test_a_pack_holds_the_models_that_its_files_name(void)
{
    g_autofree char *path = scratch_path("g.qipan");

    put_game();
    assert_succeeds("pack g -o g.qipan");
    g_autoptr(GHashTable) entries = qp_zip_read(path, NULL);
    assert_names(entries, "1.level.xml,My Textures/t.png,game.xml,lib/a.library.xml,m/spare.bin,"
                          "m/spare.gltf,m/tile.bin,m/tile.gltf");

    remove_scratch_folder("g");
    assert_succeeds("validate g.qipan");
    expect("convert g.qipan again/", NULL, 0, "", "");
    assert_succeeds("validate again");
}

static void test_a_page_holds_only_the_models_that_can_be_seen(void)
{
    put_game();
    assert_succeeds("pack g -o g.html");

    g_autoptr(GHashTable) entries = page_entries("g.html");
    g_autofree char *library = entry_text(entries, "lib/a.library.xml");
    assert_names(entries, "1.level.xml,My Textures/t.png,game.xml,lib/a.library.xml,m/tile.gltf");
    assert_contains(library, "<terrain id=\"spare\"/>");
    assert_succeeds("validate inside.zip");
}

static void test_a_page_holds_only_the_clips_and_images_that_can_be_seen(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_add_clip(gltf, "Juggle", 1);
    gltf_add_clip(gltf, "Walk", 2);
    gltf_add_clip(gltf, "Sneeze", 3);
    gltf_set(gltf, "images", "[{'uri':'normals.png'}]");
    put_gltf("g/a.glb", gltf);
    put_png("g/normals.png", 1);
    put("g/1.level.xml", "<level format='1' rules='tactics'><terrain id='grass'/><card id='hero' "
                         "attack='1' speed='1' model='a.glb'><clips hit='Sneeze'/></card><board>"
                         "<legend symbol='.' terrain='grass'/><row>..</row></board><side id='a'/>"
                         "<side id='b'/><unit at='0,0' card='hero' side='a'/>"
                         "<unit at='1,0' card='hero' side='b'/></level>");
    assert_succeeds("pack g/1.level.xml -o g.html");

    g_autoptr(GHashTable) entries = page_entries("g.html");
    g_autoptr(QpGltf) file = qp_gltf_read(g_hash_table_lookup(entries, "a.glb"), "a.glb", NULL);
    assert_names(entries, "1.level.xml,a.glb");
    g_assert_cmpuint(file->model->clips->len, ==, 3);
    for (guint i = 0; i < 3; i++)
        assert_vec3(
            posed_corner(file->model, 2, &g_array_index(file->model->clips, QpModelClip, i), 1),
            i > 0 ? i + 1 : 0, 1, 0);
}

static void test_a_page_takes_no_outside_buffer_without_consent(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_move_buffer_out(gltf, "private.bin", "../private.bin");
    put_gltf("g/tile.gltf", gltf);
    put("g/1.level.xml", LEVEL("<terrain id='floor' model='tile.gltf'/>"));

    g_auto(Run) refused = qipan("pack g/1.level.xml -o g.html", NULL);
    g_assert_cmpint(refused.status, !=, 0);
    assert_contains(refused.err, "private.bin");
}

static void test_a_side_file_outside_the_game_needs_consent(void)
{
    put("g/game.xml", "<game format='1' id='g'><level id='one' href='1.level.xml'/></game>");
    put("g/1.level.xml", LEVEL("<terrain id='floor' model='tile.gltf'/>"));
    put_model("g", "tile", 1);

    g_auto(Run) refused = qipan("pack g -o g.qipan", NULL);
    g_assert_cmpint(refused.status, !=, 0);
    assert_contains(refused.err, "t.png");

    assert_succeeds("pack g --include-outside -o g.qipan");
    remove_scratch_folder("g");
    remove_scratch_folder("My Textures");
    assert_succeeds("validate g.qipan");
}

static void import_model(QpEditorContext *context, const char *name, const char *expected)
{
    g_autofree char *path = scratch_path(name);
    g_autofree char *href =
        qp_art_import(qp_editor_context_document(context), QP_ASSET_MODEL, path, NULL);

    g_assert_cmpstr(href, ==, expected);
    qp_record_path_set_field(qp_editor_context_begin(context, "Model"),
                             &(QpRecordPath){QP_SECTION_DEFINITIONS, 1}, "model", href, NULL);
    qp_editor_context_commit(context, false, NULL);
}

static void test_importing_copies_side_files_and_replaces_nothing(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    g_autofree char *texture = scratch_path("g/models/t-2.png");

    put("g/1.level.xml", LEVEL("<terrain id='floor'/>"));
    put_model_under(".", "kit/a", "tile", 1);
    put_model_under(".", "other/a", "tile", 2);
    QpDocument *document = open_file(context, "g/1.level.xml");
    import_model(context, "kit/a/tile.gltf", "models/tile.gltf");
    import_model(context, "kit/a/tile.gltf", "models/tile.gltf");
    import_model(context, "other/a/tile.gltf", "models/tile-2.gltf");
    remove_scratch_folder("kit");
    remove_scratch_folder("other");
    assert_problems(context, "");

    g_auto(GStrv) watched = qp_document_list_files(document);
    g_assert_true(g_strv_contains((const char *const *)watched, texture));
}

static void test_importing_takes_no_file_from_outside_the_models_folder(void)
{
    g_autoptr(QpEditorContext) context = qp_editor_context_new();
    g_autoptr(json_t) gltf = triangle_gltf();
    g_autoptr(GError) error = NULL;
    g_autofree char *path = scratch_path("downloads/kit/tree.gltf");
    g_autofree char *models = scratch_path("g/models");

    put("g/1.level.xml", LEVEL("<terrain id='floor'/>"));
    put_png("private/passport.png", 1);
    gltf_set_texture(gltf, "../../private/passport.png");
    put_gltf("downloads/kit/tree.gltf", gltf);
    g_assert_null(qp_art_import(open_file(context, "g/1.level.xml"), QP_ASSET_MODEL, path, &error));
    assert_contains(error->message, "passport.png\", which is outside the model's folder");
    g_assert_false(g_file_test(models, G_FILE_TEST_EXISTS));
}

static void test_a_model_follows_a_first_save_and_a_save_as(void)
{
    g_autoptr(QpEditorContext) context =
        context_with(level_from_xml(LEVEL("<terrain id='floor'/>")));
    g_autofree char *first = scratch_path("first/a.level.xml");
    g_autofree char *second = scratch_path("second/deep/b.level.xml");

    put_model_under(".", "kit/a", "tile", 1);
    import_model(context, "kit/a/tile.gltf", "tile.gltf");
    g_assert_true(
        qp_editor_context_save(context, qp_editor_context_document(context), first, NULL));
    remove_scratch_folder("kit");
    assert_succeeds("validate first/a.level.xml");

    g_assert_true(
        qp_editor_context_save(context, qp_editor_context_document(context), second, NULL));
    assert_succeeds("validate second/deep/b.level.xml");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_pack_holds_the_models_that_its_files_name);
    ADD_TEST(a_page_holds_only_the_models_that_can_be_seen);
    ADD_TEST(a_page_holds_only_the_clips_and_images_that_can_be_seen);
    ADD_TEST(a_page_takes_no_outside_buffer_without_consent);
    ADD_TEST(a_side_file_outside_the_game_needs_consent);
    ADD_TEST(importing_copies_side_files_and_replaces_nothing);
    ADD_TEST(importing_takes_no_file_from_outside_the_models_folder);
    ADD_TEST(a_model_follows_a_first_save_and_a_save_as);
    return g_test_run();
}
