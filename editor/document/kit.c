#include "document/kit.h"

#include "document/edits.h"
#include "formats/level-file.h"

static void list_tactics_models(const QpLevel *level, const char *side, GPtrArray *models)
{
    for (guint i = 0; side != NULL && i < qp_level_count(level, QP_SECTION_DEFINITIONS); i++) {
        const QpCard *card = qp_as_card(qp_level_get(level, QP_SECTION_DEFINITIONS, i));
        if (card != NULL)
            g_ptr_array_add(models, qp_unit_model(card->named.id, side));
    }
    g_ptr_array_add(models, qp_record_new(&qp_crate_type));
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
        if (g_str_equal(kits[i].rules, rules))
            return &kits[i];
    }
    g_error("The ruleset %s has no kit", rules);
}

QpLevel *qp_kit_new_level(const QpKit *self, const char *title, QpGrid grid)
{
    QpLevel *level = qp_level_load_builtin(self->template);
    qp_edit_reshape(level, grid);
    qp_edit_set_heading_field(level, "title", title, NULL);
    return level;
}
