#include "games/tactics/analysis/warnings.h"

#include "base/destroy.h"
#include "base/i18n.h"
#include "games/crates/pieces.h"
#include "games/tactics/analysis/event-warnings.h"
#include "games/tactics/analysis/goals.h"
#include "games/tactics/rules/range.h"

static const QpCheck lone_team_check = {"lone-team", QP_SEVERITY_WARNING};
static const QpCheck over_at_start_check = {"over-at-start", QP_SEVERITY_WARNING};
static const QpCheck unreachable_enemy_check = {"unreachable-enemy", QP_SEVERITY_WARNING};
static const QpCheck unpayable_card_check = {"unpayable-card", QP_SEVERITY_WARNING};

enum {
    MAX_GOALS_TRIED = 64, /* Each may take a pass over the board. */
};

static bool has(const QpDistances *area, QpCell cell)
{
    return qp_distances_get(area, cell) != QP_UNREACHED;
}

static bool is_ours_to_meet(const QpState *start, const QpCompiledObjective *objective)
{
    return objective->role != QP_ROLE_LOSE && qp_setup_allied(start->setup, objective->side, 0);
}

/* Lists the pieces that the first side must defeat, but cannot walk up to. */
static GArray *list_distant_targets(const QpState *start, const QpDistances *reachable)
{
    g_autofree bool *is_named = g_new0(bool, start->n_pieces + 1);
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(int));
    bool routs = false;

    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(start);
         objective < qp_tactics_objectives_end(start); objective++) {
        if (!is_ours_to_meet(start, objective))
            continue;
        routs |= objective->kind == QP_OBJECTIVE_ROUT;
        if (objective->kind == QP_OBJECTIVE_DEFEAT && objective->unit >= 0)
            is_named[objective->unit] = true;
    }
    for (int piece = 0; piece < (int)qp_level_count(start->setup->level, QP_SECTION_PIECES);
         piece++) {
        if (qp_is_enemy(start, piece, 0) && (routs || is_named[piece]) &&
            !has(reachable, start->pieces[piece].at))
            g_array_append_val(targets, piece);
    }
    return targets;
}

/* Returns, for each cell, whether it is in range of one where the first side could ever stand. */
static bool *find_cells_in_range(const QpReachability *reachability)
{
    QpGrid grid = reachability->ours.grid;
    bool *is_in_range = g_new0(bool, qp_grid_area(grid));
    g_autoptr(GHashTable) cells_by_range =
        g_hash_table_new_full(NULL, NULL, NULL, qp_destroy_array);
    guint n_cells;
    const QpCell *cells = qp_distances_cells(reachability->reachable, &n_cells);

    for (guint i = 0; i < n_cells; i++) {
        gpointer range = GINT_TO_POINTER(
            reachability->ours.range + qp_reachability_range_from_terrain(reachability, cells[i]));
        if (!g_hash_table_contains(cells_by_range, range))
            g_hash_table_insert(cells_by_range, range, qp_cells_new());
        g_array_append_val(g_hash_table_lookup(cells_by_range, range), cells[i]);
    }

    GHashTableIter iter;
    g_hash_table_iter_init(&iter, cells_by_range);
    for (gpointer range, cells_of_range; g_hash_table_iter_next(&iter, &range, &cells_of_range);) {
        g_autoptr(QpDistances) near =
            qp_range_distances(grid, cells_of_range, GPOINTER_TO_INT(range));
        cells = qp_distances_cells(near, &n_cells);
        for (guint i = 0; i < n_cells; i++)
            is_in_range[qp_grid_index(grid, cells[i])] = true;
    }
    return is_in_range;
}

