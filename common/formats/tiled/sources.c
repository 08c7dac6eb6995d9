#include "formats/tiled/sources.h"

#include "base/destroy.h"
#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/image-file.h"
#include "formats/tiled/outside-art.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/tmx.h"

#include <string.h>

enum {
    MAX_MIB = 512, /* for all files and decoded pixels together */
};

typedef struct {
    guint32 first_gid;
    const QpXmlNode *reference; /* the <tileset> in the map */
} Range;

struct QpTmxSources {
    const char *path; /* interned */
    QpProblems *problems;
    QpXmlNode *map;
    GHashTable *files;  /* path → QpXmlNode or NULL */
    GHashTable *images; /* path and transparent colour → QpRgbaImage or NULL */
    GHashTable *ranges; /* root → GArray of Range, in order */
    GHashTable *tiles;  /* tileset → its <tile> elements by number */
    GHashTable *warned;
    gsize bytes;
    bool is_exported, has_project;
};

static const QpXmlFold tiles_as_csv = {{"data", "chunk"}, "tile", "gid"};

static void free_file(gpointer root)
{
    g_clear_pointer(&root, qp_xml_tree_free);
}

static void free_image(gpointer image)
{
    qp_rgba_image_free(image);
}

static bool is_in_project(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);

    return !g_str_equal(folder, absolute) &&
           (qp_tmx_folder_has(folder, ".tiled-project") || is_in_project(folder));
}

QpTmxSources *qp_tmx_sources_new(GBytes *map, const char *path, QpProblems *problems)
{
    QpXmlNode *root = qp_xml_tree_read(map, NULL, tiles_as_csv, problems);
    if (root == NULL)
        return NULL;

    QpTmxSources self = {g_intern_string(path),
                         problems,
                         root,
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_file),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_image),
                         g_hash_table_new_full(NULL, NULL, NULL, qp_destroy_array),
                         g_hash_table_new_full(NULL, NULL, NULL, qp_destroy_hash_table),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .is_exported = qp_tmx_property(root, QP_TMX_LEVEL_PROPERTY) != NULL,
                         .has_project = is_in_project(path)};
    return g_memdup2(&self, sizeof self);
}

void qp_tmx_sources_free(QpTmxSources *self)
{
    qp_xml_tree_free(self->map);
    g_hash_table_unref(self->files);
    g_hash_table_unref(self->images);
    g_hash_table_unref(self->ranges);
    g_hash_table_unref(self->tiles);
    g_hash_table_unref(self->warned);
    g_free(self);
}

const QpXmlNode *qp_tmx_sources_map(const QpTmxSources *self)
{
    return self->map;
}

QpProblems *qp_tmx_sources_problems(const QpTmxSources *self)
{
    return self->problems;
}

void qp_tmx_warn_left_out(QpTmxSources *self, const QpXmlNode *node, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (g_hash_table_add(self->warned, message))
        qp_xml_node_report(node, self->problems, &qp_left_out_check, "%s", message);
}

static char *locate(const QpTmxSources *self, const QpXmlNode *node, const char *href)
{
    return qp_file_resolve(node->file != NULL ? node->file : self->path, href);
}

static bool may_read(const QpTmxSources *self, const char *href, const char *path, GError **error)
{
    return qp_file_check_reference(href, path, error) &&
           (self->bytes < (gsize)MAX_MIB << 20 ||
            qp_refuse(error, _("the map's files pass the limit of %d MiB"), MAX_MIB));
}

static QpXmlNode *read_file(QpTmxSources *self, const char *href, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = may_read(self, href, path, error) ? qp_file_read(path, error) : NULL;
    g_autoptr(QpProblems) faults = qp_problems_new();
    if (bytes == NULL)
        return NULL;

    QpXmlNode *root = qp_xml_tree_read(bytes, g_intern_string(path), tiles_as_csv, faults);
    self->bytes += g_bytes_get_size(bytes);
    if (root == NULL && g_bytes_get_size(bytes) > 0 &&
        *(const char *)g_bytes_get_data(bytes, NULL) == '{')
        qp_refuse(error, _("it is JSON; save it from Tiled as XML"));
    else if (root == NULL)
        qp_refuse(error, _("line %d: %s"), qp_problems_get(faults, 0)->line,
                  qp_problems_get(faults, 0)->message);
    return root;
}

const QpXmlNode *qp_tmx_open(QpTmxSources *self, const QpXmlNode *node, const char *attribute)
{
    const char *href = qp_xml_node_get(node, attribute);
    g_autofree char *path = locate(self, node, href);
    g_autoptr(GError) error = NULL;

    if (!g_hash_table_contains(self->files, path))
        g_hash_table_insert(self->files, g_strdup(path), read_file(self, href, path, &error));
    if (error != NULL)
        qp_tmx_warn_left_out(self, node, _("\"%s\" is left out, since it cannot be read: %s"), href,
                             error->message);
    return g_hash_table_lookup(self->files, path);
}

static void make_transparent(QpRgbaImage *image, guint32 colour)
{
    const guint8 rgb[] = {(guint8)(colour >> 16), (guint8)(colour >> 8), (guint8)colour};

    for (gsize i = 0; i < qp_rgba_image_size(image); i += QP_RGBA_CHANNELS) {
        if (memcmp(image->pixels + i, rgb, sizeof rgb) == 0)
            image->pixels[i + 3] = 0;
    }
}

