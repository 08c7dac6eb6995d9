#include "formats/jpeg-check.h"

#include <setjmp.h>
#include <stdio.h>

/* These need <stdio.h>, and the second needs the first. */
#include <jpeglib.h>

#include <jerror.h>

enum {
    SMALLEST_SCALE = 8, /* libjpeg can decode at an eighth of the size, which is fastest. */
};

/* libjpeg's handler for errors must not return. */
static void stop_decoding(j_common_ptr decoder)
{
    longjmp(*(jmp_buf *)decoder->client_data, 1);
}

/* Other warnings, such as for spare bytes before a marker, leave the picture whole. */
static void stop_at_damage(j_common_ptr decoder, int level)
{
    int code = decoder->err->msg_code;

    if (code == JWRN_HIT_MARKER || code == JWRN_JPEG_EOF || code == JWRN_HUFF_BAD_CODE ||
        code == JWRN_MUST_RESYNC)
        stop_decoding(decoder);
}

static bool decode(struct jpeg_decompress_struct *decoder, GBytes *bytes)
{
    if (setjmp(*(jmp_buf *)decoder->client_data) != 0)
        return false;

    jpeg_create_decompress(decoder);
    jpeg_mem_src(decoder, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    jpeg_read_header(decoder, TRUE);
    decoder->scale_num = 1;
    decoder->scale_denom = SMALLEST_SCALE;
    jpeg_start_decompress(decoder);

    JSAMPARRAY row = decoder->mem->alloc_sarray(
        (j_common_ptr)decoder, JPOOL_IMAGE,
        decoder->output_width * (JDIMENSION)decoder->output_components, 1);
    while (decoder->output_scanline < decoder->output_height)
        jpeg_read_scanlines(decoder, row, 1);
    return true;
}

bool qp_jpeg_is_intact(GBytes *bytes)
{
    jmp_buf on_error;
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct decoder = {.err = jpeg_std_error(&errors),
                                             .client_data = &on_error};

    errors.error_exit = stop_decoding;
    errors.emit_message = stop_at_damage;
    bool is_intact = decode(&decoder, bytes);
    jpeg_destroy_decompress(&decoder);
    return is_intact;
}
