#include "formats/zip.h"

#include "base/destroy.h"
#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/vfs.h"

#include <string.h>
#include <sys/stat.h>
#include <zip.h>

enum {
    /* A generous size for the directory of a zip that has the most entries allowed. */
    MAX_DIRECTORY_BYTES = 1024 * QP_MAX_PACK_ENTRIES,

    UNIX_MODE_SHIFT = 16, /* in an entry's external attributes */
    COMPRESSION_LEVEL = 6,
    DOS_DATE_1980_01_01 = 1 << 5 | 1,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_t, zip_discard)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_file_t, zip_fclose)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_source_t, zip_source_free)

GHashTable *qp_zip_table_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, qp_destroy_bytes);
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

static bool refuse_as_crowded(GError **error)
{
    g_set_error(error, QP_ERROR, QP_ERROR_LIMIT,
                _("the pack has more than the limit of %d entries"), QP_MAX_PACK_ENTRIES);
    return false;
}

/* Adds an entry's size to `total`, and checks both against their limits. */
static bool add_size(guint64 *total, const char *name, guint64 size, GError **error)
{
    g_autofree char *shown = qp_text_excerpt(name);

    if (size > (guint64)QP_MAX_FILE_MIB << 20)
        g_set_error(error, QP_ERROR, QP_ERROR_LIMIT,
                    _("the entry \"%s\" is larger than the limit of %d MiB"), shown,
                    QP_MAX_FILE_MIB);
    else if ((*total += size) > (guint64)QP_MAX_PACK_MIB << 20)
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

/*
 * A libzip source that reads a file, but no more than a number of bytes. Opening a zip reads its
 * whole directory, which could otherwise take gigabytes of memory before the entries are counted.
 */
typedef struct {
    zip_source_t *file;
    gint64 bytes_left;
} LimitedSource;

static zip_int64_t run_source_command(void *context, void *data, zip_uint64_t length,
                                      zip_source_cmd_t command)
{
    LimitedSource *self = context;
    const zip_source_args_seek_t *seek = data;

    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_OPEN:
        return zip_source_open(self->file);
    case ZIP_SOURCE_READ:
        self->bytes_left -= (gint64)length;
        return self->bytes_left >= 0 ? zip_source_read(self->file, data, length) : -1;
    case ZIP_SOURCE_SEEK:
        return zip_source_seek(self->file, seek->offset, seek->whence);
    case ZIP_SOURCE_TELL:
        return zip_source_tell(self->file);
    case ZIP_SOURCE_STAT:
        return zip_source_stat(self->file, data);
    case ZIP_SOURCE_CLOSE:
        return zip_source_close(self->file);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(zip_source_error(self->file), data, length);
    default:
        return command == ZIP_SOURCE_FREE ? 0 : -1;
    }
}

static zip_t *open_zip(LimitedSource *limited, GError **error)
{
    zip_source_t *source = limited->file != NULL
                               ? zip_source_function_create(run_source_command, limited, NULL)
                               : NULL;
    zip_t *zip = source != NULL ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;

    if (zip != NULL) {
        limited->bytes_left = G_MAXINT64;
        return zip;
    }
    zip_source_free(source);
    if (limited->bytes_left < 0)
        refuse_as_crowded(error);
    else
        refuse_as_damaged(error);
    return NULL;
}

/* What the zip's directory says of an entry. */
typedef struct {
    char *name; /* NULL if it is not UTF-8 */
    zip_stat_t stat;
    guint32 type; /* such as S_IFREG */
} Entry;

