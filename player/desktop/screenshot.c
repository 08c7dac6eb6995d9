#include "screenshot.h"

#include "base/file.h"
#include "base/i18n.h"
#include "base/platform.h"
#include "base/text.h"
#include "formats/campaign-assets.h"
#include "play/controls.h"
#include "play/samples.h"
#include "render/gl/offscreen.h"

#include <stdio.h>

static QpRgbaImage *draw(const QpSetup *setup, GError **error)
{
    g_autoptr(QpScene) scene = qp_scene_new();

    qp_scene_show_start(scene, setup);
    scene->quality = QP_QUALITY_HIGH;
    scene->camera.viewport = (vec2s){{1280, 720}};
    scene->camera.pitch = setup->game_type->controls->pitch;
    qp_camera_fit(&scene->camera, setup->grid, (QpInsets){0});
    return qp_offscreen_draw(scene, error);
}

QpExitStatus qp_screenshot_take(const char *path, guint number, const char *out, QpForce force)
{
    qp_file_start_read_log();

    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection =
        path != NULL ? qp_collection_load(path, problems) : qp_samples_load();
    g_autoptr(QpSetup) setup =
        collection != NULL ? qp_collection_new_setup(collection, number, problems) : NULL;
    qp_collection_print_note(collection);
    if (setup == NULL) {
        g_autofree char *text =
            qp_problems_to_text(problems, path != NULL ? path : _("Samples"), G_MAXUINT);
        fputs(text, stderr);
        return QP_EXIT_BAD_INPUT;
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(QpRgbaImage) image = draw(setup, &error);
    g_autoptr(GBytes) png = image != NULL ? qp_platform()->encode_png(image, NULL, NULL) : NULL;
    g_autoptr(QpOutput) output = qp_output_new(force);
    if (path != NULL)
        qp_campaign_assets_protect(collection, output);
    if (png != NULL)
        qp_output_add(output, out, png);
    if (png != NULL && qp_output_write(output, &error))
        return QP_EXIT_SUCCESS;

    g_autofree char *name = qp_text_printable(out);
    fprintf(stderr, _("%s: cannot write %s: %s\n"), g_get_prgname(), name, error->message);
    return QP_EXIT_BAD_INPUT;
}
