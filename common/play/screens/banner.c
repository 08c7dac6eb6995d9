#include "play/screens/banner.h"

#include "base/i18n.h"
#include "play/captions.h"
#include "play/screens/parts.h"

enum {
    MAX_OBJECTIVE_CHARS = 70,
    MIN_DUEL_TURN_CHARS = 11, /* In a narrower label, a side's name would be broken in two. */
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
    QpNode *banner =
        qp_node_new((QpNode){QP_NODE_BOX, "turn_banner", .style = "plate turn-banner",
                             .ignores_pointer = true, QP_PLACED(CENTRE, START), QP_COLUMN});

    if (qp_game_has(state->setup->game_type, QP_FEATURE_OPPONENTS)) {
        QpNode *line = qp_node_add(
            banner, (QpNode){QP_NODE_BOX, "turn", .style = "spaced", QP_PLACED(CENTRE, FILL)});
        qp_node_add(line, qp_colour_dot(qp_side_colour_in(state->setup->index, state->turn)));
        qp_node_add(
            line, (QpNode){QP_NODE_TEXT, "turn_label", .style = "heading", .text = turn,
                           .label = {controls->is_duel ? QP_TEXT_FLOW_WRAP : QP_TEXT_FLOW_TRUNCATE,
                                     .min_chars = controls->is_duel ? MIN_DUEL_TURN_CHARS : 0,
                                     .max_chars = 30, .max_lines = controls->is_duel ? 2 : 0}});
    }

    /* A duel's banner is in the side panel, which its text must not widen. */
    QpNode goal = qp_wrapped_text("objective_label", "goal", objective);
    goal.label.align = QP_ALIGN_CENTRE;
    goal.label.max_lines = 2;
    goal.label.max_chars = controls->is_duel ? 1 : MAX_OBJECTIVE_CHARS;
    banner->placement.across = controls->is_duel ? QP_ALIGN_FILL : QP_ALIGN_CENTRE;
    qp_node_add(banner, goal);
    return banner;
}

QpNode *qp_turn_announcement_node(const QpState *state, float progress)
{
    g_autofree char *turn = describe_turn(state);
    g_autofree char *round = g_strdup_printf(_("Round %d"), state->round);
    float opacity = CLAMP(MIN(progress, 1 - progress) / fade_share, 0, 1);
    QpNode *ribbon =
        qp_node_new((QpNode){QP_NODE_BOX, "ribbon", .style = "ribbon", .ignores_pointer = true,
                             .fade = 1 - opacity, QP_PLACED(CENTRE, CENTRE), QP_COLUMN});

    qp_node_add(ribbon, qp_title_text("ribbon_label", turn, 18, QP_ALIGN_CENTRE));
    qp_node_add(ribbon,
                (QpNode){QP_NODE_METER, "side_colour",
                         .meter = {1, 1, qp_side_colour_in(state->setup->index, state->turn)}});
    qp_node_add(ribbon, (QpNode){QP_NODE_TEXT, "ribbon_detail", .style = "heading", .text = round,
                                 .label.align = QP_ALIGN_CENTRE});
    return ribbon;
}
