#include "analysis/tactics/advice.h"

#include "base/i18n.h"
#include "grid/distances.h"
#include "model/needs.h"
#include "rules/tactics/tactics.h"

enum {
    MOST_GOALS_TRIED = 64, /* Each may take a pass over the board. */
};

/* The most that any unit or card of a side could do. */
typedef struct {
    const QpSetup *setup;
    int speed, range;
    bool goes_anywhere, hits_anywhere, can_hurt, shoves;
} Powers;

static void add_clauses(Powers *self, const QpRecord *skill)
{
    for (guint i = 0; i < qp_record_n_children(skill); i++) {
        const QpClause *clause = skill->children->pdata[i];
        QpClauseKind kind = qp_clause_kind(clause);
        int stat = kind == QP_EFFECT_MODIFY ? clause->stat : -1;

        self->can_hurt |= kind == QP_EFFECT_DAMAGE || kind == QP_EFFECT_MODIFY ||
                          kind == QP_EFFECT_CONVERT || kind == QP_EFFECT_SUMMON;
        self->shoves |= kind == QP_EFFECT_MOVE;
        self->speed = stat == QP_STAT_SPEED || kind == QP_EFFECT_MOVE || kind == QP_EFFECT_REFRESH
                          ? G_MAXINT
                          : self->speed;
        self->hits_anywhere |= stat == QP_STAT_RANGE;
        self->goes_anywhere |= stat == QP_STAT_FLIGHT || kind == QP_EFFECT_SUMMON ||
                               kind == QP_EFFECT_CONVERT ||
                               (kind == QP_EFFECT_MOVE && clause->choice == QP_WAY_TELEPORT);
    }
}

static void add_card(Powers *self, QpCard card)
{
    self->speed = MAX(self->speed, card.speed);
    self->range = MAX(self->range, card.range);
    self->hits_anywhere |= card.casts != NULL;
    self->can_hurt |= card.attack > 0;
}

/* Of the first side, or of all the others. */
static Powers powers_of(const QpSetup *setup, bool of_first)
{
    Powers self = {setup};
    g_autoptr(GPtrArray) owners = g_ptr_array_new();
    const char *first = qp_setup_side(setup, 0)->named.id;

    for (int side = !of_first; side < (of_first ? 1 : setup->n_sides); side++)
        g_ptr_array_add(owners, (gpointer)qp_setup_side(setup, side));

    g_autoptr(GPtrArray) dealt = qp_find_needs_of_all(setup->index, owners);
    for (guint i = 0; i < dealt->len; i++) {
        if (qp_as_card(dealt->pdata[i]) != NULL)
            add_card(&self, *qp_as_card(dealt->pdata[i]));
    }
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_LEGEND); i++)
        g_ptr_array_add(owners, (gpointer)qp_level_get(setup->level, QP_SECTION_LEGEND, i));
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_PIECES); i++) {
        const QpUnit *unit = qp_as_unit(qp_level_get(setup->level, QP_SECTION_PIECES, i));
        if (unit == NULL || g_str_equal(unit->side, first) != of_first)
            continue;
        g_ptr_array_add(owners, (gpointer)unit);
        add_card(&self, qp_unit_card(unit, qp_as_card(qp_index_look_up(setup->index, &qp_card_type,
                                                                       unit->card))));
    }

    g_autoptr(GPtrArray) needs = qp_find_needs_of_all(setup->index, owners);
    for (guint i = 0; i < needs->len; i++) {
        const QpSkill *skill = qp_as_skill(needs->pdata[i]);
        if (skill != NULL) {
            self.range = MAX(self.range, skill->range + skill->area);
            add_clauses(&self, needs->pdata[i]);
        }
    }
    return self;
}

static int walking_cost(QpCell cell, gconstpointer data)
{
    const Powers *powers = data;
    int cost = qp_setup_step_cost(powers->setup, cell);
    return cost <= powers->speed ? cost : QP_BLOCKED;
}

static int cost_of_air(QpCell cell, gconstpointer data)
{
    return 1;
}

