/*
 * Escapes XML so that a parser gets back exactly the same text. GLib's escaping would let the
 * parser normalise line endings and tabs.
 */
#pragma once

#include <glib.h>

void qp_xml_append_text(GString *out, const char *text, gsize length);

/* Appends ` name="value"`. The prefix may be NULL. */
void qp_xml_append_attribute(GString *out, const char *prefix, const char *name, const char *value);

/* Appends `prefix:name`, or `name` if the prefix is NULL. */
void qp_xml_append_name(GString *out, const char *prefix, const char *name);
