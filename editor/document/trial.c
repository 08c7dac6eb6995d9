#include "document/trial.h"

#include "document/needs.h"
#include "formats/level-file.h"

QpLevel *qp_trial_level(const QpLevel *level, const QpSkill *skill)
{
    QpLevel *trial = qp_level_load_builtin("/org/qipan/templates/trial.level.xml");
    QpGrid grid = qp_level_grid(trial);

    grid.kind = qp_level_grid(level).kind;
    qp_level_set_board(trial, qp_board_reshaped(qp_level_board(trial), grid, QP_NO_GROUND));

    QpRecord *tester = qp_record_copy(qp_level_get(trial, QP_SECTION_PIECES, 0));
    QpKnack *knack = (QpKnack *)qp_record_new(&qp_knows_type);
    qp_record_set_string(&knack->skill, skill->named.id);
    tester->children = qp_record_array_new();
    g_ptr_array_add(tester->children, knack);
    qp_level_replace(trial, 0, tester);

    /* Nothing else comes along, so a fault in another skill does not keep this one from a try. */
    g_autoptr(QpIndex) index = qp_index_new(level);
    qp_bring_needs(trial, index, tester);
    return trial;
}
