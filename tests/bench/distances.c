/* Times a distance field over a whole board with costs of 2 to 4, against libtcod's Dijkstra. */
#include "grid/distances.h"

#include "bench/report.h"

#include <libtcod/path.h>

enum {
    RUNS = 7,
    CELLS_A_RUN = 1 << 20,
};

typedef struct {
    int side;
    guint8 *costs;
} Ground;

static int our_cost(QpCell cell, gconstpointer data)
{
    const Ground *ground = data;
    return ground->costs[cell.y * ground->side + cell.x];
}

static float their_cost(int from_x, int from_y, int x, int y, void *ground)
{
    return (float)our_cost((QpCell){x, y}, ground);
}

static QpDistances *spread(const Ground *ground)
{
    return qp_distances_new((QpGrid){QP_GRID_SQUARE, ground->side, ground->side},
                            &(QpCell){ground->side / 2, ground->side / 2}, 1, G_MAXINT, our_cost,
                            ground);
}

static void assert_agree(const Ground *ground, TCOD_dijkstra_t theirs)
{
    g_autoptr(QpDistances) ours = spread(ground);

    for (int i = 0; i < ground->side * ground->side; i++) {
        QpCell cell = {i % ground->side, i / ground->side};
        g_assert_cmpfloat_with_epsilon((float)qp_distances_get(ours, cell),
                                       TCOD_dijkstra_get_distance(theirs, cell.x, cell.y), 0.1F);
    }
}

/*
 * libtcod's times leave out allocating and freeing, and ours include it. Each repeat has its own
 * board, since the processor would learn to predict every branch of a small one.
 */
static void compare(int side, double target)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree guint8 *costs = g_malloc(CELLS_A_RUN);
    g_autofree char *work = g_strdup_printf("Distance field, %dx%d, beside libtcod", side, side);
    Ground ground = {side, costs};
    TCOD_dijkstra_t dijkstra = TCOD_dijkstra_new_using_function(side, side, their_cost, &ground, 0);
    int repeats = CELLS_A_RUN / (side * side);
    double ours[RUNS];
    double theirs[RUNS];

    for (int i = 0; i < CELLS_A_RUN; i++)
        costs[i] = (guint8)g_rand_int_range(random, 2, 5);
    for (int run = 0; run < RUNS; run++) {
        gint64 start = g_get_monotonic_time();
        for (int i = 0; i < repeats; i++) {
            ground.costs = costs + (gsize)i * side * side;
            TCOD_dijkstra_compute(dijkstra, side / 2, side / 2);
        }
        theirs[run] = milliseconds_since(start) / repeats;

        start = g_get_monotonic_time();
        for (int i = 0; i < repeats; i++) {
            ground.costs = costs + (gsize)i * side * side;
            qp_distances_free(spread(&ground));
        }
        ours[run] = milliseconds_since(start) / repeats;
    }
    assert_agree(&ground, dijkstra);
    report_faster(work, median(ours, RUNS), median(theirs, RUNS), target);
    TCOD_dijkstra_delete(dijkstra);
}

int main(void)
{
    compare(20, 5);
    compare(200, 10);
    compare(1024, 10);
    return 0;
}
