#include "ui/panels/difficulty-sort.h"

#include "base/async-task.h"
#include "base/i18n.h"
#include "document/level-stats.h"

enum {
    PROGRESS_MILLISECONDS = 200,
};

struct _QpDifficultySort {
    GtkToggleButton parent;
    QpEditorContext *context;
    const QpCollection *collection;
    QpAsyncTask *counting;
    const QpLevelStats *level_stats; /* valid while `counting` runs */
    guint timer;
    QpLevelStatsEntry *entries; /* by position in the collection, or NULL */
    GHashTable *difficulties;   /* by each level's key, so that ratings survive a change of order */
    bool is_applied;
};

G_DEFINE_FINAL_TYPE(QpDifficultySort, qp_difficulty_sort, GTK_TYPE_TOGGLE_BUTTON)

static guint changed_signal;

static gboolean show_progress(gpointer data)
{
    QpDifficultySort *self = data;
    g_autofree char *label =
        g_strdup_printf(_("Cancel (%d of %u)"), g_atomic_int_get(&self->level_stats->n_done),
                        self->level_stats->open->len);

    gtk_button_set_label(GTK_BUTTON(self), label);
    return G_SOURCE_CONTINUE;
}

static void stop(QpDifficultySort *self)
{
    qp_async_task_cancel(&self->counting);
    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_button_set_label(GTK_BUTTON(self), _("By Difficulty"));
}

static void compute_level_stats(gpointer level_stats, const QpCancelFlag *cancel)
{
    qp_level_stats_compute(level_stats, cancel);
}

static void finish(gpointer difficulty_sort, gpointer data)
{
    QpDifficultySort *self = difficulty_sort;
    QpLevelStats *level_stats = data;

    stop(self);
    g_free(self->entries);
    self->entries = g_steal_pointer(&level_stats->entries);
    for (guint i = 0; i < level_stats->open->len; i++) {
        gpointer key = GUINT_TO_POINTER(self->entries[i].key);
        if (level_stats->rates)
            g_hash_table_insert(self->difficulties, key,
                                GINT_TO_POINTER(self->entries[i].difficulty - QP_UNRATED));
        self->entries[i].difficulty =
            GPOINTER_TO_INT(g_hash_table_lookup(self->difficulties, key)) + QP_UNRATED;
    }
    self->is_applied = level_stats->rates;
    g_signal_emit(self, changed_signal, 0);
}

static void count(QpDifficultySort *self, bool rates)
{
    static const QpAsyncTaskFuncs funcs = {compute_level_stats, finish,
                                           (GDestroyNotify)qp_level_stats_free};
    QpLevelStats *level_stats =
        qp_level_stats_new(self->collection, qp_editor_context_workspace(self->context), rates);

    stop(self);
    self->level_stats = level_stats;
    qp_async_task_start(&self->counting, &funcs, self, level_stats);
    if (rates)
        self->timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
}

static void toggled(GtkToggleButton *button)
{
    QpDifficultySort *self = QP_DIFFICULTY_SORT(button);

    self->is_applied = false;
    if (self->collection != NULL)
        count(self, gtk_toggle_button_get_active(button));
}

static void dispose(GObject *object)
{
    QpDifficultySort *self = QP_DIFFICULTY_SORT(object);

    qp_async_task_cancel(&self->counting);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->entries, g_free);
    g_clear_pointer(&self->difficulties, g_hash_table_unref);
    g_clear_object(&self->context);
    G_OBJECT_CLASS(qp_difficulty_sort_parent_class)->dispose(object);
}

static void qp_difficulty_sort_class_init(QpDifficultySortClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_TOGGLE_BUTTON_CLASS(klass)->toggled = toggled;
    changed_signal = g_signal_new("changed", QP_TYPE_DIFFICULTY_SORT, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void qp_difficulty_sort_init(QpDifficultySort *self)
{
    self->difficulties = g_hash_table_new(NULL, NULL);
    gtk_widget_set_tooltip_text(
        GTK_WIDGET(self),
        _("Rate each level with the solver or the simulator, and show the easiest first"));
    stop(self);
}

QpDifficultySort *qp_difficulty_sort_new(QpEditorContext *context)
{
    QpDifficultySort *self = g_object_new(QP_TYPE_DIFFICULTY_SORT, NULL);

    self->context = g_object_ref(context);
    return self;
}

void qp_difficulty_sort_show(QpDifficultySort *self, const QpCollection *collection)
{
    self->collection = NULL;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self), FALSE);
    self->collection = collection;
    g_clear_pointer(&self->entries, g_free);
    count(self, false);
}

bool qp_difficulty_sort_is_applied(QpDifficultySort *self)
{
    return self->is_applied;
}

/* As an unsigned number, QP_UNRATED is greater than any rating. */
int qp_difficulty_sort_compare(QpDifficultySort *self, guint a, guint b)
{
    if (!self->is_applied)
        return 0;

    guint first = (guint)self->entries[a].difficulty;
    guint second = (guint)self->entries[b].difficulty;
    return (first > second) - (first < second);
}

char *qp_difficulty_sort_describe_difficulty(QpDifficultySort *self, guint position)
{
    int difficulty = self->entries != NULL ? self->entries[position].difficulty : QP_UNRATED;

    if (difficulty == QP_UNRATED)
        return g_strdup(self->is_applied ? _("No win to rate") : NULL);
    return g_strdup_printf(_("Difficulty %d"), difficulty);
}

char *qp_difficulty_sort_describe_duplicate(QpDifficultySort *self, guint position)
{
    QpLevelStatsEntry entry =
        self->entries != NULL ? self->entries[position] : (QpLevelStatsEntry){QP_SIMILARITY_NONE};

    if (entry.similarity == QP_SIMILARITY_NONE)
        return NULL;
    if (entry.similarity == QP_SIMILARITY_SAME)
        return g_strdup_printf(_("Same as level %u"), entry.twin + 1);
    return g_strdup_printf(entry.similarity == QP_SIMILARITY_ROTATED ? _("Level %u, turned")
                                                                     : _("Level %u, mirrored"),
                           entry.twin + 1);
}
