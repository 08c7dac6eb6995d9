/* Which images can be drawn, how they come out, and what `qipan validate` says of the others. */
#include "formats/asset-file.h"
#include "formats/image-file.h"
#include "platform/image-time-limit.h"
#include "support/levels.h"
#include "support/program.h"
#include "support/suite.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define SVG_START "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'"
#define RED_SQUARE "<rect width='8' height='8' fill='red'/>"

static const guint32 red = 0xff0000ff, blue = 0x0000ffff;

static void put_bytes(const char *name, const void *bytes, gsize size)
{
    g_autofree char *path = scratch_path(name);
    g_assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
}

/* Loads an image as the renderer does, and asserts that qp_asset_check() agrees. */
static QpRgbaImage *load(const char *name, GError **error)
{
    g_autofree char *path = scratch_path(name);
    QpRgbaImage *image = qp_image_file_load(path, QP_ART_SIDE, error);

    g_assert_cmpint(qp_asset_check(QP_ASSET_IMAGE, path, NULL), ==, image != NULL);
    return image;
}

static void assert_damaged(const void *bytes, gsize size)
{
    g_autoptr(GError) error = NULL;

    put_bytes("damaged", bytes, size);
    g_assert_null(load("damaged", &error));
    g_assert_cmpstr(error->message, ==, "the image is damaged");
}

/* `corner` counts clockwise from the top left. */
static bool is_red_near(const QpRgbaImage *image, int corner)
{
    int x = image->width * (corner == 1 || corner == 2 ? 3 : 1) / 4;
    int y = image->height * (corner >= 2 ? 3 : 1) / 4;
    const guint8 *pixel = qp_rgba_image_pixel(image, x, y);
    return pixel[0] > 200 && pixel[2] < 50 && pixel[3] == 255;
}

/* Returns a blue image that is twice as wide as it is high, with a red top left quarter. */
static GByteArray *encode_flag(const char *format, int height)
{
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 2 * height, height);
    g_autoptr(GdkPixbuf) quarter = gdk_pixbuf_new_subpixbuf(image, 0, 0, height, height / 2);
    char *bytes = NULL;
    gsize size = 0;

    gdk_pixbuf_fill(image, blue);
    gdk_pixbuf_fill(quarter, red);
    g_assert_true(gdk_pixbuf_save_to_buffer(image, &bytes, &size, format, NULL, NULL));
    return g_byte_array_new_take((guint8 *)bytes, size);
}

/* The EXIF segment ends with a JPEG's end marker, as one with a thumbnail does. */
static GByteArray *encode_photo(int height, guint8 orientation)
{
    static const char exif[] = "\xff\xd8\xff\xe1\0\x24"
                               "Exif\0\0MM\0\x2a\0\0\0\x08"
                               "\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0\xff\xd9";
    GByteArray *photo = g_byte_array_remove_range(encode_flag("jpeg", height), 0, 2);

    g_byte_array_prepend(photo, (const guint8 *)exif, sizeof exif - 1);
    *(guint8 *)memchr(photo->data, '?', sizeof exif) = orientation;
    return photo;
}

static void test_a_photo_is_turned_as_its_exif_says(void)
{
    static const int red_corners[] = {0, 1, 2, 3, 0, 1, 2, 3};

    for (int height = 32; height <= 640; height *= 20) {
        for (guint8 orientation = 1; orientation <= 8; orientation++) {
            g_autoptr(GByteArray) photo = encode_photo(height, orientation);
            put_bytes("a.jpg", photo->data, photo->len);
            g_autoptr(QpRgbaImage) image = load("a.jpg", NULL);
            g_assert_cmpint(image->height > image->width, ==, orientation >= 5);
            for (int corner = 0; corner < 4; corner++)
                g_assert_cmpint(is_red_near(image, corner), ==,
                                corner == red_corners[orientation - 1]);
        }
    }
}

static void test_an_svg_may_declare_entities_as_illustrator_does(void)
{
    put("a.svg",
        "<?xml version='1.0'?>\n<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' "
        "[<!ENTITY ns_svg 'http://www.w3.org/2000/svg'><!ENTITY st0 'fill:red'>]>\n"
        "<svg xmlns='&ns_svg;' width='8' height='8'>"
        "<rect width='8' height='8' style='&st0;'/></svg>");
    g_autoptr(QpRgbaImage) image = load("a.svg", NULL);
    g_assert_nonnull(image);
    g_assert_true(is_red_near(image, 0));
}

