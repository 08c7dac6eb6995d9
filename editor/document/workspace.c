#include "document/workspace.h"

#include "base/file.h"

/* A document, and the level that undoing or redoing a command swaps into it. */
typedef struct {
    QpDocument *document;
    QpLevel *other;
} Change;

typedef struct {
    const char *label;
    GArray *changes;
} Command;

struct QpWorkspace {
    GPtrArray *documents;
    GPtrArray *stacks[2]; /* Command, by QpTimeDirection; the nearest in time is last */
    Command *open;
    const Command *mergeable;
};

static void clear_change(gpointer change)
{
    qp_level_free(((Change *)change)->other);
}

static void free_command(gpointer data)
{
    Command *command = data;
    g_array_unref(command->changes);
    g_free(command);
}

static Change *change_at(const Command *command, guint index)
{
    return &g_array_index(command->changes, Change, index);
}

static int find_change(const Command *command, const QpDocument *document)
{
    for (guint i = 0; i < command->changes->len; i++) {
        if (change_at(command, i)->document == document)
            return (int)i;
    }
    return -1;
}

static bool share_a_document(const Command *a, const Command *b)
{
    for (guint i = 0; i < a->changes->len; i++) {
        if (find_change(b, change_at(a, i)->document) >= 0)
            return true;
    }
    return false;
}

static void swap_levels(const Command *command)
{
    for (guint i = 0; i < command->changes->len; i++) {
        Change *change = change_at(command, i);
        g_autoptr(QpLevel) other = change->other;
        change->other = qp_level_copy(qp_document_level(change->document));
        qp_document_restore(change->document, other);
    }
}

static void forget_document(GPtrArray *stack, const QpDocument *document)
{
    for (guint i = stack->len; i-- > 0;) {
        Command *command = stack->pdata[i];
        int change = find_change(command, document);
        if (change >= 0)
            g_array_remove_index(command->changes, (guint)change);
        if (command->changes->len == 0)
            g_ptr_array_remove_index(stack, i);
    }
}

QpWorkspace *qp_workspace_new(void)
{
    QpWorkspace *self = g_new0(QpWorkspace, 1);
    self->documents = g_ptr_array_new_with_free_func((GDestroyNotify)qp_document_free);
    self->stacks[QP_UNDO] = g_ptr_array_new_with_free_func(free_command);
    self->stacks[QP_REDO] = g_ptr_array_new_with_free_func(free_command);
    return self;
}

void qp_workspace_free(QpWorkspace *self)
{
    g_clear_pointer(&self->open, free_command);
    g_ptr_array_unref(self->stacks[QP_UNDO]);
    g_ptr_array_unref(self->stacks[QP_REDO]);
    g_ptr_array_unref(self->documents);
    g_free(self);
}

void qp_workspace_add(QpWorkspace *self, QpDocument *document)
{
    g_ptr_array_add(self->documents, document);
}

void qp_workspace_close(QpWorkspace *self, QpDocument *document)
{
    g_return_if_fail(self->open == NULL);
    self->mergeable = NULL;
    forget_document(self->stacks[QP_UNDO], document);
    forget_document(self->stacks[QP_REDO], document);
    g_ptr_array_remove(self->documents, document);
}

guint qp_workspace_count(const QpWorkspace *self)
{
    return self->documents->len;
}

QpDocument *qp_workspace_get(const QpWorkspace *self, guint index)
{
    return self->documents->pdata[index];
}

int qp_workspace_index_of(const QpWorkspace *self, const QpDocument *document)
{
    guint index = 0;
    return g_ptr_array_find(self->documents, document, &index) ? (int)index : -1;
}

QpDocument *qp_workspace_find(const QpWorkspace *self, const char *path)
{
    for (guint i = 0; i < self->documents->len; i++) {
        const char *open_path = qp_document_path(self->documents->pdata[i]);
        if (open_path != NULL && qp_file_is_same(open_path, path))
            return self->documents->pdata[i];
    }
    return NULL;
}

