/* Beam search, repeated with an ever wider beam. A run that discards no position is a proof. */
#include "games/blocks/analysis/solve.h"

#include "analysis/priority-queue.h"
#include "base/destroy.h"
#include "base/i18n.h"
#include "games/blocks/analysis/evaluate.h"
#include "games/blocks/analysis/placements.h"

#include <string.h>

enum {
    WIDENING = 4,
    MAX_STEPS_WITHOUT_PROGRESS = 60, /* ends a run, since a deck may never run out */
};

typedef struct {
    int parent; /* an index into the beam; once the step is kept, the index of the step before it */
    QpAction action;
} Step;

typedef struct {
    QpBudget budget;
    guint width;
    GPtrArray *beam;         /* QpState */
    GArray *candidates;      /* Step: every successor of the beam */
    GArray *steps;           /* Step: all that were kept; the last ones lead to the current beam */
    QpPriorityQueue ranking; /* of the candidates, best first */
    int parent;              /* the index in the beam of the position being expanded */
    gint64 baseline;         /* the value of the first candidate */
    bool has_dropped, is_spent;
} Search;

/*
 * Returns a key for everything that affects the rest of the match, ignoring how blocks are
 * numbered.
 */
static GBytes *key_of(const QpState *state)
{
    const QpBlocksState *score = qp_blocks_state(state);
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
    g_byte_array_append(key, (const guint8 *)&state->random.state, sizeof state->random.state);
    g_byte_array_append(key, (const guint8 *)qp_blocks_deck_state(state),
                        (guint)qp_deck_state_size(&qp_blocks_setup(state->setup)->deck));
    return g_byte_array_free_to_bytes(key);
}

/* Estimates the memory in use: the old beam, the new one, its keys, and the caller's state. */
static gsize count_bytes(const Search *self)
{
    gsize state_size = ((const QpState *)self->beam->pdata[0])->size;

    return self->candidates->len * (sizeof(Step) + sizeof(guint64)) +
           self->steps->len * sizeof(Step) + (3 * (gsize)self->width + 1) * state_size;
}

/* Maps a value to a queue key. Only a win gets 0. */
static guint32 rank_of(const Search *self, gint64 value)
{
    if (value == QP_BLOCKS_WIN)
        return 0;
    return (guint32)CLAMP(self->baseline - value + G_MAXINT32, 1, G_MAXUINT32);
}

static bool add_candidate(QpAction action, gint64 value, gpointer data)
{
    Search *self = data;
    if (value == -QP_BLOCKS_WIN)
        return true;

    self->baseline = self->candidates->len == 0 && value != QP_BLOCKS_WIN ? value : self->baseline;
    qp_priority_queue_push(&self->ranking, rank_of(self, value), (int)self->candidates->len);
    g_array_append_vals(self->candidates, &(Step){self->parent, action}, 1);
    self->is_spent = !qp_budget_has_room_for(count_bytes(self));
    return !self->is_spent;
}

static void gather_candidates(Search *self)
{
    g_array_set_size(self->candidates, 0);
    self->ranking.length = 0;
    for (self->parent = 0; self->parent < (int)self->beam->len && !self->is_spent; self->parent++) {
        qp_budget_count_position(self->budget);
        qp_blocks_evaluate_placements(self->beam->pdata[self->parent], self->budget, add_candidate,
                                      self);
        self->is_spent |= qp_budget_is_spent(self->budget);
    }
}

static void advance(Search *self)
{
    int first_step = (int)self->steps->len - (int)self->beam->len;

    gather_candidates(self);

    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, qp_destroy_bytes, NULL);
    g_autoptr(GPtrArray) old = self->beam;
    self->beam = g_ptr_array_new_with_free_func(qp_destroy_state);
    while (self->ranking.length > 0 && self->beam->len < self->width && !self->is_spent) {
        Step step = g_array_index(self->candidates, Step, qp_priority_queue_pop(&self->ranking));
        g_autoptr(QpState) state = qp_state_copy(old->pdata[step.parent]);
        qp_state_apply(state, step.action, NULL, NULL);
        qp_budget_count_nodes(self->budget, qp_grid_area(state->setup->grid));
        self->is_spent = qp_budget_is_spent(self->budget);
        if (!g_hash_table_add(seen, key_of(state)))
            continue;
        step.parent += first_step;
        g_array_append_val(self->steps, step);
        g_ptr_array_add(self->beam, g_steal_pointer(&state));
    }
    self->has_dropped |= self->ranking.length > 0;
}

static QpVerdict run_beam(Search *self, const QpState *start, GArray *actions)
{
    gint64 best_progress = G_MININT64;

    g_ptr_array_set_size(self->beam, 0);
    g_ptr_array_add(self->beam, qp_state_copy(start));
    g_array_set_size(self->steps, 0);
    self->has_dropped = false;
    for (int stall = 0; stall < MAX_STEPS_WITHOUT_PROGRESS && !self->is_spent; stall++) {
        if (self->beam->len == 0)
            return self->has_dropped ? QP_VERDICT_UNKNOWN : QP_VERDICT_UNSOLVABLE;

        const QpState *best = self->beam->pdata[0];
        if (best->status == QP_STATUS_WON) {
            for (int step = (int)(self->steps->len - self->beam->len); step >= 0;
                 step = g_array_index(self->steps, Step, step).parent)
                g_array_prepend_val(actions, g_array_index(self->steps, Step, step).action);
            return QP_VERDICT_SOLVED;
        }
        gint64 progress = qp_blocks_progress(qp_blocks_setup(best->setup), qp_blocks_state(best));
        stall = progress > best_progress ? 0 : stall;
        best_progress = MAX(best_progress, progress);
        advance(self);
    }
    return QP_VERDICT_UNKNOWN;
}

QpVerdict qp_blocks_solve(const QpState *state, QpSolveOptions options, GArray *actions)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Step));
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    Search self = {options.budget, 1, g_ptr_array_new_with_free_func(qp_destroy_state), candidates,
                   steps};
    QpVerdict verdict = QP_VERDICT_UNKNOWN;

    self.is_spent = !qp_budget_allows(options.budget, 4 * (gsize)state->size);
    for (; verdict == QP_VERDICT_UNKNOWN && !self.is_spent; self.width *= WIDENING)
        verdict = run_beam(&self, state, actions);
    g_ptr_array_unref(self.beam);
    g_free(self.ranking.entries);
    return verdict;
}

void qp_blocks_describe_puzzle(const QpState *start, GArray *numbers)
{
    const QpBlocksSetup *blocks_setup = qp_blocks_setup(start->setup);
    const QpDeckSetup *deck = &blocks_setup->deck;
    const int options[] = {
        (int)start->seed,        qp_level_attributes(start->setup->level)->line_bonus,
        blocks_setup->tray_size, deck->order,
        deck->reshuffles,        deck->size};

    g_array_append_vals(numbers, options, G_N_ELEMENTS(options));
    for (int i = 0; i < deck->size; i++) {
        const GArray *offsets = qp_blocks_shape(start->setup, deck->cards[i]);
        g_array_append_vals(numbers, &(int){(int)offsets->len}, 1);
        g_array_append_vals(numbers, offsets->data, 2 * offsets->len);
    }
    for (guint i = 0; i < blocks_setup->objectives->len; i++) {
        const QpObjective *objective = blocks_setup->objectives->pdata[i];
        g_array_append_vals(numbers, ((int[]){objective->type, objective->amount}), 2);
    }
}

char *qp_blocks_summarise(const QpState *end)
{
    return g_strdup_printf(ngettext("%u shape", "%u shapes", end->n_actions), end->n_actions);
}
