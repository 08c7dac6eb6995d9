/*
 * Lets the browser tests ask where a cell is on screen, and what has been played. It changes
 * nothing: all input comes from the browser.
 */
#include "front-end.h"
#include "host.h"
#include "play/session-private.h"
#include "return-value.h"
#include "support/cell-points.h"
#include "web/matches.h"

static QpPlayController *controller(void)
{
    return qp_session_controller(qp_web_session());
}

/* Returns a point of the board at which the pointer picks a cell, or the middle of its ground. */
QP_WEB_EXPORT const char *qp_probe_point(int x, int y, bool is_on_ground)
{
    const QpScene *scene = qp_viewport_scene(qp_web_viewport());
    QpCell cell = {x, y};
    vec2s point = is_on_ground ? middle_of_cell(scene, cell) : point_that_picks(scene, cell);

    return qp_web_return_json(json_pack("[f, f]", (double)point.x, (double)point.y));
}

QP_WEB_EXPORT const char *qp_probe_match(void)
{
    g_autoptr(GArray) actions =
        qp_history_actions(qp_match_history(qp_controller_match(controller())));
    return qp_web_return_json(describe_match(qp_controller_state(controller()), actions));
}

QP_WEB_EXPORT const char *qp_probe_view(void)
{
    const QpHand *hand = qp_web_session()->play->hand;
    const QpCamera *camera = &qp_viewport_scene(qp_web_viewport())->camera;
    QpCell cursor = qp_viewport_pick(qp_web_viewport()).cell;
    QpGrid grid = qp_controller_state(controller())->setup->grid;
    json_t *cards = json_array();

    for (int place = 0; place < qp_hand_count(hand); place++)
        json_array_append_new(cards, json_integer(qp_hand_card(hand, place)->ref));
    return qp_web_return_json(json_pack("{s:i, s:b, s:b, s:o, s:[i, i], s:[i, i], s:f, s:f}",
                                        "count", (int)qp_controller_state(controller())->n_actions,
                                        "takesInput", qp_controller_takes_input(controller()),
                                        "isStill", !qp_session_needs_ticks(qp_web_session()),
                                        "hand", cards, "cursor", cursor.x, cursor.y, "size",
                                        grid.width, grid.height, "yaw", (double)camera->yaw,
                                        "distance", (double)camera->distance));
}

QP_WEB_EXPORT const char *qp_probe_solutions(void)
{
    return qp_web_return_json(
        replay_solutions(qp_collection_path(qp_web_session()->campaign->collection)));
}
