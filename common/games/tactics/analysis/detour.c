/* Dijkstra's algorithm, run backward from the goals, which also tracks where each turn can end. */
#include "games/tactics/analysis/detour.h"

#include "analysis/priority-queue.h"

/* Costs, measured in steps. */
enum {
    TURNS_FOR_ALL_HP = 10,
    MAX_FOR_ALL_HP = 20000,
    FOR_A_TAKEN_CELL = 4,
    FOR_A_TAKEN_GOAL = 40,
    FOR_A_LAST_RESORT = 1000, /* for a piece that must be removed, or a goal that cannot be left */
    FOR_MISSING_THE_GOAL = 10000,
    CELLS_BETWEEN_INTERRUPTS = 64,
};

/* A route from a cell to a goal. */
typedef struct {
    int cell; /* by its index */
    int cost, damage;
    int speed_needed; /* to reach the cell on which the current turn ends */
    bool reaches_goal;
} Route;

/* The best route for a unit that ends its turn on a cell. */
typedef struct {
    int cost; /* or QP_UNREACHED */
    guint damage : 31;
    guint reaches_goal : 1;
} Stop;

struct QpDetour {
    QpUnitMap *map;
    QpGrid grid;
    int for_all_hp;
    Stop *stops; /* for each cell */
};

typedef struct {
    QpDetour *detour;
    int top_speed;
    int *min_speed_needed; /* for each cell, the least `speed_needed` of the routes extended from it
                            */
    GArray *routes;        /* Route, indexed by the numbers in the queue */
    GArray *unused;        /* int: indices that can be reused */
    QpPriorityQueue queue;
} Search;

static int cost_of_damage(const QpDetour *self, int damage)
{
    return (int)(((gint64)self->for_all_hp * damage + self->map->hp - 1) / self->map->hp);
}

static void add_route(Search *search, Route route)
{
    if (route.speed_needed >= search->min_speed_needed[route.cell])
        return;

    int number = (int)search->routes->len;
    if (search->unused->len > 0) {
        number = g_array_index(search->unused, int, search->unused->len - 1);
        g_array_set_size(search->unused, search->unused->len - 1);
    } else {
        g_array_set_size(search->routes, search->routes->len + 1);
    }
    g_array_index(search->routes, Route, number) = route;
    qp_priority_queue_push(&search->queue, (guint32)route.cost, number);
}

/* Records that a turn can end on the route's cell, and queues the route for the turn before. */
static void add_stop(Search *search, Route route, const QpCellFacts *facts, int cost_if_taken)
{
    Stop *best = &search->detour->stops[route.cell];

    route.speed_needed = 0;
    if (best->cost == QP_UNREACHED || route.cost < best->cost)
        *best = (Stop){route.cost, (guint)route.damage, route.reaches_goal};
    route.cost += facts->is_taken_for_good ? FOR_A_LAST_RESORT
                  : facts->is_taken        ? cost_if_taken
                                           : 0;
    add_route(search, route);
}

static bool is_beside_target(const QpUnitMap *map, QpCell cell)
{
    QpGridKind kind = map->state->setup->grid.kind;

    for (int direction = 0; map->goal_area.is_enemies && direction < qp_grid_directions(kind);
         direction++) {
        if (qp_distances_get(map->goal_area.distances, qp_grid_step(kind, cell, direction)) == 0)
            return true;
    }
    return false;
}

static void add_if_goal(Search *search, int index)
{
    QpUnitMap *map = search->detour->map;
    QpCell cell = qp_grid_cell(search->detour->grid, index);
    QpCellFacts facts = qp_unit_map_facts(map, cell);
    if (!facts.can_land)
        return;

    Route route = {index, .reaches_goal = qp_unit_map_is_goal(map, cell)};
    bool is_deadly = facts.stay_damage >= map->hp;
    search->top_speed = MAX(search->top_speed, facts.speed);
    if (route.reaches_goal) {
        route.cost = is_deadly || facts.speed == 0
                         ? FOR_A_LAST_RESORT
                         : cost_of_damage(search->detour, facts.stay_damage);
        add_stop(search, route, &facts, FOR_A_TAKEN_GOAL);
    } else if (is_beside_target(map, cell) && facts.stay_damage == 0 && facts.speed > 0) {
        route.cost = FOR_MISSING_THE_GOAL + search->detour->for_all_hp;
        add_stop(search, route, &facts, 0);
    }
}

