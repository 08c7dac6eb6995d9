#include "ui/forms/model-preview.h"

#include "base/i18n.h"
#include "render/art/model-picture.h"
#include "render/art/paint.h"
#include "render/pose.h"
#include "ui/forms/theme-colour.h"

enum {
    PICTURE_SIZE = 210,
    FRAME_MILLISECONDS = 50,
    DEGREES_A_SECOND = 36,
};

static const float pause_between_actions = 0.5F; /* in seconds */

struct _QpModelPreview {
    GtkBox parent;
    GtkWidget *picture;
    GtkDropDown *motions;
    QpModel3d *model; /* or NULL */
    QpModelView view;
    bool is_dragged;
    float yaw_before_drag;
    guint timer;
};

G_DEFINE_FINAL_TYPE(QpModelPreview, qp_model_preview, GTK_TYPE_BOX)

static gboolean start_timer(gpointer data);

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    QpModelPreview *self = data;

    qp_cairo_rounded_rectangle(cr, 0, 0, width, height, 12);
    qp_cairo_set_theme_colour(cr, self->picture, "window_fg_color", 0.08);
    cairo_fill(cr);
    if (self->model != NULL)
        qp_model_paint(self->model, self->view, cr, (cairo_rectangle_t){0, 0, width, height});
    if (self->timer == 0)
        self->timer = g_idle_add_full(G_PRIORITY_LOW, start_timer, self, NULL);
}

static bool may_animate(QpModelPreview *self)
{
    gboolean is_enabled = TRUE;

    g_object_get(gtk_widget_get_settings(self->picture), "gtk-enable-animations", &is_enabled,
                 NULL);
    return is_enabled && gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(self->picture)));
}

static gboolean on_frame(gpointer data)
{
    QpModelPreview *self = data;
    const float step = FRAME_MILLISECONDS / 1000.0F;
    if (self->model == NULL || !may_animate(self))
        return G_SOURCE_CONTINUE;

    const QpModelClip *clip = qp_model_3d_clip(self->model, self->view.motion);
    if (clip != NULL && clip->duration > 0)
        self->view.time = fmodf(
            self->view.time + step,
            clip->duration + (qp_motion_loops(self->view.motion) ? 0 : pause_between_actions));
    if (!self->is_dragged)
        self->view.yaw = fmodf(self->view.yaw + DEGREES_A_SECOND * step, 360);
    gtk_widget_queue_draw(self->picture);
    self->timer = 0;
    return G_SOURCE_REMOVE;
}

/* The timer starts once a frame is over, so that slow frames always leave time for other work. */
static gboolean start_timer(gpointer data)
{
    QpModelPreview *self = data;

    self->timer = g_timeout_add_full(G_PRIORITY_LOW, FRAME_MILLISECONDS, on_frame, self, NULL);
    return G_SOURCE_REMOVE;
}

static void on_unmap(QpModelPreview *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void on_drag_begin(QpModelPreview *self)
{
    self->is_dragged = true;
    self->yaw_before_drag = self->view.yaw;
}

static void on_drag_update(QpModelPreview *self, double across, double down)
{
    self->view.yaw = self->yaw_before_drag + (float)across;
    gtk_widget_queue_draw(self->picture);
}

static void on_drag_end(QpModelPreview *self)
{
    self->is_dragged = false;
}

/* Without animation, the picture is of the middle of the motion. */
static void on_motion_chosen(QpModelPreview *self)
{
    self->view.motion = (QpMotion)gtk_drop_down_get_selected(self->motions);

    const QpModelClip *clip =
        self->model != NULL ? qp_model_3d_clip(self->model, self->view.motion) : NULL;
    self->view.time = clip != NULL && !may_animate(self) ? clip->duration / 2 : 0;
    gtk_widget_queue_draw(self->picture);
}

void qp_model_preview_show(QpModelPreview *self, const QpModel3d *model, QpRgb tint)
{
    QpModel3d *old = self->model;

    self->model = model != NULL ? qp_model_3d_ref(model) : NULL;
    self->view.tint = tint;
    g_clear_pointer(&old, qp_model_3d_unref);
    gtk_widget_set_visible(GTK_WIDGET(self), model != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->motions), model != NULL && model->clips->len > 0);
    gtk_widget_queue_draw(self->picture);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&QP_MODEL_PREVIEW(object)->model, qp_model_3d_unref);
    G_OBJECT_CLASS(qp_model_preview_parent_class)->finalize(object);
}

static void qp_model_preview_class_init(QpModelPreviewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void qp_model_preview_init(QpModelPreview *self)
{
    const char *motions[QP_N_MOTIONS + 1] = {
        [QP_MOTION_IDLE] = C_("preview", "Idle"),     [QP_MOTION_WALK] = C_("preview", "Walk"),
        [QP_MOTION_ATTACK] = C_("preview", "Attack"), [QP_MOTION_HIT] = C_("preview", "Hit"),
        [QP_MOTION_FALL] = C_("preview", "Fall"),     [QP_MOTION_PUSH] = C_("preview", "Push"),
        [QP_MOTION_CHEER] = C_("preview", "Cheer"),
    };
    GtkGesture *drag = gtk_gesture_drag_new();

    self->view = qp_model_view(QP_FRAMING_TURNTABLE, 0);
    self->picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "name", "model-picture", "content-width", PICTURE_SIZE,
                     "content-height", PICTURE_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                     "tooltip-text", _("Drag to turn the model"), NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), draw, self, NULL);
    gtk_widget_set_cursor_from_name(self->picture, "grab");
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(self->picture, GTK_EVENT_CONTROLLER(drag));
    g_signal_connect_swapped(self->picture, "map", G_CALLBACK(gtk_widget_queue_draw),
                             self->picture);
    g_signal_connect_swapped(self->picture, "unmap", G_CALLBACK(on_unmap), self);

    self->motions = GTK_DROP_DOWN(gtk_drop_down_new_from_strings(motions));
    g_object_set(self->motions, "name", "model-motion", "tooltip-text", _("The motion to preview"),
                 NULL);
    g_signal_connect_swapped(self->motions, "notify::selected", G_CALLBACK(on_motion_chosen), self);

    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "visible", FALSE,
                 NULL);
    gtk_box_append(GTK_BOX(self), self->picture);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->motions));
}
