#include "games/tactics/rules/danger.h"

#include "base/destroy.h"
#include "base/limits.h"
#include "games/tactics/rules/staying.h"
#include "rules/skills/engine.h"

static int compare_strength(gconstpointer first, gconstpointer second)
{
    const QpActingCell *a = first;
    const QpActingCell *b = second;
    return a->attack != b->attack ? b->attack - a->attack : b->range - a->range;
}

/* Returns the acting cells from which the unit can attack, strongest first. */
static GArray *list_armed_acting_cells(QpReach *self)
{
    const GArray *acting_cells = qp_reach_acting_cells(self);
    const QpActingCell *all = (const QpActingCell *)acting_cells->data;
    bool are_alike = true;

    for (guint i = 0; i < acting_cells->len; i++)
        are_alike &= qp_acting_cells_have_same_stats(&all[i], &all[0]);
    if (are_alike && acting_cells->len > 0 && qp_acting_cell_can_attack(all))
        return g_array_ref((GArray *)acting_cells);

    GArray *armed = g_array_new(FALSE, FALSE, sizeof(QpActingCell));
    for (guint i = 0; i < acting_cells->len; i++)
        g_array_append_vals(armed, &all[i], qp_acting_cell_can_attack(&all[i]));
    g_array_sort(armed, compare_strength);
    return armed;
}

static bool has_acted(const QpReach *self)
{
    return qp_tactics_unit(self->walker.state, self->walker.unit)->phase == QP_PHASE_DONE;
}

/*
 * Returns the cells in range of some acting cells that share an attack and a range. It leaves out
 * the unit's own cell. If `listed` is not NULL, it also leaves out the cells in that set, and adds
 * the rest to it.
 */
static GArray *list_newly_covered(QpReach *self, const QpActingCell *acting_cells,
                                  guint n_acting_cells, GHashTable *listed)
{
    const QpState *state = self->walker.state;
    g_autoptr(GArray) origins = g_array_set_size(qp_cells_new(), n_acting_cells);
    guint count = 0;

    for (guint i = 0; i < n_acting_cells; i++)
        g_array_index(origins, QpCell, i) = acting_cells[i].cell;

    GArray *cells = qp_range_list_covered(state, qp_reach_range_at(self, acting_cells), origins,
                                          self->interrupt);
    for (guint i = 0; i < cells->len; i++) {
        QpCell cell = g_array_index(cells, QpCell, i);
        if (!qp_cell_equal(cell, state->pieces[self->walker.unit].at) &&
            (listed == NULL ||
             g_hash_table_add(listed, GINT_TO_POINTER(qp_grid_index(state->setup->grid, cell)))))
            g_array_index(cells, QpCell, count++) = cell;
    }
    return g_array_set_size(cells, count);
}

GArray *qp_reach_covered(QpReach *self, GArray *attacks)
{
    g_autoptr(GArray) armed = list_armed_acting_cells(self);
    const QpActingCell *acting_cells = (const QpActingCell *)armed->data;
    g_autoptr(GHashTable) listed = NULL;
    GArray *covered = qp_cells_new();

    for (guint first = 0, end = 0; first < armed->len && !has_acted(self); first = end) {
        while (end < armed->len && compare_strength(&acting_cells[first], &acting_cells[end]) == 0)
            end++;
        if (first == 0 && end < armed->len)
            listed = g_hash_table_new(NULL, NULL);

        g_autoptr(GArray) cells =
            list_newly_covered(self, acting_cells + first, end - first, listed);
        g_array_append_vals(covered, cells->data, cells->len);
        if (attacks == NULL)
            continue;
        g_array_set_size(attacks, covered->len);
        for (guint i = covered->len - cells->len; i < covered->len; i++)
            g_array_index(attacks, int, i) = acting_cells[first].attack;
    }
    return covered;
}

/*
 * Returns the covered cells. One that is also a move is kept only if `keeps` is given and accepts
 * it.
 */
static GArray *filter_moves(QpReach *self, bool (*keeps)(QpReach *reach, QpCell move))
{
    g_autoptr(GArray) covered = qp_reach_covered(self, NULL);
    GArray *kept = qp_cells_new();

    for (guint i = 0; i < covered->len; i++) {
        QpCell cell = g_array_index(covered, QpCell, i);
        if (!qp_reach_has_move(self, cell) || (keeps != NULL && keeps(self, cell)))
            g_array_append_val(kept, cell);
    }
    return kept;
}

GArray *qp_reach_threat(QpReach *self)
{
    return filter_moves(self, NULL);
}

static bool passes_through(QpReach *self, QpCell to, QpCell cell)
{
    /* Without routes all paths are cheapest ones, and `to` never costs more than `cell` here. */
    g_autoptr(GArray) path = self->routes != NULL ? qp_reach_path(self, to) : NULL;
    return path != NULL && qp_cells_contain(qp_cells_sort_unique(path), cell);
}

/*
 * Returns whether a cell is in range of an acting cell that costs at most `most` and is reached
 * without passing through it.
 */
static bool is_covered_within(QpReach *self, QpCell cell, int most)
{
    const GArray *acting_cells = qp_reach_acting_cells(self);

    for (guint i = acting_cells->len; i-- > 0;) {
        const QpActingCell *acting = &g_array_index(acting_cells, QpActingCell, i);
        if (qp_distances_get(self->walk, acting->cell) <= most &&
            qp_acting_cell_can_attack(acting) &&
            qp_range_covers(self->walker.state, qp_reach_range_at(self, acting), acting->cell,
                            cell) &&
            (most == G_MAXINT || !passes_through(self, acting->cell, cell)))
            return true;
    }
    return false;
}

