/* A glTF file as a figure or a prop: its size, its clips, what it holds, and the cache. */
#include "formats/gltf/clip-matching.h"
#include "render/model-file.h"
#include "render/pose.h"
#include "support/levels.h"
#include "support/model-files.h"
#include "support/suite.h"

#define CARD(content) "<card id='a' model='a.gltf'>" content "</card>"
#define TERRAIN "<terrain id='a' model='a.gltf'/>"

static QpModel3d *model_of(const char *definition)
{
    g_autofree char *xml = g_strconcat("<library format='1'>", definition, "</library>", NULL);
    g_autofree char *path = scratch_path("a.library.xml");
    g_autoptr(QpProblems) problems = qp_problems_new();

    write_text(path, xml);
    g_autoptr(QpLevel) level = qp_level_load(path, problems);
    g_autoptr(QpIndex) index = qp_index_new(level);
    return qp_model_file_of(index, qp_level_get(level, QP_SECTION_DEFINITIONS, 0));
}

static void replace_file(const json_t *gltf)
{
    put_gltf("a.gltf", gltf);
    qp_models_and_images_invalidate_changed();
}

static void test_a_model_is_fitted_to_its_cell(void)
{
    static const struct {
        const char *definition, *node;
        float min[2], max[2];
    } cases[] = {
        {CARD(""), "{'mesh':0,'scale':[90,180,1],'translation':[-36,-50,0]}", {-0.2F}, {0.3F, 1}},
        {CARD(""), "{'mesh':0,'scale':[0.01,0.02,1],'translation':[7,7,7]}", {-0.25F}, {0.25F, 1}},
        {CARD(""), "{'mesh':0,'scale':[4,1,1]}", {-0.6F}, {0.6F, 0.3F}},
        {TERRAIN, "{'mesh':0,'scale':[0.3,0.4,1]}", {0}, {0.3F, 0.4F}},
        {TERRAIN, "{'mesh':0}", {-0.5F}, {0.5F, 1}},
        {TERRAIN, "{'mesh':0,'scale':[8,4,1],'translation':[0,-2,0]}", {-0.5F}, {0.5F, 0.5F}},
        {TERRAIN, "{'mesh':0,'scale':[1,3,1]}", {-0.25F}, {0.25F, 1.5F}},
        {TERRAIN, "{'mesh':0,'scale':[0.01,0.01,1]}", {-0.5F}, {0.5F, 1}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(json_t) gltf = triangle_gltf();
        gltf_set(gltf, "nodes/0", cases[i].node);
        replace_file(gltf);

        g_autoptr(QpModel3d) model = model_of(cases[i].definition);
        QpBounds bounds = qp_pose_idle_bounds(model);
        assert_vec3(bounds.min, cases[i].min[0], cases[i].min[1], 0);
        assert_vec3(bounds.max, cases[i].max[0], cases[i].max[1], 0);
    }
}

/* Returns the clips of idle, walk, attack, hit and fall, with "-" for none. */
static char *matches_among(const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, ",", -1);
    g_autoptr(QpModel3d) model = qp_model_3d_new();
    const char *matches[QP_MOTION_FALL + 2] = {NULL};

    for (char **name = list; *name != NULL; name++)
        qp_model_3d_add_clip(model, *name);
    for (QpMotion motion = 0; motion <= QP_MOTION_FALL; motion++) {
        int clip = qp_clip_matching(model, motion);
        matches[motion] = clip >= 0 ? list[clip] : "-";
    }
    return g_strjoinv(",", (char **)matches);
}

