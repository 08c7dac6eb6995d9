#include "play/captions.h"

#include "base/i18n.h"

char *qp_caption_capitalised(const char *text)
{
    GString *caption = g_string_new(g_utf8_next_char(text));
    g_string_prepend_unichar(caption, g_unichar_totitle(g_utf8_get_char(text)));
    return g_string_free(caption, FALSE);
}

char *qp_caption_for(const QpNamed *named)
{
    const char *label = qp_named_label(named);
    return label == named->id ? qp_caption_capitalised(label) : g_strdup(label);
}

char *qp_caption_for_passage(const QpTerrain *terrain)
{
    return terrain->passable ? g_strdup_printf(_("cost %d"), terrain->cost)
                             : g_strdup(_("impassable"));
}

char *qp_caption_for_cell(const QpLevel *level, QpCell cell)
{
    if (!qp_grid_contains(qp_level_grid(level), cell))
        return g_strdup("");

    const QpTerrain *terrain = qp_level_terrain_at(level, cell);
    if (terrain == NULL) {
        bool is_hole = qp_board_get(qp_level_board(level), cell) == QP_NO_GROUND;
        return g_strdup_printf("%d,%d · %s", cell.x, cell.y,
                               is_hole ? _("no cell") : _("unknown terrain"));
    }
    g_autofree char *name = qp_caption_for(&terrain->named);
    g_autofree char *passage = qp_caption_for_passage(terrain);
    return g_strdup_printf("%d,%d · %s · %s", cell.x, cell.y, name, passage);
}

char *qp_caption_for_stats(const QpCard *card)
{
    return g_strdup_printf(_("Attack %d · Range %d · Speed %d"), card->attack, card->range,
                           card->speed);
}

char *qp_caption_for_piece(const QpIndex *index, QpPiece piece)
{
    if (piece.kind == QP_PIECE_CRATE)
        return g_strdup(_("Crate"));
    return piece.card >= 0 ? qp_caption_for(qp_index_get(index, &qp_card_type, piece.card))
                           : g_strdup(_("Unknown card"));
}

char *qp_caption_for_piece_detail(const QpIndex *index, QpPiece piece)
{
    if (piece.kind == QP_PIECE_CRATE)
        return g_strdup(_("Blocks the way until it is pushed"));
    if (piece.card < 0)
        return g_strdup("");

    const QpCard *card = (const QpCard *)qp_index_get(index, &qp_card_type, piece.card);
    return g_strdup_printf(_("HP %d · Attack %d\nRange %d · Speed %d"), card->hp, card->attack,
                           card->range, card->speed);
}