/* Warns of enemies that must be defeated, but can never be in range, even if they walk. */
static void check_enemies(const QpReachability *reachability, QpProblems *problems)
{
    const QpState *start = reachability->start;
    const QpSetup *setup = start->setup;
    QpTeamAbilities theirs = reachability->theirs;
    g_autoptr(GArray) targets = list_distant_targets(start, reachability->reachable);
    if (targets->len == 0 || theirs.goes_anywhere)
        return;

    g_autofree bool *is_in_range = find_cells_in_range(reachability);
    g_autoptr(GArray) exposed = qp_cells_new();
    for (int i = 0; i < qp_grid_area(setup->grid); i++) {
        QpCell cell = qp_grid_cell(setup->grid, i);
        if (is_in_range[i] && qp_team_abilities_walking_cost(cell, &theirs) != QP_BLOCKED)
            g_array_append_val(exposed, cell);
    }

    g_autoptr(QpDistances) near =
        exposed->len > 0 ? qp_reachability_walk(reachability, &theirs, exposed) : NULL;
    for (guint i = 0; i < targets->len; i++) {
        guint piece = (guint)g_array_index(targets, int, i);
        QpPiece enemy = start->pieces[piece];
        if (!is_in_range[qp_grid_index(setup->grid, enemy.at)] &&
            (near == NULL || !has(near, enemy.at)))
            qp_problems_add_for(problems, &unreachable_enemy_check,
                                qp_level_get(setup->level, QP_SECTION_PIECES, piece),
                                _("%s has to defeat the %s at %d,%d, but can never get in range"),
                                qp_named_label(&qp_setup_side(setup, 0)->named),
                                qp_named_label(&qp_setup_card(setup, enemy.card)->named),
                                enemy.at.x, enemy.at.y);
    }
}

static void check_zone(const QpState *start, const QpCompiledObjective *objective,
                       const QpTeamAbilities *ours, const QpDistances *reachable,
                       QpProblems *problems)
{
    const char *side = qp_named_label(&qp_setup_side(start->setup, 0)->named);
    int rounds = qp_tactics_setup(start)->options->rounds;
    int least = G_MAXINT;

    for (guint i = 0; i < objective->cells->len; i++) {
        QpCell cell = g_array_index(objective->cells, QpCell, i);
        least = has(reachable, cell) ? MIN(least, qp_distances_get(reachable, cell)) : least;
    }

    /* The round limit is not checked if there are crates, since a push adds a step to a turn. */
    bool is_timed = rounds > 0 && qp_level_find(start->setup->level, &qp_crate_type, NULL) == NULL;
    if (least == G_MAXINT)
        qp_problems_add_for(
            problems, &qp_unreachable_objective_check, &objective->record->named.record,
            _("no unit of %s can ever walk to the zone \"%s\""), side, objective->record->zone);
    else if (is_timed && least > (gint64)ours->speed * rounds)
        qp_problems_add_for(problems, &qp_unreachable_objective_check,
                            &objective->record->named.record,
                            _("no unit of %s can walk to the zone \"%s\" within the round limit"),
                            side, objective->record->zone);
}

static void check_goals(const QpReachability *reachability, const QpCompiledObjective *objective,
                        QpProblems *problems)
{
    const QpState *start = reachability->start;
    guint n_crates = 0;

    for (int piece = 0; piece < start->n_pieces; piece++)
        n_crates += start->pieces[piece].type == &qp_crate_piece;
    if (n_crates < objective->cells->len) {
        qp_problems_add_for(problems, &qp_unreachable_objective_check,
                            &objective->record->named.record,
                            _("there are fewer crates than goals"));
        return;
    }
    for (guint i = 0;
         i < MIN(objective->cells->len, MAX_GOALS_TRIED) && !reachability->ours.moves_pieces; i++) {
        QpCell goal = g_array_index(objective->cells, QpCell, i);
        if (!qp_reachability_brings_crate_to(reachability, goal))
            qp_problems_add_at(
                problems, &qp_unreachable_objective_check, objective->record->named.record.line,
                goal, _("no crate can ever be pushed to the goal at %d,%d"), goal.x, goal.y);
    }
}

/*
 * Warns of a first side that must fight but cannot. With a third side, the enemies may defeat each
 * other.
 */
