#include "render/gl/scenery.h"

#include "base/limits.h"
#include "render/figure.h"
#include "render/rim.h"

enum {
    PATCH_SIDE = 16,
    SPARE_PATCHES = 256, /* kept beyond those in view, for when the camera comes back */
};

typedef struct {
    QpBuffer layers[QP_N_SCENERY_LAYERS];
    guint last_frame;
} Patch;

struct QpScenery {
    GHashTable *patches;
    GPtrArray *visible;
    guint frame;
};

static gpointer key_of(int column, int row)
{
    return GINT_TO_POINTER(row * QP_MAX_BOARD_SIDE + column);
}

static void free_patch(gpointer data)
{
    Patch *patch = data;
    for (int layer = 0; layer < QP_N_SCENERY_LAYERS; layer++)
        qp_buffer_clear(&patch->layers[layer]);
    g_free(patch);
}

QpScenery *qp_scenery_new(void)
{
    QpScenery *self = g_new0(QpScenery, 1);
    self->patches = g_hash_table_new_full(NULL, NULL, NULL, free_patch);
    self->visible = g_ptr_array_new();
    return self;
}

void qp_scenery_free(QpScenery *self)
{
    g_ptr_array_unref(self->visible);
    g_hash_table_unref(self->patches);
    g_free(self);
}

void qp_scenery_invalidate(QpScenery *self, QpGrid grid, QpBox box)
{
    /* A cell's rim depends on its neighbours. */
    box = qp_grid_grow(grid, box, 1);
    for (int row = box.min.y / PATCH_SIDE; row <= box.max.y / PATCH_SIDE; row++) {
        for (int column = box.min.x / PATCH_SIDE; column <= box.max.x / PATCH_SIDE; column++)
            g_hash_table_remove(self->patches, key_of(column, row));
    }
}

void qp_scenery_invalidate_all(QpScenery *self)
{
    g_hash_table_remove_all(self->patches);
}

static Patch *build_patch(const QpScene *scene, QpBox box)
{
    const QpBoard *board = qp_level_board(scene->level);
    g_autoptr(GArray) table_shadows = qp_mesh_new();
    g_autoptr(GArray) ground_shadows = qp_mesh_new();
    g_autoptr(GArray) solids = qp_mesh_new();

    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = box.min.x; cell.x <= box.max.x; cell.x++) {
            gunichar symbol = qp_board_get(board, cell);
            if (symbol == QP_NO_TERRAIN)
                continue;
            qp_rim_add((QpModelSink){solids, table_shadows}, board, cell);
            qp_model_add_prop((QpModelSink){solids, ground_shadows}, qp_board_grid(board).kind,
                              cell, qp_scene_terrain_look(scene, symbol));
        }
    }

    Patch *patch = g_new0(Patch, 1);
    qp_buffer_upload(&patch->layers[QP_SCENERY_TABLE_SHADOWS], table_shadows);
    qp_buffer_upload(&patch->layers[QP_SCENERY_GROUND_SHADOWS], ground_shadows);
    qp_buffer_upload(&patch->layers[QP_SCENERY_SOLIDS], solids);
    return patch;
}

static bool worth_drawing(QpBounds bounds, const QpProjection *projection, vec4 frustum[6])
{
    vec3s margin = qp_vec3(1, QP_MAX_MODEL_HEIGHT, 1);
    vec3s box[] = {glms_vec3_sub(bounds.min, margin), glms_vec3_add(bounds.max, margin)};
    vec3s nearest = qp_vec3(projection->forward.x > 0 ? bounds.min.x : bounds.max.x, 0,
                            projection->forward.z > 0 ? bounds.min.z : bounds.max.z);

    return qp_projection_depth(projection, nearest) * QP_DETAIL_SCALE <= projection->focal_length &&
           glms_aabb_frustum(box, (vec4s *)frustum);
}

static gboolean is_out_of_view(gpointer key, gpointer patch, gpointer scenery)
{
    return ((Patch *)patch)->last_frame != ((QpScenery *)scenery)->frame;
}

void qp_scenery_prepare(QpScenery *self, const QpScene *scene, const QpProjection *projection)
{
    QpGrid grid = qp_level_grid(scene->level);
    mat4s matrix = projection->matrix;
    vec4 frustum[6];

    glm_frustum_planes(matrix.raw, frustum);
    g_ptr_array_set_size(self->visible, 0);
    self->frame++;
    for (int y = 0; y < grid.height; y += PATCH_SIDE) {
        for (int x = 0; x < grid.width; x += PATCH_SIDE) {
            QpBox box =
                qp_grid_grow(grid, (QpBox){{x, y}, {x + PATCH_SIDE - 1, y + PATCH_SIDE - 1}}, 0);
            if (!worth_drawing(qp_layout_bounds(grid.kind, box), projection, frustum))
                continue;
            gpointer key = key_of(x / PATCH_SIDE, y / PATCH_SIDE);
            Patch *patch = g_hash_table_lookup(self->patches, key);
            if (patch == NULL) {
                patch = build_patch(scene, box);
                g_hash_table_insert(self->patches, key, patch);
            }
            patch->last_frame = self->frame;
            g_ptr_array_add(self->visible, patch);
        }
    }
    if (g_hash_table_size(self->patches) > self->visible->len + SPARE_PATCHES)
        g_hash_table_foreach_remove(self->patches, is_out_of_view, self);
}

void qp_scenery_draw(const QpScenery *self, QpSceneryLayer layer)
{
    for (guint i = 0; i < self->visible->len; i++)
        qp_buffer_draw(&((const Patch *)self->visible->pdata[i])->layers[layer]);
}
