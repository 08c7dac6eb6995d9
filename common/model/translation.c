#include "model/translation.h"

#include "base/error.h"
#include "base/i18n.h"
#include "model/fields.h"

#include <string.h>

static const QpField translation_fields[] = {
    {FIELD(QpTranslation, language, WORD), .required = true},
    {FIELD(QpTranslation, title, TEXT)},
    {FIELD(QpTranslation, name, TEXT)},
    {FIELD_AS("text", QpTranslation, words, PROSE)},
    {FIELD(QpTranslation, briefing, PROSE)},
    {FIELD(QpTranslation, ending, PROSE)},
    {FIELD(QpTranslation, credits, PROSE)},
    {FIELD(QpTranslation, outdated, FLAG)},
    {NULL},
};
const QpRecordType qp_translation_type = {"translation", sizeof(QpTranslation), translation_fields};

bool qp_field_is_translatable(const QpField *field)
{
    return qp_field_holds_string(field) && !field->required &&
           qp_record_type_find_field(&qp_translation_type, field->name) != NULL;
}

bool qp_record_type_is_translatable(const QpRecordType *type)
{
    const QpField *field = type->fields;

    while (field->name != NULL && !qp_field_is_translatable(field))
        field++;
    return field->name != NULL && type != &qp_translation_type;
}

bool qp_language_check(const char *language, GError **error)
{
    static const char letters[] = G_CSET_A_2_Z G_CSET_a_2_z;
    gsize length = strspn(language, letters);
    bool is_code = length == 2 || length == 3;

    for (const char *part = language + length; is_code && *part != '\0'; part += 1 + length) {
        length = strspn(part + 1, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS);
        is_code = strchr("-_@", *part) != NULL && length > 0;
    }
    return is_code || qp_refuse(error, _("expected a language's code, such as de or zh_CN"));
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

static const char *find(const QpRecord *self, const char *field, const char *language,
                        bool is_outdated)
{
    for (guint i = 0; i < qp_record_n_translations(self); i++) {
        const QpTranslation *translation = self->translations->pdata[i];
        const char *text = qp_record_string(&translation->record,
                                            qp_record_type_find_field(&qp_translation_type, field));
        if (text != NULL && *text != '\0' && (bool)translation->outdated == is_outdated &&
            qp_language_equal(translation->language, language))
            return text;
    }
    return NULL;
}

const char *qp_record_translation(const QpRecord *self, const char *field, const char *language)
{
    return find(self, field, language, false);
}

const char *qp_record_outdated_translation(const QpRecord *self, const char *field,
                                           const char *language)
{
    return find(self, field, language, true);
}

const char *qp_record_localised_text(const QpRecord *self, const char *field)
{
    for (const char *const *language = qp_i18n_languages(); *language != NULL; language++) {
        const char *text = qp_record_translation(self, field, *language);
        if (text != NULL)
            return text;
    }
    return qp_record_string(self, qp_record_type_find_field(self->type, field));
}

/* Whether a translation has any text, or an XML comment that would be lost with it. */
static bool is_worth_keeping(const QpRecord *translation)
{
    for (const QpField *field = translation_fields; field->name != NULL; field++) {
        if (qp_field_is_translatable(field) && qp_record_has(translation, field))
            return true;
    }
    return translation->foreign_xml != NULL;
}

static QpRecord *new_translation(const char *language, bool is_outdated)
{
    QpTranslation *self = (QpTranslation *)qp_record_new(&qp_translation_type);

    qp_record_set_string(&self->language, language);
    self->outdated = is_outdated;
    return &self->record;
}

/* Replaces a record's translations, dropping the empty ones. Takes ownership of the array. */
static void set_translations(QpRecord *self, GPtrArray *translations)
{
    for (guint i = translations->len; i-- > 0;) {
        if (!is_worth_keeping(translations->pdata[i]))
            g_ptr_array_remove_index(translations, i);
    }
    g_clear_pointer(&self->translations, g_ptr_array_unref);
    if (translations->len > 0)
        self->translations = translations;
    else
        g_ptr_array_unref(translations);
}

bool qp_record_translate(QpRecord *self, const char *field, const char *language, const char *text,
                         GError **error)
{
    const QpField *slot = qp_record_type_find_field(&qp_translation_type, field);
    g_autoptr(GPtrArray) translations = qp_record_array_new();
    QpRecord *current = NULL;

    for (guint i = 0; i < qp_record_n_translations(self); i++) {
        QpRecord *copy = qp_record_copy(self->translations->pdata[i]);
        g_ptr_array_add(translations, copy);
        if (!qp_language_equal(qp_as_translation(copy)->language, language))
            continue;
        qp_record_reset(copy, slot);
        if (current == NULL && !qp_as_translation(copy)->outdated)
            current = copy;
    }
    if (current == NULL) {
        current = new_translation(language, false);
        g_ptr_array_add(translations, current);
    }
    if (!qp_language_check(language, error) ||
        (text != NULL && !qp_record_parse(current, slot, text, error)))
        return false;
    set_translations(self, g_steal_pointer(&translations));
    return true;
}

void qp_record_outdate_translations(QpRecord *self, const char *field)
{
    const QpField *slot = qp_record_type_find_field(&qp_translation_type, field);
    GPtrArray *translations = qp_record_array_new();

    for (guint i = 0; i < qp_record_n_translations(self); i++) {
        const QpTranslation *old = self->translations->pdata[i];
        QpRecord *copy = qp_record_copy(&old->record);
        g_ptr_array_add(translations, copy);
        if (old->outdated || !qp_record_has(copy, slot))
            continue;

        QpRecord *outdated = new_translation(old->language, true);
        qp_record_parse(outdated, slot, qp_record_string(copy, slot), NULL);
        qp_record_reset(copy, slot);
        g_ptr_array_add(translations, outdated);
    }
    set_translations(self, translations);
}

QpRecord *qp_record_localise(const QpRecord *self)
{
    QpRecord *copy = qp_record_copy_to_edit(self);

    for (const QpField *field = self->type->fields; field->name != NULL; field++) {
        if (self->translations != NULL && qp_field_is_translatable(field))
            qp_record_set_string(G_STRUCT_MEMBER_P(copy, field->offset),
                                 qp_record_localised_text(self, field->name));
    }
    g_clear_pointer(&copy->translations, g_ptr_array_unref);
    for (guint i = 0; i < qp_record_n_children(self); i++)
        qp_record_replace_child(copy, i, qp_record_localise(self->children->pdata[i]));
    return copy;
}
