/* The kinds of change that an editor context reports to its subscribers. */
#pragma once

typedef enum {
    /* Parts of the current level. */
    QP_CHANGE_ATTRIBUTES = 1 << 0,  /* its title, options and theme, or a campaign's entries */
    QP_CHANGE_GAME_TYPE = 1 << 1,   /* also when a library is found to serve another game */
    QP_CHANGE_GRID = 1 << 2,        /* the size of the board, or the shape of its cells */
    QP_CHANGE_CELLS = 1 << 3,       /* the terrain on the board, or the legend */
    QP_CHANGE_PIECES = 1 << 4,      /* the pieces on the board */
    QP_CHANGE_DEFINITIONS = 1 << 5, /* its own, its includes, or what those were read to hold */
    QP_CHANGE_SIDES = 1 << 6,
    QP_CHANGE_SCENARIO = 1 << 7, /* goals, zones, objectives, level events and awards */
    QP_CHANGE_SOLUTIONS = 1 << 8,

    /* What else belongs to the current document. */
    QP_CHANGE_HISTORY = 1 << 9,    /* what can be undone or redone */
    QP_CHANGE_SELECTION = 1 << 10, /* the selected cell, the piece on it, or the selected area */
    QP_CHANGE_TOOL = 1 << 11,
    QP_CHANGE_BRUSH = 1 << 12,       /* what the tools put down, or their options */
    QP_CHANGE_CHOSEN_SIDE = 1 << 13, /* the side that new pieces are placed for */
    QP_CHANGE_STROKE = 1 << 14,      /* a stroke has begun or ended */
    QP_CHANGE_INSPECTED = 1 << 15,   /* the record whose form is open */
    QP_CHANGE_PROBLEMS = 1 << 16,

    /* Another document is current, or none is. All of the flags above come with a new one. */
    QP_CHANGE_CURRENT_DOCUMENT = 1 << 17,

    /* Any of the open documents, whether it is current or not. */
    QP_CHANGE_DOCUMENTS = 1 << 18, /* one was opened, closed, shown, hidden or moved */
    QP_CHANGE_FILE = 1 << 19,      /* one was saved, or has another path, title or modified state */
    QP_CHANGE_ANY_LEVEL = 1 << 20, /* anything in the level of one */

    /*
     * This is an option for a subscription, and is never reported. It holds back the changes made
     * during a stroke, and delivers them together when the stroke ends.
     */
    QP_CHANGES_AFTER_STROKE = 1 << 21,

    /* Every part of the current level. */
    QP_CHANGES_LEVEL = QP_CHANGE_HISTORY - 1,

    /* Everything that a reference in a record can name. */
    QP_CHANGES_NAMES = QP_CHANGE_DEFINITIONS | QP_CHANGE_SIDES | QP_CHANGE_SCENARIO,

    /* Everything that comes with a new current document. */
    QP_CHANGES_IN_DOCUMENT = QP_CHANGE_CURRENT_DOCUMENT - 1,
} QpChanges;
