#include "support/tiled-maps.h"

#include "base/file.h"
#include "base/platform.h"
#include "document/tiled-import.h"
#include "formats/image-file.h"
#include "support/levels.h"

void put_image(const char *name, const QpRgbaImage *image)
{
    g_autofree char *path = scratch_path(name);
    g_autoptr(GBytes) png = qp_platform()->encode_png(image, NULL, NULL);

    g_assert_true(qp_file_replace(path, png, NULL));
}

QpRgbaImage *get_image(const char *name)
{
    g_autofree char *path = scratch_path(name);
    QpRgbaImage *image = qp_image_file_load(path, 0, NULL);

    g_assert_nonnull(image);
    return image;
}

void put_sheet(int width, int height)
{
    g_autoptr(QpRgbaImage) sheet = qp_rgba_image_new(2 * width, height);
    guint8 *pixel = sheet->pixels;

    for (int i = 0; i < 2 * width * height; i++, pixel += 4) {
        pixel[0] = (guint8)(i % width * 255 / width);
        pixel[1] = (guint8)(i / (2 * width) * 255 / height);
        pixel[2] = i / width % 2 == 0 ? 0 : 255;
        pixel[3] = 255;
    }
    put_image("sheet.png", sheet);
}

QpLevel *import_file(const char *name, QpProblems *problems)
{
    g_autofree char *path = scratch_path(name);
    g_autofree char *destination = scratch_path("out.level.xml");
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_OFF);
    QpLevel *level = qp_import_tiled_map(path, destination, NULL, output, problems);

    g_assert_true(qp_output_write(output, NULL));
    return level;
}

QpLevel *import(const char *attributes, const char *body, const char *messages)
{
    g_autofree char *xml = g_strdup_printf("<map %s>\n%s</map>", attributes, body);
    g_autoptr(QpProblems) problems = qp_problems_new();

    put("map.tmx", xml);
    QpLevel *level = import_file("map.tmx", problems);
    g_autofree char *text = qp_problems_to_text(problems, "map", G_MAXUINT);
    g_auto(GStrv) parts = g_strsplit(messages != NULL ? messages : "", "|", -1);
    if (messages != NULL && *messages == '\0')
        g_assert_cmpstr(text, ==, "");
    for (char **part = parts; *part != NULL; part++)
        assert_contains(text, *part);
    g_assert_true((level == NULL) == (problems->errors > 0));
    return level;
}

void assert_holds(QpLevel *level, const char *parts)
{
    g_autofree char *xml = level_to_xml(level);
    g_auto(GStrv) each = g_strsplit(parts, "|", -1);

    qp_level_free(level);
    qp_level_free(level_from_xml(xml));
    for (char **part = each; *part != NULL; part++)
        assert_contains(xml, *part);
}

bool run_tiled(const char *command)
{
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    g_autofree char *program = g_find_program_in_path(words[0]);
    g_autofree char *folder = scratch_path("");
    g_auto(GStrv) environment =
        g_environ_setenv(g_get_environ(), "QT_QPA_PLATFORM", "offscreen", TRUE);
    int status = 0;

    if (program == NULL) {
        g_test_skip("Tiled is not installed");
        return false;
    }
    for (const char *const *name =
             (const char *[]){"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", NULL};
         *name != NULL; name++)
        environment = g_environ_setenv(environment, *name, folder, TRUE);
    g_assert_true(g_spawn_sync(folder, words, environment,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    return true;
}

const guint8 *pixel_at(const QpRgbaImage *image, QpPoint share)
{
    return qp_rgba_image_pixel(image, (int)(share.x * image->width),
                               (int)(share.y * image->height));
}

void assert_walls(QpLevel *level, const char *rows)
{
    g_autoptr(GString) found = g_string_new(NULL);
    QpGrid grid = qp_level_grid(level);

    for (int i = 0; i < qp_grid_area(grid); i++) {
        const QpTerrain *terrain = qp_level_terrain_at(level, qp_grid_cell(grid, i));
        const char *mark = terrain != NULL && terrain->passable ? "." : "#";
        g_string_append(found, i > 0 && i % grid.width == 0 ? " " : "");
        g_string_append(found, terrain != NULL ? mark : "_");
    }
    qp_level_free(level);
    g_assert_cmpstr(found->str, ==, rows);
}
