/* The nodes that are drawn: meters, cards, pictures and the board. */
#include "widgets/board-view.h"
#include "widgets/cover.h"
#include "widgets/face-view.h"
#include "widgets/level-preview.h"
#include "widgets/nodes/node-view.h"
#include "widgets/swatch.h"
#include "widgets/thumbnail.h"

#include <string.h>

enum {
    METER_HEIGHT = 10,
    METER_TRACK_COLOUR = 0x808890,
    METER_LOSS_COLOUR = 0xffd45e,
    MAX_COVER_SIDE = 1024,
};

static void fill_meter(cairo_t *cr, double width, QpRgb colour, double alpha)
{
    cairo_rectangle(cr, 0, 0, width, METER_HEIGHT);
    qp_cairo_set_colour(cr, colour, alpha);
    cairo_fill(cr);
}

static void draw_meter(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
    const QpNode *node = ((QpNodeView *)view)->node;

    qp_cairo_rounded_rectangle(cr, 0, 0, width, METER_HEIGHT, METER_HEIGHT / 2.0);
    cairo_clip(cr);
    fill_meter(cr, width, METER_TRACK_COLOUR, 0.3);
    fill_meter(cr, (double)width * node->meter.lagging_share, METER_LOSS_COLOUR, 1);
    fill_meter(cr, (double)width * node->meter.share, node->meter.colour, 1);
}

static GtkWidget *create_meter(QpNodeView *self)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", METER_HEIGHT,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_METER, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_meter, self, NULL);
    return area;
}

static void update_meter(QpNodeView *self, const QpNode *old)
{
    const QpNode *node = self->node;

    if (old != NULL && old->meter.share == node->meter.share &&
        old->meter.lagging_share == node->meter.lagging_share &&
        old->meter.colour == node->meter.colour)
        return;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->widget), GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                   1.0, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                   (double)node->meter.share, -1);
    gtk_widget_queue_draw(self->widget);
}

const QpNodeClass qp_meter_class = {create_meter, update_meter};

static GtkWidget *create_card(QpNodeView *self)
{
    return GTK_WIDGET(qp_face_view_new(self->node->card.height));
}

static void update_card(QpNodeView *self, const QpNode *old)
{
    if (old == NULL || old->card.face != self->node->card.face)
        qp_face_view_show(QP_FACE_VIEW(self->widget), self->node->card.face);
    qp_face_view_set_offset(QP_FACE_VIEW(self->widget), self->node->card.offset);
}

static bool can_reuse_card(const QpNode *old, const QpNode *node)
{
    return old->card.height == node->card.height;
}

const QpNodeClass qp_card_class = {create_card, update_card, can_reuse_card};

static GtkWidget *new_picture_widget(const QpNode *node)
{
    switch (node->picture.source) {
    case QP_PICTURE_OF_ICON:
        return g_object_new(GTK_TYPE_IMAGE, "pixel-size",
                            node->picture.height > 0 ? node->picture.height : -1, NULL);
    case QP_PICTURE_OF_COLOUR:
    case QP_PICTURE_OF_EMBLEM:
        return g_object_new(QP_TYPE_SWATCH, NULL);
    case QP_PICTURE_OF_LEVEL:
        return g_object_new(QP_TYPE_THUMBNAIL, NULL);
    case QP_PICTURE_OF_SETUP:
        return g_object_new(QP_TYPE_LEVEL_PREVIEW, NULL);
    case QP_PICTURE_OF_COVER:
    case QP_PICTURE_OF_BACKDROP:
        break;
    }
    return g_object_new(QP_TYPE_COVER, NULL);
}

/* A picture with no size of its own is framed, to keep its shape in whatever room it gets. */
static bool is_framed(const QpNode *node)
{
    return node->picture.width == 0 && node->picture.aspect > 0;
}

static GtkWidget *create_picture(QpNodeView *self)
{
    const QpNode *node = self->node;
    GtkWidget *picture = new_picture_widget(node);

    gtk_widget_set_size_request(picture, node->picture.width, node->picture.height);
    if (!is_framed(node))
        return picture;
    return g_object_new(GTK_TYPE_ASPECT_FRAME, "ratio", (double)node->picture.aspect, "obey-child",
                        FALSE, "child", picture, NULL);
}

static void update_cover(QpCover *cover, const QpNode *node)
{
    /* Twice the width is enough for a display at scale 2. */
    int side = node->picture.width > 0 ? 2 * node->picture.width : MAX_COVER_SIDE;

    if (node->picture.source == QP_PICTURE_OF_BACKDROP)
        qp_cover_show_blurred(cover, node->picture.collection);
    else
        qp_cover_show(cover, node->picture.collection, side);
}

static void update_picture(QpNodeView *self, const QpNode *old)
{
    const QpNode *node = self->node;
    gpointer picture =
        is_framed(node) ? gtk_aspect_frame_get_child(GTK_ASPECT_FRAME(self->widget)) : self->widget;

    switch (node->picture.source) {
    case QP_PICTURE_OF_ICON:
        if (QP_NODE_STRING_CHANGED(self, old, icon))
            gtk_image_set_from_icon_name(picture, node->icon);
        break;
    case QP_PICTURE_OF_COLOUR:
        if (old == NULL || old->picture.look.colour != node->picture.look.colour)
            qp_swatch_show_colour(picture, node->picture.look.colour);
        break;
    case QP_PICTURE_OF_EMBLEM:
        if (old == NULL || memcmp(&old->picture.look, &node->picture.look, sizeof(QpCardLook)) != 0)
            qp_swatch_show_card(picture, node->picture.look);
        break;
    case QP_PICTURE_OF_LEVEL:
        qp_thumbnail_show(picture, node->picture.level);
        break;
    case QP_PICTURE_OF_SETUP:
        if (old == NULL || old->picture.setup != node->picture.setup)
            qp_level_preview_show(picture, node->picture.setup);
        break;
    case QP_PICTURE_OF_COVER:
    case QP_PICTURE_OF_BACKDROP:
        if (old == NULL || old->picture.collection != node->picture.collection)
            update_cover(picture, node);
        break;
    }
}

static bool can_reuse_picture(const QpNode *old, const QpNode *node)
{
    return old->picture.source == node->picture.source &&
           old->picture.width == node->picture.width &&
           old->picture.height == node->picture.height &&
           old->picture.aspect == node->picture.aspect;
}

const QpNodeClass qp_picture_class = {create_picture, update_picture, can_reuse_picture};

static GtkWidget *create_board(QpNodeView *self)
{
    QpBoardView *board = g_object_new(QP_TYPE_BOARD_VIEW, NULL);

    qp_board_view_set_viewport(board,
                               qp_play_board_viewport(qp_session_board(self->context->session)));
    self->context->board = self;
    return GTK_WIDGET(board);
}

const QpNodeClass qp_board_class = {create_board};
