/* A battle needs two parties. */
#include "rules/tactics/private.h"

#include "base/i18n.h"

void qp_tactics_check(const QpLevel *level, const QpIndex *index, QpProblems *problems)
{
    int level_line = qp_level_heading(level)->record.line;
    int n_sides = qp_index_count(index, &qp_side_type);
    if (n_sides == 0) {
        qp_problems_add(problems, QP_CHECK_NO_UNITS, level_line, _("the level has no <side>"));
        return;
    }

    g_autofree bool *has_units = g_new0(bool, n_sides);
    bool has_enemy = false;
    for (guint i = 0; i < qp_level_count(level, QP_SECTION_PIECES); i++) {
        QpPiece piece = qp_piece_from_record(qp_level_get(level, QP_SECTION_PIECES, i), index);
        if (piece.kind != QP_PIECE_UNIT)
            continue;
        /* That is reported already, and mending it may well fill the empty side. */
        if (piece.side < 0)
            return;
        has_units[piece.side] = true;
        has_enemy |= piece.side > 0;
    }

    const QpNamed *first = qp_index_get(index, &qp_side_type, 0);
    if (!has_units[0]) {
        qp_problems_add(problems, QP_CHECK_NO_UNITS, first->record.line,
                        _("%s plays first but has no unit"), qp_named_label(first));
    }
    if (!has_enemy) {
        qp_problems_add(problems, QP_CHECK_NO_ENEMY, level_line,
                        _("%s has no enemy to rout; place a unit of another side"),
                        qp_named_label(first));
        return;
    }
    for (int position = 1; position < n_sides; position++) {
        const QpNamed *side = qp_index_get(index, &qp_side_type, position);
        if (!has_units[position]) {
            qp_problems_add(problems, QP_CHECK_EMPTY_SIDE, side->record.line,
                            _("%s has no unit, so it never plays"), qp_named_label(side));
        }
    }
}
