/* Prints the XML Schema of the format, from the record tables. `./dev schema` saves it in data/. */
#include "model/game-type.h"
#include "model/heights.h"

#include <libxml/xmlwriter.h>
#include <stdio.h>

#define CELL_PATTERN "[+\\-]?[0-9]{1,8} ?, ?[+\\-]?[0-9]{1,8}"

/* The attributes of an element of the schema, as pairs of a name and a value. */
#define WITH(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char notice[] =
    "\n  Qipan levels, libraries and games, format 1, for completion and checking in XML editors.\n"
    "  docs/format.md explains it. `qipan validate` also checks what a schema cannot: rows,\n"
    "  references, pieces and solutions.\n\n"
    "  This file is generated from the record tables by `./dev schema`.\n";

static void start(xmlTextWriter *out, const char *element, const char *const *attributes)
{
    xmlTextWriterStartElementNS(out, BAD_CAST "xs", BAD_CAST element, NULL);
    for (; attributes != NULL && *attributes != NULL; attributes += 2)
        xmlTextWriterWriteAttribute(out, BAD_CAST attributes[0], BAD_CAST attributes[1]);
}

static void write_empty(xmlTextWriter *out, const char *element, const char *const *attributes)
{
    start(out, element, attributes);
    xmlTextWriterEndElement(out);
}

/* Returns the name of a record type in the schema. Two types may have the same element. */
static char *name_of(const QpRecordType *type)
{
    if (type == &qp_campaign_entry_type)
        return g_strdup("game-level");
    if (type == &qp_height_row_type)
        return g_strdup("heights-row");
    return g_strconcat(type->is_event_effect ? "event-" : "", type->element, NULL);
}

static void write_element(xmlTextWriter *out, const QpRecordType *type)
{
    g_autofree char *name = name_of(type);
    write_empty(out, "element", WITH("name", type->element, "type", name));
}

/* Returns the regular expression that a field's value must match, or NULL if it has none. */
static const char *pattern_of(const QpRecordType *type, const QpField *field)
{
    switch (field->kind) {
    case QP_FIELD_WORD:
    case QP_FIELD_ID:
    case QP_FIELD_REFERENCE:
        /* In a <translation>, the only field of this kind is the language code. */
        return type == &qp_translation_type ? "[A-Za-z]{2,3}([\\-_@][A-Za-z0-9]+)*"
                                            : "[^\\s\\p{Z}#]+";
    case QP_FIELD_SYMBOL:
        return "[^\\s\\p{Z}_]";
    case QP_FIELD_CELL:
        return CELL_PATTERN;
    case QP_FIELD_CELLS:
        return "(" CELL_PATTERN "( ?\\.\\. ?" CELL_PATTERN ")? ?)*";
    case QP_FIELD_COLOUR:
        return "#[0-9a-fA-F]{6}";
    default:
        return NULL;
    }
}

static bool names_game_type(const QpRecordType *type, const QpField *field)
{
    return type == &qp_level_type && field->offset == offsetof(QpLevelAttributes, rules);
}

static void write_bound(xmlTextWriter *out, const char *facet, int bound)
{
    g_autofree char *text = g_strdup_printf("%d", bound);
    write_empty(out, facet, WITH("value", text));
}

static void write_facets(xmlTextWriter *out, const QpRecordType *type, const QpField *field)
{
    if (pattern_of(type, field) != NULL) {
        write_empty(out, "pattern", WITH("value", pattern_of(type, field)));
    } else if (field->kind == QP_FIELD_INTEGER) {
        write_bound(out, "minInclusive", field->min);
        write_bound(out, "maxInclusive", field->max);
    } else if (names_game_type(type, field)) {
        for (const QpGameType *const *game = qp_game_types; *game != NULL; game++)
            write_empty(out, "enumeration", WITH("value", (*game)->id));
    } else {
        const char *const *word = field->kind == QP_FIELD_FLAG ? qp_flag_keywords : field->keywords;
        for (; *word != NULL; word++)
            write_empty(out, "enumeration", WITH("value", *word));
    }
}

