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
    guint n_shown;
    GPtrArray *stacks[2]; /* of Command, by QpHistoryDirection; the next step is last */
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
    g_ptr_array_insert(self->documents, (int)self->n_shown++, document);
}

void qp_workspace_add_hidden(QpWorkspace *self, QpDocument *document)
{
    g_ptr_array_add(self->documents, document);
}

void qp_workspace_show(QpWorkspace *self, QpDocument *document)
{
    int index = qp_workspace_index_of(self, document);
    if (index >= (int)self->n_shown)
        qp_workspace_add(self, g_ptr_array_steal_index(self->documents, (guint)index));
}

void qp_workspace_hide(QpWorkspace *self, QpDocument *document)
{
    int index = qp_workspace_index_of(self, document);

    self->n_shown -= index < (int)self->n_shown;
    g_ptr_array_add(self->documents, g_ptr_array_steal_index(self->documents, (guint)index));
}

void qp_workspace_reorder(QpWorkspace *self, QpDocument *document, guint position)
{
    guint index = (guint)qp_workspace_index_of(self, document);

    g_return_if_fail(MAX(index, position) < self->n_shown);
    g_ptr_array_insert(self->documents, (int)position,
                       g_ptr_array_steal_index(self->documents, index));
}

guint qp_workspace_count_shown(const QpWorkspace *self)
{
    return self->n_shown;
}

static bool share_a_command(const QpWorkspace *self, const QpDocument *first,
                            const QpDocument *second)
{
    for (QpHistoryDirection direction = QP_UNDO; direction <= QP_REDO; direction++) {
        for (guint i = 0; i < self->stacks[direction]->len; i++) {
            const Command *command = self->stacks[direction]->pdata[i];
            if (find_change(command, first) >= 0 && find_change(command, second) >= 0)
                return true;
        }
    }
    return false;
}

/* Returns the first companion of a document that passes a test, or NULL. */
static QpDocument *find_companion(const QpWorkspace *self, const QpDocument *document,
                                  bool (*passes)(const QpWorkspace *, const QpDocument *))
{
    for (guint i = 0; i < self->documents->len; i++) {
        QpDocument *other = self->documents->pdata[i];
        if (other != document && passes(self, other) && share_a_command(self, document, other))
            return other;
    }
    return NULL;
}

static bool is_shown(const QpWorkspace *self, const QpDocument *document)
{
    return qp_workspace_index_of(self, document) < (int)self->n_shown;
}

static bool is_edited(const QpWorkspace *self, const QpDocument *document)
{
    return qp_document_has_edits(document);
}

QpDocument *qp_workspace_unsaved_companion(const QpWorkspace *self, const QpDocument *document)
{
    return find_companion(self, document, is_edited);
}

static bool is_shown_and_edited(const QpWorkspace *self, const QpDocument *document)
{
    return is_shown(self, document) && is_edited(self, document);
}

QpDocument *qp_workspace_shown_companion(const QpWorkspace *self, const QpDocument *document,
                                         bool has_edits)
{
    return find_companion(self, document, has_edits ? is_shown_and_edited : is_shown);
}

static bool is_hidden_and_edited(const QpWorkspace *self, const QpDocument *document)
{
    return !is_shown(self, document) && is_edited(self, document);
}

bool qp_workspace_has_hidden_edits(const QpWorkspace *self, const QpDocument *document)
{
    return find_companion(self, document, is_hidden_and_edited) != NULL;
}

GPtrArray *qp_workspace_companions_to_save(const QpWorkspace *self, const QpDocument *document)
{
    GPtrArray *companions = g_ptr_array_new();

    for (guint i = 0; i < self->documents->len; i++) {
        QpDocument *other = self->documents->pdata[i];
        if (other != document && qp_document_path(other) != NULL && is_edited(self, other) &&
            share_a_command(self, document, other))
            g_ptr_array_add(companions, other);
    }
    return companions;
}

void qp_workspace_make_companions(QpWorkspace *self, const char *label, const GPtrArray *documents)
{
    qp_workspace_begin(self, label);
    for (guint i = 0; i < documents->len; i++)
        qp_workspace_edit(self, documents->pdata[i]);
    g_ptr_array_add(self->stacks[QP_UNDO], g_steal_pointer(&self->open));
}

static void remove_document(QpWorkspace *self, QpDocument *document)
{
    self->n_shown -= is_shown(self, document);
    forget_document(self->stacks[QP_UNDO], document);
    forget_document(self->stacks[QP_REDO], document);
    g_ptr_array_remove(self->documents, document);
}

void qp_workspace_close(QpWorkspace *self, QpDocument *document)
{
    g_return_if_fail(self->open == NULL);
    bool is_discarded = qp_document_is_modified(document);

    self->mergeable = NULL;
    remove_document(self, document);
    for (guint i = self->n_shown; i < self->documents->len; i++) {
        QpDocument *hidden = self->documents->pdata[i];
        if (!is_discarded && qp_document_is_modified(hidden) &&
            find_companion(self, hidden, is_shown) == NULL)
            qp_workspace_show(self, hidden);
    }
    for (guint i = self->documents->len; i-- > self->n_shown;) {
        if (find_companion(self, self->documents->pdata[i], is_shown) == NULL)
            remove_document(self, self->documents->pdata[i]);
    }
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
        if (open_path != NULL &&
            (g_strcmp0(open_path, path) == 0 || qp_file_is_same(open_path, path)))
            return self->documents->pdata[i];
    }
    return NULL;
}

QpDocument *qp_workspace_find_in_collection(const QpWorkspace *self, const char *path, guint index)
{
    for (guint i = 0; i < self->documents->len; i++) {
        QpDocument *document = self->documents->pdata[i];
        const char *collection = qp_document_collection_path(document);
        if (collection == NULL || !qp_file_is_same(collection, path))
            continue;
        qp_document_relocate_in_collection(document);
        if (qp_document_collection_index(document) == index)
            return document;
    }
    return NULL;
}

