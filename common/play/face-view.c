#include "play/face-view.h"

struct _QpFaceView {
    GtkWidget parent;
    QpFace *face;
};

G_DEFINE_FINAL_TYPE(QpFaceView, qp_face_view, GTK_TYPE_WIDGET)

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const QpFace *face = QP_FACE_VIEW(widget)->face;
    float width = (float)gtk_widget_get_width(widget);
    float height = (float)gtk_widget_get_height(widget);
    if (face == NULL)
        return;

    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    qp_face_draw(face, cr, MIN(height, width / QP_FACE_ASPECT));
    cairo_destroy(cr);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&QP_FACE_VIEW(object)->face, qp_face_unref);
    G_OBJECT_CLASS(qp_face_view_parent_class)->finalize(object);
}

static void qp_face_view_class_init(QpFaceViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void qp_face_view_init(QpFaceView *self)
{
    g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

QpFaceView *qp_face_view_new(int height)
{
    return g_object_new(QP_TYPE_FACE_VIEW, "height-request", height, "width-request",
                        (int)(height * QP_FACE_ASPECT + 0.5), NULL);
}

void qp_face_view_show(QpFaceView *self, const QpFace *face)
{
    g_autoptr(QpFace) old = self->face;

    self->face = qp_face_ref(face);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, face->name,
                                   -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const QpFace *qp_face_view_face(QpFaceView *self)
{
    return self->face;
}
