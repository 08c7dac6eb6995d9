/* Compiles sides, zones and objectives, and lays out a state's data. */
#include "rules/tactics/private.h"

#include "model/cells.h"

/* Summons and endless decks could fill any board, but a state has a fixed size. */
enum {
    ROOM_FOR_ENDLESS_UNITS = 100,
};

static GArray *zone_cells(const QpSetup *setup, const char *id)
{
    const QpZone *zone = qp_as_zone(qp_index_look_up(setup->index, &qp_zone_type, id));
    return zone != NULL ? qp_cells_expand(zone->cells, setup->grid) : NULL;
}

static QpAim compile_aim(const QpSetup *setup, const QpObjective *objective, int side)
{
    const QpUnit *unit = qp_as_unit(qp_index_look_up(setup->index, &qp_unit_type, objective->unit));
    return (QpAim){
        (QpObjectiveKind)objective->type,
        side,
        unit != NULL ? qp_level_piece_at(setup->level, unit->placed.at) : -1,
        objective->type == QP_OBJECTIVE_CRATES ? qp_level_goals(setup->level)
                                               : zone_cells(setup, objective->zone),
        objective,
    };
}

static void clear_aim(gpointer aim)
{
    g_clear_pointer(&((QpAim *)aim)->cells, g_array_unref);
}

static GArray *compile_aims(const QpSetup *setup)
{
    GArray *aims = g_array_new(FALSE, FALSE, sizeof(QpAim));
    g_array_set_clear_func(aims, clear_aim);

    for (int side = 0; side < setup->n_sides; side++) {
        guint before = aims->len;
        for (guint i = 0; i < qp_level_count(setup->level, QP_SECTION_AIMS); i++) {
            const QpObjective *objective =
                qp_as_objective(qp_level_get(setup->level, QP_SECTION_AIMS, i));
            if (objective != NULL &&
                MAX(qp_index_find(setup->index, &qp_side_type, objective->side), 0) == side)
                g_array_append_vals(aims, (QpAim[]){compile_aim(setup, objective, side)}, 1);
        }
        if (aims->len == before)
            g_array_append_vals(aims, &(QpAim){QP_OBJECTIVE_ROUT, side, -1}, 1);
    }
    return aims;
}

static bool ground_has_skills(const QpSetup *setup)
{
    for (guint i = 0; i < setup->skills->terrain_slots->len; i++) {
        bool has_skills = ((const GArray *)setup->skills->terrain_slots->pdata[i])->len > 0;
        for (gsize cell = 0; has_skills && cell < qp_box_area(qp_grid_box(setup->grid)); cell++) {
            if (setup->terrains[cell] == i && setup->step_costs[cell] > 0)
                return true;
        }
    }
    return false;
}

void qp_tactics_prepare(QpSetup *setup)
{
    QpBattle *battle = g_new0(QpBattle, 1);
    guint n_pieces = qp_level_count(setup->level, QP_SECTION_PIECES);
    g_autofree int *n_units = g_new0(int, setup->n_sides + 1);
    bool endless = setup->skills->summons;

    battle->options = qp_level_heading(setup->level);
    battle->aims = compile_aims(setup);
    battle->ground_has_skills = ground_has_skills(setup);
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
        camp->deploy = zone_cells(setup, camp->record->deploy);
        endless |= camp->deck.order == QP_ORDER_RANDOM;
        setup->piece_capacity += camp->deck.order == QP_ORDER_RANDOM ? 0 : camp->deck.size;
    }
    setup->piece_capacity += endless ? ROOM_FOR_ENDLESS_UNITS : 0;

    battle->fighters_offset = (gsize)setup->piece_capacity * qp_body_size(setup);
    battle->energy_offset =
        battle->fighters_offset + (gsize)setup->piece_capacity * sizeof(QpFighter);
    setup->data_size = battle->energy_offset + sizeof(int);
    for (int side = 0; side < setup->n_sides; side++) {
        battle->camps[side].holding_offset = setup->data_size;
        setup->data_size += qp_holding_size(&battle->camps[side].deck);
    }
    setup->game = battle;
}

void qp_tactics_release(QpSetup *setup)
{
    QpBattle *battle = setup->game;
    for (int side = 0; side < setup->n_sides; side++) {
        g_free(battle->camps[side].deck.cards);
        g_clear_pointer(&battle->camps[side].deploy, g_array_unref);
    }
    g_free(battle->camps);
    g_array_unref(battle->aims);
    g_free(battle);
}