static bool includes(const QpWorkspace *self, const QpDocument *document, const QpDocument *library)
{
    const QpLevel *level = qp_document_level(document);
    const char *checked = NULL;

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_INCLUDED); i++) {
        const char *file = qp_level_get(level, QP_SECTION_INCLUDED, i)->file;
        if (file != checked && qp_workspace_find(self, file) == library)
            return true;
        checked = file;
    }
    return false;
}

QpDocument *qp_workspace_unsaved_library(const QpWorkspace *self, const QpDocument *document)
{
    for (guint i = 0; i < self->documents->len; i++) {
        QpDocument *open = self->documents->pdata[i];
        if (qp_level_is_library(qp_document_level(open)) && qp_document_is_modified(open) &&
            includes(self, document, open))
            return open;
    }
    return NULL;
}

void qp_workspace_infer_library_rules(const QpWorkspace *self, QpDocument *library)
{
    const char *shared = NULL;

    for (guint i = 0; i < self->documents->len; i++) {
        const char *rules =
            qp_level_attributes(qp_document_level(self->documents->pdata[i]))->rules;
        if (rules == NULL || !includes(self, self->documents->pdata[i], library))
            continue;
        if (shared != NULL && !g_str_equal(shared, rules)) {
            shared = NULL;
            break;
        }
        shared = rules;
    }
    qp_level_set_rules_id(qp_document_writable_level(library), shared);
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

bool qp_workspace_has_changed(const QpWorkspace *self, const QpDocument *document)
{
    int change = find_change(self->open, document);
    return change >= 0 &&
           !qp_level_same(change_at(self->open, (guint)change)->other, qp_document_level(document));
}

static bool continues(const Command *command, const Command *earlier)
{
    return earlier != NULL && earlier->label == command->label && earlier->changes->len == 1 &&
           command->changes->len == 1 && find_change(earlier, change_at(command, 0)->document) == 0;
}

/*
 * Drops the redo steps of a document that has been edited. A step that spans documents is dropped
 * whole, and so are the later steps of those other documents, which were built on it.
 */
static void drop_redo_steps(QpWorkspace *self, QpDocument *document)
{
    GPtrArray *stack = self->stacks[QP_REDO];
    g_autoptr(GHashTable) diverged = g_hash_table_new(NULL, NULL);

    g_hash_table_add(diverged, document);
    for (guint i = stack->len; i-- > 0;) {
        const Command *command = stack->pdata[i];
        bool is_lost = false;
        for (guint j = 0; j < command->changes->len; j++)
            is_lost |= g_hash_table_contains(diverged, change_at(command, j)->document);
        for (guint j = 0; is_lost && j < command->changes->len; j++)
            g_hash_table_add(diverged, change_at(command, j)->document);
        if (is_lost)
            g_ptr_array_remove_index(stack, i);
    }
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
            drop_redo_steps(self, change->document);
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

void qp_workspace_stop_merging(QpWorkspace *self)
{
    self->mergeable = NULL;
}

void qp_workspace_cancel(QpWorkspace *self)
{
    g_return_if_fail(self->open != NULL);
    swap_levels(self->open);
    g_clear_pointer(&self->open, free_command);
}

static int find_nearest(const GPtrArray *stack, const QpDocument *document)
{
    guint nearest = stack->len;
    while (nearest > 0 && find_change(stack->pdata[nearest - 1], document) < 0)
        nearest--;
    return (int)nearest - 1;
}

GPtrArray *qp_workspace_history(const QpWorkspace *self, const QpDocument *document, guint *n_done)
{
    const GPtrArray *past = self->stacks[QP_UNDO];
    const GPtrArray *future = self->stacks[QP_REDO];
    GPtrArray *labels = g_ptr_array_new();

    *n_done = 0;
    for (guint i = 0; i < past->len + future->len; i++) {
        const Command *command =
            i < past->len ? past->pdata[i] : future->pdata[past->len + future->len - 1 - i];
        if (find_change(command, document) >= 0) {
            g_ptr_array_add(labels, (gpointer)command->label);
            *n_done += i < past->len;
        }
    }
    return labels;
}

QpDocument *qp_workspace_blocking_document(const QpWorkspace *self, const QpDocument *document,
                                           QpHistoryDirection direction)
{
    const GPtrArray *stack = self->stacks[direction];
    int nearest = find_nearest(stack, document);
    const Command *command = nearest >= 0 ? stack->pdata[nearest] : NULL;

    for (guint i = 0; command != NULL && i < command->changes->len; i++) {
        if (find_nearest(stack, change_at(command, i)->document) != nearest)
            return change_at(command, i)->document;
    }
    return NULL;
}

const char *qp_workspace_next_label(const QpWorkspace *self, const QpDocument *document,
                                    QpHistoryDirection direction)
{
    int index = find_nearest(self->stacks[direction], document);
    return index >= 0 ? ((const Command *)self->stacks[direction]->pdata[index])->label : NULL;
}

guint qp_workspace_step_history(QpWorkspace *self, const QpDocument *document,
                                QpHistoryDirection direction)
{
    g_return_val_if_fail(self->open == NULL, 0);
    int index = find_nearest(self->stacks[direction], document);
    if (index < 0 || qp_workspace_blocking_document(self, document, direction) != NULL)
        return 0;

    Command *command = g_ptr_array_steal_index(self->stacks[direction], (guint)index);
    swap_levels(command);
    g_ptr_array_add(self->stacks[direction == QP_UNDO ? QP_REDO : QP_UNDO], command);
    self->mergeable = NULL;
    return command->changes->len;
}
