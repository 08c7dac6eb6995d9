#include "rules/setup.h"

#include "base/bounds.h"
#include "base/i18n.h"
#include "grid/distances.h"
#include "model/integrity.h"
#include "rules/fit.h"
#include "rules/state.h"

static void compile_ground(QpSetup *self)
{
    const QpLevel *level = self->level;
    const QpIndex *index = self->index;
    int n_terrains = qp_index_count(index, &qp_terrain_type);
    g_autofree guint16 *by_terrain = g_new0(guint16, n_terrains);
    for (int i = 0; i < n_terrains; i++) {
        const QpTerrain *terrain = (const QpTerrain *)qp_index_get(index, &qp_terrain_type, i);
        by_terrain[i] = terrain->passable ? (guint16)terrain->cost : QP_BLOCKED;
    }

    const QpBoard *board = qp_level_board(level);
    QpBox box = qp_grid_box(qp_level_grid(level));
    self->step_costs = g_new(guint16, qp_box_area(box));
    self->terrains = g_new(guint16, qp_box_area(box));
    for (QpCell cell = box.min; cell.y <= box.max.y; cell.y++) {
        for (cell.x = 0; cell.x <= box.max.x; cell.x++) {
            int terrain = qp_index_terrain_of(index, qp_board_get(board, cell));
            self->terrains[qp_box_index(box, cell)] = (guint16)MAX(terrain, 0);
            self->step_costs[qp_box_index(box, cell)] =
                terrain >= 0 ? by_terrain[terrain] : QP_BLOCKED;
        }
    }
}

static QpLevel *with_implied_side(const QpLevel *level, const QpRuleset *ruleset)
{
    QpLevel *copy = qp_level_copy(level);

    if (!qp_ruleset_uses(ruleset, "side", NULL) && qp_level_count(level, QP_SECTION_SIDES) == 0) {
        QpNamed *side = (QpNamed *)qp_record_new(&qp_side_type);
        qp_record_set_string(&side->id, "player");
        qp_level_append(copy, &side->record);
    }
    return copy;
}

static void try_start(const QpSetup *self, QpProblems *problems)
{
    const QpHeading *heading = qp_level_heading(self->level);
    g_autoptr(GError) error = NULL;

    if (self->data_size > (gsize)QP_MAX_STATE_MIB << 20) {
        qp_problems_add_for(
            problems, QP_CHECK_LIMIT, &heading->record,
            _("so many units with so many skills pass the limit of %d MiB for a game"),
            QP_MAX_STATE_MIB);
        return;
    }

    g_autoptr(QpState) start = qp_state_try_new(self, heading->seed, &error);
    if (start == NULL)
        qp_problems_add_for(problems, QP_CHECK_RUNAWAY_SKILLS, &heading->record,
                            _("as the game starts, %s"), error->message);
    else if (self->ruleset->inspect != NULL)
        self->ruleset->inspect(start, problems);
}

static QpSetup *compile(const QpLevel *level, bool is_finished, QpProblems *problems)
{
    const QpHeading *heading = qp_level_heading(level);
    g_autoptr(GError) error = NULL;
    const QpRuleset *ruleset = qp_ruleset_find(heading->rules, &error);
    if (ruleset == NULL) {
        qp_problems_add(problems, QP_CHECK_UNKNOWN_RULES, heading->record.line, "%s",
                        error->message);
        return NULL;
    }

    guint earlier_errors = problems->errors;
    g_autoptr(QpLevel) whole = with_implied_side(level, ruleset);
    g_autoptr(QpIndex) index = qp_index_new(whole);
    qp_check_integrity(whole, index, problems);
    qp_check_fit(ruleset, whole, index, problems);
    if (is_finished)
        ruleset->check(whole, index, problems);
    qp_problems_sort_by_line(problems);
    if (problems->errors > earlier_errors || qp_index_count(index, &qp_side_type) == 0)
        return NULL;

    g_autoptr(QpSetup) self = g_atomic_rc_box_new0(QpSetup);
    self->ruleset = ruleset;
    self->level = g_steal_pointer(&whole);
    self->grid = qp_level_grid(level);
    self->n_sides = qp_index_count(index, &qp_side_type);
    self->index = g_steal_pointer(&index);
    self->skills = qp_skillbook_new(level, self->index);
    compile_ground(self);
    ruleset->prepare(self);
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
    self->ruleset->release(self);
    qp_skillbook_free(self->skills);
    g_free(self->terrains);
    g_free(self->step_costs);
    qp_index_free(self->index);
    qp_level_free(self->level);
}

void qp_setup_unref(QpSetup *self)
{
    g_atomic_rc_box_release_full(self, clear_setup);
}
