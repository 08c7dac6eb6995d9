#include "render/face-layout.h"

static const double least_large_height = 240;
static const double least_legible_pixels = 8;
static const double border = 0.035;

/* These are in units of the font size. Text is measured only when drawn, so this is an estimate. */
static const double character_width = 0.58;
static const double line_height = 1.2;
static const double paragraph_gap = 0.25;

double qp_face_paragraph_height(const char *text, double font_size)
{
    double width = 0;

    for (const char *next = text; *next != '\0'; next = g_utf8_next_char(next))
        width += g_unichar_iswide(g_utf8_get_char(next)) ? 1 : character_width;
    return (line_height * ceil(width * font_size / QP_FACE_TEXT_WIDTH) + paragraph_gap) * font_size;
}

/* Shrinks the font until all the paragraphs fit. */
static void fit_text(QpFaceLayout *layout, const GPtrArray *paragraphs, double font_size,
                     double room)
{
    layout->paragraphs = paragraphs;
    layout->font_size = font_size;
    while (true) {
        layout->rows_height = 0;
        for (guint i = 0; i < paragraphs->len; i++)
            layout->rows_height +=
                qp_face_paragraph_height(paragraphs->pdata[i], layout->font_size);
        if (layout->rows_height <= room)
            return;
        layout->font_size *= 0.96;
    }
}

QpFaceLayout qp_face_layout(const QpFace *face, double height)
{
    QpFaceLayout layout = {.is_large = height >= least_large_height};
    double name_height = layout.is_large ? 0.085 : 0.12;
    double padding = layout.is_large ? 0.025 : 0.015;
    double badges_height = layout.is_large ? 0.125 : 0.165;

    layout.text_bottom = 1 - border - (face->n_badges > 0 ? badges_height : 0);
    double room = layout.text_bottom - padding - name_height - QP_FACE_LEAST_ART_HEIGHT - border;

    if (layout.is_large)
        fit_text(&layout, face->full_paragraphs, 0.038, room);
    if (!layout.is_large || layout.font_size * height < least_legible_pixels)
        fit_text(&layout, face->brief_paragraphs, layout.is_large ? 0.05 : 0.066, room);
    layout.text_top =
        layout.text_bottom - (layout.rows_height > 0 ? layout.rows_height + padding : 0);
    layout.art_bottom = layout.text_top - name_height;
    return layout;
}
