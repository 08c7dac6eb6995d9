#include "scene-canvas.h"

#include "front-end.h"
#include "host.h"
#include "play/preferences.h"
#include "render/gl/renderer.h"
#include "return-value.h"

#include <emscripten.h>
#include <emscripten/html5_webgl.h>

static QpRenderer *renderer; /* NULL while there is no context */
static QpScene *preview;     /* or NULL */
static int ambient_delay;    /* after the last frame */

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

QP_WEB_EXPORT bool qp_web_drew_draft(void)
{
    return renderer != NULL && qp_renderer_drew_draft(renderer);
}

/* Returns the milliseconds until ambient motion needs its next frame, or -1 if it has none. */
QP_WEB_EXPORT int qp_web_ambient_delay(void)
{
    return ambient_delay;
}

/* Returns the reason for a failure, or NULL. */
static const char *draw(const QpScene *scene, QpDrawRequest request)
{
    g_autoptr(GError) error = NULL;

    ambient_delay = -1;
    if (scene->level == NULL)
        return NULL;
    if (renderer == NULL)
        renderer = qp_renderer_new(NULL);
    request.clock = emscripten_get_now() / 1000;
    if (!qp_renderer_draw(renderer, scene, request, &error))
        return qp_web_return(g_strdup(error->message));
    ambient_delay = qp_renderer_ambient_delay(renderer, scene);
    return NULL;
}

QP_WEB_EXPORT void qp_web_resize_board(float width, float height)
{
    qp_viewport_resize(qp_web_viewport(), (vec2s){{width, height}});
}

QP_WEB_EXPORT const char *qp_web_draw_board(float pixel_ratio, bool is_in_motion, bool is_ambient)
{
    return draw(
        qp_viewport_scene(qp_web_viewport()),
        (QpDrawRequest){pixel_ratio, .is_in_motion = is_in_motion, .is_ambient = is_ambient});
}

/* `node` is a picture of a setup. */
QP_WEB_EXPORT const char *qp_web_draw_preview(const QpNode *node, float width, float height,
                                              float pixel_ratio, bool is_ambient)
{
    const QpSetup *setup = node->picture.setup;

    if (preview == NULL)
        preview = qp_scene_new();
    qp_scene_show_start(preview, setup);
    qp_preferences_apply_to_scene(preview);
    preview->camera.pitch = setup->game_type->controls->pitch;
    preview->camera.viewport = (vec2s){{width, height}};
    qp_camera_fit(&preview->camera, setup->grid, (QpInsets){0});
    return draw(preview, (QpDrawRequest){pixel_ratio, .is_ambient = is_ambient});
}

void qp_web_scenes_refresh_art(void)
{
    qp_scene_refresh_art(qp_viewport_scene(qp_web_viewport()));
    if (preview != NULL)
        qp_scene_refresh_art(preview);
    qp_host_schedule_frame(false);
}
