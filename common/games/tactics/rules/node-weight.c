#include "games/tactics/rules/node-weight.h"

enum {
    BASE_WEIGHT = 60,
    PER_PIECE = 100,
    PER_SKILL_OF_A_PIECE = 16,
    PER_LOOKUP_ENTRY = 8, /* for the table of pieces by cell, which grows by powers of two */
    PER_SIDE = 12,
    PER_DECK_CARD = 8,
    PER_HAND_CARD = 4,
    PER_OBJECTIVE = 3,
    PER_MUTABLE_CELL = 2,
    PER_LEVEL_EVENT = 16,
};

static gint64 round_up(gint64 number, gint64 multiple)
{
    return (number + multiple - 1) / multiple * multiple;
}

/* Adds a group of `count` things. Each group starts from a multiple of 4, unless it is empty. */
static gint64 add_group(gint64 weight, gint64 count, gint64 weight_of_each)
{
    return count > 0 ? round_up(weight, 4) + count * weight_of_each : weight;
}

gint64 qp_tactics_node_weight(const QpSetup *setup)
{
    const QpTacticsSetup *tactics = setup->game;
    gint64 n_pieces = setup->piece_capacity;
    gint64 per_piece = PER_PIECE + (gint64)PER_SKILL_OF_A_PIECE * setup->skills->max_slots;
    gint64 weight = BASE_WEIGHT + round_up(n_pieces * per_piece, 8) +
                    ((gint64)PER_LOOKUP_ENTRY << g_bit_storage((gulong)n_pieces));

    for (int side = 0; side < setup->n_sides; side++) {
        const QpDeckSetup *deck = &tactics->sides[side].deck;
        weight += PER_SIDE + (gint64)PER_DECK_CARD * deck->size +
                  (gint64)PER_HAND_CARD * deck->hand_capacity;
    }
    weight = add_group(weight, tactics->objectives->len, PER_OBJECTIVE);
    weight = add_group(weight, setup->mutable_cells->len, PER_MUTABLE_CELL);
    return add_group(weight, setup->skills->n_level_events, PER_LEVEL_EVENT);
}
