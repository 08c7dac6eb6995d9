#include "base/file.h"

#include "base/error.h"
#include "base/file-batch.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/platform.h"
#include "base/text.h"
#include "base/vfs.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

bool qp_file_fail_with_errno(GError **error)
{
    int code = errno;

    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
    return false;
}

bool qp_file_check_size(guint64 size, GError **error)
{
    if (size <= (guint64)QP_MAX_FILE_MIB << 20)
        return true;
    g_set_error(error, QP_ERROR, QP_ERROR_LIMIT, _("the file is larger than the limit of %d MiB"),
                QP_MAX_FILE_MIB);
    return false;
}

GBytes *qp_file_read_stream(FILE *stream, GError **error)
{
    GStatBuf status;
    if (fstat(fileno(stream), &status) == 0 && !qp_file_check_size((guint64)status.st_size, error))
        return NULL;

    /* A pipe has no known size, so the limit is also checked while reading. */
    g_autoptr(GString) contents = g_string_new(NULL);
    char block[1 << 16];
    for (gsize count = sizeof block; count == sizeof block;) {
        count = fread(block, 1, sizeof block, stream);
        if (!qp_file_check_size(contents->len + count, error))
            return NULL;
        g_string_append_len(contents, block, (gssize)count);
    }
    if (ferror(stream)) {
        qp_file_fail_with_errno(error);
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&contents));
}

/*
 * Maps the identity of each file that has been read to its etag at that time. NULL if logging is
 * off.
 */
static GHashTable *read_log;
G_LOCK_DEFINE_STATIC(read_log);

void qp_file_start_read_log(void)
{
    if (read_log == NULL)
        read_log = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void qp_file_log_read(const char *path)
{
    char *identity = read_log != NULL ? qp_file_identity(path) : NULL;
    if (identity == NULL)
        return;

    G_LOCK(read_log);
    if (g_hash_table_contains(read_log, identity))
        g_free(identity);
    else
        g_hash_table_insert(read_log, identity, qp_file_etag(path));
    G_UNLOCK(read_log);
}

/* Returns the etag that a file had when it was first read, or NULL if it is not in the log. */
static const char *etag_when_read(const char *path)
{
    g_autofree char *identity = read_log != NULL ? qp_file_identity(path) : NULL;

    G_LOCK(read_log);
    const char *etag = identity != NULL ? g_hash_table_lookup(read_log, identity) : NULL;
    G_UNLOCK(read_log);
    return etag;
}

bool qp_file_was_read(const char *path)
{
    return etag_when_read(path) != NULL;
}

bool qp_file_changed_since_read(const char *path)
{
    const char *old_etag = etag_when_read(path);
    g_autofree char *etag = old_etag != NULL ? qp_file_etag(path) : NULL;

    return g_strcmp0(old_etag, etag) != 0;
}

GBytes *qp_file_read_from_disk(const char *path, GError **error)
{
    FILE *stream = g_fopen(path, "rb");
    if (stream == NULL) {
        qp_file_fail_with_errno(error);
        return NULL;
    }
    setvbuf(stream, NULL, _IONBF, 0); /* it is read in large blocks anyway */
    GBytes *contents = qp_file_read_stream(stream, error);
    fclose(stream);
    return contents;
}

GBytes *qp_file_read(const char *path, GError **error)
{
    g_auto(QpVfsFile) mounted = {NULL};
    if (qp_vfs_look_up(path, &mounted)) {
        if (mounted.contents == NULL)
            qp_refuse(error, "%s",
                      mounted.is_ascii
                          ? _("the pack has no such file")
                          : _("the pack has no such file, or was not zipped with UTF-8 names"));
        return g_steal_pointer(&mounted.contents);
    }
    qp_file_log_read(path);
    return qp_platform()->read_file(path, error);
}

GBytes *qp_file_read_unlogged(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? qp_file_read_from_disk(path, NULL) : NULL;
}

bool qp_file_replace(const char *path, GBytes *contents, GError **error)
{
    guint failed = 0;

    return qp_file_check_size(g_bytes_get_size(contents), error) &&
           qp_file_batch_write(&(QpFileWrite){path, contents}, 1, &failed, error);
}

char *qp_file_unused_path(const char *folder, const char *stem, const char *ending,
                          GBytes *contents)
{
    /* A title can be longer than a file's name may be. */
    g_autofree char *short_stem = g_utf8_substring(stem, 0, MIN(g_utf8_strlen(stem, -1), 50));

    for (int number = 1;; number++) {
        g_autofree char *name = qp_text_numbered(short_stem, number);
        g_autofree char *path = g_strconcat(folder, "/", name, ending, NULL);
        g_autoptr(GBytes) held = contents != NULL ? qp_file_read_unlogged(path) : NULL;
        if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK) ||
            (held != NULL && g_bytes_equal(held, contents)))
            return g_steal_pointer(&path);
    }
}

