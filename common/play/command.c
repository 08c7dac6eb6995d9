#include "play/command.h"

#include "base/i18n.h"

#define CONTROL QP_MODIFIER_CONTROL

static const QpCommandInfo commands[QP_N_COMMANDS] = {
    [QP_COMMAND_UNDO] = {"undo_button", N_("Undo"), N_("Undo (Ctrl+Z)"), "qipan-undo-symbolic",
                         .shortcuts = {{'z', CONTROL}, {QP_KEY_BACKSPACE}}},
    [QP_COMMAND_UNDO_TO_MILESTONE] = {"undo_milestone_button", .shortcuts = {{'u'}}},
    [QP_COMMAND_REDO] = {"redo_button", N_("Redo"), N_("Redo (Ctrl+Shift+Z)"),
                         "qipan-redo-symbolic",
                         .shortcuts = {{'z', CONTROL | QP_MODIFIER_SHIFT}, {'y', CONTROL}}},
    [QP_COMMAND_RESTART] = {"restart_button", N_("Restart"), N_("Restart (Ctrl+R)"),
                            "qipan-restart-symbolic", .shortcuts = {{'r', CONTROL}}},
    [QP_COMMAND_END_TURN] = {"end_turn_button", N_("End Turn"), N_("End the turn (E)"),
                             .shortcuts = {{'e'}}},
    [QP_COMMAND_DESELECT] = {.shortcuts = {{QP_KEY_ESCAPE}}},
    [QP_COMMAND_NEXT_PIECE] = {.shortcuts = {{QP_KEY_TAB}}},
    [QP_COMMAND_NEXT_SKILL] = {.shortcuts = {{'k'}}},
    [QP_COMMAND_NEXT_CARD] = {.shortcuts = {{'h'}}},
    [QP_COMMAND_PICK_SKILL] = {"skill"},
    [QP_COMMAND_PLACE_CARD] =
        {"place_button", N_("Place"),
         N_("Play the selected card with a click on the board (H takes the next card)")},
    [QP_COMMAND_HAND_NUMBER] = {.shortcuts = {{'1', .index = 1},
                                              {'2', .index = 2},
                                              {'3', .index = 3},
                                              {'4', .index = 4},
                                              {'5', .index = 5}}},
    [QP_COMMAND_ENLARGE_CARD] = {.shortcuts = {{'i'}}},
    [QP_COMMAND_TOGGLE_HAND] = {"hand_button", N_("Hand"), N_("Show or hide the hand (Ctrl+H)"),
                                .shortcuts = {{'h', CONTROL}}},
    [QP_COMMAND_STEP] = {"step"},
    [QP_COMMAND_HINT] = {"hint_button", N_("Hint"),
                         N_("Show a good next step; again, to play it (F3)"),
                         .shortcuts = {{QP_KEY_F3}}},
    [QP_COMMAND_WATCH] = {"watch_button", N_("Solution"),
                          N_("Watch the recorded solution, or go back to your game (F2)"),
                          .shortcuts = {{QP_KEY_F2}}},
    [QP_COMMAND_PAUSE] = {"pause_button", N_("Pause"), N_("Pause or go on (P)"),
                          .shortcuts = {{'p'}}},
    [QP_COMMAND_NEXT_LINE] = {"next_line_button", N_("Go On")},
    [QP_COMMAND_SKIP_DIALOGUE] = {"skip_button", N_("Skip")},
    [QP_COMMAND_HELP] = {"help_button", N_("How to play"), N_("How to play (F1)"),
                         "qipan-help-symbolic", .shortcuts = {{QP_KEY_F1}}},
    [QP_COMMAND_TOGGLE_COMPUTER] = {"computer"},
    [QP_COMMAND_SET_MATCH_DIFFICULTY] = {"difficulty"},
    [QP_COMMAND_TOGGLE_WARNING] = {"warning", N_("Warn of Unused Units")},

    [QP_COMMAND_SET_SPEED] = {"speed"},
    [QP_COMMAND_SET_VOLUME] = {"volume", N_("Volume")},
    [QP_COMMAND_SET_DIFFICULTY] = {"difficulty"},
    [QP_COMMAND_TOGGLE_MUTE] = {"mute", N_("Mute"), .shortcuts = {{'m'}}},

    [QP_COMMAND_LIST_LEVELS] = {"levels_button", N_("Levels"), N_("The list of levels (Ctrl+L)"),
                                .scope = QP_SCOPE_WINDOW, .shortcuts = {{'l', CONTROL}}},
    [QP_COMMAND_OPEN_LEVEL] = {"level_list"},
    [QP_COMMAND_NEXT_LEVEL] = {"next_button", N_("Next Level"), N_("Next level (N)"),
                               .scope = QP_SCOPE_WINDOW, .shortcuts = {{'n'}}},
    [QP_COMMAND_FINISH] = {"finish_button", N_("The Ending"), N_("The end of the game (N)"),
                           .scope = QP_SCOPE_WINDOW, .shortcuts = {{'n'}}},
    [QP_COMMAND_SHOW_CREDITS] = {"credits_button", N_("Credits")},
    [QP_COMMAND_SET_DECK_COUNT] = {"copies"},
    [QP_COMMAND_BEGIN] = {"begin_button", N_("Begin")},

    [QP_COMMAND_HOME] = {"home_button", N_("Games"), N_("Recent and installed games (Ctrl+G)"),
                         .scope = QP_SCOPE_WINDOW, .shortcuts = {{'g', CONTROL}}},
    [QP_COMMAND_OPEN_FILE] = {"open_button", N_("Open"),
                              N_("Open a pack, a level or a collection (Ctrl+O)"),
                              .scope = QP_SCOPE_WINDOW, .shortcuts = {{'o', CONTROL}}},
    [QP_COMMAND_OPEN_GAME] = {"game_tile"},
    [QP_COMMAND_TOGGLE_FULLSCREEN] = {"fullscreen", N_("Fullscreen"), .scope = QP_SCOPE_WINDOW,
                                      .shortcuts = {{QP_KEY_F11}}},
    [QP_COMMAND_SAVE_PROGRESS] = {"save_progress", N_("Save Progress to a File")},
    [QP_COMMAND_LOAD_PROGRESS] = {"load_progress", N_("Load Progress from a File")},
    [QP_COMMAND_RESTORE_POSITIONS] = {"restore_positions", N_("Restore Replaced Positions")},
    [QP_COMMAND_SHOW_LICENCES] = {"licences", N_("Licences")},
};

const QpCommandInfo *qp_command_info(QpCommandKind kind)
{
    return &commands[kind];
}
