#include "formats/record-reader.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "model/elements.h"
#include "model/game-type.h"
#include "model/theme.h"

#include <string.h>

typedef struct {
    QpRootChooser choose_root;
    QpProblems *problems;
    QpRecord *root;
    QpRecord *open[QP_MAX_XML_DEPTH];
    int depth;
    int unknown_depth;     /* how far inside an element that is being skipped */
    GHashTable *used;      /* QpQuota → count */
    GArray *foreign_nodes; /* foreign nodes that wait for the next sibling */
    GString *text;
    int text_end_line; /* the line on which `text` ends, counting its own line feeds */
    int pending_lines; /* line feeds inside foreign nodes, not yet added to `text` */
    bool stray_text_reported;
} Reader;

static QpRecord *innermost(const Reader *self)
{
    return self->depth > 0 ? self->open[self->depth - 1] : NULL;
}

static void report_unknown(Reader *self, const QpCheck *check, const QpXmlTag *tag, char *message,
                           GPtrArray *names, const char *name)
{
    g_ptr_array_add(names, NULL);
    g_autofree char *full = qp_text_suggest(message, (const char *const *)names->pdata, name);
    qp_problems_add(self->problems, check, tag->line, "%s", full);
}

static const QpRecordType *find_child_type(Reader *self, const QpXmlTag *tag)
{
    const QpRecordType *parent = innermost(self)->type;
    const QpRecordType *const *types = qp_record_type_children(parent);

    for (int i = 0; types != NULL && types[i] != NULL; i++) {
        if (strcmp(types[i]->element, tag->name) == 0)
            return types[i];
    }

    if (strcmp(qp_translation_type.element, tag->name) == 0 &&
        qp_record_type_is_translatable(parent))
        return &qp_translation_type;

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; types != NULL && types[i] != NULL; i++)
        g_ptr_array_add(names, (gpointer)types[i]->element);
    report_unknown(self, &qp_unknown_element_check, tag,
                   g_strdup_printf(_("unknown element <%s> in <%s>"), tag->name, parent->element),
                   names, tag->name);
    return NULL;
}

/* Returns the field that was probably meant, so that it is not also reported as missing. */
static const QpField *report_unknown_attribute(Reader *self, const QpRecordType *type,
                                               const QpXmlTag *tag, const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const QpField *field = type->fields; field->name != NULL; field++)
        g_ptr_array_add(names, (gpointer)field->name);
    report_unknown(self, &qp_unknown_attribute_check, tag,
                   g_strdup_printf(_("unknown attribute \"%s\" on <%s>"), name, type->element),
                   names, name);

    const char *meant = qp_text_nearest((const char *const *)names->pdata, name);
    return meant != NULL ? qp_record_type_find_field(type, meant) : NULL;
}

static void report_bad_value(Reader *self, const QpRecord *record, const char *field,
                             const char *value, const GError *error)
{
    g_autofree char *excerpt = qp_text_excerpt(value);
    qp_problems_add(self->problems, &qp_bad_value_check, record->line, _("%s=\"%s\" on <%s>: %s"),
                    field, excerpt, record->type->element, error->message);
}

static void read_attributes(Reader *self, QpRecord *record, const QpXmlTag *tag)
{
    const QpRecordType *type = record->type;
    guint32 attempted = 0;

    for (guint i = 0; i < tag->attributes->len; i++) {
        const QpXmlAttribute *attribute = &g_array_index(tag->attributes, QpXmlAttribute, i);
        const QpField *field = qp_record_type_find_field(type, attribute->name);
        g_autoptr(GError) error = NULL;
        if (field == NULL) {
            field = report_unknown_attribute(self, type, tag, attribute->name);
        } else if (!qp_record_parse(record, field, attribute->value, &error)) {
            report_bad_value(self, record, field->name, attribute->value, error);
        }
        if (field != NULL)
            attempted |= 1U << (field - type->fields);
    }

    for (const QpField *field = type->fields; field->name != NULL; field++) {
        if (field->required && (attempted & 1U << (field - type->fields)) == 0) {
            qp_problems_add(self->problems, &qp_missing_attribute_check, tag->line,
                            _("<%s> needs the attribute \"%s\""), type->element, field->name);
        }
    }
}

