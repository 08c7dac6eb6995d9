#include "render/gl/scenery.h"

#include "base/limits.h"
#include "render/figure.h"
#include "render/gl/drawn-board.h"
#include "render/gl/far-ground.h"
#include "render/scenery-mesh.h"

#include <string.h>

enum {
    PATCH_SIDE = 8,
    SPARE_PATCHES = 512, /* kept beyond those in view, for when the camera comes back */
};

typedef struct {
    QpBuffer layers[QP_N_SCENERY_LAYERS];
    GArray *props, *lamps;
    guint last_frame;
} Patch;

struct QpScenery {
    QpDrawnBoard drawn;
    QpFarGround far_ground;
    GHashTable *patches;
    GPtrArray *visible;
    QpSceneryView view;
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
    g_array_unref(patch->props);
    g_array_unref(patch->lamps);
    g_free(patch);
}

QpScenery *qp_scenery_new(void)
{
    QpScenery *self = g_new0(QpScenery, 1);
    self->patches = g_hash_table_new_full(NULL, NULL, NULL, free_patch);
    self->visible = g_ptr_array_new();
    self->view.props = g_array_new(FALSE, FALSE, sizeof(QpInstance));
    self->view.lamps = g_array_new(FALSE, FALSE, sizeof(QpLamp));
    return self;
}

void qp_scenery_free(QpScenery *self)
{
    g_ptr_array_unref(self->visible);
    g_hash_table_unref(self->patches);
    g_array_unref(self->view.props);
    g_array_unref(self->view.lamps);
    qp_far_ground_clear(&self->far_ground);
    qp_drawn_board_clear(&self->drawn);
    g_free(self);
}

static void invalidate(QpScenery *self, QpGrid grid, QpBox box)
{
    qp_far_ground_invalidate(&self->far_ground, box);

    /* A cell's mesh depends on its neighbours, and the props of a border on theirs too. */
    box = qp_grid_grow(grid, box, 2);
    for (int row = box.min.y / PATCH_SIDE; row <= box.max.y / PATCH_SIDE; row++) {
        for (int column = box.min.x / PATCH_SIDE; column <= box.max.x / PATCH_SIDE; column++)
            g_hash_table_remove(self->patches, key_of(column, row));
    }
}

/* Discards what depends on the cells that have changed. Returns whether any have. */
static bool follow_changes(QpScenery *self, const QpScene *scene)
{
    QpGrid grid = qp_level_grid(scene->level);
    g_autoptr(GArray) boxes = qp_drawn_board_update(&self->drawn, scene);

    if (boxes == NULL) {
        g_hash_table_remove_all(self->patches);
        qp_far_ground_invalidate(&self->far_ground, qp_grid_box(grid));
        return true;
    }
    for (guint i = 0; i < boxes->len; i++)
        invalidate(self, grid, g_array_index(boxes, QpBox, i));
    return boxes->len > 0;
}

static Patch *build_patch(const QpScene *scene, QpBox box)
{
    g_auto(QpSceneryMesh) mesh = qp_scenery_mesh_build(scene, box);
    Patch *patch = g_new0(Patch, 1);

    qp_buffer_upload(&patch->layers[QP_SCENERY_SOLIDS], mesh.solids, qp_vertex_attributes);
    qp_buffer_upload(&patch->layers[QP_SCENERY_SHADING], mesh.shading, qp_decal_attributes);
    qp_buffer_upload(&patch->layers[QP_SCENERY_WAVES], mesh.waves, qp_decal_attributes);
    patch->props = g_array_ref(mesh.props);
    patch->lamps = g_array_ref(mesh.lamps);
    return patch;
}

static bool is_near(QpBounds bounds, const QpProjection *projection)
{
    vec3s nearest = qp_vec3(projection->forward.x > 0 ? bounds.min.x : bounds.max.x, 0,
                            projection->forward.z > 0 ? bounds.min.z : bounds.max.z);

    return qp_projection_depth(projection, nearest) * QP_DETAIL_SCALE <= projection->focal_length;
}