static void check_can_fight(const QpState *start, const QpTeamAbilities *ours, QpProblems *problems)
{
    const QpNamed *side = &qp_setup_side(start->setup, 0)->named;
    QpObjectiveKind kind = qp_goal_of_side(start, 0).kind;

    if (!ours->can_hurt && start->setup->n_sides == 2 &&
        qp_tactics_objectives_begin(start)->side == 0 &&
        qp_objective_progress(start, qp_tactics_objectives_begin(start))->is_active &&
        (kind == QP_OBJECTIVE_ROUT || kind == QP_OBJECTIVE_DEFEAT))
        qp_problems_add_for(problems, &qp_unreachable_objective_check, &side->record,
                            _("%s has to fight, but has no attack and no skill that does damage"),
                            qp_named_label(side));
}

static void check_costs(const QpSetup *setup, const QpTacticsSide *tactics_side,
                        QpProblems *problems)
{
    g_autoptr(GHashTable) reported = g_hash_table_new(NULL, NULL);

    for (int i = 0; i < tactics_side->deck.size; i++) {
        const QpCard *card = qp_setup_card(setup, tactics_side->deck.cards[i]);
        if (card->cost > tactics_side->record->energy && g_hash_table_add(reported, (gpointer)card))
            qp_problems_add_for(
                problems, &unpayable_card_check, &tactics_side->record->named.record,
                _("%s can never pay for \"%s\" in its deck: that costs %d, and it has %d energy"),
                qp_named_label(&tactics_side->record->named), card->named.id, card->cost,
                tactics_side->record->energy);
    }
}

static void check_teams(const QpSetup *setup, QpProblems *problems)
{
    g_autofree int *sizes = g_new0(int, setup->n_sides);

    for (int side = 0; side < setup->n_sides; side++)
        sizes[setup->teams[side]]++;
    for (int side = 0; side < setup->n_sides; side++) {
        const QpSide *record = qp_setup_side(setup, side);
        if (record->team != NULL && sizes[setup->teams[side]] == 1)
            qp_problems_add_for(
                problems, &lone_team_check, &record->named.record,
                _("%s has no ally, since no other side has the team or the id \"%s\""),
                qp_named_label(&record->named), record->team);
    }
}

static void check_opening(const QpState *start, QpProblems *problems)
{
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(start);
         objective < qp_tactics_objectives_end(start);
         objective = qp_objective_next_sibling(objective)) {
        if (start->status != QP_STATUS_PLAYING && objective->record != NULL &&
            objective->role != QP_ROLE_BONUS &&
            qp_objective_progress(start, objective)->is_active &&
            qp_objective_is_met(start, objective))
            qp_problems_add_for(
                problems, &over_at_start_check, &objective->record->named.record,
                _("this objective is met from the start, which ends the game; to set a condition "
                  "on winning, make it a part of an \"all\" objective"));
    }
}

void qp_tactics_warn(const QpState *start, QpProblems *problems)
{
    const QpTacticsSetup *tactics = qp_tactics_setup(start);
    g_auto(QpReachability) reachability = qp_reachability_of(start);
    int limit = tactics->options->rounds;

    for (int side = 0; side < start->setup->n_sides; side++)
        check_costs(start->setup, &tactics->sides[side], problems);
    check_teams(start->setup, problems);
    check_opening(start, problems);
    check_can_fight(start, &reachability.ours, problems);
    if (reachability.reachable != NULL && !reachability.ours.hits_anywhere)
        check_enemies(&reachability, problems);
    for (const QpCompiledObjective *objective = qp_tactics_objectives_begin(start);
         objective < qp_tactics_objectives_end(start); objective++) {
        if (objective->kind == QP_OBJECTIVE_FILL_GOALS)
            check_goals(&reachability, objective, problems);
        else if (objective->kind == QP_OBJECTIVE_REACH && is_ours_to_meet(start, objective) &&
                 reachability.reachable != NULL)
            check_zone(start, objective, &reachability.ours, reachability.reachable, problems);
        else if (objective->kind == QP_OBJECTIVE_SURVIVE && limit > 0 &&
                 objective->record->amount > limit)
            qp_problems_add_for(problems, &qp_unreachable_objective_check,
                                &objective->record->named.record,
                                _("nobody can survive %d rounds when the limit is %d"),
                                objective->record->amount, limit);
    }
    qp_tactics_warn_of_level_events(&reachability, problems);
}
