#include "widgets/scene-area.h"

#include "base/error.h"
#include "base/i18n.h"
#include "render/gl/renderer.h"

enum {
    SETTLE_MILLISECONDS = 160,
};

struct _QpSceneArea {
    GtkGLArea parent;
    QpScene *scene;       /* or NULL */
    QpRenderer *renderer; /* only while realized, and NULL without GL */
    guint settle_timeout;
    guint ambient_timeout;
    bool is_ambient_frame; /* The next frame was queued by that timeout. */
};

G_DEFINE_FINAL_TYPE(QpSceneArea, qp_scene_area, GTK_TYPE_GL_AREA)

/* GtkGLArea shows an error in place of its picture. */
static void explain_failure(QpSceneArea *self, const GError *cause)
{
    g_autoptr(GError) error = NULL;
    qp_refuse(&error,
              _("The board cannot be drawn, because OpenGL 3.3 or OpenGL ES 3.0 is not available.\n"
                "Update the graphics driver, or install Mesa and start with "
                "LIBGL_ALWAYS_SOFTWARE=1.\n\n%s"),
              cause->message);
    gtk_gl_area_set_error(GTK_GL_AREA(self), error);
    g_printerr("%s: %s\n", g_get_prgname(), error->message);
}

typedef struct {
    GdkGLAPI api;
    int major, minor;
} GlVersion;

static GdkGLContext *create_context_of(GdkSurface *surface, GlVersion version, GError **error)
{
    g_autoptr(GdkGLContext) context = gdk_surface_create_gl_context(surface, error);
    if (context == NULL)
        return NULL;

    gdk_gl_context_set_allowed_apis(context, version.api);
    gdk_gl_context_set_required_version(context, version.major, version.minor);
    return gdk_gl_context_realize(context, error) ? g_steal_pointer(&context) : NULL;
}

/*
 * Returns whether GTK itself draws with OpenGL ES, which a context without requirements does too.
 */
static bool display_uses_es(GdkDisplay *display)
{
    g_autoptr(GdkGLContext) context = gdk_display_create_gl_context(display, NULL);
    return context != NULL && gdk_gl_context_realize(context, NULL) &&
           gdk_gl_context_get_use_es(context);
}

/*
 * Creates a context for OpenGL 3.3 or OpenGL ES 3.0, trying the API that GTK uses first. By itself
 * GTK 4.8 would ask for OpenGL 3.2 or OpenGL ES 2.0, and some drivers give no more than is asked
 * for.
 */
static GdkGLContext *create_context(GtkGLArea *area)
{
    static const GlVersion versions[] = {{GDK_GL_API_GL, 3, 3}, {GDK_GL_API_GLES, 3, 0}};
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(area)));
    int first = display_uses_es(gdk_surface_get_display(surface)) ? 1 : 0;
    g_autoptr(GError) error = NULL;
    GdkGLContext *context = create_context_of(surface, versions[first], &error);

    if (context == NULL)
        context = create_context_of(surface, versions[1 - first], NULL);
    if (context == NULL)
        explain_failure(QP_SCENE_AREA(area), error);
    return context;
}

static void realize(GtkWidget *widget)
{
    QpSceneArea *self = QP_SCENE_AREA(widget);
    GTK_WIDGET_CLASS(qp_scene_area_parent_class)->realize(widget);
    if (gtk_gl_area_get_error(GTK_GL_AREA(self)) != NULL)
        return;

    g_autoptr(GError) error = NULL;
    gtk_gl_area_make_current(GTK_GL_AREA(self));
    self->renderer = qp_renderer_new(&error);
    if (self->renderer == NULL)
        explain_failure(self, error);
    else
        qp_scene_area_queue_motion(self); /* A draft makes the first frame quicker. */
}

