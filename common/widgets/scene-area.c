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
    if (self->renderer != NULL) {
        gtk_gl_area_make_current(GTK_GL_AREA(self));
        g_clear_pointer(&self->renderer, qp_renderer_free);
    }
    GTK_WIDGET_CLASS(qp_scene_area_parent_class)->unrealize(widget);
}

/* Judges by the text's colour, which is light in every dark theme, however the theme was chosen. */
static bool theme_is_dark(GtkWidget *widget)
{
    GdkRGBA text;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
    return text.red + text.green + text.blue > 1.5F;
}

static gboolean render(GtkGLArea *area, GdkGLContext *context)
{
    QpSceneArea *self = QP_SCENE_AREA(area);
    if (self->renderer == NULL || self->scene == NULL || self->scene->level == NULL)
        return FALSE;

    g_autoptr(GError) error = NULL;
    self->scene->dark = theme_is_dark(GTK_WIDGET(self));
    if (!qp_renderer_draw(self->renderer, self->scene,
                          (float)gtk_widget_get_scale_factor(GTK_WIDGET(self)),
                          self->settle_timeout != 0 ? QP_QUALITY_DRAFT : QP_QUALITY_FINE, &error)) {
        explain_failure(self, error);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    return TRUE;
}

/* Redraws the backdrop when the theme changes between light and dark. */
static void css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
    QpScene *scene = QP_SCENE_AREA(widget)->scene;

    GTK_WIDGET_CLASS(qp_scene_area_parent_class)->css_changed(widget, change);
    if (scene != NULL && scene->dark != theme_is_dark(widget))
        gtk_gl_area_queue_render(GTK_GL_AREA(widget));
}

static void settle(gpointer data)
{
    QpSceneArea *self = data;
    self->settle_timeout = 0;
    gtk_gl_area_queue_render(GTK_GL_AREA(self));
}

void qp_scene_area_queue_motion(QpSceneArea *self)
{
    if (self->renderer != NULL && qp_renderer_is_software(self->renderer)) {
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
    GTK_WIDGET_CLASS(klass)->css_changed = css_changed;
    GTK_GL_AREA_CLASS(klass)->create_context = create_context;
    GTK_GL_AREA_CLASS(klass)->render = render;
}

static void qp_scene_area_init(QpSceneArea *self)
{
    gtk_gl_area_set_auto_render(GTK_GL_AREA(self), FALSE);
}