char *qp_file_relative_path(const char *folder, const char *target)
{
    g_autofree char *base = g_strconcat(folder, g_str_has_suffix(folder, "/") ? "" : "/", NULL);
    gsize shared = 0;
    for (gsize i = 0; base[i] != '\0' && base[i] == target[i]; i++)
        shared = base[i] == '/' ? i + 1 : shared;

    GString *path = g_string_new(NULL);
    for (const char *at = base + shared; *at != '\0'; at++)
        g_string_append(path, *at == '/' ? "../" : "");
    return g_string_free(g_string_append(path, target + shared), FALSE);
}

char *qp_file_stem(const char *path)
{
    char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');

    if (dot != NULL && dot != name)
        *dot = '\0';
    return name;
}

char *qp_file_folder_name(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_filename_display_basename(folder);
}

char *qp_file_distinguishing_part(const char *path, const GPtrArray *others)
{
    const char *part = path + strlen(path);

    for (bool is_shared = true; is_shared && part > path;) {
        while (--part > path && *part != G_DIR_SEPARATOR)
            continue;
        is_shared = false;
        for (guint i = 0; i < others->len; i++)
            is_shared |= g_str_has_suffix(others->pdata[i], part);
    }
    part += *part == G_DIR_SEPARATOR;

    g_autofree char *name = g_strndup(part, strcspn(part, G_DIR_SEPARATOR_S));
    return g_filename_display_name(name);
}

char *qp_file_resolve(const char *file, const char *relative)
{
    g_autofree char *folder = g_path_get_dirname(file);
    return g_str_equal(folder, ".") ? g_strdup(relative) : g_build_filename(folder, relative, NULL);
}

bool qp_file_is_special(const char *path)
{
    GStatBuf file;
    return g_stat(path, &file) == 0 && !S_ISREG(file.st_mode);
}

bool qp_file_check_reference(const char *written, const char *path, GError **error)
{
    if (g_path_is_absolute(written))
        return qp_refuse(error, _("the path must be relative to this file"));
    if (qp_file_is_special(path))
        return qp_refuse(error, _("it is not an ordinary file"));
    return true;
}

bool qp_file_is_inside(const char *path, const char *folder)
{
    if (qp_vfs_look_up(path, NULL))
        return true;

    g_autofree char *real_path = realpath(path, NULL);
    g_autofree char *real_folder = realpath(folder, NULL);
    g_autofree char *relative = real_path != NULL && real_folder != NULL
                                    ? qp_file_relative_path(real_folder, real_path)
                                    : NULL;
    return relative != NULL && !g_str_has_prefix(relative, "../");
}

bool qp_file_is_same(const char *path, const char *other)
{
    GStatBuf first;
    GStatBuf second;
    return g_stat(path, &first) == 0 && g_stat(other, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

GBytes *qp_file_read_start(const char *path)
{
    char start[BUFSIZ];
    FILE *stream = fopen(path, "rb");
    if (stream == NULL)
        return NULL;

    GBytes *bytes = g_bytes_new(start, fread(start, 1, sizeof start, stream));
    fclose(stream);
    return bytes;
}

char *qp_file_etag(const char *path)
{
    GStatBuf file;
    if (path != NULL && qp_vfs_look_up(path, NULL))
        return qp_file_identity(path);
    if (path == NULL || g_stat(path, &file) != 0)
        return NULL;
    return g_strdup_printf("%ju %jd %jd.%ld", (uintmax_t)file.st_ino, (intmax_t)file.st_size,
                           (intmax_t)file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
}

char *qp_file_identity(const char *path)
{
    g_auto(QpVfsFile) mounted = {NULL};
    return qp_vfs_look_up(path, &mounted) ? g_steal_pointer(&mounted.identity)
                                          : realpath(path, NULL);
}

char *qp_file_key(const char *path)
{
    GStatBuf file;

    /*
     * The inode is not used for a hard link, since each link resolves relative paths differently.
     */
    if (qp_vfs_look_up(path, NULL) || g_stat(path, &file) != 0 || file.st_nlink != 1)
        return qp_file_identity(path);
    return g_strdup_printf("%jx:%jx", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino);
}

bool qp_file_exists(const char *path)
{
    g_auto(QpVfsFile) mounted = {NULL};
    return qp_vfs_look_up(path, &mounted) ? mounted.contents != NULL
                                          : g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

char *qp_file_installed_data_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = program != NULL ? g_path_get_dirname(program) : NULL;

    return folder != NULL ? g_canonicalize_filename("../share", folder) : g_strdup(QP_DATA_DIR);
}
