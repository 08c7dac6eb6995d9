#include "formats/image-file.h"

#include "base/error.h"
#include "base/i18n.h"
#include "formats/xml-stream.h"

#include <string.h>

static bool begins_with(GBytes *bytes, const char *signature)
{
    return g_bytes_get_size(bytes) >= strlen(signature) &&
           memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

/* 0 if it is nowhere after the start. */
static gsize last_place_of(GBytes *bytes, const char *mark)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    gsize place = size - MIN(size, strlen(mark));

    while (place > 0 && memcmp(data + place, mark, strlen(mark)) != 0)
        place--;
    return place;
}

const char *qp_image_file_kind(GBytes *bytes, GError **error)
{
    bool is_png = begins_with(bytes, "\x89PNG\r\n\x1a\n");
    bool is_jpeg = begins_with(bytes, "\xff\xd8\xff");

    /* Decoders show what there is of a file that was cut short, and say nothing. */
    if ((is_png && last_place_of(bytes, "IEND") == 0) ||
        (is_jpeg && last_place_of(bytes, "\xff\xd9") == 0)) {
        qp_refuse(error, _("the image is damaged"));
        return NULL;
    }
    if (is_png || is_jpeg)
        return is_png ? "png" : "jpeg";

    g_autofree char *root = qp_xml_root_name(bytes);
    if (g_strcmp0(root, "svg") == 0)
        return "svg";
    qp_refuse(error, _("it is not a PNG, JPEG or SVG image"));
    return NULL;
}
