#include "node-drawing.h"

#include "front-end.h"
#include "host.h"
#include "images.h"
#include "render/art/face.h"
#include "render/art/icon.h"
#include "render/art/landscape.h"
#include "render/art/map-stop.h"
#include "render/art/thumbnail.h"
#include "return-value.h"

static GString *new_look_key(QpCardLook look)
{
    GString *key = g_string_new(NULL);

    g_string_printf(key, "%d %d %x %d %d", look.emblem, look.frame, look.colour, look.art,
                    look.model);
    return key;
}

static char *face_key(const QpFace *face)
{
    GString *key = new_look_key(face->look);

    if (face->offsets == NULL)
        g_string_append_printf(key, " %d %d %s\n%s\n%s", face->cost, face->is_fallen, face->name,
                               face->summary, face->details);
    for (int i = 0; i < face->n_badges; i++)
        g_string_append_printf(key, " %d=%d", face->badges[i].icon, face->badges[i].value);
    for (guint i = 0; face->offsets != NULL && i < face->offsets->len; i++) {
        QpCell cell = g_array_index(face->offsets, QpCell, i);
        g_string_append_printf(key, " %d:%d,%d", face->kind, cell.x, cell.y);
    }
    return g_string_free(key, FALSE);
}

char *qp_web_drawing_key(const QpNode *node)
{
    if (node->kind == QP_NODE_CARD)
        return face_key(node->card.face);
    if (node->picture.source == QP_PICTURE_OF_LANDSCAPE)
        return g_strdup_printf("%x %x %d", node->picture.theme.sky, node->picture.theme.horizon,
                               node->picture.theme.surround);
    if (node->picture.collection != NULL)
        return g_strdup(qp_collection_path(node->picture.collection));
    if (node->picture.level != NULL || node->picture.source == QP_PICTURE_OF_MAP_STOP)
        return g_strdup_printf("%p", (const void *)node);
    return g_string_free(new_look_key(node->picture.look), FALSE);
}

static cairo_t *begin(int width, int height, double scale)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_surface_destroy(surface);
    cairo_scale(cr, scale, scale);
    return cr;
}

/* Returns the pixels as a canvas takes them: RGBA that is not premultiplied. */
static const guint8 *finish(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_flush(surface);

    const guint32 *argb = (const guint32 *)cairo_image_surface_get_data(surface);
    gsize count = (gsize)cairo_image_surface_get_width(surface) *
                  (gsize)cairo_image_surface_get_height(surface);
    guint8 *pixels = g_new(guint8, count * QP_RGBA_CHANNELS);
    for (gsize i = 0; i < count; i++) {
        guint32 alpha = argb[i] >> 24;
        guint8 *rgba = pixels + i * QP_RGBA_CHANNELS;
        for (int channel = 0; channel < 3; channel++)
            rgba[channel] = (guint8)(qp_rgb_channel(argb[i], channel) * 255U / MAX(alpha, 1));
        rgba[3] = (guint8)alpha;
    }
    cairo_destroy(cr);
    return qp_web_return(pixels);
}

/* Draws the first level, for a collection that has no cover that can be shown. */
static void draw_first_level(const QpCollection *collection, cairo_t *cr, double width,
                             double height)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpLevel) level = qp_collection_open_numbered(collection, 1, ignored);

    cairo_translate(cr, width / 16, height / 16);
    if (level != NULL)
        qp_thumbnail_draw(level, cr, width * 7 / 8, height * 7 / 8);
}

static void draw_picture(const QpNode *node, cairo_t *cr, double width, double height)
{
    QpPictureSource source = node->picture.source;

    if (source == QP_PICTURE_OF_COLOUR || source == QP_PICTURE_OF_EMBLEM)
        qp_icon_draw_picture(
            &(QpPicture){source == QP_PICTURE_OF_COLOUR ? QP_PICTURE_DOT : QP_PICTURE_CARD,
                         node->picture.look},
            cr, MIN(width, height));
    else if (source == QP_PICTURE_OF_LEVEL && node->picture.level != NULL)
        qp_thumbnail_draw(node->picture.level, cr, width, height);
    else if (source == QP_PICTURE_OF_MAP_STOP)
        qp_map_stop_draw(&node->picture.map_stop, node->picture.level, cr, width, height);
    else if (source == QP_PICTURE_OF_LANDSCAPE)
        qp_landscape_draw(&node->picture.theme, cr, width, height);
    else if (source == QP_PICTURE_OF_COVER)
        draw_first_level(node->picture.collection, cr, width, height);
}

/* The size is in the device's pixels, of which there are `scale` to one of the page's. */
QP_WEB_EXPORT const guint8 *qp_web_draw_face(const QpFace *face, int width, int height,
                                             double scale)
{
    cairo_t *cr = begin(width, height, scale);

    qp_face_draw(face, cr, height / scale);
    return finish(cr);
}

QP_WEB_EXPORT const guint8 *qp_web_draw_node(const QpNode *node, int width, int height,
                                             double scale)
{
    if (node->kind == QP_NODE_CARD)
        return qp_web_draw_face(node->card.face, width, height, scale);

    cairo_t *cr = begin(width, height, scale);
    draw_picture(node, cr, width / scale, height / scale);
    return finish(cr);
}

/* Returns the image of a cover or a backdrop, or NULL if the collection has none. */
QP_WEB_EXPORT const char *qp_web_cover_url(const QpNode *node)
{
    g_autofree char *path = qp_collection_cover(node->picture.collection);
    return qp_web_return(path != NULL ? qp_web_image_url(path) : NULL);
}

/* Returns an array of FloatingFace, as script/screen.ts declares it. */
QP_WEB_EXPORT const char *qp_web_floating_faces(void)
{
    const QpDragLayer *layer = qp_play_board_drag_layer(qp_session_board(qp_web_session()));
    json_t *faces = json_array();

    for (guint i = 0; i < qp_drag_layer_count(layer); i++) {
        QpFloatingFace floating = qp_drag_layer_get(layer, i);
        g_autofree char *key = face_key(floating.face);
        json_array_append_new(
            faces,
            json_pack("{s:I, s:o, s:f, s:f, s:f, s:f}", "address",
                      (json_int_t)(guintptr)floating.face, "drawing", qp_web_json_text(key),
                      "aspect", qp_face_aspect(floating.face), "x", (double)floating.at.centre.x,
                      "y", (double)floating.at.centre.y, "height", (double)floating.at.height));
    }
    return qp_web_return_json(faces);
}
