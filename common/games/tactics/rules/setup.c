/* Compiles sides, and lays out a state's data. */
#include "games/tactics/rules/private.h"

#include "base/limits.h"
#include "games/tactics/rules/stalling.h"

/* Summons and endless decks could fill any board, but a state has a fixed size. */
enum {
    ROOM_FOR_ENDLESS_UNITS = 100,
};

static int room_for_reinforcements(const QpSetup *setup, bool *is_endless)
{
    gint64 room = 0;

    for (int cue = 0; cue < setup->skills->n_cues; cue++) {
        const QpSkillEntry *entry = qp_cue_entry(setup, cue);
        for (int i = 0; i < entry->body.n_children; i++) {
            const QpDeed *spawn = qp_as_spawn(&entry->body.children[i].clause->record);
            room += spawn != NULL ? (gint64)spawn->count * MAX(entry->record->times, 1) : 0;
            *is_endless |= spawn != NULL && entry->record->times == 0;
        }
    }
    return (int)MIN(room, MIN(qp_grid_area(setup->grid), QP_MAX_PIECES));
}

void qp_tactics_prepare(QpSetup *setup)
{
    QpBattle *battle = g_new0(QpBattle, 1);
    guint n_pieces = qp_level_count(setup->level, QP_SECTION_PIECES);
    g_autofree int *n_units = g_new0(int, setup->n_sides + 1);
    bool endless = setup->skills->summons;

    battle->options = qp_level_heading(setup->level);
    battle->aims = qp_tactics_compile_aims(setup);
    battle->traits = qp_traits_of(setup);
    for (int cue = 0; cue < setup->skills->n_cues; cue++)
        battle->watches_zones |= qp_cue_entry(setup, cue)->cue->moment == QP_AT_ZONE;
    battle->camps = g_new0(QpCamp, setup->n_sides);
    for (guint i = 0; i < n_pieces; i++)
        n_units[1 +
                qp_piece_from_record(qp_level_get(setup->level, QP_SECTION_PIECES, i), setup->index)
                    .side]++;

    setup->piece_capacity = (int)n_pieces;
    for (int side = 0; side < setup->n_sides; side++) {
        QpCamp *camp = &battle->camps[side];
        camp->record = qp_setup_side(setup, side);
        camp->deck = qp_deck_plan(setup, side, n_units[1 + side]);
        camp->deploy = qp_setup_zone_named(setup, camp->record->deploy);
        endless |= camp->deck.order == QP_ORDER_RANDOM;
        setup->piece_capacity += camp->deck.order == QP_ORDER_RANDOM ? 0 : camp->deck.size;
    }
    setup->piece_capacity += room_for_reinforcements(setup, &endless);
    setup->piece_capacity += endless ? ROOM_FOR_ENDLESS_UNITS : 0;

    battle->fighters_offset = (gsize)setup->piece_capacity * qp_body_size(setup);
    battle->energy_offset =
        battle->fighters_offset + (gsize)setup->piece_capacity * sizeof(QpFighter);
    setup->data_size = battle->energy_offset + sizeof(int);
    for (int side = 0; side < setup->n_sides; side++) {
        battle->camps[side].holding_offset = setup->data_size;
        setup->data_size += qp_holding_size(&battle->camps[side].deck);
    }
    battle->stalls_offset = qp_setup_reserve(setup, (gsize)setup->n_sides * sizeof(QpStall));
    battle->aims_offset = qp_setup_reserve(setup, battle->aims->len * sizeof(QpAimProgress));
    setup->game = battle;
}

void qp_tactics_release(QpSetup *setup)
{
    QpBattle *battle = setup->game;
    for (int side = 0; side < setup->n_sides; side++) {
        g_free(battle->camps[side].deck.cards);
    }
    qp_traits_clear(&battle->traits);
    g_free(battle->camps);
    g_array_unref(battle->aims);
    g_free(battle);
}
