#include "play/screens/stars.h"

#include "analysis/solutions.h"
#include "base/i18n.h"
#include "play/screens/parts.h"

int qp_stars_for_win(const QpLevel *level, gint64 unaided_score)
{
    int par = qp_level_attributes(level)->par;

    if (unaided_score < 0)
        return 1;
    return par > 0 && !qp_score_meets(qp_game_type_of(level), unaided_score, par) ? 2 : 3;
}

QpNode *qp_stars_node(int count, int size, QpAlign align)
{
    g_autofree char *name = g_strdup_printf(ngettext("%d star", "%d stars", (gulong)count), count);
    QpNode *row = qp_node_new((QpNode){QP_NODE_BOX, "stars", .style = "stars",
                                       .accessible_name = name, .placement.across = align});

    for (int i = 0; i < QP_MAX_STARS; i++) {
        QpNode star = qp_icon_picture("qipan-star-symbolic", size);

        star.index = i;
        star.style = i < count ? "star lit" : "star";
        qp_node_add(row, star);
    }
    return row;
}