static void check_translation(Reader *self, const QpTranslation *translation)
{
    const QpRecord *record = &translation->record;
    const QpRecordType *owner = innermost(self)->type;
    g_autoptr(GError) error = NULL;

    if (translation->language != NULL && !qp_language_check(translation->language, &error))
        report_bad_value(self, record, "language", translation->language, error);
    for (const QpField *field = record->type->fields; field->name != NULL; field++) {
        if (qp_field_is_translatable(field) && qp_record_has(record, field) &&
            qp_record_type_find_field(owner, field->name) == NULL)
            qp_problems_add(self->problems, &qp_unknown_attribute_check, record->line,
                            _("<%s> has no \"%s\" to translate"), owner->element, field->name);
    }
}

static bool within_quota(Reader *self, const QpQuota *quota, int line)
{
    int used = GPOINTER_TO_INT(g_hash_table_lookup(self->used, quota)) + 1;
    g_hash_table_insert(self->used, (gpointer)quota, GINT_TO_POINTER(used));
    if (used <= quota->most)
        return true;

    g_autoptr(GString) message = g_string_new(_(quota->message));
    g_autofree char *most = g_strdup_printf("%d", quota->most);
    g_string_replace(message, "{}", most, 1);
    qp_problems_add(self->problems, &qp_limit_check, line, "%s", message->str);
    return false;
}

/* Moves the waiting foreign nodes to one of a record's lists, which must be empty. */
static void move_foreign_nodes(Reader *self, GArray **list)
{
    GArray *empty = *list;
    *list = self->foreign_nodes;
    self->foreign_nodes = empty;
}

static void adopt(Reader *self, QpRecord *record)
{
    QpRecord *parent = innermost(self);
    if (parent == NULL) {
        self->root = record;
    } else {
        GPtrArray **list =
            qp_as_translation(record) != NULL ? &parent->translations : &parent->children;
        if (*list == NULL)
            *list = qp_record_array_new();
        g_ptr_array_add(*list, record);
    }
    self->open[self->depth++] = record;
}

static bool on_open(gpointer data, const QpXmlTag *tag)
{
    Reader *self = data;
    const QpRecordType *type = NULL;

    if (self->depth == 0)
        type = self->choose_root(tag, self->problems);
    else if (self->unknown_depth == 0)
        type = find_child_type(self, tag);
    if (type == NULL) {
        self->unknown_depth++;
        return self->depth > 0 && !qp_problems_full(self->problems);
    }
    if (type->quota != NULL && !within_quota(self, type->quota, tag->line))
        return false;

    QpRecord *record = qp_record_new(type);
    record->line = tag->line;
    record->text_line = tag->end_line;
    read_attributes(self, record, tag);
    if (qp_as_translation(record) != NULL)
        check_translation(self, qp_as_translation(record));
    if (*tag->foreign != '\0')
        g_string_append(qp_foreign_xml_ensure(&record->foreign_xml)->attributes, tag->foreign);
    if (self->foreign_nodes->len > 0)
        move_foreign_nodes(self, &qp_foreign_xml_ensure(&record->foreign_xml)->before);
    adopt(self, record);

    self->text_end_line = tag->end_line;
    self->pending_lines = 0;
    self->stray_text_reported = false;
    return !qp_problems_full(self->problems);
}

static void on_close(gpointer data)
{
    Reader *self = data;
    if (self->unknown_depth > 0) {
        self->unknown_depth--;
        return;
    }

    QpRecord *record = self->open[--self->depth];
    if (record->type->content != QP_CONTENT_NONE)
        qp_record_set_string(&record->text, self->text->str);
    if (self->foreign_nodes->len > 0)
        move_foreign_nodes(self, &qp_foreign_xml_ensure(&record->foreign_xml)->inside);
    g_string_truncate(self->text, 0);
    self->stray_text_reported = false;
}

