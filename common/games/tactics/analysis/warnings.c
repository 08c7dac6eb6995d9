#include "games/tactics/analysis/warnings.h"

#include "games/tactics/analysis/event-warnings.h"
#include "games/tactics/analysis/goals.h"
#include "base/i18n.h"
#include "games/tactics/rules/range.h"

enum {
    MOST_GOALS_TRIED = 64, /* Each may take a pass over the board. */
};

static bool has(const QpDistances *area, QpCell cell)
{
    return qp_distances_get(area, cell) != QP_UNREACHED;
}

static bool is_ours_to_meet(const QpState *start, const QpAim *aim)
{
    return aim->role != QP_ROLE_LOSE && qp_setup_allied(start->setup, aim->side, 0);
}

/* The pieces that the first side has to defeat, and cannot simply walk up to. */
static GArray *list_distant_prey(const QpState *start, const QpDistances *ground)
{
    g_autofree bool *is_named = g_new0(bool, start->n_pieces + 1);
    GArray *prey = g_array_new(FALSE, FALSE, sizeof(int));
    bool routs = false;

    for (const QpAim *aim = qp_tactics_first_aim(start); aim < qp_tactics_end_of_aims(start);
         aim++) {
        if (!is_ours_to_meet(start, aim))
            continue;
        routs |= aim->kind == QP_OBJECTIVE_ROUT;
        if (aim->kind == QP_OBJECTIVE_DEFEAT && aim->unit >= 0)
            is_named[aim->unit] = true;
    }
    for (int piece = 0; piece < (int)qp_level_count(start->setup->level, QP_SECTION_PIECES);
         piece++) {
        if (qp_is_enemy(start, piece, 0) && (routs || is_named[piece]) &&
            !has(ground, start->pieces[piece].at))
            g_array_append_val(prey, piece);
    }
    return prey;
}

/* Returns, for each cell, whether it is in range of one where the first side could ever stand. */
static bool *find_cells_in_range(const QpProspect *prospect)
{
    QpGrid grid = prospect->ours.grid;
    bool *is_in_range = g_new0(bool, qp_grid_area(grid));
    g_autoptr(GHashTable) stands_by_range =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    guint n_cells;
    const QpCell *cells = qp_distances_cells(prospect->ground, &n_cells);

    for (guint i = 0; i < n_cells; i++) {
        gpointer range = GINT_TO_POINTER(prospect->ours.range +
                                         qp_prospect_range_from_ground(prospect, cells[i]));
        if (!g_hash_table_contains(stands_by_range, range))
            g_hash_table_insert(stands_by_range, range, qp_cells_new());
        g_array_append_val(g_hash_table_lookup(stands_by_range, range), cells[i]);
    }

    GHashTableIter iter;
    g_hash_table_iter_init(&iter, stands_by_range);
    for (gpointer range, stands; g_hash_table_iter_next(&iter, &range, &stands);) {
        g_autoptr(QpDistances) near = qp_range_spread(grid, stands, GPOINTER_TO_INT(range));
        cells = qp_distances_cells(near, &n_cells);
        for (guint i = 0; i < n_cells; i++)
            is_in_range[qp_grid_index(grid, cells[i])] = true;
    }
    return is_in_range;
}

/* An enemy is in reach if it could walk to where it can be hit. */
static void check_enemies(const QpProspect *prospect, QpProblems *problems)
{
    const QpState *start = prospect->start;
    const QpSetup *setup = start->setup;
    QpPowers theirs = prospect->theirs;
    g_autoptr(GArray) prey = list_distant_prey(start, prospect->ground);
    if (prey->len == 0 || theirs.goes_anywhere)
        return;

    g_autofree bool *is_in_range = find_cells_in_range(prospect);
    g_autoptr(GArray) exposed = qp_cells_new();
    for (int i = 0; i < qp_grid_area(setup->grid); i++) {
        QpCell cell = qp_grid_cell(setup->grid, i);
        if (is_in_range[i] && qp_powers_walking_cost(cell, &theirs) != QP_BLOCKED)
            g_array_append_val(exposed, cell);
    }

    g_autoptr(QpDistances) near =
        exposed->len > 0 ? qp_distances_new(theirs.grid, (const QpCell *)exposed->data,
                                            exposed->len, G_MAXINT, qp_powers_walking_cost, &theirs)
                         : NULL;
    for (guint i = 0; i < prey->len; i++) {
        guint piece = (guint)g_array_index(prey, int, i);
        QpPiece enemy = start->pieces[piece];
        if (!is_in_range[qp_grid_index(setup->grid, enemy.at)] &&
            (near == NULL || !has(near, enemy.at)))
            qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_ENEMY,
                                qp_level_get(setup->level, QP_SECTION_PIECES, piece),
                                _("%s has to defeat the %s at %d,%d, but can never get in range"),
                                qp_named_label(&qp_setup_side(setup, 0)->named),
                                qp_named_label(&qp_setup_card(setup, enemy.card)->named),
                                enemy.at.x, enemy.at.y);
    }
}