static QpDistances *spread(const Powers *powers, const GArray *from, int steps, QpStepCost cost)
{
    return qp_distances_new(powers->setup->grid, (const QpCell *)from->data, from->len, steps, cost,
                            powers);
}

/* Where the first side could ever stand, or NULL for anywhere. */
static QpDistances *find_ground(const QpState *start, const Powers *powers)
{
    const QpCamp *camp = &qp_battle(start)->camps[0];
    g_autoptr(GArray) homes = qp_cells_new();

    if (powers->goes_anywhere || (camp->deck.size > 0 && camp->deploy == NULL))
        return NULL;
    if (camp->deck.size > 0)
        g_array_append_vals(homes, camp->deploy->data, camp->deploy->len);
    for (int piece = 0; piece < start->n_pieces; piece++) {
        if (qp_is_unit(start, piece) && start->pieces[piece].side == 0)
            g_array_append_val(homes, start->pieces[piece].at);
    }
    return homes->len > 0 ? spread(powers, homes, G_MAXINT, walking_cost) : NULL;
}

static bool has(const QpDistances *area, QpCell cell)
{
    return qp_distances_get(area, cell) != QP_UNREACHED;
}

/* The pieces that the first side has to defeat, and cannot simply walk up to. */
static GArray *list_distant_prey(const QpState *start, const QpDistances *ground)
{
    const GArray *aims = qp_battle(start)->aims;
    g_autofree bool *is_named = g_new0(bool, start->n_pieces + 1);
    GArray *prey = g_array_new(FALSE, FALSE, sizeof(int));
    bool routs = false;

    for (guint i = 0; i < aims->len && g_array_index(aims, QpAim, i).side == 0; i++) {
        const QpAim *aim = &g_array_index(aims, QpAim, i);
        routs |= aim->kind == QP_OBJECTIVE_ROUT;
        if (aim->kind == QP_OBJECTIVE_DEFEAT && aim->unit >= 0)
            is_named[aim->unit] = true;
    }
    for (int piece = 0; piece < (int)qp_level_count(start->setup->level, QP_SECTION_PIECES);
         piece++) {
        if (qp_is_unit(start, piece) && start->pieces[piece].side > 0 &&
            (routs || is_named[piece]) && !has(ground, start->pieces[piece].at))
            g_array_append_val(prey, piece);
    }
    return prey;
}

/* An enemy is in reach if it could walk to where it can be hit. */
static void check_enemies(const QpState *start, const Powers *ours, const QpDistances *ground,
                          QpProblems *problems)
{
    const QpSetup *setup = start->setup;
    g_autoptr(GArray) prey = list_distant_prey(start, ground);
    Powers theirs = powers_of(setup, false);
    if (prey->len == 0 || theirs.goes_anywhere)
        return;

    g_autoptr(QpDistances) in_range =
        spread(ours, qp_distances_cells(ground), ours->range, cost_of_air);
    g_autoptr(GArray) exposed = qp_cells_new();
    for (guint i = 0; i < qp_distances_cells(in_range)->len; i++) {
        QpCell cell = g_array_index(qp_distances_cells(in_range), QpCell, i);
        if (walking_cost(cell, &theirs) != QP_BLOCKED)
            g_array_append_val(exposed, cell);
    }

    g_autoptr(QpDistances) near =
        exposed->len > 0 ? spread(&theirs, exposed, G_MAXINT, walking_cost) : NULL;
    for (guint i = 0; i < prey->len; i++) {
        guint piece = (guint)g_array_index(prey, int, i);
        QpPiece enemy = start->pieces[piece];
        if (!has(in_range, enemy.at) && (near == NULL || !has(near, enemy.at)))
            qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_ENEMY,
                                qp_level_get(setup->level, QP_SECTION_PIECES, piece),
                                _("%s has to defeat the %s at %d,%d, but can never get in range"),
                                qp_named_label(&qp_setup_side(setup, 0)->named),
                                qp_named_label(&qp_setup_card(setup, enemy.card)->named),
                                enemy.at.x, enemy.at.y);
    }
}

