#include "formats/zip.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/vfs.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <string.h>

enum {
    BLOCK_SIZE = 1 << 16,
    /* Room for the blocks that are read twice, and for those that hold a zip within the zip. */
    MOST_SIGHTINGS = 3 * QP_MAX_PACK_ENTRIES,
};

typedef struct archive Archive;
typedef struct archive_entry Entry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entry, archive_entry_free)

/* libarchive spells names in the thread's locale, which may have no Chinese. */
static locale_t enter_utf8(void)
{
    locale_t users = duplocale(LC_GLOBAL_LOCALE);
    locale_t own = newlocale(LC_CTYPE_MASK, "C.UTF-8", users);

    return uselocale(own != (locale_t)0 ? own : users);
}

static void leave_utf8(locale_t before)
{
    locale_t own = uselocale(before);
    if (own != before)
        freelocale(own);
}

GHashTable *qp_zip_table_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

bool qp_bytes_are_zip(GBytes *start)
{
    const char *data = g_bytes_get_size(start) >= 4 ? g_bytes_get_data(start, NULL) : NULL;
    return data != NULL && (memcmp(data, "PK\3\4", 4) == 0 || memcmp(data, "PK\5\6", 4) == 0);
}

bool qp_file_is_zip(const char *path)
{
    g_autoptr(GBytes) start =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? qp_file_read_start(path) : NULL;
    return start != NULL && qp_bytes_are_zip(start);
}

typedef struct {
    guint entries;
    guint64 bytes;
} Load;

static bool refuse_as_crowded(GError **error)
{
    g_set_error(error, QP_ERROR, QP_ERROR_LIMIT,
                _("the pack has more than the limit of %d entries"), QP_MAX_PACK_ENTRIES);
    return false;
}

static bool add_to_load(Load *load, const char *name, guint64 size, GError **error)
{
    if (++load->entries > QP_MAX_PACK_ENTRIES)
        return refuse_as_crowded(error);

    g_autofree char *shown = qp_text_excerpt(name);
    if (size > (guint64)QP_MAX_FILE_MIB << 20)
        g_set_error(error, QP_ERROR, QP_ERROR_LIMIT,
                    _("the entry \"%s\" is larger than the limit of %d MiB"), shown,
                    QP_MAX_FILE_MIB);
    else if ((load->bytes += size) > (guint64)QP_MAX_PACK_MIB << 20)
        g_set_error(error, QP_ERROR, QP_ERROR_LIMIT,
                    _("the pack holds more than the limit of %d MiB"), QP_MAX_PACK_MIB);
    else
        return true;
    return false;
}

static bool refuse_entry(GError **error, const char *name, const char *cause)
{
    g_autofree char *shown = qp_text_excerpt(name);
    return qp_refuse(error, _("the entry \"%s\" %s"), shown, cause);
}

static bool refuse_as_damaged(GError **error)
{
    return qp_refuse(error, _("the pack is damaged or cut short"));
}

/* NULL for an entry that may be read. */
static const char *fault_of(Entry *entry, const char *name)
{
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    mode_t type = archive_entry_filetype(entry);

    if (name[0] == '/' || name[0] == '\\' || (g_ascii_isalpha(name[0]) && name[1] == ':'))
        return _("has an absolute path");
    if (g_strv_contains((const char *const *)parts, ".."))
        return _("climbs out of the pack");
    if (type == AE_IFLNK || archive_entry_hardlink(entry) != NULL)
        return _("is a link");
    if (type != AE_IFREG && type != AE_IFDIR)
        return _("is not an ordinary file");
    return archive_entry_is_encrypted(entry) ? _("is encrypted") : NULL;
}

/* Room for one byte more than it claims shows a lie, before that costs anything. */
static bool read_entry(Archive *archive, const char *name, gsize size, GHashTable *files,
                       GError **error)
{
    g_autofree char *data = g_malloc(size + 1);
    gsize filled = 0;
    la_ssize_t count = 0;

    while (filled <= size &&
           (count = archive_read_data(archive, data + filled, size + 1 - filled)) > 0)
        filled += (gsize)count;
    if (count < 0 || filled != size)
        return refuse_entry(error, name, _("is damaged"));
    return g_hash_table_insert(files, qp_vfs_normalize_path(name),
                               g_bytes_new_take(g_steal_pointer(&data), size)) ||
           refuse_entry(error, name, _("is there twice"));
}

/*
 * libarchive takes in a zip's whole directory before it gives the first entry, and that can take
 * seconds. So the directory's records are counted on their way in.
 */
typedef struct {
    FILE *file;
    bool is_counting;
    guint sightings;
    char block[BLOCK_SIZE];
} Source;

static void close_source(Source *source)
{
    if (source->file != NULL)
        fclose(source->file);
    g_free(source);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, close_source)

