/* A card's form composes a figure, or imports a model file and chooses among its clips and items.
 */
#include "e2e/driver.h"
#include "support/levels.h"
#include "support/model-files.h"
#include "support/suite.h"

static void open_card(void)
{
    g_autofree char *path = scratch_path("game/a.library.xml");

    write_text(path, "<library format='1'><card id='hero' name='Hero'/></library>");
    launch("QIPAN_EDITOR", path, "");
    await("title", "a.library.xml");
    resize_window(1400, 1200);
    click("cards_page");
    await_part("text", "Hero|hero|");
}

static void import_model(const char *name)
{
    g_autofree char *path = scratch_path(name);

    click("card-model/Import…");
    choose_file("Import Model", "ctrl+l", path);
}

static void test_a_model_is_imported_and_its_clips_and_items_are_chosen(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_add_clip(gltf, "Walking", 1);
    gltf_add_clip(gltf, "Sneeze", 1);
    gltf_add_slot(gltf);
    put_gltf("kit/Hero.glb", gltf);
    open_card();
    import_model("kit/Hero.glb");
    await_part("text", "Walking|Automatic: Walking|");
    await_part("text", "handslot.r|Automatic: Sword|");

    choose("clips-attack", "End");
    choose("holds-handslot.r", "End");
    press_keys("ctrl+s");
    await_file_with("game", ".xml",
                    "model=\"models/hero.glb\">\n    <clips attack=\"Sneeze\"/>\n"
                    "    <holds slot=\"handslot.r\" item=\"Axe\"/>\n  </card>");

    gltf_set(gltf, "animations/1/name", "'Cough'");
    put_gltf("game/models/hero.glb", gltf);
    await_part("text", "Attacking|Sneeze (not in the model)|");

    press_keys("ctrl+z");
    await_part("text", "handslot.r|Automatic: Sword|");
    choose("clips-attack", "Home");
    press_keys("ctrl+s");
    await_file_with("game", ".xml", "model=\"models/hero.glb\"/>");
    quit();
}

static void test_an_unsupported_model_is_refused_with_its_cause(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_set(gltf, "extensionsRequired", "['KHR_draco_mesh_compression']");
    put_gltf("kit/small.glb", gltf);
    open_card();
    import_model("kit/small.glb");
    await_part("text", "it is compressed with Draco; export it without compression");
    press_keys("Escape");
    await("title", "a.library.xml");
    quit();
}

static void test_a_figure_is_composed_and_gives_way_to_one_from_the_gallery(void)
{
    open_card();
    click("Compose a Figure");
    choose("figure-weapon", "End");
    choose("figure-body", "End");
    await("find figure-weapon", "");
    press_keys("ctrl+s");
    await_file_with("game", ".xml", "<figure body=\"sprout\"");

    click("model-gallery");
    click("Spearman");
    await_part("text", "Not shown while the card has a model");
    click("Use the Composed Figure");
    choose("figure-body", "Home");
    await_part("text figure-weapon", "Oar");
    press_keys("ctrl+s");
    await_file_with("game", ".xml", "name=\"Hero\">\n    <figure");
    quit();
}

static void test_a_page_shows_the_card_that_was_chosen_when_it_was_left(void)
{
    open_card();
    click("copy_button");
    await_part("text", "Hero copy|hero-copy|");
    click("skills_page");
    await("find card-model", "");
    click("cards_page");
    await_part("text", "Hero copy|hero-copy|");
    press_keys("ctrl+s");
    await_file_with("game", ".xml", "hero-copy");
    quit();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_model_is_imported_and_its_clips_and_items_are_chosen);
    ADD_TEST(an_unsupported_model_is_refused_with_its_cause);
    ADD_TEST(a_figure_is_composed_and_gives_way_to_one_from_the_gallery);
    ADD_TEST(a_page_shows_the_card_that_was_chosen_when_it_was_left);
    return g_test_run();
}
