#include "base/file-batch.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A file whose new contents are on disk under a temporary name. */
typedef struct {
    char *target;    /* with links resolved */
    char *temporary; /* NULL until it exists, and once it is renamed */
    bool replaces;
    GBytes *old_contents; /* kept to undo the rename, or NULL */
} StagedFile;

static void clear_staged_file(gpointer data)
{
    StagedFile *file = data;

    if (file->temporary != NULL)
        g_unlink(file->temporary);
    g_free(file->temporary);
    g_free(file->target);
    g_clear_pointer(&file->old_contents, g_bytes_unref);
}

/* Adds the folders that it creates to `created`, outermost first. */
static bool make_parent_folders(const char *path, GPtrArray *created, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);

    if (g_file_test(folder, G_FILE_TEST_EXISTS) || g_str_equal(folder, path))
        return true;
    if (!make_parent_folders(folder, created, error))
        return false;
    if (g_mkdir(folder, 0777) != 0)
        return errno == EEXIST || qp_file_fail_with_errno(error);
    g_ptr_array_add(created, g_steal_pointer(&folder));
    return true;
}

static bool write_and_sync(int descriptor, GBytes *contents)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);

    for (gsize written = 0; written < size;) {
        gssize count = write(descriptor, data + written, size - written);
        if (count < 0 && errno != EINTR)
            return false;
        written += (gsize)MAX(count, 0);
    }
    /* Some network file systems cannot sync, and say so with EINVAL. */
    return g_fsync(descriptor) == 0 || errno == EINVAL;
}

/*
 * Writes the contents under a temporary name. `old` describes the file to be replaced, or is NULL.
 */
static bool write_temporary(StagedFile *file, GBytes *contents, const GStatBuf *old, GError **error)
{
    g_autofree char *temporary = qp_file_resolve(file->target, ".qipan-XXXXXX");
    int mode = old != NULL ? (int)(old->st_mode & 0777) : 0666;
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, mode);
    if (descriptor < 0)
        return qp_file_fail_with_errno(error);

    file->temporary = g_steal_pointer(&temporary);
    if (old != NULL) {
        /*
         * Keep the owner and mode if possible. Failure is harmless: only root may change an owner,
         * and some file systems have no modes.
         */
        G_GNUC_UNUSED int ignored = fchown(descriptor, old->st_uid, old->st_gid);
        (void)fchmod(descriptor, (mode_t)mode);
    }
    bool is_written = write_and_sync(descriptor, contents) || qp_file_fail_with_errno(error);
    return (close(descriptor) == 0 || (is_written && qp_file_fail_with_errno(error))) && is_written;
}

static bool stage(const QpFileWrite *request, StagedFile *file, GPtrArray *folders, GError **error)
{
    /*
     * Check the target first, since a rename would replace a link itself, and would ignore that a
     * file is read-only.
     */
    GStatBuf old;
    g_autofree char *resolved = realpath(request->path, NULL);
    if (resolved == NULL && errno != ENOENT)
        return qp_file_fail_with_errno(error);
    file->replaces = resolved != NULL && g_stat(resolved, &old) == 0;
    file->target = g_strdup(file->replaces ? resolved : request->path);
    if (file->replaces && !S_ISREG(old.st_mode))
        return qp_refuse(error, _("it is not an ordinary file"));
    if (file->replaces && ((old.st_mode & 0222) == 0 || g_access(resolved, W_OK) != 0))
        return qp_refuse(error, _("the file is read-only"));

    return (!request->makes_folders || make_parent_folders(file->target, folders, error)) &&
           write_temporary(file, request->contents, file->replaces ? &old : NULL, error);
}

static bool rename_into_place(StagedFile *file, bool may_be_undone, GError **error)
{
    if (file->replaces && may_be_undone)
        file->old_contents = qp_file_read_unlogged(file->target);
    if (g_rename(file->temporary, file->target) != 0)
        return qp_file_fail_with_errno(error);
    g_clear_pointer(&file->temporary, g_free);
    return true;
}

static void undo_rename(const StagedFile *file)
{
    if (!file->replaces)
        g_unlink(file->target);
    else if (file->old_contents != NULL)
        qp_file_replace(file->target, file->old_contents, NULL);
}

static bool stage_and_rename(const QpFileWrite *files, guint count, GPtrArray *folders,
                             guint *position, GError **error)
{
    g_autoptr(GArray) array = g_array_sized_new(FALSE, TRUE, sizeof(StagedFile), count);
    g_array_set_clear_func(array, clear_staged_file);
    StagedFile *staged = (StagedFile *)g_array_set_size(array, count)->data;

    for (*position = 0; *position < count; ++*position) {
        if (!stage(&files[*position], &staged[*position], folders, error))
            return false;
    }
    for (*position = 0; *position < count; ++*position) {
        if (!rename_into_place(&staged[*position], *position + 1 < count, error)) {
            for (guint i = *position; i-- > 0;)
                undo_rename(&staged[i]);
            return false;
        }
    }
    return true;
}

bool qp_file_batch_write(const QpFileWrite *files, guint count, guint *failed, GError **error)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);

    if (stage_and_rename(files, count, folders, failed, error))
        return true;
    for (guint i = folders->len; i-- > 0;)
        g_rmdir(folders->pdata[i]);
    return false;
}

bool qp_file_check_writable(const char *path, GError **error)
{
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    StagedFile file = {NULL};
    bool is_writable = stage(&(QpFileWrite){path, nothing}, &file, NULL, error);

    clear_staged_file(&file);
    return is_writable;
}
