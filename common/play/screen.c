#include "play/screen.h"

#include "base/i18n.h"

static void retain_picture(QpNode *self)
{
    if (self->picture.level != NULL)
        self->picture.level = qp_level_copy(self->picture.level);
    if (self->picture.setup != NULL)
        qp_setup_ref(self->picture.setup);
    if (self->picture.collection != NULL)
        qp_collection_ref(self->picture.collection);
}

static void release_picture(QpNode *self)
{
    if (self->picture.level != NULL)
        qp_level_free((QpLevel *)self->picture.level);
    if (self->picture.setup != NULL)
        qp_setup_unref((QpSetup *)self->picture.setup);
    if (self->picture.collection != NULL)
        qp_collection_unref((QpCollection *)self->picture.collection);
}

QpNode *qp_node_new(QpNode fields)
{
    QpNode *self = g_rc_box_dup(sizeof fields, &fields);

    self->id = g_strdup(fields.id);
    self->style = g_strdup(fields.style);
    self->text = g_strdup(fields.text);
    self->icon = g_strdup(fields.icon);
    self->tooltip = g_strdup(fields.tooltip);
    self->accessible_name = g_strdup(fields.accessible_name);
    if (self->kind == QP_NODE_CARD)
        qp_face_ref(self->card.face);
    if (self->kind == QP_NODE_PICTURE)
        retain_picture(self);
    return self;
}

static void clear_node(gpointer data)
{
    QpNode *self = data;

    g_free((char *)self->id);
    g_free((char *)self->style);
    g_free((char *)self->text);
    g_free((char *)self->icon);
    g_free((char *)self->tooltip);
    g_free((char *)self->accessible_name);
    for (guint i = 0; i < qp_node_count_children(self); i++)
        qp_node_unref(self->children->pdata[i]);
    g_clear_pointer(&self->children, g_ptr_array_unref);
    if (self->kind == QP_NODE_CARD)
        qp_face_unref((QpFace *)self->card.face);
    if (self->kind == QP_NODE_PICTURE)
        release_picture(self);
}

QpNode *qp_node_ref(const QpNode *self)
{
    return self != NULL ? g_rc_box_acquire((QpNode *)self) : NULL;
}

void qp_node_unref(QpNode *self)
{
    g_rc_box_release_full(self, clear_node);
}

void qp_node_replace(QpNode **slot, QpNode *node)
{
    g_clear_pointer(slot, qp_node_unref);
    *slot = node;
}

void qp_node_append(QpNode *self, QpNode *child)
{
    if (child == NULL)
        return;
    if (self->children == NULL)
        self->children = g_ptr_array_new();
    g_ptr_array_add(self->children, child);
}

QpNode *qp_node_add(QpNode *self, QpNode fields)
{
    QpNode *child = qp_node_new(fields);

    qp_node_append(self, child);
    return child;
}

QpNode qp_button_for(QpCommandKind kind, bool is_enabled)
{
    const QpCommandInfo *info = qp_command_info(kind);
    const char *label = info->label != NULL ? _(info->label) : NULL;

    return (QpNode){QP_NODE_BUTTON,
                    info->id,
                    .text = info->icon == NULL ? label : NULL,
                    .icon = info->icon,
                    .tooltip = info->tooltip != NULL ? _(info->tooltip) : NULL,
                    .accessible_name = info->icon != NULL ? label : NULL,
                    .command = {kind},
                    .is_disabled = !is_enabled};
}

guint qp_node_count_children(const QpNode *self)
{
    return self->children != NULL ? self->children->len : 0;
}

const QpNode *qp_node_child(const QpNode *self, guint position)
{
    return self->children->pdata[position];
}

const QpNode *qp_node_find(const QpNode *self, const char *id, int index)
{
    const QpNode *found = g_str_equal(self->id, id) && self->index == index ? self : NULL;

    for (guint i = 0; found == NULL && i < qp_node_count_children(self); i++)
        found = qp_node_find(qp_node_child(self, i), id, index);
    return found;
}