static void test_an_svg_that_only_links_to_a_picture_is_refused(void)
{
    g_autoptr(GError) error = NULL;

    put("a.svg", SVG_START "><image href='photo.png' width='8' height='8'/></svg>");
    g_assert_null(load("a.svg", &error));
    assert_contains(error->message, "embed the picture");
}

static void test_an_svg_with_no_area_is_damaged(void)
{
    static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='0'/>";

    assert_damaged(svg, sizeof svg - 1);
}

static void test_an_svg_reads_no_other_file(void)
{
    static const char *const drawings[] = {
        "<!DOCTYPE svg [<!ENTITY e SYSTEM 'file://@part.xml'>]>" SVG_START ">&e;</svg>",
        "<!DOCTYPE svg SYSTEM 'file://@a.dtd'>" SVG_START ">&e;</svg>",
        "<!DOCTYPE svg [<!ENTITY % p SYSTEM 'file://@a.dtd'>%p;]>" SVG_START ">&e;</svg>",
        SVG_START "><image width='8' height='8' href='file://@red.svg'/></svg>",
        SVG_START
        "><include xmlns='http://www.w3.org/2001/XInclude' href='file://@red.svg'/></svg>",
        SVG_START "><style>@import 'file://@a.css';</style><rect width='8' height='8'/></svg>",
    };
    g_autofree char *folder = scratch_path("");
    g_autofree char *address = g_strconcat("//", folder, "/", NULL);

    put("part.xml", RED_SQUARE);
    put("a.dtd", "<!ENTITY e \"" RED_SQUARE "\">");
    put("red.svg", SVG_START ">" RED_SQUARE "</svg>");
    put("a.css", "rect { fill: red }");
    for (gsize i = 0; i < G_N_ELEMENTS(drawings); i++) {
        g_autofree char *drawing = replaced(drawings[i], "//@", address);
        put("a.svg", drawing);
        g_autoptr(QpRgbaImage) image = load("a.svg", NULL);
        g_assert_true(image == NULL || !is_red_near(image, 0));
    }
}

static void test_an_image_that_is_cut_short_or_corrupt_is_refused(void)
{
    g_autoptr(GByteArray) photo = encode_photo(640, 1);
    g_autoptr(GByteArray) png = encode_flag("png", 640);

    assert_damaged(SVG_START "><rect wid", strlen(SVG_START "><rect wid"));
    assert_damaged(photo->data, photo->len / 2);
    memcpy(photo->data + photo->len / 2 - 2, (const guint8[]){0xff, 0xd9}, 2);
    assert_damaged(photo->data, photo->len / 2);
    assert_damaged(png->data, png->len / 2);
    memset(png->data + png->len / 2, 0xff, 16);
    assert_damaged(png->data, png->len);
    memcpy(png->data + png->len / 4, "IEND", sizeof "IEND");
    assert_damaged(png->data, png->len / 3);
}

static void test_a_jpeg_may_be_unended_or_padded_but_not_have_data_left_over(void)
{
    g_autoptr(GByteArray) photo = encode_photo(640, 1);
    guint end = photo->len - 2;

    put_bytes("a.jpg", photo->data, end);
    g_autoptr(QpRgbaImage) unended = load("a.jpg", NULL);
    g_assert_nonnull(unended);

    g_byte_array_set_size(photo, end + 1002);
    memset(photo->data + end, 0, 1000);
    memcpy(photo->data + end + 1000, (const guint8[]){0xff, 0xd9}, 2);
    put_bytes("a.jpg", photo->data, photo->len);
    g_autoptr(QpRgbaImage) padded = load("a.jpg", NULL);
    g_assert_nonnull(padded);

    memset(photo->data + end, 'x', 1000);
    assert_damaged(photo->data, photo->len);
}

