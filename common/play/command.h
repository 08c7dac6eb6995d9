/* Everything that a player can ask for with a button or a key, with its label and default keys. */
#pragma once

#include "play/input.h"

typedef enum {
    QP_COMMAND_NONE,

    /* While a level is played. */
    QP_COMMAND_UNDO,
    QP_COMMAND_UNDO_TO_MILESTONE,
    QP_COMMAND_REDO,
    QP_COMMAND_RESTART,
    QP_COMMAND_END_TURN,
    QP_COMMAND_DESELECT,
    QP_COMMAND_NEXT_PIECE,
    QP_COMMAND_NEXT_SKILL,
    QP_COMMAND_NEXT_CARD,
    QP_COMMAND_PICK_SKILL, /* `index` is the skill; picking it again puts it back */
    QP_COMMAND_PLACE_CARD,
    QP_COMMAND_HAND_NUMBER, /* `index` is the digit */
    QP_COMMAND_ENLARGE_CARD,
    QP_COMMAND_TOGGLE_HAND,
    QP_COMMAND_TOGGLE_THREATS,
    QP_COMMAND_STEP, /* `index` is the direction, as it looks on screen */
    QP_COMMAND_HINT,
    QP_COMMAND_WATCH,
    QP_COMMAND_PAUSE,
    QP_COMMAND_NEXT_LINE,
    QP_COMMAND_SKIP_DIALOGUE,
    QP_COMMAND_HELP,
    QP_COMMAND_TOGGLE_COMPUTER,      /* `index` is the side */
    QP_COMMAND_SET_MATCH_DIFFICULTY, /* `value` is a QpStrength */
    QP_COMMAND_TOGGLE_WARNING,

    /* Preferences. */
    QP_COMMAND_SET_SPEED,      /* `value` is a multiple of normal, or 0 for no animation */
    QP_COMMAND_SET_VOLUME,     /* `value` is a percentage */
    QP_COMMAND_SET_DIFFICULTY, /* `value` is a QpStrength */
    QP_COMMAND_TOGGLE_MUTE,
    QP_COMMAND_SET_MUSIC_VOLUME, /* `value` is a percentage */
    QP_COMMAND_SET_GRAPHICS,     /* `value` is a QpQuality */
    QP_COMMAND_TOGGLE_AMBIENT_MOTION,

    /* In a campaign. */
    QP_COMMAND_LIST_LEVELS,
    QP_COMMAND_OPEN_LEVEL, /* `index` is its position */
    QP_COMMAND_NEXT_LEVEL,
    QP_COMMAND_FINISH, /* goes from the last win to the ending */
    QP_COMMAND_SHOW_CREDITS,
    QP_COMMAND_SET_DECK_COUNT, /* `index` is the card's position in the choice, `value` its copies
                                */
    QP_COMMAND_BEGIN,

    /* In the player. */
    QP_COMMAND_HOME,
    QP_COMMAND_OPEN_FILE,
    QP_COMMAND_OPEN_GAME, /* `index` is its tile on the home screen */
    QP_COMMAND_TOGGLE_FULLSCREEN,
    QP_COMMAND_SAVE_PROGRESS,
    QP_COMMAND_LOAD_PROGRESS,
    QP_COMMAND_RESTORE_POSITIONS, /* those that loading progress has replaced */
    QP_COMMAND_SHOW_LICENCES,

    QP_N_COMMANDS,
} QpCommandKind;

typedef struct {
    QpCommandKind kind;
    int index, value;
} QpCommand;

typedef enum {
    QP_SCOPE_PAGE,   /* The key works while the focus is in the page. */
    QP_SCOPE_WINDOW, /* It works wherever the focus is. */
} QpCommandScope;

/* A key by the character that it types. A `key` of 0 ends a list. */
typedef struct {
    QpKey key;
    QpModifiers modifiers;
    int index; /* of the command that it runs */
} QpShortcut;

enum {
    QP_MAX_SHORTCUTS = 5,
};

typedef struct {
    const char *id;                     /* of its button */
    const char *label, *tooltip, *icon; /* The first two are untranslated. Each may be NULL. */
    QpCommandScope scope;
    QpShortcut shortcuts[QP_MAX_SHORTCUTS + 1];
} QpCommandInfo;

/* Two commands may share a key. A front end tries them in order, until one is enabled. */
const QpCommandInfo *qp_command_info(QpCommandKind kind);
