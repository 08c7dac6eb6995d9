#include "play/captions.h"

#include "base/file.h"
#include "base/i18n.h"
#include "play/skill-text.h"
#include "rules/state.h"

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

char *qp_caption_for_side(const QpSetup *setup, int side)
{
    return qp_caption_for(&qp_setup_side(setup, side)->named);
}

char *qp_caption_for_passage(const QpGameType *game_type, const QpTerrain *terrain)
{
    if (!terrain->passable)
        return g_strdup(_("impassable"));
    return qp_game_has(game_type, QP_FEATURE_TERRAIN_STATS)
               ? g_strdup_printf(_("cost %d"), terrain->cost)
               : g_strdup("");
}

static void append_skills(GString *text, const char *lead, const QpRecord *holder,
                          const QpIndex *index)
{
    const char *separator = lead;

    for (guint i = 0; i < qp_record_n_children(holder); i++) {
        const QpSkillRef *skill_ref = qp_as_skill_ref(holder->children->pdata[i]);
        if (skill_ref == NULL)
            continue;
        const char *id = skill_ref->skill;
        int position = qp_index_find(index, &qp_skill_type, id);
        g_autofree char *name = position >= 0
                                    ? qp_caption_for(qp_index_get(index, &qp_skill_type, position))
                                    : qp_caption_capitalised(id);
        g_string_append_printf(text, "%s%s", separator, name);
        separator = _(", ");
    }
}

char *qp_caption_for_terrain(const QpLevel *level, const QpIndex *index, QpCell cell)
{
    const QpTerrain *terrain = qp_level_terrain_at(level, cell);
    if (terrain == NULL)
        return NULL;

    g_autofree char *name = qp_caption_for(&terrain->named);
    g_autofree char *passage = qp_caption_for_passage(qp_game_type_of(level), terrain);
    GString *text = g_string_new(name);
    if (!qp_board_is_flat(qp_level_board(level)))
        g_string_append_printf(g_string_append(text, " · "), _("height %d"),
                               qp_board_height(qp_level_board(level), cell));
    if (*passage != '\0')
        g_string_append_printf(text, " · %s", passage);
    if (terrain->defence != 0)
        g_string_append_printf(g_string_append(text, " · "), _("defence %d"), terrain->defence);
    if (terrain->blocks_sight)
        g_string_append_printf(text, " · %s", _("blocks sight"));
    append_skills(text, " · ", &terrain->named.record, index);
    return g_string_free(text, FALSE);
}

char *qp_caption_for_cell(const QpLevel *level, const QpIndex *index, QpCell cell)
{
    if (!qp_grid_contains(qp_level_grid(level), cell))
        return g_strdup("");

    g_autofree char *terrain = qp_caption_for_terrain(level, index, cell);
    bool is_hole = qp_board_get(qp_level_board(level), cell) == QP_NO_TERRAIN;
    const char *missing = is_hole ? _("no cell") : _("unknown terrain");
    return g_strdup_printf("%d,%d · %s", cell.x, cell.y, terrain != NULL ? terrain : missing);
}

char *qp_caption_for_piece(const QpIndex *index, QpPiece piece)
{
    return piece.card >= 0 ? qp_caption_for(qp_index_get(index, &qp_card_type, piece.card))
                           : g_strdup(_(piece.type->name));
}

char *qp_caption_for_piece_in_match(const QpState *state, int piece)
{
    const QpPiece *named = &state->pieces[piece];
    g_autofree char *name = qp_caption_for_piece(state->setup->index, *named);

    for (int i = 0; named->card >= 0 && i < state->n_pieces; i++) {
        if (state->pieces[i].card == named->card && state->pieces[i].side != named->side) {
            g_autofree char *side = qp_caption_for_side(state->setup, named->side);
            return g_strdup_printf(_("%s's %s"), side, name);
        }
    }
    return g_steal_pointer(&name);
}

char *qp_caption_for_piece_detail(const QpIndex *index, QpPiece piece, const QpUnit *own)
{
    if (piece.card < 0)
        return g_strdup(piece.type->description != NULL ? _(piece.type->description) : "");

    const QpCard *card = (const QpCard *)qp_index_get(index, &qp_card_type, piece.card);
    QpCard stats = own != NULL ? qp_unit_card(own, card) : *card;
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("HP %d · Attack %d\nRange %d · Speed %d"), stats.hp, stats.attack,
                    stats.range, stats.speed);
    if (card->min_range > 1)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Minimum range %d"),
                               card->min_range);
    if (card->jump != 1)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Jump %d"), card->jump);
    append_skills(text, "\n", &card->named.record, index);
    if (own != NULL)
        append_skills(text, "\n", &own->placed.record, index);
    return g_string_free(text, FALSE);
}

char *qp_caption_for_card(const QpIndex *index, int card)
{
    int casts = qp_index_find(index, &qp_skill_type,
                              ((const QpCard *)qp_index_get(index, &qp_card_type, card))->casts);
    if (casts < 0)
        return qp_caption_for_piece_detail(
            index, (QpPiece){qp_piece_type_of(&qp_unit_type), .card = card}, NULL);

    /* A card is cast anywhere and for energy, whatever its skill says of range and costs. */
    QpSkill skill = *(const QpSkill *)qp_index_get(index, &qp_skill_type, casts);
    skill.mp = skill.reload = skill.times = skill.range = skill.min_range = skill.ignores_sight =
        skill.quick = 0;
    skill.aim = QP_AIM_UNIT;
    return qp_skill_describe(&skill, index);
}

char *qp_caption_for_collection(const QpCollection *collection, const char *path)
{
    if (qp_collection_metadata(collection)->title != NULL)
        return g_strdup(
            qp_record_localised_text(&qp_collection_metadata(collection)->record, "title"));
    return qp_collection_kind(collection) == QP_COLLECTION_SINGLE
               ? qp_collection_title_of(collection, 0)
               : qp_file_stem(path);
}
