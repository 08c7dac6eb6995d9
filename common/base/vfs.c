#include "base/vfs.h"

#include <string.h>

struct QpVfsMount {
    char *prefix;
    GHashTable *files;
    guint serial;
};

static GSList *mounts; /* the newest first */
G_LOCK_DEFINE_STATIC(mounts);

QpVfsMount *qp_vfs_mount(const char *path, GHashTable *files)
{
    static guint n_made;
    QpVfsMount *self = g_new(QpVfsMount, 1);

    G_LOCK(mounts);
    *self = (QpVfsMount){g_strconcat(path, "/", NULL), files, ++n_made};
    mounts = g_slist_prepend(mounts, self);
    G_UNLOCK(mounts);
    return self;
}

void qp_vfs_unmount(QpVfsMount *self)
{
    G_LOCK(mounts);
    mounts = g_slist_remove(mounts, self);
    G_UNLOCK(mounts);
    g_hash_table_unref(self->files);
    g_free(self->prefix);
    g_free(self);
}

char *qp_vfs_normalize_path(const char *relative)
{
    g_auto(GStrv) parts = g_strsplit(relative, "/", -1);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();

    for (char **part = parts; *part != NULL; part++) {
        bool climbs = g_str_equal(*part, "..");
        if (climbs && kept->len == 0)
            return NULL;
        if (climbs)
            g_ptr_array_remove_index(kept, kept->len - 1);
        else if (**part != '\0' && !g_str_equal(*part, "."))
            g_ptr_array_add(kept, *part);
    }
    g_ptr_array_add(kept, NULL);

    /* Normalise, since archivers differ on whether an accent is a separate character. */
    g_autofree char *name = g_strjoinv("/", (char **)kept->pdata);
    return g_utf8_validate(name, -1, NULL) ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC) : NULL;
}

static QpVfsFile find_in(const QpVfsMount *self, const char *relative)
{
    g_autofree char *name = qp_vfs_normalize_path(relative);
    GBytes *contents = name != NULL ? g_hash_table_lookup(self->files, name) : NULL;

    if (contents == NULL)
        return (QpVfsFile){NULL, NULL, g_str_is_ascii(relative)};
    return (QpVfsFile){g_bytes_ref(contents), g_strdup_printf("%u:%s", self->serial, name)};
}

bool qp_vfs_look_up(const char *path, QpVfsFile *found)
{
    const QpVfsMount *mount = NULL;

    G_LOCK(mounts);
    for (const GSList *link = mounts; link != NULL && mount == NULL; link = link->next)
        mount = g_str_has_prefix(path, ((QpVfsMount *)link->data)->prefix) ? link->data : NULL;
    if (mount != NULL && found != NULL)
        *found = find_in(mount, path + strlen(mount->prefix));
    G_UNLOCK(mounts);
    return mount != NULL;
}

void qp_vfs_file_clear(QpVfsFile *self)
{
    g_clear_pointer(&self->contents, g_bytes_unref);
    g_clear_pointer(&self->identity, g_free);
}
