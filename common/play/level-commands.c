/* Decides which of a level's commands are enabled, and carries them out. */
#include "play/level-play.h"

static bool can_watch(QpPlayController *controller)
{
    const QpLevel *level = qp_controller_state(controller)->setup->level;

    return qp_controller_is_watching(controller) ||
           (!qp_controller_restrictions(controller).hides_solutions &&
            qp_level_count(level, QP_SECTION_SOLUTIONS) > 0);
}

static bool can_restart(QpPlayController *controller)
{
    bool has_had_help = !qp_controller_is_watching(controller) &&
                        qp_controller_assistance(controller) != QP_ASSISTANCE_NONE;

    return qp_history_can_undo(qp_match_history(qp_controller_match(controller))) ||
           qp_controller_state(controller)->setup->is_endless || has_had_help;
}

static bool can_set_players(QpPlayController *controller)
{
    return qp_controller_state(controller)->setup->n_sides > 1 &&
           !qp_controller_is_watching(controller);
}

/* Without hints the first side stays with the player: watching the computer play it is a hint. */
static bool can_toggle_computer(QpPlayController *controller, int side)
{
    int first = qp_controller_restrictions(controller).has_no_hints ? 1 : 0;

    return can_set_players(controller) && side >= first &&
           side < qp_controller_state(controller)->setup->n_sides &&
           qp_match_player(qp_controller_match(controller), side) != QP_PLAYER_REMOTE;
}

static bool is_history_command_enabled(QpPlayController *controller, QpCommandKind kind)
{
    bool can_redo = qp_history_can_redo(qp_match_history(qp_controller_match(controller)));

    switch (kind) {
    case QP_COMMAND_UNDO:
        return qp_controller_may_undo(controller);
    case QP_COMMAND_UNDO_TO_MILESTONE:
        return qp_controller_offers_milestone_undo(controller) &&
               qp_controller_controls(controller)
                       ->count_milestones(qp_controller_state(controller)) > 0;
    case QP_COMMAND_REDO:
        return can_redo;
    case QP_COMMAND_RESTART:
        return can_restart(controller);
    case QP_COMMAND_WATCH:
        return can_watch(controller);
    case QP_COMMAND_PAUSE:
        return can_redo && qp_controller_is_watching(controller);
    default:
        return false;
    }
}

bool qp_level_play_is_enabled(const QpLevelPlay *self, QpCommand command)
{
    QpPlayController *controller = self->controller;
    const QpControls *controls = qp_controller_controls(controller);
    bool takes_input = qp_controller_takes_input(controller);

    switch (command.kind) {
    case QP_COMMAND_DESELECT:
    case QP_COMMAND_HAND_NUMBER:
    case QP_COMMAND_ENLARGE_CARD:
    case QP_COMMAND_HELP:
        return true;
    case QP_COMMAND_TOGGLE_HAND:
        return controls->hand_style != QP_HAND_NONE;
    case QP_COMMAND_TOGGLE_THREATS:
        return controls->has_threats;
    case QP_COMMAND_END_TURN:
        return takes_input && controls->has_end_turn;
    case QP_COMMAND_TOGGLE_WARNING:
        return controls->has_end_turn;
    case QP_COMMAND_NEXT_PIECE:
        return takes_input && controls->has_piece_cycle;
    case QP_COMMAND_STEP:
        return takes_input && controls->has_step_keys;
    case QP_COMMAND_NEXT_SKILL:
    case QP_COMMAND_NEXT_CARD:
        return takes_input;
    case QP_COMMAND_PICK_SKILL:
        return controls->has_skills;
    case QP_COMMAND_PLACE_CARD:
        return qp_hand_can_place(self->hand);
    case QP_COMMAND_HINT:
        return takes_input && !qp_controller_restrictions(controller).has_no_hints;
    case QP_COMMAND_NEXT_LINE:
    case QP_COMMAND_SKIP_DIALOGUE:
        return qp_controller_dialogue_line(controller) != NULL;
    case QP_COMMAND_TOGGLE_COMPUTER:
        return can_toggle_computer(controller, command.index);
    case QP_COMMAND_SET_MATCH_DIFFICULTY:
        return can_set_players(controller);
    default:
        return is_history_command_enabled(controller, command.kind);
    }
}

static void select_next_piece(QpLevelPlay *self)
{
    qp_controller_select_next(self->controller);

    int piece = qp_controller_intent(self->controller)->piece;
    if (piece >= 0)
        qp_viewport_point_at(qp_play_board_viewport(self->board),
                             qp_controller_state(self->controller)->pieces[piece].at);
}

