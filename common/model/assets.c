#include "model/assets.h"

bool qp_field_text_is_path(const QpField *field, const char *text)
{
    bool has_shipped_names = field->asset == QP_ASSET_MODEL || field->asset == QP_ASSET_AUDIO;

    return field->kind == QP_FIELD_PATH && text != NULL &&
           (!has_shipped_names || qp_model_name_is_file(text));
}

char *qp_field_text_for_path(const QpField *field, const char *path)
{
    return g_strconcat(qp_field_text_is_path(field, path) ? "" : "./", path, NULL);
}

const char *qp_record_href(const QpRecord *record, const QpField *field)
{
    const char *text = field->kind == QP_FIELD_PATH ? qp_record_string(record, field) : NULL;
    return qp_field_text_is_path(field, text) ? text : NULL;
}

void qp_record_list_assets(const QpRecord *record, GArray *references)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (qp_field_is_asset(field) && qp_record_href(record, field) != NULL) {
            QpAssetReference reference = {record, field, qp_record_string(record, field)};
            g_array_append_val(references, reference);
        }
    }
    for (guint i = 0; i < qp_record_n_children(record); i++)
        qp_record_list_assets(record->children->pdata[i], references);
}

static void list_section(const QpLevel *level, QpSection section, GArray *references)
{
    for (guint i = 0; i < qp_level_count(level, section); i++)
        qp_record_list_assets(qp_level_get(level, section, i), references);
}

/* Pieces and rows are not searched, since there may be very many and none names a file. */
GArray *qp_level_list_assets(const QpLevel *level, QpAssetScope scope)
{
    GArray *references = g_array_new(FALSE, FALSE, sizeof(QpAssetReference));

    qp_record_list_assets(&qp_level_attributes(level)->record, references);
    list_section(level, QP_SECTION_DEFINITIONS, references);
    list_section(level, QP_SECTION_SIDES, references);
    list_section(level, QP_SECTION_SCENARIO, references);
    if (scope == QP_ASSETS_WITH_LIBRARIES)
        list_section(level, QP_SECTION_INCLUDED, references);
    return references;
}
