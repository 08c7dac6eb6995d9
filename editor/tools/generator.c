#include "tools/generator.h"

#include "base/error.h"
#include "base/i18n.h"
#include "model/edits.h"
#include "model/index.h"

enum {
    NONE = -1,
};

typedef struct {
    QpLevel *level;
    QpGrid grid;
    QpGeneratorOptions options;
    QpRandom random;
    GArray *cells;              /* the cells to repaint, as indices in the grid */
    bool *is_free;              /* for each cell: whether it is in `cells` */
    QpIndex *index;             /* of the level with the mix's terrain in its legend */
    gunichar *symbols_by_share; /* the symbol of each terrain of the mix */
    gunichar walkable;          /* the symbol of the passable terrain with the most weight, or 0 */
    bool has_dug;
} Job;

/* Returns the index of a neighbouring cell, or NONE. */
static int neighbour(const Job *job, int position, int direction)
{
    QpCell cell = qp_grid_step(job->grid.kind, qp_grid_cell(job->grid, position), direction);
    return qp_grid_contains(job->grid, cell) ? qp_grid_index(job->grid, cell) : NONE;
}

static bool is_passable(const Job *job, int position)
{
    return qp_index_is_passable(
        job->index, qp_board_get(qp_level_board(job->level), qp_grid_cell(job->grid, position)));
}

static void paint(Job *job, int position, gunichar symbol)
{
    QpCell cell = qp_grid_cell(job->grid, position);
    QpCell image = qp_symmetry_counterpart(job->options.symmetry, job->grid, cell);

    qp_level_set_symbol(job->level, cell, symbol);
    if (qp_cell_is_set(image) && job->is_free[qp_grid_index(job->grid, image)])
        qp_level_set_symbol(job->level, image, symbol);
}

static int *new_map(const Job *job)
{
    int *map = g_new(int, qp_grid_area(job->grid));
    for (int i = 0; i < qp_grid_area(job->grid); i++)
        map[i] = NONE;
    return map;
}

static int take_any(Job *job, GArray *positions)
{
    guint chosen = (guint)qp_random_below(&job->random, (int)positions->len);
    int position = g_array_index(positions, int, chosen);

    g_array_remove_index_fast(positions, chosen);
    return position;
}

/*
 * Grows regions from random cells in a random order, which gives them irregular borders. Returns
 * their sizes.
 */
static GArray *grow_regions(Job *job, int *regions)
{
    g_autoptr(GArray) unseeded = g_array_copy(job->cells);
    g_autoptr(GArray) front = g_array_new(FALSE, FALSE, sizeof(int));
    GArray *sizes = g_array_new(FALSE, TRUE, sizeof(gint64));
    guint wanted = MAX(job->cells->len / (guint)(job->options.grain * job->options.grain), 1);

    while (unseeded->len > 0 || front->len > 0) {
        bool seeds = unseeded->len > 0 && (sizes->len < wanted || front->len == 0);
        int position = take_any(job, seeds ? unseeded : front);
        if (seeds && regions[position] == NONE) {
            regions[position] = (int)sizes->len;
            g_array_set_size(sizes, sizes->len + 1);
            g_array_append_val(front, position);
        }
        if (seeds)
            continue;
        g_array_index(sizes, gint64, regions[position])++;
        for (int direction = 0; direction < qp_grid_directions(job->grid.kind); direction++) {
            int next = neighbour(job, position, direction);
            if (next != NONE && job->is_free[next] && regions[next] == NONE) {
                regions[next] = regions[position];
                g_array_append_val(front, next);
            }
        }
    }
    return sizes;
}

/*
 * Gives each region to the terrain that is farthest below its share, so that even a few regions
 * follow the weights.
 */
static void paint_regions(Job *job)
{
    const GArray *mix = job->options.mix;
    g_autofree int *regions = new_map(job);
    g_autoptr(GArray) sizes = grow_regions(job, regions);
    g_autofree gint64 *deficits = g_new0(gint64, mix->len);
    g_autofree gunichar *symbols = g_new(gunichar, sizes->len);

    for (guint region = 0; region < sizes->len; region++) {
        gint64 size = g_array_index(sizes, gint64, region);
        guint neediest = qp_terrain_mix_pick(mix, &job->random);
        for (guint i = 0; i < mix->len; i++)
            deficits[i] += size * g_array_index(mix, QpTerrainWeight, i).weight;
        for (guint i = 0; i < mix->len; i++)
            neediest =
                deficits[i] > deficits[neediest] && job->symbols_by_share[i] != 0 ? i : neediest;
        deficits[neediest] -= size * qp_terrain_mix_total(mix);
        symbols[region] = job->symbols_by_share[neediest];
    }
    for (guint i = 0; i < job->cells->len; i++) {
        int position = g_array_index(job->cells, int, i);
        paint(job, position, symbols[regions[position]]);
    }
}

static int find_root(int *parents, int position)
{
    while (parents[position] != position)
        position = parents[position] = parents[parents[position]];
    return position;
}

