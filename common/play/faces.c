#include "play/faces.h"

#include "play/captions.h"
#include "play/skill-text.h"

static const struct {
    const char *stat;
    QpEmblem icon;
    QpRgb colour;
    bool hides_zero;
} badges[QP_MOST_BADGES] = {
    {"hp", QP_EMBLEM_DROP, 0x2b7d3c},      {"mp", QP_EMBLEM_STAR, 0x6a43b8, true},
    {"attack", QP_EMBLEM_SWORD, 0xa8302a}, {"range", QP_EMBLEM_BOW, 0x7a5a22},
    {"speed", QP_EMBLEM_WING, 0x3a4558},
};

static void add_badges(QpFace *face, const QpCard *card)
{
    for (gsize i = 0; i < G_N_ELEMENTS(badges); i++) {
        const QpField *field = qp_record_type_find_field(&qp_card_type, badges[i].stat);
        int value = *(const int *)qp_record_value(&card->named.record, field);
        if (value != 0 || !badges[i].hides_zero)
            face->badges[face->n_badges++] = (QpBadge){badges[i].icon, badges[i].colour, value};
    }
}

static void add_skills(QpFace *face, const QpIndex *index, const QpRecord *card)
{
    GString *summary = g_string_new(NULL);
    GString *details = g_string_new(NULL);

    for (guint i = 0; i < qp_record_n_children(card); i++) {
        const QpKnack *knack = card->children->pdata[i];
        const QpSkill *skill = qp_as_skill(qp_index_look_up(index, &qp_skill_type, knack->skill));
        if (skill == NULL)
            continue;
        g_autofree char *name = qp_caption_for(&skill->named);
        g_autofree char *text = qp_skill_describe(skill, index);
        g_autoptr(GString) line = g_string_new(text);
        g_string_replace(line, "\n", ": ", 1);
        g_string_append_printf(summary, "%s%s", summary->len > 0 ? ", " : "", name);
        g_string_append_printf(details, "%s%s — %s", details->len > 0 ? "\n" : "", name,
                               g_strdelimit(line->str, "\n", ' '));
    }
    face->summary = g_string_free(summary, FALSE);
    face->details = g_string_free(details, FALSE);
}

QpFace *qp_face_for_card(const QpIndex *index, const QpCard *card, QpRgb colour)
{
    QpFace *face = qp_face_new();

    face->look = qp_card_look(card, colour);
    face->name = qp_caption_for(&card->named);
    face->cost = card->cost;
    if (card->casts != NULL) {
        face->details =
            qp_caption_for_card(index, qp_index_find(index, &qp_card_type, card->named.id));
        face->summary = g_strdelimit(g_strdup(face->details), "\n", ' ');
    } else {
        add_badges(face, card);
        add_skills(face, index, &card->named.record);
    }
    return face;
}
