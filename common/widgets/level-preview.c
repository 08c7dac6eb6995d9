#include "widgets/level-preview.h"

#include "play/controls.h"
#include "widgets/scene-area.h"

struct _QpDiorama {
    GtkWidget parent;
    GtkWidget *area;
};

G_DEFINE_FINAL_TYPE(QpDiorama, qp_diorama, GTK_TYPE_WIDGET)

void qp_diorama_show(QpDiorama *self, const QpSetup *setup)
{
    QpScene *scene = qp_scene_area_scene(QP_SCENE_AREA(self->area));

    qp_scene_show_start(scene, setup);
    scene->camera.pitch = qp_controls_for(setup->ruleset)->pitch;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *area = QP_DIORAMA(widget)->area;
    QpScene *scene = qp_scene_area_scene(QP_SCENE_AREA(area));

    gtk_widget_get_preferred_size(area, NULL, NULL);
    gtk_widget_allocate(area, width, height, -1, NULL);
    if (scene->level == NULL || width == 0 || height == 0)
        return;
    scene->camera.viewport = (vec2s){{(float)width, (float)height}};
    qp_camera_fit(&scene->camera, qp_level_grid(scene->level), (QpInsets){0});
    gtk_gl_area_queue_render(GTK_GL_AREA(area));
}

static void dispose(GObject *object)
{
    g_clear_pointer(&QP_DIORAMA(object)->area, gtk_widget_unparent);
    G_OBJECT_CLASS(qp_diorama_parent_class)->dispose(object);
}

static void qp_diorama_class_init(QpDioramaClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "cover");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void qp_diorama_init(QpDiorama *self)
{
    self->area = g_object_new(QP_TYPE_SCENE_AREA, NULL);
    gtk_widget_set_parent(self->area, GTK_WIDGET(self));
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
