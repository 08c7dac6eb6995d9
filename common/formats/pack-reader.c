#include "formats/pack.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "formats/game-file.h"
#include "formats/xml-stream.h"
#include "formats/zip.h"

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
