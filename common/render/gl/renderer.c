#include "render/gl/renderer.h"

#include "base/error.h"
#include "base/i18n.h"
#include "render/gl/passes.h"
#include "render/gl/render-target.h"
#include "render/gl/smoothing.h"

#include <string.h>

enum {
    SAMPLES = 4,
    SHORTEST_AMBIENT_DELAY = 40, /* in milliseconds, if ambient motion is paced */
    LONGEST_AMBIENT_DELAY = 500,
    SECONDS_PER_CYCLE = 3 * 3600, /* Ambient time wraps around, so that a float can hold it. */
};

/* Everything on which the picture of the scenery depends. It is compared by its bytes. */
typedef struct {
    QpCamera camera;
    int width, height;
    guint scenery_serial, looks_serial;
    guint marks_serial; /* These two matter only for far cells, which are drawn with their marks. */
    QpMark pointer;
} SceneryKey;

struct QpRenderer {
    QpPasses passes;
    QpRenderTarget multisampled, plain;
    int width, height;
    bool is_software;

    /* At low quality, these are kept from frame to frame. */
    bool drew_draft;
    QpRenderTarget kept_scenery;
    SceneryKey kept_key;
    guint shadows_serial;
    QpSmoothing smoothing;

    QpQualityChooser chooser;
    int ambient_delay;
    guint last_n_ticks;
    bool was_ticked;
    double last_clock;
};

static bool is_software_driver(void)
{
    const char *device = qp_gl_device_name();
    return device != NULL &&
           (strstr(device, "llvmpipe") != NULL || strstr(device, "softpipe") != NULL ||
            strstr(device, "SwiftShader") != NULL || strstr(device, "Basic Render") != NULL);
}

QpRenderer *qp_renderer_new(GError **error)
{
    if (!qp_gl_is_recent_enough()) {
        qp_refuse(error, _("The graphics driver offers only version %s."),
                  (const char *)glGetString(GL_VERSION));
        return NULL;
    }

    QpRenderer *self = g_new0(QpRenderer, 1);
    self->is_software = is_software_driver();
    self->chooser = qp_quality_chooser(self->is_software);
    self->ambient_delay = SHORTEST_AMBIENT_DELAY;
    qp_passes_init(&self->passes);
    self->passes.quality = self->chooser.quality;
    return self;
}

void qp_renderer_free(QpRenderer *self)
{
    qp_passes_clear(&self->passes);
    qp_render_target_clear(&self->multisampled);
    qp_render_target_clear(&self->plain);
    qp_render_target_clear(&self->kept_scenery);
    qp_smoothing_clear(&self->smoothing);
    g_free(self);
}

QpQuality qp_renderer_quality(const QpRenderer *self)
{
    return self->passes.quality;
}

bool qp_renderer_drew_draft(const QpRenderer *self)
{
    return self->drew_draft;
}

static bool paces_ambient_motion(const QpRenderer *self)
{
    return self->is_software || self->passes.quality == QP_QUALITY_LOW;
}

int qp_renderer_ambient_delay(const QpRenderer *self, const QpScene *scene)
{
    if (!scene->has_ambient_motion)
        return -1;
    return paces_ambient_motion(self) ? self->ambient_delay : 0;
}

/* Each pause is longer than a frame takes, which leaves the processor to the computer's search. */
static void pace_ambient_motion(QpRenderer *self, double seconds_since_last_frame)
{
    int cost = (int)(1000 * MIN(seconds_since_last_frame, 1)) - self->ambient_delay;

    self->ambient_delay = CLAMP(3 * cost / 2, SHORTEST_AMBIENT_DELAY, LONGEST_AMBIENT_DELAY);
}

/*
 * Times the previous frame, if this one was wanted straight after it. At low quality only drafts
 * count, since the other frames draw just a part of the scene.
 */
static void time_previous_frame(QpRenderer *self, const QpScene *scene, QpDrawRequest request)
{
    bool is_ticked = scene->n_ticks != self->last_n_ticks;
    bool is_low = self->passes.quality == QP_QUALITY_LOW;
    bool follows_at_once =
        (is_ticked && self->was_ticked) || (request.is_ambient && !paces_ambient_motion(self));

    if (scene->quality == QP_QUALITY_AUTOMATIC && follows_at_once && (!is_low || self->drew_draft))
        qp_quality_chooser_count(&self->chooser, (float)(request.clock - self->last_clock));
    if (request.is_ambient && paces_ambient_motion(self))
        pace_ambient_motion(self, request.clock - self->last_clock);
    self->last_clock = request.clock;
    self->last_n_ticks = scene->n_ticks;
    self->was_ticked = is_ticked;
}

