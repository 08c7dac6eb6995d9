#include "ui/panels/difficulty-sort.h"

#include "base/async-task.h"
#include "base/i18n.h"
#include "document/level-stats.h"

enum {
    PROGRESS_MILLISECONDS = 200,
};

struct _QpRanking {
    GtkToggleButton parent;
    QpBench *bench;
    const QpCollection *collection;
    GCancellable *counting;
    const QpCensus *census; /* while `counting` */
    guint timer;
    QpCensusEntry *entries;   /* or NULL */
    GHashTable *difficulties; /* by key, so that they last through a change of order */
    bool is_in_force;
};

G_DEFINE_FINAL_TYPE(QpRanking, qp_ranking, GTK_TYPE_TOGGLE_BUTTON)

static guint changed_signal;

static gboolean show_progress(gpointer data)
{
    QpRanking *self = data;
    g_autofree char *label = g_strdup_printf(
        _("Cancel (%d of %u)"), g_atomic_int_get(&self->census->n_done), self->census->open->len);

    gtk_button_set_label(GTK_BUTTON(self), label);
    return G_SOURCE_CONTINUE;
}

static void stop(QpRanking *self)
{
    qp_errand_cancel(&self->counting);
    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_button_set_label(GTK_BUTTON(self), _("By Difficulty"));
}

static void take_census(gpointer census, GCancellable *cancellable)
{
    qp_census_take(census, cancellable);
}

static void finish(gpointer ranking, gpointer data)
{
    QpRanking *self = ranking;
    QpCensus *census = data;

    stop(self);
    g_free(self->entries);
    self->entries = g_steal_pointer(&census->entries);
    for (guint i = 0; i < census->open->len; i++) {
        gpointer key = GUINT_TO_POINTER(self->entries[i].key);
        if (census->rates)
            g_hash_table_insert(self->difficulties, key,
                                GINT_TO_POINTER(self->entries[i].difficulty - QP_UNRATED));
        self->entries[i].difficulty =
            GPOINTER_TO_INT(g_hash_table_lookup(self->difficulties, key)) + QP_UNRATED;
    }
    self->is_in_force = census->rates;
    g_signal_emit(self, changed_signal, 0);
}

static void count(QpRanking *self, bool rates)
{
    static const QpErrand errand = {take_census, finish, (GDestroyNotify)qp_census_free};
    QpCensus *census = qp_census_new(self->collection, qp_bench_workspace(self->bench), rates);

    stop(self);
    self->census = census;
    qp_errand_start(&self->counting, &errand, self, census);
    if (rates)
        self->timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
}

static void toggled(GtkToggleButton *button)
{
    QpRanking *self = QP_RANKING(button);

    self->is_in_force = false;
    if (self->collection != NULL)
        count(self, gtk_toggle_button_get_active(button));
}

static void dispose(GObject *object)
{
    QpRanking *self = QP_RANKING(object);

    qp_errand_cancel(&self->counting);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->entries, g_free);
    g_clear_pointer(&self->difficulties, g_hash_table_unref);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qp_ranking_parent_class)->dispose(object);
}

static void qp_ranking_class_init(QpRankingClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_TOGGLE_BUTTON_CLASS(klass)->toggled = toggled;
    changed_signal = g_signal_new("changed", QP_TYPE_RANKING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void qp_ranking_init(QpRanking *self)
{
    self->difficulties = g_hash_table_new(NULL, NULL);
    gtk_widget_set_tooltip_text(
        GTK_WIDGET(self),
        _("Rate each level with the solver or the simulator, and show the easiest first"));
    stop(self);
}

QpRanking *qp_ranking_new(QpBench *bench)
{
    QpRanking *self = g_object_new(QP_TYPE_RANKING, NULL);

    self->bench = g_object_ref(bench);
    return self;
}

void qp_ranking_show(QpRanking *self, const QpCollection *collection)
{
    self->collection = NULL;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self), FALSE);
    self->collection = collection;
    g_clear_pointer(&self->entries, g_free);
    count(self, false);
}

bool qp_ranking_is_in_force(QpRanking *self)
{
    return self->is_in_force;
}

/* As unsigned numbers, those without a rating come last. */
static int compare_positions(gconstpointer a, gconstpointer b, gpointer entries)
{
    guint first = (guint)((const QpCensusEntry *)entries)[*(const guint *)a].difficulty;
    guint second = (guint)((const QpCensusEntry *)entries)[*(const guint *)b].difficulty;
    return (first > second) - (first < second);
}

void qp_ranking_sort(QpRanking *self, GArray *positions)
{
    if (self->is_in_force)
        g_array_sort_with_data(positions, compare_positions, self->entries);
}

char *qp_ranking_describe_difficulty(QpRanking *self, guint position)
{
    int difficulty = self->entries != NULL ? self->entries[position].difficulty : QP_UNRATED;

    if (difficulty == QP_UNRATED)
        return g_strdup(self->is_in_force ? _("No win to rate") : NULL);
    return g_strdup_printf(_("Difficulty %d"), difficulty);
}

char *qp_ranking_describe_twin(QpRanking *self, guint position)
{
    QpCensusEntry entry =
        self->entries != NULL ? self->entries[position] : (QpCensusEntry){QP_UNLIKE};

    if (entry.likeness == QP_UNLIKE)
        return NULL;
    if (entry.likeness == QP_LIKE_AS_IT_IS)
        return g_strdup_printf(_("Same as level %u"), entry.twin + 1);
    return g_strdup_printf(entry.likeness == QP_LIKE_TURNED ? _("Level %u, turned")
                                                            : _("Level %u, mirrored"),
                           entry.twin + 1);
}
