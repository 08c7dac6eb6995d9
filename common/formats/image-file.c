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

const char *qp_image_file_kind(GBytes *bytes, GError **error)
{
    if (begins_with(bytes, "\x89PNG\r\n\x1a\n"))
        return "png";
    if (begins_with(bytes, "\xff\xd8\xff"))
        return "jpeg";

    g_autofree char *root = qp_xml_root_name(bytes);
    if (g_strcmp0(root, "svg") == 0)
        return "svg";
    qp_refuse(error, _("it is not a PNG, JPEG or SVG image"));
    return NULL;
}
