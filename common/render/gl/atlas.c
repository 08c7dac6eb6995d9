#include "render/gl/atlas.h"

#include "render/art/gauge.h"
#include "render/art/picture.h"
#include "render/gl/buffer.h"
#include "render/gl/texture.h"
#include "render/mesh.h"

#include <string.h>

enum {
    FIRST_SIDE = 256, /* A software renderer clears all of it before the first frame. */
    USUAL_SIDE = 1024,
    TALLEST_PICTURE = 320, /* larger sprites are stretched */
    PADDING = 1,
};

typedef struct {
    QpPicture picture;
    QpGauge gauge;
    int height;
} Key;

typedef struct {
    Key key;
    int x, y, width;
} Slot;

struct QpAtlas {
    GLuint texture;
    int side;
    GHashTable *slots;
    int row_x, row_y, row_height;
    GArray *mesh;
    QpBuffer buffer;
};

static guint hash_key(gconstpointer data)
{
    const Key *key = data;
    const QpPicture *picture = &key->picture;
    return ((picture->look.colour * 31 + picture->look.emblem) * 31 +
            (guint)(picture->value + key->gauge.hp)) *
               521 +
           (guint)key->height;
}

static gboolean keys_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Key)) == 0;
}

/*
 * Empties the atlas. Pictures from earlier zoom levels pile up, and this is simpler than freeing
 * them one by one.
 */
static void reset_atlas(QpAtlas *self, int side)
{
    if (side != self->side)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    self->side = side;
    self->row_x = self->row_y = self->row_height = 0;
    g_hash_table_remove_all(self->slots);
}

QpAtlas *qp_atlas_new(void)
{
    QpAtlas *self = g_new0(QpAtlas, 1);
    self->texture = qp_texture_new(QP_TEXTURE_UNIT_ATLAS, GL_TEXTURE_2D, GL_LINEAR);
    self->slots = g_hash_table_new_full(hash_key, keys_equal, g_free, NULL);
    self->mesh = qp_mesh_new();
    reset_atlas(self, FIRST_SIDE);
    return self;
}

void qp_atlas_free(QpAtlas *self)
{
    glDeleteTextures(1, &self->texture);
    qp_buffer_clear(&self->buffer);
    g_hash_table_unref(self->slots);
    g_array_unref(self->mesh);
    g_free(self);
}

static void paint(const Slot *slot)
{
    int width = slot->width + 2 * PADDING;
    int height = slot->key.height + 2 * PADDING;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(image);

    cairo_translate(cr, PADDING, PADDING);
    if (slot->key.gauge.max_hp > 0)
        qp_gauge_draw(&slot->key.gauge, cr, slot->key.height);
    else
        qp_picture_draw(&slot->key.picture, cr, slot->key.height);
    cairo_destroy(cr);
    cairo_surface_flush(image);

    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    qp_pixels_to_rgba(pixels, (gsize)width * (gsize)height);
    glTexSubImage2D(GL_TEXTURE_2D, 0, slot->x - PADDING, slot->y - PADDING, width, height, GL_RGBA,
                    GL_UNSIGNED_BYTE, pixels);
    cairo_surface_destroy(image);
}

/* Returns a picture's slot, painting it first if it is new. Returns NULL if the atlas is full. */
static const Slot *find_or_paint(QpAtlas *self, Key key)
{
    Slot *slot = g_hash_table_lookup(self->slots, &key);
    if (slot != NULL)
        return slot;

    float aspect = key.gauge.max_hp > 0 ? QP_GAUGE_ASPECT : qp_picture_aspect(&key.picture);
    int width = (int)ceilf((float)key.height * aspect);
    if (self->row_x + width + 2 * PADDING > self->side) {
        self->row_y += self->row_height;
        self->row_x = self->row_height = 0;
    }
    if (MAX(self->row_y + key.height, width) + 2 * PADDING > self->side)
        return NULL;

    slot = g_new(Slot, 1);
    *slot = (Slot){key, self->row_x + PADDING, self->row_y + PADDING, width};
    self->row_x += width + 2 * PADDING;
    self->row_height = MAX(self->row_height, key.height + 2 * PADDING);
    g_hash_table_add(self->slots, slot);
    paint(slot);
    return slot;
}

