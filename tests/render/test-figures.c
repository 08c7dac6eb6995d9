/* The shipped figures and props, and which model a card gets. */
#include "model/shipped-models.h"
#include "render/model-choice.h"
#include "render/pose.h"
#include "render/relief.h"
#include "support/levels.h"
#include "support/suite.h"

static bool moves(const QpModel3d *model, const QpModelClip *clip)
{
    mat4s first[QP_MAX_JOINTS];
    mat4s later[QP_MAX_JOINTS];
    float change = 0;

    qp_pose_joints(model, clip, 0, first);
    qp_pose_joints(model, clip, 0.3F * clip->duration, later);
    for (guint joint = 0; joint < model->joints->len; joint++) {
        for (int column = 0; column < 4; column++)
            change += glms_vec4_distance(first[joint].col[column], later[joint].col[column]);
    }
    return change > 0.005F;
}

static void test_every_shipped_model_fits_and_every_figure_has_each_motion(void)
{
    g_autofree const char **names = qp_shipped_model_names();

    for (const char **name = names; *name != NULL; name++) {
        g_autoptr(QpModel3d) model = qp_model_named(*name);
        QpBounds bounds = qp_pose_idle_bounds(model);

        g_test_message("%s", *name);
        g_assert_cmpfloat(bounds.max.y, >, 0.05);
        g_assert_cmpfloat(bounds.max.y, <=, QP_MAX_MODEL_HEIGHT);
        for (QpMotion motion = 0; qp_shipped_figure_design(*name) != NULL && motion < QP_N_MOTIONS;
             motion++)
            g_assert_true(moves(model, qp_model_3d_clip(model, motion)));
    }
}

static QpModelId model_of(const char *card_xml)
{
    g_autofree char *xml = g_strdup_printf(
        "<level format='1' rules='tactics'>%s<board><row>_</row></board></level>", card_xml);
    g_autoptr(QpLevel) level = level_from_xml(xml);
    g_autoptr(QpIndex) index = qp_index_new(level);

    return qp_model_id_for_card(index, qp_as_card(qp_index_look_up(index, &qp_card_type, "c")));
}

static void test_a_card_gets_its_model_or_its_parts_or_its_picture_or_its_emblem(void)
{
    QpModelId archer = model_of("<card id='c' model='archer'/>");
    QpModelId composed = model_of("<card id='c'><figure body='hound'/></card>");

    g_assert_cmpint(archer, !=, 0);
    g_assert_cmpint(composed, !=, 0);
    g_assert_cmpint(composed, !=, archer);
    g_assert_cmpint(model_of("<card id='c' model='archer'><figure body='hound'/></card>"), ==,
                    archer);
    g_assert_cmpint(model_of("<card id='c' art='a.png'><figure body='hound'/></card>"), ==,
                    composed);
    g_assert_cmpint(model_of("<card id='c' art='a.png' emblem='bow'/>"), ==, 0);
    g_assert_cmpint(model_of("<card id='c' emblem='bow'/>"), ==, archer);
    g_assert_cmpint(model_of("<card id='c' attack='1' range='3'/>"), ==, archer);
}

static void test_size_scales_a_composed_figure(void)
{
    g_autoptr(QpModel3d) usual = qp_model_by_id(model_of("<card id='c'><figure/></card>"));
    g_autoptr(QpModel3d) giant =
        qp_model_by_id(model_of("<card id='c'><figure size='200'/></card>"));

    g_assert_cmpfloat_with_epsilon(qp_pose_idle_bounds(giant).max.y,
                                   2 * qp_pose_idle_bounds(usual).max.y, 0.001);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(every_shipped_model_fits_and_every_figure_has_each_motion);
    ADD_TEST(a_card_gets_its_model_or_its_parts_or_its_picture_or_its_emblem);
    ADD_TEST(size_scales_a_composed_figure);
    return g_test_run();
}
