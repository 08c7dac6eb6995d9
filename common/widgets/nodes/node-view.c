#include "widgets/nodes/node-view.h"

#include "widgets/long-text.h"

enum {
    INDENT_WIDTH = 12,
};

static const char view_key[] = "qipan-node-view";

static const QpNodeClass *const classes[] = {
    [QP_NODE_BOX] = &qp_box_class,       [QP_NODE_OVERLAY] = &qp_overlay_class,
    [QP_NODE_SCROLL] = &qp_scroll_class, [QP_NODE_GRID] = &qp_grid_class,
    [QP_NODE_TEXT] = &qp_text_class,     [QP_NODE_BUTTON] = &qp_button_class,
    [QP_NODE_MENU] = &qp_menu_class,     [QP_NODE_POPUP] = &qp_popup_class,
    [QP_NODE_NUMBER] = &qp_number_class, [QP_NODE_METER] = &qp_meter_class,
    [QP_NODE_CARD] = &qp_card_class,     [QP_NODE_PICTURE] = &qp_picture_class,
    [QP_NODE_LIST] = &qp_list_class,     [QP_NODE_BOARD] = &qp_board_class,
};

static void for_each_style(const char *style, GtkWidget *widget,
                           void (*apply)(GtkWidget *widget, const char *css_class))
{
    g_auto(GStrv) names = g_strsplit(style != NULL ? style : "", " ", -1);

    for (char **name = names; *name != NULL; name++) {
        if (**name != '\0')
            apply(widget, *name);
    }
}

static void show_placement(GtkWidget *widget, QpPlacement placement)
{
    static const GtkAlign aligns[] = {[QP_ALIGN_FILL] = GTK_ALIGN_FILL,
                                      [QP_ALIGN_START] = GTK_ALIGN_START,
                                      [QP_ALIGN_CENTRE] = GTK_ALIGN_CENTER,
                                      [QP_ALIGN_END] = GTK_ALIGN_END};

    gtk_widget_set_halign(widget, aligns[placement.across]);
    gtk_widget_set_valign(widget, aligns[placement.down]);
    gtk_widget_set_hexpand(widget, placement.grows_across);
    gtk_widget_set_vexpand(widget, placement.grows_down);
}

/* Shows what every kind of node has. */
static void show_common(QpNodeView *self, const QpNode *old)
{
    const QpNode *node = self->node;

    if (QP_NODE_STRING_CHANGED(self, old, style)) {
        for_each_style(old != NULL ? old->style : NULL, self->widget, gtk_widget_remove_css_class);
        for_each_style(node->style, self->widget, gtk_widget_add_css_class);
    }
    if (QP_NODE_STRING_CHANGED(self, old, tooltip))
        qp_widget_set_tooltip(self->widget, node->tooltip);
    if (QP_NODE_STRING_CHANGED(self, old, accessible_name)) {
        g_autofree char *name =
            qp_text_for_label(node->accessible_name != NULL ? node->accessible_name : "");
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       name, -1);
    }
    show_placement(self->widget, node->placement);
    gtk_widget_set_opacity(self->widget, 1 - node->fade);
    gtk_widget_set_can_target(self->widget, !node->ignores_pointer);
}

static bool can_show(const QpNodeView *self, const QpNode *node)
{
    const QpNodeClass *class = classes[node->kind];

    return self->node->index == node->index && self->node->kind == node->kind &&
           g_strcmp0(self->node->id, node->id) == 0 &&
           (class->can_reuse == NULL || class->can_reuse(self->node, node));
}

/* A flow box wraps each child in a widget of its own. */
static GtkWidget *outermost_widget(const QpNodeView *child)
{
    return GTK_IS_FLOW_BOX(child->parent->content) ? gtk_widget_get_parent(child->widget)
                                                   : child->widget;
}

static QpNodeView *add_child(QpNodeView *self, const QpNode *node)
{
    QpNodeView *child = qp_node_view_new(self->context, node);

    child->parent = self;
    g_ptr_array_add(self->children, child);
    if (GTK_IS_FLOW_BOX(self->content))
        gtk_flow_box_append(GTK_FLOW_BOX(self->content),
                            g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", child->widget,
                                         "focusable", FALSE, NULL));
    else
        gtk_box_append(GTK_BOX(self->content), child->widget);
    return child;
}

/* Returns a child that has no position yet, showing `node`. */
static QpNodeView *show_child(QpNodeView *self, const QpNode *node)
{
    for (guint i = 0; i < self->children->len; i++) {
        QpNodeView *child = self->children->pdata[i];
        if (child->position < 0 && can_show(child, node)) {
            qp_node_view_update(child, node);
            return child;
        }
    }
    return add_child(self, node);
}