/* Converts a depth to clip space. Anything too near is put in front of everything else. */
static float clip_depth(const QpProjection *projection, float depth)
{
    vec3s point =
        qp_vec3_along(projection->eye, projection->forward, MAX(depth, projection->near * 1.1F));
    vec4s clip = glms_mat4_mulv(projection->matrix, glms_vec4(point, 1));
    return glm_clamp(clip.z / clip.w, -0.999F, 0.999F);
}

/* Adds a sprite's quad, aligned to whole pixels so that filtering does not blur it. */
static void add_quad(QpAtlas *self, const QpSprite *sprite, const Slot *slot,
                     const QpProjection *projection, float pixel_ratio)
{
    vec2s texels = {{(float)slot->width, (float)slot->key.height}};
    vec2s size = glms_vec2_scale(texels, MAX(roundf(sprite->height * pixel_ratio), 1) / texels.y);
    vec2s screen = glms_vec2_scale(projection->viewport, pixel_ratio);
    float left = roundf(sprite->centre.x * pixel_ratio - size.x / 2);
    float top = roundf(sprite->centre.y * pixel_ratio - size.y / 2);
    float depth = clip_depth(projection, sprite->depth);
    QpVertex corners[4];

    for (int i = 0; i < 4; i++) {
        float across = i >= 2 ? 1 : 0;
        float down = i == 1 || i == 2 ? 1 : 0;
        corners[i] = qp_vertex(qp_vec3(2 * (left + across * size.x) / screen.x - 1,
                                       1 - 2 * (top + down * size.y) / screen.y, depth),
                               qp_vec3(((float)slot->x + across * texels.x) / (float)self->side,
                                       ((float)slot->y + down * texels.y) / (float)self->side, 0),
                               0xffffff, sprite->opacity);
    }
    qp_mesh_add_quad(self->mesh, corners);
}

/* Returns whether every sprite found room. */
static bool build_mesh(QpAtlas *self, const GArray *sprites, const QpProjection *projection,
                       float pixel_ratio)
{
    g_array_set_size(self->mesh, 0);
    for (guint i = 0; i < sprites->len; i++) {
        const QpSprite *sprite = &g_array_index(sprites, QpSprite, i);
        float tallest = floorf(TALLEST_PICTURE / MAX(qp_picture_aspect(&sprite->picture) / 3, 1));
        float height = glm_clamp(roundf(sprite->height * pixel_ratio), 1, tallest);
        const Slot *slot = find_or_paint(self, (Key){sprite->picture, sprite->gauge, (int)height});
        if (slot == NULL)
            return false;
        add_quad(self, sprite, slot, projection, pixel_ratio);
    }
    return true;
}

static int farthest_first(gconstpointer a, gconstpointer b)
{
    float a_depth = ((const QpSprite *)a)->depth;
    float b_depth = ((const QpSprite *)b)->depth;
    return (a_depth < b_depth) - (a_depth > b_depth);
}

void qp_atlas_draw(QpAtlas *self, GArray *sprites, const QpProjection *projection,
                   float pixel_ratio)
{
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    qp_texture_bind(QP_TEXTURE_UNIT_ATLAS, GL_TEXTURE_2D, self->texture);
    g_array_sort(sprites, farthest_first);

    /* A full atlas is emptied. If this frame's pictures alone do not fit, it is enlarged. */
    for (int side = MAX(self->side, USUAL_SIDE);
         !build_mesh(self, sprites, projection, pixel_ratio) && side <= largest; side *= 2)
        reset_atlas(self, side);
    qp_buffer_upload(&self->buffer, self->mesh, qp_vertex_attributes);
    qp_buffer_draw(&self->buffer);
}
