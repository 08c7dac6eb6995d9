#include "rules/setup.h"

#include "base/destroy.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "grid/distances.h"
#include "model/cells.h"
#include "model/check-references.h"
#include "rules/check-game-type.h"
#include "rules/skills/level-events.h"
#include "rules/terrain.h"

static void compile_places(QpSetup *self)
{
    self->goals = qp_level_goals(self->level);
    self->zones = g_ptr_array_new_with_free_func(qp_destroy_array);
    for (int i = 0; i < qp_index_count(self->index, &qp_zone_type); i++)
        g_ptr_array_add(
            self->zones,
            qp_cells_expand(qp_as_zone(qp_index_record(self->index, &qp_zone_type, i))->cells,
                            self->grid));
}

/*
 * Assigns sides to teams. A side that names no team is on the team that has its own id as its name.
 */
static void compile_teams(QpSetup *self)
{
    g_autoptr(GHashTable) leaders = g_hash_table_new(g_str_hash, g_str_equal);
    bool has_teams = qp_game_has(self->game_type, QP_FEATURE_TEAMS);

    self->teams = g_new(int, self->n_sides);
    for (int side = 0; side < self->n_sides; side++) {
        const QpSide *record = qp_setup_side(self, side);
        char *team = has_teams && record->team != NULL ? record->team : record->named.id;
        if (!g_hash_table_contains(leaders, team))
            g_hash_table_insert(leaders, team, GINT_TO_POINTER(side));
        self->teams[side] = GPOINTER_TO_INT(g_hash_table_lookup(leaders, team));
    }
}

gsize qp_setup_reserve(QpSetup *self, gsize size)
{
    gsize offset = (self->data_size + sizeof(int) - 1) / sizeof(int) * sizeof(int);

    self->data_size = size > 0 ? offset + size : self->data_size;
    return offset;
}

static QpLevel *with_implied_side(const QpLevel *level, const QpGameType *game_type)
{
    QpLevel *copy = qp_level_copy(level);

    if (!qp_game_has(game_type, QP_FEATURE_SIDES) && qp_level_count(level, QP_SECTION_SIDES) == 0) {
        QpNamed *side = (QpNamed *)qp_record_new(&qp_side_type);
        qp_record_set_string(&side->id, "player");
        qp_level_append(copy, &side->record);
    }
    return copy;
}

static void try_start(const QpSetup *self, QpProblems *problems)
{
    const QpLevelAttributes *attributes = qp_level_attributes(self->level);
    g_autoptr(GError) error = NULL;

    if (self->data_size > (gsize)QP_MAX_STATE_MIB << 20) {
        qp_problems_add_for(
            problems, &qp_limit_check, &attributes->record,
            _("so many units with so many skills pass the limit of %d MiB for a game"),
            QP_MAX_STATE_MIB);
        return;
    }

    g_autoptr(QpState) start = qp_state_try_new(self, attributes->seed, NULL, &error);
    if (start == NULL)
        qp_problems_add_for(problems, &qp_runaway_skills_check, &attributes->record,
                            _("as the game starts, %s"), error->message);
    else if (self->game_type->rules->inspect != NULL)
        self->game_type->rules->inspect(start, problems);
}

static QpSetup *compile(const QpLevel *level, bool is_finished, QpProblems *problems)
{
    const QpLevelAttributes *attributes = qp_level_attributes(level);
    g_autoptr(GError) error = NULL;
    const QpGameType *game_type = qp_game_type_find(attributes->rules, &error);
    if (game_type == NULL) {
        qp_problems_add(problems, &qp_unknown_rules_check, attributes->record.line, "%s",
                        error->message);
        return NULL;
    }

    guint earlier_errors = problems->errors;
    g_autoptr(QpLevel) whole = with_implied_side(level, game_type);
    g_autoptr(QpIndex) index = qp_index_new(whole);
    qp_check_references(whole, index, problems);
    qp_check_game_type(game_type, whole, index, problems);
    if (is_finished)
        game_type->rules->check(whole, index, problems);
    qp_problems_sort_by_line(problems);
    if (problems->errors > earlier_errors || qp_index_count(index, &qp_side_type) == 0)
        return NULL;

    g_autoptr(QpSetup) self = g_atomic_rc_box_new0(QpSetup);
    self->game_type = game_type;
    self->level = g_steal_pointer(&whole);
    self->grid = qp_level_grid(level);
    self->n_sides = qp_index_count(index, &qp_side_type);
    self->index = g_steal_pointer(&index);
    self->skills = qp_compiled_skills_new(level, self->index);
    compile_teams(self);
    compile_places(self);
    qp_setup_compile_terrain(self);
    game_type->rules->prepare(self);
    qp_setup_reserve_terrain(self);
    self->level_events_offset =
        qp_setup_reserve(self, (gsize)self->skills->n_level_events * sizeof(QpLevelEventProgress));
    try_start(self, problems);
    return problems->errors == earlier_errors ? g_steal_pointer(&self) : NULL;
}

QpSetup *qp_setup_new(const QpLevel *level, QpProblems *problems)
{
    return compile(level, true, problems);
}

QpSetup *qp_setup_new_unfinished(const QpLevel *level)
{
    g_autoptr(QpProblems) ignored = qp_problems_new();
    return compile(level, false, ignored);
}

int qp_setup_count_open(const QpSetup *self)
{
    int count = 0;
    for (int i = 0; i < qp_grid_area(self->grid); i++)
        count += self->step_costs[i] != QP_BLOCKED;
    return count;
}

QpSetup *qp_setup_ref(const QpSetup *self)
{
    return g_atomic_rc_box_acquire((QpSetup *)self);
}

static void clear_setup(gpointer data)
{
    QpSetup *self = data;
    if (self->game_type->rules->release != NULL)
        self->game_type->rules->release(self);
    qp_compiled_skills_free(self->skills);
    qp_setup_free_terrain(self);
    g_ptr_array_unref(self->zones);
    g_array_unref(self->goals);
    g_free(self->teams);
    qp_index_free(self->index);
    qp_level_free(self->level);
}

void qp_setup_unref(QpSetup *self)
{
    g_atomic_rc_box_release_full(self, clear_setup);
}
