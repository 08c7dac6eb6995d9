#include "rules/skills/compiler.h"

typedef struct {
    QpSkillbook *book;
    const QpIndex *index;
    GHashTable *pieces; /* the id of a unit → its piece + 1 */
    QpSkillEntry *entry;
    bool *is_granted; /* by skill */
} Compiler;

static void take_note_of(Compiler *compiler, const QpRule *rule)
{
    QpClauseKind kind = qp_clause_kind(rule->clause);

    compiler->book->summons |= kind == QP_EFFECT_SUMMON;
    if (kind == QP_EFFECT_MODIFY && compiler->entry->record->on == QP_ON_ALWAYS)
        compiler->entry->modifies |= 1U << rule->clause->stat;
    if (kind == QP_EFFECT_GRANT && !compiler->is_granted[rule->ref]) {
        compiler->is_granted[rule->ref] = true;
        compiler->book->most_slots++;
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

static QpRule rule_for(const Compiler *compiler, QpWhom whom)
{
    return (QpRule){.ref = -1,
                    .unit =
                        whom.unit != NULL
                            ? GPOINTER_TO_INT(g_hash_table_lookup(compiler->pieces, whom.unit)) - 1
                            : -1,
                    .side = qp_index_find(compiler->index, &qp_side_type, whom.side),
                    .zone = qp_index_find(compiler->index, &qp_zone_type, whom.zone),
                    .post = -1};
}

/* No kind of clause has more than one of the things that `ref` may be. */
static QpRule compile_clause(const Compiler *compiler, const QpClause *clause)
{
    const QpIndex *index = compiler->index;
    const QpDeed *deed = qp_as_deed(&clause->record);
    QpRule rule = rule_for(compiler, deed != NULL ? deed->whom : (QpWhom){0});

    rule.clause = clause;
    if (clause->skill != NULL)
        rule.ref = qp_index_find(index, &qp_skill_type, clause->skill);
    else if (clause->card != NULL || deed == NULL)
        rule.ref = qp_index_find(index, &qp_card_type, clause->card);
    else if (deed->terrain != NULL)
        rule.ref = qp_index_find(index, &qp_terrain_type, deed->terrain);
    else if (deed->objective != NULL)
        rule.ref = qp_index_find(index, &qp_objective_type, deed->objective);
    else
        rule.ref = qp_index_find(index, &qp_side_type, deed->joins);
    if (deed != NULL)
        rule.post = qp_index_find(index, &qp_zone_type, deed->post);
    return rule;
}

static void compile_children(Compiler *compiler, const QpRecord *record, QpRule *rule)
{
    rule->n_children = (int)qp_record_n_children(record);
    rule->children = g_new(QpRule, rule->n_children);

    for (int i = 0; i < rule->n_children; i++) {
        const QpClause *clause = record->children->pdata[i];
        rule->children[i] = compile_clause(compiler, clause);
        take_note_of(compiler, &rule->children[i]);
        compile_children(compiler, &clause->record, &rule->children[i]);
    }
}

static void compile_skills(QpSkillbook *self, const QpLevel *level, const QpIndex *index)
{
    g_autofree bool *is_granted = g_new0(bool, self->n_skills);
    g_autoptr(GHashTable) pieces = number_units(level);

    for (int i = 0; i < self->n_skills + self->n_cues; i++) {
        QpSkillEntry *entry = &self->skills[i];
        Compiler compiler = {self, index, pieces, entry, is_granted};
        const QpRecord *record = i < self->n_skills
                                     ? qp_index_record(index, &qp_skill_type, i)
                                     : qp_index_record(index, &qp_cue_type, i - self->n_skills);
        entry->record = (const QpSkill *)record;
        entry->cue = qp_as_cue(record);
        entry->tags = qp_split_tags(entry->record->tags);
        entry->body = rule_for(&compiler, entry->cue != NULL ? entry->cue->whom : (QpWhom){0});
        compile_children(&compiler, record, &entry->body);

        self->modified_stats |= entry->modifies;
        if (entry->modifies != 0 && entry->record->area > 0) {
            self->aura_stats |= entry->modifies;
            self->widest_aura = MAX(self->widest_aura, entry->record->area);
        }
    }
}

QpSlot qp_slot_from_knack(const QpKnack *knack, const QpIndex *index)
{
    int skill = qp_index_find(index, &qp_skill_type, knack->skill);
    int reload = ((const QpSkill *)qp_index_record(index, &qp_skill_type, skill))->reload;
    return (QpSlot){skill, knack->loaded || knack->turns > 0 ? 0 : reload, knack->turns};
}

QpSkillbook *qp_skillbook_new(const QpLevel *level, const QpIndex *index)
{
    QpSkillbook *self = g_new0(QpSkillbook, 1);
    self->n_skills = qp_index_count(index, &qp_skill_type);
    self->n_cues = qp_index_count(index, &qp_cue_type);
    self->skills = g_new0(QpSkillEntry, self->n_skills + self->n_cues);
    compile_skills(self, level, index);

    guint most_of_card = 0;
    self->card_tags = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (int i = 0; i < qp_index_count(index, &qp_card_type); i++) {
        const QpRecord *card = qp_index_record(index, &qp_card_type, i);
        g_ptr_array_add(self->card_tags, qp_split_tags(((const QpCard *)card)->tags));
        most_of_card = MAX(most_of_card, qp_record_n_children(card));
    }
    guint most_of_unit = 0;
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++)
        most_of_unit =
            MAX(most_of_unit, qp_record_n_children(qp_level_get(level, QP_SECTION_PIECES, i)));
    self->most_slots = MIN(self->most_slots + (int)(most_of_card + most_of_unit), self->n_skills);

    self->terrain_slots = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < qp_index_count(index, &qp_terrain_type); i++) {
        const QpRecord *terrain = qp_index_record(index, &qp_terrain_type, i);
        GArray *slots = g_array_new(FALSE, FALSE, sizeof(QpSlot));
        for (guint j = 0; j < qp_record_n_children(terrain); j++) {
            QpSlot slot = {qp_slot_from_knack(terrain->children->pdata[j], index).skill};
            g_array_append_val(slots, slot);
        }
        g_ptr_array_add(self->terrain_slots, slots);
    }
    return self;
}

static void free_children(QpRule *rule)
{
    for (int i = 0; i < rule->n_children; i++)
        free_children(&rule->children[i]);
    g_free(rule->children);
}

void qp_skillbook_free(QpSkillbook *self)
{
    for (int i = 0; i < self->n_skills + self->n_cues; i++) {
        free_children(&self->skills[i].body);
        g_strfreev(self->skills[i].tags);
    }
    g_free(self->skills);
    g_ptr_array_unref(self->card_tags);
    g_ptr_array_unref(self->terrain_slots);
    g_free(self);
}
