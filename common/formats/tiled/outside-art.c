#include "formats/tiled/outside-art.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"

bool qp_tmx_folder_has(const char *folder, const char *ending)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    const char *name = dir != NULL ? g_dir_read_name(dir) : NULL;

    while (name != NULL && !g_str_has_suffix(name, ending))
        name = g_dir_read_name(dir);
    return name != NULL;
}

/*
 * Returns whether the tileset states the image's true size. Tiled records that when it loads an
 * image, so a match shows that the map's author had this image.
 */
static bool states_size_of(const QpXmlNode *image, const QpRgbaImage *pixels, QpProblems *problems)
{
    return qp_xml_node_number(image, "width", 0, 0, G_MAXINT, problems) == pixels->width &&
           qp_xml_node_number(image, "height", 0, 0, G_MAXINT, problems) == pixels->height;
}

/*
 * Returns whether the picture is in the nearest folder that has both the map and its tileset below
 * it.
 */
static bool is_in_common_folder(const char *folder, const char *tileset, const char *path)
{
    g_autofree char *parent = g_path_get_dirname(folder);

    if (qp_file_is_inside(tileset, folder))
        return qp_file_is_inside(path, folder);
    return !g_str_equal(parent, folder) && is_in_common_folder(parent, tileset, path);
}

static bool lies_beside_a_tileset(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return qp_file_is_inside(path, folder) && qp_tmx_folder_has(folder, ".tsx");
}

bool qp_tmx_may_use_picture(const char *map, const QpXmlNode *image, const char *path,
                            const QpRgbaImage *pixels, QpProblems *problems, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(map, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    if (qp_file_is_inside(path, folder))
        return true;

    if (!states_size_of(image, pixels, problems) && !lies_beside_a_tileset(path) &&
        !(image->file != NULL && is_in_common_folder(folder, image->file, path)))
        return qp_refuse(
            error, _("it is outside the map's folder, and is not of the size that the tileset "
                     "states; if it is the right picture, save the tileset in Tiled again"));

    qp_xml_node_report(image, problems, &qp_outside_art_check,
                       _("art is copied from \"%s\", which is outside the map's folder"),
                       qp_xml_node_get(image, "source"));
    return true;
}
