#include "play/screens/banner.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/screens/parts.h"

enum {
    EMBLEM_SIZE = 72,
};

/* The share of an announcement's time that it takes to fade in, and again to fade out. */
static const float fade_share = 0.2F;

static char *describe_turn(const QpState *state)
{
    g_autofree char *side = qp_caption_for_side(state->setup, state->turn);
    return g_strdup_printf(_("%s to play"), side);
}

QpNode *qp_turn_banner_node(QpPlayController *controller)
{
    const QpState *state = qp_controller_state(controller);
    const QpControls *controls = qp_controller_controls(controller);
    if (state->status != QP_STATUS_PLAYING)
        return NULL;

    g_autofree char *turn = describe_turn(state);
    g_autofree char *objective =
        controls->describe_objective(state, qp_controller_viewer(controller));
    QpNode *banner = qp_node_new((QpNode){QP_NODE_BOX, "turn_banner", .style = "turn-banner",
                                          .ignores_pointer = true, QP_PLACED(CENTRE, START)});

    if (qp_game_has(state->setup->game_type, QP_FEATURE_OPPONENTS)) {
        qp_node_add(banner, qp_colour_dot(qp_side_colour_in(state->setup->index, state->turn)));
        qp_node_add(banner, (QpNode){QP_NODE_TEXT, "turn_label", .style = "heading", .text = turn,
                                     .label = {QP_TEXT_FLOW_TRUNCATE, .max_chars = 30}});
    }
    qp_node_add(banner, (QpNode){QP_NODE_TEXT, "objective_label", .text = objective,
                                 .label.flow = QP_TEXT_FLOW_TRUNCATE});
    return banner;
}

QpNode *qp_turn_announcement_node(const QpState *state, float progress)
{
    g_autofree char *turn = describe_turn(state);
    g_autofree char *round = g_strdup_printf(_("Round %d"), state->round);
    QpCardLook look = {QP_EMBLEM_BANNER, QP_FRAME_GOLD,
                       qp_side_colour_in(state->setup->index, state->turn)};
    float opacity = CLAMP(MIN(progress, 1 - progress) / fade_share, 0, 1);
    QpNode *ribbon =
        qp_node_new((QpNode){QP_NODE_BOX, "ribbon", .style = "ribbon", .ignores_pointer = true,
                             .fade = 1 - opacity, QP_PLACED(CENTRE, START)});

    qp_node_add(ribbon, qp_emblem_picture(look, EMBLEM_SIZE));

    QpNode *texts =
        qp_node_add(ribbon, (QpNode){QP_NODE_BOX, "texts", QP_PLACED(FILL, CENTRE), QP_COLUMN});
    qp_node_add(texts, qp_title_text("ribbon_label", turn, 18, QP_ALIGN_START));
    qp_node_add(texts, (QpNode){QP_NODE_TEXT, "ribbon_detail", .text = round});
    return ribbon;
}
