#include "model/heights.h"

#include "base/i18n.h"
#include "base/limits.h"
#include "model/fields.h"
#include "model/game-type.h"

static const QpField no_fields[] = {{NULL}};
static const QpQuota row_quota = {QP_MAX_BOARD_SIDE,
                                  N_("the board has more than the limit of {} rows")};

const QpRecordType qp_height_row_type = {"row", sizeof(QpRecord), no_fields, .quota = &row_quota,
                                         .content = QP_CONTENT_INLINE};
const QpRecordType qp_heights_type = {"heights", sizeof(QpRecord), no_fields,
                                      CHILDREN(&qp_height_row_type)};

const QpRecord *qp_level_heights_record(const QpLevel *level)
{
    return qp_level_find(level, &qp_heights_type, NULL);
}

void qp_level_move_height_rows(QpLevel *level, int down, int n_rows)
{
    const QpRecord *old = qp_level_heights_record(level);
    int count = old != NULL ? (int)qp_record_n_children(old) : 0;
    if (count == 0 || (down == 0 && count <= n_rows))
        return;

    QpRecord *moved = qp_record_copy_to_edit(old);
    g_ptr_array_set_size(moved->children, 0);
    for (int y = 0; y < MIN(count + down, n_rows); y++)
        g_ptr_array_add(moved->children, y >= down ? qp_record_ref(old->children->pdata[y - down])
                                                   : qp_record_new(&qp_height_row_type));
    qp_level_replace(level, 0, moved);
}

bool qp_level_heights_affect_play(const QpLevel *level)
{
    return !qp_board_is_flat(qp_level_board(level)) &&
           qp_game_has(qp_game_type_of(level), QP_FEATURE_CLIFFS);
}

void qp_level_remove_heights(QpLevel *level)
{
    static const guint8 flat_row[QP_MAX_BOARD_SIDE];
    QpBoard *board = qp_board_copy(qp_level_board(level));

    for (int y = 0; y < qp_board_grid(board).height; y++)
        qp_board_set_height_row(board, y, flat_row);
    qp_level_set_board(level, board);
    qp_level_empty(level, QP_SECTION_HEIGHTS);
}
