#include "widgets/level-preview.h"

#include "play/controls.h"
#include "play/preferences.h"
#include "widgets/scene-area.h"

struct _QpLevelPreview {
    GtkWidget parent;
    GtkWidget *area;
    QpScene *scene;
};

G_DEFINE_FINAL_TYPE(QpLevelPreview, qp_level_preview, GTK_TYPE_WIDGET)

void qp_level_preview_show(QpLevelPreview *self, const QpSetup *setup)
{
    QpScene *scene = self->scene;

    qp_scene_show_start(scene, setup);
    scene->camera.pitch = setup->game_type->controls->pitch;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void qp_level_preview_show_themed(QpLevelPreview *self, const QpLevel *level, QpThemeStyle theme)
{
    qp_scene_show_level(self->scene, level);
    qp_scene_set_marks(self->scene, NULL);
    qp_scene_set_theme(self->scene, theme);
    self->scene->camera.pitch = qp_game_type_of(level)->controls->pitch;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *area = QP_LEVEL_PREVIEW(widget)->area;
    QpScene *scene = QP_LEVEL_PREVIEW(widget)->scene;

    gtk_widget_get_preferred_size(area, NULL, NULL);
    gtk_widget_allocate(area, width, height, -1, NULL);
    if (scene->level == NULL || width == 0 || height == 0)
        return;
    scene->camera.viewport = (vec2s){{(float)width, (float)height}};
    qp_camera_fit(&scene->camera, qp_level_grid(scene->level), (QpInsets){0});
    gtk_gl_area_queue_render(GTK_GL_AREA(area));
}

static void on_preference_changed(void *data, QpPreference preference)
{
    QpLevelPreview *self = data;

    qp_preferences_apply_to_scene(self->scene);
    gtk_gl_area_queue_render(GTK_GL_AREA(self->area));
}

static void dispose(GObject *object)
{
    qp_preferences_remove_listener(object);
    g_clear_pointer(&QP_LEVEL_PREVIEW(object)->area, gtk_widget_unparent);
    g_clear_pointer(&QP_LEVEL_PREVIEW(object)->scene, qp_scene_free);
    G_OBJECT_CLASS(qp_level_preview_parent_class)->dispose(object);
}

static void qp_level_preview_class_init(QpLevelPreviewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "cover");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void qp_level_preview_init(QpLevelPreview *self)
{
    self->area = g_object_new(QP_TYPE_SCENE_AREA, NULL);
    self->scene = qp_scene_new();
    qp_preferences_apply_to_scene(self->scene);
    qp_preferences_add_listener(on_preference_changed, self);
    qp_scene_area_set_scene(QP_SCENE_AREA(self->area), self->scene);
    gtk_widget_set_parent(self->area, GTK_WIDGET(self));
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
