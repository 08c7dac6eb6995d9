#include "widgets/thumbnail.h"

#include "render/art/thumbnail.h"

struct _QpThumbnail {
    GtkWidget parent;
    QpLevel *level;
};

G_DEFINE_FINAL_TYPE(QpThumbnail, qp_thumbnail, GTK_TYPE_WIDGET)

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const QpLevel *level = QP_THUMBNAIL(widget)->level;
    float width = (float)gtk_widget_get_width(widget);
    float height = (float)gtk_widget_get_height(widget);
    if (level == NULL || width < 1 || height < 1)
        return;

    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    qp_thumbnail_draw(level, cr, width, height);
    cairo_destroy(cr);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&QP_THUMBNAIL(object)->level, qp_level_free);
    G_OBJECT_CLASS(qp_thumbnail_parent_class)->finalize(object);
}

static void qp_thumbnail_class_init(QpThumbnailClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void qp_thumbnail_init(QpThumbnail *self)
{
}

QpThumbnail *qp_thumbnail_new(int min_width, int min_height)
{
    return g_object_new(QP_TYPE_THUMBNAIL, "width-request", min_width, "height-request", min_height,
                        NULL);
}

void qp_thumbnail_show(QpThumbnail *self, const QpLevel *level)
{
    g_clear_pointer(&self->level, qp_level_free);
    self->level = level != NULL ? qp_level_copy(level) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
