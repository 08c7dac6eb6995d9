/* Prints how the Crates solver does on each file that is named, and how fast a simulation is. */
#include "analysis/balance.h"
#include "analysis/solve.h"
#include "formats/collection.h"
#include "support/battles.h"
#include "support/levels.h"

#include <stdio.h>

enum {
    SECONDS_A_LEVEL = 3,
    GAMES = 1000,
};

static double seconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static void solve_all(const char *path)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(QpProblems) problems = qp_problems_new();
    g_autoptr(QpCollection) collection = qp_collection_load(path, problems);
    g_autofree char *name = g_path_get_basename(path);
    guint count = collection != NULL ? qp_collection_count(collection) : 0;
    guint n_solved = 0;

    for (guint number = 1; number <= count; number++) {
        g_autoptr(QpSetup) setup = qp_collection_new_setup(collection, number, problems);
        g_autoptr(QpState) state = setup != NULL ? qp_state_new(setup, 0) : NULL;
        g_autoptr(GArray) actions = qp_actions_new();
        n_solved += state != NULL &&
                    qp_solve(state, (QpSolveOptions){qp_budget_of_seconds(SECONDS_A_LEVEL, NULL)},
                             actions) == QP_VERDICT_SOLVED;
    }
    printf("%-24s solved %u of %u in %.2f s\n", name, n_solved, count, seconds_since(start));
    fflush(stdout);
}

static double time_simulation(const QpSetup *setup, guint n_jobs)
{
    gint64 start = g_get_monotonic_time();

    qp_balance_free(qp_balance_simulate(
        setup, (QpSimulateOptions){GAMES, 0, QP_STRENGTH_NORMAL, true, n_jobs}));
    return seconds_since(start);
}

int main(int argc, char **argv)
{
    for (guint32 seed = 0; seed < 2; seed++) {
        g_autoptr(QpLevel) level = mirrored_battle(seed, 20, 8, false);
        g_autoptr(QpSetup) setup = setup_for(level);
        double alone = time_simulation(setup, 1);
        double shared = time_simulation(setup, 2);
        printf("%d games of 8 against 8 on 20×20 %s: %.1f s with two jobs, %.2f× as fast as one\n",
               GAMES, setup->grid.kind == QP_GRID_HEX ? "hexes" : "squares", shared,
               alone / shared);
    }
    for (int i = 1; i < argc; i++)
        solve_all(argv[i]);
    return 0;
}
