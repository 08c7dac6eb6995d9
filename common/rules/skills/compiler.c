#include "rules/skills/compiler.h"

#include "base/destroy.h"

typedef struct {
    QpCompiledSkills *skills;
    const QpIndex *index;
    GHashTable *pieces; /* maps a unit's id to its piece number + 1 */
    QpCompiledSkill *entry;
    bool *is_granted; /* by skill */
} Compiler;

static void take_note_of(Compiler *compiler, const QpCompiledClause *compiled)
{
    QpClauseKind kind = qp_clause_kind(compiled->clause);

    compiler->skills->summons |= kind == QP_EFFECT_SUMMON;
    if (kind == QP_EFFECT_MODIFY && compiler->entry->record->on == QP_ON_ALWAYS)
        compiler->entry->modifies |= 1U << compiled->clause->stat;
    if (kind == QP_EFFECT_GRANT && !compiler->is_granted[compiled->ref]) {
        compiler->is_granted[compiled->ref] = true;
        compiler->skills->max_slots++;
    }
}

static GHashTable *number_units(const QpLevel *level)
{
    GHashTable *pieces = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++) {
        const QpUnit *unit = qp_as_unit(qp_level_get(level, QP_SECTION_PIECES, i));
        if (unit != NULL && unit->id != NULL)
            g_hash_table_insert(pieces, unit->id, GUINT_TO_POINTER(i + 1));
    }
    return pieces;
}

static QpCompiledClause compile_filter(const Compiler *compiler, QpUnitFilter filter)
{
    return (QpCompiledClause){
        .ref = -1,
        .unit = filter.unit != NULL
                    ? GPOINTER_TO_INT(g_hash_table_lookup(compiler->pieces, filter.unit)) - 1
                    : -1,
        .side = qp_index_find(compiler->index, &qp_side_type, filter.side),
        .zone = qp_index_find(compiler->index, &qp_zone_type, filter.zone),
        .post = -1};
}

/* Resolves a clause's references. One `ref` is enough, since no clause names two of its kinds. */
static QpCompiledClause compile_clause(const Compiler *compiler, const QpClause *clause)
{
    const QpIndex *index = compiler->index;
    const QpLevelEventEffect *event_effect = qp_as_level_event_effect(&clause->record);
    QpCompiledClause compiled =
        compile_filter(compiler, event_effect != NULL ? event_effect->filter : (QpUnitFilter){0});

    compiled.clause = clause;
    if (clause->skill != NULL)
        compiled.ref = qp_index_find(index, &qp_skill_type, clause->skill);
    else if (clause->card != NULL || event_effect == NULL)
        compiled.ref = qp_index_find(index, &qp_card_type, clause->card);
    else if (event_effect->terrain != NULL)
        compiled.ref = qp_index_find(index, &qp_terrain_type, event_effect->terrain);
    else if (event_effect->objective != NULL)
        compiled.ref = qp_index_find(index, &qp_objective_type, event_effect->objective);
    else
        compiled.ref = qp_index_find(index, &qp_side_type, event_effect->joins);
    if (event_effect != NULL)
        compiled.post = qp_index_find(index, &qp_zone_type, event_effect->post);
    return compiled;
}

static void compile_children(Compiler *compiler, const QpRecord *record, QpCompiledClause *compiled)
{
    compiled->n_children = (int)qp_record_n_children(record);
    compiled->children = g_new(QpCompiledClause, compiled->n_children);

    for (int i = 0; i < compiled->n_children; i++) {
        const QpClause *clause = record->children->pdata[i];
        compiled->children[i] = compile_clause(compiler, clause);
        take_note_of(compiler, &compiled->children[i]);
        compile_children(compiler, &clause->record, &compiled->children[i]);
    }
}

