/* Compiles the Tactics part of a setup, and lays out a state's data. */
#include "games/tactics/rules/private.h"

#include "base/limits.h"
#include "games/tactics/rules/node-weight.h"
#include "games/tactics/rules/stalling.h"

/* Summons and endless decks can add units without end, but a state has a fixed size. */
enum {
    ROOM_FOR_ENDLESS_UNITS = 100,
};

static int room_for_reinforcements(const QpSetup *setup, bool *is_endless)
{
    gint64 room = 0;

    for (int level_event = 0; level_event < setup->skills->n_level_events; level_event++) {
        const QpCompiledSkill *entry = qp_compiled_level_event(setup, level_event);
        for (int i = 0; i < entry->body.n_children; i++) {
            const QpLevelEventEffect *spawn = qp_as_spawn(&entry->body.children[i].clause->record);
            room += spawn != NULL ? (gint64)spawn->count * MAX(entry->record->times, 1) : 0;
            *is_endless |= spawn != NULL && entry->record->times == 0;
        }
    }
    return (int)MIN(room, MIN(qp_grid_area(setup->grid), QP_MAX_PIECES));
}

void qp_tactics_prepare(QpSetup *setup)
{
    QpTacticsSetup *tactics = g_new0(QpTacticsSetup, 1);
    guint n_pieces = qp_level_count(setup->level, QP_SECTION_PIECES);
    g_autofree int *n_units = g_new0(int, setup->n_sides + 1);
    bool endless = setup->skills->summons;

    tactics->options = qp_level_attributes(setup->level);
    tactics->objectives = qp_tactics_compile_objectives(setup);
    tactics->traits = qp_skill_traits_of(setup);
    for (int level_event = 0; level_event < setup->skills->n_level_events; level_event++)
        tactics->watches_zones |=
            qp_compiled_level_event(setup, level_event)->level_event->trigger == QP_WHEN_ZONE;
    tactics->sides = g_new0(QpTacticsSide, setup->n_sides);
    for (guint i = 0; i < n_pieces; i++)
        n_units[1 +
                qp_piece_from_record(qp_level_get(setup->level, QP_SECTION_PIECES, i), setup->index)
                    .side]++;

    setup->piece_capacity = (int)n_pieces;
    for (int side = 0; side < setup->n_sides; side++) {
        QpTacticsSide *tactics_side = &tactics->sides[side];
        tactics_side->record = qp_setup_side(setup, side);
        tactics_side->deck = qp_deck_compile(setup, side, n_units[1 + side]);
        tactics_side->deploy = qp_setup_zone_named(setup, tactics_side->record->deploy);
        endless |= tactics_side->deck.order == QP_ORDER_RANDOM;
        setup->piece_capacity +=
            tactics_side->deck.order == QP_ORDER_RANDOM ? 0 : tactics_side->deck.size;
    }
    setup->piece_capacity += room_for_reinforcements(setup, &endless);
    setup->piece_capacity += endless ? ROOM_FOR_ENDLESS_UNITS : 0;

    tactics->units_offset = (gsize)setup->piece_capacity * qp_unit_state_size(setup);
    tactics->energy_offset =
        tactics->units_offset + (gsize)setup->piece_capacity * sizeof(QpTacticsUnit);
    setup->data_size = tactics->energy_offset + sizeof(int);
    for (int side = 0; side < setup->n_sides; side++) {
        tactics->sides[side].deck_state_offset = setup->data_size;
        setup->data_size += qp_deck_state_size(&tactics->sides[side].deck);
    }
    tactics->stalls_offset = qp_setup_reserve(setup, (gsize)setup->n_sides * sizeof(QpStall));
    tactics->objectives_offset =
        qp_setup_reserve(setup, tactics->objectives->len * sizeof(QpObjectiveProgress));
    setup->game = tactics;
    setup->node_weight = qp_tactics_node_weight(setup);
}

void qp_tactics_release(QpSetup *setup)
{
    QpTacticsSetup *tactics = setup->game;
    for (int side = 0; side < setup->n_sides; side++) {
        g_free(tactics->sides[side].deck.cards);
    }
    qp_skill_traits_clear(&tactics->traits);
    g_free(tactics->sides);
    g_array_unref(tactics->objectives);
    g_free(tactics);
}