static void test_clips_are_matched_by_their_names(void)
{
    static const char *const cases[][2] = {
        {"fall,die,sprint,walk,idle,attack-kick-left", "idle,walk,attack-kick-left,-,die"},
        {"Jump_Idle,Sword_Idle,Block_Attack,1H_Melee_Attack_Chop,Block_Hit,Hit_A,Death_A_Pose,"
         "Death_A,Walking_Backwards,Running_A",
         "Sword_Idle,Running_A,1H_Melee_Attack_Chop,Hit_A,Death_A"},
        {"DeathKnight|Idle,DeathKnight|Walk,DeathKnight|Attack,DeathKnight|Hit,DeathKnight|Death",
         "DeathKnight|Idle,DeathKnight|Walk,DeathKnight|Attack,DeathKnight|Hit,DeathKnight|Death"},
        {"Rig|IdleGun,Rig|Idle,Rig|RUN02,Rig|SwordSlash,Rig|RecieveHit,Rig|Fall",
         "Rig|Idle,Rig|RUN02,Rig|SwordSlash,Rig|RecieveHit,Rig|Fall"},
        {"死亡,受击,攻击1,行走,待机", "待机,行走,攻击1,受击,死亡"},
        {"White,Soldier,Rune", "-,-,-,-,-"},
        {"Take 001", "Take 001,-,-,-,-"},
        {"walkcycle", "-,walkcycle,-,-,-"},
        {"open", "-,-,-,-,-"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *matches = matches_among(cases[i][0]);
        g_assert_cmpstr(matches, ==, cases[i][1]);
    }
}

static void test_a_card_chooses_clips_and_walks_on_the_spot(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_add_clip(gltf, "Walk", 2);
    gltf_add_clip(gltf, "Attack", 3);
    gltf_add_clip(gltf, "Sneeze", 4);
    replace_file(gltf);

    g_autoptr(QpModel3d) model = model_of(CARD("<clips attack='Sneeze' walk='Gone'/>"));
    g_assert_null(qp_model_3d_clip(model, QP_MOTION_IDLE));
    g_assert_cmpuint(model->clips->len, ==, 2);
    assert_vec3(posed_corner(model, 0, qp_model_3d_clip(model, QP_MOTION_ATTACK), 1), 3.5, 0, 0);
    assert_vec3(posed_corner(model, 0, qp_model_3d_clip(model, QP_MOTION_WALK), 1), -0.5, 0, 0);
}

static void test_a_slot_holds_one_item_which_leaves_the_size_alone(void)
{
    static const struct {
        const char *card;
        float reach;
    } cases[] = {
        {CARD(""), 2},
        {CARD("<holds slot='handslot.r' item='Axe'/>"), 3},
        {CARD("<holds slot='handslot.r' item='Knife_Offhand'/>"), 1},
        {CARD("<holds slot='handslot.r' item='Gone'/>"), 2},
        {CARD("<holds slot='handslot.r'/>"), 0},
    };
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_add_slot(gltf);
    replace_file(gltf);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(QpModel3d) model = model_of(cases[i].card);
        g_assert_cmpuint(model->indices->len, ==, cases[i].reach > 0 ? 6 : 3);
        g_assert_cmpuint(model->parts->len, ==, 1);
        assert_vec3(qp_pose_idle_bounds(model).max, 0.5, 1, cases[i].reach);
    }

    gltf_set(gltf, "nodes/1/name", "'head'");
    replace_file(gltf);
    g_autoptr(QpModel3d) whole = model_of(CARD(""));
    g_assert_cmpuint(whole->indices->len, ==, 12);
}

static guint32 texture_colour(const QpModel3d *model)
{
    return qp_image_pixels(qp_model_texture_image(model, 0))->argb[0];
}

static void test_a_model_is_kept_until_one_of_its_files_changes(void)
{
    g_autoptr(json_t) gltf = triangle_gltf();

    gltf_set_texture(gltf, "t.png");
    replace_file(gltf);
    g_assert_null(model_of(CARD("")));
    g_assert_null(model_of("<card id='a' model='soldier'/>"));

    put_png("t.png", 0x11);
    g_assert_true(qp_models_and_images_invalidate_changed());
    g_autoptr(QpModel3d) first = model_of(CARD(""));
    g_assert_false(qp_models_and_images_invalidate_changed());
    g_autoptr(QpModel3d) again = model_of(CARD(""));
    g_assert_true(first == again);
    g_assert_cmphex(texture_colour(first), ==, 0xff110000);

    put_png("t.png", 0x22);
    g_assert_true(qp_models_and_images_invalidate_changed());
    g_autoptr(QpModel3d) changed = model_of(CARD(""));
    g_assert_cmphex(texture_colour(changed), ==, 0xff220000);
    g_assert_cmphex(texture_colour(first), ==, 0xff110000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_model_is_fitted_to_its_cell);
    ADD_TEST(clips_are_matched_by_their_names);
    ADD_TEST(a_card_chooses_clips_and_walks_on_the_spot);
    ADD_TEST(a_slot_holds_one_item_which_leaves_the_size_alone);
    ADD_TEST(a_model_is_kept_until_one_of_its_files_changes);
    return g_test_run();
}