/*
 * Returns whether the unit could attack an enemy that stood on one of its moves, and so might block
 * its way. Usually a cheaper cell settles that without a second search.
 */
static bool can_attack_move(QpReach *self, QpCell move)
{
    if (is_covered_within(self, move, qp_distances_get(self->walk, move)))
        return true;

    g_autoptr(QpReach) around = qp_reach_new_around(self, move);
    return is_covered_within(around, move, G_MAXINT);
}

GArray *qp_reach_attackable(QpReach *self)
{
    return filter_moves(self, can_attack_move);
}

static void add_skill_reach(QpReach *self, const QpSkill *skill, GArray *danger)
{
    const QpState *state = self->walker.state;
    const GArray *acting_cells = qp_reach_acting_cells(self);
    g_autoptr(GArray) origins = qp_cells_new();

    for (guint i = 0; i < acting_cells->len; i++) {
        const QpActingCell *acting = &g_array_index(acting_cells, QpActingCell, i);
        g_array_append_vals(origins, &acting->cell, !acting->is_stunned);
    }
    g_autoptr(GArray) aims =
        origins->len > 0
            ? qp_range_list_covered(state, qp_range_of_skill(skill), origins, self->interrupt)
            : qp_cells_new();
    if (aims->len == 0)
        return;

    g_autoptr(GArray) area =
        qp_range_list_covered(state, (QpRange){0, skill->area, true}, aims, self->interrupt);
    for (guint i = 0; i < area->len; i++) {
        QpCell cell = g_array_index(area, QpCell, i);
        g_array_append_vals(danger, &cell, qp_state_piece_at(state, cell) != self->walker.unit);
    }
}

/*
 * Returns the damage that a skill deals to its area. A skill that harms in other ways counts as 1.
 */
static int damage_to_area(const QpState *state, int unit, const QpCompiledSkill *skill)
{
    QpTriggerContext context = qp_trigger_context_of(state, unit, -1);
    int damage = 0;

    context.skill = skill;
    for (int i = 0; i < skill->body.n_children; i++) {
        const QpCompiledClause *compiled = &skill->body.children[i];
        if (qp_clause_kind(compiled->clause) == QP_EFFECT_DAMAGE &&
            compiled->clause->target == QP_TARGET_AREA)
            damage = MIN(damage + MAX(qp_clause_evaluate_amount(state, compiled, &context, -1), 0),
                         QP_MAX_STAT);
    }
    return MAX(damage, 1);
}

/* Maps each harmful area skill to the GArray of cells on which the unit would fire it. */
static GHashTable *find_area_origins(QpReach *self, QpTrigger trigger)
{
    const QpState *state = self->walker.state;
    const GArray *acting_cells = qp_reach_acting_cells(self);
    GHashTable *origins = g_hash_table_new_full(NULL, NULL, NULL, qp_destroy_array);

    for (guint i = 0; i < (trigger == QP_ON_TURN_END ? acting_cells->len : 1); i++) {
        QpCell cell = g_array_index(acting_cells, QpActingCell, i).cell;
        QpAreaSkills skills = {state, self->walker.unit, cell, trigger};
        for (gpointer skill; (skill = (gpointer)qp_area_skills_next(&skills)) != NULL;) {
            if (!g_hash_table_contains(origins, skill))
                g_hash_table_insert(origins, skill, qp_cells_new());
            g_array_append_val((GArray *)g_hash_table_lookup(origins, skill), cell);
        }
    }
    return origins;
}

GArray *qp_reach_harmful_areas(QpReach *self, QpTrigger trigger, GArray *damages)
{
    const QpState *state = self->walker.state;
    GArray *covered = qp_cells_new();
    if (qp_tactics_setup(state)->traits.widest_harmful_area == 0)
        return covered;

    g_autoptr(GHashTable) origins = find_area_origins(self, trigger);
    GHashTableIter iter;
    gpointer key;
    gpointer cells;
    for (g_hash_table_iter_init(&iter, origins); g_hash_table_iter_next(&iter, &key, &cells);) {
        const QpCompiledSkill *skill = key;
        if (skill->record->affects == QP_AFFECTS_ALLIES)
            continue;

        int damage = damage_to_area(state, self->walker.unit, skill);
        g_autoptr(GArray) area = qp_range_list_covered(
            state, (QpRange){1, skill->record->area, true}, cells, self->interrupt);
        for (guint i = 0; i < area->len; i++) {
            QpCell cell = g_array_index(area, QpCell, i);
            if (qp_state_piece_at(state, cell) == self->walker.unit)
                continue;
            g_array_append_val(covered, cell);
            if (damages != NULL)
                g_array_append_val(damages, damage);
        }
    }
    return covered;
}

GArray *qp_reach_danger(QpReach *self)
{
    const QpState *state = self->walker.state;
    const QpUnitState *body = qp_unit_state(state, self->walker.unit);
    GArray *danger = qp_reach_attackable(self);
    g_autoptr(GArray) at_end = qp_reach_harmful_areas(self, QP_ON_TURN_END, NULL);

    g_array_append_vals(danger, at_end->data, at_end->len);
    for (const QpSkillSlot *slot = body->slots; slot < body->slots + body->n_slots; slot++) {
        const QpCompiledSkill *skill = qp_compiled_skill(state, slot->skill);
        if (!has_acted(self) &&
            qp_skill_traits_harms_target(&qp_tactics_setup(state)->traits, skill) &&
            qp_skill_slot_is_ready(state, self->walker.unit, slot))
            add_skill_reach(self, skill->record, danger);
    }
    return qp_cells_sort_unique(danger);
}
