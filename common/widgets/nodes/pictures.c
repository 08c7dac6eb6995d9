/* The nodes that are drawn: meters, cards, pictures and the board. */
#include "render/art/landscape.h"
#include "render/art/map-stop.h"
#include "widgets/board-view.h"
#include "widgets/cover.h"
#include "widgets/face-view.h"
#include "widgets/level-preview.h"
#include "widgets/nodes/node-view.h"
#include "widgets/swatch.h"
#include "widgets/thumbnail.h"

#include <math.h>
#include <string.h>

enum {
    METER_LOSS_COLOUR = 0xfff3d0,
    MAX_COVER_SIDE = 1600,
};

/* How much lighter a bar is along its upper edge. */
static const float meter_sheen = 0.35F;

static void fill_meter(cairo_t *cr, double width, double height, QpRgb colour)
{
    cairo_rectangle(cr, 0, 0, width, height);
    qp_cairo_set_colour(cr, colour, 1);
    cairo_fill(cr);
}

/* The style sheet gives the bar its height and its track. GTK 4.8 cannot mirror a drawing. */
static void draw_meter(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
    const QpNode *node = ((QpNodeView *)view)->node;
    double length = (double)width * node->meter.share;

    if (gtk_widget_has_css_class(GTK_WIDGET(area), "mirrored")) {
        cairo_translate(cr, width, 0);
        cairo_scale(cr, -1, 1);
    }
    qp_cairo_rounded_rectangle(cr, 0, 0, width, height, height / 2.0);
    cairo_clip(cr);
    fill_meter(cr, (double)width * node->meter.lagging_share, height, METER_LOSS_COLOUR);
    fill_meter(cr, length, height, node->meter.colour);
    fill_meter(cr, length, height * 0.4, qp_rgb_mix(node->meter.colour, 0xffffff, meter_sheen));
}

static GtkWidget *create_meter(QpNodeView *self)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "css-name", "meter", "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_METER, NULL);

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
}

static int scaled(int length, float scale)
{
    return (int)ceilf((float)length * scale);
}

static void resize_card(QpNodeView *self)
{
    qp_face_view_set_height(QP_FACE_VIEW(self->widget),
                            scaled(self->node->card.height, self->context->metrics.picture_scale));
}

const QpNodeClass qp_card_class = {create_card, update_card, .resize = resize_card};

static void draw_map_stop(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
    const QpNode *node = ((QpNodeView *)view)->node;

    qp_map_stop_draw(&node->picture.map_stop, node->picture.level, cr, width, height);
}

static void draw_landscape(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
    qp_landscape_draw(&((QpNodeView *)view)->node->picture.theme, cr, width, height);
}

static GtkWidget *new_picture_widget(const QpNode *node)
{
    switch (node->picture.source) {
    case QP_PICTURE_OF_MAP_STOP:
    case QP_PICTURE_OF_LANDSCAPE:
        return gtk_drawing_area_new();
    case QP_PICTURE_OF_ICON:
        return gtk_image_new();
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
    case QP_PICTURE_OF_MAP_STOP:
        gtk_drawing_area_set_draw_func(picture, draw_map_stop, self, NULL);
        break;
    case QP_PICTURE_OF_LANDSCAPE:
        gtk_drawing_area_set_draw_func(picture, draw_landscape, self, NULL);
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

/* Icons and dots go with text, and so do not shrink on a small screen as other pictures do. */
static void resize_picture(QpNodeView *self)
{
    const QpNode *node = self->node;
    QpPictureSource source = node->picture.source;
    float scale = source == QP_PICTURE_OF_ICON || source == QP_PICTURE_OF_COLOUR
                      ? self->context->metrics.scale
                      : self->context->metrics.picture_scale;

    if (source == QP_PICTURE_OF_ICON)
        gtk_image_set_pixel_size(GTK_IMAGE(self->widget), scaled(node->picture.height, scale));
    else
        gtk_widget_set_size_request(self->widget, scaled(node->picture.width, scale),
                                    scaled(node->picture.height, scale));
}

const QpNodeClass qp_picture_class = {create_picture, update_picture, can_reuse_picture,
                                      .resize = resize_picture};

static GtkWidget *create_board(QpNodeView *self)
{
    QpBoardView *board = g_object_new(QP_TYPE_BOARD_VIEW, NULL);

    qp_board_view_set_viewport(board,
                               qp_play_board_viewport(qp_session_board(self->context->session)));
    self->context->board = self;
    return GTK_WIDGET(board);
}

static void resize_board(QpNodeView *self)
{
    bool is_sideways = self->context->metrics.layout == QP_SCREEN_SIDEWAYS;

    qp_board_view_make_room_for_hud(QP_BOARD_VIEW(self->widget), is_sideways
                                                                     ? GTK_ORIENTATION_HORIZONTAL
                                                                     : GTK_ORIENTATION_VERTICAL);
}

static void update_board(QpNodeView *self, const QpNode *old)
{
    qp_board_view_show_camera_buttons(QP_BOARD_VIEW(self->widget),
                                      self->node->board.has_camera_buttons);
}

const QpNodeClass qp_board_class = {create_board, update_board, .resize = resize_board};
