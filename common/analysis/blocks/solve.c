/* A beam search that is run again and again, ever wider. One that drops nothing is a proof. */
#include "analysis/blocks/search.h"

#include "analysis/blocks/value.h"
#include "base/i18n.h"

#include <string.h>

enum {
    WIDENING = 4,
    LONGEST_STALL = 60, /* placements without progress, since a deck may never run out */
};

typedef struct {
    gint64 value;
    int parent; /* a position in the beam, or once it is kept, the step before it */
    QpAction action;
} Step;

typedef struct {
    QpBudget budget;
    guint width;
    GPtrArray *beam; /* QpState */
    GArray *offers;  /* Step: all that go on from the beam */
    GArray *steps;   /* Step: all that were kept, of which the last led to the beam */
    bool has_dropped, is_spent;
} Search;

static int compare_steps(gconstpointer a, gconstpointer b)
{
    gint64 first = ((const Step *)a)->value;
    gint64 second = ((const Step *)b)->value;
    return (first < second) - (first > second);
}

/* All that the future depends on. The numbers of the blocks are not among it. */
static GBytes *key_of(const QpState *state)
{
    const QpScore *score = qp_blocks_score(state);
    QpGrid grid = state->setup->grid;
    GByteArray *key = g_byte_array_new();

    memset(g_byte_array_set_size(key, (guint)qp_grid_area(grid))->data, 0,
           (gsize)qp_grid_area(grid));
    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (qp_cell_is_set(state->pieces[piece].at))
            key->data[qp_grid_index(grid, state->pieces[piece].at)] =
                score->shapes[piece] < 0 ? 1 : 2;
    }
    g_byte_array_append(key, (const guint8 *)(gint64[]){score->score, score->lines},
                        2 * sizeof(gint64));
    g_byte_array_append(key, (const guint8 *)&state->random, sizeof state->random);
    g_byte_array_append(key, (const guint8 *)qp_blocks_holding(state),
                        (guint)qp_holding_size(&qp_blocks_table(state->setup)->deck));
    return g_byte_array_free_to_bytes(key);
}

static void gather_offers(Search *self, int parent)
{
    const QpState *state = self->beam->pdata[parent];
    g_autoptr(QpState) trial = qp_state_copy(state);
    g_autoptr(GArray) legal = qp_state_legal_actions(state);

    /* Sorting takes a second copy of the offers, and a new beam stands beside the old. */
    gsize bytes = (2 * (gsize)self->offers->len + self->steps->len) * sizeof(Step) +
                  3 * (gsize)self->width * state->size;
    qp_budget_count_step(self->budget);
    for (guint i = 0; i < legal->len && !self->is_spent; i++) {
        QpAction action = g_array_index(legal, QpAction, i);
        qp_state_apply(memcpy(trial, state, state->size), action, NULL, NULL);
        if (trial->status != QP_STATUS_LOST)
            g_array_append_vals(self->offers, &(Step){qp_blocks_value(trial), parent, action}, 1);
        qp_budget_count_work(self->budget, qp_grid_area(state->setup->grid));
        self->is_spent = !qp_budget_allows(self->budget, bytes);
    }
}

static void advance(Search *self)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    int first_step = (int)self->steps->len - (int)self->beam->len;

    g_array_set_size(self->offers, 0);
    for (guint i = 0; i < self->beam->len && !self->is_spent; i++)
        gather_offers(self, (int)i);
    if (self->is_spent)
        return;
    g_array_sort(self->offers, compare_steps);

    g_autoptr(GPtrArray) old = self->beam;
    guint next = 0;
    self->beam = g_ptr_array_new_with_free_func((GDestroyNotify)qp_state_free);
    for (; next < self->offers->len && self->beam->len < self->width; next++) {
        Step step = g_array_index(self->offers, Step, next);
        g_autoptr(QpState) state = qp_state_copy(old->pdata[step.parent]);
        qp_state_apply(state, step.action, NULL, NULL);
        if (!g_hash_table_add(seen, key_of(state)))
            continue;
        step.parent += first_step;
        g_array_append_val(self->steps, step);
        g_ptr_array_add(self->beam, g_steal_pointer(&state));
    }
    self->has_dropped |= next < self->offers->len;
}

static QpVerdict sweep(Search *self, const QpState *start, GArray *actions)
{
    gint64 most_progress = G_MININT64;

    g_ptr_array_set_size(self->beam, 0);
    g_ptr_array_add(self->beam, qp_state_copy(start));
    g_array_set_size(self->steps, 0);
    self->has_dropped = false;
    for (int stall = 0; stall < LONGEST_STALL && !self->is_spent; stall++) {
        if (self->beam->len == 0)
            return self->has_dropped ? QP_VERDICT_UNKNOWN : QP_VERDICT_UNSOLVABLE;

        const QpState *best = self->beam->pdata[0];
        if (best->status == QP_STATUS_WON) {
            for (int step = (int)(self->steps->len - self->beam->len); step >= 0;
                 step = g_array_index(self->steps, Step, step).parent)
                g_array_prepend_val(actions, g_array_index(self->steps, Step, step).action);
            return QP_VERDICT_SOLVED;
        }
        stall = qp_blocks_progress(best) > most_progress ? 0 : stall;
        most_progress = MAX(most_progress, qp_blocks_progress(best));
        advance(self);
    }
    return QP_VERDICT_UNKNOWN;
}

QpVerdict qp_blocks_solve(const QpState *state, QpQuest quest, GArray *actions)
{
    g_autoptr(GArray) offers = g_array_new(FALSE, FALSE, sizeof(Step));
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    Search self = {quest.budget, 1, g_ptr_array_new_with_free_func((GDestroyNotify)qp_state_free),
                   offers, steps};
    QpVerdict verdict = QP_VERDICT_UNKNOWN;

    for (; verdict == QP_VERDICT_UNKNOWN && !self.is_spent; self.width *= WIDENING)
        verdict = sweep(&self, state, actions);
    g_ptr_array_unref(self.beam);
    return verdict;
}

void qp_blocks_describe_puzzle(const QpState *start, GArray *numbers)
{
    const QpTable *table = qp_blocks_table(start->setup);
    const QpDeckPlan *deck = &table->deck;
    const int options[] = {(int)start->seed, qp_level_heading(start->setup->level)->line_bonus,
                           table->tray_size, deck->order,
                           deck->reshuffles, deck->size};

    g_array_append_vals(numbers, options, G_N_ELEMENTS(options));
    for (int i = 0; i < deck->size; i++) {
        const GArray *offsets = qp_blocks_shape(start->setup, deck->cards[i]);
        g_array_append_vals(numbers, &(int){(int)offsets->len}, 1);
        g_array_append_vals(numbers, offsets->data, 2 * offsets->len);
    }
    for (guint i = 0; i < table->objectives->len; i++) {
        const QpObjective *objective = table->objectives->pdata[i];
        g_array_append_vals(numbers, ((int[]){objective->type, objective->amount}), 2);
    }
}

char *qp_blocks_summarise(const QpState *end)
{
    return g_strdup_printf(ngettext("%u shape", "%u shapes", end->n_actions), end->n_actions);
}
