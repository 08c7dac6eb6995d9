/*
 * A screen as data: a tree of nodes that any front end can show. Nodes say what is there and how it
 * is arranged. Colours, fonts, margins and spacing come from the front end's theme, by style name.
 *
 * Nodes are reference-counted and never change once they are in a screen, so a front end may keep
 * the previous tree and skip every node whose address is the same. Hidden things are left out.
 */
#pragma once

#include "formats/collection.h"
#include "model/theme-style.h"
#include "play/command.h"
#include "play/screen-style.h"
#include "render/face.h"
#include "render/map-stop.h"

typedef enum {
    QP_NODE_BOX,     /* Children in a row or a column. */
    QP_NODE_OVERLAY, /* Children on top of each other, the first at the back. */
    QP_NODE_SCROLL,  /* One child, which scrolls. */
    QP_NODE_GRID,    /* Children in columns of equal width. */
    QP_NODE_TEXT,
    QP_NODE_BUTTON, /* Shows its text, its icon or its one child, and runs its command. */
    QP_NODE_MENU,   /* An icon button that opens a menu of its children; see below. */
    QP_NODE_POPUP,  /* An icon button that opens its one child beside it. */
    QP_NODE_NUMBER, /* Runs its command, with the new number as the command's `value`. */
    QP_NODE_METER,  /* A bar. */
    QP_NODE_CARD,   /* The face of a card or a shape. */
    QP_NODE_PICTURE,
    QP_NODE_LIST,  /* Rows that are made on demand. Runs its command with a row as `index`. */
    QP_NODE_BOARD, /* The level that is being played. */
} QpNodeKind;

/*
 * A menu's children are boxes, one for each section. A section's `text` is its heading or NULL, and
 * its children are buttons and sliders. A menu or a popup that is placed at the top opens downward.
 */

typedef enum {
    QP_ALIGN_FILL,
    QP_ALIGN_START,
    QP_ALIGN_CENTRE,
    QP_ALIGN_END,
} QpAlign;

/* How a node sits in its parent. */
typedef struct {
    QpAlign across, down;          /* horizontally and vertically */
    bool grows_across, grows_down; /* It takes a share of its parent's spare room. */
    int column, row, column_span;  /* in a grid that does not wrap; a span of 0 is 1 */
    int indent;                    /* in steps of the theme's choosing */
    bool sizes_parent;             /* in an overlay: the child that gives it its size */
} QpPlacement;

typedef enum {
    QP_TEXT_FLOW_PLAIN,    /* as wide as it needs */
    QP_TEXT_FLOW_TRUNCATE, /* cut short with an ellipsis */
    QP_TEXT_FLOW_WRAP,
    QP_TEXT_FLOW_PROSE, /* wraps, and may be pages long */
} QpTextFlow;

typedef enum {
    QP_BUTTON_PLAIN,
    QP_BUTTON_TOGGLE, /* on or off: pressed in, or ticked in a menu */
    QP_BUTTON_RADIO,  /* one of a menu section's choices */
} QpButtonKind;

typedef enum {
    QP_PICTURE_OF_ICON,      /* the node's `icon` */
    QP_PICTURE_OF_COLOUR,    /* a dot of `look.colour` */
    QP_PICTURE_OF_EMBLEM,    /* `look`, as a small card */
    QP_PICTURE_OF_LEVEL,     /* a flat thumbnail of `level`; blank if that is NULL */
    QP_PICTURE_OF_MAP_STOP,  /* `level`, which may be NULL, at `map_stop` */
    QP_PICTURE_OF_LANDSCAPE, /* the distant view of `theme` */
    QP_PICTURE_OF_SETUP,     /* `setup` at its start, drawn as it is in play */
    QP_PICTURE_OF_COVER,     /* the cover of `collection`, or else its first level */
    QP_PICTURE_OF_BACKDROP,  /* that cover blurred to its colours; blank if it has none */
} QpPictureSource;

typedef struct QpNode QpNode;

/* Makes one row of a list. */
typedef QpNode *(*QpRowBuilder)(void *data, guint index);

