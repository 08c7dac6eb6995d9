#include "formats/tiled/layer-data.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <string.h>
#include <zlib.h>
#include <zstd.h>

enum {
    GZIP_WRAPPER = 16, /* added to zlib's window size to select the gzip format */
};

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

static gssize unpack_deflate(bool is_gzip, const guint8 *in, gsize size, guint8 *out, gsize room)
{
    z_stream stream = {
        .next_in = (Bytef *)in, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room};
    if (inflateInit2(&stream, MAX_WBITS + (is_gzip ? GZIP_WRAPPER : 0)) != Z_OK)
        return -1;

    bool is_sound = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    inflateEnd(&stream);
    return is_sound ? (gssize)(room - stream.avail_out) : -1;
}

/* Returns the number of bytes written, which is `room` if there were more; or -1 for bad data. */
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
    return unpack_deflate(g_ascii_strcasecmp(compression, "gzip") == 0, in, size, out, room);
}

/* `gids` has room for one more than `count`, to detect data that is too long. */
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

    /* <tile> elements have already been folded into a comma-separated list. */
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
