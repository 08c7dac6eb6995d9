#include "games/tactics/play/controls.h"

#include "base/i18n.h"
#include "games/crates/pieces.h"
#include "games/tactics/play/aiming.h"
#include "games/tactics/play/board-forecast.h"
#include "games/tactics/play/forecast.h"
#include "games/tactics/play/hint.h"
#include "games/tactics/play/objectives.h"
#include "games/tactics/play/panel.h"
#include "games/tactics/play/path-preview.h"
#include "games/tactics/play/threats.h"
#include "games/tactics/rules/danger.h"
#include "games/tactics/rules/height.h"

/* What the selected unit could do. */
typedef struct {
    const QpState *state;
    int unit;
    QpCell at;
    QpWaypoints via;
    QpReach *reach;
} Options;

static void options_clear(Options *options)
{
    qp_reach_free(options->reach);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static Options options_of(const QpState *state, const QpIntent *intent)
{
    int unit = intent->piece;
    bool is_in_turn = state->pieces[unit].side == state->turn;
    QpReach *reach = is_in_turn ? qp_reach_new(state, unit) : qp_reach_new_expected(state, unit);
    g_autoptr(GArray) waypoints = qp_waypoints_cells(intent->via);

    for (guint i = 0; i < waypoints->len; i++) {
        g_autoptr(QpReach) before = reach;
        QpCell waypoint = g_array_index(waypoints, QpCell, i);
        reach = qp_reach_has_move(before, waypoint) ? qp_reach_new_via(before, waypoint)
                                                    : g_steal_pointer(&before);
    }
    return (Options){state, unit, state->pieces[unit].at, intent->via, reach};
}

static bool can_command(const QpState *state, int piece)
{
    return qp_is_unit(state, piece) && qp_tactics_may_act(state, piece, NULL);
}

/* Returns the best cell from which to push a crate, or QP_NO_CELL. */
static QpCell approach_crate(const Options *options, QpCell crate)
{
    QpGridKind kind = options->state->setup->grid.kind;
    const GArray *stands = qp_reach_acting_cells(options->reach);
    QpCell best = QP_NO_CELL;

    for (guint i = 0; i < stands->len; i++) {
        const QpActingCell *stand = &g_array_index(stands, QpActingCell, i);
        int direction = qp_grid_direction(kind, stand->cell, crate);
        if (direction < 0 || stand->is_stunned)
            continue;

        QpCell beyond = qp_grid_step(kind, crate, direction);
        if ((qp_cell_equal(beyond, options->at) || qp_state_is_free(options->state, beyond)) &&
            qp_height_allows_push(options->state->setup, stand->cell, crate, beyond,
                                  options->reach->walker.cliffs.jump) &&
            (!qp_cell_is_set(best) || qp_reach_prefers(options->reach, stand->cell, best)))
            best = stand->cell;
    }
    return best;
}

/* Returns the best cell from which to attack or push a piece, or QP_NO_CELL. */
static QpCell approach_piece(const Options *options, int piece)
{
    const QpPiece *target = &options->state->pieces[piece];

    if (target->type == &qp_crate_piece)
        return approach_crate(options, target->at);
    if (!qp_tactics_may_target(options->state, options->unit, piece))
        return QP_NO_CELL;
    return qp_reach_approach(options->reach, target->at);
}

/* Returns the plan of an intent that has a destination, a target or both. */
static QpPlan plan_of(const Options *options, const QpIntent *intent)
{
    bool walks = qp_cell_is_set(intent->destination);
    QpAction move = walks ? qp_reach_move(options->reach, intent->destination) : (QpAction){0};
    if (!qp_cell_is_set(intent->target))
        return (QpPlan){move};

    bool is_unit = qp_is_unit(options->state, qp_state_piece_at(options->state, intent->target));
    QpAction action = {is_unit ? QP_TACTICS_ATTACK : QP_TACTICS_PUSH,
                       walks ? intent->destination : options->at, intent->target};
    return (QpPlan){action, walks, move};
}

/* Returns where an aimed push would put the crate, or QP_NO_CELL. */
static QpCell landing_of(const Options *options, const QpIntent *intent)
{
    if (!qp_cell_is_set(intent->target))
        return QP_NO_CELL;

    QpGridKind kind = options->state->setup->grid.kind;
    QpAction action = plan_of(options, intent).action;
    return action.verb == QP_TACTICS_PUSH
               ? qp_grid_step(kind, action.to, qp_grid_direction(kind, action.from, action.to))
               : QP_NO_CELL;
}

static bool confirms_target(const Options *options, const QpIntent *intent, QpCell cell)
{
    return qp_cell_is_set(intent->target) && (qp_cell_equal(cell, intent->target) ||
                                              qp_cell_equal(cell, landing_of(options, intent)));
}

/* Finds the move that follows the path to `destination` as far as `cell`, if that is on it. */
static bool find_move_along(const Options *options, QpCell destination, QpCell cell, QpAction *move)
{
    if (!qp_cell_is_set(destination) || !qp_state_is_free(options->state, cell))
        return false;

    g_autoptr(GArray) path =
        qp_move_path(options->state, qp_reach_move(options->reach, destination));
    while (path->len > 1 && !qp_cell_equal(qp_path_end(path), cell))
        g_array_set_size(path, path->len - 1);
    if (path->len > 1)
        *move = qp_walker_move_along(&options->reach->walker, path);
    return path->len > 1;
}

static QpIntent select_on(const QpState *state, QpCell cell)
{
    int piece = qp_state_piece_at(state, cell);
    return (QpIntent){qp_is_unit(state, piece) ? piece : -1, QP_NO_CELL, QP_NO_CELL};
}

/* Returns the intent after a click that plans a move or a target, or selects another unit. */
static QpIntent intent_after(const Options *options, QpCell cell)
{
    if (qp_reach_has_move(options->reach, cell))
        return (QpIntent){options->unit, cell, QP_NO_CELL, .via = options->via};

    int piece = qp_state_piece_at(options->state, cell);
    QpCell stand = QP_NO_CELL;
    if (piece >= 0)
        stand = approach_piece(options, piece);
    else if (qp_setup_has_cell(options->state->setup, cell))
        stand = qp_reach_approach(options->reach, cell);

    if (!qp_cell_is_set(stand))
        return select_on(options->state, cell);
    return (QpIntent){options->unit, qp_cell_equal(stand, options->at) ? QP_NO_CELL : stand,
                      piece >= 0 ? cell : QP_NO_CELL, .via = options->via};
}

/* A unit that is surprised on its way stops there, and stays selected. */
static QpChoice commit(const Options *options, QpIntent *intent, GArray *actions)
{
    QpPlan plan = plan_of(options, intent);

    if (plan.walks_first && !qp_plan_survives_walk(options->state, plan)) {
        *intent = (QpIntent){intent->piece, QP_NO_CELL, QP_NO_CELL};
        return qp_choose_action(actions, plan.move);
    }
    if (plan.walks_first)
        g_array_append_val(actions, plan.move);
    *intent = QP_NO_INTENT;
    return qp_choose_action(actions, plan.action);
}

static QpChoice choose(const QpState *state, QpIntent *intent, QpCell cell, GArray *actions)
{
    if (intent->offer != QP_OFFER_NONE)
        return qp_tactics_aim(state, intent, cell, actions);
    if (qp_is_unit(state, intent->piece) && qp_cell_equal(cell, state->pieces[intent->piece].at))
        return QP_CHOICE_LOOKS;
    if (!can_command(state, intent->piece)) {
        *intent = select_on(state, cell);
        return QP_CHOICE_CHANGED_INTENT;
    }

    g_auto(Options) options = options_of(state, intent);
    if (confirms_target(&options, intent, cell))
        return commit(&options, intent, actions);

    QpAction move;
    if (find_move_along(&options, intent->destination, cell, &move)) {
        *intent = (QpIntent){intent->piece, QP_NO_CELL, QP_NO_CELL};
        return qp_choose_action(actions, move);
    }
    *intent = intent_after(&options, cell);
    return QP_CHOICE_CHANGED_INTENT;
}

static bool toggle_waypoint(const QpState *state, QpIntent *intent, QpCell cell)
{
    if (intent->offer != QP_OFFER_NONE || !can_command(state, intent->piece))
        return false;

    g_auto(Options) before = options_of(state, intent);
    g_autoptr(GArray) waypoints = qp_waypoints_cells(intent->via);
    guint place = 0;
    while (place < waypoints->len && !qp_cell_equal(g_array_index(waypoints, QpCell, place), cell))
        place++;
    if (place < waypoints->len)
        g_array_remove_index(waypoints, place);
    else if (qp_reach_has_move(before.reach, cell))
        g_array_append_val(waypoints, cell);
    else
        return false;
    intent->via = qp_waypoints_from_cells(waypoints);

    /* The plan keeps its end if that is still in reach, and otherwise ends on the last waypoint. */
    g_auto(Options) after = options_of(state, intent);
    QpCell end = qp_cell_is_set(intent->target) ? intent->target : intent->destination;
    QpIntent kept = intent_after(&after, end);
    if (qp_cell_equal(end, cell) || kept.piece != after.unit)
        kept = (QpIntent){after.unit, waypoints->len > 0 ? qp_path_end(waypoints) : QP_NO_CELL,
                          QP_NO_CELL, .via = after.via};
    *intent = kept;
    return true;
}

/* Marks the selected unit's moves and targets. Returns whether it has any target. */
static bool mark_ranges(const Options *options, GArray *marks)
{
    const QpState *state = options->state;
    if (state->pieces[options->unit].side != state->turn) {
        qp_tactics_mark_danger(state, options->unit, marks);
        return false;
    }

    g_autoptr(GArray) threat = qp_reach_threat(options->reach);
    g_autoptr(GArray) open = qp_tactics_open_cells(state, threat);
    for (guint i = 0; i < open->len; i++) {
        QpCell cell = g_array_index(open, QpCell, i);
        int piece = qp_state_piece_at(state, cell);
        if (!qp_is_unit(state, piece) || qp_is_enemy(state, piece, state->turn))
            qp_marks_add(marks, cell, QP_MARK_THREAT);
    }
    qp_marks_add_all(marks, options->reach->moves, QP_MARK_MOVE);
    if (!can_command(state, options->unit))
        return false;

    const GArray *stands = qp_reach_acting_cells(options->reach);
    int range = 1;
    for (guint i = 0; i < stands->len; i++)
        range = MAX(range, g_array_index(stands, QpActingCell, i).range);

    bool has_target = false;
    QpNearbyIter nearby = qp_nearby_begin(state, options->at, options->reach->walker.speed + range);
    for (int piece; (piece = qp_nearby_next(&nearby)) >= 0;) {
        if (qp_cell_is_set(approach_piece(options, piece))) {
            qp_marks_add(marks, state->pieces[piece].at, QP_MARK_TARGET);
            has_target = true;
        }
    }
    return has_target;
}

static char *describe_cost(const Options *options, QpAction move)
{
    const QpWalker *walker = &options->reach->walker;
    g_autoptr(GArray) path = qp_move_path(options->state, move);

    return g_strdup_printf(_("The path costs %d of speed %d."), qp_walker_path_cost(walker, path),
                           walker->speed);
}

/* Marks the path of an intent that has a destination or a target, and returns its forecast. */
static char *show_plan(const Options *options, const QpIntent *intent, GArray *marks)
{
    QpPlan plan = plan_of(options, intent);
    QpAction move = plan.walks_first ? plan.move : plan.action;
    g_autofree char *words = qp_cell_is_set(intent->target)
                                 ? qp_tactics_forecast(options->state, plan)
                                 : describe_cost(options, move);
    if (!qp_cell_is_set(intent->destination))
        return g_steal_pointer(&words);

    qp_tactics_mark_path(options->state, move, options->via, marks);
    return qp_tactics_describe_path(options->state, move, words);
}

static const char *how_to_confirm(const QpIntent *intent, bool is_touch)
{
    if (qp_cell_is_set(intent->target))
        return is_touch ? _("Tap green to confirm.") : _("Click green to confirm.");
    return is_touch ? _("Tap yellow to walk, or hold blue for a waypoint.")
                    : _("Click yellow to walk. Ctrl+click or Ctrl+Enter sets a waypoint.");
}

static char *present_plan(const Options *options, const QpIntent *intent, bool is_touch,
                          GArray *marks)
{
    g_autofree char *forecast = show_plan(options, intent, marks);
    QpCell landing = landing_of(options, intent);

    if (qp_cell_is_set(intent->target))
        qp_marks_add(marks, intent->target, QP_MARK_HIT);
    if (qp_cell_is_set(landing))
        qp_marks_add(marks, landing, QP_MARK_HIT);
    return g_strjoin("\n", forecast, how_to_confirm(intent, is_touch), NULL);
}

static bool has_plan(const QpIntent *intent)
{
    return qp_cell_is_set(intent->destination) || qp_cell_is_set(intent->target);
}

/* Returns the plan that a click on a cell would make or confirm, or else the one that is made. */
static QpIntent intent_to_preview(const Options *options, const QpIntent *intent, QpCell cell)
{
    QpAction move;
    if (!qp_cell_is_set(cell) || confirms_target(options, intent, cell) ||
        find_move_along(options, intent->destination, cell, &move))
        return *intent;

    QpIntent next = intent_after(options, cell);
    return has_plan(&next) ? next : *intent;
}

static char *preview(const QpState *state, const QpIntent *intent, QpCell cell, GArray *marks,
                     QpScene *scene)
{
    if (intent->offer != QP_OFFER_NONE)
        return qp_tactics_preview_aim(state, intent, cell, marks, scene);
    if (!can_command(state, intent->piece))
        return NULL;

    g_auto(Options) options = options_of(state, intent);
    QpIntent shown = intent_to_preview(&options, intent, cell);
    if (has_plan(&shown))
        qp_tactics_show_forecast(state, plan_of(&options, &shown), scene);
    if (qp_cell_equal(shown.destination, intent->destination) &&
        qp_cell_equal(shown.target, intent->target))
        return NULL;

    mark_ranges(&options, g_array_set_size(marks, 0));
    qp_marks_add(marks, options.at, QP_MARK_SELECTED);
    return show_plan(&options, &shown, marks);
}

static int next_piece(const QpState *state, int piece)
{
    for (int step = 1; step <= state->n_pieces; step++) {
        int next = (piece + step) % state->n_pieces;
        if (can_command(state, next))
            return next;
    }
    return -1;
}

static const char *describe_danger(const Options *options)
{
    if (qp_tactics_holds_position(options->state, options->unit))
        return _("This unit holds its place. It can strike every red cell.");
    return _("In its own turn it can move to blue, and strike every cell that is red or has a red "
             "cross.");
}

static const char *advice(const Options *options, bool has_target, bool is_touch)
{
    if (options->state->pieces[options->unit].side != options->state->turn)
        return describe_danger(options);
    if (!can_command(options->state, options->unit))
        return _("This unit can do no more in this turn. Select another, or end the turn.");
    if (options->reach->moves->len == 0 && !has_target)
        return _("Nothing is in range. Select another unit, or end the turn.");
    if (options->reach->moves->len == 0)
        return is_touch ? _("Tap a red target to aim at it.")
                        : _("Click a red target to aim at it.");
    if (is_touch)
        return has_target ? _("Tap a blue cell to plan a move, or a red target to go for it.")
                          : _("Tap a blue cell to plan a move.");
    return has_target ? _("Click a blue cell to plan a move, or a red target to go for it.")
                      : _("Click a blue cell to plan a move.");
}

static const char *opening_advice(const QpState *state, bool is_touch)
{
    const QpDeckState *deck_state = qp_tactics_deck_state(state, state->turn);
    const int *hand =
        qp_deck_state_hand(deck_state, &qp_tactics_setup(state)->sides[state->turn].deck);

    for (int i = 0; i < deck_state->n_hand && hand[i] >= 0; i++) {
        if (qp_tactics_may_play(state, hand[i], NULL))
            return is_touch ? _("Tap a unit to see what it can do, or drag a card to the board.")
                            : _("Click a unit to see what it can do, or drag a card to the board.");
    }
    if (next_piece(state, -1) < 0)
        return _("No unit can act any more in this turn.");
    return is_touch ? _("Tap a unit to see what it can do.")
                    : _("Click a unit to see what it can do.");
}

static char *present(const QpState *state, const QpIntent *intent, bool is_touch, GArray *marks)
{
    if (intent->offer != QP_OFFER_NONE)
        return qp_tactics_present_aim(state, intent, is_touch, marks);
    if (!qp_is_unit(state, intent->piece))
        return g_strdup(opening_advice(state, is_touch));

    g_auto(Options) options = options_of(state, intent);
    bool has_target = mark_ranges(&options, marks);
    qp_marks_add(marks, options.at, QP_MARK_SELECTED);
    if (has_plan(intent))
        return present_plan(&options, intent, is_touch, marks);
    return g_strdup(advice(&options, has_target, is_touch));
}

static char *warn_of_end_turn(const QpState *state, bool is_touch, GArray *marks)
{
    gulong count = 0;

    for (int piece = 0; piece < state->n_pieces; piece++) {
        if (can_command(state, piece) && qp_tactics_unit(state, piece)->phase == QP_PHASE_READY) {
            qp_marks_add(marks, state->pieces[piece].at, QP_MARK_SELECTED);
            count++;
        }
    }
    if (count == 0)
        return NULL;
    if (is_touch)
        return g_strdup_printf(ngettext("%lu marked unit has done nothing in this turn.",
                                        "%lu marked units have done nothing in this turn.", count),
                               count);
    return g_strdup_printf(ngettext("%lu unit has done nothing in this turn. Tab selects it.",
                                    "%lu units have done nothing in this turn. Tab selects them.",
                                    count),
                           count);
}

const QpControls qp_tactics_controls = {
    .how_to_play = N_(
        "In its turn each unit may move once and then act once.\n\n"
        "Click a unit: blue is where it can move, red is what it can reach. Point at a cell, an "
        "enemy or a crate to see what would happen. One click aims, and a second walks, attacks or "
        "pushes. An enemy that survives strikes back if it is in range.\n\n"
        "A path avoids harm where that costs no more, and its harmful steps have a red cross. To "
        "choose the way yourself, Ctrl+click a blue cell, or press Ctrl+Enter on it: the path then "
        "goes through that waypoint. The same again removes it.\n\n"
        "Click an enemy to see every cell that it could strike. V shows that for all enemies.\n\n"
        "To use a skill, click it in the panel and then on the board. Drag a card to the board, "
        "or select it and press Place. A second click enlarges it. Ctrl and Shift select more, "
        "and 1 to 5 make groups.\n\n"
        "Tab selects the next unit, K its next skill and H the next card. Escape deselects, and "
        "E ends the turn.\n\nThe arrow keys move a cursor, and Enter clicks it."),
    .how_to_play_by_touch = N_(
        "In its turn each unit may move once and then act once.\n\n"
        "Tap a unit: blue is where it can move, red is what it can reach. Tap a cell, an enemy or "
        "a crate to see what would happen, and tap it again to walk, attack or push. An enemy that "
        "survives strikes back if it is in range.\n\n"
        "A path avoids harm where that costs no more, and its harmful steps have a red cross. To "
        "choose the way yourself, hold a blue cell: the path then goes through that waypoint. The "
        "same again removes it.\n\n"
        "Tap an enemy to see every cell that it could strike. Threats shows that for all "
        "enemies.\n\n"
        "To use a skill or a card, tap it and then the board. You can also drag a card there. A "
        "second tap enlarges a card, and Cancel puts it back."),
    .best_name = N_("Fewest rounds"),
    .par_name = N_("Par in rounds"),
    .pitch = QP_PITCH_TABLETOP,
    .hand_style = QP_HAND_SELECTED,
    .has_waypoints = true,
    .has_preview = true,
    .has_threats = true,
    .has_piece_cycle = true,
    .has_objective_list = true,
    .has_stances = true,
    .has_skills = true,
    .collects_fallen = true,
    .has_end_turn = true,
    .choose = choose,
    .toggle_waypoint = toggle_waypoint,
    .present = present,
    .preview = preview,
    .list_threatened = qp_tactics_list_threatened,
    .next_piece = next_piece,
    .show_hint = qp_tactics_show_hint,
    .describe_objective = qp_tactics_describe_objective,
    .list_objectives = qp_tactics_list_objectives,
    .describe_stance = qp_tactics_describe_stance,
    .describe_result = qp_tactics_describe_result,
    .list_meters = qp_tactics_list_meters,
    .list_skills = qp_tactics_list_skills,
    .list_hand = qp_tactics_list_hand,
    .hand_receiving = qp_tactics_hand_receiving,
    .warn_of_end_turn = warn_of_end_turn,
    .end_turn = {QP_TACTICS_END},
};