static void check_zone(const QpState *start, const QpAim *aim, const Powers *ours,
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
        qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_OBJECTIVE, &aim->record->record,
                            _("no unit of %s can ever walk to the zone \"%s\""), side,
                            aim->record->zone);
    else if (is_timed && least > (gint64)ours->speed * rounds)
        qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_OBJECTIVE, &aim->record->record,
                            _("no unit of %s can walk to the zone \"%s\" within the round limit"),
                            side, aim->record->zone);
}

/* Whether some crate could be pushed to a cell, if there were no other pieces. */
static bool can_be_pushed_to(const QpState *start, QpCell goal)
{
    QpGrid grid = start->setup->grid;
    g_autofree bool *is_seen = g_new0(bool, qp_grid_area(grid));
    g_autoptr(GArray) cells = g_array_append_val(qp_cells_new(), goal);

    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        int piece = qp_state_piece_at(start, cell);
        if (piece >= 0 && start->pieces[piece].kind == QP_PIECE_CRATE)
            return true;
        for (int direction = 0; direction < qp_grid_directions(grid.kind); direction++) {
            QpCell from = qp_grid_step(grid.kind, cell, direction);
            if (qp_setup_is_open(start->setup, from) && !is_seen[qp_grid_index(grid, from)] &&
                qp_setup_is_open(start->setup, qp_grid_step(grid.kind, from, direction))) {
                is_seen[qp_grid_index(grid, from)] = true;
                g_array_append_val(cells, from);
            }
        }
    }
    return false;
}

static void check_goals(const QpState *start, const QpAim *aim, bool skills_shove,
                        QpProblems *problems)
{
    guint n_crates = 0;

    for (int piece = 0; piece < start->n_pieces; piece++)
        n_crates += start->pieces[piece].kind == QP_PIECE_CRATE;
    if (n_crates < aim->cells->len) {
        qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_OBJECTIVE, &aim->record->record,
                            _("there are fewer crates than goals"));
        return;
    }
    for (guint i = 0; i < MIN(aim->cells->len, MOST_GOALS_TRIED) && !skills_shove; i++) {
        QpCell goal = g_array_index(aim->cells, QpCell, i);
        if (!can_be_pushed_to(start, goal))
            qp_problems_add_at(problems, QP_CHECK_UNREACHABLE_OBJECTIVE, aim->record->record.line,
                               goal, _("no crate can ever be pushed to the goal at %d,%d"), goal.x,
                               goal.y);
    }
}

/* With a third side, enemies may do the work for it. */
static void check_arms(const QpState *start, const Powers *ours, QpProblems *problems)
{
    const QpNamed *side = &qp_setup_side(start->setup, 0)->named;
    QpObjectiveKind kind = g_array_index(qp_battle(start)->aims, QpAim, 0).kind;

    if (!ours->can_hurt && start->setup->n_sides == 2 &&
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

void qp_tactics_advise(const QpState *start, QpProblems *problems)
{
    const QpBattle *battle = qp_battle(start);
    Powers ours = powers_of(start->setup, true);
    g_autoptr(QpDistances) ground = find_ground(start, &ours);

    for (int side = 0; side < start->setup->n_sides; side++)
        check_costs(start->setup, &battle->camps[side], problems);
    check_arms(start, &ours, problems);
    if (ground != NULL && !ours.hits_anywhere)
        check_enemies(start, &ours, ground, problems);
    for (guint i = 0; i < battle->aims->len; i++) {
        const QpAim *aim = &g_array_index(battle->aims, QpAim, i);
        int limit = battle->options->rounds;
        if (aim->kind == QP_OBJECTIVE_CRATES)
            check_goals(start, aim, ours.shoves, problems);
        else if (aim->kind == QP_OBJECTIVE_REACH && aim->side == 0 && ground != NULL)
            check_zone(start, aim, &ours, ground, problems);
        else if (aim->kind == QP_OBJECTIVE_SURVIVE && limit > 0 && aim->record->amount > limit)
            qp_problems_add_for(problems, QP_CHECK_UNREACHABLE_OBJECTIVE, &aim->record->record,
                                _("nobody can survive %d rounds when the limit is %d"),
                                aim->record->amount, limit);
    }
}
