#include "formats/pack.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "formats/game-file.h"
#include "formats/xml-stream.h"
#include "formats/zip.h"

#include <errno.h>

static GHashTable *read_pack(const char *path, GError **error)
{
    g_autoptr(GHashTable) files = qp_zip_read(path, error);
    GBytes *game = files != NULL ? g_hash_table_lookup(files, QP_GAME_FILE) : NULL;
    g_autofree char *root = game != NULL ? qp_xml_root_name(game) : NULL;

    if (g_strcmp0(root, qp_game_type.element) == 0)
        return g_steal_pointer(&files);
    if (game != NULL)
        qp_refuse(error, _("the %s in this pack is not a game"), QP_GAME_FILE);
    else if (files != NULL)
        qp_refuse(error, _("this zip has no %s at its top, so it is not a pack"), QP_GAME_FILE);
    return NULL;
}

QpMount *qp_pack_mount(const char *path, GError **error)
{
    qp_file_note_read(path);
    GHashTable *files = read_pack(path, error);
    return files != NULL ? qp_mount_new(path, files) : NULL;
}

bool qp_file_is_pack(const char *path)
{
    g_autoptr(GHashTable) files = read_pack(path, NULL);
    return files != NULL;
}

static bool write_below(const char *folder, const char *name, GBytes *contents, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);

    if (g_mkdir_with_parents(parent, 0777) != 0)
        return qp_refuse(error, "%s", g_strerror(errno));
    return qp_file_replace(path, contents, error);
}

/* In an empty folder there is nothing to overwrite, and no link to follow out of it. */
bool qp_pack_unpack(const char *path, const char *folder, GError **error)
{
    g_autoptr(GDir) old = g_dir_open(folder, 0, NULL);
    if (old != NULL ? g_dir_read_name(old) != NULL : g_file_test(folder, G_FILE_TEST_EXISTS))
        return qp_refuse(error, _("a pack is unpacked only into a new or an empty folder"));

    g_autoptr(GHashTable) files = read_pack(path, error);
    g_autoptr(GList) names = files != NULL ? g_hash_table_get_keys(files) : NULL;
    for (const GList *name = names; name != NULL; name = name->next) {
        if (!write_below(folder, name->data, g_hash_table_lookup(files, name->data), error))
            return false;
    }
    return files != NULL;
}
