#include "formats/campaign-assets.h"

#include "base/file.h"
#include "formats/campaign-file.h"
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
static char *identify(const char *path, bool is_art)
{
    g_autofree char *identity = qp_file_identity(path);
    return g_strconcat(is_art ? "art " : "xml ", identity != NULL ? identity : path, NULL);
}

static void add_file(QpCampaignAssets *self, const char *path, bool is_art)
{
    g_autofree char *identity = identify(path, is_art);
    if (g_hash_table_contains(self->by_identity, identity))
        return;

    QpCampaignAsset *file = g_memdup2(&(QpCampaignAsset){g_strdup(path), is_art}, sizeof *file);
    g_ptr_array_add(self->list, file);
    g_hash_table_insert(self->by_identity, g_steal_pointer(&identity), file);
}

/* Returns the path that a field leads to, or NULL if it holds no relative path. */
static char *target_of(const QpRecord *record, const QpField *field, const Visit *visit)
{
    const char *written = qp_record_string(record, field);

    return field->kind == QP_FIELD_PATH && !g_path_is_absolute(written)
               ? qp_file_resolve(visit->source->path, written)
               : NULL;
}

static char *add_target(const QpRecord *record, const QpField *field, gconstpointer data)
{
    const Visit *visit = data;
    g_autofree char *path = target_of(record, field, visit);

    if (path != NULL)
        add_file(visit->files, path, qp_field_is_art(field));
    return NULL;
}

static void read_file(QpCampaignAssets *self, QpCampaignAsset *file)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();

    if (qp_file_check_reference("", file->path, &file->error))
        file->contents = qp_file_read(file->path, &file->error);
    if (file->contents != NULL && !file->is_art)
        file->level = qp_level_or_campaign_read(file->contents, ignored);
    if (file->level != NULL)
        qp_level_rewrite_strings(file->level, add_target, &(Visit){self, file});
}

QpCampaignAssets *qp_campaign_assets_find(const char *campaign)
{
    QpCampaignAssets *self = g_new(QpCampaignAssets, 1);
    g_autofree char *folder = g_path_get_dirname(campaign);

    *self = (QpCampaignAssets){g_ptr_array_new_with_free_func(free_file),
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    add_file(self, campaign, false);
    for (guint i = 0; i < self->list->len; i++) {
        QpCampaignAsset *file = self->list->pdata[i];
        read_file(self, file);
        file->is_outside = file->contents != NULL && !qp_file_is_inside(file->path, folder);
    }
    return self;
}

void qp_campaign_assets_free(QpCampaignAssets *self)
{
    g_ptr_array_unref(self->list);
    g_hash_table_unref(self->by_identity);
    g_free(self);
}

bool qp_campaign_assets_has(const QpCampaignAssets *self, const char *path)
{
    g_autofree char *identity = identify(path, false);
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

static char *relocate_path(const QpRecord *record, const QpField *field, gconstpointer data)
{
    const Visit *visit = data;
    g_autofree char *path = target_of(record, field, visit);
    g_autofree char *identity = path != NULL ? identify(path, qp_field_is_art(field)) : NULL;
    const QpCampaignAsset *target =
        path != NULL ? g_hash_table_lookup(visit->files->by_identity, identity) : NULL;
    if (target == NULL || target->new_name == NULL)
        return NULL;

    g_autofree char *source = g_strconcat("/", visit->source->new_name, NULL);
    g_autofree char *from = g_path_get_dirname(source);
    g_autofree char *to = g_strconcat("/", target->new_name, NULL);
    g_autofree char *relative = qp_file_relative_path(from, to);
    return g_str_equal(relative, qp_record_string(record, field)) ? NULL
                                                                  : g_steal_pointer(&relative);
}

QpLevel *qp_campaign_assets_relocate(const QpCampaignAssets *self, const QpCampaignAsset *file)
{
    QpLevel *level = qp_level_copy(file->level);

    qp_level_rewrite_strings(level, relocate_path, &(Visit){(QpCampaignAssets *)self, file});
    return level;
}
