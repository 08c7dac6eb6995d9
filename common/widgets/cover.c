#include "widgets/cover.h"

#include "base/async-task.h"
#include "formats/image-file.h"
#include "render/art/thumbnail.h"

enum {
    BLUR_SOURCE_SIDE = 64,
    BLUR_PATCHES = 5,
};

struct _QpCover {
    GtkWidget parent;
    GdkTexture *image; /* or NULL */
    QpLevel *level;    /* or NULL */
    QpAsyncTask *loading;
};

G_DEFINE_FINAL_TYPE(QpCover, qp_cover, GTK_TYPE_WIDGET)

typedef struct {
    QpCollection *collection; /* The reference keeps a pack open. */
    int side;
    bool is_blurred;
    GdkPixbuf *image;
    QpLevel *level;
} Load;

static void free_load(gpointer data)
{
    Load *load = data;

    qp_collection_unref(load->collection);
    g_clear_object(&load->image);
    g_clear_pointer(&load->level, qp_level_free);
    g_free(load);
}

/*
 * Blurs an image by shrinking it and then doubling it in steps, each of which smooths it more.
 */
static GdkPixbuf *blur(const GdkPixbuf *image)
{
    GdkPixbuf *blurred =
        gdk_pixbuf_scale_simple(image, BLUR_PATCHES, BLUR_PATCHES, GDK_INTERP_BILINEAR);

    for (int side = 2 * BLUR_PATCHES; side < 2 * BLUR_SOURCE_SIDE; side *= 2) {
        g_autoptr(GdkPixbuf) smaller = blurred;
        blurred = gdk_pixbuf_scale_simple(smaller, side, side, GDK_INTERP_BILINEAR);
    }
    return blurred;
}

static GdkPixbuf *load_pixbuf(const char *path, int side)
{
    g_autoptr(QpRgbaImage) image = qp_image_file_load(path, side, NULL);
    if (image == NULL)
        return NULL;

    g_autoptr(GBytes) pixels = g_bytes_new(image->pixels, qp_rgba_image_size(image));
    return gdk_pixbuf_new_from_bytes(pixels, GDK_COLORSPACE_RGB, TRUE, 8, image->width,
                                     image->height, image->width * QP_RGBA_CHANNELS);
}

static void read_cover(gpointer data, const QpCancelFlag *cancel)
{
    Load *load = data;
    g_autofree char *path = qp_collection_cover(load->collection);
    g_autoptr(GdkPixbuf) image = path != NULL ? load_pixbuf(path, load->side) : NULL;
    g_autoptr(QpProblems) ignored = qp_problems_new();

    if (image != NULL)
        load->image = load->is_blurred ? blur(image) : g_steal_pointer(&image);
    else if (!load->is_blurred)
        load->level = qp_collection_open_numbered(load->collection, 1, ignored);
}

static void take_cover(gpointer cover, gpointer data)
{
    QpCover *self = cover;
    Load *load = data;

    self->image = load->image != NULL ? gdk_texture_new_for_pixbuf(load->image) : NULL;
    self->level = g_steal_pointer(&load->level);
    gtk_widget_queue_draw(cover);
}

static void clear(QpCover *self)
{
    qp_async_task_cancel(&self->loading);
    g_clear_object(&self->image);
    g_clear_pointer(&self->level, qp_level_free);
}

static void start_loading(QpCover *self, Load load)
{
    static const QpAsyncTaskFuncs functions = {read_cover, take_cover, free_load};

    clear(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    qp_async_task_start(&self->loading, &functions, self, g_memdup2(&load, sizeof load));
}

void qp_cover_show(QpCover *self, const QpCollection *collection, int side)
{
    start_loading(self, (Load){qp_collection_ref(collection), side});
}

void qp_cover_show_blurred(QpCover *self, const QpCollection *collection)
{
    start_loading(self, (Load){qp_collection_ref(collection), BLUR_SOURCE_SIDE, true});
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QpCover *self = QP_COVER(widget);
    graphene_rect_t room = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                              (float)gtk_widget_get_height(widget));

    if (self->image != NULL) {
        float aspect = (float)gdk_paintable_get_intrinsic_aspect_ratio(GDK_PAINTABLE(self->image));
        float width = MAX(room.size.width, room.size.height * aspect);
        graphene_rect_inset(&room, (room.size.width - width) / 2,
                            (room.size.height - width / aspect) / 2);
        gtk_snapshot_append_texture(snapshot, self->image, &room);
    } else if (self->level != NULL) {
        graphene_rect_inset(&room, room.size.width / 16, room.size.height / 16);
        cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &room);
        cairo_translate(cr, room.origin.x, room.origin.y);
        qp_thumbnail_draw(self->level, cr, room.size.width, room.size.height);
        cairo_destroy(cr);
    }
}

static void finalize(GObject *object)
{
    clear(QP_COVER(object));
    G_OBJECT_CLASS(qp_cover_parent_class)->finalize(object);
}

static void qp_cover_class_init(QpCoverClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "cover");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void qp_cover_init(QpCover *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