static la_ssize_t read_block(Archive *archive, void *data, const void **block)
{
    Source *source = data;
    gsize size = fread(source->block, 1, BLOCK_SIZE, source->file);

    for (gsize i = 0; source->is_counting && i + 4 <= size; i++)
        source->sightings += memcmp(source->block + i, "PK\1\2", 4) == 0;
    *block = source->block;
    return ferror(source->file) || source->sightings > MOST_SIGHTINGS ? ARCHIVE_FATAL
                                                                      : (la_ssize_t)size;
}

static la_int64_t seek(Archive *archive, void *data, la_int64_t offset, int whence)
{
    FILE *file = ((Source *)data)->file;
    return fseeko(file, offset, whence) == 0 ? ftello(file) : ARCHIVE_FATAL;
}

static bool open_archive(Archive *archive, Source *source, const char *path)
{
    source->file = fopen(path, "rbe");
    source->is_counting = true;
    archive_read_support_format_zip_seekable(archive);
    archive_read_set_options(archive, "zip:!mac-ext");
    archive_read_set_seek_callback(archive, seek);
    return source->file != NULL &&
           archive_read_open(archive, source, NULL, read_block, NULL) == ARCHIVE_OK;
}

/* Without `files` it only judges what the entries claim, which takes no unpacking. */
static bool read_entries(const char *path, GHashTable *files, GError **error)
{
    g_autoptr(Source) source = g_new0(Source, 1);
    g_autoptr(Archive) archive = archive_read_new();
    Entry *entry = NULL;
    Load load = {0};

    if (!open_archive(archive, source, path))
        return refuse_as_damaged(error);

    for (int status = archive_read_next_header(archive, &entry); status != ARCHIVE_EOF;
         status = archive_read_next_header(archive, &entry)) {
        if (status < ARCHIVE_WARN)
            return source->sightings > MOST_SIGHTINGS ? refuse_as_crowded(error)
                                                      : refuse_as_damaged(error);
        source->is_counting = false;

        /* A game names its files in UTF-8, so it cannot use an entry that is named otherwise. */
        const char *name = archive_entry_pathname(entry);
        if (name == NULL || !g_utf8_validate(name, -1, NULL)) {
            if (!add_to_load(&load, "", 0, error))
                return false;
            continue;
        }

        const char *fault = fault_of(entry, name);
        guint64 size = (guint64)archive_entry_size(entry);
        if (fault != NULL)
            return refuse_entry(error, name, fault);
        if (!add_to_load(&load, name, size, error))
            return false;
        if (files != NULL && archive_entry_filetype(entry) == AE_IFREG &&
            !read_entry(archive, name, size, files, error))
            return false;
    }
    return true;
}

GHashTable *qp_zip_read(const char *path, GError **error)
{
    g_autoptr(GHashTable) files = qp_zip_table_new();
    locale_t before = enter_utf8();
    bool is_read = read_entries(path, NULL, error) && read_entries(path, files, error);

    leave_utf8(before);
    return is_read ? g_steal_pointer(&files) : NULL;
}

static la_ssize_t append(Archive *archive, void *out, const void *data, size_t size)
{
    g_string_append_len(out, data, (gssize)size);
    return (la_ssize_t)size;
}

/* An entry with no time is dated 1980 in every time zone. */
static bool write_entry(Archive *archive, const char *name, GBytes *contents)
{
    g_autoptr(Entry) entry = archive_entry_new();
    gsize size = 0;
    const void *data = g_bytes_get_data(contents, &size);

    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)size);
    return archive_write_header(archive, entry) == ARCHIVE_OK &&
           archive_write_data(archive, data, size) == (la_ssize_t)size;
}

static bool write_entries(GHashTable *files, GString *out, GError **error)
{
    g_autoptr(Archive) archive = archive_write_new();
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);
    Load load = {0};

    archive_write_set_format_zip(archive);
    archive_write_set_bytes_per_block(archive, 0);
    bool is_written = archive_write_open(archive, out, NULL, append, NULL) == ARCHIVE_OK;
    for (const GList *name = names; is_written && name != NULL; name = name->next) {
        GBytes *contents = g_hash_table_lookup(files, name->data);
        if (!add_to_load(&load, name->data, g_bytes_get_size(contents), error))
            return false;
        is_written = write_entry(archive, name->data, contents);
    }
    return (is_written && archive_write_close(archive) == ARCHIVE_OK) ||
           qp_refuse(error, "%s", archive_error_string(archive));
}

GBytes *qp_zip_write(GHashTable *files, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    locale_t before = enter_utf8();
    bool is_written = write_entries(files, out, error);

    leave_utf8(before);
    return is_written ? g_string_free_to_bytes(g_steal_pointer(&out)) : NULL;
}
