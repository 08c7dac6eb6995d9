#include "support/web-pages.h"

#include "formats/zip.h"
#include "support/levels.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

GHashTable *page_entries(const char *name)
{
    g_autofree char *page = get(name);
    g_autofree char *path = scratch_path("inside.zip");
    char *tag = strstr(page, "data-open=\"");
    g_assert_nonnull(tag);

    char *base64 = strchr(tag, '>') + 1;
    gsize size = 0;
    *strchr(base64, '<') = '\0';
    g_base64_decode_inplace(base64, &size);
    g_assert_true(g_file_set_contents(path, base64, (gssize)size, NULL));

    GHashTable *entries = qp_zip_read(path, NULL);
    g_assert_nonnull(entries);
    return entries;
}

char *entry_text(GHashTable *entries, const char *name)
{
    GBytes *contents = g_hash_table_lookup(entries, name);

    g_assert_nonnull(contents);
    return g_strndup(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
}

static void restore_variable(gpointer data)
{
    g_auto(GStrv) pair = data;
    g_setenv(pair[0], pair[1], TRUE);
}

static void restore_after_test(const char *variable)
{
    g_test_queue_destroy(restore_variable,
                         g_strdupv((char *[]){(char *)variable, (char *)g_getenv(variable), NULL}));
}

void copy_program(const char *variable)
{
    g_autofree char *path = scratch_path("prefix/bin/program");
    g_autoptr(GFile) original = g_file_new_for_path(g_getenv(variable));
    g_autoptr(GFile) copy = g_file_new_for_path(path);

    put("prefix/bin/program", "");
    g_assert_true(g_file_copy(original, copy, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
    g_assert_cmpint(g_chmod(path, 0755), ==, 0);
    restore_after_test(variable);
    restore_after_test("QIPAN_WEB_RUNTIME");
    g_setenv(variable, path, TRUE);
    g_unsetenv("QIPAN_WEB_RUNTIME");
}

void make_checkout(const char *commands)
{
    g_autofree char *checkout = scratch_path("checkout");
    g_autofree char *line = g_strconcat(checkout, "\n", NULL);
    g_autofree char *dev = scratch_path("checkout/dev");
    g_autofree char *script = g_strconcat("#!/bin/sh\n", commands, "\n", NULL);
    g_autofree char *runtime_path = project_path("tests/support/web-runtime.html");
    g_autofree char *runtime = read_text(runtime_path);
    g_autofree char *built = replaced(runtime, "This stands in", "The checkout built this");

    put("prefix/bin/qipan-checkout.txt", line);
    put("checkout/built.html", built);
    put("checkout/dev", script);
    g_assert_cmpint(g_chmod(dev, 0755), ==, 0);
}
