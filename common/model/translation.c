#include "model/translation.h"

#include "base/error.h"
#include "base/i18n.h"
#include "model/fields.h"

static const QpField translation_fields[] = {
    {FIELD(QpTranslation, language, WORD), .required = true},
    {FIELD(QpTranslation, title, TEXT)},
    {FIELD(QpTranslation, name, TEXT)},
    {FIELD_AS("text", QpTranslation, words, PROSE)},
    {FIELD(QpTranslation, briefing, PROSE)},
    {FIELD(QpTranslation, ending, PROSE)},
    {FIELD(QpTranslation, credits, PROSE)},
    {NULL},
};
const QpRecordType qp_translation_type = {"translation", sizeof(QpTranslation), translation_fields};

bool qp_field_is_wording(const QpField *field)
{
    return !field->required && qp_record_type_find_field(&qp_translation_type, field->name) != NULL;
}

bool qp_record_type_has_wording(const QpRecordType *type)
{
    const QpField *field = type->fields;

    while (field->name != NULL && !qp_field_is_wording(field))
        field++;
    return field->name != NULL && type != &qp_translation_type;
}

bool qp_language_check(const char *language, GError **error)
{
    return g_regex_match_simple("^[A-Za-z]{2,3}([-_@][A-Za-z0-9]+)*\\z", language, 0, 0) ||
           qp_refuse(error, _("expected a language's code, such as de or zh_CN"));
}

static char fold(char character)
{
    return (char)(character == '-' ? '_' : g_ascii_tolower(character));
}

bool qp_language_equal(const char *language, const char *other)
{
    for (; *language != '\0' && fold(*language) == fold(*other); language++)
        other++;
    return *language == '\0' && *other == '\0';
}

const char *qp_record_translation(const QpRecord *self, const char *field, const char *language)
{
    for (guint i = 0; i < qp_record_n_translations(self); i++) {
        const QpTranslation *translation = self->translations->pdata[i];
        const char *text = qp_record_string(&translation->record,
                                            qp_record_type_find_field(&qp_translation_type, field));
        if (text != NULL && *text != '\0' && qp_language_equal(translation->language, language))
            return text;
    }
    return NULL;
}

const char *qp_record_wording(const QpRecord *self, const char *field)
{
    for (const char *const *language = qp_i18n_languages(); *language != NULL; language++) {
        const char *text = qp_record_translation(self, field, *language);
        if (text != NULL)
            return text;
    }
    return qp_record_string(self, qp_record_type_find_field(self->type, field));
}

/* One with a comment stays, since the comment would go with it. */
static bool is_worth_keeping(const QpRecord *translation)
{
    for (const QpField *field = translation_fields; field->name != NULL; field++) {
        if (!field->required && qp_record_has(translation, field))
            return true;
    }
    return translation->markup != NULL;
}

bool qp_record_translate(QpRecord *self, const char *field, const char *language, const char *text,
                         GError **error)
{
    const QpField *slot = qp_record_type_find_field(&qp_translation_type, field);
    g_autoptr(GPtrArray) translations = qp_record_array_new();
    QpRecord *first = NULL;

    for (guint i = 0; i < qp_record_n_translations(self); i++) {
        QpRecord *copy = qp_record_copy(self->translations->pdata[i]);
        g_ptr_array_add(translations, copy);
        if (qp_language_equal(qp_as_translation(copy)->language, language)) {
            qp_record_reset(copy, slot);
            first = first != NULL ? first : copy;
        }
    }
    if (first == NULL) {
        first = qp_record_new(&qp_translation_type);
        qp_record_set_string(&((QpTranslation *)first)->language, language);
        g_ptr_array_add(translations, first);
    }
    if (!qp_language_check(language, error) ||
        (text != NULL && !qp_record_parse(first, slot, text, error)))
        return false;
    if (!is_worth_keeping(first))
        g_ptr_array_remove(translations, first);

    g_clear_pointer(&self->translations, g_ptr_array_unref);
    self->translations = translations->len > 0 ? g_steal_pointer(&translations) : NULL;
    return true;
}

QpRecord *qp_record_in_users_words(const QpRecord *self)
{
    QpRecord *copy = qp_record_copy_to_edit(self);

    for (const QpField *field = self->type->fields; field->name != NULL; field++) {
        if (self->translations != NULL && qp_field_is_wording(field))
            qp_record_set_string(G_STRUCT_MEMBER_P(copy, field->offset),
                                 qp_record_wording(self, field->name));
    }
    g_clear_pointer(&copy->translations, g_ptr_array_unref);
    for (guint i = 0; i < qp_record_n_children(self); i++)
        qp_record_replace_child(copy, i, qp_record_in_users_words(self->children->pdata[i]));
    return copy;
}