static void check_zone(const QpState *start, const QpAim *aim, const QpPowers *ours,
                       const QpDistances *ground, QpProblems *problems)
{
    const char *side = qp_named_label(&qp_setup_side(start->setup, 0)->named);
    int rounds = qp_battle(start)->options->rounds;
    int least = G_MAXINT;

    for (guint i = 0; i < aim->cells->len; i++) {
        QpCell cell = g_array_index(aim->cells, QpCell, i);
        least = has(ground, cell) ? MIN(least, qp_distances_get(ground, cell)) : least;
    }

    /* A push is a further step in the same turn. */
    bool is_timed = rounds > 0 && qp_level_find(start->setup->level, &qp_crate_type, NULL) == NULL;
    if (least == G_MAXINT)
        qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_OBJECTIVE, &aim->record->named.record,
                            _("no unit of %s can ever walk to the zone \"%s\""), side,
                            aim->record->zone);
    else if (is_timed && least > (gint64)ours->speed * rounds)
        qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_OBJECTIVE, &aim->record->named.record,
                            _("no unit of %s can walk to the zone \"%s\" within the round limit"),
                            side, aim->record->zone);
}

static void check_goals(const QpProspect *prospect, const QpAim *aim, QpProblems *problems)
{
    const QpState *start = prospect->start;
    guint n_crates = 0;

    for (int piece = 0; piece < start->n_pieces; piece++)
        n_crates += start->pieces[piece].kind == QP_PIECE_CRATE;
    if (n_crates < aim->cells->len) {
        qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_OBJECTIVE, &aim->record->named.record,
                            _("there are fewer crates than goals"));
        return;
    }
    for (guint i = 0; i < MIN(aim->cells->len, MOST_GOALS_TRIED) && !prospect->ours.shoves; i++) {
        QpCell goal = g_array_index(aim->cells, QpCell, i);
        if (!qp_prospect_brings_crate_to(prospect, goal))
            qp_problems_add_at(
                problems, QP_CHECK_UNREACHABLE_OBJECTIVE, aim->record->named.record.line, goal,
                _("no crate can ever be pushed to the goal at %d,%d"), goal.x, goal.y);
    }
}

/* With a third side, enemies may do the work for it. */
static void check_arms(const QpState *start, const QpPowers *ours, QpProblems *problems)
{
    const QpNamed *side = &qp_setup_side(start->setup, 0)->named;
    QpObjectiveKind kind = qp_purpose_of_side(start, 0).kind;

    if (!ours->can_hurt && start->setup->n_sides == 2 && qp_tactics_first_aim(start)->side == 0 &&
        qp_aim_progress(start, qp_tactics_first_aim(start))->is_active &&
        (kind == QP_OBJECTIVE_ROUT || kind == QP_OBJECTIVE_DEFEAT))
        qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_OBJECTIVE, &side->record,
                            _("%s has to fight, but has no attack and no skill that does damage"),
                            qp_named_label(side));
}

static void check_costs(const QpSetup *setup, const QpCamp *camp, QpProblems *problems)
{
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);

    for (int i = 0; i < camp->deck.size; i++) {
        const QpCard *card = qp_setup_card(setup, camp->deck.cards[i]);
        if (card->cost > camp->record->energy && g_hash_table_add(told, (gpointer)card))
            qp_problems_add_for(
                problems, QP_CHECK_UNPAYABLE_CARD, &camp->record->named.record,
                _("%s can never pay for \"%s\" in its deck: that costs %d, and it has %d energy"),
                qp_named_label(&camp->record->named), card->named.id, card->cost,
                camp->record->energy);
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
                problems, QP_CHECK_LONE_TEAM, &record->named.record,
                _("%s has no ally, since no other side has the team or the id \"%s\""),
                qp_named_label(&record->named), record->team);
    }
}

static void check_opening(const QpState *start, QpProblems *problems)
{
    for (const QpAim *aim = qp_tactics_first_aim(start); aim < qp_tactics_end_of_aims(start);
         aim = qp_aim_next(aim)) {
        if (start->status != QP_STATUS_PLAYING && aim->record != NULL &&
            aim->role != QP_ROLE_BONUS && qp_aim_progress(start, aim)->is_active &&
            qp_aim_is_met(start, aim))
            qp_problems_add_for(
                problems, QP_CHECK_OVER_AT_START, &aim->record->named.record,
                _("this objective is met from the start, which ends the game; to set a condition "
                  "on winning, make it a part of an \"all\" objective"));
    }
}

void qp_tactics_advise(const QpState *start, QpProblems *problems)
{
    const QpBattle *battle = qp_battle(start);
    g_auto(QpProspect) prospect = qp_prospect_of(start);
    int limit = battle->options->rounds;

    for (int side = 0; side < start->setup->n_sides; side++)
        check_costs(start->setup, &battle->camps[side], problems);
    check_teams(start->setup, problems);
    check_opening(start, problems);
    check_arms(start, &prospect.ours, problems);
    if (prospect.ground != NULL && !prospect.ours.hits_anywhere)
        check_enemies(&prospect, problems);
    for (const QpAim *aim = qp_tactics_first_aim(start); aim < qp_tactics_end_of_aims(start);
         aim++) {
        if (aim->kind == QP_OBJECTIVE_CRATES)
            check_goals(&prospect, aim, problems);
        else if (aim->kind == QP_OBJECTIVE_REACH && is_ours_to_meet(start, aim) &&
                 prospect.ground != NULL)
            check_zone(start, aim, &prospect.ours, prospect.ground, problems);
        else if (aim->kind == QP_OBJECTIVE_SURVIVE && limit > 0 && aim->record->amount > limit)
            qp_problems_add_for(
                problems, QP_CHECK_UNREACHABLE_OBJECTIVE, &aim->record->named.record,
                _("nobody can survive %d rounds when the limit is %d"), aim->record->amount, limit);
    }
    qp_tactics_advise_on_cues(&prospect, problems);
}
