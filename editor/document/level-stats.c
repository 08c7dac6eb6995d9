#include "document/level-stats.h"

#include "base/parallel.h"

typedef struct {
    QpLevelStats *level_stats;
    const QpCancelFlag *cancel;
    QpFingerprint *fingerprints; /* `n_rotations` is 0 for a level that cannot be opened */
} Count;

static void free_level(gpointer level)
{
    if (level != NULL)
        qp_level_free(level);
}

QpLevelStats *qp_level_stats_new(const QpCollection *collection, const QpWorkspace *workspace,
                                 bool rates)
{
    guint count = qp_collection_count(collection);
    QpLevelStats self = {qp_collection_ref(collection), g_ptr_array_new_full(count, free_level),
                         rates, .entries = g_new0(QpLevelStatsEntry, count)};

    for (guint i = 0; i < count; i++) {
        const char *path = qp_collection_path_of(collection, i);
        const QpDocument *open = path != NULL ? qp_workspace_find(workspace, path) : NULL;
        g_ptr_array_add(self.open, open != NULL ? qp_level_copy(qp_document_level(open)) : NULL);
        self.entries[i].difficulty = QP_UNRATED;
    }
    return g_memdup2(&self, sizeof self);
}

void qp_level_stats_free(QpLevelStats *self)
{
    qp_collection_unref(self->collection);
    g_ptr_array_unref(self->open);
    g_free(self->entries);
    g_free(self);
}

static void count_level(guint index, gpointer data)
{
    const Count *count = data;
    QpLevelStats *self = count->level_stats;
    if (qp_cancel_flag_is_set(count->cancel))
        return;

    g_autoptr(QpProblems) ignored = qp_problems_new();
    g_autoptr(QpLevel) level = self->open->pdata[index] != NULL
                                   ? qp_level_copy(self->open->pdata[index])
                                   : qp_collection_open(self->collection, index, ignored);
    if (level != NULL && qp_level_has_board(level)) {
        g_autoptr(GBytes) bytes = qp_level_write(level);
        self->entries[index].key = g_bytes_hash(bytes);
        count->fingerprints[index] = qp_fingerprint_of(level);
        if (self->rates)
            self->entries[index].difficulty = qp_rate_difficulty(level, count->cancel);
    }
    g_atomic_int_inc(&self->n_done);
}

void qp_level_stats_compute(QpLevelStats *self, const QpCancelFlag *cancel)
{
    g_autofree QpFingerprint *fingerprints = g_new0(QpFingerprint, self->open->len);
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_int64_hash, g_int64_equal);

    qp_parallel_for(self->open->len, self->rates ? 0 : 1, count_level,
                    &(Count){self, cancel, fingerprints});
    for (guint i = 0; i < self->open->len; i++) {
        const QpFingerprint *first = g_hash_table_lookup(firsts, &fingerprints[i].least);
        if (first == NULL) {
            g_hash_table_insert(firsts, &fingerprints[i].least, &fingerprints[i]);
            continue;
        }
        self->entries[i].similarity = qp_fingerprint_compare(&fingerprints[i], first);
        self->entries[i].twin = (guint)(first - fingerprints);
    }
}