static void clear_entry(Entry *entry)
{
    g_free(entry->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Entry, clear_entry)

static bool look_up_entry(zip_t *zip, zip_uint64_t index, Entry *entry)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;

    if (zip_stat_index(zip, index, ZIP_FL_ENC_RAW, &entry->stat) != 0 ||
        zip_file_get_external_attributes(zip, index, 0, &system, &attributes) != 0)
        return false;
    if (!g_utf8_validate(entry->stat.name, -1, NULL))
        return true;

    /* Some archivers on Windows separate folders with backslashes. */
    entry->name = g_strdelimit(g_strdup(entry->stat.name), "\\", '/');
    entry->type = system == ZIP_OPSYS_UNIX ? attributes >> UNIX_MODE_SHIFT & S_IFMT : 0;

    /* Info-ZIP marks a file that it read from a pipe as a pipe. */
    if (entry->type == 0 || entry->type == S_IFREG || entry->type == S_IFIFO)
        entry->type = g_str_has_suffix(entry->name, "/") ? S_IFDIR : S_IFREG;
    return true;
}

/* Returns why an entry is refused, or NULL if it may be read. */
static const char *find_fault(const Entry *entry)
{
    const char *name = entry->name;
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);

    if (name[0] == '/' || (g_ascii_isalpha(name[0]) && name[1] == ':'))
        return _("has an absolute path");
    if (g_strv_contains((const char *const *)parts, ".."))
        return _("climbs out of the pack");
    if (entry->type == S_IFLNK)
        return _("is a link");
    if (entry->type != S_IFREG && entry->type != S_IFDIR)
        return _("is not an ordinary file");
    if (entry->stat.encryption_method != ZIP_EM_NONE)
        return _("is encrypted");
    if (!zip_compression_method_supported(entry->stat.comp_method, false))
        return _("has an unusual kind of compression; zip it again with Deflate");
    return NULL;
}

/* Returns NULL if the entry is damaged. Reads one byte more, in case it understates its size. */
static GBytes *decompress(zip_t *zip, const zip_stat_t *stat)
{
    g_autoptr(zip_file_t) file = zip_fopen_index(zip, stat->index, 0);
    gsize size = (gsize)stat->size;
    g_autofree char *data = g_malloc(size + 1);

    /* The second read also reports a wrong checksum. */
    if (file == NULL || zip_fread(file, data, size) != (zip_int64_t)size ||
        zip_fread(file, data + size, 1) != 0)
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

static bool read_entry(zip_t *zip, const Entry *entry, GHashTable *files, GError **error)
{
    GBytes *contents = decompress(zip, &entry->stat);

    if (contents == NULL)
        return refuse_entry(error, entry->name, _("is damaged"));
    return g_hash_table_insert(files, qp_vfs_normalize_path(entry->name), contents) ||
           refuse_entry(error, entry->name, _("is there twice"));
}

/* Checks each entry, and reads it into `files` unless that is NULL. */
static bool read_entries(zip_t *zip, GHashTable *files, GError **error)
{
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(zip, 0);
    guint64 total = 0;

    if (count > QP_MAX_PACK_ENTRIES)
        return refuse_as_crowded(error);
    for (zip_uint64_t i = 0; i < count; i++) {
        g_auto(Entry) entry = {NULL};
        if (!look_up_entry(zip, i, &entry))
            return refuse_as_damaged(error);

        /* A level names its files in UTF-8, so it cannot use an entry with any other name. */
        if (entry.name == NULL)
            continue;

        const char *fault = find_fault(&entry);
        if (fault != NULL)
            return refuse_entry(error, entry.name, fault);
        if (!add_size(&total, entry.name, entry.stat.size, error) ||
            (files != NULL && entry.type == S_IFREG && !read_entry(zip, &entry, files, error)))
            return false;
    }
    return true;
}

GHashTable *qp_zip_read(const char *path, GError **error)
{
    g_autoptr(zip_source_t) file = zip_source_file_create(path, 0, -1, NULL);
    LimitedSource limited = {file, MAX_DIRECTORY_BYTES};
    g_autoptr(zip_t) zip = open_zip(&limited, error);
    g_autoptr(GHashTable) files = qp_zip_table_new();

    /* The first pass refuses a bad zip before anything is decompressed. */
    if (zip == NULL || !read_entries(zip, NULL, error) || !read_entries(zip, files, error))
        return NULL;
    return g_steal_pointer(&files);
}

static bool look_up_sole_entry(zip_t *zip, const char *name, zip_stat_t *stat)
{
    return zip != NULL && zip_get_num_entries(zip, 0) == 1 && zip_stat(zip, name, 0, stat) == 0;
}

bool qp_zip_has_sole_entry(GBytes *bytes, const char *name)
{
    g_autoptr(zip_source_t) buffer = zip_source_buffer_create(g_bytes_get_data(bytes, NULL),
                                                              g_bytes_get_size(bytes), false, NULL);
    LimitedSource limited = {buffer, MAX_DIRECTORY_BYTES};
    g_autoptr(zip_t) zip = open_zip(&limited, NULL);
    zip_stat_t stat;

    return look_up_sole_entry(zip, name, &stat);
}

GBytes *qp_zip_read_sole_entry(const char *path, const char *name, gsize max_size)
{
    g_autoptr(zip_source_t) file = zip_source_file_create(path, 0, -1, NULL);
    LimitedSource limited = {file, MAX_DIRECTORY_BYTES};
    g_autoptr(zip_t) zip = open_zip(&limited, NULL);
    zip_stat_t stat;

    return look_up_sole_entry(zip, name, &stat) && stat.size <= max_size ? decompress(zip, &stat)
                                                                         : NULL;
}

/* Every entry gets the same date and mode, so that a pack depends only on its contents. */
static bool add_entry(zip_t *zip, const char *name, GBytes *contents)
{
    zip_source_t *source =
        zip_source_buffer(zip, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), false);
    zip_int64_t added = source != NULL ? zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }

    zip_uint64_t index = (zip_uint64_t)added;
    return zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, COMPRESSION_LEVEL) == 0 &&
           zip_file_set_dostime(zip, index, 0, DOS_DATE_1980_01_01, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)(S_IFREG | 0644) << UNIX_MODE_SHIFT) == 0;
}

