#include "games/tactics/analysis/reachability.h"

#include "analysis/check-dead-events.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "games/crates/pieces.h"
#include "games/tactics/rules/height.h"
#include "model/dependencies.h"
#include "rules/skills/level-events.h"

enum {
    /* Each floods the board. Events that need more are assumed to be able to fire. */
    MAX_PASSES = 32,
};

/* Whether a clause changes its own unit's range by a fixed amount, which cannot stack. */
static bool is_fixed_range_change(const QpRecord *holder, const QpClause *clause)
{
    const QpSkill *skill = qp_as_skill(holder);
    return skill != NULL && skill->on == QP_ON_ALWAYS && skill->area == 0 && clause->percent == 0 &&
           qp_clause_kind(clause) == QP_EFFECT_MODIFY && clause->stat == QP_STAT_RANGE;
}

/* Returns `range` plus the most that such clauses of a skill could add. */
static int raise_range(int range, const QpRecord *skill)
{
    for (guint i = 0; i < qp_record_n_children(skill); i++) {
        const QpClause *clause = skill->children->pdata[i];
        if (is_fixed_range_change(skill, clause))
            range = MIN(range + MAX(clause->amount, 0), QP_MAX_STAT);
    }
    return range;
}

int qp_reachability_range_from_terrain(const QpReachability *self, QpCell cell)
{
    const GArray *slots = qp_terrain_skill_slots(self->start, cell);
    int range = 0;

    for (guint i = 0; i < slots->len; i++) {
        int skill = g_array_index(slots, QpSkillSlot, i).skill;
        range = raise_range(range, &qp_compiled_skill(self->start, skill)->record->named.record);
    }
    return range;
}

static void add_clauses(QpTeamAbilities *self, const QpRecord *skill)
{
    for (guint i = 0; i < qp_record_n_children(skill); i++) {
        const QpClause *clause = skill->children->pdata[i];
        QpClauseKind kind = qp_clause_kind(clause);
        int stat = kind == QP_EFFECT_MODIFY ? clause->stat : -1;

        self->can_hurt |= kind == QP_EFFECT_DAMAGE || kind == QP_EFFECT_MODIFY ||
                          kind == QP_EFFECT_CONVERT || kind == QP_EFFECT_SUMMON;
        self->moves_pieces |= kind == QP_EFFECT_MOVE;
        self->speed = stat == QP_STAT_SPEED || kind == QP_EFFECT_MOVE || kind == QP_EFFECT_REFRESH
                          ? G_MAXINT
                          : self->speed;
        self->hits_anywhere |= stat == QP_STAT_RANGE && !is_fixed_range_change(skill, clause);
        self->goes_anywhere |= stat == QP_STAT_FLIGHT || kind == QP_EFFECT_SUMMON ||
                               kind == QP_EFFECT_CONVERT ||
                               (kind == QP_EFFECT_MOVE && clause->choice == QP_WAY_TELEPORT);
    }
}

static void add_card(QpTeamAbilities *self, QpCard card)
{
    self->speed = MAX(self->speed, card.speed);
    self->jump = MAX(self->jump, card.jump);
    self->range = MAX(self->range, card.range);
    self->hits_anywhere |= card.casts != NULL;
    self->can_hurt |= card.attack > 0;
}

static void add_level_events(QpTeamAbilities *self, const QpSetup *setup, bool of_first,
                             GPtrArray *owners)
{
    for (int level_event = 0; level_event < setup->skills->n_level_events; level_event++) {
        const QpCompiledSkill *entry = qp_compiled_level_event(setup, level_event);
        add_clauses(self, &entry->record->named.record);
        for (int i = 0; i < entry->body.n_children; i++) {
            const QpCompiledClause *compiled = &entry->body.children[i];
            QpClauseKind kind = qp_clause_kind(compiled->clause);
            bool spawns =
                kind == QP_EFFECT_SPAWN && qp_setup_allied(setup, compiled->side, 0) == of_first;
            if (spawns)
                add_card(self, *qp_setup_card(setup, compiled->ref));
            if (spawns || kind == QP_EFFECT_GRANT || kind == QP_EFFECT_SET_TERRAIN)
                g_ptr_array_add(owners, (gpointer)compiled->clause);
        }
    }
}

/* Adds the skills that `owners` have or can bring into play, and those of the board's terrain. */
static void add_skills(QpTeamAbilities *self, const QpSetup *setup, GPtrArray *owners)
{
    g_autoptr(GPtrArray) with_terrain = g_ptr_array_copy(owners, NULL, NULL);
    int skill_range = 0;

    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_LEGEND); i++)
        g_ptr_array_add(with_terrain, (gpointer)qp_level_get(setup->level, QP_SECTION_LEGEND, i));

    g_autoptr(GPtrArray) dependencies = qp_find_dependencies_of_all(setup->index, with_terrain);
    for (guint i = 0; i < dependencies->len; i++) {
        const QpSkill *skill = qp_as_skill(dependencies->pdata[i]);
        if (skill != NULL) {
            skill_range = MAX(skill_range, skill->range + skill->area);
            add_clauses(self, dependencies->pdata[i]);
            g_ptr_array_add(owners, dependencies->pdata[i]);
        }
    }

    /* Skills that only terrain has are left out here, since they are counted cell by cell. */
    g_autoptr(GPtrArray) carried = qp_find_dependencies_of_all(setup->index, owners);
    for (guint i = 0; i < carried->len; i++) {
        if (qp_as_skill(carried->pdata[i]) != NULL)
            self->range = raise_range(self->range, carried->pdata[i]);
    }
    self->range = MAX(self->range, skill_range);
}