static void bind_target(const QpRenderer *self, QpRenderTarget *target, int samples)
{
    qp_render_target_bind(target, self->width, self->height, samples);
}

static const QpRenderTarget *draw_everything(QpRenderer *self)
{
    self->shadows_serial = 0;
    qp_passes_draw_shadows(&self->passes);
    bind_target(self, &self->multisampled, SAMPLES);
    qp_passes_draw_scenery(&self->passes);
    qp_passes_draw_figures(&self->passes);
    qp_passes_draw_overlays(&self->passes);
    return &self->multisampled;
}

static SceneryKey scenery_key(const QpRenderer *self)
{
    const QpScene *scene = self->passes.scene;
    SceneryKey key = {scene->camera, self->width, self->height, self->passes.view->serial,
                      scene->looks_serial};

    if (self->passes.view->has_far_cells) {
        key.marks_serial = scene->marks_serial;
        key.pointer = scene->pointer;
    }
    return key;
}

static void keep_scenery(QpRenderer *self)
{
    bind_target(self, &self->kept_scenery, 0);
    bind_target(self, &self->multisampled, SAMPLES);
    qp_passes_draw_scenery(&self->passes);
    qp_render_target_copy(&self->multisampled, self->kept_scenery.framebuffer,
                          GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    self->kept_key = scenery_key(self);
}

/*
 * Draws the figures over a multisampled picture of the scenery, which is kept while the camera and
 * the board stay as they are. While those move, frames are drafts without any smoothing.
 */
static const QpRenderTarget *draw_over_kept_scenery(QpRenderer *self, bool is_in_motion)
{
    QpPasses *passes = &self->passes;
    SceneryKey key = scenery_key(self);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): equal floats may count as changed */
    bool is_kept = memcmp(&key, &self->kept_key, sizeof key) == 0;

    if (self->shadows_serial != passes->view->serial)
        qp_passes_draw_shadows(passes);
    self->shadows_serial = passes->view->serial;

    self->drew_draft = !is_kept && is_in_motion;
    if (!is_kept && !is_in_motion)
        keep_scenery(self);
    bind_target(self, &self->plain, 0);
    if (self->drew_draft)
        qp_passes_draw_scenery(passes);
    else
        qp_render_target_copy(&self->kept_scenery, self->plain.framebuffer,
                              GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    qp_passes_draw_figures(passes);
    if (!self->drew_draft) {
        g_autoptr(GArray) bounds =
            qp_instance_drawer_bounds(passes->instances, passes->figures.instances);
        qp_smoothing_draw(&self->smoothing, &passes->programs, &self->plain, &passes->projection,
                          bounds);
    }
    qp_passes_draw_overlays(passes);
    return &self->plain;
}

bool qp_renderer_draw(QpRenderer *self, const QpScene *scene, QpDrawRequest request, GError **error)
{
    QpPasses *passes = &self->passes;
    GLint destination = 0;

    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination);
    time_previous_frame(self, scene, request);
    self->width = (int)lroundf(MAX(scene->camera.viewport.x, 1) * request.pixel_ratio);
    self->height = (int)lroundf(MAX(scene->camera.viewport.y, 1) * request.pixel_ratio);
    self->drew_draft = false;

    passes->scene = scene;
    passes->quality =
        scene->quality != QP_QUALITY_AUTOMATIC ? scene->quality : self->chooser.quality;
    passes->pixel_ratio = request.pixel_ratio;
    passes->time = scene->has_ambient_motion ? (float)fmod(request.clock, SECONDS_PER_CYCLE) : 0;
    qp_passes_prepare(passes, self->is_software);

    qp_render_target_copy(passes->quality == QP_QUALITY_LOW
                              ? draw_over_kept_scenery(self, request.is_in_motion)
                              : draw_everything(self),
                          (GLuint)destination, GL_COLOR_BUFFER_BIT);
    if (passes->programs.failure != NULL)
        g_propagate_error(error, g_error_copy(passes->programs.failure));
    return passes->programs.failure == NULL;
}
