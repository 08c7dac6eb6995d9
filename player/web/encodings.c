/*
 * Emscripten's iconv can read these encodings but not write them, and libxml2 by itself takes only
 * those that go both ways.
 */
#include "encodings.h"

#include <errno.h>
#include <glib.h>
#include <libxml/encoding.h>
#include <stdbool.h>

enum {
    INVALID_INPUT = -2, /* as libxml2 expects it */
};

/* Converts as much as fits and is complete, and sets each length to the bytes that were used. */
static int decode(const char *encoding, unsigned char *out, int *out_length,
                  const unsigned char *in, int *in_length)
{
    GIConv converter = g_iconv_open("UTF-8", encoding);
    char *next_in = (char *)in;
    char *next_out = (char *)out;
    gsize in_left = in != NULL ? (gsize)*in_length : 0;
    gsize out_left = (gsize)*out_length;
    bool is_invalid = g_iconv(converter, &next_in, &in_left, &next_out, &out_left) == (gsize)-1 &&
                      errno == EILSEQ;

    g_iconv_close(converter);
    *in_length = (int)(next_in - (char *)in);
    *out_length = (int)(next_out - (char *)out);
    return is_invalid ? INVALID_INPUT : *out_length;
}

/* libxml2 passes a handler no data of its own, so each encoding needs a function. */
#define DEFINE_DECODER(name)                                                               \
    static int decode_##name(unsigned char *out, int *out_length, const unsigned char *in, \
                             int *in_length)                                               \
    {                                                                                      \
        return decode(#name, out, out_length, in, in_length);                              \
    }

DEFINE_DECODER(gb18030)
DEFINE_DECODER(big5)
DEFINE_DECODER(euckr)
DEFINE_DECODER(sjis)

void qp_web_encodings_install(void)
{
    static const struct {
        const char *name;
        xmlCharEncodingInputFunc decode;
    } encodings[] = {
        {"GB18030", decode_gb18030},  {"GBK", decode_gb18030}, {"GB2312", decode_gb18030},
        {"CP936", decode_gb18030},    {"BIG5", decode_big5},   {"CP950", decode_big5},
        {"EUC-KR", decode_euckr},     {"CP949", decode_euckr}, {"CP932", decode_sjis},
        {"WINDOWS-31J", decode_sjis},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        xmlNewCharEncodingHandler(encodings[i].name, encodings[i].decode, NULL);
}