static void toggle_skill(QpPlayController *controller, int skill)
{
    const QpIntent *intent = qp_controller_intent(controller);
    bool is_picked = intent->offer == QP_OFFER_SKILL && intent->ref == skill;

    qp_controller_pick_offer(controller, QP_OFFER_SKILL, is_picked ? -1 : skill);
}

/* Runs a command whose next step is on the board. Returns false for any other command. */
static bool run_selection_command(QpLevelPlay *self, QpCommand command)
{
    switch (command.kind) {
    case QP_COMMAND_DESELECT:
        qp_controller_deselect(self->controller);
        qp_hand_deselect(self->hand);
        return true;
    case QP_COMMAND_NEXT_PIECE:
        select_next_piece(self);
        return true;
    case QP_COMMAND_NEXT_SKILL:
        qp_controller_pick_next_offer(self->controller, QP_OFFER_SKILL);
        return true;
    case QP_COMMAND_NEXT_CARD:
        qp_controller_pick_next_offer(self->controller, QP_OFFER_CARD);
        return true;
    case QP_COMMAND_PICK_SKILL:
        toggle_skill(self->controller, command.index);
        return true;
    case QP_COMMAND_PLACE_CARD:
        qp_hand_place(self->hand);
        return true;
    default:
        return false;
    }
}

static void press_number(QpLevelPlay *self, int number)
{
    qp_hand_press_number(self->hand, number);
    if (qp_controller_intent(self->controller)->offer == QP_OFFER_CARD) {
        qp_outbox_request(self->outbox, QP_REQUEST_FOCUS, NULL);
        qp_play_board_point_where_it_fits(self->board);
    }
}

static void run_controller_command(QpPlayController *controller, QpCommand command)
{
    QpMatch *match = qp_controller_match(controller);

    switch (command.kind) {
    case QP_COMMAND_UNDO:
        qp_controller_undo(controller);
        break;
    case QP_COMMAND_UNDO_TO_MILESTONE:
        qp_controller_undo_to_milestone(controller);
        break;
    case QP_COMMAND_REDO:
        qp_controller_redo(controller);
        break;
    case QP_COMMAND_RESTART:
        qp_controller_restart(controller);
        break;
    case QP_COMMAND_HINT:
        qp_controller_hint(controller);
        break;
    case QP_COMMAND_WATCH:
        qp_controller_set_watching(controller, !qp_controller_is_watching(controller));
        break;
    case QP_COMMAND_PAUSE:
        qp_controller_set_paused(controller, !qp_controller_is_paused(controller));
        break;
    case QP_COMMAND_NEXT_LINE:
        qp_controller_next_line(controller);
        break;
    case QP_COMMAND_SKIP_DIALOGUE:
        qp_controller_deselect(controller);
        break;
    case QP_COMMAND_TOGGLE_COMPUTER:
        qp_match_set_player(match, command.index,
                            qp_match_is_computer(match, command.index) ? QP_PLAYER_LOCAL
                                                                       : QP_PLAYER_COMPUTER);
        qp_controller_deselect(controller);
        break;
    case QP_COMMAND_SET_MATCH_DIFFICULTY:
        qp_match_set_strength(match,
                              (QpStrength)CLAMP(command.value, QP_STRENGTH_EASY, QP_STRENGTH_HARD));
        qp_controller_deselect(controller);
        break;
    default:
        g_return_if_reached();
    }
}

void qp_level_play_run(QpLevelPlay *self, QpCommand command)
{
    if (run_selection_command(self, command)) {
        qp_outbox_request(self->outbox, QP_REQUEST_FOCUS, NULL);
        return;
    }
    switch (command.kind) {
    case QP_COMMAND_END_TURN:
        qp_controller_end_turn(self->controller, self->warns);
        break;
    case QP_COMMAND_STEP:
        qp_play_board_step(self->board, command.index);
        break;
    case QP_COMMAND_HAND_NUMBER:
        press_number(self, command.index);
        break;
    case QP_COMMAND_ENLARGE_CARD:
        qp_hand_toggle_enlarged(self->hand);
        break;
    case QP_COMMAND_TOGGLE_HAND:
        self->shows_hand = !self->shows_hand;
        break;
    case QP_COMMAND_TOGGLE_THREATS:
        qp_play_board_show_threats(self->board, !qp_play_board_shows_threats(self->board));
        break;
    case QP_COMMAND_TOGGLE_WARNING:
        self->warns = !self->warns;
        break;
    case QP_COMMAND_HELP:
        qp_outbox_request(self->outbox, QP_REQUEST_OPEN_POPUP, qp_command_info(command.kind)->id);
        break;
    default:
        run_controller_command(self->controller, command);
    }
}