/* Extends a route backward: to a stop on its cell, and to each neighbouring cell. */
static void follow(Search *search, Route route)
{
    const QpDetour *detour = search->detour;
    QpCell cell = qp_grid_cell(detour->grid, route.cell);
    QpCellFacts facts = qp_unit_map_facts(detour->map, cell);

    search->min_speed_needed[route.cell] = route.speed_needed;
    if (route.speed_needed > 0 && route.speed_needed <= facts.speed && facts.can_land &&
        route.damage + facts.stay_damage < detour->map->hp) {
        Route stop = route;
        stop.cost += cost_of_damage(detour, facts.stay_damage);
        stop.damage += facts.stay_damage;
        add_stop(search, stop, &facts, FOR_A_TAKEN_CELL);
        if (facts.stay_damage == 0 && !facts.is_taken)
            return;
    }

    route.cost += facts.cost + cost_of_damage(detour, facts.entry_damage) +
                  (facts.is_passage_barred ? FOR_A_LAST_RESORT : 0);
    route.damage += facts.entry_damage;
    route.speed_needed += facts.cost;
    if (facts.cost == QP_BLOCKED || route.damage >= detour->map->hp ||
        route.speed_needed > search->top_speed || route.cost > G_MAXINT / 2)
        return;
    for (int direction = 0; direction < qp_grid_directions(detour->grid.kind); direction++) {
        QpCell next = qp_grid_step(detour->grid.kind, cell, direction);
        if (qp_grid_contains(detour->grid, next) &&
            !qp_cliff_is_between(&detour->map->walker.cliffs, cell, next)) {
            route.cell = qp_grid_index(detour->grid, next);
            add_route(search, route);
        }
    }
}

static bool is_interrupted(QpInterrupt interrupt, int count)
{
    return count % CELLS_BETWEEN_INTERRUPTS == 0 && qp_interrupt_is_due(interrupt);
}

QpDetour *qp_detour_new(QpUnitMap *map, bool is_cautious, QpInterrupt interrupt)
{
    QpGrid grid = map->state->setup->grid;
    int area = qp_grid_area(grid);
    QpDetour *self = g_new(QpDetour, 1);
    g_autofree int *min_speed_needed = g_new(int, area);
    g_autoptr(GArray) routes = g_array_new(FALSE, FALSE, sizeof(Route));
    g_autoptr(GArray) unused = g_array_new(FALSE, FALSE, sizeof(int));
    Search search = {self, map->walker.speed, min_speed_needed, routes, unused};

    *self = (QpDetour){map, grid,
                       is_cautious ? MAX_FOR_ALL_HP
                                   : MIN(TURNS_FOR_ALL_HP * map->walker.speed, FOR_A_LAST_RESORT),
                       g_new(Stop, area)};
    for (int cell = 0; cell < area; cell++) {
        self->stops[cell] = (Stop){QP_UNREACHED};
        min_speed_needed[cell] = G_MAXINT;
    }
    for (int cell = 0; cell < area && !is_interrupted(interrupt, cell); cell++)
        add_if_goal(&search, cell);
    for (int count = 0; search.queue.length > 0 && !is_interrupted(interrupt, count); count++) {
        int number = qp_priority_queue_pop(&search.queue);
        Route route = g_array_index(routes, Route, number);
        g_array_append_val(unused, number);
        if (route.speed_needed < min_speed_needed[route.cell])
            follow(&search, route);
    }
    g_free(search.queue.entries);
    return self;
}

void qp_detour_free(QpDetour *self)
{
    g_free(self->stops);
    g_free(self);
}

static const Stop *stop_at(const QpDetour *self, QpCell cell)
{
    return &self->stops[qp_grid_index(self->grid, cell)];
}

int qp_detour_cost(const QpDetour *self, QpCell cell)
{
    return stop_at(self, cell)->cost;
}

bool qp_detour_reaches_goal(const QpDetour *self, QpCell cell)
{
    return stop_at(self, cell)->reaches_goal;
}

QpPathRating qp_detour_rate(const QpDetour *self, const GArray *path)
{
    int before = qp_detour_cost(self, g_array_index(path, QpCell, 0));
    const Stop *rest = stop_at(self, qp_path_end(path));
    int damage = 0;

    for (guint i = 1; i < path->len && damage < self->map->hp; i++)
        damage += qp_unit_map_facts(self->map, g_array_index(path, QpCell, i)).entry_damage;
    if (damage == 0)
        return QP_PATH_IS_SOUND;
    if (damage + rest->damage >= self->map->hp)
        return QP_PATH_IS_DEADLY;
    return before == QP_UNREACHED || rest->cost + cost_of_damage(self, damage) <= before
               ? QP_PATH_IS_SOUND
               : QP_PATH_IS_WASTEFUL;
}