static void dig_path(Job *job, const int *sources, int position)
{
    for (; sources[position] != position; position = sources[position]) {
        paint(job, position, job->walkable);
        job->has_dug = true;
    }
}

/*
 * Connects all passable terrain, by a breadth-first search from all of it at once. Where two
 * components first meet, a path is dug between them.
 */
static void connect_terrain(Job *job)
{
    g_autofree int *sources = new_map(job);
    g_autofree int *parents = new_map(job);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));

    for (int position = 0; position < qp_grid_area(job->grid); position++) {
        if (is_passable(job, position)) {
            sources[position] = parents[position] = position;
            g_array_append_val(queue, position);
        }
    }
    /* The first pass only joins cells that touch, so that no needless path is dug. */
    for (int digs = 0; digs <= 1; digs++) {
        for (guint i = 0; i < queue->len; i++) {
            int position = g_array_index(queue, int, i);
            for (int direction = 0; direction < qp_grid_directions(job->grid.kind); direction++) {
                int next = neighbour(job, position, direction);
                if (next != NONE && sources[next] == NONE && digs && job->is_free[next]) {
                    sources[next] = parents[next] = position;
                    g_array_append_val(queue, next);
                } else if (next != NONE && sources[next] != NONE &&
                           find_root(parents, next) != find_root(parents, position)) {
                    parents[find_root(parents, next)] = find_root(parents, position);
                    dig_path(job, sources, position);
                    dig_path(job, sources, next);
                }
            }
        }
    }
}

static void clear_under_pieces(Job *job, QpSection section)
{
    for (guint i = 0; i < qp_level_count(job->level, section); i++) {
        const QpPlaced *placed = qp_as_placed(qp_level_get(job->level, section, i));
        if (placed == NULL || !qp_grid_contains(job->grid, placed->at))
            continue;
        int position = qp_grid_index(job->grid, placed->at);
        if (job->is_free[position] && !is_passable(job, position))
            paint(job, position, job->walkable);
    }
}

static void choose_symbols(Job *job)
{
    guint heaviest = 0;

    for (guint i = 0; i < job->options.mix->len; i++) {
        const QpTerrainWeight *share = &g_array_index(job->options.mix, QpTerrainWeight, i);
        if (share->weight > 0)
            job->symbols_by_share[i] = qp_edit_symbol_for(job->level, share->terrain);
        if (share->weight > heaviest &&
            qp_as_terrain(qp_level_find(job->level, &qp_terrain_type, share->terrain))->passable) {
            heaviest = share->weight;
            job->walkable = job->symbols_by_share[i];
        }
    }
}

static void paint_all(Job *job)
{
    if (job->options.grain > 1)
        paint_regions(job);
    for (guint i = 0; job->options.grain <= 1 && i < job->cells->len; i++)
        paint(job, g_array_index(job->cells, int, i),
              job->symbols_by_share[qp_terrain_mix_pick(job->options.mix, &job->random)]);
    clear_under_pieces(job, QP_SECTION_PIECES);
    clear_under_pieces(job, QP_SECTION_SCENARIO);

    /* If the holes are not symmetric, the mirror image of a path can be a new island, so repeat. */
    for (bool again = job->options.connects; again;
         again = job->has_dug && job->options.symmetry != QP_SYMMETRY_NONE) {
        job->has_dug = false;
        connect_terrain(job);
    }
}

static bool is_at_edge(const QpBoard *board, QpCell cell)
{
    QpGridKind kind = qp_board_grid(board).kind;

    for (int direction = 0; direction < qp_grid_directions(kind); direction++) {
        if (qp_board_get(board, qp_grid_step(kind, cell, direction)) == QP_NO_TERRAIN)
            return true;
    }
    return false;
}

bool qp_generate_terrain(QpLevel *level, const GArray *cells, QpGeneratorOptions options,
                         GError **error)
{
    g_autoptr(QpLevel) draft = qp_level_copy(level);
    QpGrid grid = qp_level_grid(level);
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree bool *is_free = g_new0(bool, qp_grid_area(grid));
    g_autofree gunichar *symbols_by_share = g_new0(gunichar, options.mix->len);
    Job job = {draft,
               grid,
               options,
               {options.seed},
               positions,
               is_free,
               .symbols_by_share = symbols_by_share};

    choose_symbols(&job);
    if (job.walkable == 0)
        return qp_refuse(error, _("Give some weight to a terrain that can be walked on."));
    for (int position = 0; position < qp_grid_area(grid); position++) {
        QpCell cell = qp_grid_cell(grid, position);
        is_free[position] = qp_board_get(qp_level_board(level), cell) != QP_NO_TERRAIN &&
                            (cells == NULL || qp_cells_contain(cells, cell)) &&
                            !(options.keeps_border && is_at_edge(qp_level_board(level), cell));
        if (is_free[position])
            g_array_append_val(positions, position);
    }
    if (positions->len == 0)
        return qp_refuse(error, _("There is no ground to generate on."));

    g_autoptr(QpIndex) index = qp_index_new(draft);
    job.index = index;
    paint_all(&job);
    qp_level_assign(level, draft);
    return true;
}
