#include "document/kit.h"

#include "document/edits.h"
#include "document/path.h"
#include "formats/level-file.h"
#include "model/index.h"

static void list_tactics_models(const QpLevel *level, const char *side, GPtrArray *models)
{
    g_autoptr(QpIndex) index = qp_index_new(level);

    g_ptr_array_add(models, qp_record_new(&qp_crate_type));
    g_ptr_array_add(models, qp_record_new(&qp_goal_type));
    for (int i = 0; side != NULL && i < qp_index_count(index, &qp_card_type); i++) {
        const QpCard *card = (const QpCard *)qp_index_get(index, &qp_card_type, i);
        if (card->casts == NULL)
            g_ptr_array_add(models, qp_unit_model(card->named.id, side));
    }
}

static const QpKit kits[] = {
    {"tactics", "/org/qipan/templates/tactics.level.xml", list_tactics_models},
};

const QpKit *qp_kit_default(void)
{
    return &kits[0];
}

const QpKit *qp_kit_for(const QpLevel *level)
{
    const char *rules = qp_level_heading(level)->rules;
    for (gsize i = 0; i < G_N_ELEMENTS(kits); i++) {
        if (rules == NULL || g_str_equal(kits[i].rules, rules))
            return &kits[i];
    }
    g_error("The ruleset %s has no kit", rules);
}

QpLevel *qp_kit_new_level(const QpKit *self, const char *title, QpGrid grid)
{
    QpLevel *level = qp_level_load_builtin(self->template);
    qp_edit_reshape(level, grid);
    qp_path_set_field(level, &QP_HEADING_PATH, "title", title, NULL);
    return level;
}