static void unrealize(GtkWidget *widget)
{
    QpSceneArea *self = QP_SCENE_AREA(widget);

    g_clear_handle_id(&self->settle_timeout, g_source_remove);
    g_clear_handle_id(&self->ambient_timeout, g_source_remove);
    if (self->renderer != NULL) {
        gtk_gl_area_make_current(GTK_GL_AREA(self));
        g_clear_pointer(&self->renderer, qp_renderer_free);
    }
    GTK_WIDGET_CLASS(qp_scene_area_parent_class)->unrealize(widget);
}

static void draw_ambient_frame(gpointer data)
{
    QpSceneArea *self = data;

    self->ambient_timeout = 0;
    self->is_ambient_frame = true;
    gtk_gl_area_queue_render(GTK_GL_AREA(self));
}

/* Ambient motion stops while the window is in the background. */
static void schedule_ambient_frame(QpSceneArea *self)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));

    g_clear_handle_id(&self->ambient_timeout, g_source_remove);
    if (self->renderer == NULL || self->scene == NULL || !GTK_IS_WINDOW(window) ||
        !gtk_window_is_active(GTK_WINDOW(window)))
        return;

    int delay = qp_renderer_ambient_delay(self->renderer, self->scene);
    if (delay >= 0)
        self->ambient_timeout = g_timeout_add_once((guint)delay, draw_ambient_frame, self);
}

static gboolean render(GtkGLArea *area, GdkGLContext *context)
{
    QpSceneArea *self = QP_SCENE_AREA(area);
    if (self->renderer == NULL || self->scene == NULL || self->scene->level == NULL)
        return FALSE;

    g_autoptr(GError) error = NULL;
    QpDrawRequest request = {(float)gtk_widget_get_scale_factor(GTK_WIDGET(self)),
                             (double)g_get_monotonic_time() / G_USEC_PER_SEC,
                             self->settle_timeout != 0, self->is_ambient_frame};

    self->is_ambient_frame = false;
    if (qp_renderer_draw(self->renderer, self->scene, request, &error)) {
        schedule_ambient_frame(self);
    } else {
        explain_failure(self, error);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    return TRUE;
}

static void root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(qp_scene_area_parent_class)->root(widget);
    g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::is-active",
                             G_CALLBACK(schedule_ambient_frame), widget);
}

static void unroot(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), widget);
    GTK_WIDGET_CLASS(qp_scene_area_parent_class)->unroot(widget);
}

static void settle(gpointer data)
{
    QpSceneArea *self = data;

    self->settle_timeout = 0;
    if (qp_renderer_drew_draft(self->renderer))
        gtk_gl_area_queue_render(GTK_GL_AREA(self));
}

void qp_scene_area_queue_motion(QpSceneArea *self)
{
    if (self->renderer != NULL) {
        g_clear_handle_id(&self->settle_timeout, g_source_remove);
        self->settle_timeout = g_timeout_add_once(SETTLE_MILLISECONDS, settle, self);
    }
    gtk_gl_area_queue_render(GTK_GL_AREA(self));
}

QpScene *qp_scene_area_scene(QpSceneArea *self)
{
    return self->scene;
}

void qp_scene_area_set_scene(QpSceneArea *self, QpScene *scene)
{
    self->scene = scene;
    gtk_gl_area_queue_render(GTK_GL_AREA(self));
}

static void qp_scene_area_class_init(QpSceneAreaClass *klass)
{
    GTK_WIDGET_CLASS(klass)->realize = realize;
    GTK_WIDGET_CLASS(klass)->unrealize = unrealize;
    GTK_WIDGET_CLASS(klass)->root = root;
    GTK_WIDGET_CLASS(klass)->unroot = unroot;
    GTK_GL_AREA_CLASS(klass)->create_context = create_context;
    GTK_GL_AREA_CLASS(klass)->render = render;
}

static void qp_scene_area_init(QpSceneArea *self)
{
    gtk_gl_area_set_auto_render(GTK_GL_AREA(self), FALSE);
}