static void compile_skills(QpCompiledSkills *self, const QpLevel *level, const QpIndex *index)
{
    g_autofree bool *is_granted = g_new0(bool, self->n_skills);
    g_autoptr(GHashTable) pieces = number_units(level);

    for (int i = 0; i < self->n_skills + self->n_level_events; i++) {
        QpCompiledSkill *entry = &self->skills[i];
        Compiler compiler = {self, index, pieces, entry, is_granted};
        const QpRecord *record =
            i < self->n_skills ? qp_index_record(index, &qp_skill_type, i)
                               : qp_index_record(index, &qp_level_event_type, i - self->n_skills);
        entry->record = (const QpSkill *)record;
        entry->level_event = qp_as_level_event(record);
        entry->tags = qp_split_tags(entry->record->tags);
        entry->body = compile_filter(
            &compiler, entry->level_event != NULL ? entry->level_event->filter : (QpUnitFilter){0});
        compile_children(&compiler, record, &entry->body);

        self->modified_stats |= entry->modifies;
        if (entry->modifies != 0 && entry->record->area > 0) {
            self->aura_stats |= entry->modifies;
            self->widest_aura = MAX(self->widest_aura, entry->record->area);
        }
    }
}

QpSkillSlot qp_skill_slot_from_reference(const QpSkillRef *skill_ref, const QpIndex *index)
{
    int skill = qp_index_find(index, &qp_skill_type, skill_ref->skill);
    int reload = ((const QpSkill *)qp_index_record(index, &qp_skill_type, skill))->reload;
    return (QpSkillSlot){skill, skill_ref->loaded || skill_ref->turns > 0 ? 0 : reload,
                         skill_ref->turns};
}

QpCompiledSkills *qp_compiled_skills_new(const QpLevel *level, const QpIndex *index)
{
    QpCompiledSkills *self = g_new0(QpCompiledSkills, 1);
    self->n_skills = qp_index_count(index, &qp_skill_type);
    self->n_level_events = qp_index_count(index, &qp_level_event_type);
    self->skills = g_new0(QpCompiledSkill, self->n_skills + self->n_level_events);
    compile_skills(self, level, index);

    guint max_per_card = 0;
    self->card_tags = g_ptr_array_new_with_free_func(qp_destroy_strv);
    for (int i = 0; i < qp_index_count(index, &qp_card_type); i++) {
        const QpRecord *card = qp_index_record(index, &qp_card_type, i);
        g_ptr_array_add(self->card_tags, qp_split_tags(((const QpCard *)card)->tags));
        max_per_card = MAX(max_per_card, qp_record_count_children_of(card, &qp_knows_type));
    }
    guint max_per_unit = 0;
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++)
        max_per_unit =
            MAX(max_per_unit, qp_record_n_children(qp_level_get(level, QP_SECTION_PIECES, i)));
    self->max_slots = MIN(self->max_slots + (int)(max_per_card + max_per_unit), self->n_skills);

    self->terrain_slots = g_ptr_array_new_with_free_func(qp_destroy_array);
    for (int i = 0; i < qp_index_count(index, &qp_terrain_type); i++) {
        const QpRecord *terrain = qp_index_record(index, &qp_terrain_type, i);
        GArray *slots = g_array_new(FALSE, FALSE, sizeof(QpSkillSlot));
        for (guint j = 0; j < qp_record_n_children(terrain); j++) {
            QpSkillSlot slot = {
                qp_skill_slot_from_reference(terrain->children->pdata[j], index).skill};
            g_array_append_val(slots, slot);
        }
        g_ptr_array_add(self->terrain_slots, slots);
    }
    return self;
}

static void free_children(QpCompiledClause *compiled)
{
    for (int i = 0; i < compiled->n_children; i++)
        free_children(&compiled->children[i]);
    g_free(compiled->children);
}

void qp_compiled_skills_free(QpCompiledSkills *self)
{
    for (int i = 0; i < self->n_skills + self->n_level_events; i++) {
        free_children(&self->skills[i].body);
        g_strfreev(self->skills[i].tags);
    }
    g_free(self->skills);
    g_ptr_array_unref(self->card_tags);
    g_ptr_array_unref(self->terrain_slots);
    g_free(self);
}