static QpRgbaImage *read_image(QpTmxSources *self, const char *href, const char *path,
                               const char *clear, GError **error)
{
    g_autoptr(QpRgbaImage) pixels =
        may_read(self, href, path, error) ? qp_image_file_load(path, 0, error) : NULL;
    guint64 colour = 0;
    if (pixels == NULL)
        return NULL;

    if (clear != NULL &&
        g_ascii_string_to_unsigned(clear + (*clear == '#'), 16, 0, 0xffffff, &colour, NULL))
        make_transparent(pixels, (guint32)colour);
    self->bytes += qp_rgba_image_size(pixels);
    return g_steal_pointer(&pixels);
}

const QpRgbaImage *qp_tmx_image(QpTmxSources *self, const QpXmlNode *image)
{
    const char *href = qp_xml_node_get(image, "source");
    if (href == NULL) {
        qp_tmx_warn_left_out(self, image, _("an image that is embedded in the file is left out"));
        return NULL;
    }

    g_autofree char *path = locate(self, image, href);
    g_autofree char *key = g_strconcat(path, "\n", qp_xml_node_get(image, "trans"), NULL);
    g_autoptr(GError) error = NULL;
    if (!g_hash_table_contains(self->images, key)) {
        QpRgbaImage *pixels = read_image(self, href, path, qp_xml_node_get(image, "trans"), &error);
        if (pixels != NULL &&
            !qp_tmx_may_use_picture(self->path, image, path, pixels, self->problems, &error))
            g_clear_pointer(&pixels, qp_rgba_image_free);
        g_hash_table_insert(self->images, g_strdup(key), pixels);
    }
    if (error != NULL)
        qp_tmx_warn_left_out(self, image, _("the art of \"%s\" is left out: %s"), href,
                             error->message);
    return g_hash_table_lookup(self->images, key);
}

static int compare_ranges(gconstpointer a, gconstpointer b)
{
    return (int)((const Range *)a)->first_gid - (int)((const Range *)b)->first_gid;
}

static const GArray *ranges_of(QpTmxSources *self, const QpXmlNode *root)
{
    GArray *ranges = g_hash_table_lookup(self->ranges, root);
    if (ranges != NULL)
        return ranges;

    ranges = g_array_new(FALSE, FALSE, sizeof(Range));
    for (const QpXmlNode *node = qp_xml_node_child(root, "tileset"); node != NULL;
         node = qp_xml_node_next(node))
        g_array_append_vals(ranges,
                            &(Range){(guint32)qp_xml_node_number(node, "firstgid", 1, 1,
                                                                 ~QP_TMX_FLIPS, self->problems),
                                     node},
                            1);
    g_array_sort(ranges, compare_ranges);
    g_hash_table_insert(self->ranges, (gpointer)root, ranges);
    return ranges;
}

static const QpXmlNode *find_tile(QpTmxSources *self, const QpXmlNode *tileset, guint32 number)
{
    GHashTable *tiles = g_hash_table_lookup(self->tiles, tileset);

    if (tiles == NULL) {
        tiles = g_hash_table_new(NULL, NULL);
        for (const QpXmlNode *tile = qp_xml_node_child(tileset, "tile"); tile != NULL;
             tile = qp_xml_node_next(tile))
            g_hash_table_insert(tiles,
                                GUINT_TO_POINTER((guint)qp_xml_node_number(
                                    tile, "id", 0, 0, ~QP_TMX_FLIPS, self->problems)),
                                (gpointer)tile);
        g_hash_table_insert(self->tiles, (gpointer)tileset, tiles);
    }
    return g_hash_table_lookup(tiles, GUINT_TO_POINTER(number));
}

QpTmxTile qp_tmx_tile(QpTmxSources *self, const QpXmlNode *root, guint32 gid)
{
    const GArray *ranges = ranges_of(self, root);
    guint low = 0;

    gid &= ~QP_TMX_FLIPS;
    for (guint high = ranges->len; low < high;) {
        guint middle = (low + high) / 2;
        if (g_array_index(ranges, Range, middle).first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0)
        return (QpTmxTile){.number = gid};

    Range range = g_array_index(ranges, Range, low - 1);
    QpTmxTile tile = {range.reference, .number = gid - range.first_gid};
    if (qp_xml_node_get(range.reference, "source") != NULL)
        tile.tileset = qp_tmx_open(self, range.reference, "source");
    tile.tile = tile.tileset != NULL ? find_tile(self, tile.tileset, tile.number) : NULL;
    return tile;
}

/*
 * Objects and tiles store their class as "type", except in Tiled 1.9. Everything else uses "class".
 */
const char *qp_tmx_class_of(const QpXmlNode *node)
{
    const char *class = qp_xml_node_get(node, "class");

    if (class == NULL || *class == '\0')
        class = qp_xml_node_get(node, "type");
    return class != NULL && *class != '\0' ? class : NULL;
}

const char *qp_tmx_name_of(const QpXmlNode *node)
{
    return qp_xml_node_get(node, "name") != NULL ? qp_xml_node_get(node, "name") : "";
}

bool qp_tmx_sources_are_exported(const QpTmxSources *self)
{
    return self->is_exported;
}

bool qp_tmx_sources_have_project(const QpTmxSources *self)
{
    return self->has_project;
}