static QpTeamAbilities abilities_of(const QpSetup *setup, const guint16 *costs, bool of_first)
{
    QpTeamAbilities self = {setup->grid, costs};
    g_autoptr(GPtrArray) owners = g_ptr_array_new();

    for (int side = 0; side < setup->n_sides; side++) {
        if (qp_setup_allied(setup, side, 0) == of_first)
            g_ptr_array_add(owners, (gpointer)qp_setup_side(setup, side));
    }

    g_autoptr(GPtrArray) dealt = qp_find_dependencies_of_all(setup->index, owners);
    for (guint i = 0; i < dealt->len; i++) {
        if (qp_as_card(dealt->pdata[i]) != NULL)
            add_card(&self, *qp_as_card(dealt->pdata[i]));
    }
    for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_PIECES); i++) {
        const QpUnit *unit = qp_as_unit(qp_level_get(setup->level, QP_SECTION_PIECES, i));
        if (unit == NULL ||
            qp_setup_allied(setup, qp_index_find(setup->index, &qp_side_type, unit->side), 0) !=
                of_first)
            continue;
        g_ptr_array_add(owners, (gpointer)unit);
        add_card(&self, qp_unit_card(unit, qp_as_card(qp_index_look_up(setup->index, &qp_card_type,
                                                                       unit->card))));
    }
    add_level_events(&self, setup, of_first, owners);
    add_skills(&self, setup, owners);
    return self;
}

int qp_team_abilities_walking_cost(QpCell cell, gconstpointer abilities)
{
    const QpTeamAbilities *self = abilities;
    int cost = qp_grid_contains(self->grid, cell) ? self->costs[qp_grid_index(self->grid, cell)]
                                                  : QP_BLOCKED;
    return cost <= self->speed ? cost : QP_BLOCKED;
}

QpDistances *qp_reachability_walk(const QpReachability *self, const QpTeamAbilities *abilities,
                                  const GArray *starts)
{
    /* A unit that is pushed can fall down any cliff. */
    int jump =
        self->ours.moves_pieces || self->theirs.moves_pieces ? QP_MAX_HEIGHT : abilities->jump;

    return qp_distances_new_with_cliffs(qp_setup_cliffs(self->start->setup, jump), QP_BLOCKED,
                                        (const QpCell *)starts->data, starts->len, G_MAXINT,
                                        qp_team_abilities_walking_cost, abilities);
}

bool qp_reachability_is_open(const QpReachability *self, QpCell cell)
{
    QpGrid grid = self->start->setup->grid;
    return qp_grid_contains(grid, cell) && self->costs[qp_grid_index(grid, cell)] > 0;
}

bool qp_reachability_brings_crate_to(const QpReachability *self, QpCell goal)
{
    const QpState *start = self->start;
    QpGrid grid = start->setup->grid;
    g_autofree bool *is_seen = g_new0(bool, qp_grid_area(grid));
    g_autoptr(GArray) cells = g_array_append_val(qp_cells_new(), goal);

    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        int piece = qp_state_piece_at(start, cell);
        if (piece >= 0 && start->pieces[piece].type == &qp_crate_piece)
            return true;
        for (int direction = 0; direction < qp_grid_directions(grid.kind); direction++) {
            QpCell from = qp_grid_step(grid.kind, cell, direction);
            if (qp_reachability_is_open(self, from) && !is_seen[qp_grid_index(grid, from)] &&
                qp_height_allows_forced_step(start->setup, from, cell, QP_CRATE_JUMP) &&
                qp_reachability_is_open(self, qp_grid_step(grid.kind, from, direction))) {
                is_seen[qp_grid_index(grid, from)] = true;
                g_array_append_val(cells, from);
            }
        }
    }
    return false;
}

/* Returns the cells on which the team's units can start, or NULL if that could be anywhere. */
static GArray *find_start_cells(const QpReachability *self)
{
    const QpState *start = self->start;
    g_autoptr(GArray) start_cells = qp_cells_new();

    for (int side = 0; side < start->setup->n_sides; side++) {
        const QpTacticsSide *tactics_side = &qp_tactics_setup(start)->sides[side];
        if (!qp_setup_allied(start->setup, side, 0) || tactics_side->deck.size == 0)
            continue;
        if (tactics_side->deploy == NULL)
            return NULL;
        g_array_append_vals(start_cells, tactics_side->deploy->data, tactics_side->deploy->len);
    }
    for (int piece = 0; piece < start->n_pieces; piece++) {
        if (qp_is_unit(start, piece) && qp_is_ally(start, piece, 0))
            g_array_append_val(start_cells, start->pieces[piece].at);
    }
    return start_cells->len > 0 && !self->ours.goes_anywhere ? g_steal_pointer(&start_cells) : NULL;
}

