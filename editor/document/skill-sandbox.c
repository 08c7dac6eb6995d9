#include "document/skill-sandbox.h"

#include "base/i18n.h"
#include "document/board-transform.h"
#include "document/record-path.h"
#include "formats/level-file.h"
#include "games/editing.h"
#include "model/dependencies.h"

QpLevel *qp_skill_sandbox_new(const QpLevel *level, const QpSkill *skill)
{
    g_autofree char *title = g_strdup_printf(_("Try %s"), qp_named_label(&skill->named));
    QpLevel *sandbox = qp_level_load_builtin(qp_game_editing_of(level)->sandbox_path);
    QpGrid grid = qp_level_grid(sandbox);
    QpRecordPath tester;

    grid.kind = qp_level_grid(level).kind;
    qp_edit_resize_board(sandbox, grid, (QpAnchor){0, 0});
    qp_record_path_set_field(sandbox, &QP_ATTRIBUTES_PATH, "title", title, NULL);
    qp_record_path_find(sandbox, qp_level_find(sandbox, &qp_card_type, "trial:tester"), &tester);
    if (!qp_game_has(qp_game_type_of(level), QP_FEATURE_UNITS) && skill->on == QP_ON_USE) {
        qp_record_path_set_field(sandbox, &tester, "casts", skill->named.id, NULL);
    } else {
        g_autoptr(QpRecord) skill_ref = qp_record_new(&qp_knows_type);
        qp_record_set_string(&((QpSkillRef *)skill_ref)->skill, skill->named.id);
        qp_record_path_add(sandbox, &tester, &qp_knows_type, skill_ref, "", NULL);
    }

    /*
     * Only what the skill depends on is copied, so a fault in another skill cannot block the try.
     */
    g_autoptr(QpIndex) index = qp_index_new(level);
    g_autoptr(GPtrArray) dependencies = g_ptr_array_new();
    qp_find_dependencies(index, qp_record_path_get(sandbox, &tester), dependencies);
    qp_add_missing_definitions(sandbox, dependencies);
    return sandbox;
}
