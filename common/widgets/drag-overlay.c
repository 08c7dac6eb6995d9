#include "widgets/drag-overlay.h"

#include "render/art/face.h"

/* A face is drawn once at this height, and then scaled, so that its layout holds still in flight.
 */
static const float drawn_height = 200;

struct _QpDragOverlay {
    GtkWidget parent;
    const QpDragLayer *layer; /* or NULL */
    GtkWidget *board;
    GHashTable *drawings; /* QpFace → GskRenderNode, for the faces of the latest frame */
};

G_DEFINE_FINAL_TYPE(QpDragOverlay, qp_drag_overlay, GTK_TYPE_WIDGET)

static GHashTable *new_drawings(void)
{
    return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)qp_face_unref,
                                 (GDestroyNotify)gsk_render_node_unref);
}

/* Returns a drawing that is centred on the origin. */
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

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QpDragOverlay *self = QP_DRAG_OVERLAY(widget);
    g_autoptr(GHashTable) previous = self->drawings;

    self->drawings = new_drawings();
    for (guint i = 0; self->layer != NULL && i < qp_drag_layer_count(self->layer); i++) {
        QpFloatingFace floating = qp_drag_layer_get(self->layer, i);
        GskRenderNode *node = g_hash_table_lookup(previous, floating.face);
        float scale = floating.at.height / drawn_height;
        double x = 0;
        double y = 0;

        node = node != NULL ? gsk_render_node_ref(node) : draw_face(floating.face);
        g_hash_table_insert(self->drawings, qp_face_ref(floating.face), node);
        gtk_widget_translate_coordinates(self->board, widget, floating.at.centre.x,
                                         floating.at.centre.y, &x, &y);
        gtk_snapshot_save(snapshot);
        gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)x, (float)y));
        gtk_snapshot_scale(snapshot, scale, scale);
        gtk_snapshot_append_node(snapshot, node);
        gtk_snapshot_restore(snapshot);
    }
}

static void finalize(GObject *object)
{
    g_hash_table_unref(QP_DRAG_OVERLAY(object)->drawings);
    G_OBJECT_CLASS(qp_drag_overlay_parent_class)->finalize(object);
}

static void qp_drag_overlay_class_init(QpDragOverlayClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void qp_drag_overlay_init(QpDragOverlay *self)
{
    self->drawings = new_drawings();
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}

void qp_drag_overlay_show(QpDragOverlay *self, const QpDragLayer *layer, GtkWidget *board)
{
    self->layer = layer;
    self->board = board;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
