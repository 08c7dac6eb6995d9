/* Unpacks a pack into a folder. The pack is untrusted, so its file names are made safe. */
#include "formats/pack.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/asset-file.h"
#include "formats/campaign-assets.h"
#include "formats/campaign-file.h"
#include "formats/level-file.h"

#include <string.h>

/*
 * Returns the extension to append to a name, or "" if it has the right one, so that no program
 * takes the file for a script or a setting. Returns NULL for an asset that is not of its kind by
 * name or by contents.
 */
static char *missing_ending(const QpCampaignAsset *file, const char *name)
{
    const char *dot = strrchr(name, '.');
    const char *ending = dot != NULL ? dot : "";

    if (file->kind == QP_ASSET_NONE)
        return g_strdup(g_ascii_strcasecmp(ending, ".xml") == 0 ? "" : ".xml");
    if (qp_text_find_keyword(qp_asset_endings(file->kind), ending) >= 0)
        return g_strdup("");

    const char *kind = qp_asset_extension(file->kind, file->contents, NULL);
    return kind != NULL ? g_strconcat(".", kind, NULL) : NULL;
}

/*
 * Replaces each control character with "_", and likewise a dot that would hide a file or a folder.
 */
static char *make_visible(const char *name)
{
    GString *visible = g_string_new(NULL);

    for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool hides = character == '.' && (at == name || at[-1] == '/');
        g_string_append_unichar(visible, hides || !g_unichar_isprint(character) ? '_' : character);
    }
    return g_string_free(visible, FALSE);
}

/* `taken` has the names in lower case, since some file systems ignore case. */
static char *choose_name(const QpCampaignAsset *file, const char *pack, GHashTable *taken)
{
    g_autofree char *entry = qp_vfs_normalize_path(file->path + strlen(pack));
    g_autofree char *visible = make_visible(entry);
    g_autofree char *ending = missing_ending(file, visible);

    for (int number = 1; ending != NULL; number++) {
        g_autofree char *name = number == 1 ? g_strconcat(visible, ending, NULL)
                                            : g_strdup_printf("%d/%s%s", number, visible, ending);
        if (g_hash_table_add(taken, g_utf8_casefold(name, -1)))
            return g_steal_pointer(&name);
    }
    return NULL;
}

/* Returns a file's original bytes, unless it refers to a file that has been renamed. */
static GBytes *contents_to_write(const QpCampaignAssets *files, const QpCampaignAsset *file)
{
    if (file->kind != QP_ASSET_NONE)
        return qp_campaign_assets_relocate_side_files(files, file);

    g_autoptr(QpLevel) level =
        file->level != NULL ? qp_campaign_assets_relocate(files, file) : NULL;

    return level == NULL || qp_level_same(level, file->level) ? g_bytes_ref(file->contents)
                                                              : qp_level_write(level);
}

/*
 * Refuses a pack that lists a level outside itself. Once unpacked, that entry would refer to one of
 * the user's own files, which commands might then change.
 */
static bool check_levels_are_inside(const QpLevel *list, GError **error)
{
    const QpRecord *campaign = list != NULL ? &qp_level_attributes(list)->record : NULL;

    for (guint i = 0; campaign != NULL && i < qp_campaign_n_entries((const QpCampaign *)campaign);
         i++) {
        const char *href = ((const QpCampaignEntry *)campaign->children->pdata[i])->href;
        g_autofree char *name = qp_vfs_normalize_path(href);
        g_autofree char *shown = qp_text_excerpt(href);
        if (name == NULL)
            return qp_refuse(error, _("the pack lists the level \"%s\", which is outside it"),
                             shown);
    }
    return true;
}

static bool add_files(QpOutput *output, const char *pack, const char *folder, GError **error)
{
    g_autofree char *campaign = g_strconcat(pack, "/" QP_CAMPAIGN_FILE, NULL);
    g_autoptr(QpCampaignAssets) files = qp_campaign_assets_find(campaign);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    if (!check_levels_are_inside(((const QpCampaignAsset *)files->list->pdata[0])->level, error))
        return false;
    for (guint i = 0; i < files->list->len; i++) {
        QpCampaignAsset *file = files->list->pdata[i];
        if (file->contents != NULL)
            file->new_name = choose_name(file, pack, taken);
    }
    for (guint i = 0; i < files->list->len; i++) {
        const QpCampaignAsset *file = files->list->pdata[i];
        if (file->new_name == NULL)
            continue;
        g_autofree char *path = g_build_filename(folder, file->new_name, NULL);
        g_autoptr(GBytes) contents = contents_to_write(files, file);
        qp_output_add_side_file(output, path, contents);
    }
    return true;
}

/*
 * The folder must be empty, so that it has nothing to overwrite and no link that leads elsewhere.
 */
bool qp_pack_unpack(const char *path, const char *folder, GError **error)
{
    g_autoptr(GDir) old = g_dir_open(folder, 0, NULL);
    if (old != NULL ? g_dir_read_name(old) != NULL : g_file_test(folder, G_FILE_TEST_EXISTS))
        return qp_refuse(error, _("a pack is unpacked only into a new or an empty folder"));

    g_autofree char *pack = g_canonicalize_filename(path, NULL);
    g_autoptr(QpVfsMount) mount = qp_pack_mount(pack, error);
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_UNAVAILABLE);
    return mount != NULL && add_files(output, pack, folder, error) &&
           qp_output_write_prefixing_error(output, error);
}
