/* Chooses a name in the pack for each file of a campaign or a level, and writes the pack. */
#include "formats/pack.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/asset-file.h"
#include "formats/campaign-assets.h"
#include "formats/campaign-file.h"
#include "formats/designer-notes.h"
#include "formats/level-file.h"
#include "formats/zip.h"
#include "model/assets.h"
#include "model/rewrite-references.h"

#include <string.h>

#define OUTSIDE_FOLDER "outside/"
#define MISSING_FOLDER "missing/"

/*
 * Replaces backslashes and colons, which have special meanings on other systems, and control
 * characters, which libzip refuses.
 */
static char *make_portable(char *name)
{
    for (char *at = name; *at != '\0'; at++) {
        if (*at == '\\' || *at == ':' || g_ascii_iscntrl(*at))
            *at = '-';
    }
    return name;
}

char *qp_pack_main_file_name(const QpCollection *source)
{
    g_autofree char *base = g_path_get_basename(qp_collection_path(source));
    g_autofree char *valid = g_utf8_make_valid(base, -1);

    return qp_collection_kind(source) == QP_COLLECTION_CAMPAIGN
               ? g_strdup(QP_CAMPAIGN_FILE)
               : make_portable(qp_vfs_normalize_path(valid));
}

static char *choose_name(const char *folder, const char *path, GHashTable *taken)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *relative = qp_file_relative_path(folder, absolute);
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *inside = qp_vfs_normalize_path(relative);
    g_autofree char *outside = g_strconcat(OUTSIDE_FOLDER, base, NULL);
    char *name = make_portable(qp_vfs_normalize_path(inside != NULL ? inside : outside));

    for (int number = 2; g_hash_table_contains(taken, name); number++) {
        g_autofree char *numbered = g_strdup_printf(OUTSIDE_FOLDER "%d/%s", number, base);
        g_free(name);
        name = make_portable(qp_vfs_normalize_path(numbered));
    }
    return name;
}

static void choose_names(const QpCampaignAssets *files, const QpCollection *source)
{
    g_autofree char *parent = g_path_get_dirname(qp_collection_path(source));
    g_autofree char *folder = g_canonicalize_filename(parent, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < files->list->len; i++) {
        QpCampaignAsset *file = files->list->pdata[i];
        if (file->kind != QP_ASSET_NONE &&
            (file->contents == NULL ||
             qp_asset_extension(file->kind, file->contents, NULL) == NULL))
            continue;
        file->new_name =
            i == 0 ? qp_pack_main_file_name(source) : choose_name(folder, file->path, taken);
        g_hash_table_add(taken, file->new_name);
    }
}

static bool refuse_file(const char *path, const char *cause, GError **error)
{
    g_autofree char *shown = qp_text_printable(path);
    return qp_refuse(error, "%s: %s", shown, cause);
}

/*
 * Shortens a path that leads out of the pack to the file's name. Such a path is that of an asset
 * which could not be packed, and would show the designer's folders.
 */
static char *hide_private_path(const QpRecord *record, const QpField *field, gconstpointer asset)
{
    const QpCampaignAsset *file = asset;
    const char *written = qp_record_href(record, field);
    if (written == NULL)
        return NULL;

    g_autofree char *target = qp_file_resolve(file->new_name, written);
    g_autofree char *inside = g_path_is_absolute(written) ? NULL : qp_vfs_normalize_path(target);
    g_autofree char *on_disk = qp_file_resolve(file->path, written);

    /* No name in a pack has a backslash or a colon, so those are of a Windows path or a URL. */
    if (inside != NULL && strpbrk(written, "\\:") == NULL &&
        (*written != '~' || qp_file_exists(on_disk)))
        return NULL;

    g_autofree char *with_slashes = g_strdelimit(g_strdup(written), "\\:", '/');
    g_autofree char *base = g_path_get_basename(with_slashes);
    return g_strconcat(MISSING_FOLDER, base, NULL);
}

static bool add_entry(const QpCampaignAssets *files, const QpCampaignAsset *file,
                      QpPackOptions options, GHashTable *entries, GError **error)
{
    if (file->is_outside && !options.includes_outside)
        return refuse_file(file->path, _("it is outside the game's folder"), error);
    if (file->new_name == NULL)
        return true;
    if (file->kind != QP_ASSET_NONE)
        return g_hash_table_insert(entries, g_strdup(file->new_name),
                                   qp_campaign_assets_relocate_side_files(files, file));
    if (file->level == NULL)
        return refuse_file(file->path,
                           file->error != NULL ? file->error->message : _("it has errors"), error);

    g_autoptr(QpLevel) level = qp_campaign_assets_relocate(files, file);
    qp_level_rewrite_strings(level, hide_private_path, file);
    qp_level_remove_schema_paths(level);
    if (!options.has_solutions) {
        qp_level_empty(level, QP_SECTION_SOLUTIONS);
        qp_level_remove_notes(level);
    }
    return g_hash_table_insert(entries, g_strdup(file->new_name), qp_level_write(level));
}

GStrv qp_pack_list_outside_files(const QpCollection *source)
{
    if (qp_collection_kind(source) == QP_COLLECTION_SOKOBAN)
        return g_new0(char *, 1);

    g_autoptr(QpCampaignAssets) files = qp_campaign_assets_find(qp_collection_path(source));
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    for (guint i = 0; i < files->list->len; i++) {
        const QpCampaignAsset *file = files->list->pdata[i];
        g_autofree char *real = file->is_outside ? qp_file_identity(file->path) : NULL;
        if (real != NULL)
            g_strv_builder_add(paths, real);
    }
    return g_strv_builder_end(paths);
}

GBytes *qp_pack_write(const QpCollection *source, QpPackOptions options, GError **error)
{
    g_autoptr(QpCampaignAssets) files =
        options.trims_models ? qp_campaign_assets_find_for_play(qp_collection_path(source))
                             : qp_campaign_assets_find(qp_collection_path(source));
    g_autoptr(GHashTable) entries = qp_zip_table_new();

    choose_names(files, source);
    for (guint i = 0; i < files->list->len; i++) {
        if (!add_entry(files, files->list->pdata[i], options, entries, error))
            return NULL;
    }
    return qp_zip_write(entries, error);
}
