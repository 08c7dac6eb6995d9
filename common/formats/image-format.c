#include "formats/image-format.h"

#include <libxml/parser.h>
#include <string.h>

enum {
    CHUNK_SIZE = 4096,
};

static bool starts_with(GBytes *bytes, const char *signature)
{
    return g_bytes_get_size(bytes) >= strlen(signature) &&
           memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

bool qp_image_is_png(GBytes *bytes)
{
    return starts_with(bytes, "\x89PNG\r\n\x1a\n");
}

bool qp_image_is_bitmap(GBytes *bytes)
{
    return qp_image_is_png(bytes) || starts_with(bytes, "\xff\xd8\xff");
}

/* Searches backwards, since the end marker is normally last. */
static bool has_png_end_marker(GBytes *bytes)
{
    static const char marker[] = "IEND";
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    for (gsize end = size; end >= strlen(marker); end--) {
        if (memcmp(data + end - strlen(marker), marker, strlen(marker)) == 0)
            return true;
    }
    return false;
}

typedef struct {
    bool is_found, is_svg;
} Root;

static void on_element(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                       int n_namespaces, const xmlChar **namespaces, int n_attributes,
                       int n_defaulted, const xmlChar **attributes)
{
    Root *root = data;

    if (!root->is_found)
        *root = (Root){true, xmlStrEqual(name, (const xmlChar *)"svg")};
}

/*
 * Unlike a level, an SVG may declare entities, so this does not use formats/xml-stream.h. The
 * parser has no handler for entities, and therefore neither expands nor loads one.
 */
static bool has_svg_root(GBytes *bytes)
{
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC, .startElementNs = on_element};
    Root root = {false};
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    xmlParserCtxt *parser = xmlCreatePushParserCtxt(&handler, &root, NULL, 0, NULL);

    xmlCtxtUseOptions(parser, XML_PARSE_RECOVER | XML_PARSE_NONET | XML_PARSE_NOERROR |
                                  XML_PARSE_NOWARNING);
    for (gsize at = 0; at < size && !root.is_found; at += CHUNK_SIZE)
        xmlParseChunk(parser, data + at, (int)MIN(size - at, CHUNK_SIZE), size - at <= CHUNK_SIZE);
    xmlCtxtReset(parser); /* frees any declared entities */
    xmlFreeParserCtxt(parser);
    return root.is_svg;
}

QpImageFormat qp_image_format_detect(GBytes *bytes)
{
    if (qp_image_is_png(bytes))
        return has_png_end_marker(bytes) ? QP_IMAGE_FORMAT_PNG : QP_IMAGE_FORMAT_TRUNCATED_PNG;
    if (qp_image_is_bitmap(bytes))
        return QP_IMAGE_FORMAT_JPEG;
    return has_svg_root(bytes) ? QP_IMAGE_FORMAT_SVG : QP_IMAGE_FORMAT_UNKNOWN;
}

const char *qp_image_format_name(QpImageFormat format)
{
    static const char *const names[] = {[QP_IMAGE_FORMAT_PNG] = "png",
                                        [QP_IMAGE_FORMAT_TRUNCATED_PNG] = "png",
                                        [QP_IMAGE_FORMAT_JPEG] = "jpeg",
                                        [QP_IMAGE_FORMAT_SVG] = "svg"};
    return names[format];
}
