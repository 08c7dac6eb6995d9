#include "formats/output.h"

#include "base/error.h"
#include "base/file-batch.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/text.h"
#include "base/vfs.h"
#include "formats/web-page.h"
#include "formats/zip.h"

typedef enum {
    ROLE_NAMED,
    ROLE_SIDE_FILE,
    ROLE_UPDATE,
} Role;

typedef struct {
    char *path;
    GBytes *contents;
    Role role;
    GBytes *as_read; /* An update has this or an etag. */
    char *etag;
    QpFileKind kind; /* used only while there are no contents */
} Entry;

struct QpOutput {
    QpForce force;
    GArray *entries;    /* Entry */
    GHashTable *inputs; /* qp_file_identity() of each protected file */
    guint failed;       /* the entry that could not be written */
};

static void clear_entry(gpointer data)
{
    Entry *entry = data;

    g_free(entry->path);
    g_bytes_unref(entry->contents);
    g_clear_pointer(&entry->as_read, g_bytes_unref);
    g_free(entry->etag);
}

QpOutput *qp_output_new(QpForce force)
{
    QpOutput *self = g_new(QpOutput, 1);

    *self = (QpOutput){force, g_array_new(FALSE, FALSE, sizeof(Entry)),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_array_set_clear_func(self->entries, clear_entry);
    return self;
}

void qp_output_free(QpOutput *self)
{
    g_array_unref(self->entries);
    g_hash_table_unref(self->inputs);
    g_free(self);
}

void qp_output_protect(QpOutput *self, const char *path)
{
    char *identity = qp_file_identity(path);

    if (identity != NULL)
        g_hash_table_add(self->inputs, identity);
}

static Entry *add_entry(QpOutput *self, const char *path, GBytes *contents, Role role)
{
    Entry entry = {g_strdup(path), g_bytes_ref(contents), role};

    g_array_append_val(self->entries, entry);
    return &g_array_index(self->entries, Entry, self->entries->len - 1);
}

void qp_output_add(QpOutput *self, const char *path, GBytes *contents)
{
    add_entry(self, path, contents, ROLE_NAMED);
}

static bool file_holds(const char *path, GBytes *contents)
{
    g_autoptr(GBytes) held = qp_file_read_unlogged(path);
    return held != NULL && g_bytes_equal(held, contents);
}

void qp_output_add_side_file(QpOutput *self, const char *path, GBytes *contents)
{
    if (!file_holds(path, contents))
        add_entry(self, path, contents, ROLE_SIDE_FILE);
}

void qp_output_add_update(QpOutput *self, const char *path, GBytes *as_read, GBytes *contents)
{
    add_entry(self, path, contents, ROLE_UPDATE)->as_read = g_bytes_ref(as_read);
}

void qp_output_add_update_by_etag(QpOutput *self, const char *path, const char *etag,
                                  GBytes *contents)
{
    add_entry(self, path, contents, ROLE_UPDATE)->etag = g_strdup(etag);
}

static bool has_changed(const Entry *entry)
{
    if (entry->role != ROLE_UPDATE)
        return qp_file_changed_since_read(entry->path);
    if (entry->as_read != NULL)
        return !file_holds(entry->path, entry->as_read);

    g_autofree char *etag = qp_file_etag(entry->path);
    return etag != NULL && g_strcmp0(etag, entry->etag) != 0;
}

static bool is_input(const QpOutput *self, const char *path)
{
    g_autofree char *identity = qp_file_identity(path);
    return qp_file_was_read(path) ||
           (identity != NULL && g_hash_table_contains(self->inputs, identity));
}

/*
 * Returns why it takes --force to replace an existing file with this entry, or NULL if it does not.
 */
static char *describe_conflict(const QpOutput *self, const Entry *entry)
{
    if (is_input(self, entry->path))
        return g_strdup(_("it is one of the files that are being read"));
    if (entry->role == ROLE_SIDE_FILE)
        return g_strdup(_("a different file of that name exists"));

    QpFileKind old_kind = qp_file_kind_of_path(entry->path);
    QpFileKind new_kind =
        entry->contents != NULL ? qp_file_kind_of_contents(entry->contents) : entry->kind;
    if (old_kind == QP_FILE_EMPTY || (old_kind == new_kind && old_kind != QP_FILE_OTHER) ||
        (old_kind == QP_FILE_SOKOBAN_LEVEL && new_kind == QP_FILE_SOKOBAN_COLLECTION))
        return NULL;
    return g_strdup_printf(_("it is %s, and would be replaced by %s"), qp_file_kind_name(old_kind),
                           qp_file_kind_name(new_kind));
}

/* Zips and pages have limits of their own. Any other file must be small enough to be read again. */
static bool check_size(GBytes *contents, GError **error)
{
    return qp_bytes_are_zip(contents) || qp_bytes_start_web_page(contents) ||
           qp_file_check_size(g_bytes_get_size(contents), error);
}

static bool check_entry(const QpOutput *self, const Entry *entry, GError **error)
{
    if (qp_vfs_look_up(entry->path, NULL))
        return qp_refuse(error, _("it is in a pack, which is changed by unpacking it"));
    if (qp_file_is_special(entry->path))
        return qp_refuse(error, _("it is not an ordinary file"));
    if (has_changed(entry))
        return qp_refuse(error, _("another program has changed it since it was read"));
    if (entry->role == ROLE_UPDATE || self->force == QP_FORCE_ON ||
        !g_file_test(entry->path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return true;

    g_autofree char *conflict = describe_conflict(self, entry);
    if (conflict != NULL && self->force == QP_FORCE_OFF)
        return qp_refuse(error, _("%s; --force replaces it"), conflict);
    return conflict == NULL || qp_refuse(error, "%s", conflict);
}

bool qp_output_check_ahead(const QpOutput *self, const char *path, QpFileKind kind, GError **error)
{
    Entry entry = {(char *)path, .role = ROLE_NAMED, .kind = kind};
    return check_entry(self, &entry, error) && qp_file_check_writable(path, error);
}

bool qp_output_write(QpOutput *self, GError **error)
{
    guint count = self->entries->len;
    g_autofree QpFileWrite *files = g_new(QpFileWrite, count);

    for (guint i = 0; i < count; i++) {
        const Entry *entry = &g_array_index(self->entries, Entry, i);
        self->failed = i;
        if (!check_size(entry->contents, error) || !check_entry(self, entry, error))
            return false;
        files[i] = (QpFileWrite){entry->path, entry->contents, entry->role == ROLE_SIDE_FILE};
    }
    return qp_file_batch_write(files, count, &self->failed, error);
}

const char *qp_output_failed_path(const QpOutput *self)
{
    return g_array_index(self->entries, Entry, self->failed).path;
}

bool qp_output_write_prefixing_error(QpOutput *self, GError **error)
{
    if (qp_output_write(self, error))
        return true;

    g_autofree char *base = g_filename_display_basename(qp_output_failed_path(self));
    g_autofree char *name = qp_text_printable(base);
    g_prefix_error(error, "%s: ", name);
    return false;
}

bool qp_output_save(const char *path, GBytes *contents, QpForce force, GError **error)
{
    g_autoptr(QpOutput) output = qp_output_new(force);

    qp_output_add(output, path, contents);
    return qp_output_write(output, error);
}

bool qp_output_create(const char *path, GBytes *contents, GError **error)
{
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_UNAVAILABLE);

    qp_output_add_side_file(output, path, contents);
    return qp_output_write(output, error);
}

bool qp_output_update(const char *path, GBytes *as_read, GBytes *contents, GError **error)
{
    g_autoptr(QpOutput) output = qp_output_new(QP_FORCE_UNAVAILABLE);

    qp_output_add_update(output, path, as_read, contents);
    return qp_output_write(output, error);
}
