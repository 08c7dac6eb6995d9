#include "play/card-faces.h"

#include "base/i18n.h"
#include "model/cells.h"
#include "play/captions.h"
#include "play/skill-text.h"

#include <string.h>

static const struct {
    const char *stat, *name;
    QpEmblem icon;
    QpRgb colour;
    bool hides_zero;
} badges[] = {
    {"hp", N_("HP"), QP_EMBLEM_DROP, 0x2b7d3c},
    {"mp", N_("MP"), QP_EMBLEM_STAR, 0x6a43b8, true},
    {"attack", N_("Attack"), QP_EMBLEM_SWORD, 0xa8302a},
    {"range", N_("Range"), QP_EMBLEM_BOW, 0x7a5a22},
    {"speed", N_("Speed"), QP_EMBLEM_WING, 0x3a4558},
    {"combo", N_("Combo"), QP_EMBLEM_BOLT, 0xa87408, true},
};

G_STATIC_ASSERT(G_N_ELEMENTS(badges) == QP_MAX_BADGES);

static void add_badges(QpFace *face, const QpGameType *game_type, const QpCard *card)
{
    for (gsize i = 0; i < G_N_ELEMENTS(badges); i++) {
        const QpField *field = qp_record_type_find_field(&qp_card_type, badges[i].stat);
        int value = *(const int *)qp_record_value(&card->named.record, field);
        if ((value != 0 || !badges[i].hides_zero) && qp_game_has(game_type, field->needs))
            face->badges[face->n_badges++] =
                (QpBadge){badges[i].icon, badges[i].colour, value, _(badges[i].name)};
    }
}

/* The first line of a skill's description introduces the rest. */
static char *on_one_line(const char *description)
{
    GString *line = g_string_new(description);
    const char *first_break = strchr(description, '\n');

    if (first_break != NULL && !g_unichar_ispunct(g_utf8_get_char(g_utf8_prev_char(first_break))))
        g_string_replace(line, "\n", _(": "), 1);
    return g_strdelimit(g_string_free(line, FALSE), "\n", ' ');
}

/* Takes ownership of both strings. */
static void add_paragraph(QpFace *face, char *brief, char *full)
{
    g_ptr_array_add(face->brief_paragraphs, brief);
    g_ptr_array_add(face->full_paragraphs, full);
}

static char *join(const GPtrArray *paragraphs, const char *separator)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < paragraphs->len; i++)
        g_string_append(g_string_append(text, i > 0 ? separator : ""), paragraphs->pdata[i]);
    return g_string_free(text, FALSE);
}

static void add_skills(QpFace *face, const QpIndex *index, const QpRecord *card)
{
    if (qp_as_card(card)->min_range > 1) {
        char *text = g_strdup_printf(_("Minimum range %d"), qp_as_card(card)->min_range);
        add_paragraph(face, g_strdup(text), text);
    }
    for (guint i = 0; i < qp_record_n_children(card); i++) {
        const QpSkillRef *skill_ref = qp_as_skill_ref(card->children->pdata[i]);
        if (skill_ref == NULL)
            continue;
        const QpSkill *skill =
            qp_as_skill(qp_index_look_up(index, &qp_skill_type, skill_ref->skill));
        if (skill == NULL)
            continue;
        g_autofree char *name = qp_caption_for(&skill->named);
        g_autofree char *text = qp_skill_describe(skill, index);
        g_autofree char *line = on_one_line(text);
        add_paragraph(face, g_strdup(name), g_strdup_printf("%s — %s", name, line));
    }
    face->summary = join(face->brief_paragraphs, _(", "));
    face->details = join(face->full_paragraphs, "\n\n");
}

QpFace *qp_face_for_card(const QpGameType *game_type, const QpIndex *index, const QpCard *card,
                         QpRgb colour)
{
    QpFace *face = qp_face_new();

    face->look = qp_card_look(index, card, colour);
    face->name = qp_caption_for(&card->named);
    face->cost = qp_game_has(game_type, QP_FEATURE_ENERGY) ? card->cost : -1;
    if (card->casts != NULL) {
        face->details =
            qp_caption_for_card(index, qp_index_find(index, &qp_card_type, card->named.id));
        g_autofree char *line = on_one_line(face->details);
        face->summary = qp_caption_capitalised(line);
        add_paragraph(face, g_strdup(face->summary), g_strdup(face->summary));
    } else {
        add_badges(face, game_type, card);
        add_skills(face, index, &card->named.record);
    }
    return face;
}

QpFace *qp_face_for_shape(const QpShape *shape, QpGridKind kind)
{
    g_autoptr(GArray) offsets = qp_cells_expand_shape(shape->cells);
    if (offsets == NULL || offsets->len == 0)
        return NULL;

    QpFace *face = qp_face_new();
    face->name = qp_caption_for(&shape->named);
    face->look.colour = qp_shape_colour(shape);
    face->offsets = g_steal_pointer(&offsets);
    face->kind = kind;
    return face;
}
