#include "scene-canvas.h"

#include "front-end.h"
#include "host.h"
#include "render/gl/renderer.h"
#include "return-value.h"

#include <emscripten/html5_webgl.h>

static QpRenderer *renderer; /* NULL while there is no context */
static QpScene *preview;     /* or NULL */

/* The script has already made the canvas's context, so its attributes stay as they are. */
QP_WEB_EXPORT void qp_web_open_canvas(const char *selector)
{
    EmscriptenWebGLContextAttributes attributes;

    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.enableExtensionsByDefault = false;
    emscripten_webgl_make_context_current(emscripten_webgl_create_context(selector, &attributes));
}

/* Call when the context is lost. The next frame makes a new renderer, which uploads everything. */
QP_WEB_EXPORT void qp_web_drop_renderer(void)
{
    g_clear_pointer(&renderer, qp_renderer_free);
}

/* Returns whether a frame is a draft, without multisampling, while things move. */
QP_WEB_EXPORT bool qp_web_draws_drafts(void)
{
    return renderer != NULL && qp_renderer_is_software(renderer);
}

/* Returns the reason for a failure, or NULL. */
static const char *draw(QpScene *scene, float pixel_ratio, bool is_dark, bool is_in_motion)
{
    g_autoptr(GError) error = NULL;
    if (scene->level == NULL)
        return NULL;

    if (renderer == NULL)
        renderer = qp_renderer_new(NULL);
    scene->dark = is_dark;
    if (qp_renderer_draw(renderer, scene, pixel_ratio,
                         is_in_motion && qp_web_draws_drafts() ? QP_QUALITY_DRAFT : QP_QUALITY_FINE,
                         &error))
        return NULL;
    return qp_web_return(g_strdup(error->message));
}

QP_WEB_EXPORT void qp_web_resize_board(float width, float height)
{
    qp_viewport_resize(qp_web_viewport(), (vec2s){{width, height}});
}

QP_WEB_EXPORT const char *qp_web_draw_board(float pixel_ratio, bool is_dark, bool is_in_motion)
{
    return draw(qp_viewport_scene(qp_web_viewport()), pixel_ratio, is_dark, is_in_motion);
}

/* `node` is a picture of a setup. */
QP_WEB_EXPORT const char *qp_web_draw_preview(const QpNode *node, float width, float height,
                                              float pixel_ratio, bool is_dark)
{
    const QpSetup *setup = node->picture.setup;

    if (preview == NULL)
        preview = qp_scene_new();
    qp_scene_show_start(preview, setup);
    preview->camera.pitch = setup->game_type->controls->pitch;
    preview->camera.viewport = (vec2s){{width, height}};
    qp_camera_fit(&preview->camera, setup->grid, (QpInsets){0});
    return draw(preview, pixel_ratio, is_dark, false);
}

void qp_web_scenes_refresh_art(void)
{
    qp_scene_refresh_art(qp_viewport_scene(qp_web_viewport()));
    if (preview != NULL)
        qp_scene_refresh_art(preview);
    qp_host_schedule_frame(false);
}
