#include "model/foreign-xml.h"

static void clear_node(gpointer node)
{
    g_free(((QpForeignNode *)node)->xml);
}

GArray *qp_foreign_nodes_new(void)
{
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(QpForeignNode));
    g_array_set_clear_func(nodes, clear_node);
    return nodes;
}

QpForeignXml *qp_foreign_xml_ensure(QpForeignXml **slot)
{
    if (*slot == NULL) {
        *slot = g_atomic_rc_box_new(QpForeignXml);
        **slot = (QpForeignXml){g_string_new(NULL), qp_foreign_nodes_new(), qp_foreign_nodes_new(),
                                qp_foreign_nodes_new()};
    }
    return *slot;
}

static void copy_nodes(GArray *to, const GArray *from)
{
    for (guint i = 0; i < from->len; i++) {
        const QpForeignNode *node = &g_array_index(from, QpForeignNode, i);
        g_array_append_vals(to, &(QpForeignNode){g_strdup(node->xml), node->offset}, 1);
    }
}

QpForeignXml *qp_foreign_xml_copy(const QpForeignXml *self)
{
    QpForeignXml *copy = NULL;

    g_string_assign(qp_foreign_xml_ensure(&copy)->attributes, self->attributes->str);
    copy_nodes(copy->before, self->before);
    copy_nodes(copy->inside, self->inside);
    copy_nodes(copy->after, self->after);
    return copy;
}

QpForeignXml *qp_foreign_xml_ref(QpForeignXml *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_foreign_xml(gpointer data)
{
    QpForeignXml *self = data;
    g_string_free(self->attributes, TRUE);
    g_array_unref(self->before);
    g_array_unref(self->inside);
    g_array_unref(self->after);
}

void qp_foreign_xml_unref(QpForeignXml *self)
{
    g_atomic_rc_box_release_full(self, clear_foreign_xml);
}