struct QpNode {
    QpNodeKind kind;
    const char
        *id; /* With `index`, it is unique among siblings, and stable from screen to screen. */
    int index;
    const char *style; /* names for the theme, separated by spaces; or NULL */
    const char *text, *icon, *tooltip, *accessible_name; /* Each may be NULL. */
    QpCommand command;
    bool is_disabled;
    bool ignores_pointer; /* Clicks go to what is behind it. */
    bool passes_pointer;  /* So do those between its children, in a box or an overlay. */
    bool takes_focus; /* A click gives it the keyboard. Otherwise the focus stays where it is. */
    float fade;       /* from 0 for opaque to 1 for invisible */
    QpPlacement placement;
    GPtrArray *children; /* QpNode, or NULL */

    union {
        struct {
            bool is_column;
            bool is_even; /* All children get the same size. */
            bool wraps;   /* A row goes on to further lines where it does not fit. */
        } box;
        struct {
            int max_height;   /* If it is set, the node is no higher than its child or than this. */
            bool is_sideways; /* The child may be wider than the node. */
        } scroll;
        struct {
            int max_columns; /* Children wrap to rows of at most so many; 0 if they are placed. */
            bool is_hand;    /* Pointer input goes to qp_session_press_card() and the like. */
        } grid;
        struct {
            QpTextFlow flow;
            QpAlign align;            /* FILL is the same as START. */
            int min_chars, max_chars; /* its width; 0 for no limit */
            int max_lines;            /* of wrapped text; 0 for no limit */
            bool is_announced;        /* A screen reader speaks it when it changes. */
        } label;                      /* A click on a text runs its command, if it has one. */
        struct {
            QpButtonKind kind;
            bool is_on;
        } button;
        struct {
            int value, min, max, step;
            bool is_slider;
        } number;
        struct {
            float share;         /* from 0 to 1 */
            float lagging_share; /* at least `share`; the part between has just been lost */
            QpRgb colour;
        } meter;
        struct {
            const QpFace *face;
            int height; /* in pixels */
        } card;
        struct {
            QpPictureSource source;
            int width, height; /* in pixels; 0 to take the room that there is, keeping `aspect` */
            float aspect;      /* width over height, or 0 for any */
            QpCardLook look;
            const QpLevel *level;
            const QpSetup *setup;
            const QpCollection *collection;
            QpMapStop map_stop;
            QpThemeStyle theme;
        } picture;
        struct {
            guint count, selected;
            QpRowBuilder build_row; /* Front ends call qp_session_row() instead. */
            void *data;
            bool is_sideways; /* The rows stand side by side. */
        } list;
        struct {
            bool has_camera_buttons;
        } board;
    };
};

typedef struct {
    const char *title;      /* of the window; NULL for a lone level, whose host names it */
    const char *game_title; /* the open game's, or else the same as `title` */
    QpNode *page;           /* Its id names it, such as "home", "levels" or "play". */
    QpNode *backdrop;       /* what fills the window behind the page, or NULL */
    QpNode *toolbar_start, *toolbar_end; /* boxes that lie over the page's upper corners */
    const char *focus;  /* the id of the node that has the keyboard unless the user moves it */
    bool uses_hex_keys; /* The keys at E, Z and X step too, so shortcuts must avoid them. */
    QpScreenMetrics metrics;
    QpScreenColours colours;
} QpScreen;

/* Copies the strings and the level of `fields`, and takes a reference to anything else in it. */
QpNode *qp_node_new(QpNode fields);

/* Returns `self`, which may be NULL. */
QpNode *qp_node_ref(const QpNode *self);
void qp_node_unref(QpNode *self);

/* Drops the node in `slot` and stores `node` there, taking over its reference. Either may be NULL.
 */
void qp_node_replace(QpNode **slot, QpNode *node);

/* Appends a new child and returns it. */
QpNode *qp_node_add(QpNode *self, QpNode fields);

/* Returns the fields of a button, with the id, texts and icon that the table of commands gives. */
QpNode qp_button_for(QpCommandKind kind, bool is_enabled);

/* Appends an existing node, and takes over the caller's reference. Does nothing for NULL. */
void qp_node_append(QpNode *self, QpNode *child);

guint qp_node_count_children(const QpNode *self);
const QpNode *qp_node_child(const QpNode *self, guint position);

/* Returns the first node with an id and an index, searching depth first; or NULL. */
const QpNode *qp_node_find(const QpNode *self, const char *id, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QpNode, qp_node_unref)