/* Validates a library whose cards use `count` copies of a drawing, and then one valid drawing. */
static char *validate_copies(const char *drawing, int count)
{
    g_autoptr(GString) library = g_string_new("<library format='1'>");

    for (int i = 0; i <= count; i++) {
        g_autofree char *name = g_strdup_printf("%d.svg", i);
        put(name, i < count ? drawing : SVG_START ">" RED_SQUARE "</svg>");
        g_string_append_printf(library, "<card id='c%d' art='%s'/>\n", i, name);
    }
    put("a.xml", g_string_append(library, "</library>")->str);
    g_auto(Run) run = qipan("validate a.xml", NULL);
    return g_steal_pointer(&run.out);
}

static char *costly_filters(void)
{
    GString *svg = g_string_new(SVG_START "><filter id='f'><feTurbulence numOctaves='8' "
                                          "baseFrequency='2'/><feMorphology radius='1'/></filter>");
    for (int i = 0; i < 5000; i++)
        g_string_append(svg, "<rect width='8' height='8' filter='url(#f)'/>");
    return g_string_free(g_string_append(svg, "</svg>"), FALSE);
}

static void test_a_costly_svg_is_refused_and_the_next_is_still_read(void)
{
    g_autofree char *svg = costly_filters();
    g_autofree char *out = validate_copies(svg, 1);

    assert_contains(out, "\"0.svg\": drawing it takes more than the limit of 0.8 s");
    assert_contains(out, "0 errors, 1 warning.");
}

static void test_many_costly_svgs_share_one_limit(void)
{
    g_autofree char *svg = costly_filters();
    g_autofree char *out = validate_copies(svg, 20);

    assert_contains(out, "\"2.svg\": it was not read");
    assert_contains(out, "\"19.svg\": it was not read");
}

static void test_entities_and_uses_cannot_multiply_without_end(void)
{
    g_autoptr(GString) entities = g_string_new("<!DOCTYPE svg [<!ENTITY e0 'ha'>");
    g_autoptr(GString) uses = g_string_new(SVG_START "><defs><rect id='u0' width='8' height='8'/>");

    for (int i = 0; i < 40; i++) {
        g_string_append_printf(entities, "<!ENTITY e%d '&e%d;&e%d;'>", i + 1, i, i);
        g_string_append_printf(uses, "<g id='u%d'><use href='#u%d'/><use href='#u%d'/></g>", i + 1,
                               i, i);
    }
    g_string_append(entities, "]>" SVG_START " id='&e40;'><desc>&e40;</desc></svg>");
    g_string_append(uses, "</defs><use href='#u40'/></svg>");
    g_autofree char *of_entities = validate_copies(entities->str, 1);
    g_autofree char *of_uses = validate_copies(uses->str, 1);
    assert_contains(of_entities, "cannot show the art \"0.svg\"");
    assert_contains(of_uses, "cannot show the art \"0.svg\"");
}

static void test_without_its_loader_an_svg_is_checked_as_xml(void)
{
    put("loaders.cache", "");
    g_autofree char *no_loaders = scratch_path("loaders.cache");
    g_setenv("GDK_PIXBUF_MODULE_FILE", no_loaders, TRUE);
    g_autofree char *out = validate_copies(SVG_START "><rect wid", 1);
    g_unsetenv("GDK_PIXBUF_MODULE_FILE");

    assert_contains(out, "\"0.svg\": the image is damaged");
    assert_contains(out, "0 errors, 1 warning.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    qp_image_decoder_disable_total_limit();
    ADD_TEST(a_photo_is_turned_as_its_exif_says);
    ADD_TEST(an_svg_may_declare_entities_as_illustrator_does);
    ADD_TEST(an_svg_that_only_links_to_a_picture_is_refused);
    ADD_TEST(an_svg_with_no_area_is_damaged);
    ADD_TEST(an_svg_reads_no_other_file);
    ADD_TEST(an_image_that_is_cut_short_or_corrupt_is_refused);
    ADD_TEST(a_costly_svg_is_refused_and_the_next_is_still_read);
    ADD_TEST(many_costly_svgs_share_one_limit);
    ADD_TEST(entities_and_uses_cannot_multiply_without_end);
    ADD_TEST(without_its_loader_an_svg_is_checked_as_xml);
    ADD_TEST(a_jpeg_may_be_unended_or_padded_but_not_have_data_left_over);
    return g_test_run();
}
