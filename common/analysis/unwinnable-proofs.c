#include "analysis/unwinnable-proofs.h"

#include "analysis/game-analysis.h"
#include "base/file.h"
#include "grid/transform.h"

enum {
    BRIEF_NODES = 100000, /* a few milliseconds */
    GOAL_BIT = 0x80,
};

static GHashTable *proofs; /* the digests of unwinnable puzzles, or NULL while there are none */
static char *proof_folder; /* or NULL */
G_LOCK_DEFINE_STATIC(proofs);

static void add_numbers(GChecksum *digest, const int *numbers, gsize count)
{
    g_checksum_update(digest, (const guchar *)numbers, (gssize)(count * sizeof *numbers));
}

/* Numbers the kinds of piece of a game type from 2, since 0 and 1 stand for empty cells. */
static guint8 code_of(const QpGameType *game_type, const QpPieceType *type)
{
    guint8 position = 0;

    while (game_type->pieces[position] != type)
        position++;
    return 2 + position;
}

/* Returns a byte for each cell: whether it is open, and its piece and goal. A closed cell is 0. */
static guint8 *describe_cells(const QpState *start)
{
    const QpSetup *setup = start->setup;
    guint8 *contents = g_new(guint8, qp_grid_area(setup->grid));

    for (int i = 0; i < qp_grid_area(setup->grid); i++) {
        QpCell cell = qp_grid_cell(setup->grid, i);
        int piece = qp_state_piece_at(start, cell);
        contents[i] = piece >= 0 ? code_of(setup->game_type, start->pieces[piece].type)
                                 : qp_setup_is_open(setup, cell);
    }
    for (guint i = 0; i < setup->goals->len; i++)
        contents[qp_grid_index(setup->grid, g_array_index(setup->goals, QpCell, i))] |= GOAL_BIT;
    return contents;
}

/* Hashes everything that decides whether a puzzle can be won, after transforming its board. */
static char *digest_of(const QpState *start, QpTransform transform)
{
    const QpSetup *setup = start->setup;
    const QpGameAnalysis *analysis = qp_game_analysis_for(setup);
    g_autofree guint8 *contents = describe_cells(start);
    g_autoptr(GArray) cells = qp_cells_new();
    QpGrid grid = setup->grid;

    for (int i = 0; i < qp_grid_area(setup->grid); i++)
        g_array_append_vals(cells, (QpCell[]){qp_grid_cell(setup->grid, i)}, contents[i] != 0);
    if (analysis->is_symmetric && cells->len > 0)
        transform = qp_transform_to_corner(transform, cells, &grid);

    g_autofree guint8 *moved = g_new0(guint8, qp_grid_area(grid));
    g_autofree guint8 *heights = g_new0(guint8, qp_grid_area(grid));
    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        int position = qp_grid_index(grid, qp_transform_apply(transform, cell));
        moved[position] = contents[qp_grid_index(setup->grid, cell)];
        heights[position] = (guint8)qp_setup_height(setup, cell);
    }

    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(int));
    if (analysis->describe_puzzle != NULL)
        analysis->describe_puzzle(start, rules);
    g_checksum_update(digest, (const guchar *)setup->game_type->id, -1);
    add_numbers(digest, (int[]){grid.kind, grid.width, grid.height}, 3);
    g_checksum_update(digest, moved, qp_grid_area(grid));
    if (setup->heights != NULL)
        g_checksum_update(digest, heights, qp_grid_area(grid));
    add_numbers(digest, (const int *)rules->data, rules->len);
    return g_strdup(g_checksum_get_string(digest));
}

/* Returns the path of a cached proof, which is an empty file named by the digest, or NULL. */
static char *path_of_proof(const char *digest)
{
    return proof_folder != NULL ? g_build_filename(proof_folder, digest, NULL) : NULL;
}

static bool is_remembered(const QpState *start)
{
    if (!qp_game_analysis_for(start->setup)->caches_proofs ||
        (g_atomic_pointer_get(&proofs) == NULL && proof_folder == NULL))
        return false;

    g_autofree char *digest = digest_of(start, qp_transform_identity(start->setup->grid.kind));
    g_autofree char *path = path_of_proof(digest);
    G_LOCK(proofs);
    bool is_known = proofs != NULL && g_hash_table_contains(proofs, digest);
    G_UNLOCK(proofs);
    return is_known || (path != NULL && qp_file_exists(path));
}

bool qp_is_proved_unwinnable(const QpSetup *setup)
{
    g_autoptr(QpState) start = qp_state_new(setup, qp_level_attributes(setup->level)->seed);
    if (start->status != QP_STATUS_PLAYING)
        return start->status != QP_STATUS_WON;
    if (!qp_game_analysis_for(setup)->proves_unwinnable)
        return false;

    g_autoptr(GArray) actions = qp_actions_new();
    gint64 nodes_left = BRIEF_NODES;
    QpSolveOptions options = {qp_budget_of_nodes(&nodes_left, NULL), .is_brief = true};
    return is_remembered(start) || qp_solve(start, options, actions) == QP_VERDICT_UNSOLVABLE;
}

/* Takes the digest, and caches it in memory and on disk. */
static void store_proof(char *digest)
{
    g_autoptr(GBytes) empty = g_bytes_new_static("", 0);
    g_autofree char *path = path_of_proof(digest);

    /* If it cannot be written, the proof still holds until the program ends. */
    if (path != NULL && g_mkdir_with_parents(proof_folder, 0700) == 0)
        qp_file_replace(path, empty, NULL);
    G_LOCK(proofs);
    if (proofs == NULL)
        g_atomic_pointer_set(&proofs, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL));
    g_hash_table_add(proofs, digest);
    G_UNLOCK(proofs);
}

/*
 * Stores every orientation, so that a look-up, which is far more frequent, needs only one digest.
 */
void qp_remember_unwinnable(const QpSetup *setup)
{
    const QpGameAnalysis *analysis = qp_game_analysis_for(setup);
    if (!analysis->caches_proofs)
        return;

    g_autoptr(QpState) start = qp_state_new(setup, qp_level_attributes(setup->level)->seed);
    int n_views = analysis->is_symmetric ? 2 * qp_grid_directions(setup->grid.kind) : 1;
    for (int view = 0; view < n_views; view++)
        store_proof(digest_of(start, qp_transform_of_symmetry(setup->grid.kind, view)));
}

void qp_keep_unwinnable_proofs_in(const char *folder)
{
    g_free(proof_folder);
    proof_folder = g_strdup(folder);
}

void qp_use_stored_unwinnable_proofs(void)
{
    g_autofree char *folder =
        g_build_filename(g_get_user_cache_dir(), "qipan", "unwinnable-" QP_VERSION, NULL);
    qp_keep_unwinnable_proofs_in(folder);
}