static bool may_stand_on(const QpReachability *self, QpCell cell)
{
    return self->reachable == NULL || qp_distances_get(self->reachable, cell) != QP_UNREACHED;
}

/*
 * Whether an event could be triggered. Other teams' movement is not analysed, so theirs are assumed
 * to be.
 */
static bool can_trigger(const QpReachability *self, const QpCompiledSkill *entry)
{
    const QpSetup *setup = self->start->setup;
    const GArray *zone = qp_setup_zone(setup, entry->body.zone);
    bool is_goal = entry->level_event->trigger == QP_WHEN_GOAL;
    const GArray *cells = is_goal ? setup->goals : zone;
    int side = entry->body.unit >= 0 ? self->start->pieces[entry->body.unit].side
                                     : MAX(entry->body.side, 0);

    if (!is_goal && (entry->level_event->trigger != QP_WHEN_ZONE ||
                     !qp_setup_allied(setup, side, 0) || self->theirs.moves_pieces))
        return true;
    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        if (may_stand_on(self, cell) &&
            (!is_goal || ((zone == NULL || qp_cells_contain(zone, cell)) &&
                          qp_reachability_brings_crate_to(self, cell))))
            return true;
    }
    return false;
}

static const char *find_dead_reason(const QpReachability *self, int level_event)
{
    const QpCompiledSkill *entry = qp_compiled_level_event(self->start->setup, level_event);
    bool lacks_crate = entry->level_event->trigger == QP_WHEN_GOAL &&
                       qp_level_find(self->start->setup->level, &qp_crate_type, NULL) == NULL;
    QpEventScope scope = {self->costs, lacks_crate ? _("the level has no crate") : NULL};
    const char *reason = qp_level_event_why_dead(self->start->setup, level_event, scope);

    if (reason != NULL || can_trigger(self, entry))
        return reason;
    return entry->level_event->trigger == QP_WHEN_GOAL
               ? _("the first side can never push a crate to its goal")
               : _("no unit that would set it off can ever walk to its zone");
}

/* Applies an event's new terrain and spawns. Returns whether the team may now get farther. */
static bool suppose_fired(QpReachability *self, int level_event, GArray *start_cells)
{
    const QpSetup *setup = self->start->setup;
    const QpCompiledClause *body = &qp_compiled_level_event(setup, level_event)->body;
    bool matters = false;

    for (int n = 0; n < body->n_children; n++) {
        const QpCompiledClause *compiled = &body->children[n];
        QpClauseKind kind = qp_clause_kind(compiled->clause);
        const GArray *zone = qp_setup_zone(setup, compiled->zone);
        int cost = kind == QP_EFFECT_SET_TERRAIN
                       ? qp_terrain_step_cost(setup->terrain_records[compiled->ref])
                       : 0;
        bool recruits = kind == QP_EFFECT_SPAWN && start_cells != NULL &&
                        qp_setup_allied(setup, compiled->side, 0);

        if (recruits)
            g_array_append_vals(start_cells, zone->data, zone->len);
        for (guint i = 0; cost > 0 && i < zone->len; i++) {
            QpCell cell = g_array_index(zone, QpCell, i);
            guint16 *least = &self->costs[qp_grid_index(setup->grid, cell)];
            if (qp_setup_has_cell(setup, cell) && (*least == 0 || cost < *least))
                *least = (guint16)cost;
        }
        matters |= recruits || cost > 0;
    }
    return matters;
}

/* Iterates to a fixed point, since a gate counts as open only once its trigger is reachable. */
QpReachability qp_reachability_of(const QpState *start)
{
    const QpSetup *setup = start->setup;
    guint16 *costs = g_memdup2(setup->step_costs, (gsize)qp_grid_area(setup->grid) * sizeof *costs);
    QpReachability self = {start, costs, abilities_of(setup, costs, true),
                           abilities_of(setup, costs, false),
                           .dead_reasons = g_new0(const char *, setup->skills->n_level_events)};
    g_autoptr(GArray) start_cells = find_start_cells(&self);

    for (int pass = 0, has_grown = true; has_grown; pass++) {
        g_clear_pointer(&self.reachable, qp_distances_free);
        if (start_cells != NULL)
            self.reachable = qp_reachability_walk(&self, &self.ours, start_cells);
        has_grown = false;
        for (int level_event = 0; level_event < setup->skills->n_level_events; level_event++) {
            if (pass > 0 && self.dead_reasons[level_event] == NULL)
                continue;
            self.dead_reasons[level_event] =
                pass < MAX_PASSES ? find_dead_reason(&self, level_event) : NULL;
            has_grown |= self.dead_reasons[level_event] == NULL &&
                         suppose_fired(&self, level_event, start_cells);
        }
    }
    return self;
}

void qp_reachability_clear(QpReachability *self)
{
    g_free(self->costs);
    g_free(self->dead_reasons);
    g_clear_pointer(&self->reachable, qp_distances_free);
}
