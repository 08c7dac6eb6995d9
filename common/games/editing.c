#include "games/editing.h"

#include "model/edits.h"

static const QpGameType *game_type_or_first(const QpLevel *level)
{
    const QpGameType *type = qp_game_type_of(level);
    return type != NULL ? type : qp_game_types[0];
}

const QpGameEditing *qp_game_editing_of(const QpLevel *level)
{
    return game_type_or_first(level)->editing;
}

const QpTemplate *qp_template_at(guint position)
{
    for (const QpGameType *const *type = qp_game_types; *type != NULL; type++) {
        for (const QpTemplate *entry = (*type)->editing->templates; entry->name != NULL; entry++) {
            if (position-- == 0)
                return entry;
        }
    }
    return NULL;
}

static void list_one_for_each_card(const QpLevel *level, const QpRecordType *type, const char *side,
                                   GPtrArray *records)
{
    g_autoptr(QpIndex) index = qp_index_new(level);

    for (int i = 0; i < qp_index_count(index, &qp_card_type); i++) {
        const QpCard *card = qp_as_card(qp_index_record(index, &qp_card_type, i));
        if (card->casts == NULL)
            g_ptr_array_add(records, qp_placed_new(type, side, card->named.id));
    }
}

void qp_list_placeable(const QpLevel *level, const char *side, GPtrArray *records)
{
    for (const QpPieceType *const *piece = game_type_or_first(level)->pieces; *piece != NULL;
         piece++) {
        const QpRecordType *type = (*piece)->record;
        if (side == NULL && qp_record_type_find_reference(type, &qp_side_type) != NULL)
            continue;
        if (qp_record_type_find_reference(type, &qp_card_type) != NULL)
            list_one_for_each_card(level, type, side, records);
        else
            g_ptr_array_add(records, qp_placed_new(type, side, NULL));
    }
}

QpCell qp_level_middle(const QpLevel *level)
{
    return (QpCell){(qp_level_grid(level).width - 1) / 2, (qp_level_grid(level).height - 1) / 2};
}

void qp_template_place(QpLevel *level, const QpRecordType *type, const char *side, const char *card,
                       QpCell cell)
{
    g_autoptr(QpRecord) piece = qp_placed_new(type, side, card);
    qp_edit_place(level, piece, cell, NULL);
}

void qp_template_cut_hexagon(QpLevel *level)
{
    QpGrid grid = qp_level_grid(level);
    bool is_hexagon = grid.kind == QP_GRID_HEX && grid.width == grid.height && grid.width % 2 == 1;

    for (int i = 0; is_hexagon && i < qp_grid_area(grid); i++) {
        if (qp_grid_distance(grid.kind, qp_level_middle(level), qp_grid_cell(grid, i)) >
            grid.width / 2)
            qp_level_set_symbol(level, qp_grid_cell(grid, i), QP_NO_TERRAIN);
    }
}
