#include "document/theme-edits.h"

#include "document/art.h"
#include "model/assets.h"
#include "model/theme.h"

static bool is_blank(const QpRecord *theme)
{
    g_autoptr(QpRecord) blank = qp_record_new(&qp_theme_type);
    return qp_record_equal(theme, blank) && theme->foreign_xml == NULL;
}

bool qp_theme_set_field(QpDocument *document, QpLevel *level, const QpField *field,
                        const char *text, GError **error)
{
    bool is_file = qp_field_text_is_path(field, text);
    g_autofree char *href = is_file ? qp_art_import(document, field->asset, text, error) : NULL;
    if (is_file && href == NULL)
        return false;

    g_autofree char *value = is_file ? qp_field_text_for_path(field, href) : g_strdup(text);
    const QpTheme *old = qp_theme_in(qp_level_attributes(level));
    g_autoptr(QpRecord) theme =
        old != NULL ? qp_record_copy(&old->record) : qp_record_new(&qp_theme_type);

    if (value == NULL)
        qp_record_reset(theme, field);
    else if (!qp_record_parse(theme, field, value, error))
        return false;
    if (old != NULL ? qp_record_equal(theme, &old->record) : is_blank(theme))
        return true;

    QpRecord *root = qp_record_copy_to_edit(&qp_level_attributes(level)->record);
    if (old != NULL)
        g_ptr_array_remove_index(root->children, root->children->len - 1);
    if (!is_blank(theme))
        g_ptr_array_add(root->children, g_steal_pointer(&theme));
    qp_level_set_attributes(level, (QpLevelAttributes *)root);
    return true;
}
