#include "formats/xml-tree.h"

#include "base/i18n.h"
#include "base/text.h"
#include "formats/xml-stream.h"

#include <string.h>

enum {
    MAX_ELEMENTS = 600000, /* enough for QP_MAX_PIECES objects with their properties */
};

typedef struct {
    const char *file;
    QpXmlFold fold;
    QpProblems *problems;
    QpXmlNode *root, *open;
    int n_elements;
    int n_folded; /* how many folded elements are open */
} Builder;

/* Allocates a node, its list of attributes and all their text in one block. */
static QpXmlNode *new_node(const QpXmlTag *tag)
{
    const QpXmlAttribute *attributes = (const QpXmlAttribute *)tag->attributes->data;
    gsize count = tag->attributes->len;
    gsize head = sizeof(QpXmlNode) + (2 * count + 1) * sizeof(char *);
    gsize size = head + strlen(tag->name) + 1;

    for (gsize i = 0; i < count; i++)
        size += strlen(attributes[i].name) + strlen(attributes[i].value) + 2;

    QpXmlNode *node = g_malloc0(size);
    char *spare = (char *)node + head;
    *node = (QpXmlNode){spare, (const char **)(node + 1), .line = tag->line};
    spare = g_stpcpy(spare, tag->name) + 1;
    for (gsize i = 0; i < 2 * count; i++) {
        node->attributes[i] = spare;
        spare = g_stpcpy(spare, i % 2 == 0 ? attributes[i / 2].name : attributes[i / 2].value) + 1;
    }
    return node;
}

static void add_text(gpointer data, const char *text, gsize length, int end_line)
{
    QpXmlNode *node = ((Builder *)data)->open;
    gsize blank = 0;

    while (blank < length && g_ascii_isspace(text[blank]))
        blank++;
    if (node == NULL || (node->text == NULL && blank == length))
        return;
    node->text = g_string_append_len(node->text != NULL ? node->text : g_string_new(NULL), text,
                                     (gssize)length);
}

static bool is_folded(const Builder *self, const QpXmlTag *tag)
{
    return self->open != NULL && g_strcmp0(tag->name, self->fold.element) == 0 &&
           (g_strcmp0(self->open->name, self->fold.parents[0]) == 0 ||
            g_strcmp0(self->open->name, self->fold.parents[1]) == 0);
}

static bool open_element(gpointer data, const QpXmlTag *tag)
{
    Builder *self = data;

    if (self->n_folded > 0 || is_folded(self, tag)) {
        const char *value = qp_xml_attribute(tag, self->fold.attribute);
        value = value != NULL ? value : "0";
        add_text(self, value, strlen(value), 0);
        add_text(self, ",", 1, 0);
        self->n_folded++;
        return true;
    }
    if (++self->n_elements > MAX_ELEMENTS) {
        qp_problems_add(self->problems, &qp_limit_check, tag->line,
                        _("the file has more than the limit of %d elements"), MAX_ELEMENTS);
        return false;
    }

    QpXmlNode *node = new_node(tag);
    QpXmlNode *parent = self->open;
    node->file = self->file;
    node->parent = parent;
    if (parent == NULL) {
        self->root = node;
    } else {
        *(parent->last != NULL ? &parent->last->next : &parent->first) = node;
        parent->last = node;
    }
    self->open = node;
    return true;
}

static void close_element(gpointer data)
{
    Builder *self = data;

    if (self->n_folded > 0)
        self->n_folded--;
    else
        self->open = self->open->parent;
}

QpXmlNode *qp_xml_tree_read(GBytes *bytes, const char *file, QpXmlFold fold, QpProblems *problems)
{
    g_autoptr(QpProblems) faults = qp_problems_new();
    Builder self = {file, fold, faults};

    if (!qp_xml_stream(bytes, &(QpXmlHandler){open_element, close_element, add_text}, &self,
                       faults))
        g_clear_pointer(&self.root, qp_xml_tree_free);
    qp_problems_append(problems, faults, file);
    return self.root;
}

void qp_xml_tree_free(QpXmlNode *root)
{
    for (QpXmlNode *child = root->first, *next; child != NULL; child = next) {
        next = child->next;
        qp_xml_tree_free(child);
    }
    if (root->text != NULL)
        g_string_free(root->text, TRUE);
    g_free(root);
}

const char *qp_xml_node_get(const QpXmlNode *self, const char *attribute)
{
    for (gsize i = 0; self != NULL && self->attributes[i] != NULL; i += 2) {
        if (g_str_equal(self->attributes[i], attribute))
            return self->attributes[i + 1];
    }
    return NULL;
}

static const QpXmlNode *first_named(const QpXmlNode *node, const char *name)
{
    while (node != NULL && !g_str_equal(node->name, name))
        node = node->next;
    return node;
}

const QpXmlNode *qp_xml_node_child(const QpXmlNode *self, const char *name)
{
    return self != NULL ? first_named(self->first, name) : NULL;
}

const QpXmlNode *qp_xml_node_next(const QpXmlNode *self)
{
    return first_named(self->next, self->name);
}

void qp_xml_node_report(const QpXmlNode *self, QpProblems *problems, const QpCheck *check,
                        const char *format, ...)
{
    g_autoptr(QpProblems) own = qp_problems_new();
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    qp_problems_add(own, check, self->line, "%s", message);
    qp_problems_append(problems, own, self->file);
}

double qp_xml_node_number(const QpXmlNode *self, const char *attribute, double fallback,
                          double least, double most, QpProblems *problems)
{
    const char *text = qp_xml_node_get(self, attribute);
    if (text == NULL)
        return fallback;

    char *end = NULL;
    double value = g_ascii_strtod(text, &end);
    if (end > text && *qp_text_skip_space(end) == '\0' && value >= least && value <= most)
        return value;

    g_autofree char *excerpt = qp_text_excerpt(text);
    qp_xml_node_report(self, problems, &qp_bad_value_check,
                       _("%s of <%s> is \"%s\", but must be a number from %.0f to %.0f"), attribute,
                       self->name, excerpt, least, most);
    return fallback;
}
