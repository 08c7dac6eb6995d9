#include "formats/xml-escape.h"

#include <stdbool.h>
#include <string.h>

static const char *reference_for(char character, bool in_attribute)
{
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '\r':
        return "&#13;";
    case '"':
        return in_attribute ? "&quot;" : NULL;
    case '\n':
        return in_attribute ? "&#10;" : NULL;
    case '\t':
        return in_attribute ? "&#9;" : NULL;
    default:
        return NULL;
    }
}

static void append_escaped(GString *out, const char *text, gsize length, bool in_attribute)
{
    for (gsize i = 0; i < length; i++) {
        const char *reference = reference_for(text[i], in_attribute);
        if (reference != NULL)
            g_string_append(out, reference);
        else
            g_string_append_c(out, text[i]);
    }
}

void qp_xml_append_text(GString *out, const char *text, gsize length)
{
    append_escaped(out, text, length, false);
}

void qp_xml_append_name(GString *out, const char *prefix, const char *name)
{
    if (prefix != NULL)
        g_string_append_printf(out, "%s:", prefix);
    g_string_append(out, name);
}

void qp_xml_append_attribute(GString *out, const char *prefix, const char *name, const char *value)
{
    g_string_append_c(out, ' ');
    qp_xml_append_name(out, prefix, name);
    g_string_append(out, "=\"");
    append_escaped(out, value, strlen(value), true);
    g_string_append_c(out, '"');
}
