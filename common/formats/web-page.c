#include "formats/web-page.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "formats/zip.h"

#include <glib/gstdio.h>
#include <string.h>

#define PAGE_IN_ZIP "index.html"
#define FILES_TAG_START "<script type=\"application/octet-stream\" id=\"files\" data-open=\""
#define MAX_PAGE_BYTES ((gsize)QP_MAX_PAGE_MIB << 20)

/* The markers, in the order in which the runtime has them. */
enum {
    HEAD_START,
    HEAD_END,
    FILES_START,
    FILES_END,
    N_MARKERS,
};

static const char *const markers[N_MARKERS] = {"<!--qipan:head-->", "<!--/qipan:head-->",
                                               "<!--qipan:files-->", "<!--/qipan:files-->"};

void qp_page_content_clear(QpPageContent *self)
{
    g_clear_pointer(&self->title, g_free);
    g_clear_pointer(&self->zip, g_bytes_unref);
    g_clear_pointer(&self->file_to_open, g_free);
}

static bool check_size(gsize size, GError **error)
{
    if (size <= MAX_PAGE_BYTES)
        return true;
    g_set_error(error, QP_ERROR, QP_ERROR_LIMIT,
                _("the page would be larger than the limit of %d MiB; use less or smaller art"),
                QP_MAX_PAGE_MIB);
    return false;
}

bool qp_page_content_check_size(const QpPageContent *self, GError **error)
{
    return check_size(g_bytes_get_size(self->zip) / 3 * 4, error);
}

/* Returns where `text` is in the bytes from `first` up to `end`, or NULL. */
static const char *find(const char *first, const char *end, const char *text)
{
    return first < end ? g_strstr_len(first, end - first, text) : NULL;
}

static const char *end_of(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    return size > 0 ? data + size : data;
}

bool qp_bytes_start_web_page(GBytes *start)
{
    gsize size = MIN(g_bytes_get_size(start), 8192);
    const char *data = g_bytes_get_data(start, NULL);

    /* Sokoban text may quote the marker in a note, but does not begin with a tag. */
    return size > 0 && data[0] == '<' && find(data, data + size, markers[HEAD_START]) != NULL;
}

/* Finds the markers. Fails unless each is there once, and they are in order. */
static bool find_markers(GBytes *page, const char *places[N_MARKERS])
{
    if (!qp_bytes_start_web_page(page))
        return false;

    for (int i = 0; i < N_MARKERS; i++) {
        places[i] = find(g_bytes_get_data(page, NULL), end_of(page), markers[i]);
        if (places[i] == NULL || (i > 0 && places[i] < places[i - 1]) ||
            find(places[i] + 1, end_of(page), markers[i]) != NULL)
            return false;
    }
    return true;
}

GBytes *qp_web_runtime_read(const char *path, GError **error)
{
    g_autoptr(GBytes) runtime = qp_file_read(path, error);
    const char *places[N_MARKERS];

    if (runtime == NULL || find_markers(runtime, places))
        return g_steal_pointer(&runtime);
    qp_refuse(error, _("it is not Qipan's web player, or is damaged"));
    return NULL;
}

static void append_span(GString *out, const char *first, const char *end)
{
    g_string_append_len(out, first, end - first);
}

GBytes *qp_web_page_write(GBytes *runtime, const QpPageContent *content, GError **error)
{
    const char *places[N_MARKERS];
    if (!find_markers(runtime, places))
        g_return_val_if_reached(NULL);

    g_autofree char *title = g_markup_escape_text(content->title, -1);
    g_autofree char *name = g_uri_escape_string(content->file_to_open, NULL, FALSE);
    g_autofree char *files =
        g_base64_encode(g_bytes_get_data(content->zip, NULL), g_bytes_get_size(content->zip));
    g_autoptr(GString) page = g_string_new(NULL);

    append_span(page, g_bytes_get_data(runtime, NULL), places[HEAD_START]);
    g_string_append_printf(page, "%s<title>%s</title>", markers[HEAD_START], title);
    append_span(page, places[HEAD_END], places[FILES_START]);
    g_string_append_printf(page, "%s" FILES_TAG_START "%s\">", markers[FILES_START], name);
    g_string_append(g_string_append(page, files), "</script>");
    append_span(page, places[FILES_END], end_of(runtime));
    return check_size(page->len, error) ? g_string_free_to_bytes(g_steal_pointer(&page)) : NULL;
}

GBytes *qp_web_page_zip(GBytes *page, GError **error)
{
    return qp_zip_write_sole_entry(PAGE_IN_ZIP, page, error);
}

bool qp_bytes_are_zipped_page(GBytes *contents)
{
    return qp_zip_has_sole_entry(contents, PAGE_IN_ZIP);
}

bool qp_bytes_are_exported_page(GBytes *contents)
{
    const char *places[N_MARKERS];
    const char *tag = find_markers(contents, places)
                          ? find(places[FILES_START], places[FILES_END], FILES_TAG_START)
                          : NULL;

    return tag != NULL && tag[strlen(FILES_TAG_START)] != '"';
}

bool qp_file_is_exported_page(const char *path)
{
    GStatBuf file;
    if (g_stat(path, &file) != 0 || !S_ISREG(file.st_mode) ||
        (guint64)file.st_size > MAX_PAGE_BYTES)
        return false;

    /* The usual readers are of no use here, since they stop at the limit for a level. */
    g_autoptr(GBytes) start = qp_file_read_start(path);
    char *data = NULL;
    gsize size = 0;
    if (start == NULL || !qp_bytes_start_web_page(start) ||
        !g_file_get_contents(path, &data, &size, NULL))
        return false;

    g_autoptr(GBytes) contents = g_bytes_new_take(data, size);
    return qp_bytes_are_exported_page(contents);
}

bool qp_file_is_zipped_page(const char *path)
{
    g_autoptr(GBytes) page = qp_zip_read_sole_entry(path, PAGE_IN_ZIP, MAX_PAGE_BYTES);
    return page != NULL && qp_bytes_are_exported_page(page);
}