static void check_no_text(Reader *self, const char *text, gsize length, int end_line)
{
    const char *end = text + length;
    while (text < end && g_ascii_isspace(*text))
        text++;
    if (text == end || self->stray_text_reported)
        return;

    g_autofree char *stray = g_strndup(text, (gsize)(end - text));
    int line = end_line;
    for (const char *at = text; at < end; at++)
        line -= *at == '\n';
    stray[strcspn(stray, "\n")] = '\0';
    g_autofree char *excerpt = qp_text_excerpt(g_strchomp(stray));
    qp_problems_add(self->problems, &qp_bad_structure_check, MAX(line, innermost(self)->line),
                    _("stray text \"%s\" in <%s>"), excerpt, innermost(self)->type->element);
    self->stray_text_reported = true;
}

/*
 * Appends text, with a blank line for each line of a foreign node, so that the text's line numbers
 * match the file's.
 */
static void append_lines(Reader *self, const char *text, gsize length)
{
    for (gsize i = 0; i < length; i++) {
        g_string_append_c(self->text, text[i]);
        if (text[i] != '\n')
            continue;
        self->text_end_line += 1 + self->pending_lines;
        for (; self->pending_lines > 0; self->pending_lines--)
            g_string_append_c(self->text, '\n');
    }
}

static void on_text(gpointer data, const char *text, gsize length, int end_line)
{
    Reader *self = data;
    if (self->unknown_depth > 0 || self->depth == 0)
        return;

    if (innermost(self)->type->content == QP_CONTENT_NONE)
        check_no_text(self, text, length, end_line);
    else if (innermost(self)->type->content == QP_CONTENT_INLINE)
        g_string_append_len(self->text, text, (gssize)length);
    else
        append_lines(self, text, length);
}

static void on_foreign_node(gpointer data, const char *xml, int end_line)
{
    Reader *self = data;
    QpForeignNode node = {g_strdup(xml), self->text->len};
    g_array_append_val(self->foreign_nodes, node);
    self->pending_lines = MAX(end_line - self->text_end_line, 0);
}

/* Makes the root's <theme> its last child, as model/theme.h requires, and reports any others. */
static void move_theme_to_end(QpRecord *root, QpProblems *problems)
{
    const QpRecord *theme = qp_record_find_child(root, &qp_theme_type);
    guint position = 0;
    if (theme == NULL || !g_ptr_array_find(root->children, theme, &position))
        return;

    for (guint i = position + 1; i < root->children->len && !qp_problems_full(problems); i++) {
        const QpRecord *other = root->children->pdata[i];
        if (qp_as_theme(other) != NULL)
            qp_problems_add(problems, &qp_bad_structure_check, other->line,
                            _("the file already has a <theme>, on line %d"), theme->line);
    }
    g_ptr_array_add(root->children, g_ptr_array_steal_index(root->children, position));
}

QpRecord *qp_records_read(GBytes *bytes, QpRootChooser choose_root, QpProblems *problems)
{
    static const QpXmlHandler handler = {on_open, on_close, on_text, on_foreign_node};
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(QpProblems) faults = qp_problems_new();
    Reader self = {choose_root, faults, .used = used, .foreign_nodes = qp_foreign_nodes_new(),
                   .text = text};
    guint earlier_errors = problems->errors;

    if (!qp_xml_stream(bytes, &handler, &self, problems))
        g_clear_pointer(&self.root, qp_record_unref);
    else if (self.foreign_nodes->len > 0)
        move_foreign_nodes(&self, &qp_foreign_xml_ensure(&self.root->foreign_xml)->after);
    if (self.root != NULL)
        move_theme_to_end(self.root, faults);

    /* If the XML is malformed, report only that. One unclosed tag misplaces everything after it. */
    if (problems->errors == earlier_errors)
        qp_problems_append(problems, faults, NULL);
    g_array_unref(self.foreign_nodes);
    return self.root;
}

bool qp_root_has_known_format(const QpXmlTag *root, QpProblems *problems)
{
    const char *format = qp_xml_attribute(root, "format");
    gint64 version = 0;
    if (format != NULL &&
        qp_text_scan_integer(&format, QP_FORMAT_VERSION + 1, G_MAXINT, &version)) {
        qp_problems_add(problems, &qp_newer_format_check, root->line,
                        _("the file has format %d, but this version of Qipan reads up to format "
                          "%d; a newer version is needed"),
                        (int)version, QP_FORMAT_VERSION);
        return false;
    }
    return true;
}
