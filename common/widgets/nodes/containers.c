/* The nodes that only arrange their children: boxes, overlays, scrolling areas and grids. */
#include "widgets/hud-box.h"
#include "widgets/nodes/hand.h"
#include "widgets/nodes/node-view.h"
#include "widgets/scroller.h"
#include "widgets/wrap-layout.h"

static GtkWidget *create_content_box(QpNodeView *self)
{
    self->content = g_object_new(QP_TYPE_HUD_BOX, NULL);
    return self->content;
}

static GtkWidget *create_box(QpNodeView *self)
{
    GtkWidget *box = create_content_box(self);

    if (self->node->box.wraps)
        gtk_widget_set_layout_manager(box, qp_wrap_layout_new());
    return box;
}

static void update_content_box(QpNodeView *self, const QpNode *old)
{
    qp_hud_box_set_passes_pointer(QP_HUD_BOX(self->content), self->node->passes_pointer);
}

static void update_box(QpNodeView *self, const QpNode *old)
{
    update_content_box(self, old);
    gtk_widget_set_focusable(self->widget, self->node->takes_focus);
    if (self->node->box.wraps)
        return;
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->widget), self->node->box.is_column
                                                                     ? GTK_ORIENTATION_VERTICAL
                                                                     : GTK_ORIENTATION_HORIZONTAL);
    gtk_box_set_homogeneous(GTK_BOX(self->widget), self->node->box.is_even);
}

static bool can_reuse_box(const QpNode *old, const QpNode *node)
{
    return old->box.wraps == node->box.wraps;
}

const QpNodeClass qp_box_class = {create_box, update_box, can_reuse_box};

static GtkSizeRequestMode get_overlay_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void measure_overlay(GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
    *minimum = *natural = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_visible(child) && qp_node_view_of(child)->node->placement.sizes_parent)
            gtk_widget_measure(child, orientation, -1, minimum, natural, NULL, NULL);
    }
}

/* Each child is offered the whole area, and its own alignment picks a part of that. */
static void allocate_overlay(GtkWidget *widget, int width, int height, int baseline)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        GtkRequisition minimum;
        if (!gtk_widget_get_visible(child))
            continue;
        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum.width, NULL, NULL, NULL);
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, MAX(width, minimum.width),
                           &minimum.height, NULL, NULL, NULL);
        gtk_widget_allocate(child, MAX(width, minimum.width), MAX(height, minimum.height), -1,
                            NULL);
    }
}

/* A GtkOverlay cannot reorder its children, and ignores how their height depends on their width. */
static GtkWidget *create_overlay(QpNodeView *self)
{
    gtk_widget_set_layout_manager(
        create_content_box(self),
        gtk_custom_layout_new(get_overlay_mode, measure_overlay, allocate_overlay));
    return self->content;
}

const QpNodeClass qp_overlay_class = {create_overlay, update_content_box};

static GtkWidget *create_scroll(QpNodeView *self)
{
    GtkWidget *bin = qp_node_view_make_bin(self);
    GtkScrolledWindow *window = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child", bin, "hscrollbar-policy",
        self->node->scroll.is_sideways ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, NULL);
    int max_height = self->node->scroll.max_height;

    if (self->node->scroll.is_sideways)
        gtk_scrollable_set_hscroll_policy(GTK_SCROLLABLE(gtk_scrolled_window_get_child(window)),
                                          GTK_SCROLL_NATURAL);
    return max_height > 0 ? qp_scroller_fit(window, max_height) : GTK_WIDGET(window);
}

static bool can_reuse_scroll(const QpNode *old, const QpNode *node)
{
    return old->scroll.max_height == node->scroll.max_height &&
           old->scroll.is_sideways == node->scroll.is_sideways;
}

const QpNodeClass qp_scroll_class = {create_scroll, .can_reuse = can_reuse_scroll};

static bool flows(const QpNode *node)
{
    return node->grid.max_columns > 0;
}

static int compare_positions(GtkFlowBoxChild *a, GtkFlowBoxChild *b, gpointer data)
{
    return qp_node_view_of(gtk_flow_box_child_get_child(a))->position -
           qp_node_view_of(gtk_flow_box_child_get_child(b))->position;
}

static GtkWidget *create_grid(QpNodeView *self)
{
    if (flows(self->node)) {
        self->content = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                     "homogeneous", TRUE, NULL);
        gtk_flow_box_set_sort_func(GTK_FLOW_BOX(self->content), compare_positions, NULL, NULL);
        return self->content;
    }
    gtk_widget_set_layout_manager(
        create_content_box(self),
        g_object_new(GTK_TYPE_GRID_LAYOUT, "column-homogeneous", TRUE, NULL));
    if (self->node->grid.is_hand)
        qp_hand_take_input(self);
    return self->content;
}

static void update_grid(QpNodeView *self, const QpNode *old)
{
    if (flows(self->node))
        gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(self->widget),
                                               (guint)self->node->grid.max_columns);
}

static bool can_reuse_grid(const QpNode *old, const QpNode *node)
{
    return flows(old) == flows(node) && old->grid.is_hand == node->grid.is_hand;
}

/* GTK keeps a column even for a hidden child, so those all wait in the first cell. */
static void place_in_grid(QpNodeView *self, QpNodeView *child)
{
    if (flows(self->node))
        return;

    QpPlacement placement = child->position >= 0 ? child->node->placement : (QpPlacement){0};
    GtkGridLayoutChild *cell = GTK_GRID_LAYOUT_CHILD(gtk_layout_manager_get_layout_child(
        gtk_widget_get_layout_manager(self->content), child->widget));

    gtk_grid_layout_child_set_column(cell, placement.column);
    gtk_grid_layout_child_set_row(cell, placement.row);
    gtk_grid_layout_child_set_column_span(cell, MAX(placement.column_span, 1));
}

const QpNodeClass qp_grid_class = {create_grid, update_grid, can_reuse_grid, place_in_grid};