/* Moves the shown children only if their order is wrong, since a move makes GTK lay out again. */
static void order_children(QpNodeView *self, const GPtrArray *shown)
{
    GtkWidget *previous = NULL;

    if (GTK_IS_FLOW_BOX(self->content)) {
        gtk_flow_box_invalidate_sort(GTK_FLOW_BOX(self->content));
        return;
    }
    for (guint i = 0; i < shown->len; previous = shown->pdata[i++]) {
        GtkWidget *before = gtk_widget_get_prev_sibling(shown->pdata[i]);
        while (before != NULL && !gtk_widget_get_visible(before))
            before = gtk_widget_get_prev_sibling(before);
        if (before != previous)
            gtk_box_reorder_child_after(GTK_BOX(self->content), shown->pdata[i], previous);
    }
}

static void show_children(QpNodeView *self)
{
    const QpNodeClass *class = classes[self->node->kind];
    g_autoptr(GPtrArray) shown = g_ptr_array_new();

    for (guint i = 0; i < self->children->len; i++)
        ((QpNodeView *)self->children->pdata[i])->position = -1;
    for (guint i = 0; i < qp_node_count_children(self->node); i++) {
        QpNodeView *child = show_child(self, qp_node_child(self->node, i));
        child->position = (int)i;
        g_ptr_array_add(shown, child->widget);
    }
    for (guint i = 0; i < self->children->len; i++) {
        QpNodeView *child = self->children->pdata[i];
        gtk_widget_set_visible(outermost_widget(child), child->position >= 0);
        if (class->place_child != NULL)
            class->place_child(self, child);
    }
    order_children(self, shown);
}

static void resize(QpNodeView *self)
{
    float indent = (float)(INDENT_WIDTH * self->node->placement.indent);

    gtk_widget_set_margin_start(self->widget, (int)(indent * self->context->metrics.scale));
    if (classes[self->node->kind]->resize != NULL)
        classes[self->node->kind]->resize(self);
}

static void show(QpNodeView *self, const QpNode *old)
{
    self->is_updating = true;
    show_common(self, old);
    if (classes[self->node->kind]->update != NULL)
        classes[self->node->kind]->update(self, old);
    resize(self);
    if (self->content != NULL)
        show_children(self);
    self->is_updating = false;
}

static void free_view(gpointer data)
{
    QpNodeView *self = data;

    qp_node_unref(self->node);
    g_ptr_array_unref(self->children);
    g_free(self);
}

QpNodeView *qp_node_view_new(QpNodeContext *context, const QpNode *node)
{
    QpNodeView *self = g_new(QpNodeView, 1);

    *self = (QpNodeView){context, qp_node_ref(node), .children = g_ptr_array_new()};
    self->widget = classes[node->kind]->create(self);
    g_object_set_data_full(G_OBJECT(self->widget), view_key, self, free_view);
    if (node->id != NULL)
        gtk_widget_set_name(self->widget, node->id);
    show(self, NULL);
    return self;
}

void qp_node_view_update(QpNodeView *self, const QpNode *node)
{
    if (node == self->node)
        return;

    g_autoptr(QpNode) old = self->node;
    self->node = qp_node_ref(node);
    show(self, old);
}

QpNodeView *qp_node_view_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), view_key);
}

QpNodeView *qp_node_view_find(QpNodeView *self, const char *id)
{
    QpNodeView *found = NULL;
    int first = G_MAXINT;

    if (g_strcmp0(self->node->id, id) == 0)
        return self;
    for (guint i = 0; i < self->children->len; i++) {
        QpNodeView *child = self->children->pdata[i];
        QpNodeView *match =
            child->position >= 0 && child->position < first ? qp_node_view_find(child, id) : NULL;
        if (match != NULL) {
            found = match;
            first = child->position;
        }
    }
    return found;
}

void qp_node_view_focus(QpNodeView *self)
{
    if (classes[self->node->kind]->focus != NULL)
        classes[self->node->kind]->focus(self);
    else
        gtk_widget_grab_focus(self->widget);
}

void qp_node_view_resize(QpNodeView *self)
{
    resize(self);
    for (guint i = 0; i < self->children->len; i++)
        qp_node_view_resize(self->children->pdata[i]);
}

GtkWidget *qp_node_view_make_bin(QpNodeView *self)
{
    self->content = g_object_new(GTK_TYPE_BOX, "layout-manager", gtk_bin_layout_new(), NULL);
    return self->content;
}
