#include "formats/campaign-assets.h"

#include "base/file.h"
#include "formats/asset-file.h"
#include "formats/campaign-file.h"
#include "formats/gltf/trim.h"
#include "formats/model-uses.h"
#include "model/assets.h"
#include "model/rewrite-references.h"

typedef struct {
    QpCampaignAssets *files;
    const QpCampaignAsset *source; /* whose paths are being followed */
} Visit;

static void free_file(gpointer data)
{
    QpCampaignAsset *file = data;

    g_free(file->path);
    g_clear_pointer(&file->contents, g_bytes_unref);
    g_clear_error(&file->error);
    g_clear_pointer(&file->level, qp_level_free);
    g_free(file->new_name);
    g_free(file);
}

/* Returns a key for a file. A level that is also used as art has a different key in each role. */
static char *identify(const char *path, QpAssetKind kind)
{
    g_autofree char *identity = qp_file_identity(path);
    return g_strdup_printf("%d %s", kind, identity != NULL ? identity : path);
}

static void add_file(QpCampaignAssets *self, const char *path, QpAssetKind kind)
{
    g_autofree char *identity = identify(path, kind);
    if (g_hash_table_contains(self->by_identity, identity))
        return;

    QpCampaignAsset *file = g_memdup2(&(QpCampaignAsset){g_strdup(path), kind}, sizeof *file);
    g_ptr_array_add(self->list, file);
    g_hash_table_insert(self->by_identity, g_steal_pointer(&identity), file);
}

static char *add_target(QpAssetKind kind, const char *href, gpointer data)
{
    const Visit *visit = data;
    g_autofree char *path = qp_file_resolve(visit->source->path, href);

    add_file(visit->files, path, kind);
    return NULL;
}

static bool holds_relative_path(const QpRecord *record, const QpField *field)
{
    const char *href = qp_record_href(record, field);
    return href != NULL && !g_path_is_absolute(href);
}

static char *add_field_target(const QpRecord *record, const QpField *field, gconstpointer visit)
{
    return holds_relative_path(record, field)
               ? add_target(field->asset, qp_record_string(record, field), (gpointer)visit)
               : NULL;
}

/*
 * Trimming moves a model's buffers into it. It is therefore not done if a side file is outside the
 * campaign's folder, which would get past the check for such files.
 */
static void trim_model(QpCampaignAsset *file, const char *folder, const QpModelUses *uses)
{
    g_auto(GStrv) paths = qp_asset_list_files(file->kind, file->path);

    for (char **path = paths; *path != NULL; path++) {
        if (qp_file_exists(*path) && !qp_file_is_inside(*path, folder))
            return;
    }

    g_autoptr(GBytes) whole = file->contents;
    file->contents = qp_gltf_trim(whole, file->path, uses->clips);
}

/* `uses` is NULL to keep every model whole. */
static void read_file(QpCampaignAssets *self, QpCampaignAsset *file, const char *folder,
                      const QpModelUses *uses)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();

    if (qp_file_check_reference("", file->path, &file->error))
        file->contents = qp_file_read(file->path, &file->error);
    if (file->contents == NULL)
        return;

    file->is_outside = !qp_file_is_inside(file->path, folder);
    if (file->kind == QP_ASSET_MODEL && uses != NULL)
        trim_model(file, folder, uses);
    if (file->kind == QP_ASSET_NONE)
        file->level = qp_level_or_campaign_read(file->contents, ignored);
    else
        g_bytes_unref(qp_asset_rewrite_side_files(file->kind, file->contents, add_target,
                                                  &(Visit){self, file}));
    if (file->level != NULL && uses != NULL)
        qp_model_uses_remove_unused(uses, file->level);
    if (file->level != NULL)
        qp_level_rewrite_strings(file->level, add_field_target, &(Visit){self, file});
}

static QpCampaignAssets *find_files(const char *campaign, const QpModelUses *uses)
{
    QpCampaignAssets *self = g_new(QpCampaignAssets, 1);
    g_autofree char *folder = g_path_get_dirname(campaign);

    *self = (QpCampaignAssets){g_ptr_array_new_with_free_func(free_file),
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    add_file(self, campaign, QP_ASSET_NONE);
    for (guint i = 0; i < self->list->len; i++)
        read_file(self, self->list->pdata[i], folder, uses);
    return self;
}

QpCampaignAssets *qp_campaign_assets_find(const char *campaign)
{
    return find_files(campaign, NULL);
}

QpCampaignAssets *qp_campaign_assets_find_for_play(const char *campaign)
{
    QpCampaignAssets *all = find_files(campaign, NULL);
    g_auto(QpModelUses) uses = qp_model_uses_new();
    bool has_models = false;

    for (guint i = 0; i < all->list->len; i++) {
        QpCampaignAsset *file = all->list->pdata[i];
        has_models |= file->kind == QP_ASSET_MODEL;
        if (file->level != NULL)
            qp_model_uses_add(&uses, file->level);
    }
    if (!has_models)
        return all;
    qp_campaign_assets_free(all);
    return find_files(campaign, &uses);
}

void qp_campaign_assets_free(QpCampaignAssets *self)
{
    g_ptr_array_unref(self->list);
    g_hash_table_unref(self->by_identity);
    g_free(self);
}

bool qp_campaign_assets_has(const QpCampaignAssets *self, const char *path)
{
    g_autofree char *identity = identify(path, QP_ASSET_NONE);
    return g_hash_table_contains(self->by_identity, identity);
}

void qp_campaign_assets_protect(const QpCollection *source, QpOutput *output)
{
    if (qp_collection_kind(source) != QP_COLLECTION_CAMPAIGN)
        return;

    g_autoptr(QpCampaignAssets) files = qp_campaign_assets_find(qp_collection_path(source));
    for (guint i = 0; i < files->list->len; i++)
        qp_output_protect(output, ((const QpCampaignAsset *)files->list->pdata[i])->path);
}

static char *relocate(QpAssetKind kind, const char *href, gpointer data)
{
    const Visit *visit = data;
    g_autofree char *path = qp_file_resolve(visit->source->path, href);
    g_autofree char *identity = identify(path, kind);
    const QpCampaignAsset *target = g_hash_table_lookup(visit->files->by_identity, identity);
    if (target == NULL || target->new_name == NULL)
        return NULL;

    g_autofree char *source = g_strconcat("/", visit->source->new_name, NULL);
    g_autofree char *from = g_path_get_dirname(source);
    g_autofree char *to = g_strconcat("/", target->new_name, NULL);
    g_autofree char *relative = qp_file_relative_path(from, to);
    return g_str_equal(relative, href) ? NULL : g_steal_pointer(&relative);
}

static char *relocate_path(const QpRecord *record, const QpField *field, gconstpointer visit)
{
    return holds_relative_path(record, field)
               ? relocate(field->asset, qp_record_string(record, field), (gpointer)visit)
               : NULL;
}

QpLevel *qp_campaign_assets_relocate(const QpCampaignAssets *self, const QpCampaignAsset *file)
{
    QpLevel *level = qp_level_copy(file->level);

    qp_level_rewrite_strings(level, relocate_path, &(Visit){(QpCampaignAssets *)self, file});
    return level;
}

GBytes *qp_campaign_assets_relocate_side_files(const QpCampaignAssets *self,
                                               const QpCampaignAsset *file)
{
    return qp_asset_rewrite_side_files(file->kind, file->contents, relocate,
                                       &(Visit){(QpCampaignAssets *)self, file});
}
