#include "document/translatable-text.h"

/*
 * Returns the text that players see for a field, or NULL. A missing name is shown as the id, and
 * players never see the name of a level event or of a hidden zone.
 */
static const char *original_of(const QpRecord *record, const QpField *field)
{
    if (qp_as_level_event(record) != NULL ||
        (qp_as_zone(record) != NULL && qp_as_zone(record)->hidden))
        return NULL;

    const char *text = qp_record_string(record, field);
    bool goes_by_id = g_str_equal(field->name, "name") && qp_as_objective(record) == NULL;
    return text == NULL && goes_by_id ? qp_record_id(record) : text;
}

static void gather(GArray *texts, const QpRecord *record, QpRecordPath path)
{
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (qp_field_is_translatable(field) && original_of(record, field) != NULL)
            g_array_append_val(texts, ((QpTranslatable){path, field}));
    }
    for (guint i = 0; i < qp_record_n_children(record); i++)
        gather(texts, record->children->pdata[i], qp_record_path_child(path, i));
}

GArray *qp_translatables_list(const QpLevel *level)
{
    static const QpSection sections[] = {QP_SECTION_SIDES, QP_SECTION_SCENARIO,
                                         QP_SECTION_DEFINITIONS};
    GArray *texts = g_array_new(FALSE, FALSE, sizeof(QpTranslatable));

    gather(texts, &qp_level_attributes(level)->record, QP_ATTRIBUTES_PATH);
    for (gsize s = 0; s < G_N_ELEMENTS(sections); s++) {
        for (guint i = 0; i < qp_level_count(level, sections[s]); i++)
            gather(texts, qp_level_get(level, sections[s], i), (QpRecordPath){sections[s], 1, {i}});
    }
    return texts;
}

const char *qp_translatable_original(const QpTranslatable *self, const QpLevel *level)
{
    return original_of(qp_record_path_get(level, &self->path), self->field);
}

const char *qp_translatable_translation(const QpTranslatable *self, const QpLevel *level,
                                        const char *language)
{
    return qp_record_translation(qp_record_path_get(level, &self->path), self->field->name,
                                 language);
}

bool qp_translatable_translate(const QpTranslatable *self, QpLevel *level, const char *language,
                               const char *text, GError **error)
{
    if (g_strcmp0(text, qp_translatable_translation(self, level, language)) == 0)
        return true;

    g_autoptr(QpRecord) copy = qp_record_copy(qp_record_path_get(level, &self->path));
    if (!qp_record_translate(copy, self->field->name, language, text, error))
        return false;
    qp_record_path_put(level, self->path, g_steal_pointer(&copy));
    return true;
}

static gboolean is_same_language(gconstpointer language, gconstpointer other)
{
    return qp_language_equal(language, other);
}

GPtrArray *qp_translatables_languages(const GArray *texts, const QpLevel *level)
{
    GPtrArray *languages = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < texts->len; i++) {
        const QpRecord *record =
            qp_record_path_get(level, &g_array_index(texts, QpTranslatable, i).path);
        for (guint t = 0; t < qp_record_n_translations(record); t++) {
            const char *language = qp_as_translation(record->translations->pdata[t])->language;
            if (!g_ptr_array_find_with_equal_func(languages, language, is_same_language, NULL))
                g_ptr_array_add(languages, g_strdup(language));
        }
    }
    return languages;
}
