#include "rules/skills/unit-state.h"

#include "base/limits.h"
#include "rules/terrain.h"

#include <string.h>

static void add_skill_refs(QpState *state, int piece, const QpRecord *holder)
{
    for (guint i = 0; i < qp_record_n_children(holder); i++) {
        if (qp_as_skill_ref(holder->children->pdata[i]) != NULL)
            qp_unit_add_skill(
                state, piece,
                qp_skill_slot_from_reference(holder->children->pdata[i], state->setup->index));
    }
}

void qp_unit_state_init(QpState *state, int piece, const QpUnit *own)
{
    const QpCard *card = qp_setup_card(state->setup, state->pieces[piece].card);
    QpCard stats = own != NULL ? qp_unit_card(own, card) : *card;
    QpUnitState *unit_state = qp_unit_state(state, piece);

    memset(unit_state, 0, qp_unit_state_size(state->setup));
    unit_state->stats[QP_STAT_HP] = unit_state->stats[QP_STAT_MAX_HP] = stats.hp;
    unit_state->stats[QP_STAT_MP] = unit_state->stats[QP_STAT_MAX_MP] = stats.mp;
    unit_state->stats[QP_STAT_ATTACK] = stats.attack;
    unit_state->stats[QP_STAT_SPEED] = stats.speed;
    unit_state->stats[QP_STAT_RANGE] = stats.range;
    unit_state->stats[QP_STAT_COMBO] = stats.combo;
    unit_state->stats[QP_STAT_STRIKES] = 1;
    add_skill_refs(state, piece, &card->named.record);
    if (own != NULL)
        add_skill_refs(state, piece, &own->placed.record);
}

QpSkillSlot *qp_unit_find_skill(const QpState *state, int piece, int skill)
{
    QpUnitState *unit_state = qp_unit_state(state, piece);
    for (int i = 0; i < unit_state->n_slots; i++) {
        if (unit_state->slots[i].skill == skill)
            return &unit_state->slots[i];
    }
    return NULL;
}

int qp_unit_count_statuses(const QpState *state, int piece)
{
    const QpUnitState *unit_state = qp_unit_state(state, piece);
    int count = 0;

    for (int i = 0; i < unit_state->n_slots; i++)
        count += unit_state->slots[i].turns > 0;
    return count;
}

void qp_unit_add_skill(QpState *state, int piece, QpSkillSlot slot)
{
    QpUnitState *unit_state = qp_unit_state(state, piece);
    QpSkillSlot *present = qp_unit_find_skill(state, piece, slot.skill);

    if (present == NULL) {
        g_assert(unit_state->n_slots < state->setup->skills->max_slots);
        unit_state->slots[unit_state->n_slots++] = slot;
    } else if (present->turns > 0) {
        present->turns = MIN(present->turns + slot.turns, QP_MAX_STAT);
    }
}

void qp_unit_remove_skill(QpState *state, int piece, int skill)
{
    QpUnitState *unit_state = qp_unit_state(state, piece);
    QpSkillSlot *slot = qp_unit_find_skill(state, piece, skill);
    if (slot == NULL)
        return;

    QpSkillSlot *last = &unit_state->slots[--unit_state->n_slots];
    memmove(slot, slot + 1, (gsize)(last - slot) * sizeof *slot);
    *last = (QpSkillSlot){0};
}

const GArray *qp_terrain_skill_slots(const QpState *state, QpCell at)
{
    return state->setup->skills->terrain_slots->pdata[qp_state_terrain(state, at)];
}

bool qp_unit_has_tag(const QpState *state, int piece, const char *tag)
{
    const QpUnitState *unit_state = qp_unit_state(state, piece);
    for (int i = 0; i < unit_state->n_slots; i++) {
        if (g_strv_contains(
                (const char *const *)qp_compiled_skill(state, unit_state->slots[i].skill)->tags,
                tag))
            return true;
    }
    return state->pieces[piece].card >= 0 &&
           g_strv_contains(state->setup->skills->card_tags->pdata[state->pieces[piece].card], tag);
}
