#include "widgets/face-view.h"

#include "widgets/long-text.h"

#include <math.h>

struct _QpFaceView {
    GtkWidget parent;
    QpFace *face;
    int height;
};

G_DEFINE_FINAL_TYPE(QpFaceView, qp_face_view, GTK_TYPE_WIDGET)

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QpFaceView *self = QP_FACE_VIEW(widget);
    float height = (float)self->height;
    if (self->face == NULL)
        return;

    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget), height));
    qp_face_draw(self->face, cr, height);
    cairo_destroy(cr);
}

static int width_of(QpFaceView *self)
{
    return self->face != NULL ? (int)ceil(self->height * qp_face_aspect(self->face)) : 0;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    QpFaceView *self = QP_FACE_VIEW(widget);
    *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? self->height : width_of(self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&QP_FACE_VIEW(object)->face, qp_face_unref);
    G_OBJECT_CLASS(qp_face_view_parent_class)->finalize(object);
}

static void qp_face_view_class_init(QpFaceViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void qp_face_view_init(QpFaceView *self)
{
    g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

QpFaceView *qp_face_view_new(int height)
{
    QpFaceView *self = g_object_new(QP_TYPE_FACE_VIEW, NULL);

    self->height = height;
    return self;
}

void qp_face_view_show(QpFaceView *self, const QpFace *face)
{
    QpFace *old = self->face;
    int old_width = width_of(self);
    g_autofree char *name = qp_text_for_label(face->name);

    self->face = qp_face_ref(face);
    g_clear_pointer(&old, qp_face_unref);
    if (width_of(self) != old_width)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const QpFace *qp_face_view_face(QpFaceView *self)
{
    return self->face;
}

void qp_face_view_set_height(QpFaceView *self, int height)
{
    if (height != self->height)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    self->height = height;
}
