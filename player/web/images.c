#include "images.h"

#include "base/file.h"
#include "base/limits.h"
#include "formats/image-file.h"
#include "host.h"
#include "render/image.h"
#include "scene-canvas.h"

#include <string.h>

#define SVG_NAMESPACE "http://www.w3.org/2000/svg"

/* A browser draws an SVG only if it names its namespace, which the desktop does not require. */
static GBytes *with_namespace(GBytes *svg)
{
    g_autoptr(GString) text =
        g_string_new_len(g_bytes_get_data(svg, NULL), (gssize)g_bytes_get_size(svg));

    if (strstr(text->str, "<svg") != NULL && strstr(text->str, SVG_NAMESPACE) == NULL)
        g_string_replace(text, "<svg", "<svg xmlns='" SVG_NAMESPACE "'", 0);
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

/* Accepts NULL. */
static char *data_url(GBytes *bytes)
{
    const char *kind = bytes != NULL ? qp_image_file_kind(bytes, NULL) : NULL;
    if (kind == NULL)
        return NULL;

    bool is_svg = g_str_equal(kind, "svg");
    g_autoptr(GBytes) image = is_svg ? with_namespace(bytes) : g_bytes_ref(bytes);
    g_autofree char *encoded =
        g_base64_encode(g_bytes_get_data(image, NULL), g_bytes_get_size(image));
    return g_strconcat("data:image/", kind, is_svg ? "+xml" : "", ";base64,", encoded, NULL);
}

char *qp_web_image_url(const char *path)
{
    g_autoptr(GBytes) bytes = qp_file_read(path, NULL);
    return data_url(bytes);
}

static void load(QpImage image, const QpImageSource *source)
{
    g_autofree char *url =
        source->path != NULL ? qp_web_image_url(source->path) : data_url(source->texture);

    if (url != NULL)
        qp_host_decode_image(image, url, source->side, QP_MAX_IMAGE_SIDE);
    else
        qp_image_finish_loading(image, NULL);
}

/* `pixels` is RGBA, or NULL if the image cannot be shown. */
QP_WEB_EXPORT void qp_web_take_image(QpImage image, const guint8 *pixels, int width, int height)
{
    g_autoptr(QpRgbaImage) decoded = pixels != NULL ? qp_rgba_image_new(width, height) : NULL;

    if (decoded != NULL)
        memcpy(decoded->pixels, pixels, qp_rgba_image_size(decoded));
    qp_image_finish_loading(image, decoded);
    qp_web_scenes_refresh_art();
}

void qp_web_images_install(void)
{
    qp_images_set_loader(load);
}