static void write_attribute(xmlTextWriter *out, const QpRecordType *type, const QpField *field)
{
    bool is_text = field->kind == QP_FIELD_TEXT || field->kind == QP_FIELD_PROSE ||
                   field->kind == QP_FIELD_PATH;

    start(out, "attribute", WITH("name", field->name));
    if (field->required)
        xmlTextWriterWriteAttribute(out, BAD_CAST "use", BAD_CAST "required");
    if (field->kind == QP_FIELD_SEED || (is_text && !names_game_type(type, field))) {
        xmlTextWriterWriteAttribute(out, BAD_CAST "type",
                                    BAD_CAST(is_text ? "xs:string" : "xs:unsignedInt"));
    } else {
        start(out, "simpleType", NULL);
        start(out, "restriction",
              WITH("base", field->kind == QP_FIELD_INTEGER ? "xs:int" : "xs:token"));
        write_facets(out, type, field);
        xmlTextWriterEndElement(out);
        xmlTextWriterEndElement(out);
    }
    xmlTextWriterEndElement(out);
}

/* Writes the children of a type, in any order and number. A level's <board> is left out. */
static void write_choice(xmlTextWriter *out, const QpRecordType *type)
{
    bool needs_child =
        type == &qp_board_attributes_type || type == &qp_heights_type || type == &qp_campaign_type;

    start(out, "choice", WITH("minOccurs", needs_child ? "1" : "0", "maxOccurs", "unbounded"));
    for (const QpRecordType *const *child = qp_record_type_children(type);
         child != NULL && *child != NULL; child++) {
        if (*child != &qp_board_attributes_type)
            write_element(out, *child);
    }
    if (qp_record_type_is_translatable(type))
        write_element(out, &qp_translation_type);
    write_empty(out, "any", WITH("namespace", "##other", "processContents", "skip"));
    xmlTextWriterEndElement(out);
}

static void write_type(xmlTextWriter *out, const QpRecordType *type)
{
    g_autofree char *name = name_of(type);

    start(out, "complexType", WITH("name", name));
    if (type->content != QP_CONTENT_NONE)
        xmlTextWriterWriteAttribute(out, BAD_CAST "mixed", BAD_CAST "true");
    if (type == &qp_level_type) {
        /* A level has exactly one board, anywhere among its children. */
        start(out, "sequence", NULL);
        write_choice(out, type);
        write_element(out, &qp_board_attributes_type);
        write_choice(out, type);
        xmlTextWriterEndElement(out);
    } else {
        write_choice(out, type);
    }
    for (const QpField *field = type->fields; field->name != NULL; field++)
        write_attribute(out, type, field);
    write_empty(out, "anyAttribute", WITH("namespace", "##other", "processContents", "skip"));
    xmlTextWriterEndElement(out);
}

/* Appends a type and every type below it that is not in the array yet. */
static void collect_types(const QpRecordType *type, GPtrArray *types)
{
    if (g_ptr_array_find(types, type, NULL))
        return;
    g_ptr_array_add(types, (gpointer)type);
    for (const QpRecordType *const *child = qp_record_type_children(type);
         child != NULL && *child != NULL; child++)
        collect_types(*child, types);
}

int main(void)
{
    const QpRecordType *roots[] = {&qp_level_type, &qp_library_type, &qp_campaign_type};
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    xmlTextWriter *out = xmlNewTextWriter(xmlOutputBufferCreateFile(stdout, NULL));

    xmlTextWriterSetIndent(out, 1);
    xmlTextWriterSetIndentString(out, BAD_CAST "  ");
    xmlTextWriterStartDocument(out, NULL, "UTF-8", NULL);
    xmlTextWriterWriteComment(out, BAD_CAST notice);
    start(out, "schema", WITH("xmlns:xs", "http://www.w3.org/2001/XMLSchema"));
    for (gsize i = 0; i < G_N_ELEMENTS(roots); i++) {
        write_element(out, roots[i]);
        collect_types(roots[i], types);
    }
    collect_types(&qp_translation_type, types);
    for (guint i = 0; i < types->len; i++)
        write_type(out, types->pdata[i]);

    bool failed = xmlTextWriterEndDocument(out) < 0 || xmlTextWriterFlush(out) < 0;
    xmlFreeTextWriter(out);
    return failed || fflush(stdout) != 0;
}
