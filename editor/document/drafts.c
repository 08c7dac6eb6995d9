#include "document/drafts.h"

#include "base/error.h"
#include "base/file.h"
#include "formats/campaign-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* A draft is two files: a level file, which can also be opened by hand, and its metadata. */
#define LEVEL_SUFFIX ".xml"
#define METADATA_SUFFIX ".note"

typedef struct {
    char *path;
    int lock; /* a descriptor, or -1 */
} Folder;

typedef struct {
    char *stem;
    QpLevel *level; /* NULL to delete the draft */
    char *metadata;
} Draft;

struct QpDrafts {
    char *root;
    GHashTable *drafted; /* QpDocument → Draft */
    guint n_named;
    GPtrArray *orphaned_folders, *orphaned_stems;
    GThreadPool *writer; /* It has one thread, so that jobs keep their order. */
    Folder *own; /* While the writer runs, only it may use this folder's lock and `has_failed`. */
    bool has_failed;
    GAsyncQueue *failures;
};

static Folder *new_folder(const char *root, const char *name)
{
    return g_memdup2(&(Folder){g_build_filename(root, name, NULL), -1}, sizeof(Folder));
}

static bool lock_folder(Folder *folder)
{
    g_autofree char *path = g_build_filename(folder->path, "lock", NULL);
    int lock = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        folder->lock = lock;
    else if (lock >= 0)
        close(lock);
    return folder->lock >= 0;
}

/* Unlocks the folder, and deletes it if no draft is left in it. */
static void release_folder(gpointer data)
{
    g_autofree Folder *folder = data;
    g_autofree char *path = folder->path;
    g_autofree char *lock_path = g_build_filename(path, "lock", NULL);

    if (folder->lock >= 0) {
        g_unlink(lock_path);
        g_rmdir(path);
        close(folder->lock);
    }
}

static void free_draft(gpointer data)
{
    Draft *draft = data;
    g_free(draft->stem);
    g_clear_pointer(&draft->level, qp_level_free);
    g_free(draft->metadata);
    g_free(draft);
}

static void delete_draft(const char *stem)
{
    g_autofree char *level_path = g_strconcat(stem, LEVEL_SUFFIX, NULL);
    g_autofree char *metadata_path = g_strconcat(stem, METADATA_SUFFIX, NULL);

    g_unlink(level_path);
    g_unlink(metadata_path);
}

static bool write_draft(Folder *folder, const Draft *draft, GError **error)
{
    g_autofree char *level_path = g_strconcat(draft->stem, LEVEL_SUFFIX, NULL);
    g_autofree char *metadata_path = g_strconcat(draft->stem, METADATA_SUFFIX, NULL);

    if (folder->lock < 0 && (g_mkdir_with_parents(folder->path, 0700) != 0 || !lock_folder(folder)))
        return qp_refuse(error, "%s", g_strerror(errno));
    return g_file_set_contents(metadata_path, draft->metadata, -1, error) &&
           qp_level_save(draft->level, level_path, error);
}

static void do_job(gpointer data, gpointer drafts)
{
    QpDrafts *self = drafts;
    const Draft *job = data;
    g_autoptr(GError) error = NULL;

    if (job->level == NULL) {
        delete_draft(job->stem);
    } else if (!write_draft(self->own, job, &error)) {
        self->has_failed = true;
        g_async_queue_push(self->failures, g_strdup(error != NULL ? error->message : ""));
    }
    free_draft(data);
}

static void queue(QpDrafts *self, const char *stem, const QpDocument *document, bool has_companion)
{
    Draft job = {g_strdup(stem),
                 document != NULL ? qp_level_copy(qp_document_level(document)) : NULL,
                 document != NULL ? qp_document_draft_metadata(document, has_companion) : NULL};

    if (self->writer == NULL)
        self->writer = g_thread_pool_new(do_job, self, 1, FALSE, NULL);
    g_thread_pool_push(self->writer, g_memdup2(&job, sizeof job), NULL);
}

static void await_writer(QpDrafts *self)
{
    if (self->writer != NULL)
        g_thread_pool_free(g_steal_pointer(&self->writer), FALSE, TRUE);
}

QpDrafts *qp_drafts_new(const char *root)
{
    QpDrafts *self = g_new0(QpDrafts, 1);
    g_autofree char *name = g_uuid_string_random();

    self->root = g_strdup(root);
    self->drafted = g_hash_table_new_full(NULL, NULL, NULL, free_draft);
    self->orphaned_folders = g_ptr_array_new_with_free_func(release_folder);
    self->orphaned_stems = g_ptr_array_new_with_free_func(g_free);
    self->own = new_folder(root, name);
    self->failures = g_async_queue_new_full(g_free);
    return self;
}

