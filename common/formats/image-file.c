#include "formats/image-file.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/platform.h"
#include "formats/image-format.h"

const char *qp_image_file_kind(GBytes *bytes, GError **error)
{
    QpImageFormat format = qp_image_format_detect(bytes);

    if (format == QP_IMAGE_FORMAT_UNKNOWN)
        qp_refuse(error, _("it is not a PNG, JPEG or SVG image"));
    else if (format == QP_IMAGE_FORMAT_TRUNCATED_PNG)
        qp_refuse(error, _("the image is damaged"));
    else
        return qp_image_format_name(format);
    return NULL;
}

QpRgbaImage *qp_image_file_load(const char *path, int side, GError **error)
{
    g_autoptr(GBytes) bytes =
        qp_file_check_reference("", path, error) ? qp_file_read(path, error) : NULL;
    return bytes != NULL ? qp_platform()->decode_image(bytes, side, error) : NULL;
}