QpDocument *qp_workspace_unsaved_library(const QpWorkspace *self, const QpDocument *document)
{
    const QpLevel *level = qp_document_level(document);
    const char *checked = NULL;

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_INCLUDED); i++) {
        const char *file = qp_level_get(level, QP_SECTION_INCLUDED, i)->file;
        QpDocument *open = file != checked ? qp_workspace_find(self, file) : NULL;
        if (open != NULL && qp_document_is_modified(open))
            return open;
        checked = file;
    }
    return NULL;
}

static GBytes *read_open_file(const char *path, gconstpointer workspace)
{
    const QpDocument *open = qp_workspace_find(workspace, path);
    return open != NULL && qp_document_is_modified(open) ? qp_document_bytes_at(open, path) : NULL;
}

void qp_workspace_link(const QpWorkspace *self, QpDocument *document)
{
    qp_document_reread_libraries(document, &(QpFileOverlay){read_open_file, self});
}

void qp_workspace_begin(QpWorkspace *self, const char *label)
{
    g_return_if_fail(self->open == NULL);
    self->open = g_new(Command, 1);
    *self->open = (Command){label, g_array_new(FALSE, FALSE, sizeof(Change))};
    g_array_set_clear_func(self->open->changes, clear_change);
}

bool qp_workspace_in_command(const QpWorkspace *self)
{
    return self->open != NULL;
}

QpLevel *qp_workspace_edit(QpWorkspace *self, QpDocument *document)
{
    g_assert(self->open != NULL);
    if (find_change(self->open, document) < 0) {
        Change change = {document, qp_level_copy(qp_document_level(document))};
        g_array_append_val(self->open->changes, change);
    }
    return qp_document_writable_level(document);
}

static bool continues(const Command *command, const Command *earlier)
{
    return earlier != NULL && earlier->label == command->label && earlier->changes->len == 1 &&
           command->changes->len == 1 && share_a_document(command, earlier);
}

static void commit(QpWorkspace *self, bool merging)
{
    Command *command = g_steal_pointer(&self->open);
    g_return_if_fail(command != NULL);

    for (guint i = command->changes->len; i-- > 0;) {
        const Change *change = change_at(command, i);
        if (qp_level_same(change->other, qp_document_level(change->document)))
            g_array_remove_index(command->changes, i);
        else
            forget_document(self->stacks[QP_REDO], change->document);
    }
    if (command->changes->len == 0 || (merging && continues(command, self->mergeable))) {
        free_command(command);
        return;
    }
    g_ptr_array_add(self->stacks[QP_UNDO], command);
    self->mergeable = merging ? command : NULL;
}

void qp_workspace_commit(QpWorkspace *self)
{
    commit(self, false);
}

void qp_workspace_commit_merging(QpWorkspace *self)
{
    commit(self, true);
}

void qp_workspace_cancel(QpWorkspace *self)
{
    g_return_if_fail(self->open != NULL);
    swap_levels(self->open);
    g_clear_pointer(&self->open, free_command);
}

/* A command that spans documents must wait until it is the nearest in every one of them. */
static int find_nearest(const GPtrArray *stack, const QpDocument *document)
{
    guint nearest = stack->len;
    while (nearest > 0 && find_change(stack->pdata[nearest - 1], document) < 0)
        nearest--;

    for (guint i = nearest; nearest > 0 && i < stack->len; i++) {
        if (share_a_document(stack->pdata[i], stack->pdata[nearest - 1]))
            return -1;
    }
    return (int)nearest - 1;
}

const char *qp_workspace_peek(const QpWorkspace *self, const QpDocument *document,
                              QpTimeDirection direction)
{
    int index = find_nearest(self->stacks[direction], document);
    return index >= 0 ? ((const Command *)self->stacks[direction]->pdata[index])->label : NULL;
}

void qp_workspace_travel(QpWorkspace *self, const QpDocument *document, QpTimeDirection direction)
{
    g_return_if_fail(self->open == NULL);
    int index = find_nearest(self->stacks[direction], document);
    if (index < 0)
        return;

    Command *command = g_ptr_array_steal_index(self->stacks[direction], (guint)index);
    swap_levels(command);
    g_ptr_array_add(self->stacks[direction == QP_UNDO ? QP_REDO : QP_UNDO], command);
    self->mergeable = NULL;
}
