#include "analysis/breadth-first.h"

#include <string.h>

enum {
    NO_PARENT = -1,
    NODES_PER_ACTION = 30, /* and one more for each piece */
    TABLE_BYTES_PER_NODE = 48,
};

typedef struct {
    QpState *state; /* with `n_actions` set to 0 */
    int parent;
    QpAction action; /* that leads here from the parent */
} Node;

typedef struct {
    QpBudget budget;
    GArray *nodes;       /* Node, in the order found, so it serves as the queue too */
    GHashTable *visited; /* their states */
    gsize bytes;
} Search;

static guint hash_state(gconstpointer key)
{
    const QpState *state = key;
    g_autoptr(GBytes) bytes = g_bytes_new_static(state, state->size);
    return g_bytes_hash(bytes);
}

static gboolean states_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, ((const QpState *)a)->size) == 0;
}

/* Takes the node's state. Adds the node, unless its position has been visited. */
static void visit(Search *self, Node node)
{
    node.state->n_actions = 0;
    if (g_hash_table_contains(self->visited, node.state)) {
        qp_state_free(node.state);
        return;
    }
    g_hash_table_add(self->visited, node.state);
    g_array_append_val(self->nodes, node);
    self->bytes += node.state->size + 2 * sizeof node + TABLE_BYTES_PER_NODE;
}

/* Appends the actions from the start to a node. */
static void append_path(const Search *self, Node end, GArray *actions)
{
    guint start = actions->len;

    for (Node node = end; node.parent != NO_PARENT;
         node = g_array_index(self->nodes, Node, node.parent))
        g_array_insert_val(actions, start, node.action);
}

/* Visits a node's successors. Returns false if the search is over, because of a win or a limit. */
static bool expand(Search *self, int parent, Node *win)
{
    const QpState *state = g_array_index(self->nodes, Node, parent).state;
    g_autoptr(GArray) legal = qp_state_legal_actions(state);

    qp_budget_count_position(self->budget);
    for (guint i = 0; i < legal->len; i++) {
        if (!qp_budget_allows(self->budget, self->bytes))
            return false;

        g_autoptr(QpState) next = qp_state_copy(state);
        QpAction action = g_array_index(legal, QpAction, i);
        qp_budget_count_nodes(self->budget, NODES_PER_ACTION + state->n_pieces);
        if (!qp_state_apply(next, action, NULL, NULL))
            continue;
        if (next->status == QP_STATUS_WON) {
            *win = (Node){NULL, parent, action};
            return false;
        }
        if (next->status == QP_STATUS_PLAYING)
            visit(self, (Node){g_steal_pointer(&next), parent, action});
    }
    return true;
}

QpVerdict qp_solve_breadth_first(const QpState *state, QpSolveOptions options, GArray *actions)
{
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autoptr(GHashTable) visited =
        g_hash_table_new_full(hash_state, states_equal, qp_destroy_state, NULL);
    Search self = {options.budget, nodes, visited};
    Node win = {.parent = NO_PARENT};
    guint n_expanded = 0;

    visit(&self, (Node){qp_state_copy(state), NO_PARENT});
    while (n_expanded < nodes->len && expand(&self, (int)n_expanded, &win))
        n_expanded++;
    if (win.parent == NO_PARENT)
        return n_expanded == nodes->len ? QP_VERDICT_UNSOLVABLE : QP_VERDICT_UNKNOWN;
    append_path(&self, win, actions);
    return QP_VERDICT_SOLVED;
}
