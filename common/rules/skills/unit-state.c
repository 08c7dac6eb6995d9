#include "rules/skills/unit-state.h"

#include "base/limits.h"
#include "rules/terrain.h"

#include <string.h>

static void add_knacks(QpState *state, int piece, const QpRecord *holder)
{
    for (guint i = 0; i < qp_record_n_children(holder); i++)
        qp_body_add(state, piece,
                    qp_slot_from_knack(holder->children->pdata[i], state->setup->index));
}

void qp_body_init(QpState *state, int piece, const QpUnit *own)
{
    const QpCard *card = qp_setup_card(state->setup, state->pieces[piece].card);
    QpCard stats = own != NULL ? qp_unit_card(own, card) : *card;
    QpBody *body = qp_body(state, piece);

    memset(body, 0, qp_body_size(state->setup));
    body->stats[QP_STAT_HP] = body->stats[QP_STAT_MAX_HP] = stats.hp;
    body->stats[QP_STAT_MP] = body->stats[QP_STAT_MAX_MP] = stats.mp;
    body->stats[QP_STAT_ATTACK] = stats.attack;
    body->stats[QP_STAT_SPEED] = stats.speed;
    body->stats[QP_STAT_RANGE] = stats.range;
    body->stats[QP_STAT_COMBO] = stats.combo;
    body->stats[QP_STAT_STRIKES] = 1;
    add_knacks(state, piece, &card->named.record);
    if (own != NULL)
        add_knacks(state, piece, &own->placed.record);
}

QpSlot *qp_body_find(const QpState *state, int piece, int skill)
{
    QpBody *body = qp_body(state, piece);
    for (int i = 0; i < body->n_slots; i++) {
        if (body->slots[i].skill == skill)
            return &body->slots[i];
    }
    return NULL;
}

int qp_body_count_statuses(const QpState *state, int piece)
{
    const QpBody *body = qp_body(state, piece);
    int count = 0;

    for (int i = 0; i < body->n_slots; i++)
        count += body->slots[i].turns > 0;
    return count;
}

void qp_body_add(QpState *state, int piece, QpSlot slot)
{
    QpBody *body = qp_body(state, piece);
    QpSlot *present = qp_body_find(state, piece, slot.skill);

    if (present == NULL) {
        g_assert(body->n_slots < state->setup->skills->most_slots);
        body->slots[body->n_slots++] = slot;
    } else if (present->turns > 0) {
        present->turns = MIN(present->turns + slot.turns, QP_MAX_STAT);
    }
}

void qp_body_remove(QpState *state, int piece, int skill)
{
    QpBody *body = qp_body(state, piece);
    QpSlot *slot = qp_body_find(state, piece, skill);
    if (slot == NULL)
        return;

    QpSlot *last = &body->slots[--body->n_slots];
    memmove(slot, slot + 1, (gsize)(last - slot) * sizeof *slot);
    *last = (QpSlot){0};
}

const GArray *qp_body_ground_slots(const QpState *state, QpCell at)
{
    return state->setup->skills->terrain_slots->pdata[qp_ground_terrain(state, at)];
}

bool qp_body_has_tag(const QpState *state, int piece, const char *tag)
{
    const QpBody *body = qp_body(state, piece);
    for (int i = 0; i < body->n_slots; i++) {
        if (g_strv_contains((const char *const *)qp_skill_entry(state, body->slots[i].skill)->tags,
                            tag))
            return true;
    }
    return state->pieces[piece].card >= 0 &&
           g_strv_contains(state->setup->skills->card_tags->pdata[state->pieces[piece].card], tag);
}
