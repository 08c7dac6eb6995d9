#include "formats/tiled/layer-data.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <gio/gio.h>
#include <string.h>
#include <zstd.h>

static bool refuse_count(GError **error, gsize count)
{
    return qp_refuse(error, _("it does not hold the %u tiles that its size calls for"),
                     (guint)count);
}

static bool decode_numbers(const char *text, guint32 *gids, gsize count, GError **error)
{
    for (gsize i = 0; i < count; i++) {
        gint64 gid = 0;
        text = qp_text_skip_space(text);
        if (*text == '\0')
            return refuse_count(error, count);
        if (!qp_text_scan_integer(&text, 0, G_MAXUINT32, &gid))
            return qp_refuse(error, _("tile %u is not a number from 0 to %u"), (guint)i + 1,
                             G_MAXUINT32);
        gids[i] = (guint32)gid;
        text = qp_text_skip_space(text);
        text += *text == ',';
    }
    return *qp_text_skip_space(text) == '\0' || refuse_count(error, count);
}

/* These return the size of what they wrote, which is `room` if there was more, or -1. */
static gssize inflate(GZlibCompressorFormat format, const guint8 *in, gsize size, guint8 *out,
                      gsize room)
{
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(format);
    GConverterResult result = G_CONVERTER_CONVERTED;
    gsize length = 0;

    for (gsize read = 0, written = 0; result == G_CONVERTER_CONVERTED && length < room;
         in += read, size -= read, length += written)
        result = g_converter_convert(G_CONVERTER(zlib), in, size, out + length, room - length,
                                     G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
    return result == G_CONVERTER_ERROR ? -1 : (gssize)length;
}

static gssize unpack(const char *compression, const guint8 *in, gsize size, guint8 *out, gsize room)
{
    if (*compression == '\0') {
        memcpy(out, in, MIN(size, room));
        return (gssize)MIN(size, room);
    }
    if (g_ascii_strcasecmp(compression, "zstd") == 0) {
        gsize length = ZSTD_decompress(out, room, in, size);
        return ZSTD_isError(length) ? -1 : (gssize)length;
    }
    return inflate(g_ascii_strcasecmp(compression, "gzip") == 0 ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                                : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
                   in, size, out, room);
}

/* `gids` has room for one more, by which too many are told from just enough. */
static bool decode_bytes(const char *text, const char *compression, guint32 *gids, gsize count,
                         GError **error)
{
    if (qp_text_find_keyword((const char *[]){"", "gzip", "zlib", "zstd", NULL}, compression) < 0)
        return qp_refuse(error, _("its compression is not gzip, zlib or zstd"));

    gsize size = 0;
    g_autofree guint8 *bytes = g_base64_decode(text, &size);
    gssize length = unpack(compression, bytes, size, (guint8 *)gids, (count + 1) * sizeof *gids);
    if (length < 0)
        return qp_refuse(error, _("it is damaged, or unpacks to more than its size calls for"));
    if ((gsize)length != count * sizeof *gids)
        return refuse_count(error, count);
    for (gsize i = 0; i < count; i++)
        gids[i] = GUINT32_FROM_LE(gids[i]);
    return true;
}

guint32 *qp_tmx_decode(const QpXmlNode *data, const QpXmlNode *part, gsize count,
                       QpProblems *problems)
{
    const char *encoding = qp_xml_node_get(data, "encoding");
    const char *compression = qp_xml_node_get(data, "compression");
    const char *text = part->text != NULL ? part->text->str : "";
    g_autofree guint32 *gids = g_new0(guint32, count + 1);
    g_autoptr(GError) error = NULL;

    /* Tiles that were elements have been folded into a list like CSV. */
    if (encoding == NULL || g_ascii_strcasecmp(encoding, "csv") == 0)
        decode_numbers(text, gids, count, &error);
    else if (g_ascii_strcasecmp(encoding, "base64") == 0)
        decode_bytes(text, compression != NULL ? compression : "", gids, count, &error);
    else
        qp_refuse(&error, _("its encoding is not csv or base64"));
    if (error == NULL)
        return g_steal_pointer(&gids);
    qp_xml_node_report(part, problems, &qp_bad_map_check, _("cannot read this layer's data: %s"),
                       error->message);
    return NULL;
}
