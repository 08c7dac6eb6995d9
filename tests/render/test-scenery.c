/* What stands around the board, and that it and large figures hide nothing. */
#include "render/figure.h"
#include "render/pick.h"
#include "render/scenery-mesh.h"
#include "support/battles.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "support/suite.h"

static void assert_no_cell_is_behind(const QpScene *scene, const QpInstance *prop)
{
    QpProjection projection = qp_camera_projection(&scene->camera);
    QpGrid grid = qp_level_grid(scene->level);

    for (int i = 0; i < qp_grid_area(grid); i++) {
        QpCell cell = qp_grid_cell(grid, i);
        QpRay ray = qp_projection_ray(&projection, screen_point_of_cell(scene, cell.x, cell.y));
        if (!qp_relief_column(scene, cell).is_hole)
            g_assert_cmpfloat(qp_instance_intersect(prop, ray), >=,
                              qp_projection_depth(&projection, qp_relief_point(scene, cell)));
    }
}

static void test_border_props_stand_alone_on_empty_cells_and_hide_none(void)
{
    for (int round = 0; round < 2 * QP_N_BORDERS; round++) {
        g_autoptr(QpLevel) level =
            sketch_level(round % 2 ? "hex" : "square", "..__.. ...... .._... _...._", "");
        g_autoptr(QpScene) scene = scene_for(level, 800, 600, QP_PITCH_TABLETOP);
        g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
        QpGrid grid = qp_level_grid(level);

        scene->theme.border = round / 2;
        g_auto(QpSceneryMesh) mesh = qp_scenery_mesh_build(scene, qp_grid_box(grid));
        g_assert_true((mesh.props->len >= 3) == (scene->theme.border != QP_BORDER_NONE));
        for (guint i = 0; i < mesh.props->len; i++) {
            const QpInstance *prop = &g_array_index(mesh.props, QpInstance, i);
            QpCell cell = qp_layout_cell_at(grid.kind, qp_instance_foot(prop));
            g_assert_true(qp_relief_column(scene, cell).is_hole);
            g_assert_true(g_hash_table_add(taken, GINT_TO_POINTER(100 * cell.y + cell.x)));
            assert_no_cell_is_behind(scene, prop);
        }
    }
}

static float opacity_of_giant(const char *other_cell)
{
    g_autofree char *body = g_strdup_printf(
        "<card id='giant' hp='9'><figure size='250'/></card><unit at='1,1' side='a' card='giant'/>"
        "<unit at='%s' side='b' card='post'/>",
        other_cell);
    g_autoptr(QpLevel) level = starter_level("", "square", "... ... ...", body);
    g_autoptr(QpScene) scene = scene_for(level, 800, 600, QP_PITCH_TABLETOP);
    QpProjection projection = qp_camera_projection(&scene->camera);
    g_auto(QpDrawList) list = qp_draw_list();

    qp_figures_build(scene, &projection, &list);
    return g_array_index(list.instances, QpInstance, 0).opacity;
}

static void test_a_giant_is_seen_through_only_when_a_piece_is_behind_it(void)
{
    g_assert_cmpfloat(opacity_of_giant("1,0"), <, 0.7);
    g_assert_cmpfloat(opacity_of_giant("1,2"), ==, 1);
    g_assert_cmpfloat(opacity_of_giant("0,1"), ==, 1);
}

static void test_a_piece_is_picked_through_a_giant(void)
{
    g_autoptr(QpLevel) level = starter_level(
        "", "square", "... ... ...",
        "<card id='giant' hp='9'><figure size='250'/></card><unit at='1,1' side='a' card='giant'/>"
        "<unit at='1,0' side='b' card='post'/>");
    g_autoptr(QpScene) scene = scene_for(level, 800, 600, QP_PITCH_TABLETOP);
    vec3s behind = glms_vec3_add(qp_relief_point(scene, (QpCell){1, 0}), qp_vec3(0, 0.3F, 0));
    vec3s giant = glms_vec3_add(qp_relief_point(scene, (QpCell){1, 1}), qp_vec3(0, 0.5F, 0));

    g_assert_cmpint(qp_scene_pick(scene, screen_point(scene, behind)).cell.y, ==, 0);
    g_assert_cmpint(qp_scene_pick(scene, screen_point(scene, giant)).cell.y, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(border_props_stand_alone_on_empty_cells_and_hide_none);
    ADD_TEST(a_giant_is_seen_through_only_when_a_piece_is_behind_it);
    ADD_TEST(a_piece_is_picked_through_a_giant);
    return g_test_run();
}