static void consider_patch(QpScenery *self, const QpScene *scene, const QpProjection *projection,
                           vec4s *frustum, QpCell first)
{
    QpBox box =
        qp_grid_grow(qp_level_grid(scene->level),
                     (QpBox){first, {first.x + PATCH_SIDE - 1, first.y + PATCH_SIDE - 1}}, 0);
    QpBounds bounds = qp_relief_bounds(scene, box);
    if (!glms_aabb_frustum((vec3s[]){bounds.min, bounds.max}, frustum))
        return;
    if (!is_near(bounds, projection)) {
        self->view.has_far_cells = true;
        return;
    }

    gpointer key = key_of(first.x / PATCH_SIDE, first.y / PATCH_SIDE);
    Patch *patch = g_hash_table_lookup(self->patches, key);
    if (patch == NULL) {
        patch = build_patch(scene, box);
        g_hash_table_insert(self->patches, key, patch);
    }
    patch->last_frame = self->frame;
    g_ptr_array_add(self->visible, patch);
    self->view.near_cells = qp_box_include(qp_box_include(self->view.near_cells, box.min), box.max);
}

static QpBox cells_in_view(const QpScene *scene, const QpProjection *projection)
{
    QpRay rays[4];

    for (int i = 0; i < 4; i++)
        rays[i] = qp_projection_ray(projection, (vec2s){{i & 1 ? projection->viewport.x : 0,
                                                         i & 2 ? projection->viewport.y : 0}});
    return qp_grid_grow(qp_level_grid(scene->level), qp_relief_cells_along(scene, rays, 4), 0);
}

static void choose_patches(QpScenery *self, const QpScene *scene, const QpProjection *projection)
{
    QpBox cells = cells_in_view(scene, projection);
    vec4s frustum[6];

    self->view.near_cells = QP_EMPTY_BOX;
    self->view.has_far_cells =
        qp_box_area(cells) > 0 && !is_near(qp_relief_bounds(scene, cells), projection);
    if (self->view.has_far_cells || qp_box_area(cells) == 0)
        return;

    glms_frustum_planes(projection->matrix, frustum);
    for (int y = cells.min.y / PATCH_SIDE * PATCH_SIDE; y <= cells.max.y; y += PATCH_SIDE) {
        for (int x = cells.min.x / PATCH_SIDE * PATCH_SIDE; x <= cells.max.x; x += PATCH_SIDE)
            consider_patch(self, scene, projection, frustum, (QpCell){x, y});
    }
}

static void gather_props(QpScenery *self)
{
    g_array_set_size(self->view.props, 0);
    g_array_set_size(self->view.lamps, 0);
    for (guint i = 0; i < self->visible->len; i++) {
        const Patch *patch = self->visible->pdata[i];
        g_array_append_vals(self->view.props, patch->props->data, patch->props->len);
        g_array_append_vals(self->view.lamps, patch->lamps->data, patch->lamps->len);
    }
}

static bool are_same_patches(const GPtrArray *a, const GPtrArray *b)
{
    return a->len == b->len &&
           (a->len == 0 || memcmp(a->pdata, b->pdata, a->len * sizeof(gpointer)) == 0);
}

static gboolean is_out_of_view(gpointer key, gpointer patch, gpointer scenery)
{
    return ((Patch *)patch)->last_frame != ((QpScenery *)scenery)->frame;
}

const QpSceneryView *qp_scenery_prepare(QpScenery *self, const QpScene *scene,
                                        const QpProjection *projection)
{
    bool has_changed = follow_changes(self, scene);
    g_autoptr(GPtrArray) before = self->visible;

    self->visible = g_ptr_array_new();
    self->frame++;
    choose_patches(self, scene, projection);
    if (has_changed || !are_same_patches(before, self->visible)) {
        gather_props(self);
        self->view.serial++;
    }
    if (g_hash_table_size(self->patches) > self->visible->len + SPARE_PATCHES)
        g_hash_table_foreach_remove(self->patches, is_out_of_view, self);
    return &self->view;
}

void qp_scenery_draw(const QpScenery *self, QpSceneryLayer layer)
{
    for (guint i = 0; i < self->visible->len; i++)
        qp_buffer_draw(&((const Patch *)self->visible->pdata[i])->layers[layer]);
}

void qp_scenery_draw_far_cells(QpScenery *self, QpPrograms *programs, const QpScene *scene)
{
    if (self->view.has_far_cells)
        qp_far_ground_draw(&self->far_ground, programs, scene);
}
