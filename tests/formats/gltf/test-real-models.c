/* Models from two published asset packs. They are not part of the project, and may be absent. */
#include "formats/asset-file.h"
#include "formats/gltf/cache.h"
#include "model/elements.h"
#include "render/model-fit.h"
#include "render/pose.h"
#include "support/levels.h"

typedef struct {
    const char *file;
    const QpRecordType *type;
    const char *clips; /* for each motion */
    const char *items; /* that the slots hold */
    float least_height, most_height;
} Sample;

static const Sample samples[] = {
    {"kaykit/Knight.glb", &qp_card_type,
     "Idle Walking_A 1H_Melee_Attack_Chop Hit_A Death_A - Cheer ", "Badge_Shield 1H_Sword ", 0.99F,
     1.01F},
    {"kenney/character-soldier.glb", &qp_card_type,
     "idle walk attack-melee-right - die - emote-yes ", "", 0.99F, 1.01F},
    {"kaykit/building_windmill_blue.gltf", &qp_terrain_type, "- - - - - - - ", "", 1.2F, 1.4F},
    {"kenney/tree.glb", &qp_terrain_type, "- - - - - - - ", "", 1.49F, 1.51F},
    {"kenney/wall-gate.glb", &qp_terrain_type, "- - - - - - - ", "", 0.99F, 1.01F},
};

static void assert_choices(const Sample *sample, const QpGltf *gltf, const QpModel3d *model)
{
    g_autoptr(GString) clips = g_string_new(NULL);
    g_autoptr(GString) items = g_string_new(NULL);

    for (QpMotion motion = 0; motion < QP_N_MOTIONS; motion++) {
        const QpModelClip *clip = qp_model_3d_clip(model, motion);
        g_string_append_printf(clips, "%s ", clip != NULL ? clip->name : "-");
    }
    for (guint i = 0; i < gltf->items->len; i++) {
        const QpGltfItem *item = &g_array_index(gltf->items, QpGltfItem, i);
        if (qp_model_usual_item(gltf, item->slot) == (int)i)
            g_string_append_printf(items, "%s ", item->name);
    }
    g_assert_cmpstr(clips->str, ==, sample->clips);
    g_assert_cmpstr(items->str, ==, sample->items);
}

static void test_sample(gconstpointer data)
{
    const Sample *sample = data;
    g_autofree char *folder = project_path("../shared/data/models");
    g_autofree char *path = g_build_filename(folder, sample->file, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_test_skip("../shared is absent");
        return;
    }

    qp_asset_check(QP_ASSET_MODEL, path, &error);
    g_assert_no_error(error);

    g_autoptr(QpGltf) gltf = qp_gltf_load(path, NULL);
    g_autoptr(QpRecord) record = qp_record_new(sample->type);
    g_autoptr(QpModel3d) model = qp_model_fit(gltf, record);
    QpBounds bounds = qp_pose_idle_bounds(model);
    assert_choices(sample, gltf, model);
    g_assert_cmpuint(model->parts->len, ==, 1);
    g_assert_cmpuint(model->textures->len, ==, 1);
    g_assert_cmpfloat_with_epsilon(bounds.min.y, 0, 0.01);
    g_assert_cmpfloat(bounds.max.y, >, sample->least_height);
    g_assert_cmpfloat(bounds.max.y, <, sample->most_height);
    g_assert_cmpfloat(fmaxf(-bounds.min.x, bounds.max.x), <, 0.51);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *name = g_strconcat("/", samples[i].file, NULL);
        g_test_add_data_func(name, &samples[i], test_sample);
    }
    return g_test_run();
}
