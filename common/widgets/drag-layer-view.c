#include "widgets/drag-layer-view.h"

#include <math.h>

static const float flight_seconds = 0.45F;
static const float growth_seconds = 0.12F;
static const float drawn_height = 200;

typedef struct {
    GskRenderNode *picture;      /* drawn once, `drawn_height` high around the origin */
    graphene_point3d_t from, to; /* z is the height */
    gint64 start;
    float seconds;
} Flight;

struct _QpDragLayerView {
    GtkWidget parent;
    GArray *flights;
    Flight held; /* without a picture while nothing is */
    int speed;
    guint tick;
};

G_DEFINE_FINAL_TYPE(QpDragLayerView, qp_drag_layer_view, GTK_TYPE_WIDGET)

static void clear_flight(gpointer flight)
{
    g_clear_pointer(&((Flight *)flight)->picture, gsk_render_node_unref);
}

static float progress_of(QpDragLayerView *self, const Flight *flight)
{
    float seconds = (float)(g_get_monotonic_time() - flight->start) / G_USEC_PER_SEC;
    return self->speed == 0 ? 1 : MIN(seconds * (float)self->speed / flight->seconds, 1);
}

static void draw_flight(QpDragLayerView *self, const Flight *flight, GtkSnapshot *snapshot)
{
    graphene_point3d_t at;

    graphene_point3d_interpolate(&flight->from, &flight->to,
                                 1 - pow(1 - progress_of(self, flight), 3), &at);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(at.x, at.y));
    gtk_snapshot_scale(snapshot, at.z / drawn_height, at.z / drawn_height);
    gtk_snapshot_append_node(snapshot, flight->picture);
    gtk_snapshot_restore(snapshot);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QpDragLayerView *self = QP_DRAG_LAYER_VIEW(widget);
    for (guint i = 0; i < self->flights->len; i++)
        draw_flight(self, &g_array_index(self->flights, Flight, i), snapshot);
    if (self->held.picture != NULL)
        draw_flight(self, &self->held, snapshot);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    QpDragLayerView *self = QP_DRAG_LAYER_VIEW(widget);

    for (guint i = self->flights->len; i-- > 0;) {
        if (progress_of(self, &g_array_index(self->flights, Flight, i)) == 1)
            g_array_remove_index(self->flights, i);
    }
    gtk_widget_queue_draw(widget);
    if (self->flights->len > 0 ||
        (self->held.picture != NULL && progress_of(self, &self->held) < 1))
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

static void stir(QpDragLayerView *self)
{
    if (self->tick == 0)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

static graphene_point3d_t point_of(QpDragLayerView *self, QpDragAnchor anchor)
{
    gtk_widget_translate_coordinates(anchor.widget, GTK_WIDGET(self), anchor.x, anchor.y, &anchor.x,
                                     &anchor.y);
    return GRAPHENE_POINT3D_INIT((float)anchor.x, (float)anchor.y, (float)anchor.height);
}

static GskRenderNode *draw_face(const QpFace *face)
{
    float width = drawn_height * (float)qp_face_aspect(face);
    GskRenderNode *node =
        gsk_cairo_node_new(&GRAPHENE_RECT_INIT(-width / 2, -drawn_height / 2, width, drawn_height));
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_translate(cr, -width / 2, -drawn_height / 2);
    qp_face_draw(face, cr, drawn_height);
    cairo_destroy(cr);
    return node;
}

static void finalize(GObject *object)
{
    g_array_unref(QP_DRAG_LAYER_VIEW(object)->flights);
    clear_flight(&QP_DRAG_LAYER_VIEW(object)->held);
    G_OBJECT_CLASS(qp_drag_layer_view_parent_class)->finalize(object);
}

static void qp_drag_layer_view_class_init(QpDragLayerViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void qp_drag_layer_view_init(QpDragLayerView *self)
{
    self->flights = g_array_new(FALSE, FALSE, sizeof(Flight));
    g_array_set_clear_func(self->flights, clear_flight);
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}

QpDragAnchor qp_drag_anchor_on(GtkWidget *widget, double height)
{
    return (QpDragAnchor){widget, gtk_widget_get_width(widget) / 2.0,
                          gtk_widget_get_height(widget) / 2.0, height};
}

void qp_drag_layer_view_hold(QpDragLayerView *self, const QpFace *face, QpDragAnchor anchor)
{
    if (self->held.picture == NULL)
        self->held = (Flight){draw_face(face), .start = g_get_monotonic_time(), growth_seconds};
    self->held.from = self->held.to = point_of(self, anchor);
    self->held.from.z *= 0.6F;
    stir(self);
}

static void launch(QpDragLayerView *self, GskRenderNode *picture, graphene_point3d_t from,
                   QpDragAnchor to)
{
    Flight flight = {picture, from, point_of(self, to), g_get_monotonic_time(), flight_seconds};
    g_array_append_val(self->flights, flight);
    stir(self);
}

void qp_drag_layer_view_release(QpDragLayerView *self, const QpDragAnchor *home)
{
    if (home != NULL && self->held.picture != NULL)
        launch(self, g_steal_pointer(&self->held.picture), self->held.to, *home);
    clear_flight(&self->held);
    stir(self);
}

void qp_drag_layer_view_fly(QpDragLayerView *self, const QpFace *face, QpDragAnchor from,
                            QpDragAnchor to)
{
    launch(self, draw_face(face), point_of(self, from), to);
}

void qp_drag_layer_view_set_speed(QpDragLayerView *self, int speed)
{
    self->speed = speed;
}
