#include "analysis/check-assets.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "formats/asset-file.h"
#include "formats/gltf/cache.h"
#include "model/assets.h"
#include "model/clip-names.h"
#include "model/held-item.h"
#include "model/index.h"
#include "model/shipped-models.h"
#include "model/theme.h"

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

static void check_clip_names(const QpGltf *gltf, const QpRecord *names, QpProblems *problems)
{
    const GArray *clips = gltf->model->clips;
    g_autofree const char **known = g_new0(const char *, clips->len + 1);

    for (guint i = 0; i < clips->len; i++)
        known[i] = g_array_index(clips, QpModelClip, i).name;
    for (const QpField *field = names->type->fields; field->name != NULL; field++) {
        const char *name = qp_record_string(names, field);
        if (name == NULL || qp_gltf_find_clip(gltf, name) >= 0)
            continue;

        g_autofree char *message =
            qp_text_suggest(g_strdup_printf(_("the model has no clip \"%s\""), name), known, name);
        qp_problems_add_for(problems, &qp_not_in_model_check, names, "%s", message);
    }
}

static void check_held_item(const QpGltf *gltf, const QpHeldItem *held, QpProblems *problems)
{
    if (qp_gltf_find_item(gltf, held->slot, NULL) < 0)
        qp_problems_add_for(problems, &qp_not_in_model_check, &held->record,
                            _("the model has no slot \"%s\""), held->slot);
    else if (qp_gltf_find_item(gltf, held->slot, held->item) < 0)
        qp_problems_add_for(problems, &qp_not_in_model_check, &held->record,
                            _("the model has no item \"%s\" in the slot \"%s\""), held->item,
                            held->slot);
}

/* Reports the clips and items that a card chooses but its model does not have. */
static void check_choices(const QpIndex *index, const QpRecord *record, QpProblems *problems)
{
    g_autoptr(QpGltf) gltf = qp_gltf_load_for(index, record);

    for (guint i = 0; gltf != NULL && i < qp_record_n_children(record); i++) {
        const QpRecord *child = record->children->pdata[i];
        if (qp_as_clip_names(child) != NULL)
            check_clip_names(gltf, child, problems);
        else if (qp_as_held_item(child) != NULL)
            check_held_item(gltf, qp_as_held_item(child), problems);
    }
}

static void check_audio_names(const QpTheme *theme, QpProblems *problems)
{
    for (const QpField *field = qp_theme_type.fields; field->name != NULL; field++) {
        const char *name =
            qp_field_is_asset(field) ? qp_record_string(&theme->record, field) : NULL;
        if (name == NULL || qp_audio_is_file(name) ||
            g_strv_contains(qp_theme_audio_names(field), name))
            continue;

        g_autofree char *excerpt = qp_text_excerpt(name);
        g_autofree char *cause = qp_text_suggest(
            g_strdup(_("nothing that is shipped has this name, and a file needs its extension")),
            qp_theme_audio_names(field), name);
        report((QpAssetReference){&theme->record, field, excerpt}, cause, problems);
    }
}

static void check_shipped_name(const QpRecord *record, const char *name, QpProblems *problems)
{
    if (name == NULL || qp_model_name_is_file(name) || qp_is_shipped_model(name))
        return;

    g_autofree const char **known = qp_shipped_model_names();
    g_autofree char *excerpt = qp_text_excerpt(name);
    g_autofree char *message = qp_text_suggest(
        g_strdup_printf(_("no shipped model is called \"%s\""), excerpt), known, name);
    qp_problems_add_for(problems, &qp_bad_model_check, record, "%s", message);
}

static void check_shipped_names(const QpRecord *record, QpProblems *problems)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (field->asset == QP_ASSET_MODEL)
            check_shipped_name(record, qp_record_string(record, field), problems);
    }
    for (guint i = 0; i < qp_record_n_children(record); i++)
        check_shipped_names(record->children->pdata[i], problems);
}

void qp_check_assets(const QpLevel *level, QpProblems *problems)
{
    g_autoptr(GArray) assets = qp_level_list_assets(level, QP_ASSETS_WITH_LIBRARIES);
    g_autoptr(QpIndex) index = assets->len > 0 ? qp_index_new(level) : NULL;
    const QpSection sections[] = {QP_SECTION_DEFINITIONS, QP_SECTION_INCLUDED, QP_SECTION_SCENARIO};

    for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) {
        for (guint position = 0; position < qp_level_count(level, sections[i]); position++)
            check_shipped_names(qp_level_get(level, sections[i], position), problems);
    }
    for (guint i = 0; i < assets->len; i++) {
        QpAssetReference asset = g_array_index(assets, QpAssetReference, i);
        g_autoptr(GError) error = NULL;
        if (!check_file(index, asset, &error))
            report(asset, error->message, problems);
        else if (asset.field->asset == QP_ASSET_MODEL)
            check_choices(index, asset.record, problems);
    }
    if (qp_theme_in(qp_level_attributes(level)) != NULL)
        check_audio_names(qp_theme_in(qp_level_attributes(level)), problems);
}
