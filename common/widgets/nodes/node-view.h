/*
 * Shows one node of a screen (play/screen.h) as a GTK widget, and keeps the widget up to date as
 * new nodes replace it. Each kind of node has one QpNodeClass in this folder.
 *
 * Children are matched by id and index. One that leaves the screen is only hidden, and is reused
 * when it returns, so focus, scrolling, drags and the board's GL objects all survive an update.
 */
#pragma once

#include "play/session.h"

#include <gtk/gtk.h>

typedef struct QpNodeView QpNodeView;

/* What all the views of one session share. */
typedef struct {
    QpSession *session;
    QpNodeView *board; /* NULL until a screen has had one */
    QpScreenMetrics metrics;
    GtkWidget *owner;
    void (*menu_closed)(GtkWidget *owner);
} QpNodeContext;

typedef struct {
    /* Returns the widget for `self->node`, and sets `self->content` if that can have children. */
    GtkWidget *(*create)(QpNodeView *self);

    /* Optional: shows what is particular to the kind. `old` was shown before, or is NULL. */
    void (*update)(QpNodeView *self, const QpNode *old);

    /* Optional: whether the widget that was made for `old` is also the right one for `node`. */
    bool (*can_reuse)(const QpNode *old, const QpNode *node);

    /* Optional: tells the layout where each child goes, hidden or not, after each update. */
    void (*place_child)(QpNodeView *self, QpNodeView *child);

    /* Optional: takes the keyboard focus, for a widget that does not do so itself. */
    void (*focus)(QpNodeView *self);

    /* Optional: sets the sizes that depend on the context's metrics. It follows each update. */
    void (*resize)(QpNodeView *self);
} QpNodeClass;

/* A view belongs to its widget. */
struct QpNodeView {
    QpNodeContext *context;
    QpNode *node;
    GtkWidget *widget;
    GtkWidget *content;  /* the GtkBox or GtkFlowBox that holds the children's widgets, or NULL */
    QpNodeView *parent;  /* or NULL */
    GPtrArray *children; /* QpNodeView, hidden ones included */
    int position;        /* among the parent's shown children, or -1 while hidden */
    bool is_updating;    /* The widget's signals are not the user's doing. */
};

extern const QpNodeClass qp_box_class, qp_overlay_class, qp_scroll_class, qp_grid_class,
    qp_text_class, qp_button_class, qp_menu_class, qp_popup_class, qp_number_class, qp_meter_class,
    qp_card_class, qp_picture_class, qp_list_class, qp_board_class;

/* The new widget is floating. */
QpNodeView *qp_node_view_new(QpNodeContext *context, const QpNode *node);

/* Shows a node that has the same id and kind as the last. */
void qp_node_view_update(QpNodeView *self, const QpNode *node);

/* Returns the view that a widget belongs to, or NULL. */
QpNodeView *qp_node_view_of(GtkWidget *widget);

/* Returns the first shown view with an id, searching depth first; or NULL. */
QpNodeView *qp_node_view_find(QpNodeView *self, const char *id);

void qp_node_view_focus(QpNodeView *self);

/* Applies the context's new metrics to a view and to all below it. */
void qp_node_view_resize(QpNodeView *self);

/* Makes `self->content`, for a node whose one child fills it. */
GtkWidget *qp_node_view_make_bin(QpNodeView *self);

/* Whether a string of the node differs from that of `old`, which may be NULL. */
#define QP_NODE_STRING_CHANGED(self, old, member) \
    (g_strcmp0((self)->node->member, (old) != NULL ? (old)->member : NULL) != 0)