void qp_drafts_prune(QpDrafts *self, const QpWorkspace *workspace)
{
    GHashTableIter iter;
    gpointer document = NULL;
    gpointer draft = NULL;

    g_hash_table_iter_init(&iter, self->drafted);
    while (g_hash_table_iter_next(&iter, &document, &draft)) {
        if (qp_workspace_index_of(workspace, document) < 0 || !qp_document_is_modified(document)) {
            queue(self, ((const Draft *)draft)->stem, NULL, false);
            g_hash_table_iter_remove(&iter);
        }
    }
}

void qp_drafts_free(QpDrafts *self)
{
    g_autoptr(QpWorkspace) nothing = qp_workspace_new();

    qp_drafts_prune(self, nothing);
    await_writer(self);
    release_folder(self->own);
    g_ptr_array_unref(self->orphaned_folders);
    g_ptr_array_unref(self->orphaned_stems);
    g_hash_table_unref(self->drafted);
    g_async_queue_unref(self->failures);
    g_free(self->root);
    g_free(self);
}

static void update_draft(QpDrafts *self, const QpWorkspace *workspace, QpDocument *document)
{
    Draft *draft = g_hash_table_lookup(self->drafted, document);

    if (draft == NULL) {
        draft = g_new0(Draft, 1);
        draft->stem = g_strdup_printf("%s/%u", self->own->path, ++self->n_named);
        g_hash_table_insert(self->drafted, document, draft);
    } else if (qp_level_same(draft->level, qp_document_level(document))) {
        return;
    }
    g_clear_pointer(&draft->level, qp_level_free);
    draft->level = qp_level_copy(qp_document_level(document));
    queue(self, draft->stem, document, qp_workspace_unsaved_companion(workspace, document) != NULL);
}

void qp_drafts_update(QpDrafts *self, const QpWorkspace *workspace)
{
    qp_drafts_prune(self, workspace);
    for (guint i = 0; i < qp_workspace_count(workspace); i++) {
        if (qp_document_is_modified(qp_workspace_get(workspace, i)))
            update_draft(self, workspace, qp_workspace_get(workspace, i));
    }
}

char *qp_drafts_take_failure(QpDrafts *self)
{
    return g_async_queue_try_pop(self->failures);
}

/* A draft that cannot be read, perhaps being of a newer format, is left where it is. */
static void read_draft(QpDrafts *self, const char *path, GPtrArray *documents)
{
    g_autofree char *stem = g_strndup(path, strlen(path) - strlen(LEVEL_SUFFIX));
    g_autofree char *metadata_path = g_strconcat(stem, METADATA_SUFFIX, NULL);
    g_autofree char *metadata = NULL;
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(GBytes) bytes = qp_file_read(path, NULL);
    QpLevel *level = bytes != NULL ? qp_level_or_campaign_read(bytes, problems) : NULL;

    if (level == NULL)
        return;
    g_file_get_contents(metadata_path, &metadata, NULL, NULL);
    g_ptr_array_add(documents, qp_document_recover(level, metadata != NULL ? metadata : ""));
    g_ptr_array_add(self->orphaned_stems, g_steal_pointer(&stem));
}

static void read_folder(QpDrafts *self, const char *name, GPtrArray *documents)
{
    Folder *folder = new_folder(self->root, name);
    g_autoptr(GDir) entries = lock_folder(folder) ? g_dir_open(folder->path, 0, NULL) : NULL;

    g_ptr_array_add(self->orphaned_folders, folder);
    for (const char *entry; entries != NULL && (entry = g_dir_read_name(entries)) != NULL;) {
        g_autofree char *path = g_build_filename(folder->path, entry, NULL);
        if (g_str_has_suffix(entry, LEVEL_SUFFIX))
            read_draft(self, path, documents);
    }
}

GPtrArray *qp_drafts_find_orphaned(QpDrafts *self)
{
    GPtrArray *documents = g_ptr_array_new_with_free_func((GDestroyNotify)qp_document_free);
    g_autoptr(GDir) folders = g_dir_open(self->root, 0, NULL);

    for (const char *name; folders != NULL && (name = g_dir_read_name(folders)) != NULL;) {
        if (g_uuid_string_is_valid(name))
            read_folder(self, name, documents);
    }
    return documents;
}

void qp_drafts_delete_orphaned(QpDrafts *self)
{
    await_writer(self);
    for (guint i = 0; !self->has_failed && i < self->orphaned_stems->len; i++)
        delete_draft(self->orphaned_stems->pdata[i]);
    g_ptr_array_set_size(self->orphaned_stems, 0);
    g_ptr_array_set_size(self->orphaned_folders, 0);
}