static bool write_entries(zip_source_t *buffer, GHashTable *files, GError **error)
{
    g_autoptr(GPtrArray) names = qp_text_sorted_keys(files);
    g_autoptr(zip_t) zip = zip_open_from_source(buffer, ZIP_TRUNCATE, NULL);

    zip_source_keep(buffer);
    for (guint i = 0; i < names->len; i++) {
        if (!add_entry(zip, names->pdata[i], g_hash_table_lookup(files, names->pdata[i])))
            return qp_refuse(error, "%s", zip_strerror(zip));
    }
    if (zip_close(zip) != 0)
        return qp_refuse(error, "%s", zip_strerror(zip));
    zip = NULL; /* Closing has freed it. */
    return true;
}

static GBytes *write_zip(GHashTable *files, GError **error)
{
    g_autoptr(zip_source_t) buffer = zip_source_buffer_create(NULL, 0, false, NULL);
    zip_stat_t stat;

    if (!write_entries(buffer, files, error))
        return NULL;

    zip_source_stat(buffer, &stat);
    char *data = g_malloc((gsize)stat.size);
    zip_source_open(buffer);
    zip_source_read(buffer, data, stat.size);
    zip_source_close(buffer);
    return g_bytes_new_take(data, (gsize)stat.size);
}

static bool check_pack_limits(GHashTable *files, GError **error)
{
    g_autoptr(GPtrArray) names = qp_text_sorted_keys(files);
    guint64 total = 0;

    if (names->len > QP_MAX_PACK_ENTRIES)
        return refuse_as_crowded(error);
    for (guint i = 0; i < names->len; i++) {
        GBytes *contents = g_hash_table_lookup(files, names->pdata[i]);
        if (!add_size(&total, names->pdata[i], g_bytes_get_size(contents), error))
            return false;
    }
    return true;
}

GBytes *qp_zip_write(GHashTable *files, GError **error)
{
    return check_pack_limits(files, error) ? write_zip(files, error) : NULL;
}

GBytes *qp_zip_write_sole_entry(const char *name, GBytes *contents, GError **error)
{
    g_autoptr(GHashTable) files = qp_zip_table_new();

    g_hash_table_insert(files, g_strdup(name), g_bytes_ref(contents));
    return write_zip(files, error);
}
