#include "widgets/face-view.h"

#include "widgets/long-text.h"

#include <math.h>

struct _QpFaceView {
    GtkWidget parent;
    QpFace *face;
    int height;
    float offset;

    gint64 slide_start;
    float slide_seconds; /* 0 while it is still */
};

G_DEFINE_FINAL_TYPE(QpFaceView, qp_face_view, GTK_TYPE_WIDGET)

/* From 1 at the start to 0. */
static float slide_left(QpFaceView *self)
{
    float seconds = (float)(g_get_monotonic_time() - self->slide_start) / G_USEC_PER_SEC;
    return seconds < self->slide_seconds ? powf(1 - seconds / self->slide_seconds, 2) : 0;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QpFaceView *self = QP_FACE_VIEW(widget);
    float height = (float)self->height;
    if (self->face == NULL)
        return;

    gtk_snapshot_translate(
        snapshot, &GRAPHENE_POINT_INIT(0, roundf(height * (self->offset + slide_left(self)))));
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

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QP_FACE_VIEW(object)->height = g_value_get_int(value);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&QP_FACE_VIEW(object)->face, qp_face_unref);
    G_OBJECT_CLASS(qp_face_view_parent_class)->finalize(object);
}

static void qp_face_view_class_init(QpFaceViewClass *klass)
{
    G_OBJECT_CLASS(klass)->set_property = set_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
    g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                    g_param_spec_int("face-height", NULL, NULL, 0, G_MAXINT, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void qp_face_view_init(QpFaceView *self)
{
    g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

QpFaceView *qp_face_view_new(int height)
{
    return g_object_new(QP_TYPE_FACE_VIEW, "face-height", height, NULL);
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

void qp_face_view_set_offset(QpFaceView *self, float offset)
{
    if (offset != self->offset)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->offset = offset;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    gtk_widget_queue_draw(widget);
    return slide_left(QP_FACE_VIEW(widget)) > 0;
}

void qp_face_view_slide_in(QpFaceView *self, float seconds)
{
    self->slide_start = g_get_monotonic_time();
    self->slide_seconds = seconds;
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}
