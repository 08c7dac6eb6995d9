#include "formats/tiled/properties.h"

#include "base/i18n.h"
#include "base/text.h"
#include "model/translation.h"

#include <string.h>

static const QpXmlNode *first_property(const QpXmlNode *node)
{
    return qp_xml_node_child(qp_xml_node_child(node, "properties"), "property");
}

static const char *value_of(const QpXmlNode *property)
{
    if (qp_xml_node_get(property, "value") != NULL)
        return qp_xml_node_get(property, "value");
    return property->text != NULL ? property->text->str : "";
}

const char *qp_tmx_property(const QpXmlNode *node, const char *name)
{
    for (const QpXmlNode *property = first_property(node); property != NULL;
         property = qp_xml_node_next(property)) {
        if (g_ascii_strcasecmp(qp_tmx_name_of(property), name) == 0)
            return value_of(property);
    }
    return NULL;
}

static QpTmxPassage passage_in(const QpXmlNode *property)
{
    static const char *const blocking[] = {"collides",   "collide", "collision",
                                           "collidable", "solid",   "blocked",
                                           "impassable", "wall",    NULL};
    static const char *const opening[] = {"passable", "walkable", NULL};
    static const char *const answers[] = {"false", "true", "0", "1", "no", "yes", NULL};
    bool blocks = qp_text_find_keyword(blocking, qp_tmx_name_of(property)) >= 0;
    if (!blocks && qp_text_find_keyword(opening, qp_tmx_name_of(property)) < 0)
        return QP_TMX_PASSAGE_UNSTATED;

    int answer = qp_text_find_keyword(answers, value_of(property));
    if (answer < 0)
        return QP_TMX_PASSAGE_UNSTATED;
    return (answer % 2 == 1) == blocks ? QP_TMX_PASSAGE_BLOCKED : QP_TMX_PASSAGE_OPEN;
}

QpTmxPassage qp_tmx_stated_passage(const QpXmlNode *node)
{
    QpTmxPassage passage = QP_TMX_PASSAGE_UNSTATED;

    for (const QpXmlNode *property = first_property(node);
         property != NULL && passage != QP_TMX_PASSAGE_BLOCKED;
         property = qp_xml_node_next(property)) {
        if (passage_in(property) != QP_TMX_PASSAGE_UNSTATED)
            passage = passage_in(property);
    }
    return passage;
}

static bool may_set(const QpField *field)
{
    return field != NULL && field->kind != QP_FIELD_PATH && field->kind != QP_FIELD_CELL &&
           field->kind != QP_FIELD_CELLS && !(field->required && field->kind != QP_FIELD_REFERENCE);
}

/* Applies a property such as "name.de" as a translation. Returns false for any other property. */
static bool apply_translation(const QpXmlNode *property, QpRecord *record)
{
    g_auto(GStrv) parts = g_strsplit(qp_tmx_name_of(property), ".", 2);
    const QpField *field = record != NULL && g_strv_length(parts) == 2
                               ? qp_record_type_find_field(record->type, parts[0])
                               : NULL;

    return field != NULL && qp_field_is_translatable(field) &&
           qp_record_translate(record, field->name, parts[1], value_of(property), NULL);
}

/* Converts a property's value to the form that a level file uses. */
static char *format_for(const QpField *field, const char *value)
{
    /* Tiled writes a colour with its opacity first. */
    if (field->kind == QP_FIELD_COLOUR && strlen(value) == strlen("#aarrggbb") &&
        g_str_is_ascii(value))
        return g_strconcat("#", value + 3, NULL);
    if (field->kind == QP_FIELD_REFERENCE || field->kind == QP_FIELD_ID)
        return qp_text_as_id(value, "");
    return g_strdup(value);
}

static void apply_property(QpTmxSources *sources, const QpXmlNode *node, const QpXmlNode *property,
                           QpRecord *record, const char *name)
{
    const QpField *field = record != NULL ? qp_record_type_find_field(record->type, name) : NULL;
    g_autofree char *value = may_set(field) ? format_for(field, value_of(property)) : NULL;
    g_autoptr(GError) error = NULL;

    if (value == NULL)
        qp_tmx_warn_left_out(sources, property, _("the property \"%s\" of <%s> is left out"),
                             qp_tmx_name_of(property), node->name);
    else if (!qp_record_parse(record, field, value, &error))
        qp_tmx_warn_left_out(sources, property, _("the property \"%s\" of <%s> is left out: %s"),
                             qp_tmx_name_of(property), node->name, error->message);
}

void qp_tmx_apply_properties(QpTmxSources *sources, const QpXmlNode *node, QpRecord *record,
                             const char *const *known)
{
    for (const QpXmlNode *property = first_property(node); property != NULL;
         property = qp_xml_node_next(property)) {
        g_autofree char *name = g_ascii_strdown(qp_tmx_name_of(property), -1);
        bool is_known =
            (known != NULL && g_strv_contains(known, name)) ||
            (passage_in(property) != QP_TMX_PASSAGE_UNSTATED && !g_str_equal(node->name, "map"));
        if (!is_known && !apply_translation(property, record))
            apply_property(sources, node, property, record,
                           g_str_equal(name, "color") ? "colour" : name);
    }
}

void qp_tmx_warn_of_defaults(QpTmxSources *sources, const QpXmlNode *node, const char *class)
{
    qp_tmx_warn_left_out(sources, node,
                         _("any default values of the class \"%s\" are left out, since Tiled keeps "
                           "them in its project and not in the map; export the map with \"Resolve "
                           "object types and properties\" to include them"),
                         class);
}
