#include "platform/jpeg-check.h"

#include <setjmp.h>
#include <stdio.h>

/* These need <stdio.h>, and the second needs the first. */
#include <jpeglib.h>

#include <jerror.h>

enum {
    SMALLEST_SCALE = 8, /* libjpeg can decode at an eighth of the size, which is fastest. */

    /* Some cameras leave a few bytes after the picture data, or pad it with zeros. */
    MAX_SPARE_BYTES = 64,
};

typedef struct {
    jmp_buf on_damage;
    bool is_past_end; /* libjpeg then supplies an end marker itself. */
} Check;

/* libjpeg's handler for errors must not return. */
static void stop_decoding(j_common_ptr decoder)
{
    longjmp(((Check *)decoder->client_data)->on_damage, 1);
}

/* Returns whether the bytes that libjpeg skipped before a marker are left-over picture data. */
static bool has_skipped_picture_data(j_decompress_ptr decoder)
{
    const JOCTET *marker = decoder->src->next_input_byte;
    int n_skipped = decoder->err->msg_parm.i[0];
    int n_set = 0;

    if (((const Check *)decoder->client_data)->is_past_end)
        return n_skipped > MAX_SPARE_BYTES;
    for (int i = 1; i <= n_skipped && decoder->input_scan_number > 0; i++)
        n_set += marker[-i] != 0;
    return n_set > MAX_SPARE_BYTES;
}

/*
 * Stops at the warnings that mean damage. Others, such as a missing end marker, leave the picture
 * whole.
 */
static void stop_at_damage(j_common_ptr decoder, int level)
{
    int code = decoder->err->msg_code;

    ((Check *)decoder->client_data)->is_past_end |= code == JWRN_JPEG_EOF;
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC ||
        (code == JWRN_EXTRANEOUS_DATA && has_skipped_picture_data((j_decompress_ptr)decoder)))
        stop_decoding(decoder);
}

static bool decode(struct jpeg_decompress_struct *decoder, GBytes *bytes)
{
    if (setjmp(((Check *)decoder->client_data)->on_damage) != 0)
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
    return jpeg_finish_decompress(decoder);
}

bool qp_jpeg_is_intact(GBytes *bytes)
{
    Check check = {0};
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct decoder = {.err = jpeg_std_error(&errors), .client_data = &check};

    errors.error_exit = stop_decoding;
    errors.emit_message = stop_at_damage;
    bool is_intact = decode(&decoder, bytes);
    jpeg_destroy_decompress(&decoder);
    return is_intact;
}
