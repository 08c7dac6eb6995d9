#include "analysis/check-assets.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "formats/asset-file.h"
#include "model/assets.h"
#include "model/index.h"

static bool check_file(const QpIndex *index, QpAssetReference asset, GError **error)
{
    g_autofree char *path = qp_index_locate(index, asset.record, asset.href);

    if (g_path_is_absolute(asset.href))
        return qp_refuse(error, _("the path must be relative to this file"));
    if (path == NULL || !qp_file_exists(path))
        return qp_refuse(error, _("there is no such file"));
    return qp_asset_check(asset.field->asset, path, error);
}

static void report(QpAssetReference asset, const char *cause, QpProblems *problems)
{
    const QpRecord *record = asset.record;
    const char *name = qp_record_id(record) != NULL ? qp_record_id(record) : record->type->element;

    if (asset.field->asset == QP_ASSET_MODEL)
        qp_problems_add_for(problems, &qp_bad_model_check, record,
                            _("\"%s\" cannot show the model \"%s\": %s"), name, asset.href, cause);
    else if (asset.field->asset == QP_ASSET_AUDIO)
        qp_problems_add_for(problems, &qp_missing_sound_check, record,
                            _("\"%s\" cannot play \"%s\": %s"), name, asset.href, cause);
    else
        qp_problems_add_for(problems, &qp_missing_art_check, record,
                            _("\"%s\" cannot show the art \"%s\": %s"), name, asset.href, cause);
}

void qp_check_assets(const QpLevel *level, QpProblems *problems)
{
    g_autoptr(GArray) assets = qp_level_list_assets(level, QP_ASSETS_WITH_LIBRARIES);
    g_autoptr(QpIndex) index = assets->len > 0 ? qp_index_new(level) : NULL;

    for (guint i = 0; i < assets->len; i++) {
        QpAssetReference asset = g_array_index(assets, QpAssetReference, i);
        g_autoptr(GError) error = NULL;
        if (!check_file(index, asset, &error))
            report(asset, error->message, problems);
    }
}
