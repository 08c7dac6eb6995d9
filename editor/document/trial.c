#include "document/trial.h"

#include "formats/level-file.h"

QpLevel *qp_trial_level(const QpLevel *level, const QpSkill *skill)
{
    QpLevel *trial = qp_level_load_builtin("/org/qipan/templates/trial.level.xml");
    QpGrid grid = qp_level_grid(trial);

    grid.kind = qp_level_grid(level).kind;
    qp_level_set_board(trial, qp_board_reshaped(qp_level_board(trial), grid, QP_NO_GROUND));
    for (QpSection section = QP_SECTION_INCLUDED; section <= QP_SECTION_DEFINITIONS; section++) {
        for (guint i = 0; i < qp_level_count(level, section); i++)
            qp_level_append(trial, qp_record_ref(qp_level_get(level, section, i)));
    }

    QpRecord *tester = qp_record_copy(qp_level_get(trial, QP_SECTION_PIECES, 0));
    QpKnack *knack = (QpKnack *)qp_record_new(&qp_knows_type);
    qp_record_set_string(&knack->skill, skill->named.id);
    tester->children = qp_record_array_new();
    g_ptr_array_add(tester->children, knack);
    qp_level_replace(trial, 0, tester);
    return trial;
}
